package campaign

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/roster"
	"muster/rules/battle"
	"muster/rules/pack"
)

// Limits on a campaign, far above any real one.
const (
	MostEvents = 200_000
	mostSides  = 100
	mostAmount = 1_000_000 // of experience, games or steps of a stat in one effect
)

// Validate reports why a campaign cannot be stored and replayed, if it cannot.
func (c *Campaign) Validate() error {
	seen := make(map[string]bool, len(c.Events))
	hasTerms := false
	for i := range c.Events {
		e := &c.Events[i]
		if seen[e.ID] {
			return fmt.Errorf("event %d has the id of an earlier one", i+1)
		}
		seen[e.ID] = true
		hasTerms = hasTerms || slices.ContainsFunc(e.Facts, func(f Fact) bool { return f.Terms != nil })
	}
	if !hasTerms {
		return errors.New(`the campaign has no event with its "terms"`)
	}
	return c.ValidateSince(0)
}

// ValidateSince is Validate for a campaign that passed it when it had so many events.
func (c *Campaign) ValidateSince(passed int) error {
	if len(c.Events) > MostEvents {
		return fmt.Errorf("the campaign has more than %d events", MostEvents)
	}
	for i := passed; i < len(c.Events); i++ {
		if err := c.Events[i].validate(); err != nil {
			return fmt.Errorf("in event %d, %w", i+1, err)
		}
	}
	return nil
}

func (e *Event) validate() error {
	if e.ID == "" || e.At.IsZero() {
		return errors.New(`there is no "id" or no "at"`)
	}
	for i := range e.Facts {
		if err := e.Facts[i].validate(); err != nil {
			return err
		}
	}
	return nil
}

func (f *Fact) validate() error {
	switch {
	case f.Slot == "":
		return errors.New(`a fact has no "slot"`)
	case f.Terms != nil:
		return errors.Join(f.inSlot(termsSlot), f.Terms.validate())
	case f.Joining != nil:
		return f.validateJoining()
	case f.Game != nil:
		return errors.Join(f.inSlot(gameSlot(f.Game.ID)), f.Game.validate())
	case f.Entry != nil:
		return f.validateEntry()
	}
	return nil
}

func (f *Fact) inSlot(slot string) error {
	parts := 0
	for _, has := range []bool{f.Terms != nil, f.Joining != nil, f.Game != nil, f.Entry != nil, f.Closed} {
		if has {
			parts++
		}
	}
	if f.Slot != slot || parts > 1 {
		return fmt.Errorf("the fact in the slot %q belongs in %q, by itself", f.Slot, slot)
	}
	return nil
}

func (t *Terms) validate() error {
	for _, tieBreak := range t.TieBreaks {
		if !slices.Contains(pack.TieBreaks, tieBreak) {
			return fmt.Errorf("%q is no tie-break", tieBreak)
		}
	}
	return nil
}

func (f *Fact) validateJoining() error {
	j := f.Joining
	if j.Warband == nil || j.Warband.ID == "" {
		return errors.New(`a "joining" has no warband with an "id"`)
	}
	return errors.Join(f.inSlot(joiningSlot(j.Warband.ID)), j.Warband.Validate(), validateEffects(j.Effects))
}

func (f *Fact) validateEntry() error {
	e := f.Entry
	switch {
	case !strings.HasPrefix(f.Slot, stepSlots) && !strings.HasPrefix(f.Slot, entrySlots):
		return fmt.Errorf(`an entry is in the slot %q, which begins with neither "step/" nor "entry/"`, f.Slot)
	case e.After == "" && (e.Step != "" || e.Misfit):
		return errors.New("a step follows no game")
	}
	return errors.Join(f.inSlot(f.Slot), validateEffects(e.Effects))
}

func (g *Game) validate() error {
	if g.ID == "" || len(g.Sides) == 0 || len(g.Sides) > mostSides {
		return fmt.Errorf(`a game must have an "id", and from 1 to %d sides`, mostSides)
	}
	outcomes := []battle.Outcome{battle.Won, battle.Lost, battle.Drawn, battle.Unfinished, battle.Playing}
	for i := range g.Sides {
		side := &g.Sides[i]
		if !slices.Contains(outcomes, side.Outcome) {
			return fmt.Errorf("an outcome is won, lost, drawn or unfinished, and not %q", side.Outcome)
		}
		if side.Warband != "" && g.Side(side.Warband) != side {
			return fmt.Errorf("%s is in %s twice", side.Name, g.Name)
		}
	}
	return nil
}

func validateEffects(effects []Effect) error {
	for i := range effects {
		if err := effects[i].validate(); err != nil {
			return err
		}
	}
	return nil
}

func (e *Effect) validate() error {
	most := mostAmount
	if e.Op == OpHolding {
		most = mostAtOnce
	}
	switch {
	case !slices.Contains(ops, e.Op):
		return fmt.Errorf("%q is no effect; it may be from a newer Muster", e.Op)
	case max(e.Amount, -e.Amount) > most || !e.Money.Storable():
		return fmt.Errorf("the amount of an effect %q is beyond the limit", e.Op)
	case e.Op == OpBanner && e.Banner == nil:
		return fmt.Errorf(`an effect %q has no "warband"`, e.Op)
	case e.Op == OpBanner:
		return e.Banner.Validate()
	case e.Op != OpHire && e.Op != OpRefit:
		return nil
	case e.Unit == nil || e.Model == "":
		return fmt.Errorf(`an effect %q has no "unit" or no "model"`, e.Op)
	}
	alone := roster.Roster{Units: []roster.Unit{*e.Unit}}
	if e.Unit.Selection != nil {
		alone.Units[0].Force, alone.Import = 0, &roster.Import{Forces: make([]roster.Detachment, 1)}
	}
	return alone.Validate()
}

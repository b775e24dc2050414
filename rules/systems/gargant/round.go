package gargant

import (
	"slices"

	"muster/rules/battle"
)

// Phase is a part of a round.
type Phase int

// The phases, in order. The zero Phase is outside any round that is logged in full.
const (
	Strategy Phase = iota + 1
	Movement
	DamageControl
	Combat
	End
)

var (
	phaseNames = []string{"", "Strategy", "Movement", "Damage Control", "Combat", "End"}
	phaseIDs   = []string{"", "strategy", "movement", "damage-control", "combat", "end"} // games store these
)

func (p Phase) String() string { return phaseNames[p] }
func (p Phase) id() string     { return phaseIDs[p] }

func phaseWithID(id string) Phase { return Phase(max(0, slices.Index(phaseIDs, id))) }

// Begin returns the move that goes to the phase.
func (p Phase) Begin() battle.Move { return battle.Move{Kind: kindPhase}.With("to", p.id()) }

const memoPhase battle.Key[string] = "phase"

func phaseOf(s *battle.State) Phase {
	if s.Turn == 0 || s.Summed {
		return 0
	}
	return max(Strategy, phaseWithID(memoPhase.Get(s)))
}

// Phase returns the one that the engine's game is in.
func (e Engine) Phase() Phase { return phaseOf(e.state) }

func in(p Phase) engineTest { return func(e Engine) bool { return e.Phase() == p } }

// belongsIn warns if the game is in another phase.
func (a *act) belongsIn(p Phase, what string) {
	if now := a.e.Phase(); now != 0 && now != p {
		a.Confirm()
		a.Warn("%s belongs in the %s phase.", what, p)
	}
}

func hasNextPhase(s *battle.State, _ *battle.Piece) bool {
	return s.Result == nil && phaseOf(s) != 0 && phaseOf(s) != End
}

func phaseIsDone(s *battle.State, _ *battle.Piece) bool { return len(owedIn(s, phaseOf(s))) == 0 }

func hasNextRound(s *battle.State, _ *battle.Piece) bool {
	return s.Result == nil && !hasNextPhase(s, nil) && !needsSetUp(s, nil)
}

func judgePhase(c *battle.Call) {
	from := phaseOf(c.State)
	var options []battle.Option
	for p := Strategy; p <= End; p++ {
		options = append(options, battle.Option{ID: p.id(), Label: p.String()})
	}
	to := phaseWithID(c.Propose("to", "Go to", min(End, from+1).id(), options...).ID)
	c.Keep("to", to.id())
	c.Question("to").Aside(true)
	c.Title("On to the %s phase", to)
	switch {
	case from == 0:
		c.Confirm()
		c.Warn("No round is being logged in full.")
	case to < from:
		c.Confirm()
		c.Title("Back to the %s phase", to)
	}
	leave(c, from, to)
	c.Do(memoPhase.Set(to.id()))
	c.Say("%s phase.", to)
}

func judgeRound(c *battle.Call) {
	leave(c, phaseOf(c.State), End+1)
	c.Do(battle.NextTurn(), memoPhase.Set(Strategy.id()))
	for _, p := range engines(c.State) {
		begin(c, p)
		if p.Marks.Has(markOrder) {
			c.Do(battle.Unmark(p, markOrder))
		}
	}
	c.Say("The round begins with the %s phase.", Strategy)
}

// leave tells of all that is left undone in the phases from one up to another.
func leave(c *battle.Call, from, to Phase) {
	for p := from; p < to && from != 0; p++ {
		if p == Movement {
			steady(c)
		}
		for _, o := range owedIn(c.State, p) {
			switch o.kind {
			case kindFailure:
				begin(c, c.State.Piece(o.by.ID)).putOffRisk(Machine{o.by}.Boiler())
			case kindOverload:
				begin(c, c.State.Piece(o.by.ID)).putOffRisk(Titan{o.by}.Reactor())
			}
			c.Confirm()
			if o.optional {
				c.Say("%s %s", o.by.Name, o.missed)
			} else {
				c.Warn("%s %s", o.by.Name, o.missed)
			}
		}
	}
}

// steady takes off the marks of Concussive and Quake hits. That they last through one Movement phase is assumed.
func steady(c *battle.Call) {
	for _, p := range c.State.Pieces {
		for _, mark := range []battle.Mark{concussed, quaked} {
			if p.Marks.Has(mark.ID) {
				c.Do(battle.Unmark(p, mark.ID))
			}
		}
	}
}

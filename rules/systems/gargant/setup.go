package gargant

import (
	"slices"

	"muster/rules/battle"
	"muster/rules/pack"
)

const memoSetUp battle.Key[string] = "set-up"

func needsSetUp(s *battle.State, _ *battle.Piece) bool {
	return s.Turn == 0 && s.Result == nil && !memoSetUp.IsSet(s)
}

func judgeSetUp(c *battle.Call) {
	c.Do(memoSetUp.Set("done"))
	named := slices.DeleteFunc(slices.Clone(c.State.Pieces), func(p *battle.Piece) bool {
		return !mayBeGargant(c.State, p)
	})
	if len(named) > 0 {
		known := len(gargants(c.State)) > 0
		chosen := c.Pieces("gargants", "Gargants", named, nil)
		c.Question("gargants").Hint(
			"Each that you pick gets the default terminal. The rest are logged, and not refereed.")
		c.Question("gargants").Aside(known)
		for _, p := range chosen {
			commission(c, p)
		}
	}
	for _, ruling := range builtIn().Rulings {
		c.Ruling(ruling.ID)
	}

	fielded := gargants(c.State)
	for _, p := range fielded {
		c.Do(battle.Equip(p, Machine{p, c.State}.freshTracks()))
	}
	switch len(fielded) {
	case 0:
		c.Say("The forces take the field.")
		c.Warn("There is no Gargant to referee.")
	case 1:
		c.Say("%s takes the field.", fielded[0].Name)
	default:
		c.Say("%s take the field.", battle.Names(fielded))
	}
}

// mayBeGargant is true of a unit that came as just a name.
func mayBeGargant(s *battle.State, p *battle.Piece) bool {
	return battle.InPlay(s, p) && p.Origin == "" && !isGargant(p)
}

func judgeTerminal(c *battle.Call) {
	c.Confirm()
	commission(c, c.Actor)
	begin(c, c.Actor)
	c.Say("%s is a Gargant, with the default terminal.", c.Actor.Name)
}

// commission gives a unit the default of each stat that it lacks.
func commission(c *battle.Call, p *battle.Piece) {
	u := p.Unit
	u.Stats = slices.Clone(u.Stats)
	for _, s := range c.Pack.Stats {
		if _, has := u.Stat(s.ID); !has && s.IsFor(nil) && s.Kind != pack.Text {
			stat := battle.NewStat(&s, s.Initial(), 0)
			stat.Assumed = s.Provenance == pack.Assumed
			u.Stats = append(u.Stats, stat)
		}
	}
	c.Do(battle.Amend(u))
}

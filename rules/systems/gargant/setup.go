package gargant

import (
	"slices"

	"muster/rules/battle"
	"muster/rules/english"
	"muster/rules/pack"
)

const memoSetUp battle.Key[string] = "set-up"

func needsSetUp(s *battle.State, _ *battle.Piece) bool {
	return s.Turn == 0 && s.Result == nil && !memoSetUp.IsSet(s)
}

func judgeSetUp(c *battle.Call) {
	c.Do(memoSetUp.Set("done"))
	isBare := rulingsOf(c.State.Rulings).Bare
	var enrolled []*battle.Piece
	if !isBare {
		enrolled = askTitans(c)
	}
	askGargants(c)
	for _, ruling := range builtIn().Rulings {
		if ruling.ID != rulingStructure || !isBare {
			c.Ruling(ruling.ID)
		}
	}

	fielded := engines(c.State)
	for _, p := range fielded {
		c.Do(battle.Equip(p, Engine{p, c.State}.freshTracks()))
	}
	switch len(fielded) {
	case 0:
		c.Say("The forces take the field.")
		c.Warn("There is no Gargant or Titan to referee.")
	case 1:
		c.Say("%s takes the field.", fielded[0].Name)
	default:
		c.Say("%s take the field.", battle.Names(fielded))
	}
	for _, p := range enrolled {
		c.Say("%s is armed with: %s.", p.Name, english.Listed(p.Gear()))
	}
}

func bareNames(s *battle.State) []*battle.Piece {
	return slices.DeleteFunc(slices.Clone(s.Pieces), func(p *battle.Piece) bool { return !isBareName(s, p) })
}

// askTitans offers to make Titans of the units whose names have a class in them, and returns those that it made.
func askTitans(c *battle.Call) []*battle.Piece {
	hasNoClass := func(p *battle.Piece) bool { return classNamedIn(c.Pack, p.Name) == nil }
	named := slices.DeleteFunc(bareNames(c.State), hasNoClass)
	if len(named) == 0 {
		return nil
	}
	chosen := c.Pieces("titans", "Titans", named, named)
	c.Question("titans").Hint("Each gets the terminal of its class. To arm it otherwise, use Choose its weapons.")
	for _, p := range chosen {
		enrol(c, p, classNamedIn(c.Pack, p.Name))
	}
	return chosen
}

func askGargants(c *battle.Call) {
	named := bareNames(c.State)
	if len(named) == 0 {
		return
	}
	hasOne := slices.ContainsFunc(c.State.Pieces, isGargant)
	chosen := c.Pieces("gargants", "Gargants", named, nil)
	c.Question("gargants").Hint("Each that you pick gets the default terminal. The rest are logged, and not refereed.")
	c.Question("gargants").Aside(hasOne)
	for _, p := range chosen {
		commission(c, p)
	}
}

// isBareName is true of a unit that came as just a name, and has not been made an engine.
func isBareName(s *battle.State, p *battle.Piece) bool {
	return battle.InPlay(s, p) && p.Origin == "" && !isEngine(p)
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

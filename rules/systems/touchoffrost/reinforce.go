package touchoffrost

import (
	"slices"

	"muster/rules/battle"
	"muster/rules/english"
)

func reinforcements(s *battle.State, side int) battle.Prompt {
	return battle.Prompt{Kind: kindReinforce, Side: side, Unmet: s.SideName(side) + " do not roll for reinforcements."}
}

func judgeReinforce(c *battle.Call) {
	side := c.Side("side", "Side", attackers(c.State))
	c.Question("side").Aside(true)
	name, people := c.State.SideName(side), lizardmen
	if side == defenders(c.State) {
		people = humans
	}
	c.Title("Reinforcements for %s", name)
	if _, owed := c.Settle(func(p battle.Prompt) bool { return p.Kind == kindReinforce && p.Side == side }); !owed {
		c.Warn("No reinforcements are due for %s.", name)
	}
	known := len(c.State.Pieces)
	row, rolled := c.RollOn(tableOf(c.Pack, people, c.State.Rulings), 0)
	bands := c.Reinforce(side, row)
	for _, p := range c.State.Pieces[known:] {
		c.Do(battle.MarkPiece(p, offMap))
	}
	c.Say("%s are reinforced%s, by %s. Waiting off the map: %s.", name, rolled,
		english.Counted(len(c.State.Pieces)-known, "model"), english.Listed(bands))
}

func waiting(s *battle.State) []*battle.Piece {
	return slices.DeleteFunc(slices.Clone(s.Pieces), func(p *battle.Piece) bool { return !p.Marks.Has(offMap.ID) })
}

func anyOffMap(s *battle.State, _ *battle.Piece) bool { return s.Result == nil && len(waiting(s)) > 0 }

// judgeEnter moves several reinforcements on at once. It proposes all that one side has waiting.
func judgeEnter(c *battle.Call) {
	all, proposal := waiting(c.State), 0
	if len(all) > 0 {
		proposal = all[0].Side
	}
	side := c.Side("side", "Side", proposal)
	theirs := slices.DeleteFunc(all, func(p *battle.Piece) bool { return p.Side != side })
	entering := c.Pieces("models."+c.SideOptions()[side].ID, "Moving on", theirs, theirs)
	c.Require(entering != nil, "Choose who moves on.")
	enter(c, entering...)
}

func judgeArrive(c *battle.Call) {
	if !c.Caused(c.Actor.Marks.Has(offMap.ID)) {
		c.Warn("%s is on the map already.", c.Actor.Name)
	}
	enter(c, c.Actor)
}

func enter(c *battle.Call, pieces ...*battle.Piece) {
	for _, p := range pieces {
		c.Do(battle.Unmark(p, offMap.ID))
	}
	if len(pieces) == 1 {
		c.Say("%s moves on to the map.", pieces[0].Name)
	} else {
		c.Say("%s move on to the map.", battle.Names(pieces))
	}
}

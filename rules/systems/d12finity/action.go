package d12finity

import (
	"fmt"
	"slices"

	"muster/rules/battle"
	"muster/rules/declared"
	"muster/rules/formula"
	"muster/rules/pack"
)

const (
	keyLeaves = "leaves"
	keyHolds  = "holds"
)

// valueOf returns one of a model's stats. An unknown one is the pack's default.
func valueOf(p *pack.Pack, u *battle.Unit, id string) int {
	if s, known := u.Stat(id); known {
		return s.Value
	}
	return p.Stat(id).Default
}

// statOf is valueOf, and says what the value is.
func statOf(c *battle.Call, p *battle.Piece, id string) (value int, told string) {
	value = valueOf(c.Pack, &p.Unit, id)
	if s, known := p.Stat(id); known {
		return value, fmt.Sprintf("%s %d", s.Name, value)
	}
	return value, fmt.Sprintf("%s not known, so %d", c.Pack.Stat(id).Name, value)
}

// test has a model test a stat, and says how that went.
func test(c *battle.Call, p *battle.Piece, id string) (result grade, told string) {
	name := c.Pack.Stat(id).Name
	answer := c.Choose("result", "Result", battle.Option{ID: "dice", Label: "By the die"},
		battle.Option{ID: string(pass), Label: "Pass"}, battle.Option{ID: string(critical), Label: "Critical"},
		battle.Option{ID: string(fail), Label: "Fail"})
	c.Question("result").Aside(true)
	if answer.ID != "dice" {
		return grade(answer.ID), name + ": " + answer.ID
	}
	value, source := statOf(c, p, id)
	target := c.Number("needs", "Passes on", value, -maxTarget, maxTarget)
	c.Question("needs").Hint("or less: %s", source).Aside(described(p))
	roll := declared.RollOf(c.Pack, "test", declared.Given{"stat": formula.Whole(target)}, nil)
	result = grade(roll.Throw(c, "test", name, battle.Stake{Side: p.Side, Counts: "Tests passed"}, 1).Word("result"))
	if target != value {
		source = "as you say"
	}
	explain(c.Question("test"), target, []string{source}, string(result), false)
	return result, fmt.Sprintf("%s %d: %s", name, target, result)
}

func judgeMove(c *battle.Call) {
	p, how := c.Actor, ", with its held move"
	leaves := c.Toggle(keyLeaves, "Off the table", false)
	c.Question(keyLeaves).Aside(true)
	if askHeld(c, heldMove) != heldMove {
		var a activation
		a, how = spendMove(c)
		if a.stays {
			c.Warn("%s has fired in a way that rules out moving.", p.Name)
		}
		a.moved = true
		a.keep(c)
	}
	unmark(c, p, heldBurst)
	if leaves {
		c.Confirm()
		takeOut(c, p, evacuated)
		c.Say("%s escapes off the table%s.", p.Name, how)
	} else {
		c.Say("%s moves%s.", p.Name, how)
	}
}

func judgeHold(c *battle.Call) {
	p, given := c.Actor, c.Answered(keyHolds)
	answer := c.Choose(keyHolds, "Holds", battle.Option{ID: heldShot.ID, Label: "Its shot"}, battle.Option{
		ID: heldMove.ID, Label: "Its move",
	})
	c.Question(keyHolds).Aside(given)
	if answer.ID == heldMove.ID {
		_, how := spendMove(c)
		c.Do(battle.MarkPiece(p, heldMove))
		c.Say("%s holds its move%s.", p.Name, how)
		return
	}
	a := act(c)
	if len(p.Weapons) == 1 {
		gunOf(c.State.Rulings, p.Weapons[0]).brace(c, a)
	}
	c.Do(battle.MarkPiece(p, heldShot))
	c.Say("%s holds its shot.", p.Name)
}

// simply returns an action that needs no more than saying.
func simply(verb string) func(*battle.Call) {
	return func(c *battle.Call) {
		act(c)
		c.Say("%s %s.", c.Actor.Name, verb)
	}
}

func judgeWait(c *battle.Call) {
	a := activate(c)
	a.freeSpent, a.acted = true, true
	a.keep(c)
	c.Say("%s waits.", c.Actor.Name)
}

func judgeShift(c *battle.Call) { c.Say("%s turns and shifts, without moving.", c.Actor.Name) }

func judgeOther(c *battle.Call) {
	act(c)
	battle.JudgeOther(c)
}

func judgeObjective(c *battle.Call) {
	act(c)
	if result, told := test(c, c.Actor, "will"); result == fail {
		c.Say("%s fails to collect an objective (%s).", c.Actor.Name, told)
	} else {
		c.Do(battle.Add(c.Actor.Side, objectives, 1))
		c.Say("%s collects an objective (%s).", c.Actor.Name, told)
	}
}

func judgeMark(c *battle.Call) {
	act(c)
	seen := c.Pieces("seen", "In sight", enemies(c.State, c.Actor), nil)
	c.Require(seen != nil, "Choose every enemy in sight.")
	var ids []string
	for _, enemy := range seen {
		c.Do(battle.MarkPiece(enemy, marked))
		ids = append(ids, enemy.ID)
	}
	c.Do(memoMarks.For(c.Actor.ID).Set(ids))
	c.Say("%s marks %s.", c.Actor.Name, battle.Names(seen))
}

func judgeStealth(c *battle.Call) {
	simply("goes into Stealth")(c)
	c.Do(battle.MarkPiece(c.Actor, hidden))
}

func judgeToken(c *battle.Call) {
	simply("places an evac token, out of the enemy's sight")(c)
	c.Do(battle.Add(c.Actor.Side, evacTokens, 1))
}

func mayEvacuate(s *battle.State, p *battle.Piece) bool {
	return hasAction(s, p) && s.Count(p.Side, evacTokens) > 0
}

func judgeEvacuate(c *battle.Call) {
	p := c.Actor
	act(c)
	if c.State.Count(p.Side, evacTokens) == 0 {
		c.Warn("%s have no evac token on the table.", c.State.SideName(p.Side))
	}
	if result, told := test(c, p, "agility"); result == fail {
		c.Say("%s fails to get away by the evac token (%s).", p.Name, told)
	} else {
		takeOut(c, p, evacuated)
		c.Say("%s gets away by the evac token (%s).", p.Name, told)
	}
}

func mayShrug(s *battle.State, p *battle.Piece) bool {
	return s.Rulings["shrug-off"] != "none" && p.Marks.Has(suppressed.ID)
}

func judgeShrug(c *battle.Call) {
	p, round := c.Actor, c.State.Turn
	memo := memoShrugged.For(p.ID)
	switch {
	case !c.Caused(p.Marks.Has(suppressed.ID)):
		c.Warn("%s is not suppressed.", p.Name)
	case memo.IsSet(c.State) && memo.Get(c.State) == round:
		c.Warn("%s has already failed that test this round.", p.Name)
	}
	if result, told := test(c, p, "will"); result == fail {
		c.Do(memo.Set(round))
		c.Say("%s stays suppressed (%s).", p.Name, told)
	} else {
		unmark(c, p, suppressed)
		c.Say("%s shrugs off its suppression (%s).", p.Name, told)
	}
}

func anyDown(among func(*battle.State, *battle.Piece) []*battle.Piece) battle.Test {
	return func(s *battle.State, p *battle.Piece) bool { return slices.ContainsFunc(among(s, p), isDown) }
}

package d12finity

import (
	"strconv"
	"testing"

	"muster/rules/battle"
	"muster/rules/internal/battletest"
	"muster/rules/systems/internal/exampletest"
)

var (
	system = System()
	with   = battletest.With
)

// The two sides of a test's game.
const tau, necrons = 0, 1

type table struct{ battletest.Table }

// begin returns round 1 of the two example forces, with the Tau to start. It is set up with pairs of keys and answers.
func begin(t testing.TB, answers ...string) table {
	tb := table{
		battletest.Sit(t, system, "example-tomb-raid", exampletest.Force(t, system, "tau"),
			exampletest.Force(t, system, "necrons")),
	}
	tb.Do("", "Set up", answers...)
	tb.Do("", "Next round")
	return tb
}

func (tb table) shot(name, target string, answers ...string) battle.Move {
	tb.T.Helper()
	return with(tb.Act(name, "Shoot", "target", tb.ID(target)), answers...)
}

func (tb table) duel(name, target string, answers ...string) battle.Move {
	tb.T.Helper()
	return tb.shot(name, target, answers...).With(keyReply, returnsFire.ID)
}

func (tb table) roll(name, label string, face int) battle.Line {
	tb.T.Helper()
	return tb.Enter(tb.Act(name, label).WithDice("test", face))
}

// hit has a model take so many hits at −2 as there are saves.
func (tb table) hit(name string, saves ...int) {
	tb.T.Helper()
	tb.Enter(tb.Act(name, "Take hits", "hits", strconv.Itoa(len(saves)), "damage", "-2").WithDice("save", saves...))
}

func (tb table) marks(name string) string { return tb.Piece(name).Marks.String() }

// finish has every model that is still to act do nothing.
func (tb table) finish() {
	for side := toAct(tb.State()); side != battle.NoSide; side = toAct(tb.State()) {
		tb.Enter(battle.Move{Kind: "wait", Actor: ready(tb.State(), side)[0].ID})
	}
}

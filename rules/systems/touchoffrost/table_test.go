package touchoffrost

import (
	"strconv"
	"testing"

	"muster/rules/battle"
	"muster/rules/internal/battletest"
	"muster/rules/systems/internal/exampletest"
)

var system = System()

// The two sides of a test's game.
const garrison, lizards = 0, 1

type table struct{ battletest.Table }

// begin returns turn 1 of the two example forces. It is set up with pairs of keys and answers.
func begin(t testing.TB, answers ...string) table {
	tb := table{
		battletest.Sit(t, system, "example-hold-the-line", exampletest.Force(t, system, "garrison"),
			exampletest.Force(t, system, "lizardmen")),
	}
	tb.Do("", "Set up", answers...)
	tb.turn(5, 2)
	return tb
}

func (tb table) turn(d8, d6 int) { tb.Enter(tb.Act("", "Next turn").WithDice("advantage.0", d8, d6)) }

func (tb table) attack(name, target string, answers ...string) battle.Move {
	tb.T.Helper()
	return battletest.With(tb.Act(name, "Attack", "target", tb.ID(target)), answers...)
}

func (tb table) reinforce(row int, count ...int) battle.Move {
	return tb.Act("", "Reinforcements").WithDice("table", row).WithDice("count.0", count...)
}

// endTurn takes how many of each side are in the zone.
func (tb table) endTurn(humans, lizardmen int, answers ...string) battle.Line {
	tb.T.Helper()
	return tb.Enter(
		battletest.With(tb.Act("", "End the turn", "zone.0", strconv.Itoa(humans), "zone.1", strconv.Itoa(lizardmen)),
			answers...))
}

// skipTo plays on to a turn, with no scoring and no reinforcements.
func (tb table) skipTo(turn int) {
	for tb.State().Turn < turn {
		tb.endTurn(0, 0, "game-end", "on")
		tb.turn(5, 2)
	}
}

func (tb table) points() [2]int {
	return [2]int{tb.State().Count(garrison, controlPoints), tb.State().Count(lizards, controlPoints)}
}

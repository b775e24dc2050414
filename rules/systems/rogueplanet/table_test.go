package rogueplanet

import (
	"strconv"
	"strings"
	"testing"

	"muster/roster/force"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/rules/internal/battletest"
	"muster/rules/systems/internal/exampletest"
)

var system = System()

func example(t testing.TB, name string) *tree.Warband { return exampletest.Bill(t, system, name) }

// The two sides of a test's game.
const eldar, imperials = 0, 1

func forces(t testing.TB) (first, second battle.Force) {
	first, second = force.Of(example(t, "namreb")), force.Of(example(t, "tylo"))
	first.Name, second.Name = "Eldar", "Imperials"
	return first, second
}

type table struct{ battletest.Table }

func sit(t testing.TB, first, second battle.Force) table {
	return table{battletest.Sit(t, system, "example-mantle-of-time", first, second)}
}

// setUp returns a game of the two example warbands, set up with pairs of keys and answers.
func setUp(t testing.TB, answers ...string) table {
	first, second := forces(t)
	tb := sit(t, first, second)
	tb.Enter(with(battle.Move{Kind: kindSetUp}, answers...))
	return tb
}

// inTurnOne is setUp, and then 4 Action Points each with the Imperials to start.
func inTurnOne(t testing.TB, answers ...string) table {
	tb := setUp(t, answers...)
	tb.turn(4, 4, imperials)
	return tb
}

var with = battletest.With

var nextTurn = battle.Move{Kind: battle.KindTurn}

// turn begins a turn without dice.
func (tb table) turn(first, second, starter int) {
	tb.Enter(with(nextTurn, "way", "given", "way.0", "given", "way.1", "given",
		"points.0", strconv.Itoa(first), "points.1", strconv.Itoa(second), "starter", strconv.Itoa(starter)))
}

func (tb table) attack(name, label, target string, faces ...int) battle.Move {
	tb.T.Helper()
	return tb.Act(name, label, "target", tb.ID(target)).WithDice("check", faces...)
}

// counts returns a counter of the Eldar and of the Imperials.
func (tb table) counts(counter string) [2]int {
	return [2]int{tb.State().Count(eldar, counter), tb.State().Count(imperials, counter)}
}

func (tb table) set(side int, counter string, value int) {
	tb.Enter(battle.Adjust(side, counter).With("value", strconv.Itoa(value)))
}

func (tb table) promote(name string) { tb.Do(name, "Fix details", "group.rank", "hero") }

// Act is Table.Act, where a label may end in a counter-action, as "Move under Op Fire" does.
func (tb table) Act(name, label string, answers ...string) battle.Move {
	tb.T.Helper()
	for _, r := range []reply{opFire, intercept, returnFire, dodgeShot} {
		action, countered := strings.CutSuffix(label, " "+r.phrase)
		if countered {
			return tb.Table.Act(name, action, answers...).With(keyCounter, r.id)
		}
	}
	return tb.Table.Act(name, label, answers...)
}

// Do logs what Act returns.
func (tb table) Do(name, label string, answers ...string) battle.Line {
	tb.T.Helper()
	return tb.Enter(tb.Act(name, label, answers...))
}

// reactions returns the labels of the reactions that an enemy is able to make to a unit's action.
func (tb table) reactions(name, label string) (labels []string) {
	for _, r := range tb.Here().Reactions(tb.Act(name, label)) {
		if r.Enemies != nil {
			labels = append(labels, r.Label)
		}
	}
	return labels
}

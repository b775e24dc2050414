package rogueplanet

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/rules/game"
)

func TestTheFirstTurnIsARollOff(t *testing.T) {
	tb := setUp(t)
	tie := nextTurn.WithDice("roll.0.0", 2).WithDice("roll.1.0", 2)
	assert.Equal(t, "Eldar re-roll", tb.field(tie, "roll.0.1").Label)
	line := tb.play(tie.WithDice("roll.0.1", 1).WithDice("roll.1.1", 5))
	assert.Equal(t, "A tie on 2 is rolled again. Eldar roll 1 Action Point, and Imperials 5. Imperials choose to start.", line.Text)
	assert.Equal(t, "Imperials to act", tb.due())
}

func TestTheStarterDeclaresFirstAndTheLoserAddsOne(t *testing.T) {
	both := with(nextTurn, "way.0", "roll", "way.1", "roll").WithDice("roll.0.0", 3).WithDice("roll.1.0", 3)
	for name, c := range map[string]struct {
		ruling string
		last   [2]int
		want   [2]int
	}{
		"fewer points":              {"points", [2]int{5, 2}, [2]int{3, 4}},
		"a tie: who did not start":  {"points", [2]int{3, 3}, [2]int{4, 3}},
		"strict, with fewer points": {"strict", [2]int{2, 5}, [2]int{4, 3}},
		"strict, with a tie":        {"strict", [2]int{3, 3}, [2]int{3, 3}},
	} {
		tb := setUp(t, "ruling.lost-turn", c.ruling)
		tb.turn(c.last[0], c.last[1], imperials)
		assert.Equal(t, "way.1", tb.Here().Judge(both).Fields[1].Key, name)
		tb.play(both)
		assert.Equal(t, c.want, tb.counts(actionPoints), name)
	}
}

func TestADieForEachLeaderAndNeverMoreThanSix(t *testing.T) {
	tb := inTurnOne(t)
	tb.promote("X'lea")
	tb.play(nextTurn.With("way.0", "roll").WithDice("roll.0.0", 2, 6))
	assert.Equal(t, [2]int{6, 4}, tb.counts(actionPoints))
}

func TestWhoChoosesToStart(t *testing.T) {
	tb := inTurnOne(t)
	assert.Equal(t, "Eldar did not start the last turn, and choose", tb.field(nextTurn, "starter").Hint)
	low := nextTurn.With("way.0", "roll").WithDice("roll.0.0", 1)
	assert.Contains(t, tb.would(low).Text, "Imperials choose to start.")
	assert.Contains(t, tb.would(low.With("starter", "0")).Text, "Imperials make Eldar start.")
}

func TestATokenRerollsEitherSidesPoints(t *testing.T) {
	tb := inTurnOne(t)
	tb.set(imperials, delta, 1)
	line := tb.play(with(nextTurn, "way.0", "roll", "way.1", "roll", "again.1", "1", "whose.1", "0").
		WithDice("roll.0.0", 5).WithDice("roll.1.0", 3).WithDice("roll.0.1", 1))
	assert.Equal(t, [2]int{2, 3}, tb.counts(actionPoints), "the +1 counts again")
	assert.Equal(t, [2]int{0, 0}, tb.counts(delta))
	assert.Len(t, line.Rolls, 3, "the first dice stay in the log")
}

func TestPassingAndPassingBack(t *testing.T) {
	tb := setUp(t)
	tb.turn(6, 2, eldar)
	assert.True(t, tb.offered("", "Pass").Unusual)
	assert.Equal(t, []string{"A side must spend an Action Point before it passes."}, tb.would(tb.act("", "Pass")).Warnings)

	tb.do("X'lea", "Move")
	assert.Equal(t, "Eldar pass, saving 5 Action Points.", tb.do("", "Pass").Text)
	assert.True(t, tb.offered("", "Pass").Unusual, "the side passed to must act too")
	tb.do("Yana", "Move")
	assert.Empty(t, tb.do("", "Pass").Warnings)
	assert.Equal(t, "Eldar to act", tb.due())

	tb.do("X'lea", "Move")
	tb.do("", "Pass")
	tb.do("Yana", "Move")
	assert.Equal(t, "Turn 1 is over", tb.due())
	assert.Equal(t, "Imperials have run out, so Eldar lose 4 Action Points.", tb.Here().Due().Advice)
	assert.Equal(t, []string{"The turn was over, and Eldar had lost their saved points."}, tb.would(tb.act("Cannon", "Move")).Warnings)
	assert.Contains(t, tb.play(nextTurn).Text, "Eldar lose 4 Action Points left from turn 1.")
}

func TestPlayGoesOverWhenTheStarterRunsOut(t *testing.T) {
	tb := setUp(t)
	tb.turn(1, 2, eldar)
	tb.do("X'lea", "Move")
	assert.Equal(t, "Imperials to act", tb.due())
	tb.do("Yana", "Move")
	tb.play(tb.attack("Yana", "Shoot", "X'lea", 1, 2))
	assert.Equal(t, "A free action for Eldar", tb.due(), "what is pending is settled first")
	tb.do("", "Add an Action Point")
	assert.Equal(t, "Turn 1 is over", tb.due())
}

func TestActingOutOfTurnIsWarnedOfOnce(t *testing.T) {
	tb := inTurnOne(t)
	assert.Equal(t, []string{"Eldar act out of turn: Imperials have not passed."}, tb.do("X'lea", "Move").Warnings)
	assert.Empty(t, tb.do("Cannon", "Move").Warnings)
}

func TestActionsInARow(t *testing.T) {
	for name, limit := range map[string]int{"Yana": 2, "Tylo": 3} {
		tb := setUp(t)
		tb.turn(1, 6, imperials)
		for range limit {
			assert.Empty(t, tb.do(name, "Move").Warnings)
		}
		assert.Contains(t, tb.would(tb.act(name, "Move")).Warnings[0], "actions in a row")
		tb.do("Kekar", "Move")
		assert.Empty(t, tb.do(name, "Move").Warnings)
	}
}

func TestOverspendingIsWarnedOfAndLogged(t *testing.T) {
	tb := setUp(t)
	tb.turn(1, 1, imperials)
	tb.do("Yana", "Move")
	assert.Empty(t, tb.do("Yana", "Move", "free", "true").Warnings)
	assert.Equal(t, []string{"Imperials spend an Action Point that they do not have."}, tb.do("Yana", "Move").Warnings)
	assert.Equal(t, [2]int{1, 0}, tb.counts(actionPoints))
}

func TestTheStandardActivation(t *testing.T) {
	tb := setUp(t, "ruling.activation", "standard")
	tb.promote("X'lea")
	tb.turn(1, 5, imperials)
	tb.play(nextTurn.With("way.0", "roll").WithDice("roll.0.0", 2))
	assert.Equal(t, [2]int{2, 3}, tb.counts(actionPoints), "one d6 with no +1, or 3")

	tb.play(tb.attack("Yana", "Shoot", "X'lea", 1, 1))
	assert.Equal(t, "Two free Moves for Eldar", tb.due())
	assert.Equal(t, []string{"This free action cannot be countered."}, tb.would(tb.act("X'lea", "Move intercepted", "by", tb.id("Yana"))).Warnings)
	tb.do("X'lea", "Move")
	tb.do("Cannon", "Move")
	tb.play(tb.attack("Yana", "Shoot", "X'lea", 4, 4))
	assert.Equal(t, "A free Move for Eldar", tb.due())
	assert.Equal(t, [2]int{0, 0}, tb.counts(delta))

	assert.Empty(t, tb.do("", "Pass").Warnings)
	tb.do("Cannon", "Move")
	assert.Equal(t, []string{"There is no passing back under the standard rules."}, tb.do("", "Pass").Warnings)
}

func TestTheRefereeComesBackAfterSummariesWithNoWarnings(t *testing.T) {
	tb := inTurnOne(t)
	tb.do("Kekar", "Move into contact", "with", tb.id("X'lea"))
	assert.Equal(t, "The rest of the turn, in short: Eldar lose Cannon Guardian, and end on 2 Energy. The markers are cleared.",
		tb.do("", "Sum up a turn", "energy.0", "2", "out.0", tb.id("Cannon")).Text)
	assert.Equal(t, 2, tb.do("", "Sum up turn 2").Turn)
	tb.do("Yana", "Move") // a highlight of the summed turn

	full := tb.act("", "Log turn 3 in full")
	assert.False(t, tb.field(full, "lost").Aside, "the referee asks what it cannot know")
	tb.play(with(full, "lost", "1", "way.1", "roll").WithDice("roll.1.0", 4))
	tb.play(tb.act("Kekar", "Move under Op Fire", "by", tb.id("X'lea")).WithDice("check", 5, 6, 1))
	assert.Equal(t, [2]int{3, 4}, tb.counts(actionPoints))
	for _, line := range tb.Now().Lines {
		assert.Empty(t, line.Warnings, line.Text)
	}
}

func TestASideOfNamesGetsItsPoolAndLeaderAtSetUp(t *testing.T) {
	_, tylo := forces(t)
	tb := sit(t, game.TypedForce(system.Pack, "Pirates", "Osk\nŽofia"), tylo)
	assert.Equal(t, []string{"A Strike game needs a leader, and Pirates have none."}, tb.would(tb.act("", "Set up")).Warnings)
	tb.do("", "Set up", "energy.0", "8", "leader.0", tb.id("Žofia"))
	assert.Equal(t, "Pirates: Energy now 7", tb.play(tb.attack("Yana", "Shoot", "Osk", 4, 5)).Leaves)
	assert.Contains(t, tb.do("Žofia", "Take damage", "damage", "2").Text, "1 damage after Resilient, paid from Leader Energy")
}

func TestASummaryCanKeepTheMarkers(t *testing.T) {
	tb := inTurnOne(t)
	tb.do("Kekar", "Move into contact", "with", tb.id("X'lea"))
	tb.do("", "Sum up a turn", "keep-marks", "true")
	assert.Equal(t, "Engaged", tb.piece("Kekar").Marks.String())
}

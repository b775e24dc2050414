package rogueplanet

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/rules/battle"
)

func TestTheFirstTurnIsARollOff(t *testing.T) {
	tb := setUp(t)
	tie := nextTurn.WithDice("roll.0.0", 2).WithDice("roll.1.0", 2)
	assert.Equal(t, "Eldar re-roll", tb.Field(tie, "roll.0.1").Label)
	line := tb.Enter(tie.WithDice("roll.0.1", 1).WithDice("roll.1.1", 5))
	assert.Equal(t,
		"A tie on 2 is rolled again. Eldar roll 1 Action Point, and Imperials 5. Imperials choose to start.", line.Text)
	assert.Equal(t, "Imperials to act", tb.Awaits())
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
		tb.Enter(both)
		assert.Equal(t, c.want, tb.counts(actionPoints), name)
	}
}

func TestADieForEachLeaderAndNeverMoreThanSix(t *testing.T) {
	tb := inTurnOne(t)
	tb.promote("X'lea")
	tb.Enter(nextTurn.With("way.0", "roll").WithDice("roll.0.0", 2, 6))
	assert.Equal(t, [2]int{6, 4}, tb.counts(actionPoints))
}

func TestWhoChoosesToStart(t *testing.T) {
	tb := inTurnOne(t)
	assert.Equal(t, "Eldar did not start the last turn, and choose", tb.Field(nextTurn, "starter").Hint)
	low := nextTurn.With("way.0", "roll").WithDice("roll.0.0", 1)
	assert.Contains(t, tb.Would(low).Text, "Imperials choose to start.")
	assert.Contains(t, tb.Would(low.With("starter", "0")).Text, "Imperials make Eldar start.")
}

func TestATokenRerollsEitherSidesPoints(t *testing.T) {
	tb := inTurnOne(t)
	tb.set(imperials, delta, 1)
	line := tb.Enter(with(nextTurn, "way.0", "roll", "way.1", "roll", "again.1", "1", "whose.1", "0").
		WithDice("roll.0.0", 5).WithDice("roll.1.0", 3).WithDice("roll.0.1", 1))
	assert.Equal(t, [2]int{2, 3}, tb.counts(actionPoints), "the +1 counts again")
	assert.Equal(t, [2]int{0, 0}, tb.counts(delta))
	assert.Len(t, line.Rolls, 3, "the first dice stay in the log")
}

func TestPassingAndPassingBack(t *testing.T) {
	tb := setUp(t)
	tb.turn(6, 2, eldar)
	assert.True(t, tb.Offered("", "Pass").Unusual)
	assert.Equal(t, []string{"A side must spend an Action Point before it passes."},
		tb.Would(tb.Act("", "Pass")).Warnings)

	tb.Do("X'lea", "Move")
	assert.Equal(t, "Eldar pass, saving 5 Action Points.", tb.Do("", "Pass").Text)
	assert.True(t, tb.Offered("", "Pass").Unusual, "the side passed to must act too")
	tb.Do("Yana", "Move")
	assert.Empty(t, tb.Do("", "Pass").Warnings)
	assert.Equal(t, "Eldar to act", tb.Awaits())

	tb.Do("X'lea", "Move")
	tb.Do("", "Pass")
	tb.Do("Yana", "Move")
	assert.Equal(t, "Turn 1 is over", tb.Awaits())
	assert.Equal(t, "Imperials have run out, so Eldar lose 4 Action Points.", tb.Here().Due().Advice)
	assert.Equal(t, []string{"The turn was over, and Eldar had lost their saved points."},
		tb.Would(tb.Act("Cannon", "Move")).Warnings)
	assert.Contains(t, tb.Enter(nextTurn).Text, "Eldar lose 4 Action Points left from turn 1.")
}

func TestPlayGoesOverWhenTheStarterRunsOut(t *testing.T) {
	tb := setUp(t)
	tb.turn(1, 2, eldar)
	tb.Do("X'lea", "Move")
	assert.Equal(t, "Imperials to act", tb.Awaits())
	tb.Do("Yana", "Move")
	tb.Enter(tb.attack("Yana", "Shoot", "X'lea", 1, 2))
	assert.Equal(t, "A free action for Eldar", tb.Awaits(), "what is pending is settled first")
	tb.Do("", "Add an Action Point")
	assert.Equal(t, "Turn 1 is over", tb.Awaits())
}

func TestActingOutOfTurnIsWarnedOfOnce(t *testing.T) {
	tb := inTurnOne(t)
	assert.Equal(t, []string{"Eldar act out of turn: Imperials have not passed."}, tb.Do("X'lea", "Move").Warnings)
	assert.Empty(t, tb.Do("Cannon", "Move").Warnings)
}

func TestActionsInARow(t *testing.T) {
	for name, limit := range map[string]int{"Yana": 2, "Tylo": 3} {
		tb := setUp(t)
		tb.turn(1, 6, imperials)
		for range limit {
			assert.Empty(t, tb.Do(name, "Move").Warnings)
		}
		assert.Contains(t, tb.Would(tb.Act(name, "Move")).Warnings[0], "actions in a row")
		tb.Do("Kekar", "Move")
		assert.Empty(t, tb.Do(name, "Move").Warnings)
	}
}

func TestOverspendingIsWarnedOfAndLogged(t *testing.T) {
	tb := setUp(t)
	tb.turn(1, 1, imperials)
	tb.Do("Yana", "Move")
	assert.Empty(t, tb.Do("Yana", "Move", "free", "true").Warnings)
	assert.Equal(t, []string{"Imperials spend an Action Point that they do not have."}, tb.Do("Yana", "Move").Warnings)
	assert.Equal(t, [2]int{1, 0}, tb.counts(actionPoints))
}

func TestTheStandardActivation(t *testing.T) {
	tb := setUp(t, "ruling.activation", "standard")
	tb.promote("X'lea")
	tb.turn(1, 5, imperials)
	tb.Enter(nextTurn.With("way.0", "roll").WithDice("roll.0.0", 2))
	assert.Equal(t, [2]int{2, 3}, tb.counts(actionPoints), "one d6 with no +1, or 3")

	tb.Enter(tb.attack("Yana", "Shoot", "X'lea", 1, 1))
	assert.Equal(t, "Two free Moves for Eldar", tb.Awaits())
	assert.Equal(t, []string{"This free action cannot be countered."},
		tb.Would(tb.Act("X'lea", "Move intercepted", "by", tb.ID("Yana"))).Warnings)
	tb.Do("X'lea", "Move")
	tb.Do("Cannon", "Move")
	tb.Enter(tb.attack("Yana", "Shoot", "X'lea", 4, 4))
	assert.Equal(t, "A free Move for Eldar", tb.Awaits())
	assert.Equal(t, [2]int{0, 0}, tb.counts(delta))

	assert.Empty(t, tb.Do("", "Pass").Warnings)
	tb.Do("Cannon", "Move")
	assert.Equal(t, []string{"There is no passing back under the standard rules."}, tb.Do("", "Pass").Warnings)
}

func TestTheRefereeComesBackAfterSummariesWithNoWarnings(t *testing.T) {
	tb := inTurnOne(t)
	tb.Do("Kekar", "Move into contact", "with", tb.ID("X'lea"))
	assert.Equal(t,
		"The rest of the turn, in short: Eldar lose Cannon Guardian, and end on 2 Energy. These markers are cleared: "+
			"Engaged.",
		tb.Do("", "Sum up a turn", "energy.0", "2", "out.0", tb.ID("Cannon")).Text)
	assert.Equal(t, 2, tb.Do("", "Sum up turn 2").Turn)
	tb.Do("Yana", "Move") // a highlight of the summed turn

	full := tb.Act("", "Log turn 3 in full")
	assert.False(t, tb.Field(full, "lost").Aside, "the referee asks what it cannot know")
	tb.Enter(with(full, "lost", "1", "way.1", "roll").WithDice("roll.1.0", 4))
	tb.Enter(tb.Act("Kekar", "Move under Op Fire", "by", tb.ID("X'lea")).WithDice("check", 5, 6, 1))
	assert.Equal(t, [2]int{3, 4}, tb.counts(actionPoints))
	for _, line := range tb.Now().Lines {
		assert.Empty(t, line.Warnings, line.Text)
	}
}

func TestASideOfNamesGetsItsPoolAndLeaderAtSetUp(t *testing.T) {
	_, tylo := forces(t)
	tb := sit(t, battle.TypedForce(system.Pack, "Pirates", "Osk\nŽofia"), tylo)
	assert.Equal(t, []string{"A Strike game needs a leader, and Pirates have none."},
		tb.Would(tb.Act("", "Set up")).Warnings)
	tb.Do("", "Set up", "energy.0", "8", "leader.0", tb.ID("Žofia"))
	assert.Equal(t, "Pirates: Energy now 7", tb.Enter(tb.attack("Yana", "Shoot", "Osk", 4, 5)).Leaves)
	assert.Contains(t, tb.Do("Žofia", "Take damage", "damage", "2").Text,
		"1 damage after Resilient, paid from Leader Energy")
}

func TestASummaryCanKeepTheMarkers(t *testing.T) {
	tb := inTurnOne(t)
	tb.Do("Kekar", "Move into contact", "with", tb.ID("X'lea"))
	tb.Do("", "Sum up a turn", "keep-marks", "true")
	assert.Equal(t, "Engaged", tb.Piece("Kekar").Marks.String())
}

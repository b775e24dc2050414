package rogueplanet

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/rules/battle"
)

func TestOnlyAPlainMoveNeedsNoForm(t *testing.T) {
	tb := inTurnOne(t)
	assert.True(t, tb.Here().Judge(tb.Act("Yana", "Move")).Plain())
	assert.False(t, tb.Here().Judge(tb.Act("Yana", "Move under Op Fire")).Plain())
}

func TestOpFireHurtsAndStaggersTheMover(t *testing.T) {
	tb := inTurnOne(t)
	line := tb.Enter(tb.Act("Kekar", "Move under Op Fire", "by", tb.ID("X'lea")).WithDice("check", 3, 6, 3))
	assert.Equal(t,
		"Kekar Kanj moves under Op Fire from X'lea: a Failure. Kekar Kanj takes 3 damage, paid from Energy.", line.Text)
	assert.Equal(t, [2]int{3, 3}, tb.counts(actionPoints))
	assert.Equal(t, "Kekar Kanj is staggered", tb.Awaits())

	line = tb.Enter(tb.Act("", "Stagger", "hits", tb.ID("Petrusch")).WithDice("collision", 4, 6))
	assert.Equal(t,
		"Kekar Kanj is staggered into Petrusch Garssener. Kekar Kanj takes 2 damage, paid from Energy.", line.Text)
	assert.Equal(t, "Petrusch Garssener hits nothing more.", tb.Do("", "Skip").Text)
	assert.Equal(t, "A free action for Eldar", tb.Awaits())
}

func TestADodgeRemovesDiceAndHurtsNoOne(t *testing.T) {
	tb := inTurnOne(t)
	assert.Equal(t, "Yana Yaya shoots at X'lea with the Boltgun, against a Dodge: a Failure.",
		tb.Enter(tb.attack("Yana", "Shoot against a Dodge", "X'lea", 3, 6, 3)).Text)
	assert.Equal(t, "A free action for Eldar", tb.Awaits())
}

func TestTheModifierComesFromBothUnits(t *testing.T) {
	tb := inTurnOne(t)
	tb.Do("Cannon", "Fix details", "group.armour", "medium")
	tb.Do("Kekar", "Markers", "with.engaged", tb.ID("Powerglove")+" "+tb.ID("Fusion"))
	for want, move := range map[string]battle.Move{
		// Armour Piercing makes it Light
		"+3 RAT −4 DEF +1 Carbine":               tb.attack("Yana", "Shoot", "Cannon"),
		"+4 RAT −4 DEF":                          tb.attack("Petrusch", "Shoot", "Cannon"),
		"+4 CQ −4 DEF +1 Blade −1 extra foe":     tb.attack("Kekar", "Melee", "Powerglove"),
		"+5 CQ −3 CQ +1 Power Fist":              tb.attack("Tylo", "Throw", "Eilrah'c"),
		"+5 RAT −3 DEF +2 your own capped at +3": tb.attack("Fusion", "Shoot", "Kekar").With("modifier", "2"),
	} {
		assert.Equal(t, want, strings.Join(tb.Field(move, keyCheck).Working.Terms, " "))
	}
}

func TestTheSumStrikesOutWhatTheRogueDieCancels(t *testing.T) {
	tb := inTurnOne(t)
	for _, c := range []struct {
		faces, struck []int
		total, band   string
	}{
		{[]int{3, 6, 3}, []int{0}, "6", "Failure"},
		{[]int{5, 5, 5}, []int{0, 1}, "0", "critical Failure"},
		{[]int{4, 6, 3}, nil, "10", "Total Success"},
		{[]int{1, 2, 2}, nil, "3", "Failure"}, // it had failed already
	} {
		move := tb.Act("Yana", "Move under Op Fire", "by", tb.ID("X'lea")).WithDice(keyCheck, c.faces...)
		assert.Equal(t, &battle.Working{Added: true, Struck: c.struck, Total: c.total, Band: c.band},
			tb.Would(move).Rolls[0].Working)
	}
}

func TestCountersThatMakeSenseComeFirst(t *testing.T) {
	tb := inTurnOne(t)
	tb.Do("Kekar", "Move into contact", "with", tb.ID("X'lea"))
	by := tb.Field(tb.Act("Yana", "Move under Op Fire"), "by").Options
	assert.Equal(t, battle.Option{ID: tb.ID("X'lea"), Label: "X'lea", Note: "engaged", Unusual: true}, by[len(by)-1])
	shot := tb.attack("Yana", "Shoot into Return Fire", "X'lea", 1, 2, 3)
	assert.Equal(t, "engaged", tb.Field(shot, keyCounter).Options[1].Note)
	assert.Equal(t, []string{"X'lea is engaged, and cannot counter."}, tb.Would(shot).Warnings)

	assert.Contains(t, tb.reactions("Yana", "Move"), "Intercept")
	tb.set(eldar, actionPoints, 0)
	assert.Empty(t, tb.reactions("Yana", "Move"))
}

func TestAnInterceptCostsBothSidesAndEngages(t *testing.T) {
	tb := inTurnOne(t)
	line := tb.Do("Tylo", "Charge intercepted", "target", tb.ID("X'lea"), "by", tb.ID("Cannon"))
	assert.Empty(t, line.Rolls)
	assert.Equal(t, [2]int{3, 3}, tb.counts(actionPoints))
	assert.Equal(t, "Engaged with Cannon Guardian", tb.State().Condition(tb.Piece("Tylo")))
	assert.Equal(t, tb.ID("Cannon"), tb.Field(tb.Act("Tylo", "Melee"), "target").Value)

	tb.Do("Cannon", "Take out")
	assert.Empty(t, tb.Piece("Tylo").Marks, "it ends when the foes are out")
}

func TestCamouflage(t *testing.T) {
	tb := setUp(t)
	tb.turn(6, 6, eldar)
	assert.Equal(t, []string{"X'lea does not have Camouflage."}, tb.Would(tb.Act("X'lea", "Camouflage")).Warnings)
	tb.Do("Eilrah'c", "Camouflage")
	tb.Do("Eilrah'c", "Move")
	assert.Empty(t, tb.reactions("Eilrah'c", "Move"))
	assert.Equal(t, []string{"Eilrah'c is camouflaged, and cannot be countered."},
		tb.Would(tb.Act("Eilrah'c", "Move intercepted", "by", tb.ID("Yana"))).Warnings)
	assert.Contains(t, tb.Enter(tb.attack("Eilrah'c", "Shoot", "Yana", 5, 6)).Text,
		"Eilrah'c is no longer camouflaged.")
	assert.Empty(t, tb.Piece("Eilrah'c").Marks)
}

func TestAPartialGivesAFreeMoveThatCanBeCountered(t *testing.T) {
	tb := inTurnOne(t)
	tb.Enter(tb.attack("Yana", "Shoot", "X'lea", 3, 4))
	line := tb.Enter(tb.Act("Cannon", "Move under Op Fire", "by", tb.ID("Kekar")).WithDice("check", 3, 4, 1))
	assert.Equal(t, "Free Move: Cannon Guardian moves under Op Fire from Kekar Kanj: a Partial Success.", line.Text)
	assert.Empty(t, line.Warnings)
	assert.Equal(t, [2]int{4, 2}, tb.counts(actionPoints))
	assert.Equal(t, "A free Move for Imperials", tb.Awaits())
}

func TestAFreeMoveLapsesWhenPlayGoesOn(t *testing.T) {
	tb := inTurnOne(t)
	tb.Enter(tb.attack("Yana", "Shoot", "X'lea", 3, 4))
	assert.Equal(t, "Eldar let their free Move go. Kekar Kanj moves.", tb.Do("Kekar", "Move").Text)
	assert.Equal(t, "Imperials to act", tb.Awaits())
}

func TestAFailureGivesAnActionOrAPoint(t *testing.T) {
	tb := inTurnOne(t)
	miss := tb.attack("Yana", "Shoot", "X'lea", 1, 2)
	tb.Enter(miss)
	assert.Contains(t, tb.Enter(tb.attack("Cannon", "Shoot", "Yana", 5, 6)).Text, "Free action: Cannon Guardian shoots")
	assert.Equal(t, [2]int{4, 3}, tb.counts(actionPoints))
	for _, want := range []int{5, 6, 6} {
		tb.Enter(miss)
		tb.Do("", "Add an Action Point")
		assert.Equal(t, want, tb.counts(actionPoints)[eldar])
	}
}

func TestDeltaTokensAreGainedAndCapped(t *testing.T) {
	tb := inTurnOne(t)
	critical := tb.Act("Yana", "Use an objective").WithDice("check", 6, 6)
	assert.Contains(t, tb.Enter(critical).Text, "Imperials gain a Delta token.")
	assert.Contains(t, tb.Enter(critical).Text, "no room for another Delta token")
	assert.Equal(t, []string{"Imperials hold 3 Delta tokens, and have room for 1."},
		tb.Would(battle.Adjust(imperials, delta).With("value", "3")).Warnings)
	tb.promote("Kekar")
	tb.Enter(critical)
	assert.Equal(t, [2]int{0, 2}, tb.counts(delta))
	assert.Equal(t, "Kekar Kanj is out. Imperials lose a Delta token.", tb.Do("Kekar", "Take out").Text)
}

func TestWhichFailuresLoseATokenAndCannotBeCountered(t *testing.T) {
	for name, c := range map[string]struct {
		ruling       string
		held, second int
		left         int
		prompt       string
	}{
		"critical":            {"critical", 1, 1, 0, sureAction},
		"critical, none held": {"critical", 0, 1, 0, freeAction},
		"plain":               {"critical", 1, 2, 1, freeAction},
		"plain, under any":    {"any", 1, 2, 0, freeAction},
	} {
		tb := inTurnOne(t, "ruling.delta-loss", c.ruling)
		tb.set(imperials, delta, c.held)
		tb.Enter(tb.attack("Yana", "Shoot", "X'lea", 1, c.second))
		assert.Equal(t, c.left, tb.counts(delta)[imperials], name)
		assert.Equal(t, c.prompt, tb.State().Prompts[0].Kind, name)
		assert.Equal(t, c.prompt == sureAction, tb.reactions("X'lea", "Charge") == nil, name)
	}
}

func TestATokenSwaysACheckOrRerollsTheRogueDie(t *testing.T) {
	tb := inTurnOne(t)
	powered := tb.attack("Yana", "Shoot", "X'lea", 4, 5, 4).With("power", "true")
	assert.True(t, tb.Field(powered, "sway.1").Aside, "no one holds a token")
	assert.Equal(t, []string{"Eldar spend a Delta token that they do not have."},
		tb.Would(powered.With("sway.1", "0−3")).Warnings)

	tb.set(eldar, delta, 1)
	assert.Contains(t, tb.Would(powered.With("sway.1", "0−3")).Text,
		"a Failure at −3. Eldar spend a Delta token for −3.")
	assert.Contains(t, tb.Would(tb.attack("Fusion", "Shoot", "Kekar", 1, 2).With("sway.1", "0+3")).Text,
		"a Failure at +3", "inside the cap")
	line := tb.Enter(powered.With("again.1", "0").WithDice("re-roll.1", 5))
	assert.Contains(t, line.Text, "X'lea takes 5 damage")
	assert.Equal(t, []int{4, 5}, []int{line.Rolls[0].Faces[2].Value, line.Rolls[1].Faces[0].Value},
		"the first dice stay in the log")
	assert.Equal(t, [2]int{0, 0}, tb.counts(delta))
}

func TestAThrow(t *testing.T) {
	tb := inTurnOne(t)
	tb.Do("Tylo", "Move into contact", "with", tb.ID("X'lea"))
	assert.Equal(t, []string{"A Throw needs a Power Fist, and Yana Yaya has none."},
		tb.Would(tb.attack("Yana", "Throw", "X'lea", 1, 2)).Warnings)
	tb.Enter(tb.attack("Tylo", "Throw", "X'lea", 4, 4))
	assert.Equal(t, [2]int{5, 6}, tb.counts(energy), "it hurts only through collisions")
	assert.Empty(t, tb.Piece("Tylo").Marks)

	flight := tb.Act("", "FX range").WithDice("fx", 2, 6)
	assert.NotEmpty(t, tb.Here().Judge(flight).Wanted, "no source reads these dice")
	assert.Equal(t, "X'lea is thrown clear, at Standard range.", tb.Enter(flight.With("band", "standard")).Text)
	assert.Equal(t, "X'lea crashes into a Light obstacle. No one is hurt.",
		tb.Enter(tb.Act("", "Collision", "hits", "obstacle", "against", "light").WithDice("collision", 4, 1)).Text)
	assert.Equal(t, "Imperials to act", tb.Awaits())
}

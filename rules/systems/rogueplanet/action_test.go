package rogueplanet

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/rules/game"
)

func TestOnlyAPlainMoveNeedsNoForm(t *testing.T) {
	tb := inTurnOne(t)
	assert.True(t, tb.Here().Judge(tb.act("Yana", "Move")).Plain())
	assert.False(t, tb.Here().Judge(tb.act("Yana", "Move under Op Fire")).Plain())
}

func TestOpFireHurtsAndStaggersTheMover(t *testing.T) {
	tb := inTurnOne(t)
	line := tb.play(tb.act("Kekar", "Move under Op Fire", "by", tb.id("X'lea")).WithDice("check", 3, 6, 3))
	assert.Equal(t, "Kekar Kanj moves under Op Fire from X'lea: a Failure. Kekar Kanj takes 3 damage, paid from Energy.", line.Text)
	assert.Equal(t, [2]int{3, 3}, tb.counts(actionPoints))
	assert.Equal(t, "Kekar Kanj is staggered", tb.due())

	line = tb.play(tb.act("", "Stagger", "hits", tb.id("Petrusch")).WithDice("collision", 4, 6))
	assert.Equal(t, "Kekar Kanj is staggered into Petrusch Garssener. Kekar Kanj takes 2 damage, paid from Energy.", line.Text)
	assert.Equal(t, "Petrusch Garssener hits nothing more.", tb.do("", "Skip").Text)
	assert.Equal(t, "A free action for Eldar", tb.due())
}

func TestADodgeRemovesDiceAndHurtsNoOne(t *testing.T) {
	tb := inTurnOne(t)
	assert.Equal(t, "Yana Yaya shoots at X'lea with the Boltgun, against a Dodge: a Failure.", tb.play(tb.attack("Yana", "Shoot against a Dodge", "X'lea", 3, 6, 3)).Text)
	assert.Equal(t, "A free action for Eldar", tb.due())
}

func TestTheModifierComesFromBothUnits(t *testing.T) {
	tb := inTurnOne(t)
	tb.do("Cannon", "Fix details", "group.armour", "medium")
	tb.do("Kekar", "Markers", "with.engaged", tb.id("Powerglove")+" "+tb.id("Fusion"))
	for want, move := range map[string]game.Move{
		"In all 0: RAT 3 − DEF 4, +1 Carbine":             tb.attack("Yana", "Shoot", "Cannon"), // Armour Piercing makes it Light
		"In all 0: RAT 4 − DEF 4":                         tb.attack("Petrusch", "Shoot", "Cannon"),
		"In all 0: CQ 4 − DEF 4, +1 Blade, −1 extra foe":  tb.attack("Kekar", "Melee", "Powerglove"),
		"In all +3: CQ 5 − CQ 3, +1 Power Fist":           tb.attack("Tylo", "Throw", "Eilrah'c"),
		"In all +3 (the cap): RAT 5 − DEF 3, +2 your own": tb.attack("Fusion", "Shoot", "Kekar").With("modifier", "2"),
	} {
		assert.Equal(t, want, tb.field(move, "modifier").Hint)
	}
}

func TestCountersThatMakeSenseComeFirst(t *testing.T) {
	tb := inTurnOne(t)
	tb.do("Kekar", "Move into contact", "with", tb.id("X'lea"))
	by := tb.field(tb.act("Yana", "Move under Op Fire"), "by").Options
	assert.Equal(t, game.Option{ID: tb.id("X'lea"), Label: "X'lea", Note: "engaged", Unusual: true}, by[len(by)-1])
	shot := tb.attack("Yana", "Shoot into Return Fire", "X'lea", 1, 2, 3)
	assert.Equal(t, "engaged", tb.field(shot, keyCounter).Options[1].Note)
	assert.Equal(t, []string{"X'lea is engaged, and cannot counter."}, tb.would(shot).Warnings)

	assert.False(t, tb.offered("Yana", "Move intercepted").Unusual)
	tb.set(eldar, actionPoints, 0)
	assert.True(t, tb.offered("Yana", "Move intercepted").Unusual)
}

func TestAnInterceptCostsBothSidesAndEngages(t *testing.T) {
	tb := inTurnOne(t)
	line := tb.do("Tylo", "Charge intercepted", "target", tb.id("X'lea"), "by", tb.id("Cannon"))
	assert.Empty(t, line.Rolls)
	assert.Equal(t, [2]int{3, 3}, tb.counts(actionPoints))
	assert.Equal(t, "Engaged with Cannon Guardian", tb.state().Condition(tb.piece("Tylo")))
	assert.Equal(t, tb.id("Cannon"), tb.field(tb.act("Tylo", "Melee"), "target").Value)

	tb.do("Cannon", "Take out")
	assert.Empty(t, tb.piece("Tylo").Marks, "it ends when the foes are out")
}

func TestCamouflage(t *testing.T) {
	tb := setUp(t)
	tb.turn(6, 6, eldar)
	assert.Equal(t, []string{"X'lea does not have Camouflage."}, tb.would(tb.act("X'lea", "Camouflage")).Warnings)
	tb.do("Eilrah'c", "Camouflage")
	tb.do("Eilrah'c", "Move")
	assert.True(t, tb.offered("Eilrah'c", "Move under Op Fire").Unusual)
	assert.Equal(t, []string{"Eilrah'c is camouflaged, and cannot be countered."},
		tb.would(tb.act("Eilrah'c", "Move intercepted", "by", tb.id("Yana"))).Warnings)
	assert.Contains(t, tb.play(tb.attack("Eilrah'c", "Shoot", "Yana", 5, 6)).Text, "Eilrah'c is no longer camouflaged.")
	assert.Empty(t, tb.piece("Eilrah'c").Marks)
}

func TestAPartialGivesAFreeMoveThatCanBeCountered(t *testing.T) {
	tb := inTurnOne(t)
	tb.play(tb.attack("Yana", "Shoot", "X'lea", 3, 4))
	line := tb.play(tb.act("Cannon", "Move under Op Fire", "by", tb.id("Kekar")).WithDice("check", 3, 4, 1))
	assert.Equal(t, "Free Move: Cannon Guardian moves under Op Fire from Kekar Kanj: a Partial Success.", line.Text)
	assert.Empty(t, line.Warnings)
	assert.Equal(t, [2]int{4, 2}, tb.counts(actionPoints))
	assert.Equal(t, "A free Move for Imperials", tb.due())
}

func TestAFreeMoveLapsesWhenPlayGoesOn(t *testing.T) {
	tb := inTurnOne(t)
	tb.play(tb.attack("Yana", "Shoot", "X'lea", 3, 4))
	assert.Equal(t, "Eldar let their free Move go. Kekar Kanj moves.", tb.do("Kekar", "Move").Text)
	assert.Equal(t, "Imperials to act", tb.due())
}

func TestAFailureGivesAnActionOrAPoint(t *testing.T) {
	tb := inTurnOne(t)
	miss := tb.attack("Yana", "Shoot", "X'lea", 1, 2)
	tb.play(miss)
	assert.Contains(t, tb.play(tb.attack("Cannon", "Shoot", "Yana", 5, 6)).Text, "Free action: Cannon Guardian shoots")
	assert.Equal(t, [2]int{4, 3}, tb.counts(actionPoints))
	for _, want := range []int{5, 6, 6} {
		tb.play(miss)
		tb.do("", "Add an Action Point")
		assert.Equal(t, want, tb.counts(actionPoints)[eldar])
	}
}

func TestDeltaTokensAreGainedAndCapped(t *testing.T) {
	tb := inTurnOne(t)
	critical := tb.act("Yana", "Use an objective").WithDice("check", 6, 6)
	assert.Contains(t, tb.play(critical).Text, "Imperials gain a Delta token.")
	assert.Contains(t, tb.play(critical).Text, "no room for another Delta token")
	assert.Equal(t, []string{"Imperials hold 3 Delta tokens, and have room for 1."}, tb.would(game.Adjust(imperials, delta).With("value", "3")).Warnings)
	tb.promote("Kekar")
	tb.play(critical)
	assert.Equal(t, [2]int{0, 2}, tb.counts(delta))
	assert.Equal(t, "Kekar Kanj is out. Imperials lose a Delta token.", tb.do("Kekar", "Take out").Text)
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
		tb.play(tb.attack("Yana", "Shoot", "X'lea", 1, c.second))
		assert.Equal(t, c.left, tb.counts(delta)[imperials], name)
		assert.Equal(t, c.prompt, tb.state().Prompts[0].Kind, name)
		assert.Equal(t, c.prompt == sureAction, tb.offered("X'lea", "Charge intercepted").Unusual, name)
	}
}

func TestATokenSwaysACheckOrRerollsTheRogueDie(t *testing.T) {
	tb := inTurnOne(t)
	powered := tb.attack("Yana", "Shoot", "X'lea", 4, 5, 4).With("power", "true")
	assert.True(t, tb.field(powered, "sway.1").Aside, "no one holds a token")
	assert.Equal(t, []string{"Eldar spend a Delta token that they do not have."}, tb.would(powered.With("sway.1", "0−3")).Warnings)

	tb.set(eldar, delta, 1)
	assert.Contains(t, tb.would(powered.With("sway.1", "0−3")).Text, "a Failure at −3. Eldar spend a Delta token for −3.")
	assert.Contains(t, tb.would(tb.attack("Fusion", "Shoot", "Kekar", 1, 2).With("sway.1", "0+3")).Text, "a Failure at +3", "inside the cap")
	line := tb.play(powered.With("again.1", "0").WithDice("re-roll.1", 5))
	assert.Contains(t, line.Text, "X'lea takes 5 damage")
	assert.Equal(t, []int{4, 5}, []int{line.Rolls[0].Faces[2].Value, line.Rolls[1].Faces[0].Value}, "the first dice stay in the log")
	assert.Equal(t, [2]int{0, 0}, tb.counts(delta))
}

func TestAThrow(t *testing.T) {
	tb := inTurnOne(t)
	tb.do("Tylo", "Move into contact", "with", tb.id("X'lea"))
	assert.Equal(t, []string{"A Throw needs a Power Fist, and Yana Yaya has none."}, tb.would(tb.attack("Yana", "Throw", "X'lea", 1, 2)).Warnings)
	tb.play(tb.attack("Tylo", "Throw", "X'lea", 4, 4))
	assert.Equal(t, [2]int{5, 6}, tb.counts(energy), "it hurts only through collisions")
	assert.Empty(t, tb.piece("Tylo").Marks)

	flight := tb.act("", "FX range").WithDice("fx", 2, 6)
	assert.NotEmpty(t, tb.Here().Judge(flight).Wanted, "no source reads these dice")
	assert.Equal(t, "X'lea is thrown clear, at Standard range.", tb.play(flight.With("band", "standard")).Text)
	assert.Equal(t, "X'lea crashes into a Light obstacle. No one is hurt.",
		tb.play(tb.act("", "Collision", "hits", "obstacle", "against", "light").WithDice("collision", 4, 1)).Text)
	assert.Equal(t, "Imperials to act", tb.due())
}

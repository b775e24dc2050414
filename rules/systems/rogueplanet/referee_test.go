package rogueplanet

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/rules/game"
)

func TestTurns(t *testing.T) {
	tb := sitWithExamples(t)
	due, _ := tb.Due()
	tb.play(due)
	assert.Equal(t, 3, tb.count(eldar, leaderEnergy))

	due, _ = tb.Due()
	line := tb.play(due.WithDice("points.0", 3).WithDice("points.1", 4))
	assert.Equal(t, "Action Points: Namreb Recon Squad 3, Tylo's Warband 4. Tylo's Warband to start.", line.Text)
	_, waiting := tb.Due()
	assert.False(t, waiting)

	line = tb.play(due.With("way.0", "bonus").WithDice("points.0", 5))
	assert.Equal(t, 2, line.Turn)
	assert.Equal(t, []int{6, 4}, []int{tb.count(eldar, actionPoints), tb.count(imperials, actionPoints)})
}

func TestOpFireHurtsTheMover(t *testing.T) {
	tb := inTurnOne(t)
	line := tb.play(tb.act("Kekar", "move").With("counter", "op-fire").With("by", tb.piece("X'lea").ID).WithDice("check", 3, 6, 3))
	assert.Equal(t, "Kekar Kanj moves under Op Fire from X'lea: a Failure. Kekar Kanj takes 3 damage, paid from Energy (3 left).", line.Text)
	assert.Equal(t, []int{3, 3}, []int{tb.count(eldar, actionPoints), tb.count(imperials, actionPoints)})
}

func TestTheModifierComesFromBothUnits(t *testing.T) {
	tb := inTurnOne(t)
	for _, c := range []struct {
		move        game.Move
		value, hint string
	}{
		{tb.attack("Yana", "shoot", "Cannon"), "0", "RAT 3 − DEF 4, +1 Carbine"},
		{tb.attack("Eilrah'c", "shoot", "Petrusch"), "1", "RAT 4 − DEF 3"},
		{tb.attack("Kekar", "melee", "Powerglove"), "1", "CQ 4 − DEF 4, +1 Blade"},
		{tb.attack("Tylo", "throw", "Eilrah'c"), "3", "CQ 5 − CQ 3, +1 Power Fist"},
	} {
		fields := tb.Judge(c.move).Fields
		field := fields[slices.IndexFunc(fields, func(f game.Field) bool { return f.Key == "modifier" })]
		assert.Equal(t, []string{c.value, c.hint}, []string{field.Value, field.Hint})
	}
}

func TestDamage(t *testing.T) {
	tb := inTurnOne(t)
	for want, move := range map[string]game.Move{
		"X'lea takes 1 damage, paid from Energy (4 left).":              tb.attack("Yana", "shoot", "X'lea", 3, 4),
		"Petrusch Garssener takes 2 damage, paid from Energy (4 left).": tb.attack("Fusion", "shoot", "Petrusch", 4, 5),
		"X'lea takes 5 damage, paid from Energy (0 left).":              tb.attack("Yana", "shoot", "X'lea", 4, 5, 5).With("power", "true"),
		"X'lea takes 6 damage, and is out.":                             tb.attack("Yana", "shoot", "X'lea", 4, 6, 6).With("power", "true"),
		"X'lea takes 1 damage, and is out.":                             tb.attack("Yana", "shoot", "X'lea", 3, 4).With("fate", "fall"),
		"Cannon Guardian is killed outright.":                           tb.attack("Yana", "shoot", "Cannon", 5, 5, 3).With("counter", "return-fire"),
		"Petrusch Garssener is killed outright.":                        tb.attack("Fusion", "shoot", "Petrusch", 4, 4),
		"Petrusch Garssener takes 1 damage, paid from Energy (5 left).": tb.attack("X'lea", "shoot", "Petrusch", 4, 4),
		"after Resilient, paid from Leader Energy (2 left).":            tb.act("Eilrah'c", "damage").With("damage", "2"),
		"a Partial Success. Yana Yaya takes 1 damage":                   tb.attack("X'lea", "shoot", "Yana").With("result", "partial"),
	} {
		assert.Contains(t, tb.Judge(move).Entry.Text, want)
	}
}

func TestAPoolThatCannotPayStaysAsItIs(t *testing.T) {
	tb := inTurnOne(t)
	tb.play(tb.act("X'lea", "damage").With("damage", "6"))
	assert.True(t, tb.piece("X'lea").Out)
	assert.Equal(t, 5, tb.count(eldar, energy))
}

func TestAMissionLeaderSharesThePool(t *testing.T) {
	tb := sitWithExamples(t)
	tb.play(game.Move{Kind: kindSetUp}.With("style", mission))
	tb.play(tb.act("Tylo", "damage").With("damage", "2"))
	assert.Equal(t, []int{4, 0}, []int{tb.count(imperials, energy), tb.count(imperials, leaderEnergy)})
}

func TestOverspendingIsWarnedOfAndLogged(t *testing.T) {
	tb := inTurnOne(t)
	for range 4 {
		assert.Empty(t, tb.play(tb.act("Yana", "move")).Warnings)
	}
	assert.Empty(t, tb.play(tb.act("Yana", "move").With("free", "true")).Warnings)
	assert.Equal(t, []string{"Tylo's Warband spent an Action Point with none left."}, tb.play(tb.act("Yana", "move")).Warnings)
}

func TestASideOfNamesGetsItsPoolAtSetUp(t *testing.T) {
	tb := sit(t, game.TypedForce(system.Pack, "Pirates", "Osk"), example(t, "tylo").Force())
	tb.play(game.Move{Kind: kindSetUp}.With("energy.0", "8"))
	line := tb.play(tb.attack("Yana", "shoot", "Osk", 4, 5))
	assert.Contains(t, line.Text, "Osk takes 1 damage, paid from Energy (7 left).")
}

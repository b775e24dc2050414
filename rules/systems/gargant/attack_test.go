package gargant

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/roster"
	"muster/rules/battle"
)

func (tb table) asks(m battle.Move, key string) bool {
	return slices.ContainsFunc(tb.Here().Judge(m).Fields, func(f battle.Field) bool { return f.Key == key })
}

func TestKrewOnAWeapon(t *testing.T) {
	tb := inRoundOne(t).roll().goTo(Movement)
	gatling := tb.move("Attack", "range", "long", "target", tb.ID("Warlord")).WithDice("attack", 1, 2, 3, 4, 5, 6)
	assert.Equal(t, "Mork attacks Warlord with the Macro Gatling Blaster, at −1 with no Krew: 2 hits.",
		tb.Would(gatling).Text)
	tb.send(LeftArm, LeftArm)
	assert.Equal(t, "Mork attacks Warlord with the Macro Gatling Blaster: 3 hits.", tb.Would(gatling).Text)
	assert.Contains(t, tb.Would(gatling.With("range", "short")).Text, "4 hits")
	assert.False(t, tb.asks(gatling, "maximal"))
	tb.send(LeftArm)
	assert.Contains(t, tb.Would(gatling.With("maximal", "true")).Text, "on Maximal Fire")
}

func TestAMeleeWeaponUsesWeaponSkill(t *testing.T) {
	tb := sit(t, mob(t, "Mork", func(u *roster.Unit) { u.SetStat("weapon-skill", "6") }), titans()).begin()
	assert.Equal(t, "Needs 5 or more: WS 6+, +2 accuracy, −1 with no Krew",
		tb.Field(tb.move("Attack", "weapon", "right-arm"), "attack").Working.Target())
}

func TestTheSecondaryGunsNeedKrew(t *testing.T) {
	tb := inRoundOne(t).roll().goTo(Movement)
	guns := tb.move("Attack", "weapon", "gun-decks", "dice", "2").WithDice("attack", 3, 4)
	assert.Equal(t, []string{"The secondary guns need Krew on the Gun Decks."}, tb.Would(guns).Warnings)
	tb.send(GunDecks)
	assert.Equal(t, "Mork attacks with the secondary guns: 1 hit.", tb.Would(guns).Text)
	assert.Empty(t, tb.Would(guns).Warnings)
}

func withVolcano(u *roster.Unit) { u.Weapons[0].Parts[0].ID = "volcano-cannon" }

func TestADrainingWeaponPushesTheBoilerAndAGargantSavesInTheSameEntry(t *testing.T) {
	tb := sit(t, mob(t, "Mork", withVolcano), mob(t, "Gork")).begin()
	line := tb.Enter(tb.move("Attack", "target", tb.ID("Gork")).WithDice("attack", 5).WithDice("reactor",
		5).WithDice("saves", 2, 4))
	assert.Empty(t, line.Warnings, "draining needs no Krew in the Engine Room")
	assert.Equal(t, "Mork: Boiler Pressure now 3 (green) · Gork: Power Fields now 7", line.Leaves)
}

func TestAWeaponOfOnesOwnIsReadAsItIsTyped(t *testing.T) {
	for _, c := range []struct {
		accuracy, dice, traits, hint string
		count                        int
	}{
		{"-1", " 4 ", "draining", "Needs 6 or more: BS 4+, −1 accuracy, −1 with no Krew", 4},
		{"+ 2/−1", "2", "DRAINING, Blast", "Needs 3 or more: BS 4+, +2 accuracy, −1 with no Krew", 2},
		{"", "2D6", "Draining", "Needs 5 or more: BS 4+, −1 with no Krew", 1},
	} {
		tb := sit(t, mob(t, "Mork", func(u *roster.Unit) {
			u.Weapons[0].Parts[0].ID = "own-weapon"
			u.Weapons[0].SetFigure("Accuracy", c.accuracy)
			u.Weapons[0].SetFigure("dice", c.dice)
			u.Weapons[0].SetFigure("Traits", c.traits)
		}), titans()).begin()
		attack := tb.move("Attack")
		assert.Equal(t, c.hint, tb.Field(attack, "attack").Working.Target())
		assert.Len(t, tb.Field(attack, "attack").Faces, c.count)
		assert.Equal(t, c.count > 1, tb.Field(attack, "dice").Aside, "dice that are not a number are asked for")
		assert.True(t, tb.asks(attack.With("given", "true"), "reactor"))
	}
}

package gargant

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/roster"
	"muster/rules/battle"
)

func (tb table) saves(faces ...int) battle.Move {
	return tb.move("Take hits", "hits", strconv.Itoa(len(faces))).WithDice("saves", faces...)
}

// hit is an attack that has got past the Power Fields.
func (tb table) hit(at Area, strength int, faces ...int) battle.Line {
	return tb.Enter(tb.move("Take hits", "hits", strconv.Itoa(len(faces)), "bypass", "true", "strength",
		strconv.Itoa(strength), "location", string(at)).
		WithDice("armour", faces...))
}

func TestPowerFieldsLoseAHoleForEachFailedSave(t *testing.T) {
	tb := inRoundOne(t)
	assert.Equal(t, "Mork takes 2 hits. The Power Fields hold.", tb.Enter(tb.saves(4, 6)).Text)
	line := tb.Enter(tb.saves(3, 1, 5).With("by", tb.ID("Warlord")))
	assert.Equal(t, "Warlord scores 3 hits on Mork. 2 Power Fields go down.", line.Text)
	assert.Equal(t, "Mork: Power Fields now 6", line.Leaves)
	assert.Empty(t, tb.fires())
	tb.goTo(End).Do("", "Next round")
	assert.Equal(t, 6, tb.machine().Fields().Value, "they are never repaired")
}

func TestTwoOnesBlowAGenerator(t *testing.T) {
	tb := inRoundOne(t)
	tb.Enter(tb.saves(1, 1, 1).WithDice("fire.1", 2))
	assert.Equal(t, 5, tb.machine().Fields().Value)
	assert.Equal(t, map[Area]int{Body: 1}, tb.fires(), "one fire, however many 1s")
}

func TestTheLastFieldTakesTheRestOfTheAttackWithIt(t *testing.T) {
	tb := inRoundOne(t)
	tb.set(tb.machine().Fields(), 1)
	line := tb.Enter(tb.saves(2, 3, 1, 1).WithDice("fire.1", 1))
	assert.Contains(t, line.Text, "The last Power Field blows out, and the rest of the attack is lost.")
	assert.Equal(t, map[Area]int{Head: 1}, tb.fires())
	for _, a := range hull {
		assert.Zero(t, tb.machine().Damage(a).Value)
	}

	tb.Enter(tb.Act("Warhound", "Hit a Gargant", "hits", "1", "strength", "10").WithDice("location",
		3).WithDice("armour", 3))
	assert.Equal(t, 1, tb.machine().Damage(EngineRoom).Value, "the next attack has no saves")
}

func TestTheArmourBands(t *testing.T) {
	for area, direct := range map[Area]int{Head: 13, Body: 12, EngineRoom: 13} {
		for over, want := range map[int][2]int{
			-1: {0, 0}, 0: {1, 0}, 1: {1, 0}, 2: {2, 0}, 3: {2, 0}, 4: {2, 1}, 9: {2, 1},
		} {
			tb := inRoundOne(t)
			tb.hit(area, direct+over-3, 3)
			assert.Equal(t, want, [2]int{tb.machine().Damage(area).Value, tb.machine().Critical(area).Value},
				"%d on the %s", direct+over, area)
		}
	}
}

func TestEditedBandsAreTheOnesRolledAgainst(t *testing.T) {
	tb := sit(t, mob(t, "Mork", func(u *roster.Unit) { u.SetStat("head-direct", "8") }), titans()).begin()
	assert.Contains(t, tb.hit(Head, 6, 2).Text, "The Head takes 1 direct hit: 1 structure lost.")
}

func TestDamagePastTheEndOfTheTrackIsCritical(t *testing.T) {
	tb := inRoundOne(t, rulingStructure, "flat")
	tb.set(tb.machine().Damage(Head), 5)
	boxes := func() int { return tb.machine().Critical(Head).Value }
	tb.hit(Head, 11, 2)
	assert.Zero(t, boxes(), "the last hole is not past the end")
	tb.hit(Head, 12, 3)
	assert.Equal(t, 1, boxes())
	assert.Empty(t, tb.hit(Head, 12, 5).Warnings)
	assert.Equal(t, 3, boxes(), "a critical hit has a box of its own too")
	assert.Contains(t, tb.hit(Head, 11, 2).Text, "Mork is destroyed.")
	assert.Equal(t, []int{6, 3}, []int{tb.machine().Damage(Head).Value, boxes()})
}

func TestDamageToTheGunDecksGoesToTheKrewArea(t *testing.T) {
	tb := inRoundOne(t)
	line := tb.Enter(tb.move("Take hits", "hits", "3", "bypass", "true", "strength", "10").WithDice("location",
		6).WithDice("armour", 1, 2, 6))
	assert.Contains(t, line.Text, "The Gun Decks take 1 critical hit and 1 direct hit: 3 Krew spaces lost.")
	tb.hit(GunDecks, 12, 6, 6, 6)
	assert.Equal(t, 8, tb.machine().KrewLost().Value)
	assert.Contains(t, tb.hit(GunDecks, 12, 6).Text, "no Krew left to lose")
}

func TestAWeaponIsDisabledOnItsCardsNumber(t *testing.T) {
	tb := inRoundOne(t)
	assert.Contains(t, tb.hit(Belly, 7, 3, 1).Text, "unharmed")
	assert.Contains(t, tb.hit(Belly, 7, 1, 4).Text, "The Mori Quake Cannon is disabled.")
	assert.Equal(t, Gift{Text: "Disabled", Worth: -1}, tb.machine().Gives(Belly))
	assert.Equal(t, []string{"The Mori Quake Cannon is disabled."},
		tb.Would(tb.move("Attack", "weapon", "belly").WithDice("attack", 6)).Warnings)
}

package gargant

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/roster"
)

func TestTheLocationDie(t *testing.T) {
	for face, want := range map[int]Area{1: Head, 2: Body, 3: EngineRoom, 4: Belly, 5: Belly} {
		tb := inRoundOne(t)
		tb.Enter(tb.move("Start a fire", "fire.1.weapon", "belly").WithDice("fire.1", face))
		assert.Equal(t, map[Area]int{want: 1}, tb.fires())
	}
}

func TestAFireOnTheGunDecksIsKrewDamageInstead(t *testing.T) {
	tb := inRoundOne(t).roll()
	line := tb.Enter(tb.move("Start a fire").WithDice("fire.1", 6))
	assert.Equal(t, "Fire breaks out on Mork. The Gun Decks cannot burn: 1 Krew space lost instead.", line.Text)
	assert.Empty(t, tb.fires())
	assert.Equal(t, 1, tb.machine().KrewLost().Value)
	assert.Len(t, tb.machine().Dice, 8, "this round's dice stay")
}

func TestEachBurningAreaIsRolledFor(t *testing.T) {
	tb := inRoundOne(t).roll().goTo(End)
	tb.set(tb.machine().Fires(Head), 2)
	tb.set(tb.machine().Fires(Belly), 1)
	assert.Equal(t, kindSpread, tb.dueKind())
	line := tb.Enter(tb.move("Fires spread").WithDice("spread.head", 2).WithDice("spread.belly", 2))
	assert.Equal(t, "Mork is burning. The fire does not spread in the Belly. The fire spreads in the Head.", line.Text)
	assert.Equal(t, map[Area]int{Head: 3, Belly: 1}, tb.fires())
	assert.Empty(t, tb.dueKind())
}

func TestASixStopsAnyNumberOfFires(t *testing.T) {
	tb := sit(t, mob(t, "Mork", func(u *roster.Unit) { u.SetStat("body-fires", "6") }), titans()).begin().goTo(End)
	tb.set(tb.machine().Fires(Body), 6)
	tb.Enter(tb.move("Fires spread").WithDice("spread.body", 6))
	assert.Equal(t, map[Area]int{Body: 6}, tb.fires())
}

func TestAFullAreaSpreadsElsewhere(t *testing.T) {
	tb := inRoundOne(t).roll().goTo(End)
	tb.set(tb.machine().Fires(Head), 3)
	tb.set(tb.machine().Fires(Body), 1)
	spread := tb.move("Fires spread").WithDice("spread.head", 3).WithDice("spread.body", 2).WithDice("fire.1", 1)
	assert.NotEmpty(t, tb.Here().Judge(spread).Wanted, "the die gave the full area again")
	tb.Enter(spread.WithDice("fire.2", 2))
	assert.Equal(t, map[Area]int{Head: 3, Body: 2}, tb.fires(), "the Body's 2 was against its one fire")
}

func TestFiresThatDoNotFitStartOneByOne(t *testing.T) {
	tb := inRoundOne(t)
	tb.set(tb.machine().Fires(LeftArm), 2)
	tb.Enter(tb.move("Start a fire", "fires", "3", "fire.1", "left-arm").WithDice("fire.2", 4).WithDice("fire.3", 6))
	assert.Equal(t, map[Area]int{LeftArm: 3, RightArm: 1}, tb.fires())
	assert.Equal(t, 1, tb.machine().KrewLost().Value)
}

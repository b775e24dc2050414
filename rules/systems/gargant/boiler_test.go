package gargant

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/rules/battle"
)

// stoked has Krew in the Engine Room in the Movement phase, and the marker in a hole.
func stoked(t *testing.T, hole int, rulings ...string) table {
	tb := inRoundOne(t, rulings...).roll().goTo(Movement)
	tb.send(EngineRoom)
	tb.set(tb.machine().Boiler(), hole)
	return tb
}

func (tb table) push(face int) battle.Move {
	return tb.move("Push the boiler").WithDice("reactor", face)
}

func TestTheDefaultBoiler(t *testing.T) {
	boiler := inRoundOne(t).machine().Boiler()
	assert.Equal(t, []string{green, green, green, yellow, orange, orange, red}, boiler.Zones)
	assert.Equal(t, 1, boiler.Value)
}

func TestPushingGoesUpByTheReactorDie(t *testing.T) {
	for face, want := range map[int]int{1: 3, 2: 4, 3: 4, 4: 4, 5: 5} {
		tb := stoked(t, 3)
		assert.Empty(t, tb.Enter(tb.push(face)).Warnings)
		assert.Equal(t, want, tb.pressure(), "a %d", face)
	}
	tb := stoked(t, 6)
	assert.Equal(t, "Mork declares Power to Stabilisers. The pressure rises 1, into the red.",
		tb.Enter(tb.move("Push the boiler", "for", "stabilisers", "reactor", "2")).Text)
	assert.Contains(t, tb.Enter(tb.push(2)).Text, "can go no higher")
	assert.Equal(t, 7, tb.pressure())
}

func TestPowerNeedsKrewInTheEngineRoom(t *testing.T) {
	tb := inRoundOne(t).roll().goTo(Movement)
	assert.Equal(t, []string{"Power to Locomotors needs Krew in the Engine Room."}, tb.Would(tb.push(2)).Warnings)
	assert.Empty(t, tb.Would(tb.push(2).With("for", "other")).Warnings)
}

func TestTheCogStartsAFireOnlyIfItCannotGoThatFar(t *testing.T) {
	for _, c := range []struct{ from, fall, to, fires int }{{6, 2, 4, 0}, {3, 2, 1, 0}, {3, 3, 1, 1}, {1, 1, 1, 1}} {
		tb := stoked(t, c.from)
		tb.Enter(tb.push(6).WithDice("cog", c.fall).WithDice("fire.1", 3))
		assert.Equal(t, []int{c.to, c.fires}, []int{tb.pressure(), tb.fires()[EngineRoom]}, c)
	}
}

func TestBoilerFailureIsDueInOrangeAndRedOnTheirOwnDice(t *testing.T) {
	for _, c := range []struct {
		ruling      string
		hole, sides int
	}{{"by-zone", 4, 0}, {"by-zone", 5, 6}, {"by-zone", 6, 6}, {"by-zone", 7, 10}, {"d10", 4, 0}, {"d10", 5, 10}} {
		tb := stoked(t, c.hole, "boiler-die", c.ruling).goTo(DamageControl)
		if c.sides == 0 {
			assert.Empty(t, tb.dueKind())
			continue
		}
		assert.Equal(t, kindFailure, tb.dueKind())
		assert.Equal(t, c.sides, tb.Field(tb.move("Boiler failure"), "failure").Faces[0].Sides)
	}
}

func TestBoilerFailureHitsTheBodyPastTheFields(t *testing.T) {
	for _, c := range []struct {
		failure, armour []int
		damage          int
		fires           map[Area]int
	}{
		{[]int{3}, []int{2}, 0, map[Area]int{}},
		{[]int{5}, []int{3}, 1, map[Area]int{}},
		{[]int{6, 2}, []int{4, 5}, 3, map[Area]int{Head: 1}},
		{[]int{10, 1, 3}, []int{6}, 2, map[Area]int{Head: 3}},
	} {
		tb := stoked(t, 7).goTo(DamageControl)
		tb.Enter(tb.move("Boiler failure").WithDice("failure", c.failure...).WithDice("armour",
			c.armour...).WithDice("fire.1", 1))
		assert.Equal(t, []int{c.damage, 8}, []int{tb.machine().Damage(Body).Value, tb.machine().Fields().Value}, c)
		assert.Equal(t, c.fires, tb.fires())
		assert.Empty(t, tb.dueKind(), "it is rolled once")
	}
}

func TestPfftShutsTheGargantDownUntilThePlayersStartIt(t *testing.T) {
	tb := stoked(t, 5).goTo(DamageControl)
	tb.Enter(tb.move("Boiler failure").WithDice("failure", 2))
	assert.Equal(t, []string{"Mork is shut down."}, tb.Would(tb.move("Move")).Warnings)
	tb.goTo(End).Do("", "Next round")
	assert.Equal(t, kindRestart, tb.roll().dueKind())
	tb.Enter(tb.move("Start up"))
	assert.Empty(t, tb.machine().Condition())
}

func TestPressureDropsOnlyInAnEmptyEngineRoom(t *testing.T) {
	assert.Empty(t, stoked(t, 4).goTo(End).dueKind())
	for _, c := range [][3]int{{4, 2, 2}, {2, 3, 1}} {
		tb := inRoundOne(t).roll().goTo(End)
		assert.Empty(t, tb.dueKind(), "there is none to drop")
		tb.set(tb.machine().Boiler(), c[0])
		assert.Equal(t, kindDrop, tb.dueKind())
		tb.Enter(tb.move("Pressure drops").WithDice("drop", c[1]))
		assert.Equal(t, c[2], tb.pressure())
		assert.Empty(t, tb.fires(), "only the Cog starts a fire at the bottom")
	}
}

func TestABalancedBoiler(t *testing.T) {
	assert.Equal(t, 4, inRoundOne(t, "boiler", "balance").pressure())
	tb := stoked(t, 4, "boiler", "balance")
	tb.Enter(tb.push(5))
	assert.Equal(t, 2, tb.pressure(), "power takes it down")
	assert.Contains(t, tb.Enter(tb.push(5)).Text, "Mork grinds to a halt")
	assert.Equal(t, []string{"Halted"}, tb.machine().Condition())
	assert.Contains(t, tb.Would(tb.move("Move")).Warnings[0], "has halted")

	tb.Enter(tb.move("Start a fire", "fire.1", "gun-decks"))
	assert.Equal(t, 1, tb.pressure(), "that was no fire")
	assert.Contains(t, tb.Enter(tb.move("Start a fire", "fires", "2", "fire.1", "body")).Text,
		"the pressure rises 2, and Mork can move again")
	tb.goTo(End).Enter(tb.move("Fires spread").WithDice("spread.body", 2))
	assert.Equal(t, 4, tb.pressure(), "a fire that spreads is a new one")
}

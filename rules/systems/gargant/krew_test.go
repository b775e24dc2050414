package gargant

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/rules/battle"
)

func TestADieIsRolledForEachUndamagedSpaceAndLastsTheRound(t *testing.T) {
	tb := inRoundOne(t)
	tb.set(tb.machine().KrewLost(), 5)
	assert.Len(t, tb.Field(tb.move("Roll the Krew"), "krew").Faces, 3)
	tb.roll(6, 2, 4).send(Head)
	assert.Equal(t, []battle.Held{{Face: 6, At: "head"}, {Face: 2}, {Face: 4}}, tb.machine().Dice)

	tb.goTo(End).Do("", "Next round")
	assert.Empty(t, tb.machine().Dice)
	assert.Equal(t, kindKrew, tb.dueKind())
}

func TestAGargantWithNoKrewLeftRollsNone(t *testing.T) {
	tb := inRoundOne(t)
	tb.set(tb.machine().KrewLost(), 8)
	assert.Empty(t, tb.dueKind())
}

func TestWhenKrewMayBeAssigned(t *testing.T) {
	for _, c := range []struct {
		timing  string
		phase   Phase
		to      Area
		warning string
	}{
		{"article", Strategy, Head, ""},
		{"article", Strategy, Body, "Only the Head"},
		{"article", Movement, Belly, ""},
		{"article", DamageControl, Body, "in the Movement phase"},
		{"damage-control", Strategy, Head, "in the Damage Control phase"},
		{"damage-control", Movement, Body, "in the Damage Control phase"},
		{"damage-control", DamageControl, Body, ""},
	} {
		tb := inRoundOne(t, "krew-timing", c.timing).roll().goTo(c.phase)
		move, allowed := tb.machine().Assign(0, c.to)
		assert.Equal(t, c.warning == "", allowed, c)
		assert.Equal(t, allowed, tb.Here().Judge(move).Plain(), "one that breaks a rule is looked at first")
		line := tb.Enter(move)
		if allowed {
			assert.Empty(t, line.Warnings, c)
		} else {
			assert.Contains(t, line.Warnings[0], c.warning)
		}
		assert.Equal(t, []int{0}, tb.machine().Krew(c.to))
	}
}

func TestAssignedKrewStayAndAFullAreaTakesNoMore(t *testing.T) {
	tb := inRoundOne(t).roll().goTo(Movement)
	assert.Empty(t, tb.send(Body, Body, Body).Warnings)
	assert.Equal(t, []string{"Every Krew space of the Body is taken."}, tb.send(Body).Warnings)
	move, _ := tb.machine().Assign(0, Head)
	assert.Equal(t, []string{"That die was assigned to the Body, and should stay there for the round."},
		tb.Would(move).Warnings)
}

func TestWhatKrewGiveAnArea(t *testing.T) {
	for area, want := range map[Area][4]string{
		Head:       {"−1 to orders", "Orders as usual", "Orders as usual", "+1 to orders"},
		Belly:      {"−1 to hit", "Attacks as usual", "Attacks as usual", "Maximal Fire"},
		EngineRoom: {"No power; pressure drops", "Power on call", "Power on call", "Power on call"},
		GunDecks:   {"Guns silent", "Guns can fire", "Guns can fire", "Guns can fire"},
	} {
		tb := inRoundOne(t).roll(3, 4, 5).goTo(Movement)
		tb.set(tb.machine().Boiler(), 3)
		tb.set(tb.machine().Fires(Head), 1)
		for _, text := range want {
			assert.Equal(t, text, tb.machine().Gives(area).Text)
			tb.send(area)
		}
		assert.Equal(t, map[Area]int{Head: 1, EngineRoom: 2}[area], tb.machine().Gives(area).Menders, area)
	}
}

func TestOrders(t *testing.T) {
	for _, c := range []struct {
		krew  []Area
		order string
		faces []int
		want  string
	}{
		{nil, "first-fire", []int{4}, "Mork fails its First Fire order, at −1 with no Krew in the Head."},
		{[]Area{Head}, "first-fire", []int{4}, "Mork passes its First Fire order."},
		{
			[]Area{Head, Head, Head}, "split-fire", []int{3},
			"Mork passes its Split Fire order, at +1 from the Krew in the Head.",
		},
		{[]Area{Head}, "full-stride", []int{3, 4}, "Mork passes its Full Stride order on the re-roll."},
		{[]Area{Head}, "charge", []int{1, 3}, "Mork fails its Charge order twice."},
	} {
		tb := inRoundOne(t).roll()
		tb.send(c.krew...)
		assert.Equal(t, c.want, tb.Enter(tb.move("Order", "order", c.order).WithDice("order", c.faces...)).Text)
	}
}

func TestAnOrderLastsTheRoundAndComesAfterTheHeadIsManned(t *testing.T) {
	tb := inRoundOne(t).roll()
	assert.Contains(t, tb.Would(tb.move("Order", "reroll", "false").WithDice("order", 1)).Text, "fails")
	tb.Enter(tb.move("Order", "order", "charge", "result", "passed"))
	assert.Equal(t, []string{"Charge"}, tb.machine().Condition())
	assert.Contains(t, tb.send(Head).Warnings[0], "before the order is rolled")
	assert.Contains(t, tb.Would(tb.move("Order", "result", "failed")).Warnings[0], "once a round")
	tb.goTo(End).Do("", "Next round")
	assert.Empty(t, tb.machine().Condition())
}

func TestAnEntryOfSeveralDiceIsJoinedAndCutShort(t *testing.T) {
	tb := inRoundOne(t).roll(6, 5, 4).goTo(Movement)
	first, _ := tb.machine().Assign(0, Body)
	second, _ := tb.machine().Assign(2, Belly)
	third, _ := tb.machine().Assign(1, Body)
	joined, _ := JoinAssignments(first, second)
	joined, joins := JoinAssignments(joined, third)
	assert.True(t, joins)
	_, joins = JoinAssignments(tb.machine().move(kindPush), third)
	assert.False(t, joins)

	line := tb.Enter(joined.With("to-3", noMoreKrew))
	assert.Equal(t, "Mork sends a 6 to the Body; a 4 to the Belly.", line.Text)
	assert.Equal(t, []int{0}, tb.machine().Krew(Body))
}

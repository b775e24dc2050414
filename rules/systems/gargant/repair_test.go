package gargant

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/roster"
	"muster/rules/battle"
)

func TestARepairUsesTheFaceThatTheDieShows(t *testing.T) {
	for _, c := range []struct {
		at    Area
		track func(Machine) battle.Track
		needs int
	}{
		{EngineRoom, Machine.Boiler, 4},
		{Head, func(m Machine) battle.Track { return m.Fires(Head) }, 5},
		{Body, func(m Machine) battle.Track { return m.Critical(Body) }, 5},
		{LeftArm, func(m Machine) battle.Track { return m.Disabled(LeftArm) }, 5},
		{Belly, func(m Machine) battle.Track { return m.Disabled(Belly) }, 3},
	} {
		for _, face := range []int{c.needs - 1, c.needs} {
			tb := sit(t, mob(t, "Mork", func(u *roster.Unit) { u.SetStat("belly-repair", "3") }),
				titans()).begin().roll(face).goTo(Movement)
			tb.send(c.at)
			track := c.track(tb.machine())
			tb.set(track, track.Min+1)
			tb.goTo(DamageControl)
			if face < c.needs {
				assert.Empty(t, tb.dueKind(), track.Name)
				continue
			}
			assert.Empty(t, tb.Enter(tb.move("Repairs")).Rolls)
			assert.Equal(t, track.Min, c.track(tb.machine()).Value, track.Name)
		}
	}
}

func TestADieMakesOneRepairAndOnlyInItsOwnArea(t *testing.T) {
	tb := inRoundOne(t).roll(6, 6, 6).goTo(Movement)
	tb.send(Head, Body)
	tb.set(tb.machine().Fires(Head), 2)
	tb.set(tb.machine().Boiler(), 3)
	tb.goTo(DamageControl)
	assert.Equal(t, "Repairs on Mork: a 6 puts out a fire in the Head.", tb.Enter(tb.move("Repairs")).Text)
	assert.Equal(t, []int{1, 3}, []int{tb.fires()[Head], tb.pressure()})
	assert.Empty(t, tb.dueKind())
}

func TestKrewRepairAnywhereUnderThatRuling(t *testing.T) {
	tb := inRoundOne(t, "krew-repairs", "anywhere").roll(6, 4, 5).goTo(Movement)
	tb.send(GunDecks, Head)
	tb.set(tb.machine().Fires(Belly), 1)
	tb.set(tb.machine().Critical(Body), 1)
	tb.set(tb.machine().Boiler(), 3)
	assert.Equal(t,
		"Repairs on Mork: a 4 vents the boiler, a 5 puts out a fire in the Belly and a 6 repairs critical damage to "+
			"the Body.",
		tb.goTo(DamageControl).Enter(tb.move("Repairs")).Text)
}

func TestBoilerFailureComesBeforeVenting(t *testing.T) {
	tb := inRoundOne(t).roll(4).goTo(Movement)
	tb.send(EngineRoom)
	tb.set(tb.machine().Boiler(), 5)
	assert.Equal(t, kindFailure, tb.goTo(DamageControl).dueKind())
	assert.Equal(t, []string{"The roll for boiler failure comes before repairs."},
		tb.Enter(tb.move("Repairs")).Warnings)
	assert.Equal(t, 4, tb.pressure())
	assert.Equal(t, kindFailure, tb.dueKind(), "venting first is no way out of it")
}

func TestABalancedBoilerIsNotVentedUnasked(t *testing.T) {
	tb := inRoundOne(t, "boiler", "balance").roll(4).goTo(Movement)
	tb.send(EngineRoom)
	tb.goTo(DamageControl)
	assert.Empty(t, tb.dueKind())
	repairs, _ := tb.machine().Repairs(0)
	assert.Equal(t, "The Krew of Mork make no repairs.", tb.Would(repairs).Text)
	tb.Enter(repairs.With("die.1", trackPressure))
	assert.Equal(t, 3, tb.pressure())
}

package gargant

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules/battle"
)

func TestAQuietRoundIsLedThroughItsPhases(t *testing.T) {
	tb := inRoundOne(t).roll()
	tb.Do("", "On to Movement")
	assert.Contains(t, tb.Here().Due().Advice, "Mork has 8 Krew to assign.")
	tb.send(Head, Head, Body, Body, EngineRoom, EngineRoom, Belly, Belly)
	for _, label := range []string{"On to Damage Control", "On to Combat", "On to End", "Begin round 2"} {
		assert.True(t, tb.Here().Judge(tb.Act("", label)).Plain(), label)
		assert.Empty(t, tb.Do("", label).Warnings)
	}
	assert.Equal(t, "Strategy phase", tb.Awaits())
}

func TestNothingThatIsDueIsPassedBySilently(t *testing.T) {
	tb := inRoundOne(t)
	tb.set(tb.machine().Boiler(), 6)
	tb.set(tb.machine().Fires(Head), 1)
	next := battle.Move{Kind: battle.KindTurn}
	assert.False(t, tb.Here().Judge(next).Plain())
	assert.Equal(t, []string{
		"Mork has not rolled its Krew.", "Mork has not rolled for boiler failure.",
		"Mork has not rolled for its fires.", "Mork has not rolled for the pressure in its empty Engine Room.",
	}, tb.Would(next).Warnings)

	tb.roll(5).send(Head)
	skip := tb.Enter(Combat.Begin())
	assert.Equal(t, "Mork leaves Krew idle. Mork leaves repairs unmade. Combat phase.", skip.Text)
	assert.Len(t, skip.Warnings, 1)
	late := tb.Enter(tb.move("Boiler failure").WithDice("failure", 1))
	assert.Equal(t, []string{"The roll for boiler failure belongs in the Damage Control phase."}, late.Warnings)
}

func TestLateKrewAreDueAfterTheBoilerAndBeforeRepairs(t *testing.T) {
	tb := inRoundOne(t, "krew-timing", "damage-control").roll(6)
	tb.set(tb.machine().Boiler(), 5)
	tb.Do("", "On to Movement")
	assert.Equal(t, "Damage Control phase.", tb.Do("", "On to Damage Control").Text)
	tb.Enter(tb.move("Boiler failure").WithDice("failure", 3).WithDice("armour", 1))
	assert.Contains(t, tb.Here().Due().Advice, "8 Krew to assign")
	tb.send(EngineRoom, Head, Head, Head, Body, Body, Body, Belly)
	assert.Equal(t, kindRepair, tb.dueKind())
}

func TestEachGargantHasItsOwnDuesUntilItIsOut(t *testing.T) {
	tb := sit(t, mob(t, "Mork"), mob(t, "Gork")).begin().roll()
	assert.Equal(t, "Roll the Krew: Gork", tb.Here().Due().Offers[0].Label)
	tb.Do("Gork", "Take out")
	assert.Equal(t, "Great Gargant Mob II have no one left", tb.Awaits())
}

func TestANameCanBeMadeAGargant(t *testing.T) {
	tb := sit(t, battle.TypedForce(system.Pack, "Orks", "Mork\nGork"), battle.TypedForce(system.Pack, "Foes", "Knight"))
	assert.Equal(t, []string{"There is no Gargant or Titan to referee."}, tb.Would(tb.Act("", "Set up")).Warnings)
	assert.Equal(t, "Mork takes the field.", tb.Do("", "Set up", "gargants", tb.ID("Mork")).Text)
	assert.Equal(t, 8, tb.machine().Fields().Value)
	tb.Do("Gork", "Make it a Gargant")
	assert.Len(t, engines(tb.State()), 2)
}

func TestACorrectionCarriesThroughTheTerminal(t *testing.T) {
	tb := stoked(t, 3)
	at := len(tb.Now().Lines)
	tb.Enter(tb.push(5))
	tb.goTo(DamageControl).Enter(tb.move("Boiler failure").WithDice("failure", 4).WithDice("armour", 6))

	revision, err := tb.Correct(at, tb.Now().Lines[at].Move.WithDice("reactor", 1), tb.Stamp())
	require.NoError(t, err)
	assert.Equal(t, []string{"Boiler Pressure of Mork: 3 (green) (was 5 (orange))"}, revision.Kept.Board)
	tb.Take(revision.Accepted)
	assert.True(t, tb.Now().Lines[at+2].Lapsed, "the boiler was never at risk")
	assert.Zero(t, tb.machine().Damage(Body).Value)
}

func TestASummaryAsksWhereTheMarkersAre(t *testing.T) {
	tb := inRoundOne(t)
	summary := tb.Act("", "Sum up a round", "a1.boiler-pressure", "5", "a1.belly-disabled", "1")
	assert.False(t, tb.Field(summary, "a1.power-fields").Aside)
	assert.Equal(t,
		"The rest of the round, in short: Mork ends on Boiler Pressure 5 (orange) and Belly weapon disabled.",
		tb.Enter(summary).Text)
	assert.Equal(t, "Round 1 is summed up", tb.Awaits())
}

func TestOneGargantLeavesItsKrewIdleAndTheNextIsAsked(t *testing.T) {
	tb := sit(t, mob(t, "Mork"), mob(t, "Mork")).begin().roll()
	tb.Enter(tb.Act("Mork 2", "Roll the Krew").WithDice("krew", 1, 1, 1, 1, 1, 1, 1, 1))
	assert.Equal(t, "Mork 1 leaves 8 Krew idle.", tb.goTo(Movement).Do("", "Leave them idle").Text)
	assert.Contains(t, tb.Here().Due().Advice, "Mork 2 has 8 Krew")
}

func TestPressureThatRisesAfterDamageControlWaitsForTheNextRound(t *testing.T) {
	tb := stoked(t, 4).goTo(Combat)
	tb.Enter(tb.push(5))
	for _, o := range tb.Here().Offers(tb.Piece("Mork")) {
		assert.NotEqual(t, kindFailure, o.Move.Kind)
	}
}

package touchoffrost

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules/battle"
	"muster/rules/internal/battletest"
	"muster/rules/systems/internal/exampletest"
)

func TestTheRiflesPushBackIsAD8ThatRollsSeven(t *testing.T) {
	tb := begin(t, "ruling.push-distance", "d4")
	line := tb.Enter(tb.attack("Trooper 1", "Skink 1", keyOutcome, pushes.ID).WithDice("penetration", 7, 4))
	assert.Equal(t,
		`Trooper 1 hits Skink 1 with the Assault Rifle, and declares a push-back. Rolling d8 against Armour 3+, `+
			`Skink 1 is pushed back 4".`, line.Text)
	assert.Equal(t, [2]int{8, 4}, [2]int{line.Rolls[0].Faces[0].Sides, line.Rolls[0].Faces[1].Sides})
	assert.False(t, tb.Piece("Skink 1").Out)
	assert.Equal(t, "Resolution test for Skink 1", tb.Awaits())
	tb.Do("", "Reeling")
	assert.Equal(t, "Reeling", tb.Piece("Skink 1").Marks.String())
	assert.Empty(t, tb.State().Prompts)
	tb.Do("Skink 1", "Recover")
	assert.Empty(t, tb.Piece("Skink 1").Marks)
}

func TestAHitDestroysOrCallsForAResolutionTest(t *testing.T) {
	tb := begin(t)
	tb.Enter(tb.attack("Trooper 1", "Skink 1").WithDice("penetration", 3))
	assert.Equal(t, destroyed, tb.Piece("Skink 1").Gone())
	tb.Enter(tb.attack("Trooper 1", "Skink 2", keyOutcome, misses.ID))
	assert.Empty(t, tb.State().Prompts)
	tb.Enter(tb.attack("Trooper 1", "Skink 2").WithDice("penetration", 2))
	assert.Equal(t, "Resolution test for Skink 2", tb.Awaits())
}

func TestBlanksAreAskedForOnce(t *testing.T) {
	tb := begin(t)
	dart := tb.attack("Skink 1", "Trooper 1")
	assert.Equal(t, "Choose the weapon's die.", tb.Here().Judge(dart).Wanted)
	tb.Enter(dart.With("die", "4").WithDice("penetration", 1))
	assert.Equal(t, "4", tb.Field(tb.attack("Skink 2", "Trooper 2"), "die").Value)
	assert.Empty(t, tb.Field(tb.attack("Skink 2", "Trooper 2", "weapon", "1"), "die").Value,
		"the claws are another weapon")

	tb.endTurn(0, 0)
	tb.Enter(tb.reinforce(3, 2))
	shot := tb.attack("Trooper 1", "Saurus 1")
	assert.Equal(t, "Give the Armour of Saurus 1.", tb.Here().Judge(shot).Wanted)
	tb.Enter(shot.With("armour", "5").WithDice("penetration", 4))
	assert.Equal(t, "Armour 5+", tb.Piece("Saurus 2").Profile())
	tb.Do("Saurus 2", "Fix details", "stat.skill", "D8")
	assert.Equal(t, "Armour 5+ · Skill d8", tb.Piece("Saurus 2").Profile())
}

func TestAFateGivesTheLizardmenATDD(t *testing.T) {
	tb := begin(t)
	tb.Enter(tb.attack("Skink 1", "Trooper 1", keyOutcome, misses.ID, "fate", "true"))
	tb.Do("", "FATE")
	tb.Do("", "Spend a TDD")
	assert.Equal(t, 1, tb.State().Count(lizards, tdd))
	assert.Len(t, tb.State().Sides[garrison].InUse(), 1, "the humans have none")
}

func TestATieForTheAdvantageIsRolledAgain(t *testing.T) {
	tb := begin(t)
	assert.True(t, tb.State().Sides[garrison].Marks.Has(advantage.ID))
	tb.endTurn(0, 0)
	tied := tb.Act("", "Next turn").WithDice("advantage.0", 4, 4)
	assert.NotEmpty(t, tb.Here().Judge(tied).Wanted)
	line := tb.Enter(tied.WithDice("advantage.1", 1, 2))
	assert.Equal(t, "Lizardmen have the tactical advantage.", line.Text)
	assert.Len(t, line.Warnings, 2, "neither side rolled for reinforcements")
}

func TestTheDefendersMayBeTheSecondSide(t *testing.T) {
	tb := table{
		battletest.Sit(t, system, "g", exampletest.Force(t, system, "lizardmen"),
			exampletest.Force(t, system, "garrison")),
	}
	tb.Do("", "Set up")
	assert.Equal(t, "The Garrison have the tactical advantage.",
		tb.Enter(tb.Act("", "Next turn").WithDice("advantage.0", 8, 6)).Text)
}

func TestReinforcementsAreRealUnitsThatWaitOffTheMap(t *testing.T) {
	tb := begin(t)
	tb.endTurn(0, 0)
	assert.Equal(t, "Lizardmen are reinforced, on a 1, by 5 models. Waiting off the map: Skink 11 to 15.",
		tb.Enter(tb.reinforce(1, 2, 3)).Text)
	line := tb.Enter(battletest.With(tb.reinforce(6), "loadout.heavy-weapon-support", "0", "loadout.trooper.2", "1"))
	assert.Equal(t,
		"The Garrison are reinforced, on a 6, by 3 models. Waiting off the map: Heavy Weapon Support and Trooper "+
			"8 and 9.", line.Text)
	assert.Equal(t, "Skill d6 · Armour 3+ · Resolution d8", tb.Piece("Skink 15").Profile())
	assert.Equal(t, []string{"Assault Rifle", "Combat Knife"}, tb.Piece("Trooper 8").Gear())
	assert.Equal(t, []string{"Chainsword", "Pistol"}, tb.Piece("Trooper 9").Gear())

	tb.turn(5, 2)
	shot := tb.attack("Trooper 1", "Skink 11", keyOutcome, misses.ID)
	assert.Equal(t, []string{"Skink 11 has not moved on to the map yet."}, tb.Would(shot).Warnings)
	tb.Do("", "Move on")
	assert.Empty(t, tb.Would(shot).Warnings)

	tb.Do("Heavy", "Move on to the map")
	tb.Enter(tb.attack("Heavy", "Skink 11").WithDice("penetration", 1, 8, 2))
	assert.True(t, tb.Piece("Skink 11").Out, "one of the HMG's three dice is enough")
}

func TestFourAgainstThreeInTheZoneScoresOne(t *testing.T) {
	tb := begin(t)
	assert.Equal(t, "Turn 1 ends.", tb.endTurn(8, 0).Text, "there is no scoring before turn 3")
	tb.turn(5, 2)
	tb.skipTo(3)
	for _, name := range []string{"Skink 1", "Skink 2", "Skink 3", "Skink 4"} {
		tb.Do(name, "Move into the zone")
	}
	for _, name := range []string{"Trooper 1", "Trooper 2", "Trooper 3", "Trooper 4"} {
		tb.Do(name, "Move out of the zone")
	}
	tb.Enter(tb.attack("Skink 1", "Trooper 5", keyOutcome, pushes.ID, "die", "4", "leaves",
		"true").WithDice("penetration", 6, 2))
	tb.Do("", "Holds")
	tb.Do("Trooper 6", "Resolution test", keyResult, reeling.ID)
	assert.Equal(t, "Turn 3 ends. With 4 against 3 in the zone, Lizardmen score 1 Control Point.",
		tb.Do("", "End the turn").Text)
	assert.Equal(t, [2]int{0, 1}, tb.points())
}

func TestACountByHandCarriesOnToTheNextTurn(t *testing.T) {
	tb := begin(t)
	tb.skipTo(3)
	tb.endTurn(3, 2)
	tb.turn(5, 2)
	tb.Do("Skink 1", "Move into the zone")
	assert.Equal(t, "Turn 4 ends. Each side has 3 in the zone, and neither scores.", tb.Do("", "End the turn").Text)
}

func TestASummaryKeepsWhereModelsAre(t *testing.T) {
	tb := begin(t)
	tb.Do("Trooper 1", "Resolution test", keyResult, reeling.ID)
	tb.Do("", "Sum up a turn")
	assert.Equal(t, battle.Marks{inZone}, tb.Piece("Trooper 1").Marks)
}

func TestTheZoneStartsWithThoseWhoDeployInIt(t *testing.T) {
	for ruling, want := range map[string][2]int{defender: {8, 0}, attacker: {0, 10}} {
		s := begin(t, "ruling.zone", ruling).State()
		assert.Equal(t, want, [2]int{markedInZone(s, garrison), markedInZone(s, lizards)})
	}
}

func TestSevenControlPointsAreAMajorVictory(t *testing.T) {
	tb := begin(t)
	tb.skipTo(3)
	tb.endTurn(7, 1)
	require.Nil(t, tb.State().Result)
	tb.turn(5, 2)
	tb.endTurn(2, 1)
	assert.Equal(t, &battle.Result{Winner: garrison, Text: "Major victory for The Garrison."}, tb.State().Result)
	assert.Empty(t, tb.State().Prompts)
}

func TestSoIsAnEnemyWithNoOneOnTheTableWhoCanFight(t *testing.T) {
	tb := begin(t)
	tb.endTurn(0, 0)
	tb.Enter(tb.reinforce(6, 1))
	tb.Enter(tb.reinforce(4))
	tb.turn(5, 2)
	for _, name := range []string{"Trooper 1", "Trooper 2", "Trooper 3", "Trooper 4", "Trooper 5", "Trooper 6"} {
		tb.Do(name, "Take out")
	}
	tb.Do("Trooper 7", "Resolution test", keyResult, retreating.ID)
	assert.Equal(t, "Turn 2 ends.", tb.Would(tb.Act("", "End the turn")).Text)
	tb.Do("Officer", "Resolution test", keyResult, reeling.ID)
	assert.Nil(t, tb.State().Result, "it counts only at the end of the turn")
	assert.Equal(t, "Turn 2 ends. The Garrison have no one on the table who can fight. Major victory for Lizardmen.",
		tb.Do("", "End the turn").Text)
}

func TestFromTurnFiveTheGameMayEndInAMinorVictory(t *testing.T) {
	for lizardmen, want := range map[int]string{
		2: "Minor victory for The Garrison.", 3: "A draw.", 4: "Minor victory for Lizardmen.",
	} {
		tb := begin(t)
		tb.skipTo(5)
		assert.Equal(t, "Say whether the game ends.", tb.Here().Judge(tb.Act("", "End the turn", "zone.0", "0")).Wanted)
		tb.endTurn(3, lizardmen, "game-end", "ends")
		assert.Equal(t, want, tb.State().Result.Text)
	}
}

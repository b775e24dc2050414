package d12finity

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheSidesAlternateUntilOneRunsOut(t *testing.T) {
	tb := begin(t)
	assert.Equal(t, "Tau to act", tb.Awaits())
	tb.Do("Sniper", "Move")
	assert.Equal(t, "Sniper has an action left", tb.Awaits())
	assert.Equal(t, "Sniper moves, as its action.", tb.Do("Sniper", "Move").Text)
	assert.Equal(t, []string{"Sniper has no free move and no action left."},
		tb.Would(tb.Act("Sniper", "Move")).Warnings)
	assert.Equal(t, []string{"Necrons are to act next."}, tb.Would(tb.Act("Pathfinder", "Move")).Warnings)
	for _, name := range []string{
		"Necron Warrior 1", "Pathfinder", "Necron Warrior 2", "Stealth Suit", "Necron Warrior 3",
		"Fire Warrior 1", "Fire Warrior 2",
	} {
		assert.Empty(t, tb.Do(name, "Climb").Warnings, name)
	}
	assert.Equal(t, "Yet to act: Fire Warrior 3 and Fire Warrior 4. Fire Warrior 2 may still make its free move.",
		tb.Here().Due().Advice)
	assert.Equal(t, []string{"Sniper has already acted this round."}, tb.Would(tb.Act("Sniper", "Climb")).Warnings)
	assert.Len(t, tb.Would(tb.Act("", "Next round")).Warnings, 1)
	tb.finish()
	assert.Equal(t, "Every model has acted", tb.Awaits())
	tb.Do("", "Next round", "starter", "1")
	assert.Equal(t, "Necrons to act", tb.Awaits())
	assert.Empty(t, tb.marks("Sniper"))
}

func TestSuppressionCostsOneFreeMoveAndAWoundCostsThemAll(t *testing.T) {
	tb := begin(t)
	tb.hit("Sniper", 1)
	tb.hit("Stealth Suit", 12)
	for round, sniper := range []string{"Sniper moves, as its action.", "Sniper moves."} {
		assert.Equal(t, sniper, tb.Do("Sniper", "Move").Text, "round %d", round+1)
		assert.Equal(t, "Stealth Suit moves, as its action.", tb.Do("Stealth Suit", "Move").Text)
		tb.Do("", "Next round")
	}
}

func TestShruggingOff(t *testing.T) {
	tb := begin(t)
	tb.hit("Sniper", 1)
	assert.Equal(t, "Sniper stays suppressed (Will 7: fail).", tb.roll("Sniper", "Shrug off", 8).Text)
	assert.Len(t, tb.roll("Sniper", "Shrug off", 6).Warnings, 1, "a second try")
	assert.Equal(t, "Sniper moves.", tb.Do("Sniper", "Move").Text)

	tb = begin(t, "ruling.shrug-off", "none")
	tb.hit("Sniper", 1)
	assert.False(t, mayShrug(tb.State(), tb.Piece("Sniper")))
}

func TestWhatIsHeldIsUsedOutOfTurnOrLapses(t *testing.T) {
	tb := begin(t)
	tb.Do("Fire Warrior 1", "Hold its move")
	tb.Do("Fire Warrior 1", "Hold its shot")
	tb.Do("Necron Warrior 1", "Move")
	line := tb.Enter(tb.shot("Fire Warrior 1", "Necron Warrior 1").WithDice("a", 12, 12))
	assert.Equal(t,
		"With its held shot, Fire Warrior 1 fires the Pulse Carbine at Necron Warrior 1. "+
			"Fire Warrior 1 misses (needing 6).", line.Text)
	assert.Empty(t, line.Warnings)
	assert.Equal(t, "Necron Warrior 1 has an action left", tb.Awaits())
	assert.Equal(t, "Fire Warrior 1 moves, with its held move.", tb.Would(tb.Act("Fire Warrior 1", "Move")).Text)

	tb.Do("", "Next round")
	assert.Equal(t, "Holds a move", tb.marks("Fire Warrior 1"))
	tb.Do("Fire Warrior 1", "Climb")
	assert.Equal(t, "Acted", tb.marks("Fire Warrior 1"))
}

func TestReturnFireMaySpendAHeldShotOrAnActivation(t *testing.T) {
	tb := begin(t)
	tb.Do("Sniper", "Hold its shot")
	tb.Enter(tb.duel("Necron Warrior 1", "Sniper").WithDice("a", 12, 12).WithDice("b", 12))
	assert.Equal(t, "Acted", tb.marks("Sniper"))
	tb.Enter(tb.duel("Pathfinder", "Necron Warrior 2", "reply.uses", "action").WithDice("a", 12,
		12).WithDice("b", 12, 12))
	assert.Equal(t, "Acted", tb.marks("Necron Warrior 2"))
}

func TestTheMinigunHasASecondBurstUnlessItMoves(t *testing.T) {
	tb := begin(t)
	burst := tb.shot("Stealth Suit", "Necron Warrior 1").WithDice("a", 12, 12)
	tb.Enter(burst)
	assert.Equal(t, "Acted, Holds a burst", tb.marks("Stealth Suit"))
	line := tb.Enter(burst)
	assert.Contains(t, line.Text, "With its second burst")
	assert.Empty(t, line.Warnings)
	assert.Len(t, tb.Would(tb.Act("Stealth Suit", "Move")).Warnings, 1)

	for _, moveFirst := range []bool{true, false} {
		tb = begin(t)
		if moveFirst {
			tb.Do("Stealth Suit", "Move")
		}
		tb.Enter(burst)
		if !moveFirst {
			assert.Empty(t, tb.Do("Stealth Suit", "Move").Warnings)
		}
		assert.Equal(t, "Acted", tb.marks("Stealth Suit"))
	}
}

func TestTheRailgunDoesNotMoveAndFire(t *testing.T) {
	tb := begin(t)
	shot := tb.shot("Sniper", "Necron Warrior 1").WithDice("a", 12)
	assert.Empty(t, tb.Do("Sniper", "Reposition").Warnings)
	assert.Empty(t, tb.Enter(shot).Warnings)
	assert.Equal(t, []string{"Sniper has fired in a way that rules out moving."}, tb.Do("Sniper", "Move").Warnings)

	tb = begin(t)
	tb.Do("Sniper", "Move")
	assert.Equal(t, []string{"Sniper cannot move and fire the Railgun."}, tb.Enter(shot).Warnings)
}

func TestRevivingAndRegenerating(t *testing.T) {
	for face, want := range map[int]string{5: "Acted, Suppressed", 6: "", 7: dead} {
		tb := begin(t)
		tb.Do("Sniper", "Do nothing")
		tb.hit("Sniper", 12)
		tb.hit("Necron Warrior 1", 12)
		assert.Empty(t, tb.roll("Necron Warrior 1", "Regenerate", face).Warnings)
		assert.Empty(t, tb.roll("Pathfinder", "Revive", face).Warnings)
		for _, name := range []string{"Sniper", "Necron Warrior 1"} {
			assert.Equal(t, want, tb.marks(name)+tb.Piece(name).Gone(), "%s on a %d", name, face)
		}
	}
	tb := begin(t, "ruling.medics", "medics-only")
	tb.hit("Sniper", 12)
	assert.Equal(t, []string{"Pathfinder is no medic."}, tb.roll("Pathfinder", "Revive", 1).Warnings)
}

func TestTheFinishedOffRespawn(t *testing.T) {
	tb := begin(t)
	for _, name := range []string{"Necron Warrior 1", "Necron Warrior 2", "Necron Warrior 3"} {
		tb.hit(name, 12)
		tb.Do("Sniper", "Finish off")
	}
	assert.Contains(t, tb.Here().Due().Advice, "Necron Warrior 3 may respawn.")
	assert.Empty(t, tb.Do("Necron Warrior 1", "Respawn").Warnings)
	assert.Len(t, tb.State().Standing(necrons), 1)

	tb = begin(t, "respawn", "neither")
	for _, name := range []string{"Necron Warrior 1", "Necron Warrior 2", "Necron Warrior 3"} {
		tb.Do(name, "Take out")
	}
	assert.Equal(t, "Necrons have no one left to fight", tb.Awaits())
}

func TestObjectivesAndEvacuation(t *testing.T) {
	tb := begin(t)
	tb.roll("Fire Warrior 1", "Collect", 7)
	tb.roll("Pathfinder", "Collect", 7)
	assert.Equal(t, 1, tb.State().Count(tau, objectives))
	assert.Contains(t, tb.Would(tb.Act("Sniper", "Evacuate").WithDice("test", 1)).Warnings,
		"Tau have no evac token on the table.")
	tb.Do("Fire Warrior 2", "Place evac")
	tb.roll("Stealth Suit", "Evacuate", 6)
	tb.roll("Sniper", "Evacuate", 6)
	assert.Equal(t, [2]string{"", evacuated}, [2]string{tb.Piece("Stealth Suit").Gone(), tb.Piece("Sniper").Gone()})
}

func TestPassTokens(t *testing.T) {
	tb := begin(t, "ruling.pass-tokens", "on")
	assert.Equal(t, 4, tb.State().Count(necrons, passTokens))
	tb.Do("Sniper", "Do nothing")
	assert.Equal(t, "Necrons spend a pass token.", tb.Do("", "Pass").Text)
	assert.Equal(t, "Tau to act", tb.Awaits())
	assert.Equal(t, []string{"Tau have no pass token."}, tb.Would(tb.Act("", "Pass")).Warnings)
	tb.hit("Sniper", 12)
	tb.Do("", "Next round")
	assert.Equal(t, 3, tb.State().Count(necrons, passTokens), "dealt afresh")
	assert.Len(t, begin(t).State().Sides[necrons].InUse(), 2, "there are none unless the ruling is on")
}

func TestSecondWind(t *testing.T) {
	tb := begin(t, "ruling.second-wind", "on")
	tb.Do("Sniper", "Do nothing")
	tb.Do("Necron Warrior 1", "Do nothing")
	assert.True(t, tb.Offered("Necron Warrior 1", "Second wind").Unusual)
	for _, name := range []string{
		"Pathfinder", "Necron Warrior 2", "Stealth Suit", "Necron Warrior 3", "Fire Warrior 1",
	} {
		tb.Do(name, "Do nothing")
	}
	assert.Empty(t, tb.roll("Necron Warrior 1", "Second wind", 7).Warnings)
	assert.True(t, tb.Offered("Necron Warrior 2", "Second wind").Unusual, "one test for each enemy activation")
	tb.Do("Fire Warrior 2", "Do nothing")
	tb.roll("Necron Warrior 1", "Second wind", 6)
	assert.Equal(t, "Necrons to act", tb.Awaits())
	assert.Empty(t, tb.Do("Necron Warrior 1", "Move").Warnings)
}

package rogueplanet

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/rules/battle"
)

func TestDamage(t *testing.T) {
	tb := inTurnOne(t)
	for want, move := range map[string]battle.Move{
		"X'lea takes 1 damage, paid from Energy.": tb.attack("Yana",
			"Shoot", "X'lea", 3, 4),
		"Petrusch Garssener takes 2 damage, paid from Energy.": tb.attack("Fusion", "Shoot",
			"Petrusch", 4, 5),
		"X'lea takes 5 damage, paid from Energy.": tb.attack("Yana", "Shoot",
			"X'lea", 4, 5, 5).With("power", "true"),
		"X'lea takes 6 damage, and is out.": tb.attack("Yana", "Shoot",
			"X'lea", 4, 6, 6).With("power", "true"),
		"X'lea takes 1 damage, and is out.": tb.attack("Yana", "Shoot",
			"X'lea", 3, 4).With("fate", "fall"),
		"Cannon Guardian is killed outright.": tb.attack("Yana",
			"Shoot into Return Fire", "Cannon", 5, 5, 3),
		"Petrusch Garssener is killed outright.": tb.attack("Fusion", "Shoot",
			"Petrusch", 4, 4),
		"Powerglove: a critical Partial Success at +1. Petrusch Garssener is killed": tb.attack("Powerglove", "Melee",
			"Petrusch", 4, 4),
		"Petrusch Garssener takes 1 damage, paid from Energy.": tb.attack("X'lea", "Shoot",
			"Petrusch", 4, 4),
		"1 damage after Resilient, paid from Leader Energy.": tb.Act("Eilrah'c",
			"Take damage", "damage", "2"),
		"Eilrah'c takes no damage after Resilient.": tb.Act("Eilrah'c", "Take damage"),
		"a Partial Success. Yana Yaya takes 1 damage": tb.attack("X'lea", "Shoot",
			"Yana").With("result", "partial"),
	} {
		assert.Contains(t, tb.Would(move).Text, want)
	}
}

func TestAPoolThatCannotPayStaysAsItIs(t *testing.T) {
	tb := inTurnOne(t)
	tb.Do("X'lea", "Take damage", "damage", "6")
	assert.True(t, tb.Piece("X'lea").Out)
	assert.Equal(t, [2]int{5, 6}, tb.counts(energy))
}

func TestAStrikeEndsWithALeader(t *testing.T) {
	tb := inTurnOne(t)
	for _, move := range []battle.Move{
		tb.attack("Yana", "Shoot", "Eilrah'c", 6, 6),
		tb.Act("Eilrah'c", "Take out"),
		tb.Act("", "Sum up a turn", "out.0", tb.ID("Eilrah'c")),
	} {
		assert.Contains(t, tb.Enter(move).Text, "With a leader out, the game ends. Victory for Imperials.")
		assert.Equal(t, imperials, tb.State().Result.Winner)
		tb.Undo(tb.Stamp())
	}
}

func TestAMissionLeaderSharesThePoolAndTheGameGoesOn(t *testing.T) {
	tb := inTurnOne(t, "style", mission.ID)
	tb.Do("Tylo", "Take damage", "damage", "2")
	assert.Equal(t, [2]int{5, 4}, tb.counts(energy))
	assert.Len(t, tb.State().Sides[imperials].InUse(), 3)
	for _, name := range []string{"Tylo", "Yana", "Petrusch", "Kekar"} {
		assert.Nil(t, tb.State().Result)
		tb.Do(name, "Take out")
	}
	assert.Equal(t, "Imperials have no one left", tb.Awaits())
	assert.Equal(t, "Victory for Eldar.", tb.Do("", "End the game").Text)
}

func TestPawnsAreForMissions(t *testing.T) {
	first, second := forces(t)
	second.Units[0].Items = append(second.Units[0].Items, battle.Item{ID: "pet", Group: "pawns"})
	tb := sit(t, first, second)
	assert.Len(t, tb.Would(tb.Act("", "Set up")).Warnings, 1)
	assert.Empty(t, tb.Would(tb.Act("", "Set up", "style", mission.ID)).Warnings)
}

func TestTheArtefact(t *testing.T) {
	tb := inTurnOne(t, "scenario", mantle.ID)
	use := func(result band) battle.Move { return tb.Act("Yana", "Use the artefact", "result", string(result)) }
	tb.Do("X'lea", "Move to the artefact")
	assert.Contains(t, tb.Would(use(partial)).Warnings, "The artefact is contested by X'lea.")
	tb.Do("X'lea", "Move")

	tb.Enter(use(failure))
	assert.Equal(t, 6, tb.counts(energy)[eldar])
	assert.Equal(t, "A free action for Eldar", tb.Awaits(), "on top of the usual effects")
	tb.set(eldar, energy, 1)
	assert.Equal(t, "Eldar: Energy now 0", tb.Enter(use(partial)).Leaves)
	assert.Equal(t, "Eldar: Leader Energy now 2", tb.Enter(use(partial)).Leaves)

	assert.Contains(t, tb.Would(use(total).With("removed", tb.ID("Eilrah'c"))).Warnings,
		"The leader is removed last, and only once the leader's own pool is empty.")
	for _, name := range []string{"X'lea", "Powerglove", "Cannon", "Fusion"} {
		tb.Enter(use(total).With("removed", tb.ID(name)))
	}
	assert.Contains(t, tb.Would(use(total)).Text, "Eldar have no one that it can remove.")
	tb.set(eldar, leaderEnergy, 0)
	assert.Contains(t, tb.Would(use(partial)).Text, "no Energy left to lose")
	assert.Contains(t, tb.Enter(use(total)).Text,
		"Eilrah'c is removed from the battle. With a leader out, the game ends.")
}

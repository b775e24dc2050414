package gargant

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/rules/battle"
	"muster/rules/systems/internal/exampletest"
)

// boilerTrouble plays three rounds, with nothing but moves that the screen offers.
func boilerTrouble(t testing.TB) table {
	tb := sit(t, mob(t, "Great Gargant"), titans())
	tb.Battle.Name = "Boiler Trouble"
	warlord, warhound := tb.ID("Warlord"), tb.ID("Warhound")
	tb.Do("", "Set up", "titans", "")
	tb.Do("", "Note", "text",
		"A made-up game, with dice chosen to show the rules. One Gargant meets two Titans on open ground.")

	tb.Do("", "Begin round 1")
	tb.roll(2, 4, 1, 3, 3, 2, 6, 5).send(Head)
	tb.Enter(tb.move("Order", "order", "full-stride").WithDice("order", 2, 8))
	tb.Do("", "On to Movement")
	tb.send(EngineRoom, LeftArm, LeftArm, LeftArm, Belly, Body, Body)
	tb.Enter(tb.push(5))
	tb.Enter(tb.push(3).With("for", "stabilisers"))
	tb.Do("", "On to Damage Control")
	tb.Enter(tb.move("Repairs"))
	tb.Do("", "On to Combat")
	tb.Enter(tb.move("Attack", "target", warhound, "range", "long", "maximal", "true").WithDice("attack",
		6, 2, 4, 5, 1, 4))
	tb.Enter(tb.saves(1, 5, 3, 1, 6, 2).With("by", warlord).WithDice("fire.1", 2))
	tb.Do("", "On to End")
	tb.Enter(tb.move("Fires spread").WithDice("spread.body", 1))

	tb.Do("", "Begin round 2")
	tb.roll(1, 3, 2, 5, 2, 4, 4, 1).send(Head)
	tb.Enter(tb.move("Order", "order", "charge").WithDice("order", 7))
	tb.Do("", "On to Movement")
	tb.send(EngineRoom, RightArm, Body, RightArm, Belly, LeftArm, GunDecks)
	tb.Enter(tb.push(5))
	tb.Do("", "On to Damage Control")
	tb.Enter(tb.move("Boiler failure").WithDice("failure", 6, 2).WithDice("armour", 2, 5).WithDice("fire.1", 6))
	tb.Enter(tb.move("Repairs"))
	tb.Do("", "On to Combat")
	tb.Enter(tb.move("Attack", "weapon", "right-arm", "target", warhound).WithDice("attack", 2, 6, 3))
	tb.Do("Warhound", "Take out")
	tb.Enter(tb.saves(2, 3, 4, 2, 3, 1).With("by", warlord))
	tb.Enter(tb.Act("Warlord", "Hit a Gargant", "hits", "2", "strength", "8", "location.weapon",
		"belly").WithDice("location", 4).WithDice("armour", 1, 4))
	tb.Do("", "On to End")
	tb.Enter(tb.move("Fires spread").WithDice("spread.body", 4))

	tb.Do("", "Begin round 3")
	tb.roll(5, 6, 2, 2, 3, 1, 4)
	tb.Do("", "On to Movement")
	tb.send(Belly, Body, LeftArm, LeftArm, LeftArm, GunDecks, Head)
	tb.Do("Great", "Move")
	tb.Do("", "On to Damage Control")
	tb.Enter(tb.move("Boiler failure").WithDice("failure", 4).WithDice("armour", 3))
	tb.Enter(tb.move("Repairs"))
	tb.Do("", "On to Combat")
	tb.Enter(tb.move("Attack", "weapon", "belly", "target", warlord).WithDice("attack", 5))
	tb.Enter(tb.Act("Warlord", "Hit a Gargant", "hits", "1", "strength", "12").WithDice("location",
		1).WithDice("armour", 5))
	tb.Do("", "On to End")
	tb.Enter(tb.move("Pressure drops").WithDice("drop", 3))
	tb.Do("", "End the game", "winner", "-1", "how", "Night falls, with the fires out and the Warlord still standing")
	return tb
}

func TestTheExampleGameIsWhatItsMovesGive(t *testing.T) {
	exampletest.IsBundled(t, "boiler-trouble", boilerTrouble(t).Battle)
}

func TestTheExampleGameBreaksNoRule(t *testing.T) {
	tb := boilerTrouble(t)
	for _, line := range tb.Now().Lines {
		assert.Empty(t, line.Warnings, line.Text)
	}
	assert.Equal(t, &battle.Result{Winner: battle.NoSide, Text: "A draw."}, tb.State().Result)
}

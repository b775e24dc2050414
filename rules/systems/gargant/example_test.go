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
		6, 2, 4, 5, 3, 4))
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

// engineKill plays two rounds against refereed Titans.
func engineKill(t testing.TB) table {
	legio := battlegroup(t)
	legio.Name, legio.Cost, legio.Roster, legio.Units = "The Titans", "525 points", "", legio.Units[2:]
	tb := sitAs(t, "example-engine-kill", mob(t, "Great Gargant"), legio)
	tb.Battle.Name = "Engine Kill"
	attack := func(by string, with Area, target string, faces ...int) battle.Move {
		move := tb.Act(by, "Attack", keyWeapon, string(with), battle.KeyTarget, tb.ID(target))
		return move.WithDice(keyToHit, faces...)
	}
	tb.Do("", "Set up")
	tb.Do("", "Note", "text",
		"A made-up game, with dice chosen to show the rules. The first side to lose an engine loses.")

	tb.Do("", "Begin round 1")
	tb.roll(3, 4, 2, 2, 5, 1, 6, 3).send(Head)
	tb.Enter(tb.Act("Warhound", "Order", "order", "full-stride").WithDice("order", 7))
	tb.Do("", "On to Movement")
	tb.send(EngineRoom, LeftArm, LeftArm, Belly, RightArm, Body, LeftArm)
	tb.Enter(tb.Act("Warhound", "Push the reactor").WithDice(keyReactor, 3))
	tb.Do("", "On to Damage Control")
	tb.Enter(tb.Act("Warhound", "Damage control").WithDice("repairs", 2, 3))
	tb.Do("", "On to Combat")
	tb.Enter(attack("Warhound", RightArm, "Great", 1, 2, 3, 6, 6, 2).WithDice(keySaves, 2, 3, 5, 1, 3, 6, 2))
	tb.Enter(attack("Great", LeftArm, "Warhound", 3, 5, 2, 6, 4, 1).WithDice(keySaves, 1, 2, 5, 2))
	lasers := attack("Reaver", LeftArm, "Great", 4, 5, 6).With("shieldbane", "true")
	tb.Enter(lasers.WithDice(keyReactor, 2).WithDice(keySaves, 4, 1, 3))
	plasma := attack("Warhound", LeftArm, "Great", 4, 1).With("maximal", "true").With("scatter", "0")
	tb.Enter(plasma.WithDice(keyLocation, 2).WithDice(keyArmour, 3, 6))
	tb.Enter(attack("Great", Belly, "Warhound", 5).WithDice(keyLocation, 3).WithDice(keyArmour, 4, 6))
	tb.Do("", "On to End")

	tb.Do("", "Begin round 2")
	tb.roll(2, 5, 4, 1, 3, 6, 2, 4).send(Head)
	tb.Enter(tb.move("Order", "order", "charge").WithDice("order", 3, 9))
	tb.Do("", "On to Movement")
	tb.send(Body, EngineRoom, RightArm, RightArm, Belly, LeftArm, LeftArm)
	tb.Enter(tb.push(3))
	tb.Do("Warhound", "Move")
	tb.Do("", "On to Damage Control")
	tb.Enter(tb.move("Repairs"))
	tb.Enter(tb.Act("Reaver", "Damage control").WithDice("repairs", 4, 1, 2))
	tb.Enter(tb.Act("Warhound", "Damage control").WithDice("repairs", 4, 3))
	tb.Do("", "On to Combat")
	tb.Enter(attack("Reaver", LeftArm, "Great", 3, 2, 5).WithDice(keyLocation, 4).WithDice(keyArmour, 2, 4))
	tb.Enter(attack("Great", RightArm, "Warhound", 2, 5, 1).With(keyLocation, string(Legs)).WithDice(keyArmour, 3, 4))
	tb.Do("", "Catastrophic damage")
	tb.Do("", "End the game", "winner", "0", "how", "The claw takes the Warhound's legs, and the Reaver withdraws")
	return tb
}

func TestTheExampleOfAKillIsWhatItsMovesGive(t *testing.T) {
	tb := engineKill(t)
	for _, line := range tb.Now().Lines {
		assert.Empty(t, line.Warnings, line.Text)
	}
	assert.Equal(t, "destroyed", tb.Piece("Warhound").Gone())
	exampletest.IsBundled(t, "engine-kill", tb.Battle)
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

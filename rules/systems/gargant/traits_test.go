package gargant

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/rules/battle"
	"muster/rules/internal/battletest"
	"muster/rules/systems/internal/exampletest"
)

// duelling has a Warhound with a weapon on its left arm, in the Combat phase, against a Reaver and Mork.
func duelling(t testing.TB, weapon string) table {
	hound := exampletest.Force(t, system, "titan-battlegroup")
	hound.Units = hound.Units[3:]
	item := system.Pack.Item(weapon)
	hound.Units[0].Weapons[0] = battle.Weapon{Name: item.Name, Slot: LeftArm.String(), Profile: item.Profile}
	foes := mob(t, "Mork")
	foes.Units = append(foes.Units, battlegroup(t).Units[2])
	return sit(t, foes, hound).begin().goTo(Combat)
}

// shoots returns the Warhound's attack, with its dice to hit.
func (tb table) shoots(target string, faces []int, answers ...string) battle.Move {
	attack := tb.Act("Warhound", "Attack", keyWeapon, string(LeftArm), battle.KeyTarget, tb.ID(target))
	return battletest.With(attack, answers...).WithDice(keyToHit, faces...)
}

func TestAMegabolterStripsAReaversShields(t *testing.T) {
	tb := duelling(t, "warhound-megabolter")
	line := tb.Enter(tb.shoots("Reaver", []int{1, 2, 3, 6, 6, 2}).WithDice(keySaves, 1, 2, 3, 3, 4, 5, 6))
	assert.Equal(t, "Warhound attacks Reaver with the Vulcan Megabolter: 7 hits. "+
		"The void shields lose 2 holes, and now save on 4+.", line.Text)

	again := tb.Would(tb.shoots("Reaver", []int{1, 1, 1, 4, 4, 4}).WithDice(keySaves, 3, 3, 3))
	assert.Contains(t, again.Text, "The void shields collapse, and the rest of the attack is lost.")
	assert.Equal(t, []string{"Warhound has attacked with the Vulcan Megabolter already in this round."}, again.Warnings)
	assert.Equal(t, string(RightArm), tb.Field(tb.Act("Warhound", "Attack"), keyWeapon).Value)
	tb.goTo(End).Do("", "Next round")
	assert.False(t, tb.titan("Warhound").HasFired(LeftArm))
}

func TestABelicosaHitOnADamagedBodyIsCritical(t *testing.T) {
	tb := duelling(t, "warlord-volcano-cannon")
	tb.strip("Reaver")
	tb.setOn("Reaver", tb.titan("Reaver").Damage(Body), 3)
	attack := tb.shoots("Reaver", []int{3}, "blast", "edge").WithDice(keyReactor, 2)
	line := tb.Enter(attack.WithDice(keyLocation, 2).WithDice(keyArmour, 2))
	assert.Equal(t, "Warhound attacks Reaver with the Belicosa Volcano Cannon: 1 hit. It drains the reactor. "+
		"The reactor heats by 1. The Body takes 1 critical hit: 2 structure lost, and 1 critical damage. "+
		"At level 1: 1 heat in each End phase.", line.Text)
}

func TestTheModifierIsThatOfTheHoleBeforeTheAttack(t *testing.T) {
	tb := duelling(t, "reaver-gatling-blaster")
	tb.strip("Reaver")
	tb.setOn("Reaver", tb.titan("Reaver").Damage(Body), 2)
	attack := tb.shoots("Reaver", []int{2, 2, 2, 1, 1, 1}).WithDice(keyLocation, 2)
	tb.Enter(attack.WithDice(keyArmour, 5, 1, 4, 6))
	assert.Equal(t, 4, tb.titan("Reaver").Damage(Body).Value, "the 5, and the 6 that Ordnance gave, but not the 4")
}

func TestWhatABlastCoversIsAsked(t *testing.T) {
	tb := duelling(t, "plasma-blastgun")
	attack := tb.shoots("Mork", []int{5, 2})
	assert.Equal(t, "Say where the marker scatters.", tb.Here().Judge(attack).Wanted)
	assert.Len(t, tb.Field(attack.With("scatter", "1"), keySaves).Faces, 3)
	tb.strip("Reaver")
	assert.False(t, tb.asks(tb.shoots("Reaver", nil), "aimed"))
}

func TestMaximalFireIsStrongerAndHotter(t *testing.T) {
	tb := duelling(t, "warlord-plasma-annihilator")
	tb.strip("Reaver")
	attack := tb.shoots("Reaver", []int{1, 1, 2, 3}, "maximal", "true").WithDice(keyLocation, 3)
	line := tb.Enter(attack.WithDice(keyArmour, 3))
	assert.Contains(t, line.Text, "the reactor heats by 2. The Legs take 1 devastating hit")
}

func TestShieldbaneDrainsOnlyIfItIsUsed(t *testing.T) {
	tb := duelling(t, "warhound-turbo-laser")
	for target, save := range map[string]int{"Reaver": 3, "Mork": 4} {
		attack := tb.shoots(target, []int{3, 1}).WithDice(keySaves, save)
		assert.Contains(t, tb.Would(attack).Text, "hold.")
		assert.False(t, tb.asks(attack, keyReactor))
		used := tb.Would(attack.With("shieldbane", "true").WithDice(keyReactor, 1)).Text
		assert.Contains(t, used, "It drains the reactor.")
		assert.NotContains(t, used, "hold.")
	}
}

func TestWhatChangesTheRollToHit(t *testing.T) {
	for _, c := range []struct {
		weapon  string
		answers []string
		dice    int
		needs   string
	}{
		{"laser-blaster", []string{keyRange, "long"}, 3, "4 or more: BS 3+, −1 accuracy"},
		{"laser-blaster", []string{keyRange, "close"}, 3, "4 or more: WS 4+"},
		{"laser-blaster", []string{"aimed", "true"}, 3, "5 or more: BS 3+, −2 aimed"},
		{"chainfist", nil, 3, "2 or more: WS 4+, +2 accuracy"},
		{"missile-launchers", []string{"unseen", "true", "one-gun", "true"}, 5, "5 or more: BS 3+, −2 unseen"},
	} {
		tb := duelling(t, c.weapon)
		tb.strip("Reaver")
		field := tb.Field(tb.shoots("Reaver", nil, c.answers...), keyToHit)
		assert.Equal(t, "Needs "+c.needs, field.Working.Target())
		assert.Len(t, field.Faces, c.dice)
	}
	tb := duelling(t, "laser-blaster")
	tb.cripple("Warhound", Head, 2)
	assert.Equal(t, "Needs 4 or more: BS 3+, −1 for the damaged Head",
		tb.Field(tb.shoots("Mork", nil), keyToHit).Working.Target())
}

func TestAnAttackAmongEnginesHasATarget(t *testing.T) {
	tb := duelling(t, "laser-blaster")
	assert.Equal(t, "Choose a unit.", tb.Here().Judge(tb.Act("Warhound", "Attack")).Wanted)
	assert.Equal(t, tb.ID("Warhound"), tb.Field(tb.Act("Reaver", "Attack"), battle.KeyTarget).Value)
}

func TestFirestormRollsNothingToHit(t *testing.T) {
	tb := duelling(t, "inferno-gun")
	assert.False(t, tb.asks(tb.shoots("Mork", nil), keyToHit))
	assert.Len(t, tb.Field(tb.shoots("Mork", nil), keySaves).Faces, 3)
}

func TestFusionTakesAD10AtShortRangeOnly(t *testing.T) {
	tb := duelling(t, "melta-cannon")
	tb.strip("Reaver")
	for band, sides := range map[string]int{"short": 10, "long": 6} {
		attack := tb.shoots("Reaver", []int{4}, keyRange, band).WithDice(keyLocation, 1)
		assert.Equal(t, sides, tb.Field(attack, keyArmour).Faces[0].Sides)
	}
}

func TestAFourthCriticalLevelDestroysATitan(t *testing.T) {
	tb := duelling(t, "chainfist")
	tb.strip("Reaver")
	tb.setOn("Reaver", tb.titan("Reaver").Damage(Legs), 6)
	tb.cripple("Reaver", Legs, 2)
	attack := tb.shoots("Reaver", []int{2, 3, 1}, keyLocation, string(Legs))
	assert.NotContains(t, tb.Would(attack.WithDice(keyArmour, 1, 2)).Text, "destroyed")
	assert.Contains(t, tb.Enter(attack.WithDice(keyArmour, 2, 2)).Text, "Reaver is destroyed.")
	assert.Equal(t, "destroyed", tb.Piece("Reaver").Gone())
	assert.Equal(t, tb.ID("Warhound"), tb.Piece("Reaver").Foe)

	require.Equal(t, kindCatastrophe, tb.dueKind())
	assert.Equal(t, "Reaver suffers catastrophic damage: It topples.",
		tb.Do("", "Catastrophic damage", "result", "It topples").Text)
	assert.Empty(t, tb.dueKind())
}

func TestTheLastEngineDestroyedEndsTheGame(t *testing.T) {
	tb := facingTitans(t)
	assert.Contains(t, tb.hit(Body, 14, 2, 2, 2, 2).Text, "Mork is destroyed.")
	tb.Do("", "End the game")
	assert.Equal(t, 1, tb.State().Result.Winner)
}

func TestAGargantsArmourWeakens(t *testing.T) {
	assert.Equal(t, "0001123", digits(facingTitans(t).machine().Weakening(Head)))
	assert.Equal(t, "0000000", digits(facingTitans(t, rulingStructure, "flat").machine().Weakening(Head)))
	frail := mob(t, "Runt", func(u *roster.Unit) { u.SetStat("head-structure", "3") })
	assert.Equal(t, "0123", digits(sit(t, frail, titans()).begin().machine().Weakening(Head)))
}

func TestAQuakeMarksItsTargetUntilItHasHadAMovementPhase(t *testing.T) {
	tb := duelling(t, "warlord-quake-cannon")
	tb.Enter(tb.shoots("Reaver", []int{6}).WithDice(keySaves, 6, 6))
	assert.Equal(t, []string{"Concussed", "Quaked"}, tb.titan("Reaver").Condition())
	tb.goTo(End).Do("", "Next round")
	assert.Contains(t, tb.goTo(Movement).Would(tb.Act("Reaver", "Move")).Text, "halved its speed")
	assert.Empty(t, tb.goTo(Combat).titan("Reaver").Condition())
}

func TestTheChancesOfAWholeAttackComeFirst(t *testing.T) {
	tb := duelling(t, "warlord-volcano-cannon")
	tb.strip("Reaver")
	tb.cripple("Reaver", Head, 3)
	// It hits 2 times in 3, on the Head 1 time in 6, where one of two dice is a 5 or a 6 five times in 9: 6.2%.
	assert.Contains(t, tb.Chances(tb.shoots("Reaver", nil), keyToHit)[1], "Destroyed 6%")
}

func TestEveryWeaponHasItsChancesAgainstABareHull(t *testing.T) {
	for item := range system.Pack.Items {
		if item.Own || item.ID == "inferno-gun" {
			continue
		}
		tb := duelling(t, item.ID)
		tb.strip("Reaver")
		tb.setOn("Reaver", tb.titan("Reaver").Damage(Body), 5)
		assert.Contains(t, tb.Chances(tb.shoots("Reaver", nil), keyToHit)[1], "Damage", item.Name)
	}
}

func BenchmarkTheChancesOfATitansAttack(b *testing.B) {
	tb := duelling(b, "paired-gatling-blasters")
	tb.strip("Reaver")
	attack := tb.shoots("Reaver", nil)
	for b.Loop() {
		tb.Here().Forecast(attack)
	}
}

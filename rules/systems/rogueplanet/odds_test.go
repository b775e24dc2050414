package rogueplanet

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules"
	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/internal/battletest"
)

func TestEveryCheck(t *testing.T) { battletest.EveryCheck(t, system) }

func TestThePublishedOdds(t *testing.T) {
	assert.Equal(t, map[string]string{"Failure": "5/12", "Partial": "5/12", "Total": "1/6"},
		battletest.Chances(t, system, "skill", 0), "15, 15 and 6 of 36")
	assert.Equal(t, map[string]string{"Failure": "43/72", "Partial": "61/216", "Total": "13/108"},
		battletest.Chances(t, system, "skill rogue=counter", 0), "129, 61 and 26 of 216")
	hurts := battle.Spreads(battletest.Odds(t, system, "skill rogue=counter"), rules.Outcome.Facets)[2].AtLeast()
	assert.Equal(t, "[13/72 37/216]", fmt.Sprint(hurts[1:3]), "39 and 37 of 216")
}

func TestARollShowsItsChancesAndTheyFollowTheModifier(t *testing.T) {
	tb := inTurnOne(t)
	check := tb.Act("Yana", "Other check")
	assert.Equal(t, []string{"Failure 42% · Partial 42% · Total 17%", "Critical 17%"}, tb.Chances(check, keyCheck))
	assert.Equal(t, []string{"Failure 17% · Partial 42% · Total 42%", "Critical 17%"},
		tb.Chances(check.With("modifier", "2"), keyCheck))
	assert.Empty(t, tb.Field(check, keyCheck).Chances, "a plain judging does no such work")
}

func TestEachOptionShowsItsChances(t *testing.T) {
	tb := inTurnOne(t)
	assert.Equal(t, []string{"Op Fire: 40% success · Hit back 18%"}, tb.Chances(tb.Act("Yana", "Move"), keyCounter)[:1])

	shot := tb.Act("Yana", "Shoot", "target", tb.ID("X'lea"))
	assert.Equal(t, []string{"None: 58% success", "Return Fire: 40% success · Hit back 18%", "Dodge: 40% success"},
		tb.Chances(shot, keyCounter))
	assert.Equal(t, []string{"No: 58% success", "+3: 92% success", "−3: 17% success"}, tb.Chances(shot, "sway.1")[:3])
	assert.Equal(t, []string{"Eldar: 67% success", "Imperials: 67% success"},
		tb.Chances(shot.With(keyCounter, dodgeShot.id).WithDice(keyCheck, 6, 5, 6), "again.1"))
	assert.NotContains(t, tb.Field(shot.With(keyCounter, dodgeShot.id), keyCheck).Hint, "token",
		"that is for the re-roll, which is not asked yet")
	assert.Equal(t, []string{"Take 4: 4 for certain", "Roll: 3.5 on average · 5 or more 33% · 3 or fewer 50%"},
		tb.Chances(nextTurn.With("way.0", "roll"), "way.1"))
}

func TestLuckIsKeptWithEachRollAndFollowsACorrection(t *testing.T) {
	tb := inTurnOne(t)
	tb.Enter(tb.Act("Yana", "Other check").WithDice(keyCheck, 6, 5))
	tb.Enter(tb.Act("Tylo", "Other check").WithDice(keyCheck, 1, 2))
	luck := tb.Now().Luck()
	require.Len(t, luck.Turns, 1)
	assert.Equal(t, "[Successes: 1 (1.2 expected)]", fmt.Sprint(luck.Turns[0].Sides[imperials].Counts))
	assert.Equal(t, 56, luck.Whole[imperials].Score(), "the mean of 11/12 and 5/24")
	assert.Zero(t, luck.Whole[eldar].Rolls)
	assert.Equal(t, "Turn 1: Imperials rolled 6 and 5 (Result: Total). The chance of a roll this good is 17%.",
		luck.Rarest[0].Tell(tb.State()))
	assert.Contains(t, luck.Rarest[1].Tell(tb.State()), "this bad is 42%")

	last := len(tb.Now().Lines) - 1
	revision, err := tb.Correct(last, tb.Now().Lines[last].Move.With("modifier", "3"), tb.Stamp())
	require.NoError(t, err)
	tb.Take(revision.Accepted)
	assert.Contains(t, tb.Now().Luck().Rarest[0].Tell(tb.State()), "this bad is 8.3%")
	tb.Take(tb.Strike(last, 1, tb.Stamp()).Accepted)
	assert.Equal(t, 1, tb.Now().Luck().Whole[imperials].Rolls)
}

func TestAMatchUpAgreesWithTheReferee(t *testing.T) {
	tb, rng := inTurnOne(t), rand.New(rand.NewPCG(5, 0))
	tb.set(eldar, energy, 50)
	tb.set(imperials, energy, 50)
	plain := func(side int) *battle.Piece {
		among := slices.DeleteFunc(tb.State().Standing(side), isLeader)
		return among[rng.IntN(len(among))]
	}
	for range 12 {
		by, at := plain(imperials), plain(eldar)
		args := rules.Args{
			"attack":  "shoot",
			"counter": []string{noReply.id, returnFire.id, dodgeShot.id}[rng.IntN(3)],
			"energy":  "to-spare",
		}
		if !canShoot(nil, by) || !canShoot(nil, at) || rng.IntN(3) == 0 {
			args["attack"] = "melee"
		}
		move := with(battle.Move{Kind: args["attack"], Actor: by.ID}, "target", at.ID, keyCounter,
			args["counter"], "kill", "")
		played, err := dice.Reckon(dice.NewReckoner(1000), func(source dice.Source) (h rules.Harm) {
			for _, effect := range tb.Would(tb.Here().RollFor(move, source)).Effects {
				h.Out = h.Out || assert.ObjectsAreEqual(effect, battle.TakeOut(at))
				h.Back = h.Back || effect.Key == energy && effect.Side == imperials
			}
			return h
		})
		require.NoError(t, err)
		odds, err := dice.Reckon(dice.NewReckoner(1000),
			matchup.Attacks(system.Pack, args, nil, &by.Unit, &at.Unit)[0].Blow.Roll)
		require.NoError(t, err)
		for _, part := range []func(
			rules.Harm,
		) bool{func(h rules.Harm) bool { return h.Out }, func(h rules.Harm) bool { return h.Back }} {
			assert.Equal(t, played.Of(part).String(), odds.Of(part).String(), "%s at %s: %v", by.Name, at.Name, args)
		}
	}
}

func unitOf(rat, def int, weapons ...battle.Weapon) battle.Unit {
	return battle.Unit{
		Stats:   []battle.Stat{{ID: "rat", Value: rat}, {ID: "def", Value: def}},
		Items:   []battle.Item{{ID: "light"}},
		Weapons: weapons,
	}
}

var pistol, carbine = battle.Weapon{Name: "Pistol", Parts: []battle.Item{{Group: "ranged"}}}, battle.Weapon{
	Name: "Carbine", Parts: []battle.Item{{ID: "carbine", Group: "ranged"}},
}

func TestAMatchUpTakesTheBestWeapon(t *testing.T) {
	args := rules.Args{"attack": "shoot", "counter": noReply.id, "energy": "spent"}
	duels, err := system.Duels(args, nil, []battle.Unit{unitOf(5, 3, pistol, carbine), unitOf(5, 3)},
		[]battle.Unit{unitOf(3, 3)})
	require.NoError(t, err)
	// At +3, 12 of 36 are Partial for 1 damage, and 21 are Total for 2.
	assert.Equal(t,
		[][]rules.Duel{{{Possible: true, Weapon: "Carbine", Damage: 54.0 / 36, Out: 33.0 / 36}}, {{}}}, duels)
}

func BenchmarkMatchUp20By20(b *testing.B) {
	var units []battle.Unit
	for i := range 20 {
		units = append(units, unitOf(2+i%5, 2+i/4, pistol, carbine))
	}
	for b.Loop() {
		_, err := system.Duels(rules.Args{"attack": "shoot", "counter": returnFire.id, "energy": "to-spare"},
			nil, units, units)
		require.NoError(b, err)
	}
}

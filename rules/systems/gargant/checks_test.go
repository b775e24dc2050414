package gargant

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules"
	"muster/rules/battle"
	"muster/rules/internal/battletest"
)

func TestTheStepsOfAnAttack(t *testing.T) {
	const onABody = "armour direct=10 devastating=13 critical=15 "
	for line, want := range map[string]rules.Outcome{
		"to-hit shots=6 skill=3 mod=1 rapid=true : 1 2 3 6 6 2": hitOutcome{7},
		"to-hit shots=2 skill=4 mod=-2 rapid=true : 6 5":        hitOutcome{1},
		"to-hit shots=2 skill=4 mod=-5 : 6 5":                   hitOutcome{1},
		"to-hit shots=2 skill=2 mod=3 : 1 2":                    hitOutcome{1},

		"void-shields hits=7 save=3 holes=4 : 1 2 3 3 4 5 6":         shieldOutcome{2, false},
		"void-shields hits=3 save=3 holes=2 shieldbane=true : 3 3 3": shieldOutcome{2, true},

		onABody + "strength=12 mod=1 : 2":                         armourOutcome{"critical"},
		onABody + "strength=20 : 1":                               armourOutcome{"superficial"},
		onABody + "strength=5 ordnance=true : 1 5":                armourOutcome{"direct"},
		onABody + "strength=12 ordnance=true : 1 1":               armourOutcome{"superficial"},
		onABody + "strength=6 rending=true : 6 1":                 armourOutcome{"devastating"},
		onABody + "strength=6 ordnance=true rending=true : 1 6 3": armourOutcome{"critical"},
		onABody + "strength=6 fusion=true rending=true : 9":       armourOutcome{"critical"},
	} {
		assert.Equal(t, want, battletest.Roll(t, system, line), line)
	}
}

func TestTheChancesOfAnArmourRoll(t *testing.T) {
	assert.Equal(t, map[string]string{"Superficial": "1/6", "Direct": "1/2", "Devastating": "1/6", "Critical": "1/6"},
		battletest.Chances(t, system, "armour strength=8 direct=10 devastating=13 critical=15 rending=true", 0))
}

func TestAnyTwoEnginesHaveAMatchUp(t *testing.T) {
	units := slices.Concat(battlegroup(t).Units, mob(t, "Mork").Units)
	duels := func(band, target string) [][]rules.Duel {
		rows, err := system.Duels(rules.Args{"range": band, "target": target}, nil, units, units)
		require.NoError(t, err)
		return rows
	}
	for _, target := range []string{shielded, exposed, battered} {
		for _, row := range append(duels("short", target), duels("long", target)...) {
			for _, duel := range row {
				assert.True(t, duel.Possible)
				assert.Positive(t, duel.Damage+duel.Out)
			}
		}
	}
	// Six dice that hit on 3+, against Power Fields that fail half the time.
	assert.Equal(t, rules.Duel{Possible: true, Weapon: "Macro Gatling Blaster", Damage: 2},
		duels("short", shielded)[4][4])

	rows, err := system.Duels(rules.Args{"range": "short", "target": shielded}, nil, units,
		[]battle.Unit{{Name: "Ruin"}})
	require.NoError(t, err)
	assert.False(t, rows[0][0].Possible)
}

package touchoffrost

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/rules/internal/battletest"
)

func TestTheDefendersWin27AndTie6Of48(t *testing.T) {
	counts := map[string]int{}
	for faces := range 48 {
		counts[battletest.Roll(t, system, fmt.Sprintf("advantage : %d %d", 1+faces/6, 1+faces%6)).Facets()[0].Label]++
	}
	assert.Equal(t, map[string]int{"Defender": 27, "Tie": 6, "Attacker": 15}, counts)
}

func TestPenetration(t *testing.T) {
	for line, want := range map[string]string{
		"penetrate armour=3 : 2":                                "the armour holds",
		"penetrate armour=3 : 3":                                "destroyed",
		"penetrate armour=3 push=true : 7 4 : push-distance=d4": `pushed back 4"`,
		"penetrate armour=3 push=true : 8 6":                    `pushed back 6"`,
		"penetrate armour=3 push=true : 2":                      "the armour holds",
		"penetrate die=12 armour=13 push=true : 20 1":           `pushed back 1"`,
		"penetrate die=20 armour=20 push=true : 20 1":           `pushed back 1"`,
	} {
		assert.Equal(t, want, battletest.Roll(t, system, line).String(), line)
	}
}

func TestReinforcementRolls(t *testing.T) {
	for line, models := range map[string]int{
		"side=lizardmen : 2 4 3": 7, "side=lizardmen : 3 6": 6, "side=lizardmen : 5 4": 4, "side=lizardmen : 6 2": 2,
		"side=lizardmen : 3 1 1 : lizard-table=skinks": 2, "side=lizardmen : 4 5 : lizard-table=skinks": 5,
		"side=humans : 3 4 4": 8, "side=humans : 4": 3, "side=humans : 6": 3,
	} {
		assert.Equal(t, reinforceResult{models}, battletest.Roll(t, system, "reinforce "+line), line)
	}
}

package touchoffrost

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/rules"
	"muster/rules/internal/battletest"
)

func TestTheDefendersWin27AndTie6Of48(t *testing.T) {
	counts := map[rules.Outcome]int{}
	for faces := range 48 {
		counts[battletest.Roll(t, system, fmt.Sprintf("advantage : %d %d", 1+faces/6, 1+faces%6))]++
	}
	assert.Equal(t,
		map[rules.Outcome]int{advantageResult{defender}: 27, advantageResult{tie}: 6, advantageResult{attacker}: 15},
		counts)
}

func TestPenetration(t *testing.T) {
	for line, want := range map[string]penetrateResult{
		"penetrate armour=3 : 2":                                {unharmed, 0},
		"penetrate armour=3 : 3":                                {destroyed, 0},
		"penetrate armour=3 push=true : 7 4 : push-distance=d4": {pushed, 4},
		"penetrate armour=3 push=true : 8 6":                    {pushed, 6},
		"penetrate armour=3 push=true : 2":                      {unharmed, 0},
		"penetrate die=12 armour=13 push=true : 20 1":           {pushed, 1},
		"penetrate die=20 armour=20 push=true : 20 1":           {pushed, 1},
	} {
		assert.Equal(t, want, battletest.Roll(t, system, line), line)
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

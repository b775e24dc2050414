package d12finity

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/rules/internal/battletest"
)

func TestTests(t *testing.T) {
	for line, want := range map[string]grade{
		"test stat=6 : 5": pass, "test stat=6 : 6": critical, "test stat=6 : 7": fail,
		"test stat=9 mod=-2 : 7": critical, "test stat=9 mod=-5 : 5": fail,
		"test stat=12 : 12": critical, "test stat=13 : 12": pass, "test stat=2 mod=-2 : 1": fail,
	} {
		assert.Equal(t, string(want), battletest.Roll(t, system, line).String(), line)
	}
}

func TestOpposedRolls(t *testing.T) {
	for line, want := range map[string]opposedResult{
		"opposed a=7 b=6 b_dice=2 : 7 4 3":             {firstA, 1, 2},
		"opposed a=4 b=9 : 4 8":                        {firstA, 1, 1}, // a critical beats a higher pass
		"opposed a=4 b=9 : 4 9":                        {firstB, 1, 1},
		"opposed a=7 b=6 a_dice=2 : 2 11 3":            {firstB, 1, 1},
		"opposed a=7 b=6 : 3 3":                        {firstBoth, 1, 1},
		"opposed a=7 b=6 : 6 6":                        {firstB, 1, 1},
		"opposed a=6 b=6 : 6 6":                        {firstBoth, 1, 1},
		"opposed a=7 b=6 : 3 3 : tie=active":           {firstA, 1, 1},
		"opposed a=7 b=6 : 8 3 : tie=active":           {firstB, 0, 1},
		"opposed a=7 b=6 : 8 7":                        {noHits, 0, 0},
		"opposed a=13 b=1 a_dice=2 b_dice=1 : 12 12 1": {firstB, 2, 1},
	} {
		assert.Equal(t, want, battletest.Roll(t, system, line), line)
	}
}

package touchoffrost

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/rules/internal/gametest"
)

func TestEveryCheck(t *testing.T) { gametest.EveryCheck(t, system) }

func TestThePublishedOdds(t *testing.T) {
	assert.Equal(t, map[string]string{"Defender": "9/16", "Tie": "1/8", "Attacker": "5/16"}, gametest.Chances(t, system, "advantage", 0), "27, 6 and 15 of 48")
}

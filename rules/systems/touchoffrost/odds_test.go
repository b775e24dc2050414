package touchoffrost

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/rules/internal/battletest"
)

func TestEveryCheck(t *testing.T) { battletest.EveryCheck(t, system) }

func TestThePublishedOdds(t *testing.T) {
	assert.Equal(t, map[string]string{"Defender": "9/16", "Tie": "1/8", "Attacker": "5/16"},
		battletest.Chances(t, system, "advantage", 0), "27, 6 and 15 of 48")
}

func TestAPushBackShowsItsBetterChance(t *testing.T) {
	tb := begin(t)
	attack := battletest.With(tb.Act("Trooper", "Attack"), "target", tb.ID("Skink"), "die", "6", "armour", "5")
	assert.Equal(t, []string{"Hits: 33% through", "Hits, to push back: 50% through"}, tb.Chances(attack, keyOutcome))
}

package gargant

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/rules/internal/battletest"
)

func TestEveryCheck(t *testing.T) { battletest.EveryCheck(t, system) }

func TestTheOddsOfPowerFields(t *testing.T) {
	assert.Equal(t, map[string]string{"0": "1/8", "1": "3/8", "2": "1/2"},
		battletest.Chances(t, system, "power-fields hits=3 fields=2", 0))
	assert.Equal(t, map[string]string{"No": "25/27", "Yes": "2/27"},
		battletest.Chances(t, system, "power-fields hits=3 fields=2", 1))
}

func TestAPushShowsItsRisks(t *testing.T) {
	tb := inRoundOne(t)
	push := tb.move("Push the boiler")
	assert.Equal(t, []string{"Blank 17% · One 50% · Two 17% · Cog 17%", "Fire 17%"}, tb.Chances(push, keyReactor),
		"at the bottom, any Cog vents too far")
	tb.set(tb.machine().Boiler(), 4)
	assert.Equal(t, "Locomotors: In orange 67% · Fire 8%", tb.Chances(push, "for")[0])
}

func BenchmarkPowerFields24Hits(b *testing.B) {
	battletest.Bench(b, system, "power-fields hits=24 fields=24")
}

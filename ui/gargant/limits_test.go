package gargant

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules"
	"muster/rules/battle"
	"muster/rules/systems/gargant"
	"muster/ui/printouts"
)

// mobOf returns a mob of so many units, each of so many Gargants.
func mobOf(units, count int) *roster.Roster {
	r := roster.New(prices, "Mob")
	for range units {
		u := roster.NewUnit(prices, "Gargant")
		u.Count = count
		r.Units = append(r.Units, u)
	}
	return r
}

func jobOf(r *roster.Roster) printouts.Job {
	return printouts.ForWarbands(rules.Systems{gargant.System()}, tree.Resolve(r, prices))
}

func TestTooManyGargantsAreRefused(t *testing.T) {
	horde := jobOf(mobOf(3, 999))
	g := battle.New(battle.Stamp{}, prices, horde.Sides[0].Force(), battle.NewForce(prices, "Foe"))
	const refusal = "at most 200 Gargants can be printed at once, and there are 2997"
	for _, printout := range []printouts.Printout{terminal, WeaponCards(prices), printouts.GameNight(terminal)} {
		assert.NoError(t, printout.Validate(jobOf(mobOf(2, 100))), printout.Name)
		assert.EqualError(t, printout.Validate(horde), refusal, printout.Name)
		if printout.OfBattles {
			assert.EqualError(t, printout.Validate(printouts.ForBattle(rules.Systems{gargant.System()}, g)), refusal)
		}
	}
	horde.Without = []string{"terminals", "score"}
	assert.NoError(t, printouts.GameNight(terminal).Validate(horde))
}

func TestTooMuchOnTheGargantsIsRefused(t *testing.T) {
	r := mobOf(1, 200)
	r.Units[0].Notes = strings.Repeat("Waaagh! ", 100_000)
	assert.ErrorContains(t, terminal.Validate(jobOf(r)), "more than 1000000 lines of text")

	r = mobOf(1, 200)
	r.Units[0].Weapons = make([]roster.Weapon, 11)
	for i := range r.Units[0].Weapons {
		r.Units[0].Weapons[i].Name = "Kannon"
	}
	assert.ErrorContains(t, WeaponCards(prices).Validate(jobOf(r)), "at most 2000 weapons")
}

// BenchmarkTerminals goes from a mob to the PDF of its terminals.
func BenchmarkTerminals(b *testing.B) {
	for _, gargants := range []int{20, 200} {
		b.Run(strconv.Itoa(gargants), func(b *testing.B) {
			for b.Loop() {
				_, err := terminal.Lay(jobOf(mobOf(1, gargants))).PDF()
				require.NoError(b, err)
			}
		})
	}
}

// BenchmarkRefusal goes from a mob of full units to its refusal.
func BenchmarkRefusal(b *testing.B) {
	for _, units := range []int{1000, 10_000} {
		b.Run(strconv.Itoa(units), func(b *testing.B) {
			r := mobOf(units, roster.MaxCount)
			for b.Loop() {
				require.Error(b, terminal.Validate(jobOf(r)))
			}
		})
	}
}

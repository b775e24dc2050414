package printouts

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/force"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/ui/internal/page/pagetest"
)

// longTexts are the places in a warband where a player can write at length.
var longTexts = []struct {
	name  string
	write func(r *roster.Roster, text string)
}{
	{"unit", func(r *roster.Roster, text string) { r.Units[0].Name = text }},
	{"weapon", func(r *roster.Roster, text string) { r.Units[0].Weapons[0].Name = text }},
	{"warband", func(r *roster.Roster, text string) { r.Name = text }},
	{"notes", func(r *roster.Roster, text string) { r.Units[0].Notes = text }},
}

// Each is ten characters long.
const spaced, unspaced = "Waaagh da ", "Waaaghdaka"

func TestALongTextCostsInStepWithItsLength(t *testing.T) {
	for _, place := range longTexts {
		for _, words := range []string{spaced, unspaced} {
			t.Run(place.name+"/"+words, func(t *testing.T) {
				pagetest.GrowsInStep(t, 3000, func(length int) func() {
					r := troopers(1)
					place.write(r, strings.Repeat(words, length/10))
					return func() { GameNight().Lay(jobOf(r, Options{})) }
				})
			})
		}
	}
}

func TestASheetsTitleCostsInStepWithItsLength(t *testing.T) {
	pagetest.GrowsInStep(t, 50_000, func(length int) func() {
		r := troopers(1)
		r.Name = strings.Repeat(spaced, length/10)
		return func() { GameNight().Lay(jobOf(r, Options{Without: allBut("rosters")})) }
	})
}

func TestAVeryLongNameIsPrintedWhole(t *testing.T) {
	r := troopers(1)
	r.Units[0].Name = strings.Repeat("Grot ", 4000) + "Fin"
	var body strings.Builder
	for _, face := range jobOf(r, Options{}).Deck().Pages {
		for _, run := range face.Runs() {
			if run.Style.Ink == plainLivery.band { // the head's text is in another ink
				body.WriteString(run.Text)
			}
		}
	}
	assert.Equal(t, 4000, strings.Count(body.String(), "Grot"))
	assert.Contains(t, body.String(), "Fin")
}

func TestAWarbandThatHasOutgrownItsGameIsNotFieldedToCompare(t *testing.T) {
	r := troopers(100)
	fielded := force.Of(tree.Resolve(r, prices))
	g := battle.New(battle.Stamp{}, prices, fielded, battle.NewForce(prices, "Foe"))
	for i := range r.Units {
		r.Units[i].Count = roster.MaxCount
	}
	grown := tree.Resolve(r, prices)
	var j Job
	assert.Less(t, pagetest.Allocated(func() { j = ForBattle(systems, g, grown) }), uint64(2e6))
	assert.Nil(t, j.Sides[0].Bill)
}

// BenchmarkLongText goes from a warband with one long text to the PDF of its cards.
func BenchmarkLongText(b *testing.B) {
	for _, place := range longTexts {
		for _, words := range []string{spaced, unspaced} {
			for _, length := range []int{100_000, 1_000_000} {
				b.Run(fmt.Sprintf("%s/spaces=%t/%d", place.name, words == spaced, length), func(b *testing.B) {
					r := troopers(1)
					place.write(r, strings.Repeat(words, length/10))
					for b.Loop() {
						_, err := Cards.Lay(jobOf(r, Options{})).PDF()
						require.NoError(b, err)
					}
				})
			}
		}
	}
}

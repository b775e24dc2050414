package printouts

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/pack"
	"muster/ui/internal/page"
)

func fullUnits(n int) *roster.Roster {
	r := troopers(n)
	for i := range r.Units {
		r.Units[i].Count = roster.MaxCount
	}
	return r
}

func TestTokensAndScoreSheetsAreForNoMoreModelsThanAGameHolds(t *testing.T) {
	assert.NoError(t, GameNight().Validate(jobOf(fullUnits(10), Options{Apart: true})))
	for _, id := range []string{"tokens", "score"} {
		err := GameNight().Validate(jobOf(fullUnits(11), Options{Without: allBut(id)}))
		assert.ErrorContains(t, err, "at most 10000 models, and there are 10989")
	}
	assert.NoError(t, GameNight().Validate(jobOf(fullUnits(11), Options{Without: []string{"tokens", "score"}})))
}

func TestAScoreSheetHasALimitToItsRows(t *testing.T) {
	counting := *prices
	counting.UnitCounters = make([]pack.UnitCounter, 6)
	j := ForWarbands(systems, tree.Resolve(fullUnits(10), &counting))
	assert.ErrorContains(t, GameNight().Validate(j), "at most 50000 rows, and this needs 59940")
}

func TestTextCountsAsOftenAsItIsPrinted(t *testing.T) {
	const refusal = "more than 1000000 lines of text"
	long := strings.Repeat(spaced, 100_000)

	r := fullUnits(1)
	r.Units[0].Notes = long
	assert.NoError(t, Cards.Validate(jobOf(r, Options{})))
	assert.ErrorContains(t, Cards.Validate(jobOf(r, Options{Apart: true})), refusal)

	r = fullUnits(1)
	r.Units[0].Name = long
	assert.ErrorContains(t, GameNight().Validate(jobOf(r, Options{})), refusal, "a score sheet names each model")

	r = troopers(60)
	r.Name = long
	assert.ErrorContains(t, Cards.Validate(jobOf(r, Options{})), refusal, "each card names the warband")
}

func TestPicturesHaveALimitToTheirCards(t *testing.T) {
	assert.NoError(t, jobOf(troopers(70), Options{}).ValidatePicture())
	assert.ErrorContains(t, jobOf(troopers(71), Options{}).ValidatePicture(), "70 cards at most, and there are 71")

	deck := Deck{Document: Document{Pages: make([]*page.Page, mostCards+1)}}
	_, err := deck.Zip()
	assert.ErrorContains(t, err, "a zip holds 10000 cards at most")
}

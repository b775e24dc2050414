package paper

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/rules/systems/rogueplanet"
	"muster/ui/internal/page"
	"muster/ui/internal/page/pagetest"
)

var prices = rogueplanet.System().Pack

func troopers(n int) []*roster.Bill {
	r := roster.New(prices, "Band")
	for i := range n {
		u := roster.NewUnit(prices, fmt.Sprint("Trooper ", i+1))
		u.Add(prices.Item("carbine"))
		r.Units = append(r.Units, u)
	}
	return []*roster.Bill{roster.Cost(r, prices)}
}

func TestNineCardsGoOnASheetAndStayOffItsEdges(t *testing.T) {
	for _, size := range []Size{A4, Letter} {
		pages := Cards.Lay(troopers(10), size).Pages
		require.Len(t, pages, 2)
		assert.Contains(t, pagetest.Legible(t, pages[1:], page.Margin), "Trooper10")

		const perMM = 5
		img := pages[0].Image(int(size.W * perMM))
		inner := img.Rect.Inset(page.Margin*perMM - 1)
		for y := range img.Rect.Dy() {
			for x := range img.Rect.Dx() {
				if (x < inner.Min.X || x >= inner.Max.X || y < inner.Min.Y || y >= inner.Max.Y) && img.RGBAAt(x, y) != page.White {
					require.Failf(t, "ink in the margin", "%s at %d, %d", size.Name, x, y)
				}
			}
		}
	}
}

func TestEveryWordIsOnACardHoweverMuchThereIs(t *testing.T) {
	continued := 0
	for seed := range uint64(150) {
		rng := rand.New(rand.NewPCG(seed, 0))
		var given []string
		words := func(most int) string {
			var text strings.Builder
			for range 1 + rng.IntN(1+rng.IntN(most)) {
				word := fmt.Sprint([]string{"Žofia", "Ωμέγα", "Жук", "WWWWWWWW"}[rng.IntN(4)], len(given), "x")
				given = append(given, word)
				text.WriteString(word + []string{" ", " ", " ", "\n"}[rng.IntN(4)])
			}
			return text.String()
		}
		u := roster.NewUnit(prices, words(30))
		u.Count, u.Notes = 1+rng.IntN(14), words(200)
		for range rng.IntN(12) {
			group := prices.Groups[rng.IntN(len(prices.Groups))]
			u.Add(&group.Items[rng.IntN(len(group.Items))])
		}
		for i := range u.Weapons {
			u.Weapons[i].Name = words(8)
		}
		faces := Faces(roster.Cost(&roster.Roster{Name: words(20), Units: []roster.Unit{u}}, prices).Card(0))

		require.Equal(t, []float64{63, 88}, []float64{faces[0].W, faces[0].H})
		text := pagetest.Legible(t, faces, border)
		for _, word := range given {
			require.Contains(t, text, word, "seed %d", seed)
		}
		continued += min(1, len(faces)-1)
	}
	assert.Greater(t, continued, 10, "enough of the cards ran over")
}

func BenchmarkTwoHundredCards(b *testing.B) {
	bills := troopers(200)
	for b.Loop() {
		_, err := Cards.Lay(bills, A4).PDF()
		require.NoError(b, err)
	}
}

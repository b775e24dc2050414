package printouts

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image/png"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/photo"
	"muster/roster/photo/phototest"
	"muster/roster/statcard"
	"muster/roster/tree"
	"muster/rules"
	"muster/rules/pack"
	"muster/rules/systems/d12finity"
	"muster/rules/systems/gargant"
	"muster/rules/systems/rogueplanet"
	"muster/rules/systems/touchoffrost"
	"muster/ui/internal/page"
	"muster/ui/internal/page/pagetest"
)

var (
	systems = rules.Systems{rogueplanet.System(), gargant.System(), d12finity.System(), touchoffrost.System()}
	prices  = systems[0].Pack
)

func troopers(n int) *roster.Roster {
	r := roster.New(prices, "Band")
	for i := range n {
		u := roster.NewUnit(prices, fmt.Sprint("Trooper ", i+1))
		for _, id := range []string{"carbine", "armour-piercing", "blade", "shield"} {
			u.Fit(prices, prices.Item(id))
		}
		r.Units = append(r.Units, u)
	}
	return r
}

func jobOf(r *roster.Roster, o Options) Job {
	j := ForWarbands(systems, tree.Resolve(r, systems.Get(r.System).Pack))
	j.Options = o
	return j
}

func requireClearMargins(t *testing.T, p *page.Page) {
	const perMM = 5
	img := p.Image(int(p.W * perMM))
	inner := img.Rect.Inset(page.Margin*perMM - 1)
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if (x < inner.Min.X || x >= inner.Max.X || y < inner.Min.Y || y >= inner.Max.Y) &&
				img.RGBAAt(x, y) != page.White {
				require.Failf(t, "ink in the margin", "at %d, %d", x, y)
			}
		}
	}
}

func TestAsManyCardsAsFitGoOnASheetAndStayOffItsEdges(t *testing.T) {
	for sizes, sheets := range map[[2]Size]int{{A4, Poker}: 2, {Letter, Poker}: 2, {A4, A6}: 3, {Letter, A6}: 5} {
		pages := Cards.Lay(jobOf(troopers(10), Options{Paper: sizes[0], Card: sizes[1]})).Pages
		require.Len(t, pages, sheets, sizes)
		assert.Contains(t, pagetest.Legible(t, pages[sheets-1:], page.Margin), "Trooper10")
		requireClearMargins(t, pages[0])
	}
}

func TestIdenticalUnitsShareACardOrHaveOneEach(t *testing.T) {
	r := troopers(2)
	r.Units[0].Name, r.Units[0].Count = "Guard", 2
	for range 2 {
		var err error
		r, err = roster.Apply(r, prices, roster.CopyUnit{Unit: 0})
		require.NoError(t, err)
	}
	r.Units[1].Notes = "Carries the flag."
	assert.Equal(t, []string{"Guard", "Guard", "Trooper 2"}, jobOf(r, Options{}).Deck().names)
	assert.Contains(t, pagetest.Legible(t, jobOf(r, Options{}).Deck().Pages[:1], border), "4×Guard")
	assert.Len(t, jobOf(r, Options{Apart: true}).Deck().Pages, 7)

	r = troopers(11)
	for i := range r.Units {
		r.Units[i].Count = roster.MaxCount
	}
	assert.ErrorContains(t, Cards.Validate(jobOf(r, Options{Apart: true})), "more than 10000 cards")
}

func TestACardHasItsWarbandsColourAndItsPhoto(t *testing.T) {
	r, picture := troopers(1), phototest.Photo(t, 300, 400)
	r.Colour, r.Units[0].Photo = pack.Colour(page.Teal), picture.ID
	j := jobOf(r, Options{})
	j.Photos = func(string) *photo.Photo { return picture }
	img := j.Deck().Pages[0].Image(630)
	assert.Equal(t, page.Teal, img.RGBAAt(315, 35))
	assert.Greater(t, img.RGBAAt(70, 240).R, uint8(0xf0), "the photo's top left is red")
	assert.Less(t, img.RGBAAt(70, 240).B, uint8(0x10))

	pdf, err := Cards.Lay(j).PDF()
	require.NoError(t, err)
	assert.True(t, bytes.Contains(pdf, picture.JPEG))
}

func TestSavingInkLeavesAllTheTextInFarLessInk(t *testing.T) {
	ink := func(o Options) (text string, darkness int) {
		sheet := Cards.Lay(jobOf(troopers(9), o)).Pages[0]
		for _, run := range sheet.Runs() {
			assert.False(t, o.SaveInk && run.Style.Ink.R > 0x80, "%q is pale", run.Text)
		}
		for _, level := range sheet.Image(420).Pix {
			darkness += 0xff - int(level)
		}
		return pagetest.Legible(t, []*page.Page{sheet}, page.Margin), darkness
	}
	text, full := ink(Options{})
	same, saving := ink(Options{SaveInk: true})
	assert.Equal(t, text, same)
	assert.Less(t, saving, full/2)
}

func TestCardsAsPictures(t *testing.T) {
	r := troopers(12)
	r.Units[0].Name = `../Osk: "the Red"`
	deck := jobOf(r, Options{}).Deck()
	content, err := deck.Zip()
	require.NoError(t, err)
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	require.NoError(t, err)
	require.Len(t, archive.File, 12)
	first, err := archive.Open("001 Osk the Red.png")
	require.NoError(t, err)
	size, err := png.DecodeConfig(first)
	require.NoError(t, err)
	assert.Equal(t, []int{744, 1039}, []int{size.Width, size.Height})

	content, err = deck.Sheet()
	require.NoError(t, err)
	size, err = png.DecodeConfig(bytes.NewReader(content))
	require.NoError(t, err)
	assert.Equal(t, []int{4090, 1143}, []int{size.Width, size.Height})
	_, err = jobOf(troopers(71), Options{}).Deck().Sheet()
	assert.ErrorContains(t, err, "70 cards at most")
}

func TestOnACrowdedCardAPriceIsNotWrittenLikeARating(t *testing.T) {
	c := statcard.Card{Name: "Buggy", Count: 1, Currency: "credits", Symbol: "cr"}
	for range 14 {
		c.Items = append(c.Items, statcard.Line{Name: "Missiles", Cost: "2", Text: "Fired once in each turn."})
	}
	content, err := (&Document{Pages: Faces(c, Poker, nil)}).PDF()
	require.NoError(t, err)
	assert.Regexp(t, `Missiles 2.cr Fired`, pagetest.Text(t, content))
}

package paper

import (
	"slices"

	"muster/roster"
	"muster/ui/internal/page"
)

// Cards is a stat card for each unit, nine to a sheet, with crop marks.
var Cards = Printout{Name: "Stat cards", Pages: cardSheets}

const (
	across, down = 3, 3
	cropLength   = 4.0
	cropReach    = 1.2 // into the blank border of the cards
	hairline     = 0.12
)

func cardSheets(bills []*roster.Bill, size Size) []*page.Page {
	var faces []*page.Page
	for _, b := range bills {
		for _, card := range b.Cards() {
			faces = append(faces, Faces(card)...)
		}
	}
	var sheets []*page.Page
	corner := page.Pt((size.W-across*cardW)/2, (size.H-down*cardH)/2)
	for batch := range slices.Chunk(faces, across*down) {
		sheet := &page.Page{W: size.W, H: size.H}
		crossings := map[[2]int]bool{}
		for i, face := range batch {
			column, row := i%across, i/across
			sheet.Place(face, page.Pt(corner.X+float64(column)*cardW, corner.Y+float64(row)*cardH))
			for _, at := range [][2]int{{column, row}, {column + 1, row}, {column, row + 1}, {column + 1, row + 1}} {
				if !crossings[at] {
					crossings[at] = true
					cropMark(sheet, corner, at[0], at[1])
				}
			}
		}
		sheets = append(sheets, sheet)
	}
	return sheets
}

// cropMark draws a cross where cuts meet, with longer arms out into the margin.
func cropMark(sheet *page.Page, corner page.Point, column, row int) {
	arm := func(outer bool) float64 {
		if outer {
			return cropLength
		}
		return cropReach
	}
	x, y := corner.X+float64(column)*cardW, corner.Y+float64(row)*cardH
	safe := page.Box(0, 0, sheet.W, sheet.H).Inset(page.Margin + hairline)
	sheet.Line(page.Black, hairline, page.Pt(max(safe.X, x-arm(column == 0)), y), page.Pt(min(safe.Right(), x+arm(column == across)), y))
	sheet.Line(page.Black, hairline, page.Pt(x, max(safe.Y, y-arm(row == 0))), page.Pt(x, min(safe.Bottom(), y+arm(row == down))))
}

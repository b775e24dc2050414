package printouts

import (
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"muster/roster/campaign"
	"muster/roster/document"
	"muster/rules/english"
	"muster/ui/internal/page"
)

// CampaignSheets returns a PDF with a sheet for each of some warbands of a campaign. Each begins a new page.
func CampaignSheets(s *campaign.State, warbands []*campaign.Warband, size Size) (document.Output, error) {
	if len(warbands) == 0 {
		return document.Output{}, errors.New("there is no sheet to print until a warband has joined the campaign")
	}
	sheets := layCampaignSheets(s, warbands, size)
	content, err := sheets.PDF()
	out := document.Output{Content: content}
	if lacking := sheets.Warning(); lacking != "" {
		out.Warnings = []string{lacking}
	}
	return out, err
}

// layCampaignSheets returns the pages of CampaignSheets.
func layCampaignSheets(s *campaign.State, warbands []*campaign.Warband, size Size) *Document {
	sheets := &Document{Title: "Campaign sheets - " + s.Name}
	for _, w := range warbands {
		when := "before its first game"
		if w.Played > 0 {
			when = "after " + english.Counted(w.Played, "game")
		}
		frame := sheet{
			paper: Options{Paper: size}.Sheet(), columns: 1, colours: liveryOf(color.RGBA(w.Colour())),
			title: w.Name(), subtitle: page.Joined(" · ", s.Name, s.Title(), when), credit: s.Pack.Credit,
		}
		c := campaignSheet{frame, s, w}
		rows := slices.Concat(c.record(), c.models(), c.belongings(), c.ledger(), c.rollOfHonour(), c.afterBattle())
		sheets.Pages = append(sheets.Pages, frame.pages(rows)...)
	}
	return sheets
}

// campaignSheet is one warband's sheet.
type campaignSheet struct {
	sheet
	state   *campaign.State
	warband *campaign.Warband
}

const (
	campaignType = 9.0 // the size of a campaign sheet's text
	pencilLine   = 7.0 // the height of a line to write on
)

var (
	campaignPlain  = page.Plain(campaignType, page.Black)
	campaignStrong = page.Bold(campaignType, page.Black)
	campaignLabel  = page.Plain(7.5, page.Grey)
)

// HasMoney reports whether a warband has a treasury and a rating to show.
func HasMoney(w *campaign.Warband) bool {
	return w.Currency() != "" || w.Treasury != 0 || w.Rating() != 0
}

// Inventory lists gear, as in "2 × Knife, Lantern".
func Inventory(gear []campaign.Gear) string {
	var names []string
	counts := map[string]int{}
	for _, g := range gear {
		if counts[g.Name] == 0 {
			names = append(names, g.Name)
		}
		counts[g.Name]++
	}
	for i, name := range names {
		if counts[name] > 1 {
			names[i] = fmt.Sprintf("%d × %s", counts[name], name)
		}
	}
	return strings.Join(names, ", ")
}

// Career says what a model has done, as in "3 games, 1 kill, 4 experience". It is empty for a recruit.
func Career(v *campaign.Veteran) string {
	var parts []string
	if v.Games > 0 {
		parts = append(parts, english.Counted(v.Games, "game"))
	}
	if v.Kills > 0 {
		parts = append(parts, english.Counted(v.Kills, "kill"))
	}
	if v.Experience > 0 {
		parts = append(parts, fmt.Sprint(v.Experience, " experience"))
	}
	return strings.Join(parts, ", ")
}

// record is a strip of boxes. Each has its figure at the left, and room beside it for the next.
func (c campaignSheet) record() []page.Row {
	const height = 13.0
	type field struct {
		name, value string
		share       float64 // of the width
	}
	w := c.warband
	fields := []field{
		{"Player", w.Player, 2.6},
		{"Won", strconv.Itoa(w.Won), 1}, {"Drawn", strconv.Itoa(w.Drawn), 1}, {"Lost", strconv.Itoa(w.Lost), 1},
		{"Kills", strconv.Itoa(w.Kills), 1},
	}
	if !c.state.Ladder {
		fields = append(fields, field{"Points", strconv.Itoa(w.Points), 1})
	}
	if HasMoney(w) {
		fields = append(fields,
			field{page.Joined(", ", "Treasury", w.Currency()), w.Treasury.Grouped(), 2},
			field{"Rating", w.Rating().Grouped(), 1.6})
	}
	shares := 0.0
	for _, f := range fields {
		shares += f.share
	}
	strip := page.Row{Height: height, Draw: func(p *page.Page, x, y float64) {
		for _, f := range fields {
			box := page.Box(x, y, c.width()*f.share/shares, height)
			room := box.W - 3
			style := page.Bold(12, page.Black).Fitted(f.value, room)
			p.Shape(page.White, page.Grey, 0.2, box.Outline())
			p.Text(x+1.5, y+3.6, campaignLabel, campaignLabel.Cut(f.name, room))
			p.Text(x+1.5, y+10, style, style.Cut(f.value, room))
			x += box.W
		}
	}}
	return []page.Row{strip, page.Space(4)}
}

// pencilLines returns ruled lines to write on, with an upright at each of some distances from the left.
func (c campaignSheet) pencilLines(count int, uprights ...float64) []page.Row {
	line := page.Row{Height: pencilLine, Draw: func(p *page.Page, x, y float64) {
		p.Line(page.Faint, 0.2, page.Pt(x+0.1, y+pencilLine), page.Pt(x+c.width()-0.1, y+pencilLine))
		for _, at := range uprights {
			p.Line(page.Faint, 0.2, page.Pt(x+at, y), page.Pt(x+at, y+pencilLine))
		}
	}}
	return slices.Repeat([]page.Row{line}, count)
}

func (c campaignSheet) belongings() []page.Row {
	half := c
	half.columns = 2
	listed := func(heading string, gear []campaign.Gear) []page.Row {
		rows := page.Paragraph(half.width(), campaignPlain.Span(Inventory(gear)))
		return half.headed(heading, campaignType, append(rows, half.pencilLines(2)...)...)
	}
	return c.inPairs(listed("Stash", c.warband.Stash), listed("Holdings", c.warband.Holdings))
}

// inPairs sets blocks that are half the sheet wide side by side. One that is too high for that goes alone.
func (c campaignSheet) inPairs(blocks ...[]page.Row) (rows []page.Row) {
	second := c.width() - page.ColumnWidth(c.width(), 2)
	for pair := range slices.Chunk(blocks, 2) {
		if len(pair) == 1 || max(page.Height(pair[0]), page.Height(pair[1])) > c.area().H/2 {
			for _, block := range pair {
				rows = append(rows, c.whole(block)...)
			}
			continue
		}
		rows = append(rows, page.Beside(
			page.Cell{Rows: []page.Row{page.Join(pair[0]...)}},
			page.Cell{X: second, Rows: []page.Row{page.Join(pair[1]...)}})...)
	}
	return rows
}

func (c campaignSheet) ledger() []page.Row {
	const latest, blank, afterWidth, sumWidth, pad = 6, 4, 45.0, 24.0, 1.4
	if !HasMoney(c.warband) {
		return nil
	}
	edges := []float64{0, afterWidth, c.width() - 2*sumWidth, c.width() - sumWidth, c.width()}
	line := func(style page.Style, texts ...string) []page.Row {
		var cells []page.Cell
		for i, text := range texts {
			width := edges[i+1] - edges[i] - 2*pad
			cells = append(cells, page.Cell{X: edges[i] + pad, Rows: page.Paragraph(width, style.Span(text))})
		}
		return append(page.Beside(cells...), page.Space(0.8))
	}
	rows := line(campaignLabel, "After", "For", "In or out", "Balance")
	lines := c.warband.Ledger
	if earlier := len(lines) - latest; earlier > 0 {
		rows = append(rows, line(campaignPlain, "", "Brought forward", "", lines[earlier-1].Balance.Grouped())...)
		lines = lines[earlier:]
	}
	for _, l := range lines {
		after := "The start"
		if l.Game != nil {
			after = l.Game.Name
		}
		amount := campaign.SignedMoney(l.Amount, "")
		rows = append(rows, line(campaignPlain, after, l.Text, amount, l.Balance.Grouped())...)
	}
	rows = append(rows, c.pencilLines(blank, edges[1:4]...)...)
	return c.whole(c.headed("Ledger", campaignType, rows...))
}

func (c campaignSheet) rollOfHonour() []page.Row {
	var rows []page.Row
	for _, v := range c.warband.Fallen() {
		text := page.Joined(" · ", c.warband.Epitaph(v), Career(v))
		rows = append(rows, c.point(campaignType, campaignStrong.Span(v.Name), campaignPlain.Span(text))...)
	}
	return c.whole(c.headed("Roll of honour", campaignType, append(rows, c.pencilLines(1)...)...))
}

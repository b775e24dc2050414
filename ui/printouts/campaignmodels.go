package printouts

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/roster/campaign"
	"muster/roster/statcard"
	"muster/ui/internal/page"
)

// This file lays out the models of a campaign sheet.

const (
	modelNameWidth = 50.0
	boxStep        = 4.4 // from one box of experience to the next
	boxesInARow    = 30
)

func (c campaignSheet) models() []page.Row {
	var rows []page.Row
	for _, v := range c.warband.Living() {
		rows = append(rows, c.whole(c.model(v))...)
	}
	key := "A box is a point of experience."
	if len(c.state.Pack.Campaign.AdvanceAt) > 0 {
		key += " A heavy box earns an advance."
	}
	if rows != nil {
		rows = page.Lead(append(page.Paragraph(c.width(), campaignLabel.Span(key)), page.Space(0.5)), rows...)
	}
	return c.headed("Models", campaignType, append(rows, c.pencilLines(2, modelNameWidth-2)...)...)
}

func (c campaignSheet) model(v *campaign.Veteran) []page.Row {
	card := statcard.Of(c.warband.Resolve(v.Unit), 0)
	card.Name = v.Name
	name, _ := counted(card)
	price := ""
	if card.Cost != "" {
		price = c.warband.Money(c.warband.Price(v))
	}
	career := Career(v)
	if v.Spent > 0 {
		career += fmt.Sprintf(" (%d spent)", v.Spent)
	}
	who := stacked([]page.Span{page.Bold(10.5, page.Black).Span(name)},
		campaignLabel.Span(page.Joined(" · ", card.Kind, price)), campaignLabel.Span(career))

	var stats []page.Span
	for _, stat := range slices.Concat(card.Stats, card.Tallies) {
		stats = append(stats, campaignLabel.Span(stat.Name), page.Bold(11, page.Black).Span(stat.Value+"\u00a0\u00a0"))
	}
	profile := stacked(stats,
		campaignPlain.Span(GearOf(card)), campaignStrong.Span(strings.Join(v.Notes(), " · ")),
		campaignLabel.Span(card.Notes))

	rule := page.Row{Height: 1.6, Draw: func(p *page.Page, x, y float64) {
		p.Line(page.Grey, 0.15, page.Pt(x+0.1, y+1.6), page.Pt(x+c.width()-0.1, y+1.6))
	}}
	return slices.Concat(
		[]page.Row{page.Space(1.4)},
		page.Beside(
			page.Cell{Rows: page.Paragraph(modelNameWidth-3, who...)},
			page.Cell{X: modelNameWidth, Rows: page.Paragraph(c.width()-modelNameWidth, profile...)}),
		[]page.Row{page.Space(1)},
		page.Beside(
			page.Cell{Rows: []page.Row{gamesToMiss(v)}},
			page.Cell{X: modelNameWidth, Rows: experienceBoxes(v.Experience, c.state.Pack.Campaign.AdvanceAt)}),
		[]page.Row{rule})
}

// gamesToMiss has a ring for each game, which is filled if the model is to miss it.
func gamesToMiss(v *campaign.Veteran) page.Row {
	const rings, label = 4, "Games to miss"
	return page.Row{Height: boxStep, Draw: func(p *page.Page, x, y float64) {
		p.Text(x, y+2.9, campaignLabel, label)
		x += campaignLabel.Width(label) + 3.5
		for i := range rings {
			fill := page.White
			if i < v.GamesToMiss {
				fill = page.Black
			}
			p.Shape(fill, page.Black, 0.2, page.Circle(page.Pt(x+float64(i)*boxStep, y+2), 1.6))
		}
	}}
}

// experienceBoxes reaches to the last advance, and always leaves boxes to fill. If that takes too many rows, it has
// those that begin at the model's experience.
func experienceBoxes(experience int, advanceAt []int) (rows []page.Row) {
	const spare, mostRows = 5, 3
	reach := experience + spare
	if len(advanceAt) > 0 {
		reach = max(reach, slices.Max(advanceAt))
	}
	first, last := 0, (reach-1)/boxesInARow
	if last >= mostRows {
		first = min(experience/boxesInARow, last-mostRows+1)
		last = first + mostRows - 1
	}
	for row := first; row <= last; row++ {
		rows = append(rows, page.Row{Height: boxStep, Draw: func(p *page.Page, x, y float64) {
			for i := range boxesInARow {
				point := row*boxesInARow + i + 1
				box := page.Box(x+float64(i)*boxStep, y, boxStep, boxStep).Inset(0.35)
				drawExperienceBox(p, box, point <= experience, slices.Contains(advanceAt, point))
				if point%10 == 0 && point > experience && point < 100 {
					p.TextAt(box.Centre(), page.Plain(page.Smallest, page.Grey), strconv.Itoa(point))
				}
			}
		}})
	}
	return rows
}

func drawExperienceBox(p *page.Page, box page.Rect, isEarned, isAdvance bool) {
	if isAdvance {
		p.Shape(page.White, page.Black, 0.6, box.Outline())
	} else {
		p.Shape(page.White, page.Grey, 0.15, box.Outline())
	}
	if isEarned {
		p.Fill(page.Black, box.Inset(0.75).Outline())
	}
}

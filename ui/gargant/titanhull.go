package gargant

import (
	"slices"

	"muster/rules/english"
	"muster/rules/systems/gargant"
	"muster/ui/internal/page"
)

func (t *titan) hull(a gargant.Area, location string, width float64) plate {
	pl := t.area(a, location, arcade)
	pl.rows = slices.Concat(
		[]page.Row{t.bands(a, width), breath},
		t.structure(a, width), []page.Row{breath},
		t.criticalLevels(a, width),
	)
	return pl
}

// structure lays out a track with one marker, which starts in the first hole. Each hole has its armour modifier.
func (t *titan) structure(a gargant.Area, width float64) []page.Row {
	damage := t.Damage(a)
	star := t.star(t.areaStats(a, "holes-0", "holes-1", "holes-2", "holes-3")...)
	return t.structureHoles(damage.Max+1, star, width, func(p *page.Page, holes []page.Rect) {
		byDamage := map[int]page.Rect{}
		for n, r := range holes {
			byDamage[n] = r
			label, fill := t.weakening(a, n, "0")
			switch {
			case t.inPlay && n == damage.Value:
				hole(p, r, navy, page.White, label)
			case n < damage.Value:
				hole(p, r, page.Tint, page.Faint, label)
			default:
				hole(p, r, fill, page.Black, label)
			}
		}
		if t.terse {
			t.markerSpots(damage, byDamage, 0)
		}
	})
}

// criticalLevels lays out a box for each level, beside its effect. The effect that is in force stands out.
func (t *titan) criticalLevels(a gargant.Area, width float64) (rows []page.Row) {
	track, textX := t.Critical(a), t.box+1.2
	var boxes []page.Rect
	effects := gargant.CriticalEffects(a)
	for i, effect := range effects {
		level := i + 1
		style, label := page.Plain(7.5, page.Black), []string{"1st", "2nd", "3rd"}[i]+" critical:"
		if t.terse {
			style, label = page.Plain(7, page.Grey), ""
		}
		words := english.Capitalised(effect)
		// The row has room for bold type in any case, so that the terminal keeps its shape.
		inForce := warning(width-textX, page.Joined(" ", label, words))
		text := page.Paragraph(width-textX, strong.Span(label), style.Span(words))
		if level == track.Value {
			text = inForce
		}
		height := max(t.box, page.Height(inForce)) + t.between
		rows = append(rows, page.Row{Height: height, Draw: func(p *page.Page, x, y float64) {
			box := page.Box(x, y+(height-t.box)/2, t.box, t.box)
			tickBox(p, box, level <= track.Value)
			p.Rows(x+textX, y+(height-page.Height(text))/2, text)
			boxes = append(boxes, box)
			if level == len(effects) {
				t.tallySpots(track, boxes)
			}
		}})
	}
	return rows
}

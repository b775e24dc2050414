package gargant

import (
	"muster/rules/battle"
	"muster/rules/systems/gargant"
	"muster/ui/internal/page"
)

// spaces sets an area's Krew spaces with its fire spaces beside them.
// Fires that have no room there go underneath.
func (m *machine) spaces(a gargant.Area, width float64) []page.Row {
	krew, fires, step := m.Spaces(a), m.Fires(a), m.dieStep()
	abreast := int((width + m.between) / step)
	if lines := (krew + abreast - 1) / abreast; lines > 1 {
		abreast = (krew + lines - 1) / lines
	}
	indent := 0.0
	if fires.Max == 0 {
		indent = (width - float64(min(krew, abreast))*step + m.between) / 2
	}

	var rows []page.Row
	var drawn []page.Rect
	for first := 0; first < krew; first += abreast {
		rows = append(rows, page.Row{Height: step, Draw: func(p *page.Page, x, y float64) {
			for i := range min(krew-first, abreast) {
				drawn = append(drawn, page.Box(x+indent+float64(i)*step, y+0.3, m.die, m.die))
			}
			if len(drawn) == krew {
				m.krewSpaces(p, a, drawn)
			}
		}})
	}
	if fires.Max == 0 {
		return rows
	}

	label, firesW := "Fires"+m.star(a.Stat("fires")), float64(fires.Max)*m.holeStep()-m.between
	if float64(krew)*step+firesW <= width {
		rows[0] = page.Join(page.Row{Draw: func(p *page.Page, x, y float64) {
			x, y = x+width-firesW, y+m.die/2-m.holeR
			p.TextAt(page.Pt(x+firesW/2, y-0.7), strong, label)
			m.fireSpaces(p, fires, page.Pt(x, y+1.4))
		}}, rows[0])
		return rows
	}
	return append(rows, page.Row{Height: m.holeStep(), Draw: func(p *page.Page, x, y float64) {
		p.Text(x, y+m.holeR+1.3, strong, label)
		m.fireSpaces(p, fires, page.Pt(x+8, y+0.5))
	}})
}

// krewSpaces draws the spaces of an area, and the dice in them. A die that waits
// has a space of its own; more dice than an area has room for overlap.
func (m *machine) krewSpaces(p *page.Page, a gargant.Area, spaces []page.Rect) {
	id, sound := a.Stat("krew"), len(spaces)
	if a == gargant.KrewArea {
		id, sound = "krew", sound-m.KrewLost().Value
		m.lostKrewSpots(spaces)
	}
	dice, held := m.Krew(a), map[int]int{}
	for i, die := range dice {
		if a == gargant.KrewArea && len(m.Dice) <= len(spaces) {
			i = die
		}
		held[i] = die
	}
	for i, space := range spaces {
		p.Shape(page.White, green, min(0.45, m.die/22), space.Cut(0.6))
		_, taken := held[i]
		switch {
		case i >= sound:
			cross(p, page.Rust, space.Inset(m.die/8))
		case taken:
		case !m.terse:
			p.TextAt(space.Centre(), page.Bold(7, paleGreen), "KREW"+m.star(id))
		default:
			m.freeSpaceSpot(a, space)
		}
	}
	for i := range max(len(spaces), len(dice)) {
		if die, taken := held[i]; taken {
			at := spaces[min(i, len(spaces)-1)]
			if crowd := len(dice) - 1; crowd >= len(spaces) {
				first, last := spaces[0], spaces[len(spaces)-1]
				share := float64(i) / float64(crowd)
				at = page.Box(first.X+max(last.X-first.X, m.die/2)*share, first.Y+(last.Y-first.Y)*share, m.die, m.die)
			}
			m.krewDie(p, die, at, i >= sound && a == gargant.KrewArea)
		}
	}
}

// krewDie draws a die: grey once it is spent, and ringed while it has a repair to make.
// One on a crossed-off space is smaller, so that the cross shows.
func (m *machine) krewDie(p *page.Page, die int, space page.Rect, crossed bool) {
	body, ring := green, page.Black
	_, can := m.Repairs(die)
	if m.Dice[die].Spent {
		body, ring = page.Faint, page.Grey
	} else if can {
		p.Fill(yellow, space.Inset(-0.5).Cut(1))
	}
	r := space.Inset(m.die / 16)
	if crossed {
		r, ring = space.Inset(m.die/5), page.Rust
	}
	p.Shape(body, ring, 0.2, r.Cut(r.W/9))
	pips(p, r, m.Dice[die].Face)
	m.dice = append(m.dice, placedDie{die, space})
}

func (m *machine) fireSpaces(p *page.Page, fires battle.Track, corner page.Point) {
	holes := make([]page.Rect, fires.Max)
	for i := range holes {
		holes[i] = page.Box(corner.X+float64(i)*m.holeStep(), corner.Y, 2*m.holeR, 2*m.holeR)
		centre := holes[i].Centre()
		if i < fires.Value {
			p.Shape(page.Rust, page.Rust, edge, page.Circle(centre, m.holeR))
			p.Sign("flame", centre, m.holeR*0.73, yellow)
		} else {
			p.Shape(page.White, page.Grey, edge, page.Circle(centre, m.holeR))
		}
	}
	m.tallySpots(fires, holes)
}

package gargant

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"muster/rules/pack"
	"muster/rules/systems/gargant"
	"muster/ui/internal/page"
	"muster/ui/printouts"
)

func (m *machine) mount(a gargant.Area, width float64) plate {
	pl := m.area(a, "4–5")
	pl.rows = m.weaponCard(a, m.Weapon(a), width)
	return pl
}

// weaponCard lays out a weapon's figures, with the Krew spaces and the repair number of its mount.
func (m *machine) weaponCard(a gargant.Area, w gargant.Weapon, width float64) []page.Row {
	heading := cmp.Or(w.Slot, w.Name)
	nameStyle, repair := page.Bold(9, page.Black), "Disabled: repair on "+m.printed(a.Stat("repair"))
	if m.terse {
		nameStyle.Size, repair = 8, "Disabled"
		if m.Disabled(a).Full() {
			repair = "Repair " + m.printed(a.Stat("repair"))
		}
	}
	nameStyle = nameStyle.Fitted(w.Name, width)
	traitsW := width - strong.Width(repair) - m.box - 2.4
	name := m.brief(heading, w.Name, nameStyle, width)
	beside := w.Figure("Traits")
	var traitRows []page.Row
	if m.terse && plain.Width(beside) > traitsW {
		traitRows, beside = m.wrapped(beside, width), ""
	}
	traits := m.brief(heading+", traits", beside, plain, traitsW)

	return slices.Concat([]page.Row{
		{Height: 3.8, Draw: func(p *page.Page, x, y float64) {
			if name == "" {
				m.writeIn(p, page.Box(x, y, width, 3.6), "", "")
			}
			p.Text(x, y+2.9, nameStyle, name)
		}},
	}, m.weaponProfile(heading, w, width), traitRows, []page.Row{
		breath,
		{Height: m.box, Draw: func(p *page.Page, x, y float64) {
			m.writeIn(p, page.Box(x, y, traitsW, m.box-0.2), traits, beside)
			m.boxes(p, m.Disabled(a), page.Pt(x+width-m.box, y))
			p.TextRight(x+width-m.box-1, y+m.box/2+1, strong, repair)
		}}, breath,
	}, m.spaces(a, width), []page.Row{breath},
		m.krewRule(a, width, "*No Krew:* −1 to hit. *Three or more:* gains Maximal Fire."))
}

func (m *machine) weaponProfile(heading string, w gargant.Weapon, width float64) []page.Row {
	if m.terse {
		var parts []string
		for _, f := range []struct{ before, name, after string }{
			{"", "Range", ""}, {"", "Accuracy", ""}, {"", "Dice", " dice"}, {"S", "Strength", ""},
		} {
			if value := w.Figure(f.name); value != "" {
				parts = append(parts, f.before+strings.ReplaceAll(value, " / ", "/")+f.after)
			}
		}
		whole := strings.Replace(strings.Join(parts, " · "), "· 1 dice", "· 1 die", 1)
		return m.wrapped(whole, width)
	}
	cells := []pack.Figure{{Name: "Range"}, {Name: "Accuracy"}, {Name: "Dice"}, {Name: "Strength"}, {Name: "Disabled"}}
	for i, c := range cells {
		label := heading + ", " + strings.ToLower(c.Name)
		cellWidth := width/float64(len(cells)) - 1
		cells[i].Value = m.brief(label, w.Figure(c.Name), page.Bold(page.Smallest, page.Black), cellWidth)
	}
	return []page.Row{figureRow(cells, width, 7)}
}

// wrapped sets a text for the screen, on as many as three lines. What is left over shows under the mouse.
func (m *machine) wrapped(text string, width float64) (rows []page.Row) {
	const mostLines = 3
	lines := []string{""}
	for word := range strings.FieldsSeq(text) {
		last := len(lines) - 1
		longer := strings.TrimSpace(lines[last] + " " + word)
		if lines[last] == "" || len(lines) == mostLines || plain.Width(longer) <= width {
			lines[last] = longer
		} else {
			lines = append(lines, word)
		}
	}
	for _, line := range lines {
		shown := m.brief("", line, plain, width)
		rows = append(rows, page.Row{Height: 3.2, Draw: func(p *page.Page, x, y float64) {
			m.writeIn(p, page.Box(x, y, width, 3.4), shown, line)
		}})
	}
	return rows
}

// looseCards lays weapons out as cards to cut out, as wide as the plates of a terminal of the given width.
func (m *machine) looseCards(weapons []gargant.Weapon, width float64) (rows []page.Row) {
	const abreast, cut = 3, 4.0
	if len(weapons) == 0 {
		return nil
	}
	cardW, _ := m.columns(width)
	owner := m.brief("Name", m.Name, plain, cardW/2)
	for line := range slices.Chunk(weapons, abreast) {
		var cards []plate
		height := 0.0
		for _, w := range line {
			a, name := gargant.LeftArm, "Spare weapon"
			for _, mount := range []gargant.Area{gargant.LeftArm, gargant.RightArm, gargant.Belly} {
				if w.Slot == mount.String() {
					a, name = mount, w.Slot
				}
			}
			card := plate{name: name, aside: owner, rows: m.weaponCard(a, w, cardW-2*m.padding)}
			cards, height = append(cards, card), max(height, card.height())
		}
		rows = append(rows, page.Row{Height: height + cut, Draw: func(p *page.Page, x, y float64) {
			for i, card := range cards {
				m.draw(p, card, page.Box(x+float64(i)*(cardW+cut), y+cut/2, cardW, height))
			}
		}})
	}
	return rows
}

// weapons returns the Gargant's weapons that pass a test.
func (m *machine) weapons(test func(gargant.Weapon) bool) (weapons []gargant.Weapon) {
	for _, w := range m.Weapons {
		if test(gargant.Weapon(w)) {
			weapons = append(weapons, gargant.Weapon(w))
		}
	}
	return weapons
}

// WeaponCards returns the printout of each weapon as a card of its own, to lay
// over a plate of the terminal when weapons are swapped.
func WeaponCards(p *pack.Pack) printouts.Printout {
	return printouts.Printout{
		Name: "Weapon cards", System: p.ID, Limits: validateSize,
		Pages: func(j printouts.Job) iter.Seq[*page.Page] {
			var rows []page.Row
			width := sheetArea(j.Sheet()).W
			for _, m := range unused(j) {
				cards := m.looseCards(m.weapons(func(gargant.Weapon) bool { return true }), width)
				rows = append(append(rows, cards...), m.noteRows(width)...)
			}
			return slices.Values(sheets(rows, j.Sheet(), p.Credit))
		},
	}
}

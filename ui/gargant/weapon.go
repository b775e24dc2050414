package gargant

import (
	"cmp"
	"slices"
	"strings"

	"muster/rules/pack"
	"muster/rules/systems/gargant"
	"muster/ui/internal/page"
)

// mount returns the plate of the weapon on a mount.
func (d *drawing) mount(a gargant.Area, width float64) plate {
	pl := d.area(a, "4–5", nil)
	pl.rows = d.kind.weaponRows(a, d.engine.Weapon(a), width)
	return pl
}

// weaponFigures lays out a weapon's name, figures and traits, and the box that says that it is disabled.
func (d *drawing) weaponFigures(a gargant.Area, w gargant.Weapon, repairOn string, width float64) []page.Row {
	heading := cmp.Or(w.Slot, w.Name)
	nameStyle, repair := page.Bold(9, page.Black), "Disabled: repair on "+repairOn
	if d.terse {
		nameStyle.Size, repair = 8, "Disabled"
		if d.engine.Disabled(a).Full() {
			repair = "Repair " + repairOn
		}
	}
	nameStyle = nameStyle.Fitted(w.Name, width)
	traitsW := width - strong.Width(repair) - d.box - 2.4
	name := d.brief(heading, w.Name, nameStyle, width)
	beside := w.Figure("Traits")
	var traitRows []page.Row
	// A Gargant's printed plate has no room for another line.
	mayWrap := d.terse || d.engine.IsTitan() && plain.Fits(beside, width)
	if mayWrap && !plain.Fits(beside, traitsW) {
		traitRows, beside = d.wrapped(beside, width), ""
	}
	traits := d.brief(heading+", traits", beside, plain, traitsW)

	return slices.Concat([]page.Row{
		{Height: 3.8, Draw: func(p *page.Page, x, y float64) {
			if name == "" {
				d.writeIn(p, page.Box(x, y, width, 3.6), "", "")
			}
			p.Text(x, y+2.9, nameStyle, name)
		}},
	}, d.weaponProfile(heading, w, width), traitRows, []page.Row{
		breath,
		{Height: d.box, Draw: func(p *page.Page, x, y float64) {
			if traitRows == nil {
				d.writeIn(p, page.Box(x, y, traitsW, d.box-0.2), traits, beside)
			}
			d.boxes(p, d.engine.Disabled(a), page.Pt(x+width-d.box, y))
			p.TextRight(x+width-d.box-1, y+d.box/2+1, strong, repair)
		}}, breath,
	})
}

func (d *drawing) weaponProfile(heading string, w gargant.Weapon, width float64) []page.Row {
	if d.terse {
		var parts []string
		for _, f := range []struct{ before, name, after string }{
			{"", "Range", ""}, {"", "Accuracy", ""}, {"", "Dice", " dice"}, {"S", "Strength", ""},
		} {
			if value := w.Figure(f.name); value != "" {
				parts = append(parts, f.before+strings.ReplaceAll(value, " / ", "/")+f.after)
			}
		}
		whole := strings.Replace(strings.Join(parts, " · "), "· 1 dice", "· 1 die", 1)
		return d.wrapped(whole, width)
	}
	cells := []pack.Figure{{Name: "Range"}, {Name: "Accuracy"}, {Name: "Dice"}, {Name: "Strength"}, {Name: "Disabled"}}
	for i, c := range cells {
		label := heading + ", " + strings.ToLower(c.Name)
		cellWidth := width/float64(len(cells)) - 1
		cells[i].Value = d.brief(label, w.Figure(c.Name), page.Bold(page.Smallest, page.Black), cellWidth)
	}
	return []page.Row{figureRow(cells, width, 7)}
}

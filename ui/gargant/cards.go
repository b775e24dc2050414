package gargant

import (
	"iter"
	"slices"

	"muster/rules/pack"
	"muster/rules/systems/gargant"
	"muster/ui/internal/page"
	"muster/ui/printouts"
)

// looseCards lays weapons out as cards to cut out, as wide as the plates of a terminal of the given width.
func (d *drawing) looseCards(weapons []gargant.Weapon, width float64) (rows []page.Row) {
	const abreast, cut = 3, 4.0
	if len(weapons) == 0 {
		return nil
	}
	cardW, _ := d.columns(width)
	owner := d.brief("Name", d.engine.Name, plain, cardW/2)
	for line := range slices.Chunk(weapons, abreast) {
		var cards []plate
		height := 0.0
		for _, w := range line {
			a, name := gargant.LeftArm, "Spare weapon"
			for _, mount := range d.engine.Mounts() {
				if w.Slot == mount.String() {
					a, name = mount, w.Slot
				}
			}
			card := plate{name: name, aside: owner, rows: d.kind.weaponRows(a, w, cardW-2*d.padding)}
			cards, height = append(cards, card), max(height, card.height())
		}
		rows = append(rows, page.Row{Height: height + cut, Draw: func(p *page.Page, x, y float64) {
			for i, card := range cards {
				d.draw(p, card, page.Box(x+float64(i)*(cardW+cut), y+cut/2, cardW, height))
			}
		}})
	}
	return rows
}

// weapons returns the engine's weapons that pass a test.
func (d *drawing) weapons(test func(gargant.Weapon) bool) (weapons []gargant.Weapon) {
	for _, w := range d.engine.Weapons {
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
			for _, d := range unused(j, p) {
				cards := d.looseCards(d.weapons(func(gargant.Weapon) bool { return true }), width)
				rows = append(append(rows, cards...), d.noteRows(width)...)
			}
			return slices.Values(sheets(rows, j.Sheet(), p.Credit))
		},
	}
}

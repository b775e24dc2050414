package desk

import (
	"cmp"
	"strings"

	"muster/roster"
	"muster/roster/document"
	"muster/rules/pack"
	"muster/ui/internal/kit"
)

// PickWarband lets the player choose one of the warbands that pass a test. Those of the likely system come first.
func (d *Desk) PickWarband(title, likely string, suits func(*document.Summary) bool, chosen func(*roster.Roster)) {
	var picks []kit.Pick
	var first, rest []*document.Summary
	for _, s := range d.Workspace.List(document.KindRoster) {
		if s.System == likely {
			first = append(first, s)
		} else {
			rest = append(rest, s)
		}
	}
	for _, s := range append(first, rest...) {
		if suits(s) {
			picks = append(picks, kit.Pick{
				Name: s.Name, Detail: d.gameOf(s), Words: s.Words,
				Chosen: func() { d.With(s.ID, func(doc document.Document) { chosen(doc.Roster) }) },
			})
		}
	}
	kit.ShowPicker(d.Window.Canvas(), title, picks)
}

// gameOf names a warband's game. Only one from another builder has to be opened for that.
func (d *Desk) gameOf(s *document.Summary) string {
	if s.System == pack.Imported {
		if doc, err := d.Workspace.Get(s.ID); err == nil {
			return cmp.Or(doc.Roster.Game.Name, d.Systems().Get(s.System).Pack.Name)
		}
	}
	return d.Systems().Get(s.System).Pack.Name
}

// TypedAmount reads a price from a text field. An empty field means 0.
func TypedAmount(text string) (pack.Amount, error) {
	return pack.ReadAmount(cmp.Or(strings.TrimSpace(text), "0"))
}

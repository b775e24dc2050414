package shell

import (
	"cmp"
	"strings"

	"muster/roster"
	"muster/roster/document"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

// PickWarband lets the player choose one of the warbands that pass a test. Those of the likely system come first.
func (sh *Shell) PickWarband(title, likely string, suits func(*document.Summary) bool, chosen func(*roster.Roster)) {
	var picks []widgets.Pick
	var first, rest []*document.Summary
	for _, s := range sh.Workspace.List(document.KindRoster) {
		if s.System == likely {
			first = append(first, s)
		} else {
			rest = append(rest, s)
		}
	}
	for _, s := range append(first, rest...) {
		if suits(s) {
			picks = append(picks, widgets.Pick{
				Name: s.Name, Detail: sh.systemOf(s), Words: s.Words,
				Chosen: func() { sh.With(s.ID, func(doc document.Document) { chosen(doc.Roster) }) },
			})
		}
	}
	widgets.ShowPicker(sh.Window.Canvas(), title, picks)
}

// systemOf names a warband's system. Only one from another builder has to be opened for that.
func (sh *Shell) systemOf(s *document.Summary) string {
	if s.System == pack.Imported {
		if doc, err := sh.Workspace.Get(s.ID); err == nil {
			return cmp.Or(doc.Roster.SystemInfo.Name, sh.Systems().Get(s.System).Pack.Name)
		}
	}
	return sh.Systems().Get(s.System).Pack.Name
}

// TypedAmount reads a price from a text field. An empty field means 0.
func TypedAmount(text string) (pack.Amount, error) {
	return pack.ReadAmount(cmp.Or(strings.TrimSpace(text), "0"))
}

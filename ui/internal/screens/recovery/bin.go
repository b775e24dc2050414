// Package recovery is where a player gets things back: the bin, the backups, and the page for a library that will not
// open.
package recovery

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/data/sqlite"
	"muster/rules/english"
	"muster/ui/internal/shell"
	"muster/ui/internal/widgets"
)

type bin struct {
	shell   *shell.Shell
	things  []sqlite.Binned
	list    *widget.List
	news    *widgets.Text
	empty   *widget.Button
	nothing fyne.CanvasObject
}

// ShowBin shows what has been deleted or replaced.
func ShowBin(sh *shell.Shell) {
	b := &bin{shell: sh, news: widgets.Quiet("Things stay here until you empty the bin.").Wrapped()}
	b.nothing = widgets.Empty(theme.DeleteIcon(), "The bin is empty",
		"Warbands, games and rules that you delete come here.")
	b.empty = widget.NewButtonWithIcon("Empty the bin…", theme.DeleteIcon(), b.askToEmpty)
	b.list = widgets.NewList(widgets.Rows{
		Detailed: true, Length: func() int { return len(b.things) }, Row: b.row,
		Action: "Bring back", Act: func(i int) { b.bringBack(b.things[i]) },
	})
	sh.PresentAt(fyne.NewSize(700, 480), "Bin",
		widgets.Under(widgets.Line(nil, widgets.Middle(b.news), b.empty), container.NewStack(b.list, b.nothing), nil))
	b.show(nil)
}

func (b *bin) show(err error) {
	if err == nil {
		b.things, err = b.shell.Workspace.Bin()
	}
	if err != nil {
		b.shell.Fail("That cannot be done", err)
	}
	widgets.SetVisible(b.nothing, len(b.things) == 0)
	widgets.SetEnabled(b.empty, len(b.things) > 0)
	b.list.Refresh()
}

func (b *bin) row(i int) widgets.RowData {
	thing := b.things[i]
	what, how := "Rules", "deleted "
	if !thing.Kind.IsRules() {
		what = b.shell.Systems().Get(thing.System).Pack.Name + " " + thing.Kind.Noun()
	}
	if thing.Damaged {
		what += " · damaged"
	}
	if thing.Replaced {
		how = "replaced by another version "
	}
	when := thing.At.Format(sqlite.TimeLayout)
	return widgets.RowData{Name: thing.Name, Detail: strings.TrimSpace(what) + " · " + how + when}
}

func (b *bin) bringBack(thing sqlite.Binned) {
	back, err := b.shell.Workspace.Unbin(thing)
	if damage, ok := errors.AsType[*sqlite.Damage](err); ok {
		b.shell.OfferRemedy(func() { b.show(nil) }, *damage)
		return
	}
	if err == nil {
		b.shell.Status.Say("") // which may still offer to undo the delete
		b.news.Set(widgets.Shorten(back.Name, 60) + " is back in your library.")
	}
	b.show(err)
}

func (b *bin) askToEmpty() {
	warning := "This deletes " + english.Counted(len(b.things), "thing") + " for good."
	b.shell.Confirm("Empty the bin?", warning, "Empty it", func() { b.show(b.shell.Workspace.Purge(b.things...)) })
}

// Package keeping is where a player gets things back: the bin, the backups, and the page for a library that will not open.
package keeping

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/data/sqlite"
	"muster/roster/document"
	"muster/rules/english"
	"muster/ui/internal/desk"
	"muster/ui/internal/kit"
)

const moment = desk.Moment

type bin struct {
	desk    *desk.Desk
	things  []sqlite.Binned
	list    *widget.List
	news    *kit.Text
	empty   *widget.Button
	nothing fyne.CanvasObject
}

// ShowBin shows what has been deleted or replaced.
func ShowBin(d *desk.Desk) {
	b := &bin{desk: d, news: kit.Quiet("Things stay here until you empty the bin.").Wrapped()}
	b.nothing = kit.Empty(theme.DeleteIcon(), "The bin is empty", "Warbands, games and rules that you delete come here.")
	b.empty = widget.NewButtonWithIcon("Empty the bin…", theme.DeleteIcon(), b.askToEmpty)
	b.list = kit.NewList(kit.Rows{
		Detailed: true, Length: func() int { return len(b.things) }, Row: b.row,
		Action: "Bring back", Act: func(i int) { b.bringBack(b.things[i]) },
	})
	d.PresentAt(fyne.NewSize(700, 480), "Bin", kit.Under(kit.Line(nil, kit.Middle(b.news), b.empty), container.NewStack(b.list, b.nothing), nil))
	b.show(nil)
}

func (b *bin) show(err error) {
	if err == nil {
		b.things, err = b.desk.Workspace.Bin()
	}
	if err != nil {
		b.desk.Fail("That cannot be done", err)
	}
	kit.Reveal(b.nothing, len(b.things) == 0)
	kit.Allow(b.empty, len(b.things) > 0)
	b.list.Refresh()
}

func (b *bin) row(i int) kit.RowData {
	thing := b.things[i]
	what, how := "Rules", "deleted "
	if thing.Kind != document.KindPack {
		what = b.desk.Systems().Get(thing.System).Pack.Name + " " + thing.Kind.Noun()
	}
	if thing.Damaged {
		what += " · damaged"
	}
	if thing.Replaced {
		how = "replaced by another version "
	}
	return kit.RowData{Name: thing.Name, Detail: strings.TrimSpace(what) + " · " + how + thing.At.Format(moment)}
}

func (b *bin) bringBack(thing sqlite.Binned) {
	back, err := b.desk.Workspace.Unbin(thing)
	if damage, ok := errors.AsType[*sqlite.Damage](err); ok {
		b.desk.OfferRemedy(func() { b.show(nil) }, *damage)
		return
	}
	if err == nil {
		b.desk.Status.Say("") // which may still offer to undo the delete
		b.news.Set(kit.Shorten(back.Name, 60) + " is back in your library.")
	}
	b.show(err)
}

func (b *bin) askToEmpty() {
	b.desk.Confirm("Empty the bin?", "This deletes "+english.Counted(len(b.things), "thing")+" for good.", "Empty it", func() {
		b.show(b.desk.Workspace.Purge(b.things...))
	})
}

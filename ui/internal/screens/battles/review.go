package battles

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/data/workspace"
	"muster/ui/internal/widgets"
)

// review steps back through the battle, and offers to change the entry it stops at.
type review struct {
	table *table

	view, banner, slider, entry *fyne.Container
	title, where                *widgets.Text
	actions                     *widgets.Choices
	track                       *widget.Slider
	earlier, later              *widget.Button
}

// What can be done with an entry.
var (
	correct      = widgets.Option{ID: "correct", Label: "Correct"}
	restore      = widgets.Option{ID: "restore", Label: "Restore"}
	replace      = widgets.Option{ID: "replace", Label: "Replace"}
	strikeOut    = widgets.Option{ID: "strike", Label: "Strike out"}
	strikeTurn   = widgets.Option{ID: "turn", Label: "Strike out the "}
	insertBefore = widgets.Option{ID: "before", Label: "Insert before"}
	addPhoto     = widgets.Option{ID: "photo", Label: "Add a photo…"}
	insertAfter  = widgets.Option{ID: "after", Label: "Insert after"}
)

func newReview(t *table) *review {
	r := &review{
		table: t,
		title: widgets.Subtitle(""),
		where: widgets.Quiet("").Clipped(),
		entry: widgets.Column(0),
		track: widget.NewSlider(0, 1),
	}
	r.actions = widgets.NewChoices(r.act)
	advice := widgets.Caption("Correct changes its answers and dice. Replace puts another unit or move in its place. " +
		"Before anything is changed, you see what that would do to later entries.").Wrapped()
	content := widgets.Column(widgets.Far, r.actions.Row, r.entry, widget.NewSeparator(), advice)
	r.view = widgets.Under(r.title, widgets.Scroll(content), nil)

	back := widgets.NewChip("Back to now", "", t.stopLooking)
	back.Selected = true
	r.banner = widgets.Line(back, widgets.Middle(widgets.Pad(0, widgets.Near, r.where)), nil)

	r.track.OnChanged = func(n float64) {
		if int(n) == len(t.lines()) {
			t.stopLooking()
		} else {
			t.look(int(n))
		}
	}
	r.track.OnChangeEnded = func(float64) { t.canvas().Unfocus() } // the table has its own keys for stepping
	r.earlier = widgets.Subtle("", theme.MediaSkipPreviousIcon(), func() { r.step(-1) })
	r.later = widgets.Subtle("", theme.MediaSkipNextIcon(), func() { r.step(1) })
	r.slider = widgets.Line(r.earlier, r.track, r.later)
	return r
}

func (r *review) show() {
	t := r.table
	lines := t.lines()
	r.track.Max, r.track.Value = float64(max(1, len(lines))), float64(t.seen)
	r.track.Refresh()
	widgets.SetEnabled(r.track, len(lines) > 0)
	widgets.SetEnabled(r.earlier, t.seen > 0)
	widgets.SetEnabled(r.later, t.task != playing)
	widgets.SetVisible(r.banner, !t.moves.view.Visible())
	widgets.SetVisible(r.view, t.task == looking && t.knockOn.revision == nil)
	r.where.Set(fmt.Sprintf("The board after entry %d of %d", t.seen, len(lines)))
	if t.seen == 0 {
		r.where.Set("The forces as they came to the table")
	}
	if !r.view.Visible() {
		return
	}
	if t.seen == 0 {
		r.title.Set("Before the first entry")
		r.entry.Objects = nil
		r.actions.Show([]widgets.Option{{ID: insertAfter.ID, Label: "Insert here"}})
		return
	}
	line := lines[t.seen-1]
	r.title.Set(fmt.Sprintf("Entry %d", t.seen))
	r.entry.Objects = []fyne.CanvasObject{t.draw(t.logged(t.seen - 1))}
	actions := []widgets.Option{correct, replace, strikeOut, insertBefore, insertAfter, addPhoto}
	if line.Struck {
		actions[2] = restore
	} else if line.OpensTurn() {
		actions = append(actions, widgets.Option{ID: strikeTurn.ID, Label: strikeTurn.Label + line.Term.String()})
	}
	r.actions.Show(actions)
}

func (r *review) act(id string) {
	t := r.table
	at := t.seen - 1
	switch id {
	case strikeOut.ID:
		t.propose(t.log.Strike(at, 1, workspace.NewStamp()), nil)
	case strikeTurn.ID:
		lines, n := t.lines()[at:], 1
		for n < len(lines) && lines[n].Turn == lines[0].Turn {
			n++
		}
		t.propose(t.log.Strike(at, n, workspace.NewStamp()), nil)
	case restore.ID:
		t.propose(t.log.Correct(at, t.lines()[at].Move, workspace.NewStamp()))
	case correct.ID:
		line := t.lines()[at]
		t.edit(correcting, at)
		t.moves.begin(line.Move)
		if t.moves.verdict.Plain() {
			t.moves.form.showAll(true)
			t.moves.show()
		}
	case addPhoto.ID:
		t.screen.shell.AskForPhoto(func(path string) { t.addPhotos(at, path) })
	case replace.ID:
		t.edit(correcting, at)
	case insertBefore.ID:
		t.edit(inserting, at)
	case insertAfter.ID:
		t.edit(inserting, t.seen)
	}
}

// step goes from entry to entry. Past the last is the battle being played.
func (r *review) step(by int) {
	t := r.table
	switch {
	case t.task == playing && by < 0:
		t.look(t.seen)
	case t.seen+by > len(t.lines()):
		t.stopLooking()
	default:
		t.look(max(0, t.seen+by))
	}
}

func (r *review) key(e *fyne.KeyEvent) bool {
	switch e.Name {
	case fyne.KeyPageUp, fyne.KeyLeft, fyne.KeyUp:
		r.step(-1)
	case fyne.KeyPageDown, fyne.KeyRight, fyne.KeyDown:
		r.step(1)
	case fyne.KeyHome:
		r.table.look(0)
	case fyne.KeyEnd, fyne.KeyEscape:
		r.table.stopLooking()
	default:
		return false
	}
	return true
}

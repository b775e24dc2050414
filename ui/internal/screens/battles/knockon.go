package battles

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/rules/battle"
	"muster/ui/internal/widgets"
)

const mostKnockOns = 30 // that are shown

// knockOn shows what a revision would change later in the battle, and asks whether it should.
type knockOn struct {
	table    *table
	revision *battle.Revision // nil unless one is being weighed
	kept     map[string]bool  // the ids of the lines that the players have chosen to leave as they are
	course   battle.Course    // that follows from those choices

	view, list *fyne.Container
	scroll     *container.Scroll
	title      *widgets.Text
}

func newKnockOn(t *table) *knockOn {
	k := &knockOn{table: t, list: widgets.Column(widgets.Far), title: widgets.Subtitle("").Clipped()}
	accept := widgets.NewChip("Accept the changes", "", func() { k.take(k.course) })
	accept.Selected = true
	keep := widgets.NewChip("Keep the later results", "", func() { k.take(k.revision.Kept) })
	k.scroll = widgets.Scroll(k.list)
	k.view = widgets.Under(k.title, k.scroll,
		widgets.Well(widgets.Line(widgets.Subtle("Cancel", nil, k.cancel), nil, container.NewHBox(keep, accept))))
	return k
}

// propose applies a revision at once if it changes no later entry. Otherwise it shows those changes, and asks.
func (t *table) propose(revision battle.Revision, refusal error) {
	k := t.knockOn
	switch {
	case refusal != nil:
		t.record(refusal)
	case len(revision.Accepted.Later) == 0:
		k.take(revision.Accepted)
	default:
		k.revision, k.course, k.kept = &revision, revision.Accepted, map[string]bool{}
		k.fill()
		t.canvas().Unfocus()
		t.show()
		k.scroll.ScrollToTop()
	}
}

func (k *knockOn) fill() {
	later := k.course.Later
	k.title.Set("That would change 1 later entry")
	if len(later) > 1 {
		k.title.Set(fmt.Sprintf("That would change %d later entries", len(later)))
	}
	kept, accepted := k.revision.Kept, k.course
	k.list.Objects = []fyne.CanvasObject{standing("At the end, either way", kept)}
	if !slices.Equal(kept.Board, accepted.Board) {
		k.list.Objects = []fyne.CanvasObject{
			standing("At the end, if you keep", kept), standing("At the end, if you accept", accepted),
		}
	}
	k.list.Objects = append(k.list.Objects,
		widgets.Caption("Accept rewrites the entries below, but for any that you leave as logged.").Wrapped())
	for _, change := range later[:min(len(later), mostKnockOns)] {
		k.list.Objects = append(k.list.Objects, widget.NewSeparator(), k.drawChoice(change))
	}
	if rest := len(later) - mostKnockOns; rest > 0 {
		k.list.Objects = append(k.list.Objects, widgets.Quiet(fmt.Sprintf("And %d more.", rest)))
	}
}

// drawChoice shows what would become of an entry, and lets the players leave it as it is.
func (k *knockOn) drawChoice(change battle.KnockOn) fyne.CanvasObject {
	leave := widgets.NewCheckbox("Leave as logged", func(kept bool) {
		k.kept[change.Was.ID] = kept
		k.course = k.revision.Keeping(func(line string) bool { return k.kept[line] })
		k.table.canvas().Unfocus()
		k.fill()
		k.table.show()
	})
	leave.Put(change.Kept)
	heading := widgets.Line(widgets.Middle(widgets.Heading(change.Was.TurnName())), nil, leave)
	if change.Kept {
		return widgets.Column(2, heading, widgets.NewText(change.Was.Text).Wrapped())
	}
	return widgets.Column(2, heading, drawChange(change))
}

func standing(heading string, c battle.Course) fyne.CanvasObject {
	text := "The game stands as it does now."
	if len(c.Board) > 0 {
		text = strings.Join(c.Board, "\n")
	}
	return widgets.Well(widgets.Column(2, widgets.Heading(heading), widgets.NewText(text).Wrapped()))
}

func drawChange(change battle.KnockOn) fyne.CanvasObject {
	was, now := change.Was, change.Now
	block := widgets.Column(2)
	if now.Struck || was.Text != now.Text && !was.Struck {
		block.Add(widgets.Quiet(was.Text).Struck().Wrapped())
	}
	if now.Struck {
		block.Add(widgets.NewText("Struck out, as what led to it no longer happens.").Wrapped())
		return block
	}
	block.Add(widgets.NewText(now.Text).Wrapped())
	for _, w := range was.Warnings {
		if !slices.Contains(now.Warnings, w) {
			block.Add(widgets.Quiet(w).Struck().Wrapped())
		}
	}
	for _, w := range now.Warnings {
		block.Add(widgets.Warning(w))
	}
	return block
}

func (k *knockOn) take(c battle.Course) {
	t := k.table
	if !t.record(t.match.Revise(t.log, c)) {
		return
	}
	t.resume()
	news := "The log is changed, and the game stands as it did."
	if len(c.Board) > 0 {
		news = "The log is changed. " + strings.Join(c.Board, "; ") + "."
	}
	t.screen.shell.Status.Offer(news, "Undo", t.undo)
}

func (k *knockOn) cancel() {
	k.revision = nil
	k.table.show()
}

func (k *knockOn) key(e *fyne.KeyEvent) bool {
	switch {
	case widgets.IsEnter(e):
		k.take(k.course)
	case e.Name == fyne.KeyEscape:
		k.cancel()
	default:
		return false
	}
	return true
}

package games

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/rules/game"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
)

// knockOn shows what a revision would change later in the game, and asks whether it should.
type knockOn struct {
	table    *table
	revision *game.Revision // nil unless one is being weighed

	view, list *fyne.Container
	scroll     *container.Scroll
	title      *kit.Text
}

func newKnockOn(t *table) *knockOn {
	k := &knockOn{table: t, list: kit.Column(kit.Far), title: kit.Subtitle("").Clipped()}
	accept := kit.NewChip("Accept the changes", "", func() { k.take(k.revision.Accepted) })
	accept.Selected = true
	keep := kit.NewChip("Keep the later results", "", func() { k.take(k.revision.Kept) })
	k.scroll = kit.Scroll(k.list)
	k.view = kit.Under(k.title, k.scroll,
		kit.Well(kit.Line(kit.Subtle("Cancel", nil, k.cancel), nil, container.NewHBox(keep, accept))))
	return k
}

// weigh makes a revision at once if no later entry would read otherwise, and otherwise asks.
func (t *table) weigh(revision game.Revision, refusal error) {
	switch k := t.knockOn; {
	case refusal != nil:
		t.record(refusal)
	case len(revision.Accepted.Later) == 0:
		k.take(revision.Accepted)
	default:
		k.revision = &revision
		k.fill()
		t.canvas().Unfocus()
		t.show()
		k.scroll.ScrollToTop()
	}
}

func (k *knockOn) fill() {
	later := k.revision.Accepted.Later
	k.title.Set("That would change 1 later entry")
	if len(later) > 1 {
		k.title.Set(fmt.Sprintf("That would change %d later entries", len(later)))
	}
	k.list.Objects = []fyne.CanvasObject{
		kit.Across([]float32{1, 1}, standing("If you keep the results", k.revision.Kept), standing("If you accept", k.revision.Accepted)),
	}
	for _, change := range later[:min(len(later), shownAtOnce)] {
		k.list.Objects = append(k.list.Objects, widget.NewSeparator(), drawChange(change))
	}
	if rest := len(later) - shownAtOnce; rest > 0 {
		k.list.Objects = append(k.list.Objects, kit.Quiet(fmt.Sprintf("And %d more.", rest)))
	}
}

func standing(heading string, c game.Course) fyne.CanvasObject {
	text := "The game stands as it does now."
	if len(c.Board) > 0 {
		text = strings.Join(c.Board, "\n")
	}
	return kit.Well(kit.Column(2, kit.Heading(heading), kit.NewText(text).Wrapped()))
}

func drawChange(change game.KnockOn) fyne.CanvasObject {
	was, now := change.Was, change.Now
	block := kit.Column(2, kit.Heading(fmt.Sprintf("Turn %d", was.Turn)))
	if was.Text != now.Text {
		block.Add(kit.Quiet(was.Text).Struck().Wrapped())
	}
	block.Add(kit.NewText(now.Text).Wrapped())
	if gone := strings.Join(was.Warnings, " "); gone != "" && !strings.Contains(strings.Join(now.Warnings, " "), gone) {
		block.Add(kit.NewText(gone).In(look.Muted).Struck().Wrapped())
	}
	block.Add(kit.NewText(strings.Join(now.Warnings, " ")).In(theme.ColorNameWarning).Wrapped())
	kit.Reveal(block.Objects[len(block.Objects)-1], len(now.Warnings) > 0)
	return block
}

func (k *knockOn) take(c game.Course) {
	t := k.table
	t.log.Take(c)
	t.save()
	t.resume()
	news := "The log is changed, and the game stands as it did."
	if len(c.Board) > 0 {
		news = "The log is changed. " + strings.Join(c.Board, "; ") + "."
	}
	t.screen.desk.Status.Offer(news, "Undo", t.undo)
}

func (k *knockOn) cancel() {
	k.revision = nil
	k.table.show()
}

func (k *knockOn) key(e *fyne.KeyEvent) bool {
	switch {
	case kit.IsEnter(e):
		k.take(k.revision.Accepted)
	case e.Name == fyne.KeyEscape:
		k.cancel()
	default:
		return false
	}
	return true
}

// Package reporting is the page where an author works on a battle report, and sends it out.
package reporting

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/rules/game"
	"muster/ui/internal/desk"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
	"muster/ui/report"
)

// Subject is the game that a report is about, with the functions that change it.
type Subject struct {
	Game      func() *game.Game
	Retell    func(game.Telling) // stores the author's work
	AddPhotos func(passage string, paths ...string)
	Back      func()
}

// Editor shows the account of a battle beside the passage that is being worked on.
type Editor struct {
	View *fyne.Container

	desk       *desk.Desk
	subject    Subject
	passages   []report.Passage
	at         int
	undo, redo []version
	run        string // the field that the latest change was typed in

	journal       *kit.Journal[report.Passage]
	form          *form
	length        *kit.Choices
	parts         map[string]*kit.Check
	back, forward *widget.Button
}

// version is the report as it was, and the passage that was then changed.
type version struct {
	game.Telling
	passage string
}

var everyRoll, highlights = kit.Option{ID: "all", Label: "Every roll"}, kit.Option{ID: "highlights", Label: "Highlights"}

// New returns the editor, at the opening of the report.
func New(d *desk.Desk, subject Subject) *Editor {
	e := &Editor{desk: d, subject: subject, parts: map[string]*kit.Check{}}
	e.journal, e.form = kit.NewJournal("", e.draw, e.choose), newForm(e)
	e.length = kit.NewChoices(func(id string) {
		e.change("", func(t *game.Telling) { t.Highlights = id == highlights.ID })
	})
	parts := container.NewHBox()
	for _, part := range report.Parts {
		e.parts[part.ID] = kit.NewCheck(part.Name, func(wanted bool) {
			e.change("", func(t *game.Telling) { t.Without = kit.Toggled(t.Without, part.ID, !wanted) })
		})
		parts.Add(e.parts[part.ID])
	}
	e.back, e.forward = kit.Subtle("Undo", theme.ContentUndoIcon(), e.Undo), kit.Subtle("", theme.ContentRedoIcon(), e.Redo)
	title := kit.Middle(kit.Subtitle("Battle report: " + subject.Game().Heading()).Clipped())
	e.View = kit.Under(
		kit.Column(kit.Near,
			kit.Line(kit.Subtle("Game", theme.NavigateBackIcon(), subject.Back), title, container.NewHBox(e.back, e.forward)),
			kit.Line(kit.Middle(kit.Wide(190, e.length.Row)), nil, parts)),
		kit.Across([]float32{1.25, 1}, kit.Panel(e.journal), kit.Panel(e.form.view)),
		newOutlet(e).view)
	e.show(true)
	return e
}

func (e *Editor) telling() game.Telling   { return e.subject.Game().Telling }
func (e *Editor) passage() report.Passage { return e.passages[e.at] }

func (e *Editor) show(afresh bool) {
	id, t := "", e.telling()
	if e.passages != nil {
		id = e.passage().ID
	}
	e.passages = report.Passages(e.subject.Game())
	if at := e.index(id); at >= 0 {
		e.at = at
	} else {
		e.at, afresh = min(e.at, len(e.passages)-1), true
	}
	e.journal.Put(len(e.passages), func(i int) report.Passage { return e.passages[i] }, e.at)
	e.form.show(e.passage(), afresh)
	e.length.Show([]kit.Option{everyRoll, highlights}, map[bool]string{false: everyRoll.ID, true: highlights.ID}[t.Highlights])
	for id, check := range e.parts {
		check.Put(!slices.Contains(t.Without, id))
	}
	kit.Allow(e.back, len(e.undo) > 0)
	kit.Allow(e.forward, len(e.redo) > 0)
	kit.Relayout(e.View)
}

func (e *Editor) index(id string) int {
	return slices.IndexFunc(e.passages, func(p report.Passage) bool { return p.ID == id })
}

func (e *Editor) choose(at int) {
	e.desk.Window.Canvas().Unfocus()
	e.at, e.run = max(0, min(len(e.passages)-1, at)), ""
	e.show(true)
}

// change edits the report as a step that can be undone. Typing passes its field's name as run: the letters are then
// undone together, and the field is not redrawn.
func (e *Editor) change(run string, edit func(*game.Telling)) {
	t := e.telling()
	if run == "" || run != e.run {
		e.undo = append(e.undo, version{t, e.passage().ID})
	}
	e.run, e.redo = run, nil
	edit(&t)
	e.subject.Retell(t)
	e.show(run == "")
}

func (e *Editor) retell(run string, edit func(*game.Passage)) {
	e.change(run, func(t *game.Telling) { *t = t.Retold(e.passage().ID, edit) })
}

// Take stores a changed report as a step that can be undone, and shows the passage that changed.
func (e *Editor) Take(now game.Telling, passage string) {
	e.choose(e.index(passage))
	e.change("", func(t *game.Telling) { *t = now })
	e.journal.Reveal(e.at)
	e.form.askForCaption()
}

// At returns the id of the passage at a point of the window, or else of the chosen one.
func (e *Editor) At(point fyne.Position) string {
	if at := e.journal.At(point); at >= 0 {
		return e.passages[at].ID
	}
	return e.passage().ID
}

// Undo takes back the latest change to the report.
func (e *Editor) Undo() { e.swap(&e.undo, &e.redo) }

// Redo makes it again.
func (e *Editor) Redo() { e.swap(&e.redo, &e.undo) }

func (e *Editor) swap(from, to *[]version) {
	if len(*from) == 0 {
		return
	}
	v := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, version{e.telling(), v.passage})
	e.subject.Retell(v.Telling)
	e.show(true)
	e.choose(e.index(v.passage))
}

// TypedKey takes a key that no widget has the focus for.
func (e *Editor) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyUp:
		e.choose(e.at - 1)
	case fyne.KeyDown:
		e.choose(e.at + 1)
	case fyne.KeyEscape:
		e.subject.Back()
	}
}

func (e *Editor) draw(p report.Passage) fyne.CanvasObject {
	block := kit.Column(3)
	if p.Heading != "" {
		block.Add(kit.Divider(p.Heading))
	}
	text := kit.NewText(p.Text()).Wrapped()
	if p.Line.Entry != nil && p.Line.Text == "" {
		text.Italic()
	}
	if !p.Shown() {
		text.In(look.Muted).Struck()
	}
	if p.Words != "" {
		block.Add(text)
	}
	if p.Stale() {
		block.Add(kit.Warning("The game has changed since this was rewritten."))
	} else if p.Rewritten() {
		block.Add(kit.Caption("In your words"))
	}
	if story := p.Author().Story; story != "" {
		block.Add(kit.Well(kit.NewText(story).Wrapped()))
	}
	for _, c := range p.Author().Photos {
		block.Add(kit.Line(kit.Thumbnail(e.desk.Workspace.Photo(c.Photo), 72), kit.Pad(0, kit.Near, kit.Quiet(c.Caption).Wrapped()), nil))
	}
	return block
}

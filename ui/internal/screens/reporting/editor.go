// Package reporting is the page where an author works on a battle report, and sends it out.
package reporting

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/rules/battle"
	"muster/ui/internal/shell"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
	"muster/ui/report"
)

// Subject is the battle that a report is about, with the functions that change it.
type Subject struct {
	Battle       func() *battle.Battle
	SetNarrative func(battle.Narrative) // stores the author's work
	AddPhotos    func(passage string, paths ...string)
	Back         func()
}

// Editor shows the account of a battle beside the passage that is being worked on.
type Editor struct {
	View *fyne.Container

	shell      *shell.Shell
	subject    Subject
	passages   []report.Passage
	at         int
	undo, redo []version
	run        string // the field that the latest change was typed in

	journal       *widgets.Journal[report.Passage]
	form          *form
	length        *widgets.Choices
	parts         map[string]*widgets.Checkbox
	back, forward *widget.Button
}

// version is the report as it was, and the passage that was then changed.
type version struct {
	battle.Narrative
	passage string
}

var everyRoll, highlights = widgets.Option{ID: "all", Label: "Every roll"}, widgets.Option{
	ID: "highlights", Label: "Highlights",
}

// New returns the editor, at the opening of the report.
func New(sh *shell.Shell, subject Subject) *Editor {
	e := &Editor{shell: sh, subject: subject, parts: map[string]*widgets.Checkbox{}}
	e.journal, e.form = widgets.NewJournal("", e.draw, e.choose), newForm(e)
	e.length = widgets.NewChoices(func(id string) {
		e.change("", func(t *battle.Narrative) { t.Highlights = id == highlights.ID })
	})
	parts := container.NewHBox()
	for _, part := range report.Parts {
		e.parts[part.ID] = widgets.NewCheckbox(part.Name, func(wanted bool) {
			e.change("", func(t *battle.Narrative) { t.Without = widgets.Toggled(t.Without, part.ID, !wanted) })
		})
		parts.Add(e.parts[part.ID])
	}
	e.back = widgets.Subtle("Undo", theme.ContentUndoIcon(), e.Undo)
	e.forward = widgets.Subtle("", theme.ContentRedoIcon(), e.Redo)
	title := widgets.Middle(widgets.Subtitle("Battle report: " + subject.Battle().Heading()).Clipped())
	e.View = widgets.Under(
		widgets.Column(widgets.Near,
			widgets.Line(widgets.Subtle("Game", theme.NavigateBackIcon(), subject.Back), title,
				container.NewHBox(e.back, e.forward)),
			widgets.Line(widgets.Middle(widgets.Wide(190, e.length.Row)), nil, parts)),
		widgets.Across([]float32{1.25, 1}, widgets.Panel(e.journal), widgets.Panel(e.form.view)),
		newExportBar(e).view)
	e.show(true)
	return e
}

func (e *Editor) narrative() battle.Narrative { return e.subject.Battle().Narrative }
func (e *Editor) passage() report.Passage     { return e.passages[e.at] }

func (e *Editor) show(afresh bool) {
	id, t := "", e.narrative()
	if e.passages != nil {
		id = e.passage().ID
	}
	e.passages = report.Passages(e.subject.Battle())
	if at := e.index(id); at >= 0 {
		e.at = at
	} else {
		e.at, afresh = min(e.at, len(e.passages)-1), true
	}
	e.journal.Put(len(e.passages), func(i int) report.Passage { return e.passages[i] }, e.at)
	e.form.show(e.passage(), afresh)
	e.length.Show([]widgets.Option{everyRoll, highlights},
		map[bool]string{false: everyRoll.ID, true: highlights.ID}[t.Highlights])
	for id, check := range e.parts {
		check.Put(!slices.Contains(t.Without, id))
	}
	widgets.SetEnabled(e.back, len(e.undo) > 0)
	widgets.SetEnabled(e.forward, len(e.redo) > 0)
	widgets.Relayout(e.View)
}

func (e *Editor) index(id string) int {
	return slices.IndexFunc(e.passages, func(p report.Passage) bool { return p.ID == id })
}

func (e *Editor) choose(at int) {
	e.shell.Window.Canvas().Unfocus()
	e.at, e.run = max(0, min(len(e.passages)-1, at)), ""
	e.show(true)
}

// change edits the report as a step that can be undone. Typing passes its field's name as run: the letters are then
// undone together, and the field is not redrawn.
func (e *Editor) change(run string, edit func(*battle.Narrative)) {
	t := e.narrative()
	if run == "" || run != e.run {
		e.undo = append(e.undo, version{t, e.passage().ID})
	}
	e.run, e.redo = run, nil
	edit(&t)
	e.subject.SetNarrative(t)
	e.show(run == "")
}

func (e *Editor) changePassage(run string, edit func(*battle.Passage)) {
	e.change(run, func(t *battle.Narrative) { *t = t.WithPassage(e.passage().ID, edit) })
}

// Take stores a changed report as a step that can be undone, and shows the passage that changed.
func (e *Editor) Take(now battle.Narrative, passage string) {
	e.choose(e.index(passage))
	e.change("", func(t *battle.Narrative) { *t = now })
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
	*from, *to = (*from)[:len(*from)-1], append(*to, version{e.narrative(), v.passage})
	e.subject.SetNarrative(v.Narrative)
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
	block := widgets.Column(3)
	if p.Heading != "" {
		block.Add(widgets.Divider(p.Heading))
	}
	text := widgets.NewText(p.Text()).Wrapped()
	if p.Line.Entry != nil && p.Line.Text == "" {
		text.Italic()
	}
	if !p.Shown() {
		text.In(style.Muted).Struck()
	}
	if p.Words != "" {
		block.Add(text)
	}
	if p.Stale() {
		block.Add(widgets.Warning("The game has changed since this was rewritten."))
	} else if p.Rewritten() {
		block.Add(widgets.Caption("In your words"))
	}
	if story := p.Author().Story; story != "" {
		block.Add(widgets.Well(widgets.NewText(story).Wrapped()))
	}
	for _, c := range p.Author().Photos {
		thumbnail := widgets.Thumbnail(e.shell.Workspace.Photo(c.Photo), 72)
		caption := widgets.Pad(0, widgets.Near, widgets.Quiet(c.Caption).Wrapped())
		block.Add(widgets.Line(thumbnail, caption, nil))
	}
	return block
}

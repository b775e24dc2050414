// Package odds is the screen for exact chances: of a game's checks, of dice
// notation, and of one force's units against another's.
package odds

import (
	"context"
	"encoding/json"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster/list"
	"muster/ui/internal/chart"
	"muster/ui/internal/desk"
	"muster/ui/internal/kit"
)

const settingQuestion = "odds.question"

// Screen is the Odds screen.
type Screen struct {
	desk   *desk.Desk
	job    *desk.Job
	q      question
	shown  answer
	asked  int  // how many questions there have been
	second bool // the knobs in view are those of the second of two

	view           *fyne.Container
	form           *form
	topics, facets *kit.Choices
	figure         *kit.Figure
	details        *kit.Text
	fault          *fault
	working        *widget.Activity
	png, csv       *widget.Button
}

// New returns the screen as it was last left.
func New(d *desk.Desk) *Screen {
	s := &Screen{desk: d, job: d.NewJob(), q: opening, details: kit.Caption("").Clipped(), fault: newFault(), working: widget.NewActivity()}
	s.q.turnTo(d.Systems(), "", "")
	if stored := d.Resumed(settingQuestion); stored != "" {
		s.q = question{}
		_ = json.Unmarshal([]byte(stored), &s.q) // any question can be shown
	}
	s.form = newForm(s)
	s.topics = kit.NewChoices(func(topic string) { s.ask(func(q *question) { q.Topic = topic }) })
	s.facets = kit.NewChoices(func(name string) { s.ask(func(q *question) { q.Facet = name }) })
	s.figure = kit.NewFigure(s.tell)
	s.png = widget.NewButtonWithIcon("Save as PNG…", theme.FileImageIcon(), s.savePNG)
	s.csv = widget.NewButtonWithIcon("Save as CSV…", theme.DocumentSaveIcon(), s.saveCSV)
	s.working.Hide()

	header := kit.Line(kit.Title("Odds"), kit.Middle(kit.Pad(0, 2*kit.Far, s.topics.Row)), container.NewHBox(s.working, s.csv, s.png))
	result := kit.Panel(kit.Under(s.facets.Row, container.NewStack(s.figure, s.fault.view), s.details))
	s.view = kit.Under(header, kit.Line(kit.Wide(264, kit.Panel(kit.Scroll(s.form.view))), kit.Line(kit.Gap(2), result, nil), nil), nil)
	return s
}

// View returns what the screen draws.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// ask changes the question.
func (s *Screen) ask(change func(*question)) {
	change(&s.q)
	stored, _ := json.Marshal(s.q) // it is plain data
	s.desk.Workspace.SetSetting(settingQuestion, string(stored))
	s.Refresh()
}

// Refresh shows the question, and sets about answering it.
func (s *Screen) Refresh() {
	s.topics.Show(named(ofCheck, ofDice, ofForces), s.q.Topic)
	work := s.form.show()
	kit.Relayout(s.view)

	s.asked++
	asked, q := s.asked, s.q
	// Most answers come within a frame, and a sign of work would only flicker.
	slow := time.AfterFunc(200*time.Millisecond, func() {
		s.desk.Loop.Do(func() { s.showWork(s.asked == asked) })
	})
	s.job.Start(func(ctx context.Context) func() {
		a, err := work(ctx, q)
		slow.Stop()
		return func() { s.show(a, err) }
	})
}

func (s *Screen) showWork(busy bool) {
	if busy {
		s.working.Show()
		s.working.Start()
		s.details.Set("Working it out…")
	}
}

func (s *Screen) show(a answer, err error) {
	s.asked++
	s.working.Stop()
	s.working.Hide()
	if err != nil {
		a = answer{}
	}
	s.shown = a
	s.figure.Put(a.figure)
	s.fault.show(err)
	if kit.Reveal(s.facets.Row, len(a.facets) > 1); len(a.facets) > 1 {
		s.facets.Show(named(a.facets...), a.facets[a.facet])
	}
	s.tell("")
	kit.Allow(s.png, err == nil)
	kit.Allow(s.csv, err == nil)
	kit.Relayout(s.view)
}

func (s *Screen) tell(details string) {
	if details == "" && s.shown.figure != nil {
		details = "Point at the chart for the details."
	}
	s.details.Set(details)
}

func (s *Screen) savePNG() {
	a := s.shown
	s.desk.AskToSave(desk.File{Title: "Save the chart", Name: a.title, Ext: ".png", Content: desk.Bytes(func() ([]byte, error) { return chart.PNG(a.figure, 760, 620) })})
}

func (s *Screen) saveCSV() {
	a := s.shown
	s.desk.AskToSave(desk.File{Title: "Save the figures", Name: a.title, Ext: ".csv", Content: desk.Bytes(func() ([]byte, error) { return list.Sheet(a.figure.Rows()), nil })})
}

func named(names ...string) []kit.Option {
	options := make([]kit.Option, len(names))
	for i, name := range names {
		options[i] = kit.Option{ID: name, Label: name}
	}
	return options
}

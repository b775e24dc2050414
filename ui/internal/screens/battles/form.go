package battles

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/rules/battle"
	"muster/ui/internal/widgets"
)

// form draws the questions that a referee asks about a move. A question keeps
// its widget for as long as it is asked, so that typing is not interrupted.
type form struct {
	table  *table
	answer answerer
	redraw func()

	view     *fyne.Container
	more     *widgets.Chip // shows the questions that are seldom needed
	inputs   map[inputKey]*input
	sections map[string]section
	shown    []*input
	unshown  []battle.Field // those that are under More
}

// answerer changes a move by the answer to the question with a key.
type answerer func(key string, change func(battle.Move) battle.Move)

type inputKey struct {
	kind battle.FieldKind
	key  string
}

// section is a heading, with the numbers under it set side by side.
type section struct {
	heading *widgets.Text
	numbers *fyne.Container
}

func newForm(t *table, answer answerer, redraw func()) *form {
	f := &form{table: t, answer: answer, redraw: redraw, view: widgets.Column(5)}
	f.more = widgets.NewChip("More", "", func() {
		f.showAll(!f.more.Selected)
		redraw()
	})
	f.more.Faint = true
	return f
}

func (f *form) reset() {
	f.inputs, f.sections, f.shown = map[inputKey]*input{}, map[string]section{}, nil
	f.showAll(false)
}

func (f *form) showAll(all bool) {
	if f.more.Selected != all {
		f.more.Selected = all
		for _, in := range f.shown {
			in.folded = false
		}
		f.more.Refresh()
	}
}

func (f *form) show(fields []battle.Field, move battle.Move) {
	f.shown, f.unshown = nil, nil
	asides := false
	for _, field := range fields {
		_, answered := move.Answers[field.Key]
		if field.Aside && !answered {
			asides = true
			if !f.more.Selected {
				f.unshown = append(f.unshown, field)
				continue
			}
		}
		if !f.more.Selected {
			all := len(field.Options)
			field.Options = slices.DeleteFunc(slices.Clone(field.Options), func(o battle.Option) bool {
				return o.Aside && o.ID != field.Value
			})
			asides = asides || len(field.Options) < all
		}
		key := inputKey{field.Kind, field.Key}
		if f.inputs[key] == nil {
			f.inputs[key] = f.newInput(field)
		}
		in := f.inputs[key]
		in.put(field, answered)
		f.shown = append(f.shown, in)
	}
	widgets.SetVisible(f.more, asides || f.more.Selected)
	f.arrange()
}

// arrange sets the questions under one another, with the folded ones in a row above them.
func (f *form) arrange() {
	folded := widgets.Flow()
	f.view.Objects = []fyne.CanvasObject{folded}
	section := ""
	for _, in := range f.shown {
		if in.folded {
			folded.Objects = append(folded.Objects, f.foldedChip(in))
			continue
		}
		if in.field.Section != section && in.field.Section != "" {
			f.openSection(in.field.Section)
		}
		section = in.field.Section
		if compact(in.field) {
			numbers := f.sections[section].numbers
			numbers.Objects, numbers.Hidden = append(numbers.Objects, in.row), false
		} else {
			f.view.Objects = append(f.view.Objects, in.row)
		}
	}
	folded.Hidden = len(folded.Objects) == 0
}

func compact(f battle.Field) bool { return f.Section != "" && f.Kind == battle.NumberField }

func (f *form) openSection(name string) {
	s, ok := f.sections[name]
	if !ok {
		s = section{widgets.Heading(name).Clipped(), widgets.Flow()}
		f.sections[name] = s
	}
	s.numbers.Objects, s.numbers.Hidden = nil, true
	f.view.Objects = append(f.view.Objects, s.heading, s.numbers)
}

// next returns the field that should have the keyboard. In order of preference, that is: the first missing dice, a
// number that the move is waiting for, the last dice, the first empty text, and the first number of an incomplete move.
func (f *form) next(v battle.Verdict) (best fyne.Focusable) {
	for _, in := range f.shown {
		field := in.field
		switch {
		case in.folded:
		case field.LacksFaces():
			return in.keyboard
		case field.Kind == battle.DiceField,
			best == nil && field.Value == "" && !in.passed,
			best == nil && field.Kind == battle.NumberField && v.Wanted != "",
			field.Kind == battle.NumberField && field.Value == "0" && in == f.shown[len(f.shown)-1]:
			best = in.keyboard
		}
	}
	return best
}

// passOverTexts keeps next from returning the text fields now in view. It is called when the players leave them to
// choose something by typing its name.
func (f *form) passOverTexts() {
	for _, in := range f.shown {
		in.passed = true
	}
}

// holds reports whether the keyboard is in one of the form's texts or numbers.
func (f *form) holds(focused fyne.Focusable) bool {
	for _, in := range f.shown {
		if in.keyboard == focused {
			return typesText(focused)
		}
	}
	return false
}

// midNumber reports whether a die has had its first digit, and may yet get a second.
func (f *form) midNumber() bool {
	tray, inDice := f.table.canvas().Focused().(*widgets.Tray)
	return inDice && tray.MidNumber()
}

// unanswered returns the row of the choice that the move is waiting for, or else the whole form.
func (f *form) unanswered() fyne.CanvasObject {
	for _, in := range slices.Backward(f.shown) {
		if in.field.Kind == battle.ChoiceField && in.field.Value == "" {
			return in.row
		}
	}
	return f.view
}

// hiddenTargets returns the questions under More, for the finder to bring out.
func (f *form) hiddenTargets() (targets []target) {
	for _, field := range f.unshown {
		targets = append(targets, target{name: field.Label, press: func() {
			f.showAll(true)
			f.redraw()
			giveFocus(f.table.canvas(), f.inputs[inputKey{field.Kind, field.Key}].keyboard)
		}})
	}
	return targets
}

// targets returns the form's text and number fields, for the finder to jump to.
func (f *form) targets() (targets []target) {
	for _, in := range f.shown {
		if in.keyboard != nil && !in.folded {
			targets = append(targets, target{name: in.field.Label, press: func() {
				giveFocus(f.table.canvas(), in.keyboard)
			}})
		}
	}
	return targets
}

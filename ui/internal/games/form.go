package games

import (
	"strconv"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/rules/game"
	"muster/ui/internal/kit"
)

const (
	labelWidth   = 84
	longestLabel = 26 // beside its field; a longer one goes above
	mostOptions  = 8  // that stay in view once one is chosen
)

// form draws the questions that a referee asks about a move. A question keeps
// its widget for as long as it is asked, so that typing is not interrupted.
type form struct {
	view   *fyne.Container
	inputs map[inputKey]*input
	answer func(func(game.Move) game.Move)
	key    func(*fyne.KeyEvent) bool
}

type inputKey struct {
	kind game.FieldKind
	key  string
}

type input struct {
	row         fyne.CanvasObject
	label, hint *kit.Text
	show        func(game.Field)
	keyboard    fyne.Focusable // nil if it is not typed into
}

func newForm(answer func(func(game.Move) game.Move), key func(*fyne.KeyEvent) bool) *form {
	return &form{view: kit.Column(6), answer: answer, key: key}
}

func (f *form) reset() { f.inputs = map[inputKey]*input{} }

func (f *form) show(fields []game.Field) {
	f.view.Objects = nil
	for _, field := range fields {
		key := inputKey{field.Kind, field.Key}
		if f.inputs[key] == nil {
			f.inputs[key] = f.newInput(field)
		}
		in := f.inputs[key]
		if field.Kind != game.ToggleField {
			in.label.Set(field.Label)
		}
		in.hint.Tell(field.Hint)
		in.show(field)
		f.view.Objects = append(f.view.Objects, in.row)
	}
}

// next returns where the keyboard is most wanted: at the first dice that are
// missing, else at the last dice, else at the first empty text or, while the
// move is incomplete, the first number.
func (f *form) next(v game.Verdict) (best fyne.Focusable) {
	for _, field := range v.Fields {
		keyboard := f.inputs[inputKey{field.Kind, field.Key}].keyboard
		switch {
		case lacksFaces(field):
			return keyboard
		case field.Kind == game.DiceField,
			best == nil && field.Value == "",
			best == nil && field.Kind == game.NumberField && v.Wanted != "":
			best = keyboard
		}
	}
	return best
}

// typing reports whether the keyboard is in one of the form's text fields.
func (f *form) typing(focused fyne.Focusable) bool {
	for key, in := range f.inputs {
		if key.kind != game.DiceField && in.keyboard != nil && in.keyboard == focused {
			return true
		}
	}
	return false
}

func (f *form) newInput(field game.Field) *input {
	in := &input{label: kit.Quiet("").Wrapped(), hint: kit.Caption("").Wrapped()}
	say := func(answer string) { f.answer(func(m game.Move) game.Move { return m.With(field.Key, answer) }) }
	var control fyne.CanvasObject
	switch field.Kind {
	case game.ChoiceField:
		control, in.show = newChoice(say)

	case game.NumberField:
		stepper := kit.NewStepper(func(n int) { say(strconv.Itoa(n)) })
		stepper.OnKey = f.key
		control, in.keyboard, in.show = stepper.Row, stepper.Entry, func(field game.Field) {
			n, _ := strconv.Atoi(field.Value) // the referee wrote it
			stepper.Show(n, field.Min, field.Max)
		}

	case game.ToggleField:
		check := widget.NewCheck(field.Label, func(on bool) { say(strconv.FormatBool(on)) })
		control, in.show = check, func(field game.Field) {
			check.Checked = field.Value == "true"
			check.Refresh()
		}

	case game.TextField, game.StoryField:
		entry := kit.NewEntry("", say)
		entry.OnKey = f.key
		if field.Kind == game.StoryField {
			entry = kit.NewStory("What happened, in your own words", 6, say)
		}
		entry.Draft = true
		control, in.keyboard, in.show = entry, entry, func(field game.Field) { entry.Put(field.Value) }

	case game.DiceField:
		tray := kit.NewTray(func(faces []int) { f.answer(func(m game.Move) game.Move { return m.WithDice(field.Key, faces...) }) })
		tray.OnKey = f.key
		control, in.keyboard, in.show = tray, tray, func(field game.Field) { tray.Put(field.Faces) }
	}
	in.row = kit.Labelled(in.label, labelWidth, kit.Column(2, control, in.hint))
	if utf8.RuneCountInString(field.Label) > longestLabel && field.Kind != game.ToggleField {
		in.row = kit.Column(2, in.label, control, in.hint)
	}
	return in
}

// newChoice returns a row of options. A long one folds up to the chosen option.
func newChoice(say func(string)) (fyne.CanvasObject, func(game.Field)) {
	const unfold = "\x00"
	var field game.Field
	var choices *kit.Choices
	show := func(folded bool) {
		var options []kit.Option
		for _, o := range field.Options {
			if !folded || o.ID == field.Value {
				options = append(options, kit.Option{ID: o.ID, Label: o.Label})
			}
		}
		if folded {
			options = append(options, kit.Option{ID: unfold, Label: "Change…"})
		}
		choices.Show(options, field.Value)
	}
	choices = kit.NewChoices(func(id string) {
		if id == unfold {
			show(false)
		} else {
			say(id)
		}
	})
	return choices.Row, func(f game.Field) {
		field = f
		show(len(f.Options) > mostOptions && f.Value != "")
	}
}

package games

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/rules/game"
	"muster/ui/internal/kit"
)

const labelWidth = 84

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
			in.label.Set(kit.Shorten(field.Label, 40))
		}
		in.hint.Tell(field.Hint)
		in.show(field)
		f.view.Objects = append(f.view.Objects, in.row)
	}
}

// next returns where the keyboard is most wanted: at the first dice that are
// missing, else at the last dice, else at the first empty text.
func (f *form) next(fields []game.Field) (best fyne.Focusable) {
	for _, field := range fields {
		keyboard := f.inputs[inputKey{field.Kind, field.Key}].keyboard
		switch {
		case lacksFaces(field):
			return keyboard
		case field.Kind == game.DiceField, best == nil && field.Value == "" && keyboard != nil:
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
		choices := kit.NewChoices(say)
		control, in.show = choices.Row, func(field game.Field) {
			options := make([]kit.Option, len(field.Options))
			for i, o := range field.Options {
				options[i] = kit.Option{ID: o.ID, Label: o.Label}
			}
			choices.Show(options, field.Value)
		}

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
	return in
}

package battles

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"muster/rules/battle"
	"muster/rules/dice"
	"muster/ui/internal/widgets"
)

const (
	labelWidth   = 84
	longestLabel = 26 // beside its field; a longer one goes above
	rowOfOptions = 42 // letters, near enough
	mostOptions  = 12 // that are in view beside a proposal
)

// input is the widgets of one question.
type input struct {
	field       battle.Field
	answered    bool // by the players
	passed      bool // over, for the keyboard
	folded      bool // into a chip, for want of room
	keptOpen    bool // by the players
	row         fyne.CanvasObject
	label, hint *widgets.Text
	show        func()
	keyboard    fyne.Focusable // nil if it is not typed into
}

func (in *input) put(field battle.Field, answered bool) {
	in.field, in.answered = field, answered
	in.folded = in.folded && in.summary() != ""
	if field.Kind != battle.ToggleField {
		in.label.Set(field.Label)
	}
	i := slices.IndexFunc(field.Faces, func(f dice.Face) bool { return f.Called() != "" })
	if i >= 0 && len(field.Faces) > 1 && field.Hint == "" {
		field.Hint = "The coloured one is the " + field.Faces[i].Name
	}
	in.hint.SetOrHide(field.Hint)
	in.show()
}

func (f *form) newInput(field battle.Field) *input {
	in := &input{label: widgets.Quiet("").Wrapped(), hint: widgets.Caption("").Wrapped()}
	say := func(answer string) {
		f.answer(field.Key, func(m battle.Move) battle.Move { return m.With(field.Key, answer) })
	}
	var control fyne.CanvasObject
	switch field.Kind {
	case battle.ChoiceField, battle.SeveralField:
		control = in.asChoice(say, func() { widgets.Relayout(f.table.moves.view) })

	case battle.NumberField:
		stepper := widgets.NewStepper(func(n int) { say(strconv.Itoa(n)) })
		stepper.OnKey, stepper.Entry.OnRune = f.table.key, f.table.runeInNumber
		in.keyboard, in.show = stepper.Entry, func() {
			n, _ := strconv.Atoi(in.field.Value) // the referee wrote it
			stepper.Show(n, in.field.Min, in.field.Max)
		}
		if compact(field) {
			in.label = widgets.Caption("")
			in.row = widgets.Column(1, in.label, widgets.Line(stepper.Row, nil, widgets.Gap(2)))
			return in
		}
		in.hint = widgets.NewText("").Wrapped()
		in.row = in.labelled(field,
			widgets.Line(widgets.Column(0, stepper.Row), widgets.Middle(widgets.Pad(0, widgets.Near, in.hint)), nil))
		return in

	case battle.ToggleField:
		check := widgets.NewCheckbox(field.Label, func(on bool) { say(strconv.FormatBool(on)) })
		control, in.show = check, func() {
			check.Checked = in.field.Value == "true"
			check.Refresh()
		}

	case battle.TextField, battle.StoryField:
		entry := widgets.NewEntry("", say)
		entry.OnKey = func(e *fyne.KeyEvent) bool {
			return entry.Text != "" && widgets.LeaveOnEscape(f.table.canvas())(e) || f.table.key(e)
		}
		if field.Kind == battle.StoryField {
			entry = widgets.NewStory("What happened, in your own words", 6, say)
			entry.OnKey = widgets.LeaveOnEscape(f.table.canvas())
		}
		entry.Draft = true
		control, in.keyboard, in.show = entry, entry, func() { entry.Put(in.field.Value) }

	case battle.DiceField:
		tray := widgets.NewTray(func(faces []int) {
			f.answer(field.Key, func(m battle.Move) battle.Move { return m.WithDice(field.Key, faces...) })
		})
		tray.OnKey, tray.OnRune = f.table.key, f.table.runeInDice
		working, chances := newFormWorking(), newChances()
		control, in.keyboard, in.show = widgets.Column(2, tray, working.view, chances.view), tray, func() {
			tray.Put(in.field.Faces)
			working.show(in.field)
			chances.show(in.field.Chances)
		}
	}
	in.row = in.labelled(field, widgets.Column(2, control, in.hint))
	return in
}

func (in *input) labelled(field battle.Field, control fyne.CanvasObject) fyne.CanvasObject {
	if utf8.RuneCountInString(field.Label) > longestLabel && field.Kind != battle.ToggleField {
		return widgets.Column(2, in.label, control)
	}
	return widgets.Labelled(in.label, labelWidth, control)
}

// asChoice makes the input a row of options. A long one folds up to the chosen option.
func (in *input) asChoice(say func(string), resized func()) fyne.CanvasObject {
	const unfold = "\x00"
	folded := true
	choices := widgets.NewChoices(func(id string) {
		folded = id != unfold
		if folded {
			say(in.field.Pick(id))
		} else {
			in.show()
			resized()
		}
	})
	in.show = func() {
		field := in.field
		short := folded && in.hasManyOptions()
		var options []widgets.Option
		for _, o := range field.Options {
			if o.Unusual && o.Note != "" {
				o.Note = "(" + o.Note + ")"
			}
			if !short || o.ID == field.Value {
				options = append(options, widgets.Option{
					ID: o.ID, Label: o.Label, Note: o.Note, Chances: o.Chances, Faint: o.Unusual,
				})
			}
		}
		if short {
			options = append(options, widgets.Option{ID: unfold, Label: "Change…", Faint: true})
		}
		choices.Show(options, field.Picked()...)
	}
	return choices.Row
}

func (in *input) hasManyOptions() bool {
	letters := 0
	for _, o := range in.field.Options {
		letters += utf8.RuneCountInString(o.Label + o.Note)
	}
	long := len(in.field.Options) > mostOptions || in.answered && len(in.field.Options) > 3 && letters > rowOfOptions
	return long && in.field.Kind == battle.ChoiceField && in.field.Value != ""
}

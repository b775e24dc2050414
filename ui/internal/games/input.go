package games

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"muster/rules/dice"
	"muster/rules/game"
	"muster/ui/internal/kit"
)

const (
	labelWidth   = 84
	longestLabel = 26 // beside its field; a longer one goes above
	rowOfOptions = 42 // letters, near enough
	mostOptions  = 12 // that are in view beside a proposal
)

// input is the widgets of one question.
type input struct {
	field       game.Field
	answered    bool // by the players
	passed      bool // over, for the keyboard
	row         fyne.CanvasObject
	label, hint *kit.Text
	show        func()
	keyboard    fyne.Focusable // nil if it is not typed into
}

func (in *input) put(field game.Field, answered bool) {
	in.field, in.answered = field, answered
	if field.Kind != game.ToggleField {
		in.label.Set(field.Label)
	}
	if i := slices.IndexFunc(field.Faces, func(f dice.Face) bool { return f.Name != "" }); i >= 0 && len(field.Faces) > 1 && field.Hint == "" {
		field.Hint = "The coloured one is the " + field.Faces[i].Name
	}
	in.hint.Tell(field.Hint)
	in.show()
}

func (f *form) newInput(field game.Field) *input {
	in := &input{label: kit.Quiet("").Wrapped(), hint: kit.Caption("").Wrapped()}
	say := func(answer string) { f.answer(func(m game.Move) game.Move { return m.With(field.Key, answer) }) }
	var control fyne.CanvasObject
	switch field.Kind {
	case game.ChoiceField, game.SeveralField:
		control = in.asChoice(say, func() { kit.Relayout(f.table.moves.view) })

	case game.NumberField:
		stepper := kit.NewStepper(func(n int) { say(strconv.Itoa(n)) })
		stepper.OnKey, stepper.Entry.OnRune = f.table.key, f.table.runeInNumber
		in.keyboard, in.show = stepper.Entry, func() {
			n, _ := strconv.Atoi(in.field.Value) // the referee wrote it
			stepper.Show(n, in.field.Min, in.field.Max)
		}
		if compact(field) {
			in.label = kit.Caption("")
			in.row = kit.Column(1, in.label, kit.Line(stepper.Row, nil, kit.Gap(2)))
			return in
		}
		in.hint = kit.NewText("").Wrapped()
		in.row = in.labelled(field, kit.Line(kit.Column(0, stepper.Row), kit.Middle(kit.Pad(0, kit.Near, in.hint)), nil))
		return in

	case game.ToggleField:
		check := kit.NewCheck(field.Label, func(on bool) { say(strconv.FormatBool(on)) })
		control, in.show = check, func() {
			check.Checked = in.field.Value == "true"
			check.Refresh()
		}

	case game.TextField, game.StoryField:
		entry := kit.NewEntry("", say)
		entry.OnKey = func(e *fyne.KeyEvent) bool {
			return entry.Text != "" && kit.LeaveOnEscape(f.table.canvas())(e) || f.table.key(e)
		}
		if field.Kind == game.StoryField {
			entry = kit.NewStory("What happened, in your own words", 6, say)
			entry.OnKey = kit.LeaveOnEscape(f.table.canvas())
		}
		entry.Draft = true
		control, in.keyboard, in.show = entry, entry, func() { entry.Put(in.field.Value) }

	case game.DiceField:
		tray := kit.NewTray(func(faces []int) { f.answer(func(m game.Move) game.Move { return m.WithDice(field.Key, faces...) }) })
		tray.OnKey, tray.OnRune = f.table.key, f.table.runeInDice
		chances := newChances()
		control, in.keyboard, in.show = kit.Column(2, tray, chances.view), tray, func() {
			tray.Put(in.field.Faces)
			chances.show(in.field.Chances)
		}
	}
	in.row = in.labelled(field, kit.Column(2, control, in.hint))
	return in
}

func (in *input) labelled(field game.Field, control fyne.CanvasObject) fyne.CanvasObject {
	if utf8.RuneCountInString(field.Label) > longestLabel && field.Kind != game.ToggleField {
		return kit.Column(2, in.label, control)
	}
	return kit.Labelled(in.label, labelWidth, control)
}

// asChoice makes the input a row of options. A long one folds up to the chosen option.
func (in *input) asChoice(say func(string), resized func()) fyne.CanvasObject {
	const unfold = "\x00"
	folded := true
	choices := kit.NewChoices(func(id string) {
		if folded = id != unfold; folded {
			say(in.field.Pick(id))
		} else {
			in.show()
			resized()
		}
	})
	in.show = func() {
		field := in.field
		short := folded && in.foldable()
		var options []kit.Option
		for _, o := range field.Options {
			if o.Unusual && o.Note != "" {
				o.Note = "(" + o.Note + ")"
			}
			if !short || o.ID == field.Value {
				options = append(options, kit.Option{ID: o.ID, Label: o.Label, Note: o.Note, Chances: o.Chances, Faint: o.Unusual})
			}
		}
		if short {
			options = append(options, kit.Option{ID: unfold, Label: "Change…", Faint: true})
		}
		choices.Show(options, field.Picked()...)
	}
	return choices.Row
}

func (in *input) foldable() bool {
	letters := 0
	for _, o := range in.field.Options {
		letters += utf8.RuneCountInString(o.Label + o.Note)
	}
	long := len(in.field.Options) > mostOptions || in.answered && len(in.field.Options) > 3 && letters > rowOfOptions
	return long && in.field.Kind == game.ChoiceField && in.field.Value != ""
}

package desk

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"muster/roster"
	"muster/roster/document"
	"muster/rules/pack"
	"muster/ui/internal/kit"
)

// prompt is a dialog that is open, and what Enter does in it, if anything.
type prompt struct {
	box    dialog.Dialog
	accept func()
}

func (d *Desk) present(box dialog.Dialog, accept func()) {
	d.prompts = append(d.prompts, prompt{box, accept})
	box.SetOnClosed(func() {
		d.prompts = slices.DeleteFunc(d.prompts, func(p prompt) bool { return p.box == box })
	})
	box.Show()
}

// TypedKey gives Escape and Enter to the top dialog, and reports whether there was one to take them.
func (d *Desk) TypedKey(e *fyne.KeyEvent) bool {
	if len(d.prompts) == 0 {
		return false
	}
	switch top := d.prompts[len(d.prompts)-1]; {
	case e.Name == fyne.KeyEscape:
		top.box.Hide()
	case kit.IsEnter(e) && top.accept != nil:
		top.accept()
	default:
		return false
	}
	return true
}

// Tell shows a message until the player closes it.
func (d *Desk) Tell(title, text string) {
	box := dialog.NewCustom(title, "OK", kit.Wide(460, kit.NewText(text).Wrapped()), d.Window)
	d.present(box, box.Hide)
	box.Resize(box.MinSize())
}

// Present shows content over most of the window, until the player closes it or hide is called.
func (d *Desk) Present(title string, content fyne.CanvasObject) (hide func()) {
	box := dialog.NewCustom(title, "Close", content, d.Window)
	d.present(box, box.Hide)
	box.Resize(fyne.NewSize(860, 900).Min(d.Window.Canvas().Size().SubtractWidthHeight(60, 50)))
	kit.Relayout(content)
	return box.Hide
}

// Fail tells the player that something could not be done, and why.
func (d *Desk) Fail(title string, err error) { d.Tell(title, Sentence(err)) }

// Caution tells the player what is amiss with something that they are about to show to others, if anything is.
func (d *Desk) Caution(warnings []string) {
	if len(warnings) > 0 {
		d.Tell("Check this before you share it", Abridged(warnings, 6))
	}
}

// form shows a dialog that stays open until it is cancelled or hidden.
func (d *Desk) form(title, verb string, accept func(), content fyne.CanvasObject, fields ...*kit.Entry) *dialog.CustomDialog {
	box := dialog.NewCustomWithoutButtons(title, kit.Wide(500, content), d.Window)
	box.SetButtons([]fyne.CanvasObject{widget.NewButton("Cancel", box.Hide), kit.Primary(verb, nil, accept)})
	for _, field := range fields {
		field.OnKey = d.TypedKey
	}
	d.present(box, accept)
	box.Resize(box.MinSize())
	if len(fields) > 0 {
		fields[0].Retype(d.Window.Canvas())
	}
	return box
}

// Confirm asks before doing something that cannot be undone.
func (d *Desk) Confirm(title, text, verb string, do func()) {
	var box *dialog.CustomDialog
	box = d.form(title, verb, func() { box.Hide(); do() }, kit.NewText(text).Wrapped())
}

type choice struct {
	label string
	do    func()
}

// choose asks for one of several things to do, of which none is the obvious one.
func (d *Desk) choose(title, text string, choices ...choice) {
	box := dialog.NewCustomWithoutButtons(title, kit.Wide(500, kit.NewText(text).Wrapped()), d.Window)
	buttons := []fyne.CanvasObject{widget.NewButton("Cancel", box.Hide)}
	for _, c := range choices {
		buttons = append(buttons, widget.NewButton(c.label, func() { box.Hide(); c.do() }))
	}
	box.SetButtons(buttons)
	d.present(box, nil)
	box.Resize(box.MinSize())
}

// AskFor asks for a line of text, and goes on asking while take refuses it. Whatever is to follow is called once the dialog has gone.
func (d *Desk) AskFor(title, verb, old string, take func(string) error, then ...func()) {
	text, fault := kit.NewEntry("", nil), kit.Warning("")
	text.Put(old)
	var box *dialog.CustomDialog
	box = d.form(title, verb, func() {
		if err := take(text.Text); err != nil {
			fault.Tell(Sentence(err))
			box.Resize(box.MinSize())
			return
		}
		box.Hide()
		for _, next := range then {
			next()
		}
	}, kit.Column(kit.Near, text, fault), text)
}

// PickWarband lets the player choose one of the warbands that pass a test. Those of the likely system come first.
func (d *Desk) PickWarband(title, likely string, suits func(document.Summary) bool, chosen func(*roster.Roster)) {
	var picks []kit.Pick
	var first, rest []document.Summary
	for _, s := range d.List(document.KindRoster) {
		if s.System == likely {
			first = append(first, s)
		} else {
			rest = append(rest, s)
		}
	}
	for _, s := range append(first, rest...) {
		if suits(s) {
			picks = append(picks, kit.Pick{
				Name: s.Name, Detail: d.gameOf(s), Words: s.Words,
				Chosen: func() { d.With(s.ID, func(doc document.Document) { chosen(doc.Roster) }) },
			})
		}
	}
	kit.ShowPicker(d.Window.Canvas(), title, picks)
}

// gameOf names a warband's game. Only one from another builder has to be opened for that.
func (d *Desk) gameOf(s document.Summary) string {
	if s.System == pack.Imported {
		if doc, err := d.Get(s.ID); err == nil {
			return cmp.Or(doc.Roster.Game.Name, d.Systems.Get(s.System).Pack.Name)
		}
	}
	return d.Systems.Get(s.System).Pack.Name
}

// TypedAmount reads a field in which nothing stands for 0.
func TypedAmount(text string) (pack.Amount, error) {
	return pack.ParseAmount(cmp.Or(strings.TrimSpace(text), "0"))
}

package desk

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"muster/roster"
	"muster/roster/document"
	"muster/ui/internal/kit"
)

// form shows a dialog that stays open until it is cancelled or hidden. In its
// fields, Enter accepts and Escape cancels.
func (d *Desk) form(title, verb string, accept func(), content fyne.CanvasObject, fields ...*kit.Entry) *dialog.CustomDialog {
	box := dialog.NewCustomWithoutButtons(title, kit.Wide(500, content), d.Window)
	box.SetButtons([]fyne.CanvasObject{widget.NewButton("Cancel", box.Hide), kit.Primary(verb, nil, accept)})
	for _, field := range fields {
		field.OnSubmitted = func(string) { accept() }
		field.OnKey = func(e *fyne.KeyEvent) bool {
			if e.Name == fyne.KeyEscape {
				box.Hide()
			}
			return e.Name == fyne.KeyEscape
		}
	}
	box.Show()
	box.Resize(box.MinSize())
	if len(fields) > 0 {
		d.Window.Canvas().Focus(fields[0])
		fields[0].SelectAll()
	}
	return box
}

// Confirm asks before doing something that cannot be undone.
func (d *Desk) Confirm(title, text, verb string, do func()) {
	var box *dialog.CustomDialog
	box = d.form(title, verb, func() { box.Hide(); do() }, kit.NewText(text).Wrapped())
}

// AskForName asks for a new name for something.
func (d *Desk) AskForName(old string, rename func(string)) {
	name := kit.NewEntry("Name", nil)
	name.Put(old)
	var box *dialog.CustomDialog
	box = d.form("Rename", "Rename", func() { box.Hide(); rename(name.Text) }, name, name)
}

// PickWarband lets the player choose one of the warbands that pass a test.
func (d *Desk) PickWarband(title string, suits func(document.Summary) bool, chosen func(*roster.Roster)) {
	var picks []kit.Pick
	for _, s := range d.List(document.KindRoster) {
		if suits(s) {
			picks = append(picks, kit.Pick{
				Name: s.Name, Detail: d.Systems.Get(s.System).Pack.Name, Words: s.Words,
				Chosen: func() { d.With(s.ID, func(doc document.Document) { chosen(doc.Roster) }) },
			})
		}
	}
	kit.ShowPicker(d.Window.Canvas(), title, picks)
}

// Button shows what Fyne costs once a window has any text in it.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{ID: "app.muster.button", Migrations: map[string]bool{"fyneDo": true}})
	w := app.NewWithID("app.muster.button").NewWindow("Button")
	button := widget.NewButton("One button", nil)
	label := widget.NewLabel("and one label")
	w.SetContent(container.NewBorder(nil, nil, button, nil, label))
	w.Resize(fyne.NewSize(1200, 720))
	w.ShowAndRun()
}

// Empty is the window that Muster's start is measured against. It has Muster's size, and nothing in it.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{ID: "app.muster.empty", Migrations: map[string]bool{"fyneDo": true}})
	w := app.NewWithID("app.muster.empty").NewWindow("Empty")
	w.Resize(fyne.NewSize(1200, 720))
	w.ShowAndRun()
}

//go:build ci

package window

import (
	"errors"

	"fyne.io/fyne/v2"
)

func findDisplay() error { return errors.New("this build has none, as it was made with the tag ci") }

func (d display) NewWindow(title string) (fyne.Window, error) { return d.app.NewWindow(title), nil }

func (display) Show(fyne.Window) error { return findDisplay() }

func (display) PlacesDrops() bool { return false }

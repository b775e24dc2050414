// Package window starts Fyne and hands the window its library.
package window

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"muster/app/internal/catalogue"
	"muster/data"
	"muster/packaging"
	"muster/ui"
)

// Open shows the window on the library at path, until the player closes it.
func Open(path string, c catalogue.Catalogue) error {
	if err := checkDisplay(); err != nil {
		return err
	}
	library, err := data.Open(path)
	if err != nil {
		return err
	}
	app.SetMetadata(fyne.AppMetadata{
		ID: packaging.ID, Name: packaging.Name, Version: packaging.Version,
		Icon:       fyne.NewStaticResource("muster.png", packaging.Icon),
		Migrations: map[string]bool{"fyneDo": true},
	})
	err = ui.Run(app.NewWithID(packaging.ID), ui.Config{Library: library, Spared: data.Files(path), Systems: c.Systems, Printouts: c.Printouts, Boards: c.Boards})
	return errors.Join(err, library.Close())
}

package ui

import (
	"fyne.io/fyne/v2"

	"muster/roster/photo"
)

// album is a screen that photos can be dropped on. Each method reports whether the screen took the photos.
type album interface {
	// DropPhotos gives them to whatever is at a point of the window.
	DropPhotos(at fyne.Position, paths []string) (taken bool)
	// AskWherePhotosGo is for a desktop that does not tell where they were let go.
	AskWherePhotosGo(paths []string) (taken bool)
}

// dropped gives pictures to the screen, and imports any other files.
func (s *session) dropped(at fyne.Position, files []fyne.URI) {
	var pictures, others []string
	for _, f := range files {
		if photo.LooksLikePicture(f.Path()) {
			pictures = append(pictures, f.Path())
		} else {
			others = append(others, f.Path())
		}
	}
	if pictures != nil && !s.dropPhotos(at, pictures) {
		s.shell.Status.Say("To add a photo, drop it on a unit of a warband, or on an entry of a game.")
	}
	if others != nil {
		s.shell.ImportFiles(others...)
	}
}

func (s *session) dropPhotos(at fyne.Position, paths []string) (taken bool) {
	screen, takesPhotos := s.current.(album)
	switch {
	case !takesPhotos || s.Canvas().Overlays().Top() != nil:
		return false
	case s.config.Display.PlacesDrops():
		return screen.DropPhotos(at, paths)
	}
	return screen.AskWherePhotosGo(paths)
}

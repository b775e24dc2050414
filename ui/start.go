package ui

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/ui/internal/look"
)

// start shows the window. Most of that time is the graphics driver's, on the main thread,
// so the library is listed and the first screen is built meanwhile, on another. That is safe
// as Fyne's loop has not begun, and the screen is not put in the window until both are done.
func (w *window) start() error {
	library, refused := w.config.Open()
	size := usual
	if w.dress(library, refused); refused == nil {
		last, _ := library.Setting(settingSize)
		_, _ = fmt.Sscan(last, &size.Width, &size.Height) // else the usual size stays
		size = size.Max(smallest)
	}

	attached, built := make(chan bool, 1), make(chan *Panic, 1)
	go func() {
		defer func() { built <- caught(recover()) }()
		if refused == nil {
			w.session, refused = newSession(w, library)
		}
		loadFonts()
		if <-attached && refused == nil {
			w.session.furnish()
			w.session.content.Resize(size)
		}
	}()
	native, err := w.config.Display.NewWindow("Muster")
	if err == nil {
		w.attach(native)
		w.Resize(size)
	}
	if attached <- err == nil; err == nil {
		err = w.config.Display.Show(native)
	}
	if p := <-built; p != nil {
		panic(p)
	} else if err != nil {
		return err
	}

	w.present(refused)
	if w.config.LastCrash != "" {
		w.dialogs.Tell("Muster has started again", w.config.LastCrash)
	}
	if w.session != nil && w.config.Files != nil {
		w.session.openFiles(w.config.Files)
	}
	w.Show() // which draws now, and not at the loop's first tick
	return nil
}

// dress gives the app the theme that a library remembers, if that could be opened.
func (w *window) dress(library Library, refused error) {
	var mode string
	if refused == nil {
		mode, _ = library.Setting(settingTheme) // the system's will do
	}
	w.app.Settings().SetTheme(look.Theme(look.Mode(mode)))
}

func loadFonts() {
	for _, bold := range []bool{false, true} {
		fyne.MeasureText("Muster", 1, fyne.TextStyle{Bold: bold})
	}
}

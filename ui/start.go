package ui

import (
	"fmt"
	"runtime/debug"

	"fyne.io/fyne/v2"

	"muster/ui/internal/style"
)

// start shows the window, and imports the files that Muster was started with.
func (w *window) start() error {
	if err := w.showFirstScreen(); err != nil {
		return err
	}
	if w.config.LastCrash != "" {
		w.dialogs.Tell("Muster has started again", w.config.LastCrash)
	}
	if w.session != nil && w.config.Files != nil {
		w.session.openFiles(w.config.Files)
	}
	w.Show() // which draws now, and not at the loop's first tick
	return nil
}

// showFirstScreen opens the native window and puts the library in it. Most of that time is the graphics driver's,
// on the main thread. So meanwhile another goroutine loads the systems, lists the library and builds the first screen.
// That is safe, as Fyne's loop has not begun, and the screen is not put in the window until both are done.
func (w *window) showFirstScreen() error {
	// Nearly all that is allocated now stays in use, so collecting as often as usual would only take a core away.
	const startingGCPercent = 1000
	usualGCPercent := debug.SetGCPercent(startingGCPercent)
	defer debug.SetGCPercent(usualGCPercent)

	library, refused := w.config.Open()
	w.applyTheme(library, refused)
	size := usual
	if refused == nil {
		size = lastSize(library)
	}

	attached := make(chan bool, 1)
	built := make(chan *Panic, 1)
	go func() {
		defer func() { built <- caught(recover()) }()
		if refused == nil {
			w.session, refused = newSession(w, library)
		}
		loadFonts()
		if <-attached && refused == nil {
			w.session.buildContent()
			w.session.content.Resize(size)
		}
	}()
	native, err := w.config.Display.NewWindow("Muster")
	if err == nil {
		w.attach(native)
		w.Resize(size)
	}
	attached <- err == nil
	if err == nil {
		err = w.config.Display.Show(native)
	}
	if panicked := <-built; panicked != nil {
		panic(panicked)
	}
	if err != nil {
		return err
	}
	w.present(refused)
	return nil
}

// lastSize returns the size that the window had when it was last closed, or else the usual one.
func lastSize(library Library) fyne.Size {
	size := usual
	last, _ := library.Setting(settingSize)
	_, _ = fmt.Sscan(last, &size.Width, &size.Height) // if that fails, the usual size stays
	return size.Max(smallest)
}

// applyTheme gives the app the theme that a library remembers, if that could be opened.
func (w *window) applyTheme(library Library, refused error) {
	var mode string
	if refused == nil {
		mode, _ = library.Setting(settingTheme) // the system's will do
	}
	w.app.Settings().SetTheme(style.Theme(style.Mode(mode)))
}

func loadFonts() {
	for _, bold := range []bool{false, true} {
		fyne.MeasureText("Muster", 1, fyne.TextStyle{Bold: bold})
	}
}

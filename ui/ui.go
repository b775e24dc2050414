// Package ui is Muster's window. The screens are under internal; paper and
// report make what leaves the program, and do not use Fyne.
package ui

import (
	"errors"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"

	"muster/data/workspace"
	"muster/rules"
	"muster/ui/board"
	"muster/ui/internal/screens/recovery"
	"muster/ui/internal/shell"
	"muster/ui/printouts"
)

// Library is the storage that the window needs.
type Library interface {
	workspace.Store
	Unused() bool
	BackUp(now time.Time, gap time.Duration) error
	CopyTo(path string) error
	Close() error
}

// Display does what differs from one desktop to another.
type Display interface {
	// NewWindow and Show fail on a machine with no screen, or no driver for it.
	NewWindow(title string) (fyne.Window, error)
	Show(fyne.Window) error
	// ViewFile shows a file in the system's viewer.
	ViewFile(path string) error
	// PlacesDrops reports whether the position that comes with dropped files is where they were let go.
	PlacesDrops() bool
}

// Bundled is the built-in systems, what can be printed for them, and the boards of those that have their own.
type Bundled struct {
	Systems   rules.Systems
	Printouts []printouts.Printout
	Boards    []board.View
}

// Config is what the window works with.
type Config struct {
	Display   Display
	Open      func() (Library, error) // called again after a restore
	Backups   recovery.Backups
	Spared    []string       // the library's files, and the folders of its backups
	Bundled   func() Bundled // first called off the main thread, while the window opens
	Files     []string       // to import
	LastCrash string         // what to tell the player, if this window takes over from one that crashed
}

// Panic is the error of a window that has crashed.
type Panic struct {
	Value any
	Stack []byte

	unsaved error
}

func (p *Panic) Error() string {
	const sorry = "Muster ran into a fault of its own, and had to close. "
	if p.unsaved != nil {
		return sorry + shell.Sentence(p.unsaved)
	}
	return sorry + "Your work is saved."
}

// caught turns what recover returned into a Panic, or nil. It must be called from the deferred function, while the
// stack that panicked is still there.
func caught(value any) *Panic {
	if p, ok := value.(*Panic); ok || value == nil {
		return p
	}
	return &Panic{Value: value, Stack: debug.Stack()}
}

// inBackground runs work on a new goroutine. If that panics, the panic is raised again on the UI thread, where Run
// deals with it.
func inBackground(work func()) {
	go func() {
		defer func() {
			if p := caught(recover()); p != nil {
				fyne.Do(func() { panic(p) })
			}
		}()
		work()
	}()
}

// Run shows the window until it is closed or crashes, and returns once all is saved.
func Run(app fyne.App, c Config) (err error) {
	w := newWindow(app, c, inBackground)
	defer func() {
		if p := caught(recover()); p != nil {
			w.dialogs.Loop.End()
			p.unsaved, err = w.session.close(), p
		}
	}()
	if err := w.start(); err != nil {
		return errors.Join(err, w.session.close())
	}
	closed := make(chan struct{})
	defer close(closed)
	go func() {
		for ticks := time.Tick(time.Second); ; {
			select {
			case <-ticks:
				w.dialogs.Loop.Do(w.tick)
			case <-closed:
				return
			}
		}
	}()
	app.Run()
	w.dialogs.Loop.End()
	return w.session.end()
}

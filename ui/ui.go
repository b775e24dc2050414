// Package ui is Muster's window. The screens are under internal; paper and
// report make what leaves the program, and do not use Fyne.
package ui

import (
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"

	"muster/rules"
	"muster/ui/board"
	"muster/ui/internal/desk"
	"muster/ui/internal/keeping"
	"muster/ui/paper"
)

// Library is the storage that the window needs.
type Library = desk.Storage

// Config is what the window works with.
type Config struct {
	Open      func() (Library, error) // called again after a restore
	Backups   keeping.Backups
	Spared    []string // the library's files
	Systems   rules.Systems
	Printouts []paper.Printout
	Boards    []board.View
	Files     []string // to import
	LastCrash string   // what to tell the player, if this window takes over from one that crashed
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
		return sorry + desk.Sentence(p.unsaved)
	}
	return sorry + "Your work is saved."
}

// caught must be called while the stack that panicked is still there.
func caught(value any) *Panic {
	if p, ok := value.(*Panic); ok {
		return p
	}
	return &Panic{Value: value, Stack: debug.Stack()}
}

// inBackground hands a panic to the UI thread, where Run deals with it.
func inBackground(work func()) {
	go func() {
		defer func() {
			if value := recover(); value != nil {
				p := caught(value)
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
		if value := recover(); value != nil {
			p := caught(value)
			p.unsaved, err = w.session.close(), p
		}
	}()
	w.start()
	closed := make(chan struct{})
	defer close(closed)
	go func() {
		for ticks := time.Tick(time.Second); ; {
			select {
			case <-ticks:
				fyne.Do(w.tick)
			case <-closed:
				return
			}
		}
	}()
	w.ShowAndRun()
	return w.session.end()
}

package shell

import (
	"sync"

	"fyne.io/fyne/v2"
)

// Loop hands work to the UI thread for as long as there is one.
// Once Fyne's loop has stopped, fyne.Do would run that work on its caller's goroutine, beside the last saves.
type Loop struct {
	mu      sync.Mutex
	ended   bool
	running sync.WaitGroup
}

// Do has work done on the UI thread, unless the loop has ended by then.
func (l *Loop) Do(work func()) {
	fyne.Do(func() {
		if l.enter() {
			defer l.running.Done()
			work()
		}
	})
}

func (l *Loop) enter() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.ended {
		l.running.Add(1)
	}
	return !l.ended
}

// End waits for any work that is under way, and drops all that comes later.
func (l *Loop) End() {
	l.mu.Lock()
	l.ended = true
	l.mu.Unlock()
	l.running.Wait()
}

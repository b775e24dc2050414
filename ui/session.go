package ui

import (
	"errors"
	"runtime/debug"
	"sync"
	"time"

	"muster/data/sqlite"
	"muster/ui/internal/shell"
)

// session is one opening of the library: its screens, and its upkeep.
type session struct {
	*window
	screens
	library     Library
	shell       *shell.Shell
	ticks       int
	damaged     bool // the player has been told so
	maintenance sync.Mutex
}

func newSession(w *window, library Library) (*session, error) {
	sh, err := shell.New(w.dialogs, w.config.Bundled().Systems, library, w.background)
	if err != nil {
		return nil, errors.Join(err, library.Close())
	}
	sh.Afresh = w.config.LastCrash != ""
	return &session{window: w, library: library, shell: sh}, nil
}

// In seconds.
const (
	firstUpkeep = 2
	upkeepEvery = 600
	retryEvery  = 10
)

func (s *session) tick() {
	s.ticks++
	if s.Canvas().Overlays().Top() == nil { // a dialog may hold a document that it is about to change
		s.shell.CatchUp()
	}
	if s.ticks == 1 {
		s.background(debug.FreeOSMemory) // what the start has left
		s.background(shell.SweepPreviews)
	}
	if s.ticks%retryEvery == 0 {
		s.shell.Workspace.Retry()
	}
	err := s.shell.Workspace.Saving().Fault
	if errors.Is(err, sqlite.ErrDamaged) && !s.damaged {
		s.backedUp(err)
	} else if s.ticks%upkeepEvery == firstUpkeep {
		s.backUp(sqlite.BackupGap, s.backedUp)
	}
}

// backUp checks the library, and backs it up if that is due.
func (s *session) backUp(gap time.Duration, done func(error)) {
	var healed, damaged []sqlite.Damage
	s.inBackgroundOnLibrary(func() (err error) {
		defer debug.FreeOSMemory() // reading every document leaves much garbage, and an idle window collects none
		healed, damaged, err = s.shell.Workspace.FindDamage()
		if err != nil {
			return err
		}
		return s.library.BackUp(time.Now(), gap)
	}, func(err error) {
		done(err)
		s.shell.TellOfDamage(healed, damaged)
	})
}

// inBackgroundOnLibrary does work on the whole library, off the UI thread.
// It then calls done, unless the session is over.
func (s *session) inBackgroundOnLibrary(work func() error, done func(error)) {
	s.background(func() {
		err := func() error {
			s.maintenance.Lock()
			defer s.maintenance.Unlock()
			return work()
		}()
		s.dialogs.Loop.Do(func() {
			if s.holds(s) {
				done(err)
			}
		})
	})
}

func (s *session) backedUp(err error) {
	switch {
	case errors.Is(err, sqlite.ErrDamaged):
		s.damaged = true
		s.shell.Confirm("Your library needs restoring",
			shell.Sentence(err)+"\n\nWhat still opens may be newer than any backup. "+
				"To keep such a warband or game, cancel and export it first; then choose Backups in the File menu.",
			"Go to the backups", func() { s.giveUp(err) })
	case err != nil:
		s.shell.Status.Offer("The automatic backup failed.", "Why?", func() { s.shell.Fail("The backup failed", err) })
	case s.ticks == firstUpkeep && s.library.Unused() && s.config.Backups.List() != nil:
		s.shell.Status.Offer("This library is empty, and there are backups of an earlier one.", "Show them",
			s.backupDialogs().ShowBackups)
	}
}

// close saves what it can, and closes the library. Like end, it does nothing if there is no session.
func (s *session) close() error {
	if s == nil {
		return nil
	}
	s.maintenance.Lock()
	defer s.maintenance.Unlock()
	return errors.Join(s.shell.Finish(), s.library.Close())
}

// end is close with a last backup.
func (s *session) end() error {
	if s == nil {
		return nil
	}
	s.maintenance.Lock()
	defer s.maintenance.Unlock()
	unsaved := s.shell.Finish()
	_ = s.library.BackUp(time.Now(), 0) // the next start tries again, and has a window to say why it fails
	return errors.Join(unsaved, s.library.Close())
}

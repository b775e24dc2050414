package cli

import (
	"errors"
	"fmt"
	"time"

	"muster/data/sqlite"
	"muster/data/workspace"
)

type backupCmd struct {
	Output string `short:"o" required:"" help:"The file to write." placeholder:"FILE"`
}

func (c backupCmd) Run(e *env) error {
	if !e.hasLibrary() {
		return e.noLibrary()
	}
	return e.withLibrary(func(library *sqlite.Library) error { return library.CopyTo(c.Output) })
}

type restoreCmd struct {
	File string `arg:"" help:"A backup: one of the automatic ones, or a file from muster backup."`
}

func (c restoreCmd) Run(e *env) error {
	kept, err := sqlite.BackupsOf(e.library).Restore(c.File)
	if err != nil {
		return err
	}
	fmt.Fprintf(e.out, "Restored %s from %s\n", e.library, c.File)
	if kept != "" {
		fmt.Fprintf(e.out, "What it replaced is kept in %s\n", kept)
	}
	err = e.withLibrary(func(library *sqlite.Library) error {
		e.warnOfDamage(library)
		return nil
	})
	if err != nil {
		e.warn(err.Error())
	}
	return nil
}

// changeLibrary runs work that writes to the library. It refuses a library whose file is damaged. Afterwards it warns
// of any damaged documents, and makes a backup if one is due.
func (e *env) changeLibrary(work func(*workspace.Workspace) error) error {
	return e.withLibrary(func(library *sqlite.Library) error {
		damage, err := library.FindDamage()
		if err != nil {
			return err
		}
		outcome := e.inWorkspace(library, work)
		if len(damage) > 0 {
			e.warnOfDamage(library)
		}
		e.backUp(library)
		return outcome
	})
}

func (e *env) backUp(library *sqlite.Library) {
	if err := library.BackUp(time.Now(), sqlite.BackupGap); err != nil {
		e.warn(fmt.Sprintf("The automatic backup failed: %v", err))
	}
}

// offerBackup takes an error and, if it says that the library's file is damaged, adds the command that restores a
// backup.
func (e *env) offerBackup(err error) error {
	if !errors.Is(err, sqlite.ErrDamaged) {
		return err
	}
	if good, found := sqlite.BackupsOf(e.library).LatestGood(); found {
		return fmt.Errorf("%w. To set it aside and go back to the backup of %s, run: muster --db %s restore %s",
			err, good.At.Format(sqlite.TimeLayout), quoted(e.library), quoted(good.Path))
	}
	return err
}

// quoted puts a path in quotes for a shell. Unlike %q, it does not double the backslashes of a Windows path.
func quoted(path string) string { return `"` + path + `"` }

package cli

import (
	"errors"
	"fmt"

	"muster/data/sqlite"
	"muster/data/workspace"
)

type repairCmd struct {
	GiveUp bool `help:"Where no backup has a good version, move the document to the bin, or drop its damaged photos."`
}

// Run goes on past what it cannot mend.
func (c repairCmd) Run(e *env) error {
	if !e.hasLibrary() {
		return e.noLibrary()
	}
	return e.withLibrary(func(library *sqlite.Library) error {
		return e.inWorkspace(library, func(w *workspace.Workspace) error { return c.repairAll(e, library, w) })
	})
}

func (c repairCmd) repairAll(e *env, library *sqlite.Library, w *workspace.Workspace) error {
	_, damaged, err := w.FindDamage()
	if err != nil {
		return err
	}
	if len(damaged) == 0 {
		fmt.Fprintln(e.out, "Nothing is damaged.")
	}
	var outcome error
	for _, damage := range damaged {
		if err := c.repair(e, w, damage); err != nil {
			e.fail(e.offerRepair(library, err))
			outcome = errReported
		}
	}
	e.backUp(library)
	return outcome
}

func (c repairCmd) repair(e *env, w *workspace.Workspace, damage sqlite.Damage) error {
	subject := fmt.Sprintf("%s %s: %s", damage.Kind, damage.ID, damage.Name)
	if len(damage.Photos) > 0 {
		subject = "the damaged photos of " + subject
	}
	backup, found := w.LastGood(damage)
	switch {
	case found:
		if _, err := w.Mend(damage); err != nil {
			return err
		}
		fmt.Fprintf(e.out, "Put back %s, from the backup of %s\n", subject, backup.At.Format(sqlite.TimeLayout))
	case c.GiveUp:
		if err := w.GiveUp(damage); err != nil {
			return err
		}
		fmt.Fprintf(e.out, "Gave up %s\n", subject)
	default:
		return &damage
	}
	return nil
}

// offerRepair takes an error and, if it says that a document is damaged, adds the command that repairs it.
func (e *env) offerRepair(library *sqlite.Library, err error) error {
	damage, ok := errors.AsType[*sqlite.Damage](err)
	if !ok {
		return err
	}
	command := "muster --db " + quoted(e.library) + " repair"
	if backup, found := library.LastGood(*damage); found {
		return fmt.Errorf("%w. To put back the last good version, from the backup of %s, run: %s",
			err, backup.At.Format(sqlite.TimeLayout), command)
	}
	return fmt.Errorf("%w, and no backup has a good version. Import a file of it, or else run: %s --give-up", err,
		command)
}

func (e *env) warnOfDamage(library *sqlite.Library) {
	all, _ := library.FindDamage() // the next command that needs a sound file says if it is not
	for _, damage := range all {
		e.warn(e.offerRepair(library, &damage).Error())
	}
}

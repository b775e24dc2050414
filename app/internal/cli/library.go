package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"text/tabwriter"

	"muster/data/sqlite"
	"muster/data/workspace"
	"muster/roster/document"
)

// withLibrary opens the library, or creates it, and runs work on it. An error about damage gains the command that mends
// it.
func (e *env) withLibrary(work func(*sqlite.Library) error) error {
	library, err := sqlite.Open(e.library)
	if err != nil {
		return e.offerBackup(err)
	}
	err = e.offerRepair(library, work(library))
	return e.offerBackup(errors.Join(err, library.Close()))
}

// withWorkspace is withLibrary for work on its documents. Each edit is written before it returns.
func (e *env) withWorkspace(work func(*workspace.Workspace) error) error {
	return e.withLibrary(func(library *sqlite.Library) error { return e.inWorkspace(library, work) })
}

func (e *env) inWorkspace(library *sqlite.Library, work func(*workspace.Workspace) error) error {
	w, err := workspace.New(library, workspace.Options{BuiltIn: e.bundled().Systems})
	if err != nil {
		return err
	}
	return work(w)
}

func (e *env) noLibrary() error { return fmt.Errorf("there is no library at %s", e.library) }

func (e *env) hasLibrary() bool {
	_, err := os.Stat(e.library)
	return !errors.Is(err, fs.ErrNotExist)
}

type listCmd struct {
	JSON bool `help:"Print JSON."`
}

func (c listCmd) Run(e *env) error {
	var list []document.Summary
	if e.hasLibrary() {
		err := e.withLibrary(func(library *sqlite.Library) (err error) {
			list, err = library.List()
			return err
		})
		if err != nil {
			return err
		}
	}
	if c.JSON {
		return e.printJSON(append([]document.Summary{}, list...))
	}
	if len(list) == 0 {
		fmt.Fprintln(e.messages, "The library is empty.")
	}
	w := tabwriter.NewWriter(e.out, 0, 0, 2, ' ', 0)
	for _, s := range list {
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\n", s.ID, s.Kind, s.System, s.Name)
	}
	return w.Flush()
}

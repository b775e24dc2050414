package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"text/tabwriter"

	"muster/data"
	"muster/roster/document"
)

// withLibrary runs work on the library, which it creates if need be. An error of damage is given its way out.
func (e *env) withLibrary(work func(*data.Library) error) error {
	library, err := data.Open(e.library)
	if err != nil {
		return e.offerBackup(err)
	}
	err = e.offerRepair(library, work(library))
	return e.offerBackup(errors.Join(err, library.Close()))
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
		err := e.withLibrary(func(library *data.Library) (err error) {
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

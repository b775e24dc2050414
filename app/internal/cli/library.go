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

// withLibrary runs work on the library, which it creates if need be.
func (e *env) withLibrary(work func(*data.Library) error) error {
	library, err := data.Open(e.library)
	if err != nil {
		return err
	}
	return errors.Join(work(library), library.Close())
}

func (e *env) hasLibrary() bool {
	_, err := os.Stat(e.library)
	return !errors.Is(err, fs.ErrNotExist)
}

type importCmd struct {
	Files []string `arg:"" name:"file" help:"Warband and game files."`
}

func (c importCmd) Run(e *env) error {
	// All are read first, so that bad files alone never touch the library.
	var docs []document.Document
	var outcome error
	for _, file := range c.Files {
		if d, err := document.Read(file); err != nil {
			e.fail(err)
			outcome = errReported
		} else {
			docs = append(docs, d)
		}
	}
	if len(docs) == 0 {
		return outcome
	}
	return e.withLibrary(func(library *data.Library) error {
		for _, d := range docs {
			kept, added, err := library.Import(d)
			if err != nil {
				return err
			}
			s, verb := kept.Summary(), "Imported"
			if !added {
				verb = "Already have"
			}
			fmt.Fprintf(e.out, "%s %s %s: %s\n", verb, s.Kind, s.ID, s.Name)
		}
		return outcome
	})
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

type exportCmd struct {
	ID     string `arg:"" help:"An id from muster list."`
	Output string `short:"o" required:"" help:"The file to write." placeholder:"FILE"`
}

func (c exportCmd) Run(e *env) error {
	if !e.hasLibrary() {
		return fmt.Errorf("there is no library at %s", e.library)
	}
	return e.withLibrary(func(library *data.Library) error {
		d, err := library.Get(c.ID)
		if err != nil {
			return err
		}
		return e.write(c.Output, d.Encode())
	})
}

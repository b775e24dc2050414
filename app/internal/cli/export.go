package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"muster/data/workspace"
	"muster/roster/document"
	"muster/roster/list"
	"muster/roster/tree"
)

type exportCmd struct {
	ID     string `arg:"" help:"An id from muster list, or that of a game for its whole pack."`
	Output string `short:"o" required:"" help:"${exportOutput}" placeholder:"FILE"`
}

func (c exportCmd) Run(e *env) error {
	d, err := c.find(e)
	if err != nil {
		return err
	}
	content, err := c.encode(e, d)
	if err != nil {
		return err
	}
	return e.write(c.Output, document.Output{Content: content})
}

func (c exportCmd) encode(e *env, d document.Document) ([]byte, error) {
	ext, s := strings.ToLower(filepath.Ext(c.Output)), d.Summary()
	if ext != ".txt" && ext != ".csv" {
		return d.Encode(), nil
	}
	p := e.systems().Get(s.System).Pack
	switch {
	case s.Kind == document.KindRoster && ext == ".txt":
		return list.ExportText(tree.Resolve(d.Roster, p))
	case s.Kind == document.KindRoster:
		return list.ExportCSV(tree.Resolve(d.Roster, p))
	case s.Kind == document.KindPack && ext == ".csv":
		return list.ExportPrices(p)
	}
	return nil, fmt.Errorf("a %s cannot be written as %s; use %s", s.Kind.Noun(), ext, d.Ext())
}

// find returns a document of the library, or else the pack of the system with that id.
func (c exportCmd) find(e *env) (d document.Document, err error) {
	err = e.noLibrary()
	if e.hasLibrary() {
		err = e.withWorkspace(func(w *workspace.Workspace) (err error) {
			d, err = w.ForExport(c.ID)
			return err
		})
		if !errors.Is(err, document.ErrMissing) {
			return d, err
		}
	}
	systems, unreadable := e.storedSystems()
	system, unknown := systems.Find(c.ID)
	if unreadable != nil || unknown != nil {
		return d, err
	}
	return document.Document{Rules: &document.Rules{Pack: system.Pack}}, nil
}

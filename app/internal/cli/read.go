package cli

import (
	"fmt"
	"slices"

	"muster/data"
	"muster/roster/document"
	"muster/rules"
)

// listFlags is for a command that may be given a list in text or CSV.
type listFlags struct {
	System string `help:"The game of a text or CSV list that does not name one. Else rogue-planet." placeholder:"ID"`
}

// id returns the id of the game that was asked for, or "".
func (f listFlags) id(systems rules.Systems) (string, error) {
	if f.System == "" {
		return "", nil
	}
	s, err := systems.Find(f.System)
	if err != nil {
		return "", err
	}
	return s.Pack.ID, nil
}

// readKind reads a file that must be of one of some kinds.
func readKind(path string, systems rules.Systems, system string, kinds ...document.Kind) (document.File, error) {
	f, err := document.Read(path, systems, system)
	if err == nil && !slices.Contains(kinds, f.Summary().Kind) {
		err = fmt.Errorf("%s: this is a %s, and the command needs a %s", path, f.Summary().Kind.Noun(), kinds[0].Noun())
	}
	return f, err
}

// systems returns the games as the player has them. A command that only reads a file goes on without a library that it cannot read.
func (e *env) systems() rules.Systems {
	systems, err := e.storedSystems()
	if err != nil {
		e.warn(fmt.Sprintf("Your own games and prices are left out: %v", err))
	}
	return systems
}

// storedSystems returns the built-in games with the player's changes, and their own games, if there is a library.
func (e *env) storedSystems() (systems rules.Systems, err error) {
	var packs []document.Document
	if e.hasLibrary() {
		err = e.withLibrary(func(library *data.Library) (err error) {
			packs, err = library.Packs()
			return err
		})
	}
	systems = e.Systems
	for _, d := range packs {
		systems = e.under(d, systems)
	}
	return systems, err
}

// under returns the games with a document's rules in force, if it has any that can be.
func (e *env) under(d document.Document, systems rules.Systems) rules.Systems {
	if d.Rules == nil {
		return systems
	}
	systems, warnings, err := d.Rules.Over(systems)
	if err != nil {
		warnings = []string{fmt.Sprintf("The rules of %s are left out: %v", d.Summary().Name, err)}
	}
	e.warn(warnings...)
	return systems
}

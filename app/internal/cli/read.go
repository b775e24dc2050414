package cli

import (
	"fmt"
	"slices"

	"muster/data"
	"muster/roster/document"
	"muster/rules"
)

// readKind reads a file that must be of one of some kinds.
func readKind(path string, kinds ...document.Kind) (document.Document, error) {
	d, err := document.Read(path)
	if err == nil && !slices.Contains(kinds, d.Summary().Kind) {
		err = fmt.Errorf("%s: this is a %s, and the command needs a %s", path, d.Summary().Kind.Noun(), kinds[0].Noun())
	}
	return d, err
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

package cli

import (
	"fmt"
	"slices"

	"muster/data/sqlite"
	"muster/data/workspace"
	"muster/roster/document"
	"muster/rules"
)

// listFlags is for a command that may be given a list in text or CSV.
type listFlags struct {
	System string `help:"The game of a text or CSV list that does not name one. Else rogue-planet." placeholder:"ID"`
}

// id returns the id of the system that was asked for, or "".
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

// systems returns the systems as the player has them. If the library cannot be read, it warns and returns the built-in
// ones.
func (e *env) systems() rules.Systems {
	systems, err := e.storedSystems()
	if err != nil {
		e.warn(fmt.Sprintf("Your own games and prices are left out: %v", err))
	}
	return systems
}

// storedSystems returns the built-in systems with the player's changes, and their own systems, if there is a library.
func (e *env) storedSystems() (rules.Systems, error) {
	if !e.hasLibrary() {
		return e.bundled().Systems, nil
	}
	systems := e.bundled().Systems
	err := e.withLibrary(func(library *sqlite.Library) (err error) {
		var warnings []string
		systems, warnings, err = workspace.SystemsIn(library, e.bundled().Systems)
		e.warn(warnings...)
		return err
	})
	return systems, err
}

// systemsFor returns some systems with a file's own rules in force, and warns of any that cannot be.
func (e *env) systemsFor(file document.File, systems rules.Systems) rules.Systems {
	systems, warnings := workspace.SystemsFor(file.Document, systems)
	e.warn(warnings...)
	return systems
}

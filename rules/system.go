// Package rules is the shared core. It knows no files, clock, screen or
// database. This package says what a game system consists of; dice, pack and
// game hold the parts, and systems holds a folder for each game.
package rules

import (
	"fmt"
	"io/fs"
	"strings"

	"muster/rules/game"
	"muster/rules/pack"
)

// System is a game that Muster knows. Only the pack is required.
type System struct {
	Pack     *pack.Pack
	Referee  game.Referee
	Checks   []Check
	Examples fs.FS // roster and game files, as examples/NAME.json
}

// Systems is the games on offer. The first is the default.
type Systems []System

// Find returns the system with the given id.
func (all Systems) Find(id string) (System, error) {
	var ids []string
	for _, s := range all {
		if strings.EqualFold(s.Pack.ID, id) {
			return s, nil
		}
		ids = append(ids, s.Pack.ID)
	}
	return System{}, fmt.Errorf("no game system %q; Muster has: %s", id, strings.Join(ids, ", "))
}

// Get is Find for a stored warband or game, which must open even when its
// system is unknown here: it then gets a system with an empty pack.
func (all Systems) Get(id string) System {
	s, err := all.Find(id)
	if err != nil {
		return System{Pack: &pack.Pack{ID: id, Name: id}}
	}
	return s
}

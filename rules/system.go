// Package rules is the shared core. It knows no files, clock, screen or
// database. This package says what a system consists of; dice, pack and
// battle hold the parts, and systems holds a folder for each system.
package rules

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"muster/rules/battle"
	"muster/rules/declared"
	"muster/rules/pack"
)

// System is a system that Muster knows. Only the pack is required.
type System struct {
	Pack     *pack.Pack
	Referee  battle.Referee
	Checks   []Check
	Matchup  *Matchup
	Examples fs.FS // roster and battle files, as examples/NAME.json

	// Released returns the pack as version 1 of Muster had it, which players' files may be copies of. It may be nil.
	Released func() *pack.Pack

	own      bool
	original *System // as it is built in, if the player has changed it
}

// Original returns the pack as it is built in, whatever the player has changed. It is nil for a system of their own.
func (s System) Original() *pack.Pack {
	if s.own {
		return nil
	}
	return cmp.Or(s.original, &s).Pack
}

// Systems is the systems on offer. The first is the default.
type Systems []System

// With returns the systems with a pack in place of the one of its id, or else added as a system of the player's own.
func (all Systems) With(p *pack.Pack) Systems {
	all = slices.Clone(all)
	for i, s := range all {
		if s.Pack.ID == p.ID {
			all[i] = s.changedTo(p)
			return all
		}
	}
	return append(all, Declared(p))
}

// Declared returns the system of a pack that has no Go: its referee, checks and match-ups are those that it declares.
func Declared(p *pack.Pack) System {
	return System{Pack: p, Referee: declared.Referee(p), Matchup: declaredMatchup(p), own: true}
}

// changedTo returns the system under another pack. A built-in referee gains the moves that the player has added.
func (s System) changedTo(p *pack.Pack) System {
	if s.own {
		return Declared(p)
	}
	original := cmp.Or(s.original, &s)
	changed := *original
	changed.Pack, changed.original = p, original
	changed.Referee.Rules = slices.Concat(original.Referee.Rules, declared.Rules(p))
	return changed
}

// Has reports whether there is a system with the given id.
func (all Systems) Has(id string) bool {
	return slices.ContainsFunc(all, func(s System) bool { return s.Pack.ID == id })
}

// Find returns the system that a player means by its id, or else by its name.
func (all Systems) Find(id string) (System, error) {
	var ids []string
	for _, s := range all {
		if strings.EqualFold(s.Pack.ID, id) {
			return s, nil
		}
		ids = append(ids, s.Pack.ID)
	}
	if i := slices.IndexFunc(all, func(s System) bool { return pack.SameWords(s.Pack.Name, id) }); i >= 0 {
		return all[i], nil
	}
	return System{}, fmt.Errorf("no game system %q; Muster has: %s", id, strings.Join(ids, ", "))
}

// Get returns the system of a stored warband or battle, which must open even when
// that is unknown here: it then gets a system with an empty pack.
func (all Systems) Get(id string) System {
	for _, s := range all {
		if s.Pack.ID == id {
			return s
		}
	}
	return System{Pack: pack.StandIn(id, "", ""), own: true}
}

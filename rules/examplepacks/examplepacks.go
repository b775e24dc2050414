// Package examplepacks holds three small games that have no Go of their own, for authors to copy.
// They are Muster's own inventions. Unlike a bundled system, one is in a library only once it has been imported.
package examplepacks

import (
	"embed"
	"io/fs"

	"muster/rules/pack"
)

// Files has each pack, as ID.toml.
//
//go:embed *.toml
var Files embed.FS

// TallowRoad is a campaign of Ash and Tallow with its three games, as a file that lacks only the pack.
//
//go:embed tallow-road.json
var TallowRoad []byte

// Text returns the pack with an id as its author wrote it, and whether there is one.
func Text(id string) ([]byte, bool) {
	text, err := Files.ReadFile(id + ".toml")
	return text, err == nil
}

// All returns the packs, in order of id.
func All() (packs []*pack.Pack) {
	names, _ := fs.Glob(Files, "*.toml") // only a pattern can be at fault
	for _, name := range names {
		text, _ := Files.ReadFile(name) // it has just been listed
		packs = append(packs, pack.MustParse(text))
	}
	return packs
}

package bundled

import (
	"embed"
	"sync"

	"muster/rules"
	"muster/rules/pack"
)

// released has each pack as version 1 of Muster shipped it. These files never change: they are how Muster tells what
// a player changed in a whole pack that they exported then, from what has changed in Muster since.
//
//go:embed released/*.toml
var released embed.FS

// withReleasedPacks gives each system the pack that version 1 had for it, if that had one.
func withReleasedPacks(systems ...rules.System) rules.Systems {
	for i, s := range systems {
		if text, err := released.ReadFile("released/" + s.Pack.ID + ".toml"); err == nil {
			systems[i].Released = sync.OnceValue(func() *pack.Pack { return pack.MustParse(text) })
		}
	}
	return systems
}

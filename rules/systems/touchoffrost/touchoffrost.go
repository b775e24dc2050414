// Package touchoffrost is the scenario "A Touch of Frost", of a garrison against
// Lizardmen: its forces, its rolls, and a referee for what the scenario itself rules.
package touchoffrost

import (
	"embed"
	"sync"

	"muster/rules"
	"muster/rules/pack"
)

var (
	//go:embed pack.toml
	packTOML []byte
	//go:embed examples
	examples embed.FS

	builtIn = sync.OnceValue(func() *pack.Pack { return pack.MustParse(packTOML) })
)

// System returns the game.
func System() rules.System {
	return rules.System{Pack: builtIn(), Referee: referee, Checks: checks, Examples: examples}
}

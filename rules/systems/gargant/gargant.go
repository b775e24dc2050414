// Package gargant is Engine War: the Great Gargant in Adeptus Titanicus, and the Titans that it fights. It has
// the prices, the rolls and the referee, and lets a view read a command terminal.
package gargant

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
	return rules.System{Pack: builtIn(), Referee: referee, Checks: checks, Matchup: matchup, Examples: examples}
}

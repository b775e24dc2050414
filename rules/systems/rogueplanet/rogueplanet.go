// Package rogueplanet is Rogue Planet with the Mantle of Time house rules: its
// prices, its rolls and its referee.
package rogueplanet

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
	return rules.System{Pack: builtIn(), Referee: referee, Matchup: matchup, Examples: examples}
}

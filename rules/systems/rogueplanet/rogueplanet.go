// Package rogueplanet is Rogue Planet with the Mantle of Time house rules: its
// prices, its rolls and its referee.
package rogueplanet

import (
	"embed"

	"muster/rules"
	"muster/rules/pack"
)

var (
	//go:embed pack.toml
	packTOML []byte
	//go:embed examples
	examples embed.FS
)

// System returns the game.
func System() rules.System {
	return rules.System{
		Pack: pack.MustParse(packTOML), Referee: referee, Checks: checks, Matchup: matchup, Examples: examples,
	}
}

// Package d12finity is the skirmish game of the article "d12Finity Playtest":
// its profiles, its rolls and its referee.
package d12finity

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

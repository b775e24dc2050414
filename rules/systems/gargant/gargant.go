// Package gargant is Engine War: the Great Gargant in Adeptus Titanicus.
package gargant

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
	return rules.System{Pack: pack.MustParse(packTOML), Examples: examples}
}

// Package examplepacks holds three small games that have no Go of their own, for authors to copy.
// They are Muster's own inventions. Unlike a bundled system, one is in a library only once it has been imported.
package examplepacks

import "embed"

// Files has each pack, as ID.toml.
//
//go:embed *.toml
var Files embed.FS

// Package plainlog holds the example games that belong to no system, and have neither a pack nor a referee.
package plainlog

import "embed"

// Examples has the games, as examples/NAME.json.
//
//go:embed examples
var Examples embed.FS

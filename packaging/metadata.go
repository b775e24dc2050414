// Package packaging is the app's name, version and icon. A built program does
// not get them from FyneApp.toml, so they are repeated here, and a test keeps
// the two alike.
package packaging

import _ "embed"

// The app's metadata.
const (
	ID      = "app.muster.Muster"
	Name    = "Muster"
	Version = "0.1.0"
)

// Icon is the app's icon as a PNG, drawn from icon.svg.
//
//go:embed icon.png
var Icon []byte

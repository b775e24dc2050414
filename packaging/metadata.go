// Package packaging is the app's name, version and icon. Go can embed no file from
// above a package, so they are repeated from FyneApp.toml, and a test keeps the two alike.
package packaging

import _ "embed"

// The app's metadata.
const (
	ID   = "app.muster.Muster"
	Name = "Muster"
)

// Version is set from FyneApp.toml by the scripts. This value is for a bare go build.
var Version = "0.1.0"

// Icon is the app's icon as a PNG, drawn from icon.svg.
//
//go:embed icon.png
var Icon []byte

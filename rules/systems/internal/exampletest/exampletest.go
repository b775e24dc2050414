// Package exampletest reads a system's examples for its tests, and keeps its example games true to their moves.
package exampletest

import (
	"flag"
	"io/fs"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/document"
	"muster/roster/force"
	"muster/roster/tree"
	"muster/rules"
	"muster/rules/battle"
)

var update = flag.Bool("update", false, "write the example game afresh")

// Bill costs an example warband.
func Bill(t testing.TB, system rules.System, name string) *tree.Warband {
	text, err := fs.ReadFile(system.Examples, "examples/"+name+".json")
	require.NoError(t, err)
	d, err := document.Decode(text)
	require.NoError(t, err)
	return tree.Resolve(d.Roster, system.Pack)
}

// Force returns an example warband as it comes to the table.
func Force(t testing.TB, system rules.System, name string) battle.Force {
	return force.Of(Bill(t, system, name))
}

// IsBundled asserts that an example's file is the given game.
func IsBundled(t testing.TB, name string, g *battle.Battle) {
	path, played := "examples/"+name+".json", document.Document{Battle: g}.Encode()
	if *update {
		require.NoError(t, os.WriteFile(path, played, 0o644))
	}
	bundled, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.JSONEq(t, string(played), string(bundled), "run this test with -update")
}

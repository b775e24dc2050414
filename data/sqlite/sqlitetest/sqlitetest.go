// Package sqlitetest makes large libraries, for benchmarks.
package sqlitetest

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"muster/data/sqlite"
	"muster/roster/document"
	"muster/rules"
)

// Sizes are those that the benchmarks compare.
var Sizes = []int{1000, 10_000}

// Library returns the path of a library with so many warbands and so many battles.
// They are the examples under other names, and the battles were played over ten years, by warbands drawn at random.
func Library(tb testing.TB, systems rules.Systems, size int) string {
	examples, err := document.Examples(systems)
	require.NoError(tb, err)
	byKind := map[document.Kind][]document.Document{}
	for _, e := range examples {
		kind := e.Summary().Kind
		byKind[kind] = append(byKind[kind], e.Document)
	}
	path := filepath.Join(tb.TempDir(), "library.db")
	library, err := sqlite.Open(path)
	require.NoError(tb, err)
	random := rand.New(rand.NewPCG(1, 2))
	for i := range size {
		for _, kind := range []document.Kind{document.KindRoster, document.KindBattle} {
			d := byKind[kind][i%len(byKind[kind])]
			d = d.As(fmt.Sprint(kind, i), fmt.Sprint(d.Summary().Name, " ", i))
			if g := d.Battle; g != nil {
				g.Date, g.Sides = g.Date.AddDate(0, 0, -3650*(size-i)/size), slices.Clone(g.Sides)
				for side := range g.Sides {
					g.Sides[side].Roster = fmt.Sprint(document.KindRoster, random.IntN(size))
				}
			}
			require.NoError(tb, library.Put(d))
		}
	}
	require.NoError(tb, library.Close())
	return path
}

package sqlite_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"muster/data/sqlite"
	"muster/data/sqlite/sqlitetest"
	"muster/rules"
	"muster/rules/systems/gargant"
	"muster/rules/systems/rogueplanet"
)

// BenchmarkFindDamage reads a whole library against its checksums, as the window does in the background.
func BenchmarkFindDamage(b *testing.B) {
	for _, size := range sqlitetest.Sizes {
		library, err := sqlite.Open(sqlitetest.Library(b, rules.Systems{rogueplanet.System(), gargant.System()}, size))
		require.NoError(b, err)
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				damage, err := library.FindDamage()
				require.NoError(b, err)
				require.Empty(b, damage)
			}
		})
		require.NoError(b, library.Close())
	}
}

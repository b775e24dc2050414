package catalogue_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"

	"muster/roster/catalogue"
	"muster/roster/catalogue/cataloguetest"
	"muster/roster/catalogue/engine"
)

// BenchmarkBareTokens is what the loading of real data is measured against.
func BenchmarkBareTokens(b *testing.B) {
	paths, err := filepath.Glob(filepath.Join(cataloguetest.RealFolder(b), "*"))
	require.NoError(b, err)
	for b.Loop() {
		for _, path := range paths {
			text, err := os.ReadFile(path)
			require.NoError(b, err)
			decoder := xml.NewDecoder(bytes.NewReader(text))
			for err == nil {
				_, err = decoder.Token()
			}
		}
	}
}

func loadAll(b *testing.B, game *catalogue.Game) {
	require.NoError(b, game.Load(b.Context(), game.IDs(), nil))
}

// BenchmarkReadFiles reads, parses, packs and links every file. It also reports the memory that then stays in use.
func BenchmarkReadFiles(b *testing.B) {
	folder := cataloguetest.RealFolder(b)
	for b.Loop() {
		loadAll(b, cataloguetest.Read(b, folder))
	}
	before := heapInUse()
	game := cataloguetest.Read(b, folder)
	loadAll(b, game)
	army := cataloguetest.Army(b, game, 3000)
	var size int64
	for _, source := range game.Sources {
		size += source.Size
	}
	b.ReportMetric(float64(heapInUse()-before)/float64(size), "heap/xml")
	runtime.KeepAlive(army)
}

func heapInUse() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// BenchmarkLoadStored starts from the text that the library keeps.
func BenchmarkLoadStored(b *testing.B) {
	stored, err := json.Marshal(cataloguetest.Read(b, cataloguetest.RealFolder(b)))
	require.NoError(b, err)
	for b.Loop() {
		var game catalogue.Game
		require.NoError(b, json.Unmarshal(stored, &game))
		loadAll(b, &game)
	}
}

// BenchmarkChange makes one edit to an army of 3,000 points, with every cost, text and warning brought up to date.
func BenchmarkChange(b *testing.B) {
	w := cataloguetest.Army(b, cataloguetest.Read(b, cataloguetest.RealFolder(b)), 3000)
	units := w.Army.Units()
	edit := engine.Copy{Of: units[len(units)-1].Place()}
	for b.Loop() {
		_, _, err := w.Change(edit)
		require.NoError(b, err)
	}
	b.ReportMetric(float64(len(units)), "units")
}

// BenchmarkPriceEveryUnit is what the list of units to add takes to open, in that army.
func BenchmarkPriceEveryUnit(b *testing.B) {
	w := cataloguetest.Army(b, cataloguetest.Read(b, cataloguetest.RealFolder(b)), 3000)
	for b.Loop() {
		for _, role := range w.Army.Forces()[0].UnitOffers() {
			for _, offer := range role.Offers {
				offer.Price()
			}
		}
	}
}

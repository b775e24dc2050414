package ui

import (
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules/examplepacks"
	"muster/rules/pack"
)

// buildingFor opens a new warband for one of the example games.
func buildingFor(t testing.TB, id string) *player {
	text, err := examplepacks.Files.ReadFile(id + ".toml")
	require.NoError(t, err)
	game, err := pack.Parse(text)
	require.NoError(t, err)
	p := sitDown(t, filepath.Join(t.TempDir(), "library.db"), func(c *Config) {
		c.Bundled = func() Bundled { return Bundled{Systems: systems().With(game)} }
	})
	p.choose("New warband…")
	p.types(game.Name + "\n")
	return p
}

func TestAFormulaPriceIsShownWithItsWorkingAndFollowsTheFaction(t *testing.T) {
	p := buildingFor(t, "ash-and-tallow")
	p.sees("0 / 200 crowns", "Models: the warband needs at least 3, and has 0.")
	p.tap("Add the first unit")
	p.tap("Add a trait")
	p.types("brute")
	p.sees("Brutes 1 of 2", "+9")
	p.types("\n")
	p.sees("Traits cost (6)", "= 26")

	p.tap("Faction: none")
	p.types("chand")
	p.sees("It would add 1 warning.")
	p.types("\n")
	p.sees("Brute is not allowed to Chandlers.")
	p.tap("Add a trait")
	p.types("warded\n")
	p.sees("Warded (1)")
}

func TestASquadIsBuiltWithItsMembersOptions(t *testing.T) {
	p := buildingFor(t, "powder-line")
	p.tap("Add the first unit")
	assert.NotContains(t, p.reads(), "A unit of your own")
	p.types("line\n")
	p.sees("40 / 500 points", "4 to 19 · +7 for another", "Rarity 0 of 3")
	p.tap("+ Option")
	p.sees("Blunderbusses 1 of 1", "+4")
	p.types("\n")
	p.sees("44 / 500 points", "With one more: There may be one Blunderbuss for each full five models")
	p.tap("Add a trait")
	p.sees("A Line Company needs ten models to take a Banner.")
	p.types("vet\n")
	p.sees("64 / 500 points", "Hit, set by gear")
}

func TestAModelsBudgetsHaveMeters(t *testing.T) {
	p := buildingFor(t, "rust-run")
	p.tap("Add the first unit")
	p.sees("Slots 0 of 4", "Weight 10 of 24", "Hull")
	p.tap("Add a trait")
	p.sees("Slots 1 of 4 · Weight 14 of 24", "+80,000")
	p.types("ram\n")
	p.sees("Weight 14 of 24", "Ram: 2,000 × Tons (40) = 80,000")
}

func BenchmarkEditAmongAHundredSquads(b *testing.B) {
	p := buildingFor(b, "powder-line")
	p.tap("Paste")
	p.types("100x Line Company, 10 models, 2 with Blunderbuss")
	p.tap("Add the units")
	steps := []fyne.Tappable{
		p.find("Models", theme.ContentAddIcon().Name()).(fyne.Tappable),
		p.find("Models", theme.ContentRemoveIcon().Name()).(fyne.Tappable),
	}
	for i := 0; b.Loop(); i++ {
		steps[i%2].Tapped(nil)
	}
}

package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/battlescribe"
	"muster/roster/catalogue/cataloguetest"
	"muster/roster/document"
	"muster/ui/internal/widgets"
)

func (p *player) dropsFolder(path string) {
	p.session.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
}

func (p *player) addsUnit(name string) {
	p.tap("Add a unit")
	p.types(name + "\n")
}

// withACompany has a new warband of The Marches open, with a Reeve in it.
func withACompany(t *testing.T) *player {
	p := newPlayer(t)
	p.dropsFolder(cataloguetest.Marches(t))
	p.sees("The Marches", "Fenfolk\n3 units · Company\nrevision 7")
	p.tap("New warband")
	p.types("Patrol")
	p.sees("Too few of Leaders in Company (minimum 1). Add 1 more.")
	p.tap("Add a unit")
	p.sees("LEADERS\nReeve\nLeaders\n42\nRANKS\nWardens\nRanks\n30")
	p.types("\n")
	return p
}

func TestAWarbandIsBuiltFromACatalogue(t *testing.T) {
	p := withACompany(t)
	p.sees("42 pts", "Leaders 1 of 1 to 2", "Marsh Horn +15", "ARMS · 1 of 1\nPike 2\nBow +3")
	p.tap("Bow")
	p.sees("45 pts", "Pike −3\nBow 5")

	p.addsUnit("ward")
	p.sees("75 pts", "Warden\n+20 · 3 to 5", "3 × Warden")
	p.tap("Set one apart")
	p.tap("2 × Warden", "Warden", "Bow")
	p.sees("78 pts")
	p.tap("−")
	p.sees("Too few of Warden (minimum 3). Add 1 more.")
	p.choose("Undo")
	assert.NotContains(t, p.reads(), "Too few")
	p.scrollsNowhere()

	p = p.restart()
	p.sees("78 pts", "Bow 5")
	p.tap("Play")
	p.sees("Patrol", "Reeve")
}

func TestForcesAreAddedAndRemoved(t *testing.T) {
	p := withACompany(t)
	inTheCompanysMenu := func(item int) {
		p.tap("Company")
		for _, key := range []fyne.KeyName{fyne.KeyDown, fyne.KeyDown, fyne.KeyRight} {
			p.presses(key)
		}
		for range item {
			p.presses(fyne.KeyDown)
		}
		p.types("\n")
	}
	inTheCompanysMenu(1)
	p.sees("2 forces")
	p.addsUnit("siege")
	p.types("mang\n")
	p.sees("102 pts", "2 Supply", "Engines · Siege Train")
	p.choose("Undo")
	p.choose("Undo")
	inTheCompanysMenu(5)
	p.sees("0 forces", "No units yet")
	p.tap("Add the first unit")
	p.sees("Too few of Leaders")
}

func TestANewRevisionShowsWhatItDoesBeforeItIsTaken(t *testing.T) {
	p := withACompany(t)
	p.tap("Marsh Horn")
	revised := cataloguetest.Marches(t, `revision="7"`, `revision="8"`, `"40"`, `"50"`, `id="horn-1"`, `id="drum-1"`)
	p.dropsFolder(revised)
	p.sees("Fenfolk goes from revision 7 to 8.", "Patrol: +10 pts, from 57 to 67; keeps Marsh Horn at the last price")
	p.tap("Cancel")
	p.sees("57 pts")

	p.dropsFolder(revised)
	p.tap("Take it")
	p.sees("67 pts", "was 57", "Marsh Horn is not in Fenfolk, and keeps its last price.")
	p.tap("Remove")
	p.sees("52 pts")
}

func TestAnImportedRosterCanBeEditedOnceItsDataComes(t *testing.T) {
	built := cataloguetest.Company(t, nil, "Company/Reeve")
	text, _, err := battlescribe.WriteXML(built.Roster, built.Game())
	require.NoError(t, err)
	p := newPlayer(t)
	p.drops(string(text))
	p.tap("Test")
	p.sees("import the game's BattleScribe data")

	p.dropsFolder(cataloguetest.Marches(t))
	p.sees("Test: can be edited")
	p.tap("Take it")
	p.tap("Bow")
	p.sees("45 pts")

	p.choose("Rules")
	p.sees("The Marches\nBattleScribe data · 2 catalogues\nrevision 4")
	p.fromMenu(3, "The Marches")
	p.choose("Warbands")
	p.sees("45 pts", "OPTIONS, AS IMPORTED")
}

// BenchmarkClickInAnArmy adds a model to a squad and takes it away again, in 3,000 points of Space Marines.
func BenchmarkClickInAnArmy(b *testing.B) {
	game := cataloguetest.Read(b, cataloguetest.RealFolder(b))
	army := cataloguetest.Army(b, game, 3000).Roster
	p := newPlayer(b)
	require.True(b, p.session.shell.Put(document.Document{Catalogue: game}))
	require.True(b, p.session.shell.Put(document.Document{Roster: army}))
	p.session.toWarbands().Open(army.ID)
	p.addsUnit("intercessor squad")
	steps := []*widgets.Chip{p.find("Intercessor", "+").(*widgets.Chip), p.find("Intercessor", "−").(*widgets.Chip)}
	for i := 0; b.Loop(); i++ {
		steps[i%2].Tapped(nil)
	}
}

package cataloguetest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"muster/roster/catalogue"
	"muster/roster/catalogue/engine"
	"muster/roster/tree"
	"muster/rules/pack"
)

// RealFolder returns the folder of real data that MUSTER_CATALOGUE_DATA names, and skips the test if it names none.
// Such data holds publishers' text, and so is no part of the project.
func RealFolder(t testing.TB) string {
	folder := os.Getenv("MUSTER_CATALOGUE_DATA")
	if folder == "" {
		t.Skip("MUSTER_CATALOGUE_DATA names no folder of data")
	}
	require.True(t, filepath.IsAbs(folder), "MUSTER_CATALOGUE_DATA must be an absolute path")
	return folder
}

// Read returns the first game at a path.
func Read(t testing.TB, path string) *catalogue.Game {
	games, _, err := catalogue.Read(t.Context(), []string{path}, nil)
	require.NoError(t, err)
	return games[0]
}

// Start returns a warband with one force of a catalogue: the first kind that it offers.
func Start(t testing.TB, game *catalogue.Game, catalogueID string) *tree.Warband {
	empty, err := engine.New(game, "Test")
	require.NoError(t, err)
	book, err := game.Book(catalogueID)
	require.NoError(t, err)
	w := tree.ResolveFrom(empty, game)
	kind := w.Army.Root.ForceOffers(book)[0]
	w, _, err = w.Change(engine.AddForce{To: engine.Whole, Catalogue: catalogueID, Entry: kind.Option.Path})
	require.NoError(t, err)
	return w
}

// Army returns a warband from the game's first catalogue that costs at least some points.
// It has one of each unit in turn that has a price of less than a twentieth of that.
func Army(t testing.TB, game *catalogue.Game, points int) *tree.Warband {
	w := Start(t, game, game.Playable()[0].ID)
	var cheap []engine.Edit
	for _, role := range w.Army.Forces()[0].UnitOffers() {
		for _, offer := range role.Offers {
			price := offer.Price()
			if len(price) > 0 && price[0].Amount > 0 && price[0].Amount < pack.Whole(points/20) {
				cheap = append(cheap, offer.More())
			}
		}
	}
	require.NotEmpty(t, cheap)
	for i := 0; w.Total < pack.Whole(points); i++ {
		var err error
		w, _, err = w.Change(cheap[len(cheap)-1-i%len(cheap)])
		require.NoError(t, err)
	}
	return w
}

// WithEveryUnit returns a warband with one of each entry at the top of a catalogue, hidden or not.
func WithEveryUnit(t testing.TB, game *catalogue.Game, catalogueID string) *tree.Warband {
	army := Start(t, game, catalogueID).Army
	force := army.Forces()[0]
	for _, unit := range force.Book.Top.Selections() {
		_, err := army.Do(engine.Add{To: force.Place(), Entry: unit.Path})
		require.NoError(t, err, unit.Name)
	}
	return tree.ResolveFrom(army.Roster(), game)
}

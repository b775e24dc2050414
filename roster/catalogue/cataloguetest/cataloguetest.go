// Package cataloguetest gives tests catalogue data, and warbands that are built from it.
package cataloguetest

import (
	"embed"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"muster/roster/catalogue/engine"
	"muster/roster/tree"
)

//go:embed marches
var marches embed.FS

// Fenfolk is the id of the one catalogue of The Marches that a force can be taken from.
const Fenfolk = "fenfolk-1"

// Marches writes a small made-up game, The Marches, to a new folder, and returns that.
// Each pair of arguments is a text of the files, which must be there, and what to put in its place.
func Marches(t testing.TB, changes ...string) string {
	folder := t.TempDir()
	files, err := marches.ReadDir("marches")
	require.NoError(t, err)
	var all strings.Builder
	for _, file := range files {
		text, err := marches.ReadFile("marches/" + file.Name())
		require.NoError(t, err)
		all.Write(text)
		changed := strings.NewReplacer(changes...).Replace(string(text))
		require.NoError(t, os.WriteFile(filepath.Join(folder, file.Name()), []byte(changed), 0o600))
	}
	for i := 0; i < len(changes); i += 2 {
		require.Contains(t, all.String(), changes[i])
	}
	return folder
}

// Offer returns what a force or a selection offers by a name.
func Offer(t testing.TB, in *engine.Node, name string) engine.Offer {
	for _, offer := range engine.Flatten(in.Offers()) {
		if offer.Name == name {
			return offer
		}
	}
	require.FailNow(t, in.Name()+" does not offer "+name)
	return engine.Offer{}
}

// Last returns the last node in a warband that has a name.
func Last(t testing.TB, w *tree.Warband, name string) (last *engine.Node) {
	for n := range w.Army.Root.All {
		if n.Name() == name {
			last = n
		}
	}
	require.NotNil(t, last, "the warband has no %s", name)
	return last
}

// Do returns a warband after an edit.
func Do(t testing.TB, w *tree.Warband, edit engine.Edit) *tree.Warband {
	after, _, err := w.Change(edit)
	require.NoError(t, err)
	require.NoError(t, after.Roster.Validate())
	return after
}

// Choose makes some choices in turn. Each is the name of a force or a selection, a slash, and the name of an offer.
func Choose(t testing.TB, w *tree.Warband, choices ...string) *tree.Warband {
	for _, choice := range choices {
		parent, name, _ := strings.Cut(choice, "/")
		w = Do(t, w, Offer(t, Last(t, w, parent), name).More())
	}
	return w
}

// Company returns a warband of The Marches, with any changes to its data, after some choices.
func Company(t testing.TB, changes []string, choices ...string) *tree.Warband {
	w := Start(t, Read(t, Marches(t, changes...)), Fenfolk)
	w = Do(t, w, engine.SetLimit{CostType: "points", Limit: -1})
	return Choose(t, w, choices...)
}

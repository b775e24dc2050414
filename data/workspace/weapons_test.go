package workspace_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/document"
)

func armedWith(id string, names ...string) document.Document {
	p := builtIn()[0].Pack
	unit := roster.NewUnit(p, "Trooper")
	for _, name := range names {
		unit.Weapons = append(unit.Weapons, roster.Weapon{Name: name, Parts: []roster.Choice{{ID: "carbine"}}})
	}
	return document.Document{Roster: &roster.Roster{ID: id, Name: id, System: p.ID, Units: []roster.Unit{unit}}}
}

func TestNamedWeaponsFollowTheWarbands(t *testing.T) {
	path := newLibrary(t)
	earlier := openWindow(t, path)
	require.NoError(t, earlier.Put(armedWith("first", "Boltgun", "", "Lasgun")))
	require.NoError(t, earlier.Flush())

	w := openWindow(t, path)
	offered := func() (names []string) {
		for _, named := range w.NamedWeapons(t.Context(), builtIn()[0].Pack.ID) {
			names = append(names, named.Weapon.Name+" of "+named.Warband)
		}
		return names
	}
	assert.Equal(t, []string{"Boltgun of first", "Lasgun of first"}, offered())
	require.NoError(t, w.Put(armedWith("second", "Boltgun")))
	assert.Equal(t, []string{"Boltgun of second", "Lasgun of first"}, offered())
	require.NoError(t, w.Put(armedWith("second", "Stubber")))
	w.Discard("first")
	assert.Equal(t, []string{"Stubber of second"}, offered())
	assert.Empty(t, w.NamedWeapons(t.Context(), "another-game"))
}

func TestAnUndoCannotWipeOutAChangeMadeOnAnotherScreen(t *testing.T) {
	w := openWindow(t, newLibrary(t))
	one, other := w.NewHistory(), w.NewHistory()
	require.NoError(t, one.Put(armedWith("shared", "Boltgun"), "", ""))
	require.NoError(t, other.Put(armedWith("shared", "Lasgun"), "", ""))
	_, undone := one.Undo()
	assert.False(t, undone)
	assert.True(t, w.Has("shared"))
}

package sqlite

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/document"
	"muster/roster/photo"
	"muster/roster/photo/phototest"
)

func inBin(t *testing.T, l *Library) (docs []document.Document) {
	bin, err := l.Bin()
	require.NoError(t, err)
	for _, b := range bin {
		d, err := l.Binned(b.Number)
		require.NoError(t, err)
		docs = append(docs, d)
	}
	return docs
}

func TestNoProgramOverwritesWhatItHasNotSeen(t *testing.T) {
	for _, versions := range [][3]document.Document{
		{warband("First"), warband("Theirs"), warband("Mine")},
		{battleWith("a"), battleWith("a", "b"), battleWith("a", "c")},
		{battleWith("a"), battleWith("a").As("g", "Renamed"), battleWith("a", "b")},
	} {
		first, theirs, mine := versions[0], versions[1], versions[2]
		l := open(t, tempPath(t))
		other, id := open(t, l.path), first.ID()
		require.NoError(t, l.Put(first))
		assert.ErrorIs(t, other.Put(theirs), ErrChanged)
		nameIn(t, other, id)
		require.NoError(t, other.Put(theirs))

		_, _, err := l.Read(id)
		require.NoError(t, err)
		assert.ErrorIs(t, l.Put(mine), ErrChanged)
		assert.ErrorIs(t, l.Delete(id), ErrChanged)

		require.NoError(t, l.Replace(mine))
		got, err := other.Get(id)
		require.NoError(t, err)
		assert.Equal(t, mine, got)
		assert.Equal(t, []document.Document{theirs}, inBin(t, l))
	}
}

func TestChangesAreThoseOfOthersAndAreToldOnce(t *testing.T) {
	l := open(t, tempPath(t))
	other := open(t, l.path)
	require.NoError(t, l.Put(warband("Mine")))
	require.NoError(t, l.Put(warband("Kept").As("kept", "Kept")))
	require.NoError(t, other.Put(battleWith("a")))
	require.NoError(t, other.Discard("w"))
	for _, want := range [][]Change{
		{{Summary: battleWith("a").Summary()}, {Summary: document.Summary{ID: "w"}, Gone: true}}, nil,
	} {
		changes, err := l.Changes()
		require.NoError(t, err)
		assert.Equal(t, want, changes)
	}
}

func TestTheBinKeepsAThingWholeUntilItComesBackOrIsPurged(t *testing.T) {
	l, p := open(t, tempPath(t)), phototest.Photo(t, 30, 20)
	band := warband("Band")
	band.Roster.Units[0].Photo, band.Photos = p.ID, []*photo.Photo{p}
	for _, d := range []document.Document{band, battleWith("a", "b")} {
		require.NoError(t, l.Put(d))
		require.NoError(t, l.Discard(d.ID()))
	}
	assert.Nil(t, l.Photo(p.ID))
	binned := inBin(t, l)
	require.Len(t, binned, 2)
	assert.Equal(t, battleWith("a", "b"), binned[0])
	assert.Equal(t, band.Encode(), binned[1].Encode())

	require.NoError(t, l.Put(band))
	require.NoError(t, l.Put(battleWith("other")))
	assert.Equal(t, binned[:1], inBin(t, l), "another version does not take it out")

	bin, err := l.Bin()
	require.NoError(t, err)
	require.NoError(t, l.Purge(bin[0].Number))
	assert.Empty(t, inBin(t, l))
}

func TestAChangeIsToldEvenIfTheDocumentHasBeenReadSince(t *testing.T) {
	l := open(t, tempPath(t))
	require.NoError(t, open(t, l.path).Put(battleWith("a").As("g", "Renamed")))
	nameIn(t, l, "g")
	changes, err := l.Changes()
	require.NoError(t, err)
	require.Len(t, changes, 1)
	assert.Equal(t, "Renamed", changes[0].Name)
}

package sqlite

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/document"
	"muster/roster/photo"
	"muster/roster/photo/phototest"
	"muster/rules/battle"
)

func TestAPhotoIsKeptForAsLongAsAnythingShowsIt(t *testing.T) {
	l, p := open(t, tempPath(t)), phototest.Photo(t, 30, 20)
	band, fight := warband("Band"), battleWith("1")
	band.Roster.Units[0].Photo, band.Photos = p.ID, []*photo.Photo{p}
	fight.Battle.Narrative = battle.Narrative{}.WithPassage("1", func(told *battle.Passage) {
		told.Photos = []battle.Captioned{{Photo: p.ID}}
	})
	require.NoError(t, l.Put(band))
	require.NoError(t, l.Put(fight))

	require.NoError(t, l.Put(warband("Band")))
	exported, err := document.ForExport("g", l.Get, l.Photo)
	require.NoError(t, err)
	require.NoError(t, l.Delete("g"))
	assert.Nil(t, l.Photo(p.ID))

	back, err := document.Decode(exported.Encode())
	require.NoError(t, err)
	for _, isNew := range []bool{true, false} {
		_, added, err := l.Import(back)
		require.NoError(t, err)
		assert.Equal(t, isNew, added)
	}
	assert.Equal(t, p.JPEG, l.Photo(p.ID).JPEG)
}

func TestTheListSaysHowAGameStands(t *testing.T) {
	l, d := open(t, tempPath(t)), battleWith("1")
	d.Battle.Sides[1].Roster, d.Battle.Name = "w", "3:1 \x00 Žofia"
	d.Battle.Events[0].Entry.Effects = []battle.Effect{battle.NextTurn()}
	require.NoError(t, l.Put(d))
	list, err := l.List()
	require.NoError(t, err)
	assert.Equal(t, d.Summary(), list[0])
	assert.Equal(t, "Turn 1", list[0].Played.Progress)
}

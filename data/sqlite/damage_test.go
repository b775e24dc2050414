package sqlite

import (
	"bytes"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/document"
	"muster/roster/photo"
	"muster/roster/photo/phototest"
	"muster/rules/pack"
)

// harm writes over some bytes of a closed library, wherever they stand, as a failing disk does.
func harm(t *testing.T, path string, old, replacement []byte) {
	file := bytesOf(path)[0]
	require.True(t, bytes.Contains(file, old))
	require.Len(t, replacement, len(old))
	require.NoError(t, os.WriteFile(path, bytes.ReplaceAll(file, old, replacement), 0o644))
}

// holding returns a closed library with some documents, and a backup of them.
func holding(t *testing.T, docs ...document.Document) string {
	l, err := Open(tempPath(t))
	require.NoError(t, err)
	for _, d := range docs {
		require.NoError(t, l.Put(d))
	}
	require.NoError(t, l.BackUp(monday, 0))
	require.NoError(t, l.Close())
	return l.path
}

func onlyDamage(t *testing.T, l *Library) Damage {
	t.Helper()
	all, err := l.FindDamage()
	require.NoError(t, err)
	require.Len(t, all, 1)
	return all[0]
}

func assertSound(t *testing.T, l *Library, want document.Document) {
	t.Helper()
	all, err := l.FindDamage()
	require.NoError(t, err)
	assert.Empty(t, all)
	got, err := l.Get(want.ID())
	require.NoError(t, err)
	assert.Equal(t, string(want.Encode()), string(got.Carrying(l.Photo).Encode()))
}

// victim is a document, and a harm that SQLite's own checks do not see.
type victim struct {
	doc              document.Document
	old, replacement []byte
	message          string
}

func victims(t *testing.T) map[string]victim {
	rules, err := pack.Parse([]byte("format = 1\nid = 'puddles'\nname = 'Puddles'\ncurrency = 'flies'"))
	require.NoError(t, err)
	band, pictured, p := warband("Band"), warband("Band"), phototest.Photo(t, 30, 20)
	pictured.Roster.Units[0].Photo, pictured.Photos = p.ID, []*photo.Photo{p}
	pixels := p.JPEG[len(p.JPEG)-20:]
	flipped := bytes.Clone(pixels)
	flipped[3] ^= 1
	const ofBand = "the warband Band is damaged"
	return map[string]victim{
		"zeros":   {band, []byte(`"count":2`), make([]byte, 9), ofBand},
		"a digit": {band, []byte(`"count":2`), []byte(`"count":3`), ofBand},
		"an event": {
			battleWith("a", "Osk wins", "c"), []byte(`"text":"Osk`), []byte(`"text":"Ask`),
			"the game Battle is damaged",
		},
		"a pack": {
			document.Document{Rules: &document.Rules{Pack: rules}}, []byte("flies"), []byte("flees"),
			"the pack Puddles is damaged",
		},
		"a photo": {pictured, pixels, flipped, "a photo of " + ofBand},
	}
}

func (v victim) harmed(t *testing.T) *Library {
	path := holding(t, v.doc)
	harm(t, path, v.old, v.replacement)
	require.NoError(t, verify(path))
	return open(t, path)
}

func TestDamageIsNamedAndItsLastGoodVersionOutlastsTheThinning(t *testing.T) {
	for name, v := range victims(t) {
		t.Run(name, func(t *testing.T) {
			l := v.harmed(t)
			damage := onlyDamage(t, l)
			assert.EqualError(t, &damage, v.message)
			assert.EqualError(t, l.CopyTo(l.path+".copy"), v.message)

			for minutes := range 5 {
				require.NoError(t, l.Put(warband("Other").As("other", "Other")))
				require.NoError(t, l.BackUp(monday.Add(time.Duration(1+minutes)*time.Minute), 0))
			}
			backups := l.backups.List()
			require.Len(t, backups, 3+1)
			assert.True(t, backups[0].Damaged)
			good, found := l.LastGood(damage)
			require.True(t, found)
			assert.True(t, good.At.Equal(monday))

			_, err := l.Mend(damage)
			require.NoError(t, err)
			assertSound(t, l, v.doc)
		})
	}
}

func TestAGoodCopyIsImportedOverDamage(t *testing.T) {
	for name, v := range victims(t) {
		t.Run(name, func(t *testing.T) {
			l := v.harmed(t)
			kept, added, err := l.Import(v.doc)
			require.NoError(t, err)
			assert.True(t, added)
			assert.Equal(t, v.doc.ID(), kept.ID())
			assertSound(t, l, v.doc)
		})
	}
}

func TestTheBinTakesWhatCannotBeReadAndKeepsItsText(t *testing.T) {
	v := victims(t)["an event"]
	l := v.harmed(t)
	_, err := l.Get("g")
	require.EqualError(t, err, v.message)
	require.NoError(t, l.Discard("g"))
	bin, err := l.Bin()
	require.NoError(t, err)
	require.Len(t, bin, 1)
	assert.True(t, bin[0].Damaged)

	text, err := l.BinnedText(bin[0].Number)
	require.NoError(t, err)
	byHand, err := document.Decode(bytes.Replace(text, v.replacement, v.old, 1))
	require.NoError(t, err)
	assert.Equal(t, v.doc, byHand)

	for minutes := range 5 {
		require.NoError(t, l.Put(warband("Other")))
		require.NoError(t, l.BackUp(monday.Add(time.Duration(1+minutes)*time.Minute), 0))
	}
	var damage *Damage
	_, err = l.Binned(bin[0].Number)
	require.ErrorAs(t, err, &damage)
	_, err = l.Mend(*damage)
	require.NoError(t, err)
	assertSound(t, l, v.doc)
}

func TestDamageInTheBinIsNotBroughtBack(t *testing.T) {
	path := holding(t, warband("Band"))
	l := open(t, path)
	require.NoError(t, l.Discard("w"))
	require.NoError(t, l.Close())
	harm(t, path, []byte(`"count":2`), []byte(`"count":3`))
	_, err := open(t, path).Binned(1)
	assert.EqualError(t, err, "the warband Band is damaged")
}

func TestANewEntryDoesNotHideADamagedEvent(t *testing.T) {
	l := open(t, tempPath(t))
	require.NoError(t, l.Put(battleWith("a")))
	_, err := l.db.Exec(`UPDATE events SET body = replace(body, '"text":"a"', '"text":"z"')`)
	require.NoError(t, err)
	require.NoError(t, l.Put(battleWith("a", "b")))
	assert.Equal(t, "g", onlyDamage(t, l).ID)
}

func TestADamagedSummaryIsMadeAgainFromItsDocument(t *testing.T) {
	for _, replacement := range [][]byte{make([]byte, 8), []byte("6:rostex")} {
		path := holding(t, warband("Band"), battleWith("a"))
		harm(t, path, []byte("6:roster"), replacement)
		l := open(t, path)
		list, err := l.List()
		require.NoError(t, err)
		require.Len(t, list, 2)

		assertSound(t, l, warband("Band"))
		list, err = l.List()
		require.NoError(t, err)
		assert.Contains(t, list, warband("Band").Summary())
	}
}

// asVersionOne takes a closed library, or a backup, back to the schema that had no checksums.
func asVersionOne(t *testing.T, path string) {
	db := connect(path, "")
	_, err := db.Exec(`ALTER TABLE listing DROP text_sum; ALTER TABLE listing DROP events_sum;
		ALTER TABLE listing DROP summary_sum; ALTER TABLE bin DROP text_sum; ALTER TABLE bin DROP damaged;
		PRAGMA user_version = 1`)
	require.NoError(t, err)
	require.NoError(t, db.Close())
}

func TestDamageFromBeforeTheChecksumsIsFoundAndTheRestIsGivenThem(t *testing.T) {
	path := holding(t, warband("Band"), battleWith("Osk wins"))
	asVersionOne(t, path)
	asVersionOne(t, BackupsOf(path).List()[0].Path)
	harm(t, path, []byte(`"count":2`), make([]byte, 9))

	l := open(t, path)
	_, err := l.Mend(onlyDamage(t, l))
	require.NoError(t, err)
	assertSound(t, l, warband("Band"))
	require.NoError(t, l.Close())

	harm(t, path, []byte(`"text":"Osk`), []byte(`"text":"Ask`))
	assert.Equal(t, "g", onlyDamage(t, open(t, path)).ID)
}

func TestABackupThatHasRottedIsNotCalledGood(t *testing.T) {
	b := BackupsOf(closedWith(t, "Monday", "Tuesday", "Wednesday"))
	harm(t, b.List()[0].Path, []byte(`"count":2`), []byte(`"count":3`))
	good, found := b.LatestGood()
	require.True(t, found)
	assert.Equal(t, b.List()[1].Path, good.Path)
}

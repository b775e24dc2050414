package catalogue_test

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"muster/roster/catalogue"
	"muster/roster/catalogue/cataloguetest"
)

func filesIn(t *testing.T, folder string) map[string][]byte {
	files := map[string][]byte{}
	entries, err := os.ReadDir(folder)
	require.NoError(t, err)
	for _, entry := range entries {
		files[entry.Name()], err = os.ReadFile(filepath.Join(folder, entry.Name()))
		require.NoError(t, err)
	}
	return files
}

func zipped(t *testing.T, files map[string][]byte) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, content := range files {
		member, err := archive.Create(name)
		require.NoError(t, err)
		_, err = member.Write(content)
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return out.Bytes()
}

func saved(t *testing.T, folder, name string, content []byte) string {
	path := filepath.Join(folder, name)
	require.NoError(t, os.WriteFile(path, content, 0o600))
	return path
}

func surveyOf(t *testing.T, changes ...string) catalogue.Survey {
	return cataloguetest.Read(t, cataloguetest.Marches(t, changes...)).Survey()
}

func TestASurveyListsWhatEachCatalogueOffers(t *testing.T) {
	survey := surveyOf(t)
	assert.Equal(t, catalogue.Survey{
		System: "The Marches", Revision: 4, Warnings: []string{},
		Catalogues: []catalogue.Contents{
			{
				ID: "armoury-1", Name: "Armoury", Revision: 2, Library: true,
				Forces: []string{"Company"}, Units: []string{"Mangonel"},
			},
			{
				ID: "fenfolk-1", Name: "Fenfolk", Revision: 7,
				Forces: []string{"Company"}, Units: []string{"Reeve", "Wardens", "Mangonel"},
			},
		},
	}, survey)
}

func TestDataIsTheSameHoweverItIsPacked(t *testing.T) {
	plain := filesIn(t, cataloguetest.Marches(t))
	each, repository, wide := map[string][]byte{}, map[string][]byte{}, t.TempDir()
	for name, text := range plain {
		each[name+"z"] = zipped(t, map[string][]byte{name: text})
		repository["game-main/"+strings.ToUpper(name)] = text
		inUTF16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(text)
		require.NoError(t, err)
		saved(t, wide, name, inUTF16)
	}
	repository["game-main/README.md"], repository["__MACOSX/._fenfolk.cat"] = []byte("About"), []byte("litter")
	repository["game-main/backups/fenfolk.cat"] = bytes.Replace(plain["fenfolk.cat"], []byte(`"7"`), []byte(`"6"`), 1)
	folder := t.TempDir()
	var loose []string
	for name, content := range each {
		loose = append(loose, saved(t, folder, name, content))
	}
	for name, paths := range map[string][]string{
		"zipped files":   loose,
		"their folder":   {folder},
		"a .bsr":         {saved(t, t.TempDir(), "game.bsr", zipped(t, each))},
		"a repository":   {saved(t, t.TempDir(), "main.zip", zipped(t, repository))},
		"UTF-16 in each": {wide},
	} {
		assert.True(t, catalogue.IsAt(paths[0]), name)
		games, warnings, err := catalogue.Read(t.Context(), paths, nil)
		require.NoError(t, err, name)
		assert.Empty(t, warnings, name)
		assert.Equal(t, surveyOf(t), games[0].Survey(), name)
	}
}

func TestDataIsKnownByItsContent(t *testing.T) {
	folder, text := t.TempDir(), filesIn(t, cataloguetest.Marches(t))["fenfolk.cat"]
	assert.True(t, catalogue.IsAt(saved(t, folder, "download.xml", text)))
	assert.True(t, catalogue.IsAt(saved(t, folder, "download", zipped(t, map[string][]byte{"data": text}))))
	assert.False(t, catalogue.IsAt(saved(t, folder, "army.cat", []byte("<roster/>"))))
	assert.False(t, catalogue.IsAt(saved(t, folder, "list.txt", []byte("Reeve <catalogue id='1'>"))))
	assert.False(t, catalogue.IsAt(filepath.Join(folder, "nothing.cat")))
}

func TestABadFileCostsNoOther(t *testing.T) {
	for content, cause := range map[string]string{
		`<catalogue id="x" gameSystemId="marches-1"><selectionEntries>`:   "it is cut short",
		`<catalogue id="x" gameSystemId="marches-1"><a></b></catalogue>`:  "</b> closes nothing",
		`<catalogue id="x" gameSystemId="m" battleScribeVersion="1.15"/>`: "it is from BattleScribe 1",
		`<catalogue id="x"/>`: "which game system",
		`<catalogue id="x" gameSystemId="m">` + strings.Repeat("<a>", 5000): "nested deeper than 200",
		"PK\x03\x04 and no more": "damaged or cut short",
		"":                       "neither a BattleScribe game system nor",
	} {
		folder := cataloguetest.Marches(t)
		bad := saved(t, folder, "bad.cat", []byte(content))
		games, warnings, err := catalogue.Read(t.Context(), []string{folder}, nil)
		require.NoError(t, err)
		assert.Equal(t, surveyOf(t), games[0].Survey())
		require.Len(t, warnings, 1)
		assert.Contains(t, warnings[0], cause)
		_, _, err = catalogue.Read(t.Context(), []string{bad}, nil)
		assert.ErrorContains(t, err, cause)
	}
}

func TestWhatIsWrongWithTheDataIsNamed(t *testing.T) {
	for _, c := range []struct{ old, now, warning string }{
		{`targetId="armoury-1"`, `targetId="gone-1"`, "Fenfolk: it links to the catalogue Armoury, which is missing."},
		{`targetId="bow-1"`, `targetId="gone-1"`, "Armoury: the target of 1 link is missing: Bow."},
		{`targetId="bow-1"`, `targetId="arms-1"`, "Armoury: the link to Bow leads back to itself, and is left out."},
		{`value="40"`, `value="forty"`, `Fenfolk: Reeve uses the cost "forty", which Muster does not understand.`},
		{`type="set"`, `type="triangular"`, `Fenfolk: Wardens uses the modifier "triangular", which Muster does not`},
		{`scope="self"`, `scope="cousin"`, `Wardens uses the scope "cousin"`},
	} {
		survey := surveyOf(t, c.old, c.now)
		assert.Contains(t, strings.Join(survey.Warnings, "\n"), c.warning)
		assert.Contains(t, survey.Catalogues[1].Units, "Wardens")
	}
}

func TestCataloguesWithoutTheirSystemAreKept(t *testing.T) {
	game := cataloguetest.Read(t, filepath.Join(cataloguetest.Marches(t), "fenfolk.cat"))
	assert.Empty(t, game.Playable())
	assert.Equal(t, []string{"Reeve", "Wardens"}, game.Survey().Catalogues[0].Units)
	assert.Contains(t, game.Survey().Warnings[0], "Fenfolk needs its game system")
}

// chain returns a game system in which each of some groups links to the next, once or more.
func chain(groups, links int) []byte {
	var text strings.Builder
	text.WriteString(`<gameSystem id="s" name="S"><entryLinks><entryLink id="top" targetId="g0"/></entryLinks>`)
	text.WriteString("<sharedSelectionEntryGroups>")
	for i := range groups {
		fmt.Fprintf(&text, `<selectionEntryGroup id="g%d"><entryLinks>`, i)
		for link := range links {
			fmt.Fprintf(&text, `<entryLink id="l%d-%d" targetId="g%d"/>`, i, link, i+1)
		}
		text.WriteString("</entryLinks></selectionEntryGroup>")
	}
	fmt.Fprintf(&text, `<selectionEntryGroup id="g%d"/></sharedSelectionEntryGroups></gameSystem>`, groups)
	return []byte(text.String())
}

func TestLinksCannotUnfoldWithoutEnd(t *testing.T) {
	for warning, text := range map[string][]byte{"more than 40 deep": chain(500, 1), "50000 options": chain(30, 4)} {
		survey := cataloguetest.Read(t, saved(t, t.TempDir(), "s.gst", text)).Survey()
		assert.Contains(t, strings.Join(survey.Warnings, "\n"), warning)
	}
}

func TestAnArchiveIsRefusedByTheSizeThatItDeclares(t *testing.T) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "huge.cat", Method: zip.Deflate, UncompressedSize64: 1 << 40})
	require.NoError(t, err)
	require.NoError(t, archive.Close())
	_, _, err = catalogue.Read(t.Context(), []string{saved(t, t.TempDir(), "huge.catz", out.Bytes())}, nil)
	assert.ErrorContains(t, err, "larger than 256 MB once unpacked")
}

func TestLoadingShowsProgressAndCanBeCancelled(t *testing.T) {
	stored, err := json.Marshal(cataloguetest.Read(t, cataloguetest.Marches(t)))
	require.NoError(t, err)
	var game catalogue.Game
	require.NoError(t, json.Unmarshal(stored, &game))
	ids := []string{cataloguetest.Fenfolk}

	ctx, cancel := context.WithCancel(t.Context())
	assert.ErrorIs(t, game.Load(ctx, ids, func(int64, int64) { cancel() }), context.Canceled)
	assert.False(t, game.IsLoaded(ids))
	_, _, err = catalogue.Read(ctx, []string{cataloguetest.Marches(t)}, nil)
	assert.ErrorIs(t, err, context.Canceled)

	var left int64 = -1
	require.NoError(t, game.Load(t.Context(), ids, func(read, total int64) { left = total - read }))
	assert.Zero(t, left)
	assert.Equal(t, surveyOf(t), game.Survey())
}

func TestOnlyALaterRevisionReplacesAFile(t *testing.T) {
	game := cataloguetest.Read(t, cataloguetest.Marches(t))
	folder := cataloguetest.Marches(t, `revision="7"`, `revision="8"`, `revision="2"`, `revision="1"`)
	mixed := cataloguetest.Read(t, folder)
	update := game.With(mixed, false)
	assert.Equal(t, []string{"Fenfolk goes from revision 7 to 8."}, update.Changes)
	assert.Equal(t, []string{"Armoury is left out: it is revision 1, and you have revision 2."}, update.Older)
	assert.Equal(t, 2, update.Game.Catalogues()[0].Revision)
	assert.Equal(t, 1, game.With(mixed, true).Game.Catalogues()[0].Revision)
	assert.Empty(t, game.With(game, false).Changes)
}

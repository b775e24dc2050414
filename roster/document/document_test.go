package document

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"muster/rules"
	"muster/rules/systems/rogueplanet"
)

func file(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

func examples(t *testing.T) []Example {
	all, err := Examples(rules.Systems{rogueplanet.System()})
	require.NoError(t, err)
	require.NotEmpty(t, all)
	return all
}

var games = rules.Systems{rogueplanet.System()}

func TestAFileReadsTheSameHoweverAnEditorSavedIt(t *testing.T) {
	for _, e := range examples(t) {
		text := string(e.Encode())
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		require.NoError(t, err)
		retyped := text
		if e.Roster != nil {
			retyped = strings.NewReplacer(`"id": "cq"`, `"ID": "CQ"`, `"carbine"`, `" Carbine "`, "rogue-planet",
				"Rogue-Planet").Replace(text)
		}
		for _, saved := range []string{
			text, "\ufeff" + text, wide, "\r\n" + strings.ReplaceAll(text, "\n", "\r\n"), retyped,
		} {
			d, err := Read(file(t, saved), games, "")
			require.NoError(t, err)
			assert.Equal(t, text, string(d.Encode()))
		}
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	for _, e := range examples(t) {
		text := bytes.TrimSpace(e.Encode())
		for n := 1; n < len(text); n += 37 {
			_, err := Decode(text[:n])
			require.EqualError(t, err, "the file is cut short", "%s at %d", e.Name, n)
		}
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	const start = `{"muster": "roster", "format": 1, "id": "x", "system": "s", `
	for content, want := range map[string]string{
		`{"muster": "game"}`: `no "format"`,
		`{"muster": "game", "format": 1, "date": "25/12/2026"}`: `"25/12/2026" must be written like`,
		" \n":                               "the file is empty",
		"%PDF-1.3":                          "no kind of file that Muster reads",
		`{"name": "package"}`:               "neither a Muster file nor a New Recruit roster",
		`{"format": "png"}`:                 "neither a Muster file nor a New Recruit roster",
		`{"muster": "roster", "format": 3}`: "from a newer Muster",
		`{"muster": "roster", "format": 1}`: `must have an "id" and a "system"`,
		`{"muster": "game", "format": 1, "sides": [{}]}`: "at least two sides, and this one has 1",
		`{"muster": "game", "format": 1}`:                "a game has at least two sides",
		start + "\n\"nmae\": \"A\"}":                     `unknown field "nmae"`,
		start + "\n\"name\": 3}":                         `line 2: "name" cannot be a JSON number`,
		start + "\n\n\"name\": \"A\",}":                  "line 3 is not valid JSON",
		start + "\"name\": \"\x8eofia\"}":                "line 1 is not UTF-8",
		start + `"name": "A"} {}`:                        "there is more after the end",
		start + `"units": [{"count": 0}]}`:               "must be from 1 to 999",
		start + `"limit": 1e300}`:                        "is not a number",
		start + strings.Repeat(`"a":[{`, 9e3):            "nested deeper than 100",
	} {
		_, err := Read(file(t, content), games, "")
		assert.ErrorContains(t, err, want)
	}
}

func TestAHugeFileIsRefused(t *testing.T) {
	path := file(t, "{")
	require.NoError(t, os.Truncate(path, 1<<30))
	_, err := Read(path, games, "")
	assert.ErrorContains(t, err, "larger than 128 MB")
}

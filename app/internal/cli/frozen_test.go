package cli

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/data/sqlite"
	"muster/roster/document"
)

// The files in testdata/frozen are as a release wrote them, and are never changed. Each is
// named for its kind and its format. A library holds the files of the release that made it.

func inFrozenFolder(t *testing.T) (files []string) {
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, os.DirFS("testdata/frozen")))
	t.Chdir(folder)
	t.Setenv("MUSTER_DB", "new.db")
	files, err := filepath.Glob("[gpr]*-[0-9]*")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	return files
}

func idOf(t *testing.T, file string) string {
	d, err := document.Decode([]byte(read(t, file)))
	require.NoError(t, err, file)
	return d.ID()
}

// values returns each value of a JSON or TOML file as a line, with its path.
func values(t *testing.T, file, text string) (lines []string) {
	var tree any
	if filepath.Ext(file) == ".toml" {
		require.NoError(t, toml.Unmarshal([]byte(text), &tree))
	} else {
		require.NoError(t, json.Unmarshal([]byte(text), &tree))
	}
	var walk func(path string, node any)
	walk = func(path string, node any) {
		switch node := node.(type) {
		case map[string]any:
			for key, child := range node {
				walk(path+"."+key, child)
			}
		case []any:
			for i, child := range node {
				walk(fmt.Sprint(path, ".", i), child)
			}
		default:
			if path != ".format" {
				lines = append(lines, fmt.Sprint(path, " = ", node))
			}
		}
	}
	walk("", tree)
	return lines
}

func comesOutWhole(t *testing.T, library, file string) {
	succeed(t, fmt.Sprintf("--db %s export %s -o out", library, idOf(t, file)))
	assert.Subset(t, values(t, file, read(t, "out")), values(t, file, read(t, file)), file)
}

func TestFrozenFilesOpenWhole(t *testing.T) {
	files := inFrozenFolder(t)
	succeed(t, "import pack-1-changes.toml "+strings.Join(files, " "))
	for _, file := range files {
		comesOutWhole(t, "new.db", file)
	}
	assert.Contains(t, succeed(t, "cost roster-1.muster"), "Total 231", "227, and two Carbines at 12 for 10")
	succeed(t, "report game-1.muster -o report.md")
	assert.Regexp(t, `(?s)Our words\..*A story\..*The ruin.*A crow\..*Dusk\.`, read(t, "report.md"))
}

func TestAFrozenLibraryOpensWholeAndCanBeRestored(t *testing.T) {
	for _, frozen := range []string{"library-1.db", "library-2.db"} {
		t.Run(frozen, func(t *testing.T) {
			files := inFrozenFolder(t)
			succeed(t, "restore "+frozen)
			holdsTheFrozenFiles(t, "new.db", files)
			holdsTheFrozenFiles(t, frozen, files)
		})
	}
}

func holdsTheFrozenFiles(t *testing.T, path string, files []string) {
	for _, file := range files {
		if strings.Contains(file, "-1") { // both libraries hold the files of the first release
			comesOutWhole(t, path, file)
		}
	}
	assert.Contains(t, succeed(t, "list --db "+path), "Tylo's Warband")
	assert.Equal(t, "Nothing is damaged.\n", succeed(t, "repair --db "+path))

	library, err := sqlite.Open(path)
	require.NoError(t, err)
	theme, err := library.Setting("window.theme")
	require.NoError(t, err)
	assert.Equal(t, "light", theme)
	binned, err := library.Binned(1)
	require.NoError(t, err)
	assert.Equal(t, "Necrons", binned.Roster.Name)
	require.NoError(t, library.Close())
}

// Version 1 stored these, and could not read them: prices in the millions, a 5,001st unit and a 501st item.
func TestWhatVersionOneStoredBeyondItsOwnLimitsOpensAndTravels(t *testing.T) {
	inFrozenFolder(t)
	for _, id := range []string{"lance", "horde", "pack:hulks"} {
		succeed(t, "--db library-1-large.db export "+id+" -o "+strings.TrimPrefix(id, "pack:"))
	}
	succeed(t, "import lance horde hulks")
	assert.Contains(t, succeed(t, "cost lance"), "Total 1100000 points")
	assert.Contains(t, succeed(t, "cost horde"), "Total 5501100000 points")
	assert.Contains(t, read(t, "hulks"), "2000000")
}

const userVersionAt = 60 // in the header of an SQLite file

var formatLine = regexp.MustCompile(`(format"?(?::| =) )(\d+)`)

func TestEachFormatThatIsWrittenHasAFrozenSample(t *testing.T) {
	inFrozenFolder(t)
	succeed(t, "import pack-1.toml")
	succeed(t, "export puddle-wars -o out")
	for name, text := range map[string]string{
		"roster-%s.muster": succeed(t, "example tylo"),
		"game-%s.muster":   succeed(t, "example tomb-raid"),
		"pack-%s.toml":     read(t, "out"),
	} {
		assert.FileExists(t, fmt.Sprintf(name, formatLine.FindStringSubmatch(text)[2]))
	}
	assert.FileExists(t,
		fmt.Sprintf("library-%d.db", binary.BigEndian.Uint32([]byte(read(t, "new.db"))[userVersionAt:])))
}

func TestANewerFormatIsRefusedUntouched(t *testing.T) {
	for _, file := range inFrozenFolder(t) {
		write(t, "newer", strings.Replace(read(t, file), formatLine.FindString(read(t, file)),
			formatLine.FindStringSubmatch(read(t, file))[1]+"99", 1))
		assert.Contains(t, fail(t, "import newer"), "from a newer Muster", file)
	}
	library := []byte(read(t, "library-1.db"))
	binary.BigEndian.PutUint32(library[userVersionAt:], 99)
	write(t, "newer", string(library))
	before := folder(t)
	for _, line := range []string{
		"--db newer list", "--db newer import pack-1.toml", "--db newer backup -o out",
		"--db newer restore library-1.db", "restore newer",
	} {
		assert.Contains(t, fail(t, line), "from a newer Muster", line)
	}
	assert.Equal(t, before, folder(t))
}

func TestACampaignOfFormat1OpensWhole(t *testing.T) {
	inFrozenFolder(t)
	succeed(t, "import campaign-1.muster")
	succeed(t, "export tallow-road -o again.muster")
	const file = "campaign-1.muster"
	isOfPack := func(line string) bool { return strings.HasPrefix(line, ".pack.") }
	was := slices.DeleteFunc(values(t, file, read(t, file)), isOfPack)
	assert.Equal(t, slices.Sorted(slices.Values(was)),
		slices.Sorted(slices.Values(slices.DeleteFunc(values(t, file, read(t, "again.muster")), isOfPack))))
	assert.Equal(t, "124", standingsOf(t, "campaign again.muster").Standings[0].Treasury.String())
}

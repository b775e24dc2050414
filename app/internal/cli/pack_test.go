package cli

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/data/sqlite"
	"muster/roster/document"
)

const frogs = `{"muster": "roster", "format": 1, "id": "frogs", "name": "Frogs", "system": "puddle-wars",
	"units": [{"id": "u", "name": "Bullfrog", "count": 1, "template": {"id": "bullfrog"}, "weapons": [{"parts": [
	{"id": "reed"}]}]}]}`

// withManual is inFolder with the manual's two examples too, and a warband for the first.
func withManual(t *testing.T) {
	blocks := strings.Split(read(t, "../../../docs/packs.md"), "```toml\n")
	inFolder(t)
	for name, line := range map[string]string{"puddles": `id = "puddle-wars"`, "changes": `changes = "rogue-planet"`} {
		at := slices.IndexFunc(blocks, func(block string) bool { return strings.Contains(block, line) })
		text, _, _ := strings.Cut(blocks[at], "```")
		write(t, name, text)
	}
	write(t, "frogs", frogs)
}

func retype(t *testing.T, from, to, old, now string) {
	require.Contains(t, read(t, from), old)
	write(t, to, strings.Replace(read(t, from), old, now, 1))
}

func TestTheManualsGameWorksWhereItsPackIsLacking(t *testing.T) {
	withManual(t)
	assert.Contains(t, succeed(t, "cost frogs --pack puddles"), "Total 22 flies")
	succeed(t, "import puddles frogs")
	assert.Contains(t, succeed(t, "list --json"), `"id": "pack:puddle-wars",
    "kind": "pack"`)
	assert.Equal(t, "6 6: Cousins turn up (on a 12)\n", succeed(t, "roll puddle-wars weather --dice 6,6"))
	succeed(t, "export frogs -o sent")
	succeed(t, "export pack:puddle-wars -o pack")

	t.Setenv("MUSTER_DB", "friend.db")
	status, stdout, stderr := run("cost sent")
	assert.Equal(t, [3]any{0, true, ""}, [3]any{status, strings.Contains(stdout, "Total 22 flies"), stderr})
	succeed(t, "cards sent -o cards.pdf")
	assert.NoFileExists(t, "friend.db")
	assert.Equal(t, "Imported pack pack:puddle-wars: Puddle Wars\nImported roster frogs: Frogs\n",
		succeed(t, "import sent"))
	assert.Equal(t, "Already have pack pack:puddle-wars: Puddle Wars\n", succeed(t, "import pack"))
}

func TestAnotherVersionOfAPackIsACopyUnlessItIsToReplace(t *testing.T) {
	withManual(t)
	succeed(t, "import puddles frogs")
	succeed(t, "export frogs -o sent")
	retype(t, "puddles", "dearer", "cost = 3", "cost = 4")
	assert.Contains(t, succeed(t, "import dearer"), "Puddle Wars (copy)")
	assert.Contains(t, succeed(t, "cost frogs"), "Total 22 flies")
	succeed(t, "import dearer --replace")
	assert.Contains(t, succeed(t, "cost frogs"), "Total 23 flies")
	assert.Contains(t, succeed(t, "cost sent"), "Total 22 flies", "a file is read under the rules that it carries")

	_, _, stderr := run("import sent --replace")
	assert.Contains(t, stderr, "Frogs was made with another version of Puddle Wars. Yours is used.")
	assert.Contains(t, succeed(t, "cost frogs"), "Total 23 flies")
}

func TestChangesToABuiltInGame(t *testing.T) {
	withManual(t)
	assert.Contains(t, succeed(t, "cost tylo --pack changes"), "Total 231 / 250")
	succeed(t, "export rogue-planet -o whole")
	retype(t, "whole", "dearer", "name = 'Carbine'\ncost = 10", "name = 'Carbine'\ncost = 12")
	assert.Equal(t, "Imported pack pack:rogue-planet: Rogue Planet\n", succeed(t, "import dearer"))
	assert.Contains(t, succeed(t, "cost tylo"), "Total 231 / 250")
	succeed(t, "export pack:rogue-planet -o mine")
	assert.NotContains(t, read(t, "mine"), "Flamer", "only what differs is kept")

	retype(t, "whole", "renamed", "name = 'CQ'", "name = 'Fight'")
	_, stdout, stderr := run("import renamed")
	assert.Contains(t, stdout, "Rogue Planet (copy)")
	assert.Contains(t, stderr, "a game of your own")
}

func TestAPackWithAMistakeIsRefusedWithItsLine(t *testing.T) {
	withManual(t)
	manual := map[[2]string]string{
		{"default = 6", "defualt = 6"}: `line 13: packs have no key "defualt"`,
		{`"2-6"`, `"2-7"`}:             "line 48: Weather: the rows 2-7 and 7-11 overlap: both have 7",
	}
	for slip, want := range manual {
		retype(t, "puddles", "puddles.toml", slip[0], slip[1])
		status, _, stderr := run("import puddles.toml")
		assert.Equal(t, [2]any{1, "muster: puddles.toml: " + want + "\n"}, [2]any{status, stderr})
	}
	assert.NoFileExists(t, "library.db")
}

func TestAStoredPackWithAMistakeStopsNothing(t *testing.T) {
	withManual(t)
	succeed(t, "import puddles")
	library, err := sqlite.Open("library.db")
	require.NoError(t, err)
	sound, err := library.Get("pack:puddle-wars")
	require.NoError(t, err)
	mistaken := bytes.Replace(sound.Encode(), []byte("currency"), []byte("curency"), 1)
	require.NoError(t, library.Put(document.Unreadable(sound.Summary(), mistaken, assert.AnError)))
	require.NoError(t, library.Close())

	status, stdout, stderr := run("cost tylo")
	assert.Zero(t, status)
	assert.Contains(t, stdout, "Total 227")
	assert.Contains(t, stderr, `The rules of Puddle Wars are left out: line 4: packs have no key "curency"`)
	succeed(t, "export pack:puddle-wars -o broken")
	retype(t, "broken", "mended", "curency", "currency")
	succeed(t, "import mended --replace")
	assert.Contains(t, succeed(t, "cost frogs"), "Total 22 flies")
}

func TestTheNewGamesChecks(t *testing.T) {
	inFolder(t)
	for line, want := range map[string]string{
		"d12finity opposed a=7 b=6 b_dice=2 --dice 7,4,3": `{"dice": [7, 4, 3], "first": "a", "a_hits": 1, ` +
			`"b_hits": 2}`,
		"d12finity test stat=9 mod=-5 --dice 4":                  `{"dice": [4], "result": "critical"}`,
		"touch-of-frost advantage --dice 8,6":                    `{"dice": [8, 6], "winner": "defender"}`,
		"touch-of-frost penetrate armour=3 push=true --dice 7,4": `{"dice": [7, 4], "result": "pushed", "inches": 4}`,
		"touch-of-frost reinforce side=humans --dice 5":          `{"dice": [5], "models": 3}`,
	} {
		assert.JSONEq(t, want, succeed(t, "roll "+line+" --json"))
	}
}

func TestTheGameOfTheTutorialWorksAfterEachStep(t *testing.T) {
	blocks := strings.Split(read(t, "../../../docs/your-own-game.md"), "```toml\n")
	inFolder(t)
	var steps []string
	for _, block := range blocks[1:] {
		step, _, _ := strings.Cut(block, "```")
		steps = append(steps, step)
		write(t, "snowfort.toml", strings.Join(steps, "\n"))
		succeed(t, "import --replace snowfort.toml")
	}
	write(t, "gang.txt", "Gang\nGame: Snowfort\n\nEldest: Arm 4+, Pluck 2, Captain\n")
	assert.Contains(t, succeed(t, "cost gang.txt"), "Total 19 sweets")
	assert.Equal(t, "5 6 2 5: 1 hit\n", succeed(t, "roll snowfort throw needs=4 lid=true --dice 5,6,2,5"))
}

func TestAnExamplePackIsPrintedImportedAndRolled(t *testing.T) {
	inFolder(t)
	write(t, "rust.toml", succeed(t, "example rust-run"))
	succeed(t, "import rust.toml")
	assert.JSONEq(t, `{"dice": [6, 2, 4], "damage": 9, "location": "wheels"}`,
		succeed(t, "roll rust-run ram speed=3 armour=1 --dice 6,2,4 --json"))
	assert.Contains(t, succeed(t, "odds rust-run handling pool=3 --json"), `"wipeout"`)
}

package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/catalogue/cataloguetest"
	"muster/roster/document"
	"muster/rules/pack"
)

// reeveRoster has a price that the data does not, and an option that it lacks.
const reeveRoster = `<roster name="Patrol" gameSystemId="marches-1" gameSystemName="The Marches"><forces>
<force name="Company" entryId="company-1" catalogueId="fenfolk-1" catalogueName="Fenfolk"><selections>
<selection name="Reeve" entryId="reeve-1" type="model"><costs><cost name="pts" value="1"/></costs><selections>
<selection name="Sling" entryId="sling-1" type="upgrade"><costs><cost name="pts" value="3"/></costs></selection>
</selections></selection></selections></force></forces></roster>`

func withMarches(t *testing.T, name string, changes ...string) {
	require.NoError(t, os.CopyFS(name, os.DirFS(cataloguetest.Marches(t, changes...))))
}

func costFor(t *testing.T, arguments string) (cost warbandCostJSON) {
	require.NoError(t, json.Unmarshal([]byte(succeed(t, "cost --json "+arguments)), &cost))
	return cost
}

func TestCatalogueSaysWhatTheDataOffers(t *testing.T) {
	inFolder(t)
	withMarches(t, "data")
	assert.JSONEq(t, `{"system": "The Marches", "revision": 4, "warnings": [], "catalogues": [
		{"id": "armoury-1", "name": "Armoury", "revision": 2, "library": true, "forces": ["Company"],
		 "units": ["Mangonel"]},
		{"id": "fenfolk-1", "name": "Fenfolk", "revision": 7, "library": false, "forces": ["Company"],
		 "units": ["Reeve", "Wardens", "Mangonel"]}]}`, succeed(t, "catalogue data --json"))
	assert.Contains(t, succeed(t, "catalogue data"), "3 units; forces: Company")

	status, _, message := run("catalogue tylo")
	assert.Equal(t, 1, status)
	assert.Contains(t, message, "neither a BattleScribe game system nor a catalogue")
}

func TestCostFromACatalogue(t *testing.T) {
	inFolder(t)
	withMarches(t, "data")
	write(t, "patrol.ros", reeveRoster)
	assert.Equal(t, pack.Whole(4), costFor(t, "patrol.ros").Total)

	cost := costFor(t, "patrol.ros --catalogue data")
	assert.Equal(t, map[string]pack.Amount{"pts": pack.Whole(43), "Supply": 0}, cost.Costs)
	assert.ElementsMatch(t, []string{
		"Prices have changed: the total was 4.",
		"Reeve: Too few from Arms (minimum 1). Choose 1 more.",
		"Reeve: Sling is not in Fenfolk, and keeps its last price. Remove it, or choose something in its place.",
	}, cost.Warnings)

	withMarches(t, "other", "marches-1", "moors-1")
	for line, want := range map[string]string{
		"cost patrol.ros --catalogue other":            "Patrol is for The Marches, and the data is for",
		"cost patrol.ros --catalogue data/fenfolk.cat": "the game system (.gst) that these catalogues belong to is",
		"cost tylo --catalogue data":                   "is priced by a pack",
	} {
		status, _, message := run(line)
		assert.Equal(t, 1, status, line)
		assert.Contains(t, message, want)
	}
}

func TestARosterGoesBothWaysOnceItsDataIsImported(t *testing.T) {
	inFolder(t)
	withMarches(t, "data")
	write(t, "patrol.ros", reeveRoster)
	id := strings.TrimSuffix(strings.Fields(succeed(t, "import patrol.ros"))[2], ":")
	status, _, message := run("export " + id + " -o out.ros")
	assert.Equal(t, 1, status)
	assert.Contains(t, message, "import that game's .gst and .cat files first")
	assert.NoFileExists(t, "out.ros")

	succeed(t, "import data/fenfolk.cat")
	_, _, message = run("import data/marches.gst")
	assert.Contains(t, message, "it links to the catalogue Armoury, which is missing")
	assert.Contains(t, message, "Patrol: can be edited; +39 pts, from 4 to 43")
	succeed(t, "import data")
	assert.Equal(t, "Already have catalogue catalogue:marches-1: The Marches\n", succeed(t, "import data"))
	assert.Contains(t, succeed(t, "list --json"), `"kind": "catalogue"`)

	for _, file := range []string{"out.ros", "out.rosz"} {
		succeed(t, "export "+id+" -o "+file)
		assert.Equal(t, pack.Whole(43), costFor(t, file).Total)
	}

	withMarches(t, "older", `revision="7"`, `revision="6"`, `value="40"`, `value="30"`)
	_, _, message = run("import older")
	assert.Contains(t, message, "Fenfolk is left out: it is revision 6, and you have revision 7.")
	_, _, message = run("import older --replace")
	assert.Contains(t, message, "Patrol: −10 pts, from 43 to 33")
}

func TestFrozenCatalogueDataStillBuildsItsWarband(t *testing.T) {
	inFrozenFolder(t)
	succeed(t, "import catalogue-1.muster roster-2-catalogue.muster")
	comesOutWhole(t, "new.db", "catalogue-1.muster")
	succeed(t, "export "+idOf(t, "roster-2-catalogue.muster")+" -o out.ros")
	assert.Equal(t, pack.Whole(43), costFor(t, "out.ros").Total)
}

func TestEveryUnitOfRealDataCanBeAddedAndPrinted(t *testing.T) {
	game := cataloguetest.Read(t, cataloguetest.RealFolder(t))
	t.Chdir(t.TempDir())
	t.Setenv("MUSTER_DB", "library.db")
	for _, playable := range game.Playable() {
		w := cataloguetest.WithEveryUnit(t, game, playable.ID)
		path := filepath.Join(t.TempDir(), "all.muster")
		write(t, path, string(document.Document{Roster: w.Roster}.Encode()))
		succeed(t, "cards "+path+" -o cards.pdf")
		t.Logf("%s: %d units, %d kB of cards", playable.Name, len(w.Units), len(read(t, "cards.pdf"))>>10)
	}
}

package ui

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/document"
	"muster/rules/pack"
)

func (p *player) startsAnEngine(name string) {
	p.choose("New warband…")
	p.types("gargant\n")
	p.tap("Add the first unit")
	p.types(name + "\n")
}

func (p *player) gargantRules() *pack.Pack { return p.session.shell.Systems().Get("gargant").Pack }

func TestATitanIsArmedInAClickAndFoldsItsFigures(t *testing.T) {
	p := newPlayer(t)
	p.startsAnEngine("reaver")
	p.sees("300 points", "Princeps")
	assert.NotRegexp(t, "Kaptin|Krew|Servitor|Add a weapon|Inferno", p.reads())
	p.tap("RIGHT ARM", "Melta Cannon")
	p.sees("310 points")
	p.tap("Its figures")
	p.sees("Servitor Clades", "Green holes*")
	assert.NotContains(t, p.reads(), "Krew")

	p.tap("Add a unit")
	p.types("\n")
	p.sees("Great Gargant", "695 points", "Kaptin", "Add a weapon")
	assert.NotRegexp(t, "Princeps|Servitor|Its figures", p.reads())
}

func TestAClassIsAddedAsACopyAndAWeaponToAMount(t *testing.T) {
	p := newPlayer(t)
	p.opensItem("Gargants", "inferno")
	p.tap("Item")
	p.types("Ursus Claw\n")
	p.tap("Units")
	p.tap("Copy of a unit")
	p.types("warhound\n")
	p.types("Dire Wolf\n")
	assert.NotContains(t, p.reads(), "Krew")
	p.fills("200", "For the model")

	p = p.restart()
	p.startsAnEngine("dire")
	p.tap("LEFT ARM", "Ursus Claw")
	p.sees("210 points")
}

func TestABlankTableIsFilledInAndMadeBlankAgain(t *testing.T) {
	p := newPlayer(t)
	p.choose("Rules")
	p.tap("Gargants")
	p.tap("Tables")
	p.fills("d6", "Dice")
	p.fills("1-3: Steam\n4+: Fire", "Rows: one to a line, the roll and then its result")
	assert.Equal(t, "Fire", p.restart().gargantRules().Tables[0].Row(6).Result)

	p.tap("Back to the original")
	assert.True(t, p.gargantRules().Tables[0].IsBlank())
	assert.Empty(t, p.stored(document.KindPack))
}

func TestGargantsCanBeCopiedWithItsBlankTables(t *testing.T) {
	p := newPlayer(t)
	p.choose("Rules")
	p.tap("Gargants")
	p.fromMenu(2, "New warband")
	assert.Equal(t, []string{"Gargants (copy)"}, p.stored(document.KindPack))
}

const loneReaver = `<roster name="Legio Ardea" gameSystemName="Adeptus Titanicus 2018"><forces><force><selections>
	<selection name="Reaver Titan" customName="Old Grey" type="model"><selections>
		<selection name="Gatling Blaster" number="2"/><selection name="Vulcan Megabolter [RVR]"/>
	</selections></selection>
	<selection name="Knight Banner" type="unit"/></selections></force></forces></roster>`

func TestAnImportedRosterFieldsItsTitansFromTheBuilder(t *testing.T) {
	p := newPlayer(t)
	p.drops(loneReaver)
	p.tap("Legio Ardea")
	p.tap("Field its Titans in Gargants")
	p.sees("Left out: Knight Banner.")
	p.tap("OK")
	p.sees("Legio Ardea (Gargants)", "Old Grey", "290 points")
	assert.Len(t, p.stored(document.KindRoster), 2)
}

func TestAnImportedSideFieldsItsTitansFromTheSetUp(t *testing.T) {
	p := newPlayer(t)
	p.drops(loneReaver)
	p.tap("Legio Ardea")
	p.tap("Play")
	p.tap("Field its Titans in Gargants")
	p.tap("OK")
	p.tap("SECOND SIDE", "Just names")
	p.tap("Start the game")

	doc, err := p.session.shell.Workspace.Get(p.session.shell.Workspace.List(document.KindBattle)[0].ID)
	require.NoError(t, err)
	assert.Equal(t, "gargant", doc.Battle.System)
	assert.Equal(t, "reaver", doc.Battle.Sides[0].Units[0].Template)
}

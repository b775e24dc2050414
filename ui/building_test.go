package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (p *player) startsARoguePlanetWarband() {
	p.choose("New warband…")
	p.types("rogue\n")
	p.tap("Add the first unit")
}

func TestANamedWeaponIsOfferedToTheNextUnitAndToOtherWarbands(t *testing.T) {
	p := newPlayer(t)
	p.startsARoguePlanetWarband()
	p.tap("Add a weapon")
	p.types("carb\n")
	p.focus("Name it, if you like")
	p.types("Thumper")
	p.tap("+ Part")
	p.types("armor pier\n")

	p.tap("Add a unit")
	p.tap("Add a weapon")
	p.sees("Thumper\nIn this warband · Carbine, Armour Piercing\n+18")
	p.types("thump\n")

	p = p.restart()
	p.startsARoguePlanetWarband()
	p.tap("Add a weapon")
	p.types("thump")
	p.sees("Thumper\nFrom New warband · Carbine, Armour Piercing\n+18")
	assert.Equal(t, 1, strings.Count(p.reads(), "Thumper"))
	p.types("\n")
	p.sees("36 credits", "Armour Piercing 8")
}

func TestAReminderIsWrittenFromTheBuilderAndUndone(t *testing.T) {
	p := newPlayer(t)
	p.startsARoguePlanetWarband()
	p.tap("Add a trait")
	p.types("evasion\n")
	reminder := func() string {
		return p.session.shell.Systems().Get("rogue-planet").Pack.Item("evasion").Reminder
	}
	original := reminder()
	p.tap("Write a reminder")
	p.types("evasion\n")
	p.types("Ducks.\n")
	assert.Equal(t, "Ducks.", reminder())

	p.choose("Undo")
	assert.Equal(t, original, reminder())
	p.sees("Write a reminder")
	p.choose("Redo")
	p = p.restart()
	p.tap("Write a reminder")
	p.sees(" · Ducks.")
}

func TestTheUnitListNamesRanksAndWeapons(t *testing.T) {
	p := newPlayer(t)
	p.startsARoguePlanetWarband()
	p.tap("Add a weapon")
	p.types("carb\n")
	p.tap("Hero")
	p.sees("Hero · 3 / 3 / 3\nCarbine")
	p.tap("Leader")
	p.sees("Leader · 3 / 3 / 3\nCarbine")
}

func TestShortcutsAreWrittenInTheItemsAndStillMatchTheirKeys(t *testing.T) {
	item := fyne.NewMenuItem("Print", nil)
	item.Shortcut = key(fyne.KeyP)
	newPlayer(t) // for its theme
	writeShortcuts(fyne.NewMenu("File", item))
	assert.Regexp(t, `^Print\t+Ctrl\+P$`, item.Label)
	require.Equal(t, key(fyne.KeyP).ShortcutName(), item.Shortcut.ShortcutName())
	assert.NotImplements(t, (*fyne.KeyboardShortcut)(nil), item.Shortcut)
}

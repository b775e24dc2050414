package list

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/tree"
	"muster/rules"
	"muster/rules/pack"
	"muster/rules/systems/gargant"
)

func readEngines(t *testing.T, text string) (_ *tree.Warband, warnings []string) {
	d, err := Read(text, rules.Systems{gargant.System()}, "")
	require.NoError(t, err)
	b := tree.Resolve(d.Roster, d.Pack)
	return b, append(b.Warnings(), d.Warnings(b)...)
}

func TestATitanGetsTheWeaponsOfItsOwnClass(t *testing.T) {
	for line, cost := range map[string]int{
		"Reaver": 300,
		"2x Warhound Titan: 2x Vulcan Megabolter":                                                   400,
		"Reaver Titan: Laser Blaster, Laser Blaster, Apocalypse Missile Launcher":                   310,
		"Ira (Warlord): Weapons: Mori Quake Cannon, Mori Quake Cannon, Apocalypse Missile Launcher": 440,
		"Warbringer Nemesis: Belicosa Volcano Cannon, Melta Cannon, Chainfist":                      435,
	} {
		b, warnings := readEngines(t, "Legio\n• "+line)
		assert.Empty(t, warnings, line)
		assert.Equal(t, pack.Whole(cost), b.Total, line)
	}
}

func TestWhatIsNotForAUnitIsPointedOut(t *testing.T) {
	_, warnings := readEngines(t, "Legio\n• Reaver: Krew 5, Inferno Gun, Chainfist, Chainfist, Vulcan Megabolter")
	assert.Equal(t, []string{
		"Reaver: Inferno Gun is from Warhound arms, which this unit cannot take.",
		"Reaver: It has no Gargant Krew, so the 5 is left out.",
	}, warnings)
}

func TestAListOfGargantsIsReadAsIfThereWereNoTitans(t *testing.T) {
	b, warnings := readEngines(t, `Mob
• Warlord Grukk: Belicosa Volcano Cannon, Belicosa Volcano Cannon, Mori Quake Cannon
• Reaver: Kaptin: Snik, Melta Cannon {Cost: 1}, Mori Quake Cannon, Mori Quake Cannon`)
	assert.Empty(t, warnings)
	assert.Equal(t, pack.Whole(515+426), b.Total)
	assert.True(t, b.Units[1].Weapons[0].Own())
	assert.NotRegexp(t, "Template|Princeps|Reactor", string(CSV(b)))
}

func TestATitanIsWrittenBriefly(t *testing.T) {
	b, _ := readEngines(t, "Legio\n• Fang (Warhound): Servitor Clades 3")
	assert.Contains(t, Text(b), "Servitor Clades 3, Plasma Blastgun, Vulcan Megabolter @ 220 points")
	assert.NotContains(t, Text(b), "Titan head")
}

package adopt

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/battlescribe"
	"muster/roster/tree"
	"muster/rules"
	"muster/rules/systems/gargant"
)

const legio = `
<roster name="Legio Ardea" gameSystemName="Adeptus Titanicus 2018"><forces><force name="Battlegroup"><selections>
	<selection name="Venator Light Maniple" type="unit"><selections>
		<selection name="Warbringer Nemesis Titan" customName="Old Grey" type="model">
			<costs><cost name="Points" value="325"/></costs><selections>
			<selection name="Bellicosa Volcano Cannon [WBG]"><costs><cost name="Points" value="55"/></costs></selection>
			<selection name="Reaver Titan Chainfist"><costs><cost name="Points" value="20"/></costs></selection>
			<selection name="Melta Cannon [RVR]"><costs><cost name="Points" value="30"/></costs></selection>
			<selection name="Tracking Gyroscopes"><costs><cost name="Points" value="25"/></costs></selection>
		</selections></selection>
		<selection name="Warhound Titan" type="model"><costs><cost name="Points" value="180"/></costs><selections>
			<selection name="Plasma Blast Gun [WH]" number="2"><costs><cost name="Points" value="60"/></costs>
		</selection></selections></selection>
	</selections></selection>
	<selection name="Knight Banner" type="unit"><costs><cost name="Points" value="120"/></costs></selection>
	</selections></force></forces></roster>`

func offerFor(t *testing.T, text string) *Offer {
	r, _, err := battlescribe.ReadXML([]byte(text))
	require.NoError(t, err)
	return Find(r, rules.Systems{gargant.System()})
}

func TestTheTitansOfAManipleAreFieldedWithTheirNamesAndWeapons(t *testing.T) {
	offer := offerFor(t, legio)
	assert.Equal(t, "Field its Titans in Gargants", offer.Label())
	r, differences := offer.Warband()
	require.NoError(t, r.Validate())

	b := tree.Resolve(r, offer.Pack)
	require.Len(t, b.Units, 2)
	assert.Equal(t, "Old Grey", b.Units[0].Name)
	assert.Equal(t, []string{"Belicosa Volcano Cannon", "Chainfist", "Melta Cannon"}, b.Model(0).Gear())
	assert.Equal(t, "Carapace", b.Units[0].Weapons[0].Slot)
	assert.Equal(t, []string{"Plasma Blastgun", "Plasma Blastgun"}, b.Model(1).Gear())
	assert.Equal(t, []string{
		"Old Grey goes without Tracking Gyroscopes (25).",
		"Old Grey costs 435 here, and the same cost 430 in the roster.",
		"Left out: the rules of Venator Light Maniple; Knight Banner (120).",
		"It comes to 675 points, and the roster came to 815.",
	}, differences)
}

func TestAnUnknownWeaponLeavesItsMountEmpty(t *testing.T) {
	_, differences := offerFor(t, strings.Replace(legio, "Plasma Blast Gun [WH]", "Ursus Claw", 1)).Warband()
	assert.Contains(t, differences, "Warhound Titan goes without Ursus Claw (60).")
	assert.Contains(t, differences, "Warhound Titan: Warhound arms: takes exactly 2, and has 0.")
}

func TestARosterOfAnotherGameOrWithNoKnownUnitHasNoOffer(t *testing.T) {
	assert.Nil(t, offerFor(t, strings.Replace(legio, "Adeptus Titanicus", "Walkers", 1)))
	assert.Nil(t, offerFor(t, strings.ReplaceAll(legio, ` Titan"`, ` Knight"`)))
}

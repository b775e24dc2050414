package roster_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/force"
	"muster/roster/statcard"
	"muster/roster/tree"
	"muster/rules/pack"
	"muster/rules/systems/gargant"
	"muster/rules/systems/rogueplanet"
)

var prices = rogueplanet.System().Pack

func unit(name string, items ...string) roster.Unit {
	u := roster.NewUnit(prices, name)
	for _, id := range items {
		u.Add(prices.Item(id))
	}
	return u
}

func band(units ...roster.Unit) *roster.Roster {
	return &roster.Roster{Name: "Band", System: prices.ID, Units: units}
}

func TestACountMultipliesCostAndEnergy(t *testing.T) {
	hand := unit("Deckhand", "scattershot")
	hand.Count = 3
	resolved := tree.Resolve(band(hand), prices)
	assert.Equal(t, pack.Whole(31), resolved.Units[0].Each)
	assert.Equal(t, "93 credits", resolved.Standing())
	assert.Equal(t, "Energy 3", resolved.Tallies[0].String())

	fielded := force.Of(resolved)
	require.Len(t, fielded.Units, 3)
	assert.Equal(t, "Deckhand", fielded.Units[2].Name)
	assert.Equal(t, 3, fielded.Counters[1].Value)
}

func TestTheBreakdownAddsUp(t *testing.T) {
	u := tree.Resolve(band(unit("Osk", "heavy", "blunt", "parry")), prices).Units[0]
	assert.Equal(t, []tree.Node{
		{Name: "Stats", Cost: pack.Whole(18)}, {Name: "Armour", Cost: pack.Whole(34)},
		{Name: "Weapons", Cost: pack.Whole(8)}, {Name: "Traits and gear", Cost: pack.Whole(12)},
	}, u.Breakdown())
	assert.Equal(t, pack.Whole(72), u.Each)
}

func TestABrokenRestrictionIsAWarningAndIsStillPriced(t *testing.T) {
	u := unit("Upstart", "thunder-hammer", "improved-evasion", "carbine")
	u.AddPart(0, prices.Item("incendiary"))
	u.Clear(prices.Group("size"))
	r := band(u)
	r.Limit = pack.Whole(70)
	assert.Equal(t, []string{
		"The warband is 3 over its limit of 70.",
		"Upstart: Size: takes exactly 1, and has 0.",
		"Upstart: Improved Evasion needs Evasion.",
		"Upstart: Thunder Hammer needs Leader.",
		"Upstart: Incendiary needs something from Ranged.",
	}, tree.Resolve(r, prices).Warnings())
	assert.Empty(t, u.Lacks(prices, prices.Item("incendiary"), 1), "the carbine can take it")
}

func TestAWarbandOutlivesChangesToItsPack(t *testing.T) {
	r := band(unit("Osk", "parry", "flamer"))
	r.Remember(prices)

	dearer := rogueplanet.System().Pack
	dearer.Item("parry").Cost = pack.Whole(15)
	resolved := tree.Resolve(r, dearer)
	assert.Equal(t, pack.Whole(45), resolved.Total)
	assert.Equal(t, []string{"Prices have changed: the total was 42."}, resolved.Warnings())

	resolved = tree.Resolve(r, &pack.Pack{Format: 1})
	assert.Equal(t, pack.Whole(42), resolved.Total)
	assert.Contains(t, resolved.Warnings(), "Osk: Flamer is not in the price list, and keeps its last price of 12.")
	assert.Equal(t, statcard.Line{Name: "Flamer", Cost: "12"}, statcard.Of(resolved, 0).Weapons[0])
	assert.Equal(t, pack.Figure{Name: "CQ", Value: "3"}, statcard.Of(resolved, 0).Stats[0])
}

func TestEditsLeaveTheOriginalAlone(t *testing.T) {
	original := band(unit("A", "blade"), unit("B"), unit("C"))
	edited := apply(t, original, prices, roster.CopyUnit{Unit: 0})
	edited = apply(t, edited, prices, roster.EditUnit{Unit: 1, Edit: roster.RemovePart{}})
	edited = apply(t, edited, prices, roster.EditUnit{Unit: 0, Edit: roster.SetStat{ID: "cq", Value: "7"}})
	edited = apply(t, edited, prices, roster.MoveUnit{From: 0, To: 3})

	var order []string
	for _, u := range edited.Units {
		order = append(order, u.Name)
	}
	assert.Equal(t, []string{"A", "B", "C", "A"}, order)
	assert.Empty(t, edited.Units[0].Weapons, "a weapon goes with its last part")
	assert.NotEqual(t, edited.Units[0].ID, edited.Units[3].ID)
	assert.Equal(t, pack.Whole(55), tree.Resolve(original, prices).Total)

	duplicate := original.Duplicate()
	assert.NotEqual(t, original.Units[0].ID, duplicate.Units[0].ID)
	assert.Equal(t, "Band (copy)", duplicate.Name)
}

func TestACardShowsBonusesAndMarksWhatIsAssumed(t *testing.T) {
	card := statcard.Of(tree.Resolve(band(unit("Boss", "heavy", "leader", "power-fist")), prices), 0)
	assert.Equal(t, "Leader · Heavy armour · Small size", card.Kind)
	assert.Equal(t, pack.Figure{Name: "CQ", Value: "3(4)"}, card.Stats[0])
	assert.Equal(t, []pack.Figure{{Name: "Energy", Value: "4*"}}, card.Tallies)
	assert.True(t, card.Assumed)
}

func TestAnAssumedStatLosesItsMarkOnceSet(t *testing.T) {
	p := gargant.System().Pack
	r := &roster.Roster{Units: []roster.Unit{roster.NewUnit(p, "Mork")}}
	r.Units[0].SetStat("command", "4")
	card := statcard.Of(tree.Resolve(r, p), 0)
	assert.Equal(t, []string{"4+", "4+*"}, []string{card.Stats[0].Value, card.Stats[1].Value})
	assert.Equal(t, "385*", card.Cost)
}

func armed(p *pack.Pack, weapons ...string) *roster.Roster {
	u := roster.NewUnit(p, "Mork")
	for _, id := range weapons {
		u.Add(p.Item(id))
	}
	return &roster.Roster{Units: []roster.Unit{u}}
}

func slotsOf(r *roster.Roster, p *pack.Pack) (slots []string) {
	for _, w := range tree.Resolve(r, p).Units[0].Weapons {
		slots = append(slots, w.Slot)
	}
	return slots
}

func TestAWeaponKeepsItsSlot(t *testing.T) {
	p := gargant.System().Pack
	r := armed(p, "power-claw", "quake-cannon", "gatling-blaster", "volcano-cannon")
	u := &r.Units[0]
	assert.Equal(t, []string{"Left arm", "Right arm", "Belly", ""}, slotsOf(r, p))
	u.Mount(p, 3, "Right arm")
	assert.Equal(t, []string{"Left arm", "", "Belly", "Right arm"}, slotsOf(r, p))
	u.RemovePart(1, 0)
	u.RemovePart(0, 0)
	assert.Equal(t, []string{"Belly", "Right arm"}, slotsOf(r, p))
}

func TestASlotTypedByHandIsReadOrPointedOut(t *testing.T) {
	p := gargant.System().Pack
	r := armed(p, "power-claw", "quake-cannon", "gatling-blaster")
	for i, slot := range []string{" right-ARM", "Right arm", "Nose"} {
		r.Units[0].Weapons[i].Slot = slot
	}
	assert.Equal(t, []string{"Right arm", "Left arm", "Belly"}, slotsOf(r, p))
	assert.Equal(t, []string{
		"Two weapons have the slot Right arm.", `A weapon's slot is one of Left arm, Right arm, Belly, and not "Nose".`,
	},
		tree.Resolve(r, p).Units[0].Warnings())
}

func TestAWeaponOfOnesOwnHasItsOwnPriceAndFigures(t *testing.T) {
	p := gargant.System().Pack
	r := armed(p, "power-claw", "quake-cannon", "gatling-blaster")
	claw := tree.Resolve(r, p).Units[0].Weapons[0]
	own := roster.MakeOwnWeapon{Name: claw.Name, Cost: claw.Cost, Profile: claw.Profile}
	r = apply(t, r, p, roster.EditUnit{Edit: own})
	w := &r.Units[0].Weapons[0]
	assert.Equal(t, pack.Whole(460), tree.Resolve(r, p).Total)

	before := r.Clone()
	w.Name, w.Parts[0].Cost = "Snippa", new(pack.Whole(40))
	w.SetFigure("Dice", "5")
	r.Remember(p)
	resolved := tree.Resolve(r, p)
	assert.Equal(t, pack.Whole(475), resolved.Total)
	assert.Empty(t, resolved.Warnings())
	assert.Equal(t, "Snippa", resolved.Model(0).Gear()[0])
	assert.Contains(t, statcard.Of(resolved, 0).Weapons[0].Text, "Dice\u00a05")
	assert.Contains(t, statcard.Of(tree.Resolve(before, p), 0).Weapons[0].Text, "Dice\u00a03",
		"an earlier version is left as it was")
}

func TestStatsOutOfOrderArePointedOut(t *testing.T) {
	p := gargant.System().Pack
	r := armed(p, "power-claw", "quake-cannon", "gatling-blaster")
	r.Units[0].SetStat("head-direct", "15")
	assert.Equal(t, []string{"Head Devastating should be higher than Head Direct."},
		tree.Resolve(r, p).Units[0].Warnings())
}

func TestATotalThatCannotBeAddedUpSaysSo(t *testing.T) {
	dear := roster.Unit{
		Name: "Moon", Count: roster.MaxCount, Items: []roster.Choice{{ID: "gone", Cost: new(pack.MaxAmount)}},
	}
	resolved := tree.Resolve(band(dear, dear, dear, dear, dear), prices)
	assert.Equal(t, pack.Overflow, resolved.Total)
	assert.Contains(t, resolved.Warnings()[0], "more than Muster can add up")
}

package roster_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/statcard"
	"muster/roster/tree"
	"muster/rules/pack"
	"muster/rules/systems/gargant"
)

func TestATitanHasOnlyItsOwnStatsAndWeapons(t *testing.T) {
	p := gargant.System().Pack
	b := tree.Sample(p, p.Template("warlord"))
	assert.Empty(t, b.Warnings(), "two of one weapon are legal")
	assert.Equal(t, pack.Whole(385+55+55+15), b.Total)
	assert.Contains(t, b.Model(0).Keywords, "titan")
	_, hasKrew := b.Model(0).Stat("krew")
	assert.False(t, hasKrew)
	for _, option := range b.Options(&b.Units[0], -1) {
		assert.Contains(t, []string{"warlord-arms", "warlord-carapace"}, option.Item.Group.ID)
	}

	card := statcard.Of(b, 0)
	assert.Empty(t, card.Kind)
	assert.False(t, card.Assumed, "its assumed figures are on its terminal")
}

func TestATitanStaysOneWhenItsClassIsDeleted(t *testing.T) {
	p := gargant.System().Pack
	before := tree.Sample(p, p.Template("reaver"))
	before.Roster.Remember(p)
	without, err := p.Edit(func(p *pack.Pack) error {
		p.DeleteTemplate("reaver")
		return nil
	})
	require.NoError(t, err)

	after := tree.Resolve(before.Roster, without)
	assert.Equal(t, before.Total, after.Total)
	assert.Equal(t, before.Model(0).Profile(), after.Model(0).Profile())
	assert.Contains(t, after.Model(0).Keywords, "titan")
	assert.Len(t, after.Warnings(), 1)
}

func TestArmingASlotReplacesWhatWasThere(t *testing.T) {
	p := gargant.System().Pack
	u := roster.FromTemplate(p, p.Template("reaver"))
	armed, applies := u.After(p, roster.ArmSlot{Slot: "Right arm", ID: "chainfist"})
	require.True(t, applies)
	assert.Len(t, armed.Weapons, 3)
	assert.Equal(t, "chainfist", armed.Weapons[1].Parts[0].ID)
	_, applies = u.After(p, roster.ArmSlot{Slot: "Carapace", ID: "chainfist"})
	assert.False(t, applies)
}

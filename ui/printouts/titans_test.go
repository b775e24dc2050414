package printouts

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/roster"
	"muster/roster/statcard"
	"muster/roster/tree"
	"muster/rules/pack"
	"muster/rules/systems/gargant"
	"muster/ui/internal/page"
	"muster/ui/internal/page/pagetest"
)

// withEachWeaponOf returns a copy of each unit for each item of a group, with that item in all the group's slots.
func withEachWeaponOf(p *pack.Pack, g pack.Group, units []roster.Unit) (armed []roster.Unit) {
	for _, u := range units {
		for _, item := range g.Items {
			for _, slot := range g.Slots {
				u, _ = u.After(p, roster.ArmSlot{Slot: slot, ID: item.ID})
			}
			armed = append(armed, u)
		}
	}
	return armed
}

func TestANamedTitanFitsOneCardHoweverItIsArmed(t *testing.T) {
	p := gargant.System().Pack
	for _, template := range p.Templates {
		named := roster.FromTemplate(p, &template)
		named.Name = "Old Grey"
		named.SetStat("princeps", "Heron")
		units := []roster.Unit{named}
		for _, g := range p.Groups {
			if g.IsFor(&template) {
				units = withEachWeaponOf(p, g, units)
			}
		}
		b := tree.Resolve(&roster.Roster{Units: units}, p)
		for i := range units {
			faces := Faces(statcard.Of(b, i), Poker, nil)
			if len(faces) > 1 {
				t.Errorf("%v takes %d cards", b.Model(i).Gear(), len(faces))
			}
		}
	}
}

func TestTheQuickReferenceLeavesOutABlankTable(t *testing.T) {
	pages := QuickReference.Lay(Job{System: gargant.System()}).Pages
	assert.NotContains(t, pagetest.Legible(t, pages, page.Margin), "Result")
}

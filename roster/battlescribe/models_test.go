package battlescribe

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/force"
	"muster/roster/statcard"
	"muster/roster/tree"
)

func selection(number int, name, kind string, parts ...string) string {
	const element = `<selection name=%q type=%q number="%d">%s</selection>`
	return fmt.Sprintf("<selections>"+element+"</selections>", name, kind, number, strings.Join(parts, ""))
}

func shortProfile(kind, name string) string {
	figures := strings.Repeat(`<characteristic name="M">4</characteristic>`, 3)
	const element = `<profile name=%q typeName=%q><characteristics>%s</characteristics></profile>`
	return fmt.Sprintf("<profiles>"+element+"</profiles>", name, kind, figures)
}

func stats(name string) string  { return shortProfile("Unit", name) }
func weapon(name string) string { return shortProfile("Weapon", name) }

// resolvedWith returns the tree of a roster that has the given unit, and then a hero.
func resolvedWith(t *testing.T, unit string) *tree.Warband {
	hero := selection(1, "Hero", "model", stats("Hero"))
	r, _, err := ReadXML([]byte("<roster><forces><force>" + unit + hero + "</force></forces></roster>"))
	require.NoError(t, err)
	return tree.Resolve(r, nil)
}

func TestModelsAreCountedByStatsAndNames(t *testing.T) {
	squad := func(parts ...string) string {
		return selection(1, "Fen Wardens", "unit", stats("Fen Warden"), strings.Join(parts, ""))
	}
	seer := func(kind string, parts ...string) string {
		return selection(1, "Seer", kind, stats("Seer"), strings.Join(parts, ""))
	}
	elder := selection(1, "Elder", "model", stats("Elder"))
	for about, c := range map[string]struct {
		unit   string
		models int
	}{
		"a count in a model's name":    {squad(selection(1, "10 Fen Wardens", "model")), 10},
		"a count in a unit's name":     {squad(selection(1, "6 Fen Wardens", "unit")), 6},
		"a count in an upgrade's name": {squad(selection(1, "5 Wardens", "upgrade")), 5},
		"a count taken twice":          {squad(selection(2, "10 Fen Wardens", "model")), 20},
		"a count after the name":       {squad(selection(1, "Fen Wardens x10", "model")), 10},
		"a count of models":            {squad(selection(1, "10 models", "upgrade")), 10},
		"a leader and a count":         {squad(selection(1, "Elder and 4 Wardens", "model")), 5},
		"a count at the top":           {selection(1, "3 Herons", "model", stats("Heron")), 3},
		"a calibre":                    {squad(selection(1, "25 pounder guns", "model")), 1},
		"a model's own number":         {selection(1, "88 Flak", "model", stats("88 Flak")), 1},
		"a count of weapons":           {seer("unit", selection(1, "2 Seer staves", "upgrade", weapon("Staves"))), 1},

		"troopers typed upgrade": {
			selection(1, "Squad", "unit", elder, selection(7, "Warden", "upgrade", stats("Warden"))), 8,
		},
		"troopers with their squad's stats": {
			squad(elder, selection(4, "Fen Warden w/ pike", "upgrade")), 5,
		},
		"a leader typed upgrade": {
			squad(selection(1, "Elder", "upgrade", stats("Elder")), selection(4, "Warden", "model")), 5,
		},
		"troopers with another trooper's stats": {
			selection(1, "Squad", "unit",
				selection(4, "Warden", "upgrade", stats("Warden")), selection(1, "Warden w/ pike", "upgrade")), 5,
		},
		"gear named after the troopers": {
			squad(selection(4, "Warden", "model"), selection(1, "Fen Warden banner", "upgrade")), 4,
		},
		"a squad typed model": {selection(1, "Squad", "model", selection(5, "Warden", "model", stats("Warden"))), 5},

		"a weapon typed unit":  {seer("model", selection(2, "Harpoon", "unit", weapon("Harpoon"))), 1},
		"a weapon typed model": {seer("model", selection(1, "Longbow", "model", weapon("Bow"))), 1},
		"stats kept with the weapon": {
			selection(1, "Seer", "model", selection(1, "Staff", "model", weapon("Staff"), stats("Seer"))), 1,
		},
		"stats kept with the armour": {selection(1, "Seer", "unit", selection(1, "Robe", "upgrade", stats("Seer"))), 1},
		"a setting typed unit":       {selection(1, "Weather", "unit", selection(1, "Fog", "upgrade")), 0},
		"a wound track": {
			squad(selection(2, "Warden", "model"),
				selection(2, "Hurt", "upgrade", shortProfile("Wound Track", "Hurt"))), 2,
		},

		"a hero's beast":  {seer("model", selection(1, "Elk", "upgrade", stats("Elk"))), 1},
		"a hero's drones": {seer("model", selection(1, "Two Drones", "upgrade", stats("Drone"))), 3},
		"a hero's pet":    {seer("unit", selection(1, "Otter", "model", stats("Otter"))), 2},
		"a squad's mounts": {
			selection(1, "Elk Riders", "upgrade", stats("Elk Rider"),
				selection(4, "Rider", "model"), selection(1, "Elk", "upgrade", stats("Elk"))), 4,
		},
	} {
		b := resolvedWith(t, c.unit)
		assert.Equal(t, c.models, b.Models()-1, about)
		assert.Len(t, force.Of(b).Units, c.models+1, about)
		assert.Equal(t, c.models, statcard.Of(b, 0).Count, about)
	}
}

func TestAPieceHasItsOwnNameAndItsWeapons(t *testing.T) {
	b := resolvedWith(t, selection(1, "Squad", "unit", stats("Warden"),
		selection(1, "Elder", "model", selection(1, "Harpoon", "unit", weapon("Harpoon"))),
		selection(1, "2 Wardens", "model"),
		selection(1, "Scout", "upgrade", stats("Scout"), weapon("Sling"))))
	var pieces []string
	for _, u := range force.Of(b).Units {
		pieces = append(pieces, fmt.Sprint(u.Name, u.Gear()))
	}
	assert.Equal(t, []string{"Elder[Harpoon]", "Wardens[]", "Wardens[]", "Scout[Sling]", "Hero[]"}, pieces)
}

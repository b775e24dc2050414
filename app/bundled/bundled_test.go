package bundled

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/document"
	"muster/roster/tree"
	"muster/rules/pack"
)

func TestEveryBuiltInFigureSaysWhereItComesFrom(t *testing.T) {
	sourced := func(name string, mark pack.Provenance, source string) {
		assert.NotEqual(t, pack.House, mark, name)
		assert.True(t, source != "" || mark == pack.Assumed, "%s has no source", name)
	}
	for _, system := range Load().Systems {
		p := system.Pack
		for item := range p.Items {
			sourced(item.Name, item.Provenance, item.Source)
		}
		for _, template := range p.Templates {
			sourced(template.Name, template.Provenance, template.Source)
		}
		for _, s := range p.Stats {
			if s.Kind != pack.Text {
				sourced(s.Name, s.Provenance, s.Source)
			}
		}
		assert.NotEmpty(t, p.Reference, p.Name)
		assert.NotContains(t, string(p.Encode()), "id = '"+pack.AddedPrefix, "that is for what players add")
		assert.Equal(t, string(p.Encode()), string(pack.MustParse(p.Encode()).Encode()), "it reads back the same")
	}
}

func TestTheExampleWarbandsBreakNoRule(t *testing.T) {
	systems := Load().Systems
	examples, err := document.Examples(systems)
	require.NoError(t, err)
	models := map[string]int{}
	for _, e := range examples {
		if e.Roster != nil {
			resolved := tree.Resolve(e.Roster, systems.Get(e.Roster.System).Pack)
			assert.Empty(t, resolved.Warnings(), e.Name)
			models[e.Name] = resolved.Models()
		}
	}
	assert.Subset(t, models, map[string]int{"tau": 7, "necrons": 3, "garrison": 8, "lizardmen": 10})
}

package bundled

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/document"
	"muster/rules"
	"muster/rules/pack"
)

// importEdited reads a file of a system's released pack with an edit made, and returns the pack that is then in force.
func importEdited(t *testing.T, systems rules.Systems, id string, edit func(*pack.Pack)) *pack.Pack {
	edited, err := systems.Get(id).Released().Edit(func(p *pack.Pack) error {
		edit(p)
		return nil
	})
	require.NoError(t, err)
	require.Equal(t, 1, edited.Format)
	path := filepath.Join(t.TempDir(), "pack.toml")
	require.NoError(t, os.WriteFile(path, edited.Encode(), 0o600))

	source, err := document.Open(path)
	require.NoError(t, err)
	file, err := source.Read(systems, "")
	require.NoError(t, err)
	docs, _, err := source.Unpack(file, systems)
	require.NoError(t, err)
	f := docs[0]
	require.NotNil(t, f.Rules.Changes, "%s is still the built-in game", id)
	changed, warnings, err := f.Rules.Over(systems)
	require.NoError(t, err)
	assert.Empty(t, warnings)
	return changed.Get(id).Pack
}

func TestAWholePackFromTheFirstReleaseImportsAsChanges(t *testing.T) {
	systems := Load().Systems
	for _, system := range systems {
		p := importEdited(t, systems, system.Pack.ID, func(p *pack.Pack) { p.Groups[0].Items[0].Cost = pack.Whole(77) })
		assert.Equal(t, pack.Whole(77), p.Groups[0].Items[0].Cost)
		assert.Equal(t, 1, pack.Diff(system.Pack, p).Count(), "%s keeps all that it has gained", p.Name)
	}
}

func TestWhatAPlayerAddedKeepsAnIdThatThePackHasSinceGained(t *testing.T) {
	p := importEdited(t, Load().Systems, "gargant", func(p *pack.Pack) {
		fist := pack.Item{Entry: pack.Entry{ID: "chainfist", Name: "Rippa"}, Cost: pack.Whole(33)}
		p.Groups[0].Items = append(p.Groups[0].Items, fist)
		p.Templates = append(p.Templates, pack.Template{Entry: pack.Entry{ID: "warlord", Name: "Da Warlord"}})
	})
	assert.Equal(t, "weapons", p.Item("chainfist").Group.ID)
	assert.Equal(t, "Da Warlord", p.Template("warlord").Name)
	assert.NotNil(t, p.Template("reaver"))
}

package pack_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules/examplepacks"
	"muster/rules/pack"
)

func examplePack(t *testing.T, id string) *pack.Pack {
	text, err := examplepacks.Files.ReadFile(id + ".toml")
	require.NoError(t, err)
	return pack.MustParse(text)
}

func TestARenamedStatIsRewrittenWhereverItIsMeant(t *testing.T) {
	p, err := examplePack(t, "ash-and-tallow").Edit(func(p *pack.Pack) error {
		return p.Rename(func() {
			p.Stat("fight").Name = "Sword & board"
			p.Stat("wounds").Name = "Health"
			p.Group("traits").Name = "Quirks"
			p.Charts[0].Name = "Lead"
		})
	})
	require.NoError(t, err)
	assert.Contains(t, p.ModelPrice.Text, "(3 * [Sword & board] + Move + 6 * (Health - 1) + Quirks cost)")
	assert.Equal(t, "target's [Sword & board] + target's Halberd", pack.Find(p.Moves, "duel").With["b"].Text)
	assert.Equal(t, "Wounds = 0", p.Play.OutWhen.Text, "that is the counter")
	assert.Contains(t, string(p.Encode()), "Lead(abs(")
}

func TestANameThatWouldChangeAFormulasMeaningIsRefused(t *testing.T) {
	_, err := examplePack(t, "ash-and-tallow").Edit(func(p *pack.Pack) error {
		return p.Rename(func() { p.Stat("fight").Name = "Actions" })
	})
	assert.ErrorContains(t, err, "mistaken for another in the move Duel")
}

func TestEverythingInTheExamplesCanBeRenamed(t *testing.T) {
	for _, id := range []string{"ash-and-tallow", "powder-line", "rust-run"} {
		_, err := examplePack(t, id).Edit(func(p *pack.Pack) error {
			for i := range p.Checks {
				c := &p.Checks[i]
				for j := range c.Steps {
					require.NoError(t, p.RenameStep(c, &c.Steps[j], "new_"+c.Steps[j].ID))
				}
				for j := range c.Params {
					require.NoError(t, p.RenameParam(c, &c.Params[j], "given_"+c.Params[j].ID))
				}
			}
			for i := range p.Moves {
				m := &p.Moves[i]
				for j := range m.Asks {
					require.NoError(t, p.RenameQuestion(m, &m.Asks[j], "asked_"+m.Asks[j].ID))
				}
			}
			return p.Rename(func() {
				for item := range p.Items {
					item.Name = "Fine " + item.Name
				}
				renameAll(p.Stats)
				renameAll(p.Templates)
				renameAll(p.UnitCounters)
				renameAll(p.Markers)
				renameAll(p.Dice)
			})
		})
		assert.NoError(t, err, id)
	}
}

func renameAll[T pack.Listed](list []T) {
	for i := range list {
		pack.EntryIn(&list[i]).Name += " too"
	}
}

func TestDeletingWhatAFormulaNamesSaysWhich(t *testing.T) {
	remove := func(change func(*pack.Pack)) error {
		_, err := examplePack(t, "ash-and-tallow").Edit(func(p *pack.Pack) error {
			return p.Remove(func() { change(p) })
		})
		return err
	}
	assert.ErrorContains(t, remove(func(p *pack.Pack) { p.DeleteStat("fight") }), "the item Halberd (“2 + Fight”)")
	assert.NoError(t, remove(func(p *pack.Pack) { p.DeleteItem("lantern") }))
	assert.NoError(t, remove(func(p *pack.Pack) { p.DeleteFaction("sootborn") }))
	assert.ErrorContains(t, remove(func(p *pack.Pack) { p.Checks = pack.Delete(p.Checks, "shoot") }), "the move Shoot")
}

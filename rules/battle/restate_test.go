package battle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/rules"
	"muster/rules/battle"
	"muster/rules/internal/battletest"
	"muster/rules/pack"
)

const brawl = `
format = 2
id = "brawl"
name = "Brawl"
keywords = [{ id = "brute", name = "Brute", when = "Might >= 5" }]
stats = [
  { id = "might", name = "Might", min = 1, max = 6, default = 3 },
  { id = "lift", name = "Lift", formula = "2 * Might" },
]
templates = [
  { id = "thug", name = "Thug" },
  { id = "gang", name = "Gang", members = [{ id = "lout", name = "Lout", min = 3, max = 8 }] },
]
`

func sitToBrawl(t *testing.T) battletest.Table {
	system := rules.Declared(pack.MustParse([]byte(brawl)))
	return battletest.Sit(t, system, "g",
		battle.TypedForce(system.Pack, "Red", "Thug"), battle.TypedForce(system.Pack, "Blue", "Ann"))
}

func TestDerivedStatsAndKeywordsFollowAFixedDetail(t *testing.T) {
	tb := sitToBrawl(t)
	tb.Do("Thug", "Fix details", "stat.might", "5")
	assert.Equal(t, "Might 5 · Lift 10", tb.Piece("Thug").Profile())
	assert.Equal(t, []string{"brute"}, tb.Piece("Thug").Keywords)

	tb.Do("Thug", "Fix details", "stat.might", "2", "stat.lift", "7")
	assert.Equal(t, "Might 2 · Lift 7", tb.Piece("Thug").Profile())
	assert.Empty(t, tb.Piece("Thug").Keywords)
}

func TestASquadJoinsAtTheSizeThatIsChosen(t *testing.T) {
	tb := sitToBrawl(t)
	tb.Do("", "Add a unit", "template", "gang", "count", "1", "size.gang", "6")
	assert.Equal(t, 6, tb.Piece("Gang").ModelsLeft())
	assert.Equal(t, 7, tb.State().CountModels(0))
}

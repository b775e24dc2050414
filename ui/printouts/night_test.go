package printouts

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/document"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/rules/pack"
	"muster/ui/internal/page"
	"muster/ui/internal/page/pagetest"
)

func allBut(ids ...string) []string {
	return slices.DeleteFunc(PartIDs(), func(id string) bool { return slices.Contains(ids, id) })
}

func examples(t *testing.T) map[string]document.Document {
	all, err := document.Examples(systems)
	require.NoError(t, err)
	named := map[string]document.Document{}
	for _, e := range all {
		named[e.Name] = e.Document
	}
	return named
}

func part(t *testing.T, j Job, id string) string {
	j.Without = allBut(id)
	return pagetest.Legible(t, GameNight().Lay(j).Pages, page.Margin)
}

func TestEveryGameHasAPackWhoseSheetsAreAPageEach(t *testing.T) {
	for name, d := range examples(t) {
		for _, size := range []Size{A4, Letter} {
			var j Job
			if d.Battle != nil {
				j = ForBattle(systems, d.Battle)
			} else {
				j = jobOf(d.Roster, Options{})
			}
			j.Paper = size
			for _, p := range GameNight().Parts(j)[1:] {
				j.Without = allBut(p.ID)
				doc := GameNight().Lay(j)
				switch {
				case p.ID == "rosters":
					require.Len(t, doc.Pages, len(j.Sides), name)
				case p.ID == "score" && (name == "engine-kill" || name == "titan-battlegroup"):
					require.Len(t, doc.Pages, 2, "three or four engines have over 40 tracks")
					assert.Contains(t, pagetest.Legible(t, doc.Pages[1:], page.Margin), "WarhoundReactor")
				default:
					require.Len(t, doc.Pages, 1, "%s of %s", p.ID, name)
				}
				assert.Empty(t, doc.Warning())
				pagetest.Legible(t, doc.Pages, page.Margin)
				requireClearMargins(t, doc.Pages[0])
			}
		}
	}
}

func TestAPackFollowsTheRulings(t *testing.T) {
	j := jobOf(examples(t)["tylo"].Roster, Options{})
	assert.Contains(t, part(t, j, "reference"), "OnlyacriticalFailureloses")
	assert.Contains(t, part(t, j, "tokens"), "Delta")
	j.Rulings = pack.Rulings{"activation": "standard"}
	assert.Contains(t, part(t, j, "reference"), "Eachsidetakes3points")
	for _, id := range []string{"tokens", "score"} {
		assert.NotContains(t, part(t, j, id), "Delta")
	}
	assert.NotContains(t, part(t, j, "reference"), "DELTA")

	j = jobOf(examples(t)["garrison"].Roster, Options{})
	j.Rulings = pack.Rulings{"lizard-table": "skinks", "zone": "attacker"}
	scenario := part(t, j, "scenario")
	assert.Contains(t, scenario, "1-32d4Skinks")
	assert.NotContains(t, scenario, "1-22d4Skinks")
	assert.Contains(t, scenario, "zoneistheAttackers'")
}

func TestEveryConditionInABuiltInReferenceIsUnderstood(t *testing.T) {
	for _, s := range systems {
		for _, topic := range s.Pack.Reference {
			for _, point := range s.Pack.Points(topic) {
				assert.NotContains(t, point.Text, "[", s.Pack.ID)
			}
		}
	}
}

func TestAGameHasOnlyTheScenarioThatWasChosen(t *testing.T) {
	g := examples(t)["mantle-of-time"].Battle
	assert.Contains(t, part(t, ForBattle(systems, g), "scenario"), "artefact")

	g.Events = nil
	log := battle.Open(g, prices, systems[0].Referee)
	require.NoError(t, log.Play(log.Here().Due().Offers[0].Move, battle.Stamp{ID: "1"}))
	assert.Empty(t, part(t, ForBattle(systems, g), "scenario"))
}

func TestTheScoreSheetAsksWhatASummaryDoes(t *testing.T) {
	for _, name := range []string{"mantle-of-time", "boiler-trouble", "tomb-raid", "hold-the-line"} {
		g := examples(t)[name].Battle
		sheet := part(t, ForBattle(systems, g), "score")
		system := systems.Get(g.System)
		fields := battle.Open(g, system.Pack, system.Referee).After(1).Judge(battle.Move{Kind: "summary"}).Fields
		require.Greater(t, len(fields), 3)
		for _, f := range fields {
			if f.Kind == battle.NumberField {
				assert.Contains(t, sheet, pagetest.Squeeze(f.Label+f.Value), name)
			}
			for _, model := range f.Options {
				assert.Contains(t, sheet, pagetest.Squeeze(model.Label+" is out"), name)
			}
		}
	}
}

func TestAGamesCardsAreOfTheForcesAsTheyCame(t *testing.T) {
	all := examples(t)
	g, tylo := all["mantle-of-time"].Battle, all["tylo"].Roster
	assert.Contains(t, part(t, ForBattle(systems, g, tree.Resolve(tylo, prices)), "cards"), "TyloHaariginer81credits")

	tylo.Units[1].SetStat("cq", "7")
	cards := part(t, ForBattle(systems, g, tree.Resolve(tylo, prices)), "cards")
	assert.Contains(t, cards,
		"YanaYayaLightarmour·SmallsizeCQ3RAT3DEF4Energy1WEAPONSBoltgunCarbine,ArmourPiercing+1against")
	assert.NotContains(t, cards, "credits")

	g = battle.New(battle.Stamp{}, prices, battle.TypedForce(prices, "Us", "3x Grunt"),
		battle.TypedForce(prices, "Them", ""))
	assert.Contains(t, part(t, ForBattle(systems, g), "cards"), "3×GruntCQRATDEFEngaged", "no stat is made up")
}

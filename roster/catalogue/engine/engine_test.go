package engine_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/battlescribe"
	"muster/roster/catalogue/cataloguetest"
	"muster/roster/catalogue/engine"
	"muster/roster/impact"
	"muster/roster/tree"
	"muster/rules/pack"
)

// TestOwnCases runs the project's own cases, which are written as the conformance suite's are.
func TestOwnCases(t *testing.T) { runCases(t, "testdata") }

func TestAUnitStartsWithWhatItMustHave(t *testing.T) {
	w := cataloguetest.Company(t, nil, "Company/Wardens", "Company/Reeve")
	assert.Equal(t, "Pike", w.Units[0].Entry.Contents(), "a leader goes before the ranks")
	assert.Equal(t, "3 × Warden (3 × Pike)", w.Units[1].Entry.Contents())
	assert.Equal(t, pack.Whole(42+30), w.Total)
	assert.Equal(t, 4, w.Models())
	wade := roster.Rule{Name: "Wade", Text: "Crosses water at full speed."}
	assert.Equal(t, []roster.Rule{wade}, w.Units[0].Entry.Details().Rules)
	assert.Empty(t, w.Warnings())
}

func TestAnOffersPriceIsWhatTheChoiceThenCosts(t *testing.T) {
	w := cataloguetest.Company(t, nil, "Company/Wardens")
	price := func(parent, name string) []roster.Price {
		return cataloguetest.Offer(t, cataloguetest.Last(t, w, parent), name).Price()
	}
	points := func(n int) []roster.Price { return []roster.Price{{Kind: "pts", Amount: pack.Whole(n)}} }
	assert.Equal(t, points(8+2+10), price("Wardens", "Warden"), "a fourth model, its pike, and the unit's step up")
	assert.Equal(t, points(3*(5-2)), price("Warden", "Bow"), "three bows in place of three pikes")
	assert.Equal(t, points(42), price("Company", "Reeve"))
	assert.Equal(t, w.Roster, w.Army.Roster(), "asking changes nothing")
}

func TestOneModelCanBeSetApart(t *testing.T) {
	w := cataloguetest.Company(t, nil, "Company/Wardens")
	w = cataloguetest.Do(t, w, engine.Split{From: cataloguetest.Last(t, w, "Warden").Place()})
	w = cataloguetest.Choose(t, w, "Warden/Bow")
	assert.Equal(t, "2 × Warden (2 × Pike), Warden (Bow)", w.Units[0].Entry.Contents())
	assert.Equal(t, pack.Whole(33), w.Total)
}

func TestALimitIsKnownBeforeItIsBroken(t *testing.T) {
	w := cataloguetest.Company(t, nil)
	assert.Equal(t, []string{"Too few of Leaders in Company (minimum 1). Add 1 more."}, w.Warnings())

	w = cataloguetest.Choose(t, w, "Company/Reeve", "Reeve/Marsh Horn", "Company/Reeve")
	breaks := func(parent, name string) string {
		return cataloguetest.Offer(t, cataloguetest.Last(t, w, parent), name).Breaks()
	}
	assert.Equal(t, "Leaders: maximum 2 in Company", breaks("Company", "Reeve"))
	assert.Equal(t, "Relic: maximum 1 in the warband", breaks("Reeve", "Marsh Horn"))
	assert.Empty(t, breaks("Reeve", "Bow"), "it takes the place of the pike")

	w = cataloguetest.Choose(t, w, "Reeve/Marsh Horn")
	assert.Empty(t, w.Units[0].Warnings())
	assert.Equal(t, []string{"Too many of Relic in the warband (maximum 1). Remove 1."}, w.Units[1].Warnings())
}

func TestAForceOffersOnlyItsOwnRoles(t *testing.T) {
	w := cataloguetest.Company(t, nil, "Company/Reeve")
	w = cataloguetest.Do(t, w, engine.AddForce{To: engine.Place{}, Catalogue: cataloguetest.Fenfolk, Entry: "train-1"})
	var offered []string
	for _, force := range w.Army.Forces() {
		for _, role := range force.UnitOffers() {
			offered = append(offered, force.Name()+": "+role.Role+": "+role.Offers[0].Name)
		}
	}
	want := []string{"Company: Leaders: Reeve", "Company: Ranks: Wardens", "Siege Train: Engines: Mangonel"}
	assert.Equal(t, want, offered)

	w = cataloguetest.Choose(t, w, "Company/Mangonel")
	assert.Contains(t, w.Warnings()[0], "Mangonel: Company has no place for Engines.")
	assert.Equal(t, []string{"2 Supply"}, w.OtherCosts())
}

func TestALimitThatBattleScribeSkipsIsStillShown(t *testing.T) {
	const role = `<categoryLinks><categoryLink id="reeve-role" targetId="lead-1" primary="true"/></categoryLinks>`
	const onlyOne = `<constraints><constraint id="one" type="max" value="1" scope="parent"/></constraints>`
	w := cataloguetest.Company(t, []string{role, onlyOne}, "Company/Reeve", "Company/Reeve")
	assert.Equal(t, []string{"Too many of Reeve in Company (maximum 1). Remove 1."}, w.Units[1].Warnings())
	assert.True(t, w.Faults[len(w.Faults)-1].Advisory)
}

func TestWhatIsNotUnderstoodIsNamedOnItsUnit(t *testing.T) {
	for _, change := range [][]string{
		{`type="set"`, `type="triangular"`},
		{`type="atLeast"`, `type="before"`},
		{`field="selections" scope="self"`, `field="associations" scope="self"`},
		{`<modifier type="set"`, `<modifier step="2" type="set"`},
		{`<conditions>`, `<conditions><localConditionGroup/>`},
	} {
		w := cataloguetest.Company(t, change, "Company/Reeve", "Company/Wardens")
		assert.Empty(t, w.Units[0].Warnings())
		require.Len(t, w.Units[1].Warnings(), 1, change)
		assert.Contains(t, w.Units[1].Warnings()[0], "which Muster does not understand")
	}
}

func TestAChoiceThatHasGoneKeepsItsLastPrice(t *testing.T) {
	was := cataloguetest.Company(t, nil, "Company/Reeve", "Reeve/Marsh Horn")
	revised := cataloguetest.Read(t, cataloguetest.Marches(t, `id="horn-1"`, `id="drum-1"`, `value="40"`, `value="45"`))
	now := tree.ResolveFrom(was.Roster, revised)
	assert.Equal(t, pack.Whole(45+2+15), now.Total)
	assert.Equal(t, "Prices have changed: the total was 57.", now.Warnings()[0])
	assert.Contains(t, now.Units[0].Warnings()[0], "Marsh Horn is not in Fenfolk, and keeps its last price.")
	assert.Equal(t, "+5 pts, from 57 to 62; keeps Marsh Horn at the last price, as the data has no such entry; "+
		"1 card to print again; a warning on 1 unit", impact.Between(was, now))

	edited := cataloguetest.Choose(t, now, "Reeve/Bow")
	assert.Equal(t, pack.Whole(45+5+15), edited.Total)
	restored := tree.ResolveFrom(edited.Roster, was.Game())
	assert.Empty(t, restored.Units[0].Warnings(), "its id is kept, so it comes back with the old data")
}

func TestAnEntryBehindANewLinkIsStillFound(t *testing.T) {
	was := cataloguetest.Company(t, nil, "Company/Reeve", "Reeve/Bow")
	now := tree.ResolveFrom(was.Roster, cataloguetest.Read(t, cataloguetest.Marches(t, "to-bow", "new-link")))
	assert.Empty(t, now.Warnings())
	assert.Equal(t, "reeve-arms::new-link::bow-1", now.Roster.Units[0].Selection.Children[0].Entry)
}

func TestAMissingCatalogueLosesNothing(t *testing.T) {
	was := cataloguetest.Company(t, nil, "Company/Reeve", "Company/Wardens")
	now := tree.ResolveFrom(was.Roster, was.Game().Without(cataloguetest.Fenfolk))
	assert.Equal(t, was.Roster, now.Roster)
	const missing = "The catalogue Fenfolk is missing, so Company keeps its last prices. Import that catalogue."
	assert.Equal(t, []string{missing}, now.Warnings())
}

func TestARosterWithoutIDsIsMatchedByItsNames(t *testing.T) {
	was := cataloguetest.Company(t, nil, "Company/Reeve", "Reeve/Bow", "Company/Wardens")
	old := was.Roster.Clone()
	old.Import.SystemID = ""
	old.Import.Forces[0].Entry, old.Import.Forces[0].CatalogueID = "", ""
	for _, u := range old.Units {
		for _, s := range u.Selection.All {
			s.Entry = ""
		}
	}
	require.Equal(t, 1, old.Format())
	assert.True(t, engine.IsFor(old, "marches-1", "the marches"))
	assert.Equal(t, was.Roster, tree.ResolveFrom(old, was.Game()).Roster)
}

func TestDataCannotAddWithoutLimit(t *testing.T) {
	w := cataloguetest.Company(t, []string{`type="min" value="3"`, `type="min" value="999"`}, "Company/Wardens")
	_, _, err := w.Change(engine.SetNumber{Of: cataloguetest.Last(t, w, "Pike").Place(), Number: 5000})
	assert.ErrorContains(t, err, "more than 998001 of one selection")
	_, _, err = w.Change(engine.Remove{At: engine.Place{Path: []int{7}}})
	assert.ErrorIs(t, err, roster.ErrStaleEdit)
}

// randomEdit returns something that the builder offers, and for a choice its price.
func randomEdit(random *rand.Rand, w *tree.Warband) (_ engine.Edit, price *pack.Amount) {
	nodes := slices.Collect(w.Army.Root.Forces[0].All)
	n := nodes[random.IntN(len(nodes))]
	offers := engine.Flatten(n.Offers())
	if len(offers) == 0 {
		return engine.Split{From: n.Place()}, nil
	}
	offer := offers[random.IntN(len(offers))]
	if offer.Count > 0 && random.IntN(3) == 0 {
		return offer.Fewer(), nil
	}
	return offer.More(), new(roster.AmountOf(offer.Price(), "pts"))
}

func TestRandomWarbandsCostWhatWasOfferedAndSurviveTheirFiles(t *testing.T) {
	start := cataloguetest.Company(t, nil, "Company/Reeve")
	for seed := range uint64(30) {
		random, w := rand.New(rand.NewPCG(seed, 0)), start
		for range 25 {
			edit, price := randomEdit(random, w)
			after := cataloguetest.Do(t, w, edit)
			if price != nil {
				require.Equal(t, *price, after.Total-w.Total, "seed %d", seed)
			}
			w = after
		}
		assert.Equal(t, w.Total, tree.Resolve(w.Roster, nil).Total, "it is whole without its data")
		if len(w.Units) == 0 {
			continue
		}
		text, warnings, err := battlescribe.WriteXML(w.Roster, w.Game())
		require.NoError(t, err)
		require.Empty(t, warnings)
		read, warnings, err := battlescribe.ReadXML(text)
		require.NoError(t, err)
		require.Empty(t, warnings)
		again := tree.ResolveFrom(read, w.Game())
		assert.Equal(t, w.Costs(), again.Costs(), "seed %d", seed)
		assert.Equal(t, w.Models(), again.Models(), "seed %d", seed)
		assert.Equal(t, len(w.Warnings()) == 0, len(again.Warnings()) == 0, "seed %d", seed)
	}
}

func TestAnExportHasTheIDsThatOtherBuildersNeed(t *testing.T) {
	w := cataloguetest.Company(t, nil, "Company/Wardens")
	w = cataloguetest.Do(t, w, engine.Customise{At: engine.Place{Path: []int{0}}, Name: `<Tom & "Co">`})
	text, _, err := battlescribe.WriteXML(w.Roster, w.Game())
	require.NoError(t, err)
	for _, want := range []string{
		`<roster xmlns="http://www.battlescribe.net/schema/rosterSchema"`,
		`gameSystemId="marches-1" gameSystemName="The Marches" gameSystemRevision="4"`,
		`entryId="company-1" catalogueId="fenfolk-1" catalogueName="Fenfolk" catalogueRevision="7"`,
		`entryId="warden-arms::to-pike::pike-1" entryGroupId="warden-arms::arms-1" number="1" type="upgrade"`,
		`<cost name="pts" typeId="points" value="30">`,
		`customName="&lt;Tom &amp; &#34;Co&#34;&gt;"`,
	} {
		assert.Contains(t, string(text), want)
	}
	assert.Equal(t, 3, strings.Count(string(text), `entryId="warden-1"`), "BattleScribe keeps such models apart")
}

package campaign_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/campaign"
	"muster/roster/statcard"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/rules/examplepacks"
	"muster/rules/pack"
)

func unitNames(r *roster.Roster) (names []string) {
	for _, u := range r.Units {
		names = append(names, fmt.Sprint(u.Count, " ", u.Name))
	}
	return names
}

func (c *club) editPack(edit func(*pack.Pack)) {
	edited, err := c.Pack.Edit(func(p *pack.Pack) error {
		edit(p)
		return nil
	})
	require.NoError(c, err)
	c.State = c.Campaign.Replay(edited)
}

func TestAModelLeavesItsGroupWhenItDiffers(t *testing.T) {
	c := newRivals(t)
	c.play(watch, kin, "Lamplighter 2")
	c.answer(watch, rolls(4), rolls(1))

	r := c.Roster(c.Warband(watch))
	assert.Equal(t, []string{"1 Warden", "2 Lamplighter", "1 Lamplighter 2", "1 Old Shot"}, unitNames(r))
	assert.Equal(t, "Experience 1 · Move −1 · Lamed", statcard.Of(tree.Resolve(r, c.Pack), 2).Notes)
	assert.True(t, c.Warband(watch).Trade(r).IsEmpty())
	assert.Equal(t, "Lamplighter 3", c.sit().log.Battle().Sides[0].Units[2].Name, "each keeps its number")
}

func TestAStatStaysInItsRangeAndAnAdvanceAtTheTopIsChosen(t *testing.T) {
	c := newRivals(t)
	c.do(c.Warband(watch).Adjust(c.model(watch, "Warden"),
		campaign.Adjustment{Experience: 1, Stats: map[string]int{"fight": 9}}))
	c.play(watch, kin, "Old Shot")
	c.answer(watch, rolls(5))
	assert.Equal(t, []string{"Lamed"}, c.model(watch, "Old Shot").Notes(), "its Move is 3 already")

	after := c.Unfinished(watch)
	_, due := after.Due()
	verdict := after.Judge(due[0], rolls(3))
	assert.Equal(t, []campaign.Option{{Row: 1, Text: "Swifter"}, {Row: 3, Text: "Hardier"}}, verdict.Wants.Options)
	assert.Error(t, after.Judge(due[0], rolls(7)).Fault, "a d6 has no 7")
}

func TestTheMostExperiencedSucceedsALostLeaderForNothing(t *testing.T) {
	c := newRivals(t)
	c.do(c.Warband(watch).Adjust(c.model(watch, "Old Shot"), campaign.Adjustment{Experience: 1}))
	c.play(kin, watch, "Warden")
	c.answer(watch, append(rolls(2, 6), campaign.Answer{Row: 2}))

	assert.Equal(t, campaign.Dead, c.model(watch, "Warden").Condition())
	assert.True(t, c.model(watch, "Old Shot").Unit.Has("leader"))
	assert.Equal(t, pack.Whole(76), c.Warband(watch).Treasury)
}

func TestTheTreasuryStopsAtNothing(t *testing.T) {
	c := newClub(t, ashAndTallow())
	c.join(kin, kinList)
	crowd := c.read(watch, "Crowd\n\n9x Hand: Fight 0")
	c.do(c.Join(crowd, "", tree.Resolve(crowd, c.Pack).Total+pack.Whole(1)))
	c.play(kin, watch)
	c.answer(watch, rolls(1))
	assert.Zero(t, c.Warband(watch).Treasury)
}

func TestWhatIsSpentStillCountsTowardAdvances(t *testing.T) {
	c := newRivals(t)
	c.do(c.Warband(kin).Adjust(c.model(kin, "Ember"), campaign.Adjustment{Experience: 6}))
	w, ember := c.Warband(kin), c.model(kin, "Ember")
	change, err := w.Buy(ember, w.Purchases(ember)[1])
	require.NoError(t, err)
	c.do(change)
	assert.True(t, c.model(kin, "Ember").Unit.Has("quick"))
	assert.Empty(t, c.Warband(kin).Purchases(c.model(kin, "Ember")))

	c.play(watch, kin)
	c.answer(kin, rolls(6), rolls(6))
	assert.Equal(t, []string{"Wounds +2"}, c.model(kin, "Ember").Notes(), "for 3 and for 7")
}

func TestGearIsBoughtPassedOnStashedAndSoldForWhatWasPaid(t *testing.T) {
	c := newRivals(t)
	c.play(watch, kin)
	edit := func(unit int, e roster.UnitEdit) roster.Edit { return roster.EditUnit{Unit: unit, Edit: e} }
	r := c.edit(watch, edit(0, roster.RemoveItem{Item: 1}), edit(2, roster.AddItem{ID: "halberd"}),
		edit(1, roster.SetCount{Count: 2}), edit(0, roster.AddItem{ID: "mail"}))
	assert.Equal(t, []string{
		"Lamplighter 3 leaves", "Buys Mail for Warden, for 8 crowns", "Halberd passes to Old Shot",
		"Knife goes to the stash", "Lantern goes to the stash",
	}, c.Warband(watch).Trade(r).Lines)
	c.settleUp(r)
	assert.Equal(t, pack.Whole(68), c.Warband(watch).Treasury)

	c.settleUp(c.edit(watch, edit(1, roster.SetCount{Count: 3})))
	assert.Equal(t, pack.Whole(68-14), c.Warband(watch).Treasury, "its gear comes from the stash")
	assert.Empty(t, c.Warband(watch).Stash)
	assert.NotNil(t, c.model(watch, "Lamplighter 4"))

	rating := c.Warband(watch).Rating()
	c.editPack(func(p *pack.Pack) { p.Item("mail").Price = pack.Written("50") })
	w, warden := c.Warband(watch), c.model(watch, "Warden")
	assert.Equal(t, rating+pack.Whole(42), w.Rating())
	assert.Equal(t, pack.Whole(54), w.Treasury)
	assert.Equal(t, pack.Whole(4), w.SellsFor(warden.Gear[0]))
}

func TestEditsInTheBuilderOutliveAStep(t *testing.T) {
	c := newRivals(t)
	c.play(watch, kin, "Old Shot")
	edited := c.edit(watch, roster.AddUnits{Units: c.read("new", "Link Boy: Knife").Units})
	before := c.State
	c.answer(watch, rolls(2))

	carried := c.Carry(before, edited)
	assert.Equal(t, []string{"1 Warden", "3 Lamplighter", "1 Link Boy"}, unitNames(carried))
	assert.Equal(t, before.Warband(watch).Trade(edited).Lines, c.Warband(watch).Trade(carried).Lines)
}

func TestForceRulesThatCountCrownsEndWithTheFirstGame(t *testing.T) {
	c := newClub(t, ashAndTallow())
	c.join(kin, kinList)
	c.join(watch, strings.Replace(watchList, "200", "150", 1))
	warnings := func() []string { return tree.Resolve(c.Roster(c.Warband(watch)), c.Pack).Warnings() }
	assert.Len(t, warnings(), 1)
	c.play(watch, kin)
	assert.Empty(t, warnings())
}

func TestACorrectedResultKeepsTheDiceAndShowsWhatNoLongerFits(t *testing.T) {
	c := newRivals(t)
	first := c.play(watch, kin, "Old Shot")
	c.answer(watch, rolls(9), rolls(4))
	c.finish(watch)
	c.play(watch, kin)

	revised := first.Clone()
	revised.Sides[0].Outcome, revised.Sides[1].Outcome = battle.Lost, battle.Won
	revised.Sides[0].Parts[1].Out, revised.Sides[0].Parts[4].Out = true, false
	before := c.State
	c.do(c.Correct(revised))
	assert.Equal(t, []string{
		"Wick Street Watch: points from 6 to 3, treasury from 101 to 91.",
		"Warden of Wick Street Watch: experience from 2 to 1.",
		"The Cinder Kin: points from 0 to 3.",
		"Wick Street Watch: The result of The Crossroads no longer calls for “Old Shot: rolls 9, Recovers.”",
		"Wick Street Watch: The step Injuries is open after The Crossroads.",
	}, campaign.Consequences(before, c.State))

	c.answer(watch, rolls(2))
	assert.Contains(t, c.Warnings, "Wick Street Watch: Lamplighter 1 was dead, and fought at The Wax Vault.")
}

func TestEditingATableNeverChangesThePast(t *testing.T) {
	c := newRivals(t)
	first := c.play(watch, kin, "Old Shot")
	c.answer(watch, rolls(9), rolls(4))
	c.finish(watch)
	before := c.State
	c.editPack(func(p *pack.Pack) {
		p.Campaign.Tables[0].Rows[4].Do = []pack.Order{{Text: "set dead to yes"}}
		p.Campaign.Steps[4].Do = []pack.Order{{Text: "add 100 * d6 to treasury"}}
		p.Campaign.Steps = append(p.Campaign.Steps, pack.CampaignStep{Entry: pack.Entry{ID: "loot", Name: "Loot"}})
		p.Campaign.Win = 10
	})
	assert.Empty(t, campaign.Consequences(before, c.State))

	revised := first.Clone()
	revised.Sides[0].Kills = 2
	c.do(c.Correct(revised))
	assert.Equal(t, before.Warband(watch).Treasury, c.Warband(watch).Treasury)
	assert.False(t, c.model(watch, "Old Shot").Dead)
}

func TestTradesOutliveTheirGame(t *testing.T) {
	c := newRivals(t)
	g := c.play(watch, kin)
	c.answer(watch, rolls(6))
	c.do(c.Warband(watch).BuyHolding(c.Pack.Campaign.Holdings[0]))
	assert.Empty(t, c.Warband(watch).HoldingsForSale())
	c.do(c.RemoveGame(g))
	assert.Equal(t, pack.Whole(76-30), c.Warband(watch).Treasury)
	assert.Equal(t, pack.Whole(5), c.Warband(watch).HoldingsIncome())
}

func TestTwoRollsForOneStepAreShownForAChoice(t *testing.T) {
	ours := newRivals(t)
	ours.play(watch, kin, "Old Shot")
	theirs := ours.copy("theirs")
	ours.answer(watch, rolls(9))
	theirs.answer(watch, rolls(5))
	ours.takeIn(theirs)

	require.Len(t, ours.Conflicts, 1, "the experience is the same in both")
	versions := ours.Conflicts[0].Versions
	assert.Equal(t, "Old Shot: rolls 9, Recovers.", versions[0].Text)
	assert.Equal(t, 1, ours.model(watch, "Old Shot").Experience)
	ours.do(versions[1].Change)
	theirs.takeIn(ours)
	assert.Empty(t, theirs.Conflicts)
	assert.Equal(t, []string{"Lamed"}, theirs.model(watch, "Old Shot").Marks)
}

func TestOneGameEnteredTwiceIsShownForAChoice(t *testing.T) {
	ours := newRivals(t)
	theirs := ours.copy("theirs")
	ours.play(watch, kin)
	theirs.play(kin, watch)
	ours.takeIn(theirs)
	require.Len(t, ours.Conflicts, 1)
	assert.Len(t, ours.Games, 1)

	for version, points := range [][2]int{{3, 0}, {0, 3}, {3, 3}} {
		chosen := ours.copy("chosen")
		chosen.do(ours.Conflicts[0].Versions[version].Change)
		assert.Empty(t, chosen.Conflicts)
		got := [2]int{chosen.Warband(watch).Points, chosen.Warband(kin).Points}
		assert.Equal(t, points, got)
	}
}

func TestTwoGamesOfOneEveningAreNoConflict(t *testing.T) {
	c := newRivals(t)
	first := c.play(watch, kin)
	second := c.result(kin, watch)
	second.Date = first.Date.Add(time.Hour)
	c.do(c.AddGame(second))
	assert.Empty(t, c.Conflicts)
	assert.Len(t, c.Games, 2)
}

func newLeague(t testing.TB, warbands int) *club {
	c := newClub(t, ashAndTallow())
	for i := range warbands {
		c.join(fmt.Sprint("w", i), strings.Replace(watchList, "Wick Street Watch", fmt.Sprint("Watch ", i), 1))
	}
	return c
}

func ranking(c *club) (ranks []string) {
	for _, s := range c.Standings() {
		ranks = append(ranks, strings.TrimSpace(fmt.Sprint(s.Rank, " ", s.ID, " ", s.PartedBy)))
	}
	return ranks
}

func TestALeaguePairsEveryoneOnceBeforeAnyoneTwice(t *testing.T) {
	for _, size := range []int{2, 3, 5, 6} {
		c, met := newLeague(t, size), map[[2]string]bool{}
		for range size * (size - 1) / 2 {
			next := c.Pairings()[0]
			met[[2]string{min(next[0].ID, next[1].ID), max(next[0].ID, next[1].ID)}] = true
			c.play(next[0].ID, next[1].ID)
		}
		assert.Len(t, met, size*(size-1)/2)
	}
}

func TestTieBreaksAndTheLadder(t *testing.T) {
	c := newLeague(t, 4)
	c.play("w2", "w0")
	bloody := c.result("w3", "w1")
	bloody.Sides[0].Kills = 2
	c.do(c.AddGame(bloody))
	assert.Equal(t, []string{"1 w3 kills", "2 w2", "3 w0", "3 w1"}, ranking(c))

	terms := c.Terms
	terms.Ladder = true
	c.do(c.SetTerms(terms))
	assert.Equal(t, []string{"1 w2", "2 w0", "3 w3", "4 w1"}, ranking(c))
}

func TestAScenarioChangesASidesCounters(t *testing.T) {
	c := newRivals(t)
	c.editPack(func(p *pack.Pack) {
		twist := pack.Twist{When: pack.Written("lost"), Do: []pack.Order{{Text: "add 1 to Turnover"}}}
		p.Campaign.Scenarios[1].Sides = []pack.Twist{twist}
	})
	c.play(watch, kin)
	g, err := c.NewBattle(c.stamp(), c.NextScenario(c.Warbands...), c.Warbands...)
	require.NoError(t, err)
	assert.Equal(t, [2]int{0, 1}, [2]int{g.Sides[0].Counters[0].Value, g.Sides[1].Counters[0].Value})
}

func TestASquadWithAFixedProfileCountsAsOneModel(t *testing.T) {
	text, _ := examplepacks.Text("powder-line")
	c := newClub(t, pack.MustParse(text))
	c.join("third", "Third\nLimit: 500\n\nColonel\nLine Company, 6 models")
	c.join("fifth", "Fifth\n\nColonel")
	c.play("third", "fifth")
	assert.Empty(t, c.Notices(), "the game has no steps")
	assert.Equal(t, pack.Whole(500-45-47), c.Warband("third").Treasury)

	shaken := campaign.Adjustment{Stats: map[string]int{"steady": -1}}
	c.do(c.Warband("third").Adjust(c.model("third", "Colonel"), shaken))
	c.settleUp(c.edit("third", roster.EditUnit{Unit: 1, Edit: roster.SetCount{Count: 8}}))
	assert.Equal(t, pack.Whole(500-45-47-14), c.Warband("third").Treasury)
	resolved := tree.Resolve(c.Roster(c.Warband("third")), c.Pack)
	assert.Contains(t, resolved.Model(0).Profile(), "Steady 8")
	assert.Equal(t, 9, resolved.Models())
}

func TestAnAdvanceThatACorrectionBringsForwardIsNotHadTwice(t *testing.T) {
	c := newRivals(t)
	first := c.play(watch, kin)
	c.answer(watch, rolls(1))
	c.play(watch, kin)
	c.answer(watch, rolls(4), rolls(1))

	revised := first.Clone()
	revised.Sides[0].Parts[0].Kills = 1
	c.do(c.Correct(revised))
	step, _ := c.Unfinished(watch).Due()
	assert.Nil(t, step)
	assert.Equal(t, 5, c.model(watch, "Warden").Experience)
}

func TestResultsOfOneDayStayInTheOrderThatTheyWereEntered(t *testing.T) {
	c := newRivals(t)
	first := c.play(watch, kin)
	for _, id := range []string{"b", "a"} {
		g := c.result(kin, watch)
		g.ID, g.Date = id, first.Date
		c.do(c.AddGame(g))
	}
	assert.Equal(t, []string{first.ID, "b", "a"}, []string{c.Games[0].ID, c.Games[1].ID, c.Games[2].ID})
}

func TestANewPriceInACatalogueMovesTheRatingAndNotTheTreasury(t *testing.T) {
	c := newClub(t, pack.StandIn(pack.Imported, "", ""))
	reeveAt := func(points int) *roster.Selection {
		costs := []roster.Price{{Kind: "pts", Amount: pack.Whole(points)}}
		return &roster.Selection{Name: "Reeve", Type: "model", Number: 1, Costs: costs}
	}
	r := &roster.Roster{ID: "patrol", System: pack.Imported, Units: []roster.Unit{roster.ImportedUnit(*reeveAt(40), 0)}}
	r.Import, r.SystemInfo.Currency = &roster.Import{Forces: []roster.Detachment{{Name: "Patrol"}}}, "pts"
	c.do(c.Join(r, "", pack.Whole(100)))
	c.do(c.Warband("patrol").Adjust(nil, campaign.Adjustment{Loot: "Map"}))

	repriced := c.Roster(c.Warband("patrol"))
	repriced.Units[0].Selection = reeveAt(45)
	c.settleUp(repriced)
	assert.Equal(t, pack.Whole(45), c.Warband("patrol").Rating())
	assert.Equal(t, pack.Whole(60), c.Warband("patrol").Treasury)
}

func TestAnAdvanceThatACorrectionEarnsInALaterGameIsAnOpenStep(t *testing.T) {
	c := newRivals(t)
	first := c.play(watch, kin)
	c.answer(watch, rolls(1))
	c.finish(watch)
	c.play(watch, kin)
	c.answer(watch, rolls(4), rolls(1))
	c.finish(watch)

	revised := first.Clone()
	revised.Sides[0].Parts[4].Kills = 1
	c.do(c.Correct(revised))
	assert.Contains(t, c.OpenSteps(), "Wick Street Watch: The step Advances is open after The Wax Vault.")
}

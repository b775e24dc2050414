package ui

import (
	"fmt"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/data/workspace"
	"muster/roster/campaign"
	"muster/roster/document"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/rules/dice"
	"muster/ui/internal/widgets"
	"muster/ui/printouts"
	"muster/ui/report"
)

func onTheTallowRoad(t testing.TB) *player {
	p := newPlayer(t)
	p.tap("Campaigns")
	p.tap("Open the example")
	return p
}

func (p *player) openCampaign() *campaign.State {
	s, err := p.session.shell.Workspace.Campaign(p.session.campaigns().Current())
	require.NoError(p.t, err)
	return s
}

// picks chooses the nth item of the menu that a button drops down.
func (p *player) picks(n int, button string) {
	p.tap(button)
	for range n {
		p.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
	}
	p.types("\n")
}

func TestAResultIsEnteredAndItsStepsAreTypedThrough(t *testing.T) {
	p := onTheTallowRoad(t)
	p.sees("Next game: The Wax Vault", "Treasury 124 crowns · rating 133", "† Lamplighter 3")
	p.picks(2, "Add a game")
	p.tap("Wick Street Watch won")
	p.find("Link Boy", "Out").(*widgets.Checkbox).SetChecked(true)
	p.sees("points from 6 to 9")
	p.tap("Add the game")

	p.sees("Link Boy rolls 2d6")
	p.types("13\n")
	p.sees("cannot come to 13")
	p.types("2 2\n")
	p.sees("Link Boy: rolls 4, Lamed, Move −1.")
	p = p.restart()
	p.sees("Wick Street Watch rolls d6")
	p.focus("Dice")
	p.types("2\n")
	p.sees("Treasury 139 crowns")
	p.choose("Undo")
	p.sees("Treasury 124 crowns", "Undid Income.")
	p.choose("Redo")
	p.tap("Done")
	p.sees("Mother Ash: +1 experience.")
}

func TestHiringInTheBuilderIsPaidForInTheCampaign(t *testing.T) {
	p := onTheTallowRoad(t)
	p.tap("Hire and equip")
	p.sees("124 in the treasury")
	p.tap("Paste")
	p.types("Taper: Fight 1, Knife")
	p.tap("Add the units")
	p.sees("13 to pay, of 124 in the treasury")
	p.tap("Tallow Road")
	p.tap("Settle up…")
	p.sees("Hires Taper, for 12 crowns", "Buys Knife for Taper, for 1 crowns")
	p.types("10\n")
	p.sees("Treasury 114 crowns · rating 146")
	assert.NotContains(t, p.reads(), "Not yet settled")

	p.tap("Sell or buy…")
	p.types("crossbow\n")
	p.sees("Treasury 116 crowns")
	p.tap("Ledger")
	p.sees("Sells Crossbow of Old Shot", "Price agreed")
}

func TestTheNextGameLeavesOutTheRecoveringAndComesBack(t *testing.T) {
	p := onTheTallowRoad(t)
	p.tap("Next game: The Wax Vault")
	g := p.session.battles().Battle()
	assert.Len(t, g.Sides[1].Units, 1, "Clinker misses it")
	match, err := p.session.shell.Workspace.Match(g.ID)
	require.NoError(t, err)
	require.NoError(t, match.Play(battle.End(1)))
	p.session.battles().Open(g.ID)
	p.tap("On to the campaign")
	assert.Len(t, p.openCampaign().Games, 4)

	p.tap("Games")
	p.choose("Undo")
	require.NoError(t, match.Play(battle.End(0)))
	p.tap("Campaigns")
	p.tap("See what that changes…")
	p.sees("Wick Street Watch: points from 6 to 9")
	p.tap("Follow it")
	assert.NotContains(t, p.reads(), "has been corrected")
}

func TestAGameWithNoCampaignRulesIsKeptByHand(t *testing.T) {
	p := newPlayer(t)
	p.tap("Add the examples")
	p.choose("New campaign…")
	p.types("tylo\n")
	p.types("The Long War\n")
	p.tap("Add a game")
	p.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
	p.types("\nmantle\n")
	require.Len(t, p.openCampaign().Games, 1)

	p.sees("Out: X'lea")
	p.tap("1  Tylo's Warband")
	p.tap("Yana Yaya")
	p.types("Chest wound\n")
	p.sees("Yana Yaya · Chest wound")
	warband := p.openCampaign().Warbands[0].ID
	assert.Equal(t, "Chest wound", p.document(warband).Roster.Units[1].Service.Record)

	p.fromMenu(3, "Share…")
	assert.Nil(t, p.document(warband).Roster.Campaign, "a deleted campaign frees its warbands")
	p.choose("Undo")
	p.restart().tap("The Long War")
	assert.Equal(t, "Chest wound", p.document(warband).Roster.Units[1].Service.Record)
}

func TestAnArmyFromACatalogueHiresThroughItsCampaign(t *testing.T) {
	p := withACompany(t)
	p.choose("New campaign…")
	p.types("\n")
	p.types("The Marcher War\n")
	w := p.openCampaign().Warbands[0]
	p.tap(w.Models[0].Name)
	p.types("Scarred\n")
	p.tap("Hire and equip")
	p.addsUnit("reeve")
	p.tap("The Marcher War")
	p.tap("Settle up…")
	p.types("\n")
	assert.NotContains(t, p.reads(), "Not yet settled")
	after := p.openCampaign().Warbands[0]
	assert.Equal(t, w.Rating().Times(2), after.Rating())
	assert.Equal(t, w.Treasury-w.Rating(), after.Treasury)
	assert.Equal(t, []string{"Scarred"}, after.Models[0].Marks)
}

// withALeague has a library with a campaign of 12 warbands and 200 games, each with all its steps taken.
func withALeague(b *testing.B) (p *player, id string) {
	p = onTheTallowRoad(b)
	road := p.openCampaign()
	s := campaign.New(workspace.NewStamp(), road.Pack.ID, road.Terms).Replay(road.Pack)
	do := func(change campaign.Change) { s = s.Campaign.With(change, workspace.NewStamp()).Replay(s.Pack) }
	for i := range 12 {
		r := road.Roster(road.Warbands[0]).Duplicate()
		r.Name, r.Units[1].Count = fmt.Sprint("Watch ", i), 6
		do(s.Join(r, "", road.Pack.Campaign.Treasury*2))
	}
	source := dice.NewRandom(1)
	for i := range 200 {
		pairing := s.Pairings()[0]
		g := s.BlankGame(workspace.NewStamp(), pairing[:]...)
		g.Date = g.Date.Add(time.Duration(i-200) * 24 * time.Hour)
		g.Sides[0].Outcome, g.Sides[1].Outcome = battle.Won, battle.Lost
		for _, side := range g.Sides {
			for _, at := range []int{3, 7} { // whom a warband that has dwindled no longer has
				if at < len(side.Parts) {
					side.Parts[at].Out = true
				}
			}
		}
		do(s.AddGame(g))
		for _, after := range s.Game(g.ID).Aftermaths {
			s.Campaign = rollThrough(s.Campaign, after, source)
		}
		s = s.Campaign.Replay(s.Pack)
	}
	_, err := p.session.shell.Workspace.Import(document.Document{Campaign: s.Campaign})
	require.NoError(b, err)
	return p, s.Campaign.ID
}

// rollThrough takes a warband's steps, with an event for each roll as a player would make.
func rollThrough(c *campaign.Campaign, after *campaign.Aftermath, source dice.Source) *campaign.Campaign {
	entered := 0
	for _, due := after.Due(); len(due) > 0; _, due = after.Due() {
		verdict := after.Roll(due[0], nil, source)
		if !verdict.IsSettled() {
			verdict = after.Skip(due[0])
		}
		after = after.Take(verdict).TakeAutomatic()
		change := after.Change()
		change.Facts, entered = change.Facts[entered:], len(change.Facts)
		c = c.With(change, workspace.NewStamp())
	}
	closing := after.Close()
	closing.Facts = closing.Facts[entered:]
	return c.With(closing, workspace.NewStamp())
}

func BenchmarkCampaign(b *testing.B) {
	p, id := withALeague(b)
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			b.StopTimer()
			p.session.campaigns().Find()
			p.tap("Warbands")
			p = p.restart()
			b.StartTimer()
			p.session.toCampaigns().Open(id)
		}
	})
	b.Run("every chronicle and sheet", func(b *testing.B) {
		for b.Loop() {
			tellsAndPrints(b, p.openCampaign())
		}
	})
	b.Run("entry", func(b *testing.B) {
		p.picks(2, "Add a game")
		p.types("\n")
		p.find("Warden", "Out").(*widgets.Checkbox).SetChecked(true)
		p.tap("Add the game")
		field := p.find("Dice").(*widgets.Entry)
		for b.Loop() {
			field.OnSubmitted("5")
			b.StopTimer()
			p.sees("Lamed")
			p.choose("Undo")
			b.StartTimer()
		}
		b.ReportMetric(float64(len(p.openCampaign().Campaign.Events)), "events")
	})
}

// tellsAndPrints returns the campaign's chronicle as a web page, once it has been made in every format and printed.
func tellsAndPrints(t testing.TB, s *campaign.State) (html string) {
	for _, format := range report.Formats {
		out, err := report.Chronicle{State: s, Paper: printouts.A4}.File(format, "")
		require.NoError(t, err, format.Name)
		if format.Name == report.HTML.Name {
			html = string(out.Content)
		}
	}
	sheets, err := printouts.CampaignSheets(s, s.Warbands, printouts.A4)
	require.NoError(t, err)
	require.NotEmpty(t, sheets.Content)
	return html
}

func TestAnyWarbandHasAChronicleAndASheetAndItsNamesStayText(t *testing.T) {
	p := newPlayer(t)
	p.tap("Add the examples")
	p.drops(battlegroup)
	library := p.session.shell.Workspace
	for _, listed := range library.List(document.KindRoster) {
		r, rules := p.document(listed.ID).Roster, systems().Get(listed.System).Pack
		s := campaign.New(workspace.NewStamp(), r.System, campaign.UsualTerms(rules, "<i>War</i>")).Replay(rules)
		do := func(change campaign.Change) { s = s.Campaign.With(change, workspace.NewStamp()).Replay(rules) }
		do(s.Join(r, "", campaign.UsualFunds(r, rules)))
		do(s.Join(r.Duplicate(), "", 0))
		do(s.AddGame(s.BlankGame(workspace.NewStamp(), s.Warbands...)))
		w := s.Warbands[0]
		do(w.Adjust(w.Models[0], campaign.Adjustment{Note: "<script>", Dies: true}))

		assert.Empty(t, s.Warbands[1].Trade(s.Roster(s.Warbands[1])).Lines, listed.Name)
		assert.Equal(t, tree.Resolve(r, rules).Total, s.Warbands[1].Rating(), listed.Name)
		html := tellsAndPrints(t, s)
		assert.Contains(t, html, "&lt;i&gt;War")
		assert.Contains(t, html, "The roll of honour")
		assert.NotContains(t, html, "<script>")
	}
}

func TestTheChronicleIsReadInTheWindow(t *testing.T) {
	p := onTheTallowRoad(t)
	p.picks(1, "Chronicle")
	p.sees("The chronicle", "Page 1 of")
}

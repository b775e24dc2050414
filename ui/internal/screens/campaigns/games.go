package campaigns

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/data/workspace"
	"muster/roster/campaign"
	"muster/roster/document"
	"muster/rules/battle"
	"muster/ui/internal/widgets"
)

// This file starts a campaign's games, and adds those that have been played.

func (p *page) offerNextGame() { p.pickMeeting("The next game", p.startGame) }

// pickMeeting lets the player choose two warbands. The pairings that are due come first.
func (p *page) pickMeeting(title string, chosen func(campaign.Pairing)) {
	due := p.Pairings()
	if len(p.Warbands) == 2 {
		chosen(due[0])
		return
	}
	var picks []widgets.Pick
	offer := func(heading string, pairing campaign.Pairing) {
		pick := widgets.Pick{Heading: heading, Name: pairing[0].Name() + " v " + pairing[1].Name()}
		pick.Chosen = func() { chosen(pairing) }
		if scenario := p.NextScenario(pairing[:]...); scenario != nil {
			pick.Detail = scenario.Name
		}
		picks = append(picks, pick)
	}
	for _, pairing := range due {
		offer("Due to meet", pairing)
	}
	for i, a := range p.Warbands {
		for _, b := range p.Warbands[i+1:] {
			if !slices.Contains(due, campaign.Pairing{a, b}) && !slices.Contains(due, campaign.Pairing{b, a}) {
				offer("Any other meeting", campaign.Pairing{a, b})
			}
		}
	}
	p.pick(title, picks)
}

// startGame begins a battle, once the player has agreed to leave any step that is still open.
func (p *page) startGame(pairing campaign.Pairing) {
	ids := []string{pairing[0].ID, pairing[1].ID}
	for _, w := range pairing {
		after := p.Unfinished(w.ID)
		if after == nil {
			continue
		}
		if step, _ := after.Due(); step != nil {
			text := w.Name() + " has yet to take the step " + step.Name + ". It can still be taken afterwards."
			p.shell.Confirm("A step is open", text, "Play anyway", func() { p.begin(ids) })
			return
		}
	}
	p.begin(ids)
}

func (p *page) begin(ids []string) {
	warbands := p.settleAll(ids)
	g, err := p.NewBattle(workspace.NewStamp(), p.NextScenario(warbands...), warbands...)
	if err == nil {
		document.FitPortraits(g)
		err = g.Validate()
	}
	if err != nil {
		p.shell.Fail("That game cannot be started", err)
		return
	}
	if p.shell.Put(document.Document{Battle: g}) {
		p.screen.links.Battle(g.ID)
	}
}

// settleAll books what the builder has changed in some warbands, as they play with that. It returns those warbands.
func (p *page) settleAll(ids []string) (warbands []*campaign.Warband) {
	for _, id := range ids {
		if r, trade := p.unsettled(id); r != nil {
			p.do(p.SettleUp(p.Warband(id), r, trade.Cost))
		}
	}
	for _, id := range ids {
		if w := p.Warband(id); w != nil {
			warbands = append(warbands, w)
		}
	}
	return warbands
}

func (p *page) addGameMenu() *fyne.Menu {
	byHand := fyne.NewMenuItem("A result, by hand…", func() {
		p.pickMeeting("Who played?", func(pairing campaign.Pairing) {
			warbands := p.settleAll([]string{pairing[0].ID, pairing[1].ID})
			p.showResultForm(p.BlankGame(workspace.NewStamp(), warbands...))
		})
	})
	byHand.Disabled = len(p.Warbands) < 2
	return fyne.NewMenu("", fyne.NewMenuItem("A game from the library…", p.offerToAdopt), byHand)
}

func isOver(played *document.Played) bool {
	return len(played.Outcomes) > 0 && !slices.Contains(played.Outcomes, battle.Playing)
}

func (p *page) offerToAdopt() {
	var picks []widgets.Pick
	for _, listed := range p.shell.Workspace.List(document.KindBattle) {
		suits := listed.System == p.Campaign.System || p.warbandsIn(listed) > 0
		if suits && isOver(listed.Played) && p.Game(listed.ID) == nil {
			picks = append(picks, widgets.Pick{
				Name: listed.Name, Detail: listed.Played.Sides, Price: listed.Played.Date.Format("2 Jan 2006"),
				Words: listed.Words, Chosen: func() { p.adopt(listed.ID) },
			})
		}
	}
	if picks == nil {
		p.shell.Tell("No game to add", "The library has no finished game of "+p.Title()+" that is not here already.")
		return
	}
	p.pick("Add a game", picks)
}

// warbandsIn counts the campaign's warbands in a battle.
func (p *page) warbandsIn(listed *document.Summary) (count int) {
	for _, id := range listed.Played.Warbands {
		if p.Warband(id) != nil {
			count++
		}
	}
	return count
}

// adopt adds a logged battle. Any of its warbands that the library has, and that is in no campaign, joins first.
func (p *page) adopt(id string) {
	p.shell.With(id, func(doc document.Document) {
		var ids []string
		for _, side := range doc.Battle.Sides {
			ids = append(ids, side.Roster)
			held, _ := p.shell.Workspace.Get(side.Roster) // a side that is no warband stays an outsider
			r := held.Roster
			isFree := r != nil && r.Campaign == nil && r.System == p.Campaign.System
			if isFree && p.Warband(r.ID) == nil && !p.HasWithdrawn(r.ID) {
				p.join(r)
			}
		}
		p.settleAll(ids)
		p.addGame(p.ReadBattle(doc.Battle))
	})
}

// addGame adds a game, and goes on to its steps.
func (p *page) addGame(g *campaign.Game) {
	if !p.do(p.AddGame(g)) {
		return
	}
	if afters := p.Game(g.ID).Aftermaths; len(afters) > 0 {
		p.choose(afters[0].Side.Warband)
	}
}

func (p *page) editGame(g *campaign.Game) { p.showResultForm(g.ByHand()) }

func (p *page) gameMenu(g *campaign.Game) *fyne.Menu {
	log := fyne.NewMenuItem("Open its log", func() { p.screen.links.Battle(g.ID) })
	log.Disabled = !g.Logged || !p.shell.Workspace.Has(g.ID)
	return fyne.NewMenu("", log,
		fyne.NewMenuItem("Correct the result…", func() { p.editGame(g) }),
		fyne.NewMenuItem("Take it out of the campaign…", func() {
			p.propose("Take out "+widgets.Shorten(g.Name, 40)+"?", "Take it out", p.RemoveGame(g))
		}))
}

package campaigns

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/roster"
	"muster/roster/campaign"
	"muster/roster/document"
	"muster/rules/pack"
	"muster/ui/internal/shell"
	"muster/ui/internal/widgets"
)

// This file has the dialogs for who is in a campaign, and on what terms.

const labelWidth = 130

func labelled(label string, field fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Labelled(widgets.Quiet(label), labelWidth, field)
}

func entryWith(placeholder, text string) *widgets.Entry {
	entry := widgets.NewEntry(placeholder, nil)
	entry.Put(text)
	return entry
}

// stepperOf returns a field that keeps a number up to date.
func stepperOf(number *int, least, most int) *widgets.Stepper {
	var stepper *widgets.Stepper
	stepper = widgets.NewStepper(func(n int) {
		*number = n
		stepper.Show(n, least, most)
	})
	stepper.Show(*number, least, most)
	return stepper
}

func (p *page) offerWarbands() {
	canJoin := func(s *document.Summary) bool { return s.System == p.Campaign.System && p.Warband(s.ID) == nil }
	if !slices.ContainsFunc(p.shell.Workspace.List(document.KindRoster), canJoin) {
		p.shell.Tell("No other warband", "Build or import another warband of "+p.Title()+", and then add it here.")
		return
	}
	p.shell.PickWarband("Add a warband", p.Campaign.System, canJoin, p.join)
}

// join enters a warband with the usual funds. One that is in another campaign, or has left this, enters as a copy.
func (p *page) join(r *roster.Roster) {
	if p.shell.Workspace.ServesElsewhere(r, p.Campaign.ID) || p.HasWithdrawn(r.ID) {
		name := r.Name
		r = r.Duplicate()
		r.Name = name
	}
	p.chosen = r.ID
	if p.do(p.Join(r, "", campaign.UsualFunds(r, p.Pack))) {
		w := p.Warband(r.ID)
		p.shell.Status.Offer(w.Name()+" joins, with "+w.Money(w.Treasury)+" left.", "Change", func() { p.restate(w) })
	}
}

func (p *page) restate(w *campaign.Warband) {
	player, funds := entryWith("Who plays it", w.Player), entryWith("0", p.Funds(w).Grouped())
	form := widgets.Column(widgets.Near, labelled("Player", player), labelled("Starting funds", funds))
	p.shell.AskIn(widgets.Shorten(w.Name(), 40), "Save", form, func() error {
		amount, err := shell.TypedAmount(funds.Text)
		if err == nil {
			p.do(p.Restate(w, strings.TrimSpace(player.Text), amount))
		}
		return err
	}, player, funds)
}

func (p *page) editTerms() {
	const mostPoints = 99
	terms := p.Terms
	name := entryWith("Name", terms.Name)
	story := widgets.NewStory("What is at stake. It opens the chronicle.", 3, nil)
	story.Put(terms.Story)
	const aboutLadder = "A ladder: a winner takes a higher loser's place"
	ladder := widgets.NewCheckbox(aboutLadder, func(is bool) { terms.Ladder = is })
	ladder.Put(terms.Ladder)

	var tieBreaks *widgets.Choices
	tieBreaks = widgets.NewChoices(func(id string) {
		tapped := pack.TieBreak(id)
		terms.TieBreaks = widgets.Toggled(terms.TieBreaks, tapped, !slices.Contains(terms.TieBreaks, tapped))
		showTieBreaks(tieBreaks, terms.TieBreaks)
	})
	showTieBreaks(tieBreaks, terms.TieBreaks)

	form := widgets.Column(widgets.Near, name, story, ladder,
		labelled("Points for a win", stepperOf(&terms.Win, 0, mostPoints).Row),
		labelled("for a draw", stepperOf(&terms.Draw, 0, mostPoints).Row),
		labelled("for a loss", stepperOf(&terms.Loss, 0, mostPoints).Row),
		widgets.Quiet("Tie-breaks, in the order that you choose them"), tieBreaks.Row)
	p.shell.AskIn("The campaign", "Save", form, func() error {
		terms.Name, terms.Story = strings.TrimSpace(name.Text), strings.TrimSpace(story.Text)
		if terms.Name == "" {
			return errors.New("give the campaign a name")
		}
		p.do(p.SetTerms(terms))
		return nil
	}, name)
}

func showTieBreaks(choices *widgets.Choices, chosen []pack.TieBreak) {
	var options []widgets.Option
	var ids []string
	for _, tieBreak := range pack.TieBreaks {
		option := widgets.Option{ID: string(tieBreak), Label: tieBreak.Name()}
		if at := slices.Index(chosen, tieBreak); at >= 0 {
			option.Note, ids = strconv.Itoa(at+1), append(ids, option.ID)
		}
		options = append(options, option)
	}
	choices.Show(options, ids...)
}

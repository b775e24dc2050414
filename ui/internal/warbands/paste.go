package warbands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster"
	"muster/roster/document"
	"muster/roster/list"
	"muster/roster/statcard"
	"muster/roster/tree"
	"muster/rules/english"
	"muster/ui/internal/desk"
	"muster/ui/internal/kit"
)

// paste is the page that reads a list: its text, beside how each line of it is read.
type paste struct {
	screen   *Screen
	into     *roster.Roster // the warband that gets the units, or nil for a new one
	name     string
	system   string      // that the player has chosen; empty until they do
	accepted []tree.Node // unknown items whose near match the player has taken
	draft    *list.Draft // nil while the text is no list

	view, lines *fyne.Container
	text        *kit.Entry
	games       *kit.Choices
	summary     *kit.Text
	add         *widget.Button
}

func newPaste(s *Screen, into *roster.Roster, name string) *paste {
	p := &paste{screen: s, into: into, name: name, lines: kit.Column(kit.Near), summary: kit.Subtitle("").Clipped()}
	p.text = kit.NewStory("Paste or type a list here, a unit to a line,\nor cells copied from a spreadsheet.", 8, func(string) { p.read() })
	p.text.Draft = true
	p.games = kit.NewChoices(func(id string) {
		p.system = id
		p.read()
	})
	title, back, verb := "Paste a list", "Warbands", "Add the warband"
	games := kit.Panel(kit.Labelled(kit.Quiet("Game"), 56, p.games.Row))
	if into != nil {
		title, back, verb, p.system = "Paste units", kit.Shorten(into.Title(), 30), "Add the units", into.System
		games.Hide()
	}
	p.add = kit.Primary(verb, theme.ContentAddIcon(), p.finish)
	p.view = kit.Under(
		kit.Column(kit.Far, container.NewHBox(kit.Subtle(back, theme.NavigateBackIcon(), p.leave), kit.Title(title)), games),
		kit.Across([]float32{1, 1.25},
			kit.Panel(kit.Under(kit.Heading("The list"), p.text, nil)),
			kit.Panel(kit.Under(kit.Heading("How it is read"), kit.Scroll(p.lines), nil))),
		kit.Line(nil, kit.Middle(p.summary), p.add))
	return p
}

func (p *paste) leave() {
	p.screen.desk.Workspace.KeepDraft(draftPaste, "")
	if p.into == nil {
		p.screen.close()
	} else {
		p.screen.open(p.into.ID, "")
	}
}

func (p *paste) read() {
	d := p.screen.desk
	defer kit.Relayout(p.view)
	p.keepDraft()
	kit.Release(d.Window.Canvas(), p.lines)
	system := p.system
	if system == "" {
		system = list.Likeliest(p.text.Text, d.Systems())
	}
	draft, err := list.Read(p.text.Text, d.Systems(), system)
	if err == nil && p.into != nil && draft.Pack.ID != system {
		err = fmt.Errorf("this list is for %s, and the warband is for %s", draft.Pack.Name, d.Systems().Get(system).Pack.Name)
	}
	kit.Allow(p.add, err == nil)
	if p.draft = draft; err != nil {
		p.draft = nil
		p.showGames(system)
		p.summary.Set("")
		p.lines.Objects = []fyne.CanvasObject{p.advice(system, err)}
		return
	}
	for _, unknown := range p.accepted {
		if unknown.Near != draft.Pack.Item(unknown.Near.ID) {
			continue // it was accepted for another game
		}
		replaced, err := roster.Apply(draft.Roster, draft.Pack, unknown.AcceptNear())
		if err == nil {
			draft.Roster = replaced
		}
	}
	p.showGames(draft.Pack.ID)
	p.showDraft(tree.Resolve(draft.Roster, draft.Pack))
}

// showGames offers no choice for a list that names its game.
func (p *paste) showGames(chosen string) {
	var options []kit.Option
	for _, s := range p.screen.desk.Systems() {
		options = append(options, kit.Option{ID: s.Pack.ID, Label: s.Pack.Name})
	}
	if p.draft != nil && p.draft.Named {
		options = []kit.Option{{ID: chosen, Label: p.draft.Pack.Name, Note: "as the list says"}}
	}
	p.games.Show(options, chosen)
}

func (p *paste) advice(system string, err error) fyne.CanvasObject {
	if strings.TrimSpace(p.text.Text) != "" {
		return kit.Warning(desk.Sentence(err))
	}
	return kit.Quiet("Write each unit's name, then its stats, then its gear:\n\n" + list.Sample(p.screen.desk.Systems().Get(system).Pack) +
		"\n\nStats can also go in their order, as 3/4/3. A weapon can have a name of its own, with its parts in brackets.").Wrapped()
}

// showDraft shows every line that needs a look, and the others until there are many.
func (p *paste) showDraft(b *tree.Warband) {
	const most = 60
	var blocks []fyne.CanvasObject
	doubted, hidden := 0, 0
	for i, doubts := range p.draft.Doubts(b) {
		l := p.draft.Lines[i]
		if l.Unit >= 0 {
			doubts = append(b.Units[l.Unit].Warnings(), doubts...)
		}
		if doubts != nil {
			doubted++
		}
		switch {
		case len(blocks) >= 2*most || len(blocks) >= most && doubts == nil:
			hidden++
		case l.Unit < 0:
			blocks = append(blocks, p.otherLine(l, doubts))
		default:
			blocks = append(blocks, p.unitLine(b, l, doubts))
		}
	}
	if hidden > 0 {
		blocks = append(blocks, kit.Quiet("And "+english.Counted(hidden, "more line")+"."))
	}
	p.lines.Objects = blocks

	sums := []string{english.Counted(len(b.Units), "unit"), b.Standing()}
	for _, t := range b.Tallies {
		sums = append(sums, t.String())
	}
	if doubted > 0 {
		sums = append(sums, english.Counted(doubted, "line")+" to look at")
	}
	p.summary.Set(strings.Join(sums, " · "))
}

func (p *paste) otherLine(l list.Line, doubts []string) fyne.CanvasObject {
	text := l.Text
	if l.Role == list.RoleName {
		text = p.draft.Roster.Name
	}
	return kit.Pad(2, 8, kit.Column(0, kit.Quiet(l.Role+": "+kit.Shorten(text, 200)).Clipped(), kit.Warning(sentences(doubts...))))
}

func (p *paste) unitLine(b *tree.Warband, l list.Line, doubts []string) fyne.CanvasObject {
	u, card := &b.Units[l.Unit], statcard.Of(b, l.Unit)
	var stats, gear []string
	for _, s := range card.Stats {
		stats = append(stats, s.Name+"\u00a0"+cmp.Or(s.Value, "–"))
	}
	for _, line := range slices.Concat(card.Weapons, card.Items) {
		if !slices.Contains(strings.Split(card.Kind, " · "), line.Label()) {
			gear = append(gear, line.Label())
		}
	}
	if u.Entry != nil {
		gear, card.Kind = []string{u.Entry.Contents()}, ""
	}
	profile, carried, notes := kit.Quiet("").Wrapped(), kit.NewText("").Wrapped(), kit.Caption("").Wrapped()
	profile.Tell(strings.Trim(strings.Join(append(stats, card.Kind), " · "), " ·"))
	carried.Tell(strings.Join(gear, ", "))
	notes.Tell(kit.Shorten(u.Unit.Notes, 200))
	return kit.Well(kit.Column(2,
		kit.Line(nil, kit.NewText(u.Counted()).Bold().Clipped(), kit.NewText(b.Price(u.Cost)).Bold()),
		profile, carried, notes, kit.Warning(sentences(doubts...)),
		nearMatches(b, u, func(unknown tree.Node) {
			p.accepted = append(p.accepted, unknown)
			p.read()
		})))
}

// nearMatches offers what each of a unit's unknown items may have meant.
func nearMatches(b *tree.Warband, u *tree.Unit, accept func(tree.Node)) fyne.CanvasObject {
	chips := kit.Flow()
	for _, l := range u.NearMatches() {
		chip := kit.NewChip("Use "+l.Near.Name, "for "+kit.Shorten(l.Name, 20), func() { accept(l) })
		if b.Priced() {
			chip.Note += ", " + b.Price(l.Near.Cost)
		}
		chip.Selected, chips.Objects = true, append(chips.Objects, chip)
	}
	chips.Hidden = len(chips.Objects) == 0
	return chips
}

func (p *paste) finish() {
	s, r := p.screen, p.draft.Roster
	for i := range r.Units {
		r.Units[i].ID = roster.NewID()
	}
	first, news := r.Units[0].ID, "Added "+english.Counted(len(r.Units), "unit")+"."
	r.ID, r.Name = roster.NewID(), cmp.Or(r.Name, p.name, "New warband")
	if p.into != nil {
		var err error
		r, err = roster.Apply(p.into, p.draft.Pack, roster.AddUnits{Units: r.Units})
		if err != nil {
			s.desk.Fail("Those units cannot be added", err)
			return
		}
	}
	if !s.history.Put(document.Document{Roster: r}, "", "") {
		return
	}
	s.desk.Workspace.KeepDraft(draftPaste, "")
	s.open(r.ID, first)
	s.desk.Status.Offer(news, "Undo", s.Undo)
}

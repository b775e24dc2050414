package campaigns

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/data/workspace"
	"muster/roster/campaign"
	"muster/rules/english"
	"muster/ui/internal/shell"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// page is an open campaign.
type page struct {
	*campaign.State
	screen    *Screen
	shell     *shell.Shell
	chosen    string // the id of the warband in view
	changing  bool   // a change of its own is being stored
	layingOut *shell.Job

	view          *fyne.Container
	title, about  *widgets.Text
	back, forward *widget.Button
	next          *widget.Button
	notices       *notices
	league        *league
	warband       *warbandPanel
}

func newPage(s *Screen, state *campaign.State, warband string) *page {
	p := &page{State: state, screen: s, shell: s.shell, chosen: warband, layingOut: s.shell.NewJob()}
	p.title, p.about = widgets.Subtitle("").Clipped(), widgets.Caption("").Clipped()
	p.back = widgets.Subtle("", theme.ContentUndoIcon(), p.undo)
	p.forward = widgets.Subtle("", theme.ContentRedoIcon(), p.redo)
	p.next = widgets.Primary("", style.Die, p.offerNextGame)
	p.notices, p.league, p.warband = newNotices(p), newLeague(p), newWarbandPanel(p)

	actions := container.NewHBox(p.back, p.forward, p.next,
		widgets.WithMenu(widget.NewButton("Chronicle", nil), p.chronicleMenu),
		widget.NewButton("Share…", func() { s.shell.Export(state.Campaign.ID) }),
		widgets.MenuButton(p.menu))
	header := widgets.Line(widgets.Subtle("Campaigns", theme.NavigateBackIcon(), s.close),
		widgets.Column(0, p.title, p.about), widgets.Middle(actions))
	p.view = widgets.Under(widgets.Column(widgets.Near, header, p.notices.view),
		widgets.Across([]float32{4, 7}, p.league.view, p.warband.view), nil)
	return p
}

func (p *page) menu() *fyne.Menu {
	return fyne.NewMenu("",
		fyne.NewMenuItem("Name, story and scoring…", p.editTerms),
		fyne.NewMenuItem("Print every campaign sheet", func() { p.printSheets("") }),
		fyne.NewMenuItem("Delete", func() { p.screen.delete(p.Campaign.ID) }))
}

func (p *page) show(state *campaign.State) {
	p.State = state
	p.title.Set(p.Name)
	p.about.Set(p.Title() + " · " + english.Counted(len(p.Games), "game"))
	widgets.SetEnabled(p.back, p.CanUndo())
	widgets.SetEnabled(p.forward, p.CanRedo())
	widgets.SetEnabled(p.next, len(p.Warbands) > 1)
	label := "Next game"
	if scenario := p.NextGame(); scenario != "" {
		label += ": " + widgets.Shorten(scenario, 20)
	}
	if p.next.Text != label {
		p.next.SetText(label)
	}
	if p.Warband(p.chosen) == nil {
		p.chosen = p.mostUrgent()
	}
	p.league.show()
	p.notices.show()
	p.warband.show()
	widgets.Relayout(p.view)
}

// mostUrgent returns the id of the highest warband that has steps left, or else of the highest of all.
func (p *page) mostUrgent() string {
	standings := p.Standings()
	if len(standings) == 0 {
		return ""
	}
	hasSteps := func(s campaign.Standing) bool { return p.Unfinished(s.ID) != nil }
	return standings[max(0, slices.IndexFunc(standings, hasSteps))].ID
}

// choose shows a warband.
func (p *page) choose(warband string) {
	p.chosen = warband
	p.show(p.State)
	p.warband.steps.focus()
}

// do makes a change, and reports whether it did.
func (p *page) do(change campaign.Change) bool {
	p.shell.Status.Say("")
	return len(change.Facts) > 0 && p.become(p.Campaign.With(change, workspace.NewStamp()))
}

func (p *page) become(next *campaign.Campaign) bool {
	p.changing = true
	after, err := p.shell.Workspace.Advance(p.State, next)
	p.changing = false
	if !p.shell.Made(err) {
		return false
	}
	p.screen.latest[next.ID] = after
	p.show(after)
	return true
}

// propose makes a change once the player has seen what it does to the rest of the campaign.
func (p *page) propose(title, verb string, change campaign.Change) {
	p.shell.Confirm(title, p.consequencesOf(change, 14), verb, func() { p.do(change) })
}

func (p *page) consequencesOf(change campaign.Change, mostLines int) string {
	after := p.Campaign.With(change, workspace.NewStamp()).Replay(p.Pack)
	lines := campaign.Consequences(p.State, after)
	if len(lines) == 0 {
		return "Nothing else in the campaign changes."
	}
	return shell.Abridged(lines, mostLines)
}

func (p *page) undo() {
	if !p.CanUndo() {
		p.shell.Status.Say("Nothing to undo.")
		return
	}
	next, label := p.Undo(workspace.NewStamp())
	if p.become(next) {
		p.shell.Status.Say("Undid " + label + ".")
	}
}

func (p *page) redo() {
	if !p.CanRedo() {
		p.shell.Status.Say("Nothing to redo.")
		return
	}
	next, label := p.Redo(workspace.NewStamp())
	if p.become(next) {
		p.shell.Status.Say("Redid " + label + ".")
	}
}

func (p *page) pick(title string, picks []widgets.Pick) {
	widgets.ShowPicker(p.shell.Window.Canvas(), title, picks)
}

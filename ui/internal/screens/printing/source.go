package printing

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster"
	"muster/roster/document"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/ui/internal/shell"
	"muster/ui/internal/widgets"
	"muster/ui/printouts"
)

const settingWarbands = "print.warbands"

// source is what is printed: some warbands, or the open battle.
type source struct {
	screen     *Screen
	shell      *shell.Shell
	openBattle func() *battle.Battle
	ofBattle   bool

	view, picking, warbands *fyne.Container
	which                   *widgets.Choices
	note                    *widgets.Text
}

var fromWarbands, fromGame = widgets.Option{ID: "warbands", Label: "For warbands"}, widgets.Option{
	ID: "game", Label: "For the open game",
}

func newSource(screen *Screen, openBattle func() *battle.Battle) *source {
	s := &source{
		screen:     screen,
		shell:      screen.shell,
		openBattle: openBattle,
		warbands:   widgets.Column(widgets.Near),
		note:       widgets.Caption("").Wrapped(),
	}
	s.which = widgets.NewChoices(func(id string) {
		s.ofBattle = id == fromGame.ID
		screen.Refresh()
	})
	s.picking = widgets.Column(widgets.Near, s.warbands,
		widget.NewButtonWithIcon("Add a warband", theme.ContentAddIcon(), s.pick))
	s.view = widgets.Column(widgets.Near, widget.NewSeparator(), widgets.Gap(0), s.which.Row, s.picking, s.note)
	return s
}

func (s *source) chosen() []string {
	return slices.DeleteFunc(strings.Split(s.shell.Workspace.Setting(settingWarbands), "\n"), func(id string) bool {
		return !s.shell.Workspace.Has(id)
	})
}

func (s *source) setChosen(ids []string) { s.screen.set(settingWarbands, strings.Join(ids, "\n")) }

func (s *source) only(r *roster.Roster) {
	s.ofBattle = false
	s.shell.Workspace.SetSetting(settingWarbands, r.ID)
}

func (s *source) pick() {
	printout, chosen := s.screen.printout(), s.chosen()
	likely := ""
	if len(s.screen.job.Sides) > 0 {
		likely = s.screen.job.System.Pack.ID
	}
	s.shell.PickWarband("Print which warband?", likely,
		func(d *document.Summary) bool { return printout.Suits(d.System) && !slices.Contains(chosen, d.ID) },
		func(r *roster.Roster) {
			s.ofBattle = false
			s.setChosen(append(chosen, r.ID))
		})
}

func (s *source) rosters(ids ...string) (rosters []*roster.Roster) {
	for _, id := range ids {
		if s.shell.Workspace.Has(id) {
			s.shell.With(id, func(doc document.Document) {
				if doc.Roster != nil {
					rosters = append(rosters, doc.Roster)
				}
			})
		}
	}
	return rosters
}

// has reports whether there is anything to make a printout of.
func (s *source) has(p printouts.Printout) bool {
	return p.System == "" || p.Blank ||
		slices.ContainsFunc(s.rosters(s.chosen()...), func(r *roster.Roster) bool { return p.Suits(r.System) })
}

// job draws the controls that choose what to print, and returns the job for what is chosen.
func (s *source) job(printout printouts.Printout) (job printouts.Job) {
	g, which, note := s.openBattle(), fromWarbands, ""
	playing := g != nil && printout.OfBattles && printout.Suits(g.System)
	if playing && s.ofBattle {
		var warbands []*tree.Warband
		var ids []string
		for _, side := range g.Sides {
			ids = append(ids, side.Roster)
		}
		for _, r := range s.rosters(ids...) {
			warbands = append(warbands, s.shell.Workspace.Resolve(r))
		}
		job = printouts.ForBattle(s.shell.Systems(), new(*g), warbands...)
		which = fromGame
		note = widgets.Shorten(g.Heading(), 80) + ", as it was set up."
		if printout.System != "" {
			note = widgets.Shorten(g.Heading(), 80) + ", with every marker and die where it now is."
		}
	} else {
		job = printouts.ForWarbands(s.shell.Systems(), s.list(printout)...)
		if job.Sides == nil && printout.Blank {
			job.System = s.shell.Systems().Get(printout.System)
			note = "With no warband chosen, this is the default sheet, to fill in by hand."
		} else if len(job.Sides) == 1 && printout.Parts != nil {
			note = "Add the other side, to have theirs too."
		}
	}
	s.which.Show([]widgets.Option{fromWarbands, fromGame}, which.ID)
	widgets.SetVisible(s.which.Row, playing)
	widgets.SetVisible(s.picking, which == fromWarbands)
	s.note.SetOrHide(note)
	return job
}

// list shows the chosen warbands that suit the printout, and costs them.
func (s *source) list(printout printouts.Printout) (warbands []*tree.Warband) {
	s.warbands.Objects = nil
	for _, r := range s.rosters(s.chosen()...) {
		if printout.Suits(r.System) {
			remove := widgets.Subtle("", theme.CancelIcon(), func() {
				s.setChosen(widgets.Toggled(s.chosen(), r.ID, false))
			})
			name := widgets.Middle(widgets.NewText(r.Title()).Bold().Clipped())
			s.warbands.Add(widgets.Well(widgets.Pad(-4, 0, widgets.Line(nil, name, remove))))
			warbands = append(warbands, s.shell.Workspace.Resolve(r))
		}
	}
	return warbands
}

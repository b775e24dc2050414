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
	"muster/rules/game"
	"muster/ui/internal/desk"
	"muster/ui/internal/kit"
	"muster/ui/paper"
)

const settingWarbands = "print.warbands"

// source is what is printed: some warbands, or the open game.
type source struct {
	screen   *Screen
	desk     *desk.Desk
	openGame func() *game.Game
	ofGame   bool

	view, picking, warbands *fyne.Container
	which                   *kit.Choices
	note                    *kit.Text
}

var fromWarbands, fromGame = kit.Option{ID: "warbands", Label: "For warbands"}, kit.Option{ID: "game", Label: "For the open game"}

func newSource(screen *Screen, openGame func() *game.Game) *source {
	s := &source{screen: screen, desk: screen.desk, openGame: openGame, warbands: kit.Column(kit.Near), note: kit.Caption("").Wrapped()}
	s.which = kit.NewChoices(func(id string) {
		s.ofGame = id == fromGame.ID
		screen.Refresh()
	})
	s.picking = kit.Column(kit.Near, s.warbands, widget.NewButtonWithIcon("Add a warband", theme.ContentAddIcon(), s.pick))
	s.view = kit.Column(kit.Near, widget.NewSeparator(), kit.Gap(0), s.which.Row, s.picking, s.note)
	return s
}

func (s *source) chosen() []string {
	return slices.DeleteFunc(strings.Split(s.desk.Workspace.Setting(settingWarbands), "\n"), func(id string) bool { return !s.desk.Workspace.Has(id) })
}

func (s *source) setChosen(ids []string) { s.screen.set(settingWarbands, strings.Join(ids, "\n")) }

func (s *source) only(r *roster.Roster) {
	s.ofGame = false
	s.desk.Workspace.SetSetting(settingWarbands, r.ID)
}

func (s *source) pick() {
	printout, chosen := s.screen.printout(), s.chosen()
	likely := ""
	if len(s.screen.job.Sides) > 0 {
		likely = s.screen.job.System.Pack.ID
	}
	s.desk.PickWarband("Print which warband?", likely,
		func(d *document.Summary) bool { return printout.Suits(d.System) && !slices.Contains(chosen, d.ID) },
		func(r *roster.Roster) {
			s.ofGame = false
			s.setChosen(append(chosen, r.ID))
		})
}

func (s *source) rosters(ids ...string) (rosters []*roster.Roster) {
	for _, id := range ids {
		if s.desk.Workspace.Has(id) {
			s.desk.With(id, func(doc document.Document) {
				if doc.Roster != nil {
					rosters = append(rosters, doc.Roster)
				}
			})
		}
	}
	return rosters
}

// has reports whether there is anything to make a printout of.
func (s *source) has(p paper.Printout) bool {
	return p.System == "" || p.Blank || slices.ContainsFunc(s.rosters(s.chosen()...), func(r *roster.Roster) bool { return p.Suits(r.System) })
}

// job draws the controls that choose what to print, and returns the job for what is chosen.
func (s *source) job(printout paper.Printout) (job paper.Job) {
	g, which, note := s.openGame(), fromWarbands, ""
	playing := g != nil && printout.OfGames && printout.Suits(g.System)
	if playing && s.ofGame {
		var bills []*tree.Warband
		for _, r := range s.rosters(g.Sides[0].Roster, g.Sides[1].Roster) {
			bills = append(bills, s.desk.Workspace.Cost(r))
		}
		job, which, note = paper.ForGame(s.desk.Systems(), new(*g), bills...), fromGame, kit.Shorten(g.Heading(), 80)+", as it was set up."
		if printout.System != "" {
			note = kit.Shorten(g.Heading(), 80) + ", with every marker and die where it now is."
		}
	} else if job = paper.ForWarbands(s.desk.Systems(), s.list(printout)...); job.Sides == nil && printout.Blank {
		job.System, note = s.desk.Systems().Get(printout.System), "With no warband chosen, this is the default sheet, to fill in by hand."
	} else if len(job.Sides) == 1 && printout.Parts != nil {
		note = "Add the other side, to have theirs too."
	}
	s.which.Show([]kit.Option{fromWarbands, fromGame}, which.ID)
	kit.Reveal(s.which.Row, playing)
	kit.Reveal(s.picking, which == fromWarbands)
	s.note.Tell(note)
	return job
}

// list shows the chosen warbands that suit the printout, and costs them.
func (s *source) list(printout paper.Printout) (bills []*tree.Warband) {
	s.warbands.Objects = nil
	for _, r := range s.rosters(s.chosen()...) {
		if printout.Suits(r.System) {
			remove := kit.Subtle("", theme.CancelIcon(), func() { s.setChosen(kit.Toggled(s.chosen(), r.ID, false)) })
			s.warbands.Add(kit.Well(kit.Pad(-4, 0, kit.Line(nil, kit.Middle(kit.NewText(r.Title()).Bold().Clipped()), remove))))
			bills = append(bills, s.desk.Workspace.Cost(r))
		}
	}
	return bills
}

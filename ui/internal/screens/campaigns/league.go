package campaigns

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster/campaign"
	"muster/rules/english"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// league is the standings and the games.
type league struct {
	page      *page
	standings []campaign.Standing

	view         *fyne.Container
	heading      *widgets.Text
	table, games *widget.List
	noGames      *widgets.Text
}

func newLeague(p *page) *league {
	l := &league{page: p, heading: widgets.Heading("Standings")}
	l.table = widgets.NewList(widgets.Rows{
		Detailed: true, Length: func() int { return len(l.standings) }, Row: l.standing,
		Tapped: func(i int) { p.choose(l.standings[i].ID) },
	})
	l.games = widgets.NewList(widgets.Rows{
		Detailed: true, Length: func() int { return len(p.Games) }, Row: l.game,
		Tapped: func(i int) { p.editGame(l.gameAt(i)) },
		Menu:   func(i int) *fyne.Menu { return p.gameMenu(l.gameAt(i)) },
	})
	l.noGames = widgets.Quiet("None yet. Play the next game, or add one that you have played.").Wrapped()
	addWarband := widgets.Subtle("Add a warband", theme.ContentAddIcon(), p.offerWarbands)
	addGame := widgets.WithMenu(widgets.Subtle("Add a game", theme.ContentAddIcon(), nil), p.addGameMenu)
	standings := widgets.Under(widgets.Line(widgets.Middle(l.heading), nil, addWarband), l.table, nil)
	gamesHeading := widgets.Line(widgets.Middle(widgets.Heading("Games")), nil, addGame)
	games := widgets.Under(widgets.Column(widgets.Near, gamesHeading, l.noGames), l.games, nil)
	l.view = container.NewGridWithRows(2, widgets.Panel(standings), widgets.Panel(games))
	return l
}

func (l *league) show() {
	l.standings = l.page.Standings()
	heading := "Standings"
	if l.page.Ladder {
		heading = "Ladder"
	}
	l.heading.Set(strings.ToUpper(heading))
	widgets.SetVisible(l.noGames, len(l.page.Games) == 0)
	l.table.Refresh()
	l.games.Refresh()
}

func (l *league) standing(i int) widgets.RowData {
	s := l.standings[i]
	facts := []string{fmt.Sprintf("Won %d, drew %d, lost %d", s.Won, s.Drawn, s.Lost)}
	for at, tieBreak := range l.page.TieBreaks {
		fact := strings.ToLower(tieBreak.Name()) + " " + s.TieBreaks[at].Grouped()
		if tieBreak == s.PartedBy {
			facts = []string{"Ahead on " + fact, facts[0]}
			break
		}
		facts = append(facts, fact)
	}
	row := widgets.RowData{
		Name: fmt.Sprint(s.Rank, "  ", s.Name()), Detail: strings.Join(facts, " · "),
		Figure: english.Counted(s.Points, "pt"), Highlighted: s.ID == l.page.chosen,
	}
	if l.page.Unfinished(s.ID) != nil {
		row.Icon = style.Die
	}
	return row
}

// gameAt returns the game of a row. The latest is first.
func (l *league) gameAt(row int) *campaign.Game { return l.page.Games[len(l.page.Games)-1-row].Game }

func (l *league) game(row int) widgets.RowData {
	g := l.gameAt(row)
	name := fmt.Sprint(len(l.page.Games)-row, "  ", g.Name)
	return widgets.RowData{Name: name, Detail: g.Verdict() + " · " + g.Date.Format("2 Jan")}
}

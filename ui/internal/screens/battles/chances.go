package battles

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// chances is the odds of a roll, under its dice. It wraps between one chance and the next, and never within one.
type chances struct {
	view *fyne.Container
	text string
}

func newChances() *chances {
	c := &chances{view: widgets.Column(0)}
	c.view.Hide()
	return c
}

func (c *chances) show(text string) {
	if text == c.text {
		return
	}
	c.text, c.view.Objects = text, nil
	widgets.SetVisible(c.view, text != "")
	for line := range strings.SplitSeq(text, "\n") {
		row := widgets.Flow()
		for part := range strings.SplitAfterSeq(line, " · ") {
			row.Objects = append(row.Objects, widgets.Caption(strings.TrimSpace(part)).In(style.Second))
		}
		c.view.Objects = append(c.view.Objects, row)
	}
}

// settingNoOdds is set while the players would rather not see the odds in a form.
const settingNoOdds = "games.no-odds"

func (m *moves) oddsShown() bool { return m.table.screen.shell.Workspace.Setting(settingNoOdds) == "" }

func (m *moves) toggleOdds() {
	setting := ""
	if m.oddsShown() {
		setting = "on"
	}
	m.table.screen.shell.Workspace.SetSetting(settingNoOdds, setting)
	m.show()
	m.focus()
}

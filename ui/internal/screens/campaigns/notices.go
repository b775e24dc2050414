package campaigns

import (
	"context"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster/document"
	"muster/rules/battle"
	"muster/rules/english"
	"muster/ui/internal/shell"
	"muster/ui/internal/widgets"
)

// settingFriendly, with a battle's id after it, is set for one that the player has said is no part of a campaign.
const settingFriendly = "campaigns.friendly."

// notices is the strip of what needs the player's attention, each thing with what to do about it.
type notices struct {
	page *page
	view *fyne.Container

	job     *shell.Job
	checked map[string]*document.Summary // the version of each log that has been compared with the campaign
	altered map[string]*battle.Battle    // the logs that did not agree with it
}

type notice struct {
	text    string
	warns   bool
	actions []action
}

type action struct {
	label string
	do    func()
}

func newNotices(p *page) *notices {
	return &notices{
		page: p, view: widgets.Column(widgets.Near), job: p.shell.NewJob(),
		checked: map[string]*document.Summary{}, altered: map[string]*battle.Battle{},
	}
}

func (n *notices) show() {
	const mostLines = 3
	battles := n.page.shell.Workspace.List(document.KindBattle)
	n.checkLogs(battles)
	all := slices.Concat(n.conflicts(), n.alteredLogs(), n.newGames(battles))
	all = append(all[:min(len(all), mostLines-1)], n.warnings()...)
	widgets.SetVisible(n.view, len(all) > 0)
	var lines []fyne.CanvasObject
	for _, one := range all {
		lines = append(lines, one.line())
	}
	widgets.Fill(n.view, widgets.Panel(widgets.Column(0, lines...)))
}

func (n notice) line() fyne.CanvasObject {
	text, buttons := widgets.NewText(n.text).Clipped(), container.NewHBox()
	if n.warns {
		text.In(theme.ColorNameWarning)
	}
	for _, a := range n.actions {
		buttons.Add(widget.NewButton(a.label, a.do))
	}
	return widgets.Line(nil, widgets.Middle(text), buttons)
}

func (n *notices) warnings() []notice {
	p := n.page
	if len(p.Warnings) == 0 {
		return nil
	}
	showAll := func() {
		const advice = "\n\nTo mend one, correct the game, or take the entry out under its warband's History."
		text := widgets.NewText(strings.Join(p.Warnings, "\n") + advice).Wrapped()
		p.shell.PresentAt(fyne.NewSize(640, 420), "What no longer fits", widgets.Scroll(text))
	}
	return []notice{{p.Warnings[0], true, []action{{english.Counted(len(p.Warnings), "warning"), showAll}}}}
}

func (n *notices) conflicts() (all []notice) {
	p := n.page
	for _, conflict := range p.Conflicts {
		choose := func() {
			var hide func()
			column := widgets.Column(widgets.Far, widgets.NewText(conflict.About+" Which is right?").Wrapped())
			for _, version := range conflict.Versions {
				take := widget.NewButton("Choose", func() {
					hide()
					p.do(version.Change)
				})
				text := widgets.NewText(version.Text).Wrapped()
				column.Add(widgets.Well(widgets.Line(nil, text, widgets.Middle(take))))
			}
			hide = p.shell.PresentAt(fyne.NewSize(620, 400), "Two versions", widgets.Scroll(column))
		}
		all = append(all, notice{conflict.About, true, []action{{"Choose…", choose}}})
	}
	return all
}

// newGames offers the battles that the campaign's warbands have begun with each other, and that it has not met.
func (n *notices) newGames(latestFirst []*document.Summary) (all []notice) {
	p := n.page
	begun := p.Campaign.Begun()
	for _, listed := range latestFirst {
		if listed.Played.Date.Before(begun) {
			break
		}
		isTheirs := p.warbandsIn(listed) >= max(1, min(2, len(p.Warbands)))
		if !isTheirs || p.HasMet(listed.ID) || p.shell.Workspace.Setting(settingFriendly+listed.ID) != "" {
			continue
		}
		friendly := action{"It is a friendly", func() {
			p.shell.Workspace.SetSetting(settingFriendly+listed.ID, "yes")
			p.show(p.State)
		}}
		next := notice{text: listed.Name + " is being played."}
		next.actions = []action{friendly, {"Go to the table", func() { p.screen.links.Battle(listed.ID) }}}
		if isOver(listed.Played) {
			next.text = listed.Name + " is over: " + english.FullStop(listed.Played.Progress)
			next.actions[1] = action{"Add it to the campaign", func() { p.adopt(listed.ID) }}
		}
		all = append(all, next)
	}
	slices.Reverse(all)
	return all
}

// checkLogs compares, in the background, each of the campaign's logs that has changed since it was last compared.
func (n *notices) checkLogs(battles []*document.Summary) {
	p := n.page
	linked := map[string]bool{}
	for _, played := range p.Games {
		linked[played.ID] = played.Logged
	}
	versions := map[string]*document.Summary{}
	for _, listed := range battles {
		if linked[listed.ID] && n.checked[listed.ID] != listed {
			versions[listed.ID] = listed
		}
	}
	if len(versions) == 0 {
		return
	}
	c, rules := p.Campaign, p.Pack
	n.job.Start(func(ctx context.Context) func() {
		own := c.Replay(rules)
		altered := map[string]*battle.Battle{}
		for g := range p.shell.Workspace.Battles(ctx, slices.Collect(maps.Keys(versions))) {
			if _, changed := own.Reread(own.Game(g.ID).Game, g); changed {
				altered[g.ID] = g
			}
		}
		return func() {
			maps.DeleteFunc(n.altered, func(id string, _ *battle.Battle) bool { return versions[id] != nil })
			maps.Copy(n.checked, versions)
			maps.Copy(n.altered, altered)
			if len(altered) > 0 {
				p.show(p.State)
			}
		}
	})
}

func (n *notices) alteredLogs() (all []notice) {
	p := n.page
	for _, played := range p.Games {
		log := n.altered[played.ID]
		if log == nil {
			continue
		}
		revised, changed := p.Reread(played.Game, log)
		if !changed {
			continue
		}
		keep := func() { p.do(p.Correct(played.Despite(revised))) }
		review := func() {
			p.propose("Follow the log of "+widgets.Shorten(played.Name, 30)+"?", "Follow it", p.Correct(revised))
		}
		text := "The log of " + played.Name + " has been corrected."
		all = append(all, notice{text, true, []action{{"Keep the result", keep}, {"See what that changes…", review}}})
	}
	return all
}

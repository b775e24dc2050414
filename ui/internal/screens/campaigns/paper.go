package campaigns

import (
	"context"

	"fyne.io/fyne/v2"

	"muster/roster/campaign"
	"muster/roster/document"
	"muster/rules/battle"
	"muster/ui/internal/shell"
	"muster/ui/internal/widgets"
	"muster/ui/printouts"
	"muster/ui/report"
)

// This file has the chronicle and the campaign sheets. They are made off the UI thread, each from a state of its own.

func (p *page) chronicleMenu() *fyne.Menu {
	menu := fyne.NewMenu("",
		fyne.NewMenuItem("Read it", p.readChronicle),
		fyne.NewMenuItem("Open it in the browser", func() { p.shell.OpenInViewer(p.chronicleFile(report.HTML)) }),
		fyne.NewMenuItemSeparator())
	for _, format := range report.Formats {
		save := func() { p.shell.AskToSave(p.chronicleFile(format)) }
		menu.Items = append(menu.Items, fyne.NewMenuItem("Save as "+format.Name+"…", save))
	}
	return menu
}

// chronicler returns a function that makes the chronicle of the campaign as it is now.
func (p *page) chronicler() func() report.Chronicle {
	c, rules, library, paper := p.Campaign, p.Pack, p.shell.Workspace, p.shell.Paper()
	logOf := func(id string) *battle.Battle {
		for g := range library.Battles(context.Background(), []string{id}) {
			return g
		}
		return nil
	}
	return func() report.Chronicle {
		return report.Chronicle{State: c.Replay(rules), Battle: logOf, Photos: library.Photo, Paper: paper}
	}
}

func (p *page) chronicleFile(format report.Format) shell.File {
	chronicle := p.chronicler()
	return shell.File{
		Title: "Save the chronicle", Name: p.Name, Ext: format.Ext[0],
		Content: func(path string) (document.Output, error) { return chronicle().File(format, path) },
	}
}

func (p *page) readChronicle() {
	chronicle := p.chronicler()
	p.layingOut.Start(func(context.Context) func() {
		pages := chronicle().Pages()
		return func() {
			preview := widgets.NewPreview("Page").Zoomable()
			preview.Put(pages)
			p.shell.Present("The chronicle", preview.View)
		}
	})
}

// printSheets opens the campaign sheet of a warband in the system's viewer or, for "", those of them all.
func (p *page) printSheets(warband string) {
	c, rules, paper := p.Campaign, p.Pack, p.shell.Paper()
	content := func(string) (document.Output, error) {
		s := c.Replay(rules)
		warbands := s.Warbands
		if warband != "" {
			warbands = []*campaign.Warband{s.Warband(warband)}
		}
		return printouts.CampaignSheets(s, warbands, paper)
	}
	p.shell.OpenInViewer(shell.File{Name: p.Name + " sheets", Ext: ".pdf", Content: content})
}

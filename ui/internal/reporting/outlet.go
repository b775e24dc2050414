package reporting

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster/document"
	"muster/ui/internal/desk"
	"muster/ui/internal/kit"
	"muster/ui/report"
)

const settingFormat = "report.format"

// outlet is the bar that previews, copies and saves the report.
type outlet struct {
	*Editor
	job *desk.Job

	view    *fyne.Container
	formats *kit.Choices
	copy    *widget.Button
}

func newOutlet(e *Editor) *outlet {
	o := &outlet{Editor: e, job: e.desk.NewJob()}
	o.formats = kit.NewChoices(func(ext string) {
		e.desk.Workspace.SetSetting(settingFormat, ext)
		o.showFormat()
	})
	o.copy = widget.NewButtonWithIcon("Copy", theme.ContentCopyIcon(), o.toClipboard)
	o.view = kit.Line(nil, kit.Middle(o.formats.Row), container.NewHBox(
		widget.NewButtonWithIcon("Preview", theme.VisibilityIcon(), o.preview), o.copy,
		kit.Primary("Save…", theme.DocumentSaveIcon(), func() { e.desk.AskToSave(o.file()) })))
	o.showFormat()
	return o
}

func (o *outlet) format() report.Format {
	ext := o.desk.Workspace.Setting(settingFormat)
	return report.Formats[max(0, slices.IndexFunc(report.Formats, func(f report.Format) bool { return f.Ext[0] == ext }))]
}

func (o *outlet) showFormat() {
	var options []kit.Option
	for _, f := range report.Formats {
		options = append(options, kit.Option{ID: f.Ext[0], Label: f.Name})
	}
	o.formats.Show(options, o.format().Ext[0])
	kit.Allow(o.copy, o.format().Name != report.PDF.Name)
}

// report returns the report of a copy of the game, which can safely be written off the UI thread.
func (o *outlet) report() report.Report {
	g := new(*o.subject.Game())
	return report.Report{Game: g, Pack: o.desk.Systems().Get(g.System).Pack, Photos: o.desk.Workspace.Photo, Paper: o.desk.Paper()}
}

func (o *outlet) file() desk.File {
	r, format := o.report(), o.format()
	return desk.File{
		Title: "Save the battle report", Name: r.Game.Heading(), Ext: format.Ext[0],
		Content: func(path string) (document.Output, error) { return r.File(format, path) },
	}
}

// asText writes the report as one text with no picture files, and hands it to use.
func (o *outlet) asText(use func(document.Output)) {
	r, format := o.report(), o.format()
	o.job.Start(func(context.Context) func() {
		out, err := r.File(format, "")
		if err != nil {
			return func() { o.desk.Fail("The report cannot be made", err) }
		}
		return func() { use(out) }
	})
}

func (o *outlet) toClipboard() {
	news := "Copied the report, as " + o.format().Name + ". Its photos are left out: Save puts them in a folder."
	if o.format().Name == report.HTML.Name {
		news = "Copied the report's HTML, to paste into a blog's HTML view."
	} else if len(o.subject.Game().Photos()) == 0 {
		news = "Copied the report, as " + o.format().Name + "."
	}
	o.asText(func(out document.Output) {
		fyne.CurrentApp().Clipboard().SetContent(string(out.Content))
		o.desk.Status.Say(news)
		o.desk.Caution(out.Warnings)
	})
}

func (o *outlet) preview() {
	const longest = 20_000 // characters; a label is slow beyond that
	switch name, r := o.format().Name, o.report(); name {
	case report.HTML.Name:
		o.desk.OpenInViewer(o.file())
	case report.PDF.Name:
		o.job.Start(func(context.Context) func() {
			pages := r.Pages()
			return func() {
				preview := kit.NewPreview("Page").Zoomable()
				preview.Put(pages)
				o.desk.Present(name, preview.View)
			}
		})
	default:
		o.asText(func(out document.Output) {
			o.desk.Present(name, kit.Scroll(kit.NewText(kit.Shorten(string(out.Content), longest)).Wrapped()))
		})
	}
}

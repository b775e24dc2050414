package reporting

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/rules/battle"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
	"muster/ui/report"
)

// form edits the chosen passage.
type form struct {
	editor *Editor
	view   *container.Scroll

	words, original, photos *fyne.Container
	title, was, gone        *widgets.Text
	shown                   *widgets.Choices
	text, story, caption    *widgets.Entry // the caption is the first that is empty
}

var told, hidden = widgets.Option{ID: "told", Label: "Told"}, widgets.Option{ID: "hidden", Label: "Hidden"}

func newForm(e *Editor) *form {
	f := &form{
		editor: e,
		title:  widgets.Subtitle(""),
		was:    widgets.Caption("").Wrapped(),
		photos: widgets.Column(widgets.Near),
	}
	f.gone = widgets.Quiet("This entry is no longer in the log. What you added to it is still in the report.").Wrapped()
	f.shown = widgets.NewChoices(func(id string) {
		usual := e.passage().Usual
		e.changePassage("", func(p *battle.Passage) {
			p.Shown = new(id == told.ID)
			if *p.Shown && usual && !e.narrative().Highlights {
				p.Shown = nil
			}
		})
	})
	f.text = f.field(widgets.NewStory("", 5, func(text string) {
		words := e.passage().Words
		e.changePassage("text", func(p *battle.Passage) {
			p.Text, p.Was = text, words
			if text == words || strings.TrimSpace(text) == "" {
				p.Text, p.Was = "", ""
			}
		})
	}))
	const storyHint = "What the log does not say: the mood, the plan, the banter"
	f.story = f.field(widgets.NewStory(storyHint, 5, func(text string) {
		e.changePassage("story", func(p *battle.Passage) { p.Story = text })
	}))
	f.original = widgets.Column(2, f.was, container.NewHBox(widgets.Link("Go back to those words", func() {
		e.changePassage("", func(p *battle.Passage) { p.Text, p.Was = "", "" })
	})))
	f.words = widgets.Column(widgets.Near, widgets.Heading("Its words: rewrite them as you like"), f.text, f.original)
	add := widget.NewButtonWithIcon("Add a photo…", style.Camera, func() {
		e.shell.AskForPhoto(func(path string) { e.subject.AddPhotos(e.passage().ID, path) })
	})
	f.view = widgets.Scroll(widgets.Column(widgets.Far,
		widgets.Line(widgets.Middle(f.title), nil, widgets.Wide(112, f.shown.Row)), f.words, f.gone,
		widgets.Column(widgets.Near, widgets.Heading("Story, to follow it"), f.story),
		widgets.Column(widgets.Near, widgets.Heading("Photos"), f.photos,
			container.NewHBox(add, widgets.Middle(widgets.Quiet("or drop pictures on any entry"))))))
	return f
}

// field lets Escape hand the keyboard back to the list.
func (f *form) field(entry *widgets.Entry) *widgets.Entry {
	entry.OnKey = widgets.LeaveOnEscape(f.editor.shell.Window.Canvas())
	return entry
}

func (f *form) show(p report.Passage, afresh bool) {
	switch {
	case p.ID == battle.Opening:
		f.title.Set("The opening")
	case p.ID == battle.Closing:
		f.title.Set("The result")
	case p.Line.Turn > 0:
		f.title.Set("In " + strings.ToLower(p.Line.TurnName()))
	default:
		f.title.Set("An entry")
	}
	f.shown.Show([]widgets.Option{told, hidden}, map[bool]string{true: told.ID, false: hidden.ID}[p.Shown()])
	f.was.Set("The log says: " + p.Words)
	widgets.SetVisible(f.original, p.Rewritten())
	widgets.SetVisible(f.words, p.Words != "")
	widgets.SetVisible(f.shown.Row, p.Words != "")
	widgets.SetVisible(f.gone, p.Words == "")
	if !afresh {
		return
	}
	f.text.SetPlaceHolder(widgets.Shorten(strings.Join(strings.Fields(p.Words), " "), 50))
	f.text.Put(p.Text())
	f.story.Put(p.Author().Story)
	widgets.ReleaseFocus(f.editor.shell.Window.Canvas(), f.photos)
	f.photos.Objects, f.caption = nil, nil
	for i, c := range p.Author().Photos {
		f.photos.Objects = append(f.photos.Objects, f.photo(i, c))
	}
}

func (f *form) photo(i int, c battle.Captioned) fyne.CanvasObject {
	e := f.editor
	caption := f.field(widgets.NewEntry("Caption", func(text string) {
		e.changePassage("caption "+strconv.Itoa(i), func(p *battle.Passage) { p.Photos[i].Caption = text })
	}))
	caption.Put(c.Caption)
	if c.Caption == "" && f.caption == nil {
		f.caption = caption
	}
	remove := widgets.Subtle("", theme.DeleteIcon(), func() {
		e.changePassage("", func(p *battle.Passage) { p.Photos = slices.Delete(p.Photos, i, i+1) })
	})
	rotate := widgets.Subtle("Rotate", theme.ViewRefreshIcon(), func() {
		id, ok := e.shell.RotatePhoto(c.Photo, e.subject.Battle().Photos())
		if ok {
			e.changePassage("", func(p *battle.Passage) { p.Photos[i].Photo = id })
		}
	})
	thumbnail := widgets.Wide(78, widgets.Thumbnail(e.shell.Workspace.Photo(c.Photo), 52))
	return widgets.Line(thumbnail, widgets.Middle(caption), widgets.Middle(container.NewHBox(rotate, remove)))
}

func (f *form) askForCaption() {
	f.editor.shell.Window.Canvas().Focus(f.caption)
	f.view.ScrollToBottom()
}

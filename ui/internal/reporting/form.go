package reporting

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/rules/game"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
	"muster/ui/report"
)

// form edits the chosen passage.
type form struct {
	editor *Editor
	view   *container.Scroll

	words, original, photos *fyne.Container
	title, was, gone        *kit.Text
	shown                   *kit.Choices
	text, story, caption    *kit.Entry // the caption is the first that is empty
}

var told, hidden = kit.Option{ID: "told", Label: "Told"}, kit.Option{ID: "hidden", Label: "Hidden"}

func newForm(e *Editor) *form {
	f := &form{editor: e, title: kit.Subtitle(""), was: kit.Caption("").Wrapped(), photos: kit.Column(kit.Near)}
	f.gone = kit.Quiet("This entry is no longer in the log. What you added to it is still in the report.").Wrapped()
	f.shown = kit.NewChoices(func(id string) {
		usual := e.passage().Usual
		e.retell("", func(p *game.Passage) {
			if p.Shown = new(id == told.ID); *p.Shown && usual && !e.telling().Highlights {
				p.Shown = nil
			}
		})
	})
	f.text = f.field(kit.NewStory("", 5, func(text string) {
		words := e.passage().Words
		e.retell("text", func(p *game.Passage) {
			if p.Text, p.Was = text, words; text == words || strings.TrimSpace(text) == "" {
				p.Text, p.Was = "", ""
			}
		})
	}))
	f.story = f.field(kit.NewStory("What the log does not say: the mood, the plan, the banter", 5, func(text string) {
		e.retell("story", func(p *game.Passage) { p.Story = text })
	}))
	f.original = kit.Column(2, f.was, container.NewHBox(kit.Link("Go back to those words", func() {
		e.retell("", func(p *game.Passage) { p.Text, p.Was = "", "" })
	})))
	f.words = kit.Column(kit.Near, kit.Heading("Its words: rewrite them as you like"), f.text, f.original)
	add := widget.NewButtonWithIcon("Add a photo…", look.Camera, func() {
		e.desk.AskForPhoto(func(path string) { e.subject.AddPhotos(e.passage().ID, path) })
	})
	f.view = kit.Scroll(kit.Column(kit.Far,
		kit.Line(kit.Middle(f.title), nil, kit.Wide(112, f.shown.Row)), f.words, f.gone,
		kit.Column(kit.Near, kit.Heading("Story, to follow it"), f.story),
		kit.Column(kit.Near, kit.Heading("Photos"), f.photos, container.NewHBox(add, kit.Middle(kit.Quiet("or drop pictures on any entry"))))))
	return f
}

// field lets Escape hand the keyboard back to the list.
func (f *form) field(entry *kit.Entry) *kit.Entry {
	entry.OnKey = kit.LeaveOnEscape(f.editor.desk.Window.Canvas())
	return entry
}

func (f *form) show(p report.Passage, afresh bool) {
	switch {
	case p.ID == game.Opening:
		f.title.Set("The opening")
	case p.ID == game.Closing:
		f.title.Set("The result")
	case p.Line.Turn > 0:
		f.title.Set("In " + strings.ToLower(p.Line.TurnName()))
	default:
		f.title.Set("An entry")
	}
	f.shown.Show([]kit.Option{told, hidden}, map[bool]string{true: told.ID, false: hidden.ID}[p.Shown()])
	f.was.Set("The log says: " + p.Words)
	kit.Reveal(f.original, p.Rewritten())
	kit.Reveal(f.words, p.Words != "")
	kit.Reveal(f.shown.Row, p.Words != "")
	kit.Reveal(f.gone, p.Words == "")
	if !afresh {
		return
	}
	f.text.SetPlaceHolder(kit.Shorten(strings.Join(strings.Fields(p.Words), " "), 50))
	f.text.Put(p.Text())
	f.story.Put(p.Author().Story)
	kit.Release(f.editor.desk.Window.Canvas(), f.photos)
	f.photos.Objects, f.caption = nil, nil
	for i, c := range p.Author().Photos {
		f.photos.Objects = append(f.photos.Objects, f.photo(i, c))
	}
}

func (f *form) photo(i int, c game.Captioned) fyne.CanvasObject {
	e := f.editor
	caption := f.field(kit.NewEntry("Caption", func(text string) {
		e.retell("caption "+strconv.Itoa(i), func(p *game.Passage) { p.Photos[i].Caption = text })
	}))
	if caption.Put(c.Caption); c.Caption == "" && f.caption == nil {
		f.caption = caption
	}
	remove := kit.Subtle("", theme.DeleteIcon(), func() {
		e.retell("", func(p *game.Passage) { p.Photos = slices.Delete(p.Photos, i, i+1) })
	})
	rotate := kit.Subtle("Rotate", theme.ViewRefreshIcon(), func() {
		id, ok := e.desk.RotatePhoto(c.Photo, e.subject.Game().Photos())
		if ok {
			e.retell("", func(p *game.Passage) { p.Photos[i].Photo = id })
		}
	})
	thumbnail := kit.Wide(78, kit.Thumbnail(e.desk.Workspace.Photo(c.Photo), 52))
	return kit.Line(thumbnail, kit.Middle(caption), kit.Middle(container.NewHBox(rotate, remove)))
}

func (f *form) askForCaption() {
	f.editor.desk.Window.Canvas().Focus(f.caption)
	f.view.ScrollToBottom()
}

package shell

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/data/workspace"
	"muster/rules/english"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// Status is the strip at the foot of the window: what has just happened, and
// whether everything is saved.
type Status struct {
	View *fyne.Container

	news, saved, fault *widgets.Text
	action             *widget.Hyperlink
	alarm, remedies    *fyne.Container
}

func newStatus(retry, rescue func()) *Status {
	s := &Status{
		news: widgets.NewText(""), saved: widgets.Quiet("Saved"), action: &widget.Hyperlink{},
		fault: widgets.NewText("").In(theme.ColorNameError).Bold().Wrapped(),
	}
	s.remedies = container.NewHBox(widget.NewButton("Save elsewhere…", rescue),
		widgets.Primary("Try again", theme.ViewRefreshIcon(), retry))
	s.alarm = widgets.Panel(widgets.Line(nil, widgets.Middle(s.fault), widgets.Middle(s.remedies)))
	s.alarm.Hide()
	s.action.Hide()
	// Across asks for no width, so long news cannot make the window wider.
	heightKeeper := widget.NewLabel("")
	left := container.NewHBox(widgets.Middle(s.news), s.action, heightKeeper)
	strip := widgets.Line(left, nil, widgets.Middle(s.saved))
	s.View = widgets.Column(0, s.alarm, widgets.Across([]float32{1}, strip))
	return s
}

// Say tells the player what has just happened.
func (s *Status) Say(news string) { s.Offer(news, "", nil) }

// News returns what was last said.
func (s *Status) News() string { return s.news.String() }

// Offer tells the player what has just happened, with a link that runs do.
func (s *Status) Offer(news, action string, do func()) {
	if news == "" && s.news.String() == "" {
		return
	}
	s.news.Set(widgets.Shorten(strings.Join(strings.Fields(news), " "), 110))
	s.action.OnTapped = func() {
		s.Say("")
		if do != nil {
			do()
		}
	}
	s.action.SetText(action)
	widgets.SetVisible(s.action, action != "")
	s.View.Refresh()
}

func (s *Status) showSaving(now workspace.Saving) {
	switch {
	case now.Fault != nil:
		kept := " Muster keeps them while it is open, and goes on trying."
		if now.RescuedTo != "" {
			kept = " Muster goes on trying, and keeps a copy in " + now.RescuedTo + "."
		}
		s.saved.In(theme.ColorNameError).Set("Not saved")
		s.fault.Set("Your latest changes are not saved. " + Sentence(now.Fault) + kept)
	case now.ReadOnly:
		s.saved.In(theme.ColorNameError).Set("Read-only")
		s.fault.Set("This library is read-only, so Muster cannot save changes. You can still look, print and export.")
	case now.Busy:
		s.saved.In(style.Muted).Set("Saving…")
	default:
		s.saved.In(style.Muted).Set("Saved")
	}
	widgets.SetVisible(s.remedies, now.Fault != nil)
	widgets.SetVisible(s.alarm, now.Fault != nil || now.ReadOnly)
	s.View.Refresh()
}

// Sentence returns an error as a sentence, with a full stop. It begins with a capital, unless it begins with a file's
// name.
func Sentence(err error) string {
	text := strings.TrimSuffix(err.Error(), ".") + "."
	if word, _, _ := strings.Cut(text, " "); strings.HasSuffix(word, ":") {
		return text
	}
	return english.Capitalised(text)
}

// Abridged writes at most so many lines, and counts the rest.
func Abridged(lines []string, most int) string {
	if len(lines) <= most {
		return strings.Join(lines, "\n")
	}
	shown := lines[:most-1]
	return strings.Join(shown, "\n") + "\nAnd " + strconv.Itoa(len(lines)-len(shown)) + " more."
}

package odds

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/rules/dice"
	"muster/ui/internal/desk"
	"muster/ui/internal/kit"
)

// fault is the error that is shown in the place of a chart. For an expression, it points at the mistake.
type fault struct {
	view                *fyne.Container
	reason              *kit.Text
	before, spot, after *kit.Text
	text                *fyne.Container
}

func newFault() *fault {
	f := &fault{reason: kit.NewText("").Centred().Wrapped(), before: kit.Title(""), spot: kit.Title("").In(theme.ColorNameForegroundOnPrimary), after: kit.Title("")}
	marked := container.NewStack(kit.NewSwatch(theme.ColorNameError, "", 3), kit.Pad(0, 3, f.spot))
	f.text = container.NewCenter(container.NewHBox(f.before, marked, f.after))
	f.view = kit.Middle(kit.Pad(0, 4*kit.Far, kit.Column(kit.Far, f.text, f.reason)))
	return f
}

func (f *fault) show(err error) {
	if kit.Reveal(f.view, err != nil); err == nil {
		return
	}
	spot, marked := errors.AsType[*dice.NotationError](err)
	if kit.Reveal(f.text, marked && spot.Text != ""); marked {
		before, from := spot.Around()
		rest := []rune(from + "\u00a0")
		f.before.Set(kit.Squeeze(before, 20))
		f.spot.Set(string(rest[:1]))
		f.after.Set(kit.Shorten(string(rest[1:]), 16))
	}
	reason, _, _ := strings.Cut(err.Error(), "\n")
	f.reason.Set(desk.Sentence(errors.New(reason)))
}

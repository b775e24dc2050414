package battles

import (
	"image/color"
	"regexp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

const headingHeight = 20

// rowSize is how large the rows of a list of pieces are drawn.
type rowSize struct {
	height      float32
	name, state fyne.ThemeSizeName
	oneLine     bool // the state goes beside the name, and there are no buttons
	flagged     bool // a bar of colour tells the state from afar
}

var usualRows = rowSize{height: 36, name: theme.SizeNameText, state: theme.SizeNameCaptionText}

// longNumbered is a name whose number would be cut off in the list.
var longNumbered = regexp.MustCompile(`^(.{17,}) (\d+)$`)

// pieceText is what a row says.
type pieceText struct {
	name, figure, state           string
	ink, flag                     fyne.ThemeColorName // the flag is empty if there is none
	heading, starred, highlighted bool
}

// pieceRow is one row of a pieceList.
type pieceRow struct {
	widget.BaseWidget
	size       rowSize
	text       pieceText
	buttons    []button
	foreground color.Color // as it was last drawn

	name, figure, state *widgets.Text
	star                *widget.Icon
	highlight, flag     *widgets.Swatch
	chips, below        *fyne.Container
	content             *fyne.Container
}

func newPieceRow(size rowSize) *pieceRow {
	r := &pieceRow{
		size: size, foreground: theme.Color(theme.ColorNameForeground),
		name: widgets.NewText("").Bold().Clipped(), figure: widgets.NewText("").Bold(),
		state: widgets.Quiet("").Sized(size.state), star: widget.NewIcon(style.Star),
		highlight: widgets.NewSwatch(theme.ColorNameSelection, "", 4), flag: widgets.NewSwatch("", "", 2),
		chips: container.NewHBox(),
	}
	marks := container.NewHBox(r.star, r.figure)
	lines := widgets.Column(0, widgets.Line(nil, r.name, marks))
	if size.oneLine {
		r.below = widgets.Middle(r.state)
		marks.Add(r.below)
	} else {
		r.below = widgets.Line(nil, widgets.Middle(r.state.Clipped()), r.chips)
		lines.Add(r.below)
	}
	bar := widgets.Gap(0)
	if size.flagged {
		bar = widgets.Wide(7, r.flag)
	}
	r.content = container.NewStack(r.highlight,
		widgets.Line(bar, widgets.Pad(0, 2, widgets.Middle(lines)), widgets.Gap(0)))
	r.ExtendBaseWidget(r)
	return r
}

func (r *pieceRow) put(text pieceText, buttons []button) {
	if r.size.oneLine {
		buttons = nil
		text.state = widgets.Shorten(text.state, 16)
	}
	// A change of theme does not reach the rows of a screen that is out of view.
	foreground := theme.Color(theme.ColorNameForeground)
	rethemed := foreground != r.foreground
	sameButtons := slices.EqualFunc(buttons, r.buttons, func(a, b button) bool { return a.label == b.label })
	r.buttons = buttons
	if text == r.text && sameButtons && !rethemed {
		return
	}
	r.text, r.foreground = text, foreground
	if !sameButtons {
		r.drawButtons()
	}
	r.drawText()
	if rethemed {
		r.star.SetResource(nil) // else it keeps its picture
		r.star.SetResource(style.Star)
		r.Refresh()
	}
	widgets.Relayout(r.content)
}

func (r *pieceRow) drawButtons() {
	r.chips.Objects = nil
	for i, b := range r.buttons {
		chip := widgets.NewChip(b.label, "", func() { r.buttons[i].press() })
		chip.Small = true
		if b.reacts {
			chip.Ink = theme.ColorNameWarning
		}
		r.chips.Objects = append(r.chips.Objects, chip)
	}
}

func (r *pieceRow) drawText() {
	text, size := r.text, r.size.name
	numbered := longNumbered.FindStringSubmatch(text.name)
	if text.heading {
		size = theme.SizeNameCaptionText
	} else if numbered != nil {
		text.name, text.figure = numbered[1], numbered[2]
	}
	r.name.In(text.ink).Sized(size).Set(text.name)
	r.figure.In(text.ink).Sized(size).Set(text.figure)
	r.state.Set(text.state)
	r.star.Hidden = !text.starred
	r.highlight.Hidden = !text.highlighted
	r.below.Hidden = text.state == "" && len(r.buttons) == 0
	if r.flag.Fill != text.flag {
		r.flag.Fill = text.flag
		r.flag.Refresh()
	}
}

// MinSize implements fyne.CanvasObject. The list sets each row's height.
func (r *pieceRow) MinSize() fyne.Size { return fyne.NewSize(0, headingHeight) }

// CreateRenderer implements fyne.Widget.
func (r *pieceRow) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.content) }

package widgets

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"muster/ui/internal/style"
)

const longestChip = 30

// Chip is a small button with a label and a quieter note, such as a price.
type Chip struct {
	Control
	Label, Note string
	Chances     string              // in small type, under the rest
	Ink         fyne.ThemeColorName // of the label, if not the usual one
	Selected    bool
	Warn        bool
	Minor       bool    // it qualifies the chip before it
	Faint       bool    // it is there if wanted, but stands back from its neighbours
	Removes     bool    // shows a cross: a tap takes the thing away
	Figure      bool    // the note is what matters, and the label only names it
	Stacked     bool    // the note goes under the label
	Small       bool    // it fits a line of a list
	FigureSize  float32 // if set, the note is drawn at this size, over the label
	Longest     int     // how many characters of the label it shows, if not the usual number
	Pips, Lit   int     // if there are any, drawn after the note
}

// NewChip returns a Chip.
func NewChip(label, note string, tapped func()) *Chip {
	c := &Chip{Label: label, Note: note}
	c.Init(c, tapped)
	return c
}

// CreateRenderer implements fyne.Widget.
func (c *Chip) CreateRenderer() fyne.WidgetRenderer {
	back := &canvas.Rectangle{CornerRadius: 6}
	label, note, cross := canvas.NewText("", nil), canvas.NewText("", nil), canvas.NewText("×", nil)
	label.TextStyle.Bold, note.TextStyle.Bold = !c.Figure && !c.Minor && !c.Faint, c.Figure
	pips := container.New(layout.NewCustomPaddedHBoxLayout(2))
	pipBox := Middle(pips)
	face := Pad(5, 7, container.NewHBox(label, note, pipBox, cross))
	chances := &canvas.Text{Text: c.Chances, TextSize: theme.CaptionTextSize() - 0.5}
	if c.Chances != "" {
		face = Pad(2, 7, Column(-2, face.Objects[0], chances))
	}
	if c.Stacked {
		label.Alignment, note.Alignment = fyne.TextAlignCenter, fyne.TextAlignCenter
		face = Wide(50, Pad(2, 0, Column(-3, label, note)))
	}
	if c.Small {
		face = Pad(1.5, 5, container.NewHBox(label, note))
	}
	if c.FigureSize > 0 {
		face = figureOverLabel(note, label, c.FigureSize)
	}
	content := container.NewStack(back, face)
	return Painted(content, func() {
		fill, ink, quiet := theme.ColorNameButton, cmp.Or(c.Ink, theme.ColorNameForeground), style.Muted
		switch {
		case c.Selected:
			fill = cmp.Or(c.Ink, theme.ColorNamePrimary)
			ink = theme.ColorNameForegroundOnPrimary
			quiet = theme.ColorNameForegroundOnPrimary
		case c.Warn:
			ink = theme.ColorNameWarning
		case c.Figure:
			ink, quiet = quiet, ink
		case c.Faint:
			fill, ink = style.Panel, quiet
		}
		c.Paint(back, fill)
		if fill == style.Panel && back.StrokeWidth == 0 {
			back.StrokeColor, back.StrokeWidth = theme.Color(theme.ColorNameSeparator), 1
		}
		label.Text, label.Color = Squeeze(c.Label, cmp.Or(c.Longest, longestChip)), theme.Color(ink)
		note.Text, note.Color = Shorten(c.Note, longestChip), theme.Color(quiet)
		label.Text, note.Text = forDrawing(label.Text), forDrawing(note.Text)
		chances.Color = theme.Color(style.Second)
		if c.Selected {
			chances.Color = label.Color
		}
		cross.Color, cross.TextSize = theme.Color(quiet), theme.TextSize()
		note.Hidden, cross.Hidden, pipBox.Hidden = c.Note == "", !c.Removes, c.Pips == 0
		label.TextSize, note.TextSize = c.textSizes()
		pips.Objects = drawPips(c.Pips, c.Lit)
	})
}

func (c *Chip) textSizes() (label, note float32) {
	usual := theme.TextSize()
	switch {
	case c.Small:
		return theme.CaptionTextSize(), theme.CaptionTextSize()
	case c.FigureSize > 0:
		return usual - 1, c.FigureSize
	case c.Figure:
		return usual - 1, usual + 2
	case c.Stacked:
		return usual + 1, usual - 3
	}
	return usual, usual - 1
}

// figureOverLabel sets a large figure over its name, without the room that a line of such type keeps for accents.
func figureOverLabel(figure, label *canvas.Text, size float32) *fyne.Container {
	figure.Alignment, label.Alignment = fyne.TextAlignCenter, fyne.TextAlignCenter
	trimmed := container.New(layout.NewCustomPaddedLayout(-size/4, -size/4, 0, 0), figure)
	return Pad(4, 4, Column(0, Wide(1.8*size, trimmed), label))
}

func drawPips(count, lit int) (pips []fyne.CanvasObject) {
	for i := range count {
		pip := &canvas.Rectangle{CornerRadius: 4, FillColor: theme.Color(theme.ColorNameDisabled)}
		if i < lit {
			pip.FillColor = theme.Color(theme.ColorNameForeground)
		}
		pip.SetMinSize(fyne.NewSquareSize(8))
		pips = append(pips, pip)
	}
	return pips
}

// Option is one of a set of Choices.
type Option struct {
	ID, Label, Note string
	Chances         string
	Ink             fyne.ThemeColorName
	Faint           bool
}

// Choices is a row of chips, of which any may be chosen.
type Choices struct {
	Row     *fyne.Container
	Stacked bool
	options []Option
	chosen  func(id string)
}

// NewChoices returns Choices with no options yet.
func NewChoices(chosen func(id string)) *Choices { return &Choices{Row: Flow(), chosen: chosen} }

// Show sets the options, and which of them are chosen.
func (c *Choices) Show(options []Option, chosen ...string) {
	if !slices.Equal(options, c.options) {
		c.options = options
		chips := make([]fyne.CanvasObject, len(options))
		for i, o := range options {
			chip := NewChip(o.Label, o.Note, func() { c.chosen(o.ID) })
			chip.Stacked, chip.Chances, chip.Faint, chip.Ink, chips[i] = c.Stacked, o.Chances, o.Faint, o.Ink, chip
		}
		Fill(c.Row, chips...)
	}
	for i, o := range options {
		if chip := c.Row.Objects[i].(*Chip); chip.Selected != slices.Contains(chosen, o.ID) {
			chip.Selected = !chip.Selected
			chip.Refresh()
		}
	}
}

package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/ui/internal/style"
)

// Text is a label in any colour and size of the theme, with no padding of its
// own. Its text is never read as markup.
type Text struct {
	widget.BaseWidget
	text             string
	segment          *widget.TextSegment // the text as it is drawn
	drawn            widget.RichTextStyle
	wrapped, clipped bool
}

// NewText returns one line of ordinary text, as wide as it needs.
func NewText(text string) *Text {
	t := &Text{text: text, segment: &widget.TextSegment{Text: forDrawing(text), Style: widget.RichTextStyleInline}}
	t.ExtendBaseWidget(t)
	return t
}

// Title returns the name of a screen.
func Title(text string) *Text { return NewText(text).Bold().Sized(theme.SizeNameHeadingText) }

// Subtitle returns the name of a panel, or a figure that stands out in one.
func Subtitle(text string) *Text { return NewText(text).Bold().Sized(theme.SizeNameSubHeadingText) }

// Large returns text that can be read at arm's length and more.
func Large(text string) *Text { return NewText(text).Bold().Sized(style.SizeLarge) }

// Huge returns text that can be read across a table.
func Huge(text string) *Text { return NewText(text).Bold().Sized(style.SizeHuge) }

// Heading returns the name of a part of a panel.
func Heading(text string) *Text { return Caption(strings.ToUpper(text)).Bold() }

// Caption returns small, quiet text.
func Caption(text string) *Text { return Quiet(text).Sized(theme.SizeNameCaptionText) }

// Quiet returns text that stands back.
func Quiet(text string) *Text { return NewText(text).In(style.Muted) }

// Warning returns wrapped text in the colour of a warning, hidden while empty.
func Warning(text string) *Text {
	t := NewText("").In(theme.ColorNameWarning).Wrapped()
	t.SetOrHide(text)
	return t
}

// Bold makes the text bold.
func (t *Text) Bold() *Text {
	t.segment.Style.TextStyle.Bold = true
	return t
}

// Italic makes the text italic.
func (t *Text) Italic() *Text {
	t.segment.Style.TextStyle.Italic = true
	return t
}

// Struck strikes the text through.
func (t *Text) Struck() *Text {
	t.segment.Style.TextStyle.Strikethrough = true
	return t
}

// Centred centres the text.
func (t *Text) Centred() *Text {
	t.segment.Style.Alignment = fyne.TextAlignCenter
	return t
}

// Sized sets the size of the text.
func (t *Text) Sized(size fyne.ThemeSizeName) *Text {
	t.segment.Style.SizeName = size
	return t
}

// In sets the colour of the text.
func (t *Text) In(colour fyne.ThemeColorName) *Text {
	t.segment.Style.ColorName = colour
	return t
}

// Wrapped lets the text run over as many lines as its width calls for.
func (t *Text) Wrapped() *Text {
	t.wrapped = true
	return t
}

// Clipped ends the text with an ellipsis where it runs out of width.
func (t *Text) Clipped() *Text {
	t.clipped = true
	return t
}

func (t *Text) String() string { return t.text }

// Set changes the text.
func (t *Text) Set(text string) {
	if text != t.text || t.segment.Style != t.drawn {
		t.text, t.segment.Text, t.drawn = text, forDrawing(text), t.segment.Style
		t.Refresh()
	}
}

// SetOrHide sets the text, and hides the label if the text is empty.
func (t *Text) SetOrHide(text string) {
	t.Set(text)
	SetVisible(t, text != "")
}

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	if !t.wrapped {
		return newLines(t)
	}
	rich := widget.NewRichText(t.segment)
	rich.Wrapping = fyne.TextWrapWord
	return widget.NewSimpleRenderer(Pad(-theme.InnerPadding(), -theme.InnerPadding(), rich))
}

// Shorten cuts text down to at most n characters, for a place that cannot wrap.
func Shorten(text string, n int) string {
	if runes := []rune(text); len(runes) > n {
		return string(runes[:n-1]) + "…"
	}
	return text
}

// Squeeze cuts text down to at most n characters by taking out its middle, so that a number at the end of a name stays.
func Squeeze(text string, n int) string {
	if runes := []rune(text); len(runes) > n {
		return string(runes[:n-1-n/3]) + "…" + string(runes[len(runes)-n/3:])
	}
	return text
}

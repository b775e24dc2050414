package widgets

import (
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// lines draws a Text that does not wrap. Fyne's rich text would shape all of
// it again at every refresh and resize, which is most of the cost of a list.
type lines struct {
	text    *Text
	whole   []string
	objects []fyne.CanvasObject // a *canvas.Text for each
	size    float32
}

func newLines(t *Text) *lines {
	l := &lines{text: t}
	l.read()
	return l
}

func (l *lines) read() {
	textStyle := l.text.segment.Style
	l.whole, l.size = strings.Split(l.text.segment.Text, "\n"), theme.Size(textStyle.SizeName)
	for len(l.objects) < len(l.whole) {
		l.objects = append(l.objects, &canvas.Text{})
	}
	l.objects = l.objects[:len(l.whole)]
	for i, o := range l.objects {
		line := o.(*canvas.Text)
		line.Text = l.whole[i]
		line.TextSize = l.size
		line.TextStyle = textStyle.TextStyle
		line.Alignment = textStyle.Alignment
		line.Color = theme.Color(textStyle.ColorName)
	}
}

func (l *lines) measure(text string) fyne.Size {
	return fyne.MeasureText(text, l.size, l.text.segment.Style.TextStyle)
}

func (l *lines) MinSize() (size fyne.Size) {
	for _, line := range l.whole {
		if l.text.clipped {
			line = "M…"
		}
		size.Width = max(size.Width, l.measure(line).Width)
	}
	size.Height = float32(len(l.whole))*(l.measure("M").Height+theme.LineSpacing()) - theme.LineSpacing()
	return size
}

func (l *lines) Layout(size fyne.Size) {
	height := l.measure("M").Height
	for i, o := range l.objects {
		if l.text.clipped {
			o.(*canvas.Text).Text = l.clip(l.whole[i], size.Width)
		}
		o.Move(fyne.NewPos(0, float32(i)*(height+theme.LineSpacing())))
		o.Resize(fyne.NewSize(size.Width, height))
	}
}

func (l *lines) clip(line string, width float32) string {
	if width <= 0 {
		return ""
	} else if l.measure(line).Width <= width {
		return line
	}
	runes := []rune(line)
	cut := func(n int) string { return strings.TrimRight(string(runes[:n]), " ") + "…" }
	return cut(sort.Search(len(runes), func(n int) bool { return l.measure(cut(n+1)).Width > width }))
}

func (l *lines) Refresh() {
	l.read()
	l.Layout(l.text.Size())
	canvas.Refresh(l.text)
}

func (l *lines) Objects() []fyne.CanvasObject { return l.objects }

func (l *lines) Destroy() {}

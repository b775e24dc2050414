package widgets

import (
	"image/color"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/rules/dice"
	"muster/ui/internal/page"
	"muster/ui/internal/style"
)

// Die draws a die: a d6 with pips, any other with its number, and one with a
// name of its own in colour.
type Die struct {
	widget.BaseWidget
	Face    dice.Face
	Struck  bool // it does not count
	side    float32
	current bool
}

// NewDie returns a Die with sides of the given length. The current one is ringed.
func NewDie(face dice.Face, side float32, current bool) *Die {
	d := &Die{Face: face, side: side, current: current}
	d.ExtendBaseWidget(d)
	return d
}

// MinSize implements fyne.CanvasObject.
func (d *Die) MinSize() fyne.Size { return fyne.NewSquareSize(d.side) }

// CreateRenderer implements fyne.Widget.
func (d *Die) CreateRenderer() fyne.WidgetRenderer {
	drawing := container.NewWithoutLayout()
	return Painted(drawing, func() {
		drawing.Objects = d.draw()
		if d.Struck {
			drawing.Objects = append(drawing.Objects, d.strike()...)
		}
	})
}

// strike fades the die, and draws a line through it.
func (d *Die) strike() []fyne.CanvasObject {
	veil := color.NRGBAModel.Convert(theme.Color(style.Panel)).(color.NRGBA)
	veil.A = 0x40
	fade := &canvas.Rectangle{FillColor: veil, CornerRadius: d.side / 5}
	fade.Resize(d.MinSize())
	line := &canvas.Line{
		Position1: fyne.NewPos(-1, d.side+1), Position2: fyne.NewPos(d.side+1, -1),
		StrokeColor: theme.Color(theme.ColorNameError), StrokeWidth: 1.3,
	}
	return []fyne.CanvasObject{fade, line}
}

func (d *Die) draw() []fyne.CanvasObject {
	fill, ink, edge := theme.ColorNameInputBackground, theme.ColorNameForeground, style.Muted
	if d.Face.Called() != "" {
		fill, ink, edge = theme.ColorNamePrimary, theme.ColorNameForegroundOnPrimary, theme.ColorNamePrimary
	}
	body := &canvas.Rectangle{
		FillColor: theme.Color(fill), StrokeColor: theme.Color(edge), StrokeWidth: 1, CornerRadius: d.side / 5,
	}
	if d.current {
		body.StrokeColor, body.StrokeWidth = theme.Color(theme.ColorNameForeground), 3
	}
	body.Resize(d.MinSize())
	objects := []fyne.CanvasObject{body}

	if d.Face.Symbols != "" && d.Face.Value != 0 {
		return append(objects, d.symbols(theme.Color(ink))...)
	}
	if d.Face.Sides == 6 && d.Face.Shows(d.Face.Value) {
		size := d.side / 5
		for _, at := range page.Pips(d.Face.Value) {
			pip := &canvas.Rectangle{FillColor: theme.Color(ink), CornerRadius: size / 2}
			pip.Move(fyne.NewPos(d.side*float32(at.X)-size/2, d.side*float32(at.Y)-size/2))
			pip.Resize(fyne.NewSquareSize(size))
			objects = append(objects, pip)
		}
		return objects
	}
	number := canvas.NewText(strconv.Itoa(d.Face.Value), theme.Color(ink))
	number.TextSize, number.TextStyle.Bold, number.Alignment = d.side*0.55, true, fyne.TextAlignCenter
	if d.Face.Value == 0 {
		number.Text, number.TextSize, number.TextStyle.Bold = "d"+strconv.Itoa(d.Face.Sides), d.side*0.34, false
	}
	number.Resize(d.MinSize())
	return append(objects, number)
}

// symbols draws those of the face: one in the middle, two corner to corner, and more in a grid.
func (d *Die) symbols(ink color.Color) (objects []fyne.CanvasObject) {
	symbols := d.Face.SymbolsOn(d.Face.Value)
	across := int(math.Ceil(math.Sqrt(float64(len(symbols)))))
	margin := d.side / 7
	for i, symbol := range symbols {
		column, row := i%across, i/across
		if len(symbols) == 2 {
			row = i
		}
		size := (d.side - 2*margin) / float32(across)
		sign := drawSign(symbol, d.Face.SignOf(symbol), size, ink)
		sign.Move(fyne.NewPos(margin+size*float32(column), margin+size*float32(row)))
		sign.Resize(fyne.NewSquareSize(size))
		objects = append(objects, sign)
	}
	return objects
}

// drawSign returns a symbol's picture or, if it has none, its initial.
func drawSign(symbol, sign string, size float32, ink color.Color) fyne.CanvasObject {
	switch sign {
	case "disc":
		return canvas.NewCircle(ink)
	case "target":
		return &canvas.Circle{StrokeColor: ink, StrokeWidth: size / 4}
	}
	outline := page.SignOutline(sign)
	if outline == nil {
		initial := &canvas.Text{Text: string([]rune(symbol)[:1]), Color: ink, TextSize: size * 0.9}
		initial.Alignment, initial.TextStyle.Bold = fyne.TextAlignCenter, true
		return initial
	}
	polygon := &canvas.ArbitraryPolygon{FillColor: ink, NormalizedPoints: true}
	for _, corner := range outline {
		polygon.Points = append(polygon.Points, fyne.NewPos(float32(corner.X+1)/2, float32(corner.Y+1)/2))
	}
	return polygon
}

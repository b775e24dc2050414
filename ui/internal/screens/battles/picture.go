package battles

import (
	"cmp"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"muster/rules/dice"
	"muster/ui/board"
	"muster/ui/internal/page"
	"muster/ui/internal/widgets"
)

// A picture has a paper background in both themes, so the highlights over it do not use the theme's colours.
var (
	pointedInk = color.NRGBA{0x1f, 0x6a, 0x80, 0xff}
	heldWash   = color.NRGBA{0xff, 0xff, 0xff, 0x70}
	openWash   = color.NRGBA{0x1f, 0x6a, 0x80, 0x1c}
)

// picture shows a piece as its system's view draws it, and handles clicks and drags on its spots.
type picture struct {
	widget.BaseWidget
	stage *stage
	drawn board.Picture
	sheet *widgets.Sheet
	over  *fyne.Container

	pointer  fyne.Position
	inside   bool
	held     *board.Spot    // what has been picked up
	dragFrom *fyne.Position // nil unless the button is down
}

func newPicture(s *stage) *picture {
	p := &picture{stage: s, sheet: widgets.NewSheet(), over: container.NewWithoutLayout()}
	p.ExtendBaseWidget(p)
	return p
}

func (p *picture) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(p.sheet, p.over))
}

func (p *picture) Resize(size fyne.Size) {
	if size != p.Size() {
		p.BaseWidget.Resize(size)
		p.redraw()
	}
}

// redraw draws the piece again. It lets go of any die or marker that is held, as the piece may have changed.
func (p *picture) redraw() {
	piece, size := p.stage.piece(), p.Size()
	p.held, p.drawn = nil, (board.Picture{})
	if piece != nil && size.Width > 0 && size.Height > 0 {
		p.drawn = p.stage.view.Draw(p.stage.table.state(), piece, float64(size.Width/size.Height))
	}
	p.sheet.Put(p.drawn.Page)
	p.point()
}

func (p *picture) scale() float32 { return p.Size().Width / float32(p.drawn.Page.W) }

// top returns the uppermost of the spots at a position that passes a test, or nil.
func (p *picture) top(spots []board.Spot, at fyne.Position, test func(board.Spot) bool) *board.Spot {
	for i, spot := range slices.Backward(spots) {
		if spot.Rect.Holds(page.Pt(float64(at.X/p.scale()), float64(at.Y/p.scale()))) && test(spot) {
			return &spots[i]
		}
	}
	return nil
}

func anySpot(board.Spot) bool { return true }

// target returns the spot that a click at a position goes to, or nil. In order of preference, that is: a place for what
// is held, a die to pick up, the answer to an open question, and whatever is on top.
func (p *picture) target(at fyne.Position) *board.Spot {
	if p.held != nil {
		if drop := p.top(p.held.Drops, at, anySpot); drop != nil {
			return drop
		}
	}
	top := p.top(p.drawn.Spots, at, anySpot)
	if top != nil && top.Face > 0 && !p.stage.table.moves.begun() {
		return top
	}
	return cmp.Or(p.top(p.drawn.Spots, at, p.stage.answers), top)
}

func (p *picture) acts(spot *board.Spot) bool {
	return spot != nil && (spot.Move.Kind != "" || spot.Drops != nil || p.stage.answers(*spot))
}

// point shows what the mouse is on, what is held, and where that can go.
func (p *picture) point() {
	p.over.Objects = nil
	help := p.drawn.Help
	if p.held != nil {
		help = "Now choose where it goes. Escape puts it down."
		for _, drop := range p.held.Drops {
			if !drop.Unusual {
				p.ring(drop.Rect, 1.5, pointedInk, openWash)
			}
		}
		p.ring(p.held.Rect.Inset(-0.4), 3, page.Rust, heldWash)
	}
	if spot := p.target(p.pointer); p.inside && spot != nil && spot != p.held {
		if answer := p.stage.answerAt(*spot); answer != "" {
			help = "Choose the " + answer
		} else if spot.Name != "" {
			help = spot.Name
		}
		if p.acts(spot) {
			p.ring(spot.Rect, 2.5, pointedInk, nil)
		}
	}
	if p.held != nil && p.dragFrom != nil {
		p.carry()
	}
	p.stage.help.Set(help)
	canvas.Refresh(p.over)
}

func (p *picture) ring(r page.Rect, width float32, edge, fill color.Color) {
	k := p.scale()
	ring := &canvas.Rectangle{FillColor: fill, StrokeColor: edge, StrokeWidth: width, CornerRadius: 5}
	ring.Move(fyne.NewPos(float32(r.X)*k-1, float32(r.Y)*k-1))
	ring.Resize(fyne.NewSize(float32(r.W)*k+2, float32(r.H)*k+2))
	p.over.Objects = append(p.over.Objects, ring)
}

// carry draws what is being dragged, under the mouse.
func (p *picture) carry() {
	side := float32(p.held.Rect.W) * p.scale()
	var thing fyne.CanvasObject = &canvas.Circle{StrokeColor: page.Black, StrokeWidth: 4}
	if p.held.Face > 0 {
		thing = widgets.NewDie(dice.Face{Die: dice.D(max(6, p.held.Face)), Value: p.held.Face}, side, false)
	}
	thing.Resize(fyne.NewSquareSize(side))
	thing.Move(p.pointer.SubtractXY(side/2, side/2))
	p.over.Objects = append(p.over.Objects, thing)
}

// putDown lets go of the die or marker that is held, and reports whether there was one.
func (p *picture) putDown() bool {
	was := p.held
	p.held = nil
	p.point()
	return was != nil
}

func (p *picture) Tapped(e *fyne.PointEvent) {
	spot, was := p.target(e.Position), p.held
	p.held = nil
	if p.acts(spot) && spot != was && p.stage.press(*spot) {
		p.held = spot
	}
	p.point()
}

func (p *picture) Dragged(e *fyne.DragEvent) {
	if p.dragFrom == nil {
		p.dragFrom = new(e.Position.Subtract(e.Dragged))
		if spot := p.top(p.drawn.Spots, *p.dragFrom, anySpot); spot != nil && spot.Drops != nil && p.stage.free() {
			p.held = spot
		}
	}
	p.pointer, p.inside = e.Position, true
	p.point()
}

// DragEnd takes a drag that went nowhere as a click, since a hand is seldom still.
func (p *picture) DragEnd() {
	const slip = 8
	from := p.dragFrom
	p.dragFrom = nil
	if from == nil {
		return
	}
	if moved := p.pointer.Subtract(*from); moved.X*moved.X+moved.Y*moved.Y < slip*slip {
		if p.held == p.top(p.drawn.Spots, *from, anySpot) {
			p.held = nil
		}
		p.Tapped(&fyne.PointEvent{Position: *from})
		return
	}
	held := p.held
	if p.putDown() {
		if drop := p.top(held.Drops, p.pointer, anySpot); drop != nil {
			p.stage.press(*drop)
		}
	}
}

func (p *picture) MouseIn(e *desktop.MouseEvent) { p.MouseMoved(e) }

func (p *picture) MouseMoved(e *desktop.MouseEvent) {
	was, wasInside := p.target(p.pointer), p.inside
	p.pointer, p.inside = e.Position, true
	if !wasInside || p.target(p.pointer) != was {
		p.point()
	}
}

func (p *picture) MouseOut() {
	p.inside = false
	p.point()
}

func (p *picture) Cursor() desktop.Cursor {
	if p.acts(p.target(p.pointer)) {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

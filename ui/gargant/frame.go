package gargant

import (
	"muster/ui/internal/page"
)

// frame is the plates, arranged like the machine.
type frame struct {
	plates [3][3]plate
	widths [3]float64
}

// columns shares out the width of the whole terminal.
func (d *drawing) columns(width float64) (side, middle float64) {
	width -= 2*d.edgeW + 4*d.joint
	middle = width * d.look.middle
	return (width - middle) / 2, middle
}

func (d *drawing) frame(width float64) frame {
	side, middle := d.columns(width)
	return frame{
		widths: [3]float64{side, middle, side},
		plates: d.kind.plates(side-2*d.padding, middle-2*d.padding),
	}
}

func (f frame) rowHeight(row int) float64 {
	return max(f.plates[row][0].height(), f.plates[row][1].height(), f.plates[row][2].height())
}

func (f frame) height() float64 { return f.rowHeight(0) + f.rowHeight(1) + f.rowHeight(2) + 2*gap }

// body is the frame between its two tracks, stretched to a height.
func (d *drawing) body(f frame, width, height float64) page.Row {
	return page.Row{Height: height, Draw: func(p *page.Page, left, top float64) {
		spare, y := (height-f.height())/3, top
		for row, plates := range f.plates {
			x, rowH := left+d.edgeW+d.joint, f.rowHeight(row)+spare
			neck := f.widths[1] * 0.46
			if row > 0 {
				d.look.neck(p, page.Box(left+(width-neck)/2, y-gap, neck, gap))
			}
			for column, pl := range plates {
				d.look.joint(p, page.Box(x-d.joint, y, d.joint, rowH))
				d.draw(p, pl, page.Box(x, y, f.widths[column], rowH))
				x += f.widths[column] + d.joint
			}
			d.look.joint(p, page.Box(x-d.joint, y, d.joint, rowH))
			y += rowH + gap
		}
		shields, heat := d.kind.gauges()
		d.gauge(p, shields, page.Box(left, top, d.edgeW, height))
		d.gauge(p, heat, page.Box(left+width-d.edgeW, top, d.edgeW, height))
	}}
}

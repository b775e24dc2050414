package gargant

import (
	"strings"

	"muster/rules/battle"
	"muster/rules/pack"
	"muster/rules/systems/gargant"
	"muster/ui/board"
	"muster/ui/internal/page"
)

// Board returns the view that puts the terminal of each Gargant and Titan on the table.
func Board(p *pack.Pack) board.View {
	return board.View{
		System: p.ID, Join: gargant.JoinAssignments,
		Draw: func(s *battle.State, piece *battle.Piece, aspect float64) board.Picture {
			e, _ := gargant.ReadEngine(s, piece)
			return newDrawing(e, onScreen, p).picture(aspect)
		},
		Pictured: func(s *battle.State, piece *battle.Piece) bool {
			_, ok := gargant.ReadEngine(s, piece)
			return ok
		},
		Due: func(s *battle.State, piece *battle.Piece) bool {
			e, _ := gargant.ReadEngine(s, piece)
			return e.Busy()
		},
	}
}

// picture lays out a terminal for the screen. It uses the narrowest width at which the height still fits, as that can
// be shown largest.
func (d *drawing) picture(aspect float64) board.Picture {
	const margin, narrowest, widest = 1.2, 146.0, 600.0
	d.inPlay = true
	for width := narrowest; ; width += 3 {
		title, frame, phases := d.title(width), d.frame(width), d.phaseStrip(width)
		height := (width+2*margin)/aspect - 2*margin
		room := height - title.Height - phases.Height - 2*gap
		if short := frame.height() - room; short > 0 && width < widest {
			width += max(0, short*aspect/2-3)
			continue
		}
		sheet := &page.Page{W: width + 2*margin, H: height + 2*margin}
		body := d.body(frame, width, max(room, frame.height()))
		bottom := sheet.Rows(margin, margin, []page.Row{title, page.Space(gap), body})
		if d.engine.Out {
			plates := page.Box(margin, bottom-body.Height, width, body.Height)
			d.strikeOut(sheet, plates, page.Box(margin, bottom+gap, width, phases.Height))
			return board.Picture{Page: sheet, Spots: d.spots, Help: d.engine.Name + " is out of the game."}
		}
		phases.Draw(sheet, margin, bottom+gap)
		spots, help := d.kind.controls()
		return board.Picture{Page: sheet, Spots: append(d.spots, spots...), Help: help}
	}
}

// strikeOut takes the colour out of the terminal of an engine that is out, crosses its plates, and says so at its foot.
func (d *drawing) strikeOut(sheet *page.Page, plates, foot page.Rect) {
	sheet.SaveInk()
	r := plates.Inset(2)
	sheet.Line(page.Rust, 1.4, page.Pt(r.X, r.Y), page.Pt(r.Right(), r.Bottom()))
	sheet.Line(page.Rust, 1.4, page.Pt(r.X, r.Bottom()), page.Pt(r.Right(), r.Y))
	sheet.Fill(page.Rust, foot.Cut(d.look.corner))
	style := page.Bold(10, page.White)
	sheet.TextAt(foot.Centre(), style, style.Cut(strings.ToUpper(d.engine.Gone()), foot.W))
}

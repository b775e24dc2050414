package gargant

import (
	"muster/rules/battle"
	"muster/rules/systems/gargant"
	"muster/ui/board"
	"muster/ui/internal/page"
)

func (d *drawing) spot(r page.Rect, name string, move battle.Move) {
	d.spots = append(d.spots, board.Spot{Rect: r, Name: name, Move: move})
}

func (d *drawing) areaSpot(a gargant.Area, r page.Rect) {
	use := d.kind.Use(a)
	d.spots = append(d.spots, board.Spot{Rect: r, Name: use.Label, Move: use.Move, Answer: string(a)})
}

func (d *drawing) byHand(t battle.Track, to int, r page.Rect) board.Spot {
	t.Value = to
	return board.Spot{
		Rect: r.Inset(-d.between / 2),
		Name: "Set " + t.Name + " to " + t.Reading(),
		Move: battle.MoveMarker(d.engine.Piece, t.ID, to),
	}
}

// tallySpots adds the click targets for a track whose holes fill from the first. A click fills them up to that hole,
// and a click on the last filled hole empties it. On paper it adds nothing.
func (d *drawing) tallySpots(t battle.Track, holes []page.Rect) {
	if !d.terse {
		return
	}
	for i, r := range holes {
		to := i + 1
		if to == t.Value {
			to--
		}
		d.spots = append(d.spots, d.byHand(t, to, r))
	}
}

// markerSpots adds the click and drag targets for a track with one marker. Each reaches some way past its hole.
func (d *drawing) markerSpots(t battle.Track, holes map[int]page.Rect, reach float64) {
	var others []board.Spot
	for n := t.Min; n <= t.Max; n++ {
		if r, drawn := holes[n]; drawn && n != t.Value {
			others = append(others, d.byHand(t, n, r.Inset(-reach)))
		}
	}
	marker := board.Spot{
		Rect:  holes[t.Value].Inset(-reach),
		Name:  t.Name + " is at " + t.Reading() + ". Drag the marker, or click a hole.",
		Drops: others,
	}
	d.spots = append(append(d.spots, others...), marker)
}

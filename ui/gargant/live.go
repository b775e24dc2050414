package gargant

import (
	"fmt"
	"slices"

	"muster/rules/battle"
	"muster/rules/pack"
	"muster/rules/systems/gargant"
	"muster/ui/board"
	"muster/ui/internal/page"
)

// Board returns the view that puts each Gargant's terminal on the table.
func Board(p *pack.Pack) board.View {
	return board.View{
		System: p.ID, Draw: picture, Join: gargant.JoinAssignments,
		Pictured: func(s *battle.State, p *battle.Piece) bool {
			_, ok := gargant.Read(s, p)
			return ok
		},
		Due: func(s *battle.State, p *battle.Piece) bool {
			m, _ := gargant.Read(s, p)
			return m.Busy()
		},
	}
}

// picture lays out a terminal for the screen. It uses the narrowest width at which the height still fits, as that can
// be shown largest.
func picture(s *battle.State, p *battle.Piece, aspect float64) board.Picture {
	const margin, narrowest, widest = 1.2, 146.0, 600.0
	read, _ := gargant.Read(s, p)
	m := &machine{Machine: read, medium: onScreen, inPlay: true}
	for width := narrowest; ; width += 3 {
		title, frame, phases := m.title(width), m.frame(width), m.phaseStrip(width)
		height := (width+2*margin)/aspect - 2*margin
		room := height - title.Height - phases.Height - 2*gap
		if short := frame.height() - room; short > 0 && width < widest {
			width += max(0, short*aspect/2-3)
			continue
		}
		sheet := &page.Page{W: width + 2*margin, H: height + 2*margin}
		sheet.Rows(margin, margin, []page.Row{
			title, page.Space(gap), m.body(frame, width, max(room, frame.height())), page.Space(gap), phases,
		})
		return board.Picture{
			Page:  sheet,
			Spots: append(m.spots, m.diceSpots()...),
			Help:  "Drag the Krew dice to their areas. Click any hole or box to move its marker by hand.",
		}
	}
}

func (m *machine) spot(r page.Rect, name string, move battle.Move) {
	m.spots = append(m.spots, board.Spot{Rect: r, Name: name, Move: move})
}

func (m *machine) areaSpot(a gargant.Area, r page.Rect) {
	use := m.Use(a)
	m.spots = append(m.spots, board.Spot{Rect: r, Name: use.Label, Move: use.Move, Answer: string(a)})
}

func (m *machine) failureSpot(r page.Rect) {
	if move, due := m.BoilerFailure(); due {
		m.spot(r, "Roll for boiler failure", move)
	}
}

func (m *machine) byHand(t battle.Track, to int, r page.Rect) board.Spot {
	t.Value = to
	return board.Spot{
		Rect: r.Inset(-m.between / 2),
		Name: "Set " + t.Name + " to " + t.Reading(),
		Move: battle.MoveMarker(m.Piece, t.ID, to),
	}
}

// tallySpots adds the click targets for a track whose holes fill from the first. A click fills them up to that hole,
// and a click on the last filled hole empties it. On paper it adds nothing.
func (m *machine) tallySpots(t battle.Track, holes []page.Rect) {
	if !m.terse {
		return
	}
	for i, r := range holes {
		to := i + 1
		if to == t.Value {
			to--
		}
		m.spots = append(m.spots, m.byHand(t, to, r))
	}
}

// lostKrewSpots adds the click targets that cross off Krew spaces, from the last. While the Krew roll is due, a click
// there makes the roll instead.
func (m *machine) lostKrewSpots(spaces []page.Rect) {
	if m.Use(gargant.KrewArea).Label == "" {
		spaces = slices.Clone(spaces)
		slices.Reverse(spaces)
		m.tallySpots(m.KrewLost(), spaces[:min(len(spaces), m.KrewLost().Value+1)])
	}
}

// gaugeSpots adds the click and drag targets for a track with one marker.
func (m *machine) gaugeSpots(t battle.Track, holes map[int]page.Rect) {
	var others []board.Spot
	for n := t.Min; n <= t.Max; n++ {
		if r, drawn := holes[n]; drawn && n != t.Value {
			others = append(others, m.byHand(t, n, r.Inset(-1)))
		}
	}
	marker := board.Spot{
		Rect:  holes[t.Value].Inset(-1),
		Name:  t.Name + " is at " + t.Reading() + ". Drag the marker, or click a hole.",
		Drops: others,
	}
	m.spots = append(append(m.spots, others...), marker)
}

// freeSpaceSpot lets a click on a free Krew space send the next idle die there, while the rules allow that.
func (m *machine) freeSpaceSpot(a gargant.Area, space page.Rect) {
	idle := m.Krew(gargant.KrewArea)
	if len(idle) == 0 {
		return
	}
	move, allowed := m.Assign(idle[0], a)
	if allowed {
		m.spot(space, fmt.Sprintf("Send the next Krew, a %d, to the %s", m.Dice[idle[0]].Face, a), move)
	}
}

type placedDie struct {
	index int
	at    page.Rect
}

// diceSpots returns the targets for moving each die to any other area.
func (m *machine) diceSpots() (spots []board.Spot) {
	for _, die := range m.dice {
		face, centre := m.Dice[die.index].Face, die.at.Centre()
		spot := board.Spot{
			Rect: die.at,
			Face: face,
			Name: fmt.Sprintf("A Krew %d. Drag it to an area, or click it and then the area.", face),
		}
		if move, can := m.Repairs(die.index); can {
			spot.Move, spot.Name = move, fmt.Sprintf("This %d can make a repair.", face)
		}
		for _, area := range m.spots {
			if to := gargant.Area(area.Answer); to != "" && !area.Rect.Holds(centre) {
				move, allowed := m.Assign(die.index, to)
				spot.Drops = append(spot.Drops, board.Spot{
					Rect:    area.Rect,
					Name:    fmt.Sprintf("Send the %d to the %s", face, to),
					Move:    move,
					Unusual: !allowed,
				})
			}
		}
		spots = append(spots, spot)
	}
	return spots
}

package gargant

import (
	"fmt"
	"slices"

	"muster/rules/systems/gargant"
	"muster/ui/board"
	"muster/ui/internal/page"
)

// lostKrewSpots adds the click targets that cross off Krew spaces, from the last. While the Krew roll is due, a click
// there makes the roll instead.
func (m *machine) lostKrewSpots(spaces []page.Rect) {
	if m.Use(gargant.KrewArea).Label == "" {
		spaces = slices.Clone(spaces)
		slices.Reverse(spaces)
		m.tallySpots(m.KrewLost(), spaces[:min(len(spaces), m.KrewLost().Value+1)])
	}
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

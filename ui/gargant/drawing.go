package gargant

import (
	"muster/rules/battle"
	"muster/rules/pack"
	"muster/rules/systems/gargant"
	"muster/ui/board"
	"muster/ui/internal/page"
)

// medium holds the lengths that differ between paper and the screen, in
// millimetres. The plates, and all that is on them, are the same.
type medium struct {
	die, holeR, box float64 // a Krew space, a hole, and a box to tick
	between         float64 // two of those
	padding         float64 // inside a plate
	joint           float64 // between columns of plates, where the pipes run
	edgeW           float64 // of the two tracks along the edges
	heading         float64 // in points

	// terse leaves out the rules and the lines to write on. The referee knows those.
	terse bool
}

var (
	// What the players put on the sheet decides these: a 12 mm die, a 5 mm marker.
	onPaper  = medium{die: 12.7, holeR: 2.75, box: 4.2, between: 0.7, padding: 2.4, joint: 3.2, edgeW: 15, heading: 10}
	onScreen = medium{
		die: 7.2, holeR: 1.8, box: 3.6, between: 0.4, padding: 1.6, joint: 1.5, edgeW: 10, heading: 8.5, terse: true,
	}
)

func (m medium) dieStep() float64  { return m.die + m.between }
func (m medium) holeStep() float64 { return 2*m.holeR + m.between }

// drawing is one engine's terminal being drawn. It has all that a Gargant's and a Titan's share.
type drawing struct {
	engine gargant.Engine
	kind   kind
	look   look
	medium

	commander string      // the title of who commands it, which is also the name of a stat
	class     string      // empty for a Gargant, and if the name says it
	story     string      // the unit's notes
	corner    pack.Figure // the last cell of the title
	inPlay    bool        // the tracks have their markers

	notes [][2]string        // headings and texts that have no room on the plates
	noted map[[2]string]bool // the same, to find one by
	spots []board.Spot
}

// kind is the part of a terminal that differs between a Gargant and a Titan.
type kind interface {
	Use(gargant.Area) battle.Offer
	// plates returns the plates by row, given the width of the text in the outer columns and in the middle one.
	plates(side, middle float64) [3][3]plate
	gauges() (left, right gauge)
	// weaponRows returns all that is on the plate or the card of a weapon.
	weaponRows(mount gargant.Area, w gargant.Weapon, width float64) []page.Row
	// summary returns the rules of a round.
	summary() []column
	// controls returns the spots that lie on top of all the others, and the help for the live terminal.
	controls() (spots []board.Spot, help string)
}

// newDrawing begins the terminal of an engine. The pack has the names of the classes, and the rules of the traits.
func newDrawing(e gargant.Engine, on medium, p *pack.Pack) *drawing {
	d := &drawing{engine: e, medium: on}
	if e.IsTitan() {
		d.kind = newTitan(d, p)
	} else {
		d.kind = newMachine(d)
	}
	return d
}

// printed returns a stat as it is printed, with its * while it is assumed.
func (d *drawing) printed(id string) string {
	s, _ := d.engine.Stat(id)
	return s.Starred()
}

// star returns a * if any of the stats is still assumed.
func (d *drawing) star(ids ...string) string {
	for _, id := range ids {
		if s, _ := d.engine.Stat(id); s.Assumed {
			return "*"
		}
	}
	return ""
}

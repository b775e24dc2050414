package gargant

import (
	"image/color"
	"strconv"

	"muster/rules/systems/gargant"
	"muster/ui/board"
	"muster/ui/internal/page"
)

// machine is the Gargant's part of a drawing.
type machine struct {
	gargant.Machine
	*drawing
	dice []placedDie
}

func newMachine(d *drawing) *machine {
	d.look, d.commander = scrap, "Kaptin"
	return &machine{Machine: gargant.Machine{Engine: d.engine}, drawing: d}
}

func (m *machine) plates(side, middle float64) [3][3]plate {
	return [3][3]plate{
		{m.gunDecks(side), m.hull(head, middle), m.krew(side)},
		{m.mount(gargant.LeftArm, side), m.hull(trunk, middle), m.mount(gargant.RightArm, side)},
		{m.mount(gargant.Belly, side), m.hull(engineRoom, middle), m.boilerFailure(side)},
	}
}

func (m *machine) controls() (spots []board.Spot, help string) {
	return m.diceSpots(), "Drag the Krew dice to their areas. Click any hole or box to move its marker by hand."
}

func (m *machine) gauges() (left, right gauge) { return m.powerFields(), m.boiler() }

func (m *machine) powerFields() gauge {
	g := gauge{
		name: [2]string{"POWER", "FIELDS" + m.star("power-fields")}, track: m.Fields(), lowest: 1,
		top: "*Save on 4+.* Start at the top.", foot: "Down one for each failure. Never repaired.",
	}
	if m.terse {
		g.lowest = 0 // the marker needs somewhere to go
	} else if g.track.Value == 0 {
		g.foot = "*Blown out.* Never repaired."
	}
	g.hole = func(n int) (string, color.RGBA) {
		if n == 0 || n > g.track.Value {
			return strconv.Itoa(n), page.White
		}
		return strconv.Itoa(n), paleBlue
	}
	return g
}

func (m *machine) boiler() gauge {
	star := m.star("boiler-red", "boiler-orange", "boiler-yellow", "boiler-green")
	g := heatGauge(m.Boiler())
	g.name, g.top = [2]string{"BOILER", "PRESSURE" + star}, "*Red* and *Orange* risk a failure."
	if m.terse {
		g.name = [2]string{"BOILER" + star}
	}
	if m.Rulings().Balance {
		g.foot = "Start in the middle∗. At the bottom it *halts.*"
	}
	return g
}

package gargant

import (
	"slices"

	"muster/rules/battle"
	"muster/rules/pack"
)

// Machine is a Gargant in a game, read as its command terminal.
type Machine struct {
	*battle.Piece
	state *battle.State
}

// Read returns a piece as a Gargant, and whether it is one. The rest, such as
// Titans, are logged and not refereed.
func Read(s *battle.State, p *battle.Piece) (Machine, bool) {
	if !isGargant(p) {
		return Machine{}, false
	}
	m := Machine{p, s}
	if !m.equipped() {
		m.Piece = new(*p)
		m.Tracks = m.freshTracks()
	}
	return m, true
}

// Unused returns a Gargant as it comes to the table, and whether the unit is one.
func Unused(u battle.Unit, rulings pack.Rulings) (Machine, bool) {
	m := Machine{&battle.Piece{Unit: u}, &battle.State{Rulings: rulings}}
	m.Tracks = m.freshTracks()
	return m, isGargant(m.Piece)
}

func isGargant(p *battle.Piece) bool {
	_, has := p.Stat(trackFields)
	return has
}

// gargants returns those that are not out.
func gargants(s *battle.State) []*battle.Piece {
	return slices.DeleteFunc(slices.Clone(s.Pieces), func(p *battle.Piece) bool { return p.Out || !isGargant(p) })
}

// Figure returns one of the Gargant's stats, within the range that the terminal has room for.
func (m Machine) Figure(id string) int {
	limits := builtIn().Stat(id)
	if s, ok := m.Stat(id); ok {
		return max(limits.Min, min(limits.Max, s.Value))
	}
	return limits.Default
}

const (
	trackFields   = "power-fields"
	trackPressure = "boiler-pressure"
	trackKrewLost = "krew-lost"

	green, yellow, orange, red = "green", "yellow", "orange", "red"
)

func (m Machine) freshTracks() battle.Tracks {
	boiler := battle.Track{ID: trackPressure, Name: "Boiler Pressure", Min: 1, Chart: "Boiler Pressure"}
	for _, zone := range []string{green, yellow, orange, red} {
		boiler.Zones = append(boiler.Zones, slices.Repeat([]string{zone}, m.Figure("boiler-"+zone))...)
	}
	boiler.Max = len(boiler.Zones)
	boiler.Value = m.restingHole(boiler)
	fields := m.Figure(trackFields)
	tracks := battle.Tracks{
		boiler, {ID: trackFields, Name: "Power Fields", Value: fields, Max: fields, Chart: "Power Fields"},
	}

	add := func(among []Area, id, name, chart, holes string) {
		for _, a := range among {
			tracks = append(tracks, battle.Track{
				ID: a.Stat(id), Name: a.String() + " " + name, Max: m.Figure(a.Stat(holes)), Chart: chart,
			})
		}
	}
	add(slices.Concat(hull, mounts), "fires", "fires", "Fires", "fires")
	add(hull, "damage", "damage", "Structure lost", "structure")
	add(hull, "critical", "critical damage", "Critical damage", "boxes")
	for _, a := range mounts {
		tracks = append(tracks, battle.Track{
			ID:    a.Stat("disabled"),
			Name:  a.String() + " weapon",
			Max:   1,
			Zones: []string{"working", "disabled"},
			Chart: "Weapons disabled",
		})
	}
	return append(tracks, battle.Track{ID: trackKrewLost, Name: "Krew lost", Max: m.Figure("krew"), Chart: "Krew lost"})
}

// equipped reports whether the Gargant has tracks that a terminal can show. One from a file may not.
func (m Machine) equipped() bool {
	const longest = 14
	return min(m.Boiler().Max, m.Fields().Max, m.KrewLost().Max) > 0 &&
		!slices.ContainsFunc(m.Tracks, func(t battle.Track) bool { return t.Max > longest || t.Min > 1 })
}

// Boiler returns the pressure track, from hole 1 at the bottom.
func (m Machine) Boiler() battle.Track { return m.Tracks.Get(trackPressure) }

// Fields returns the Power Fields that are left.
func (m Machine) Fields() battle.Track { return m.Tracks.Get(trackFields) }

// KrewLost returns the damaged spaces of the Krew area.
func (m Machine) KrewLost() battle.Track { return m.Tracks.Get(trackKrewLost) }

// Fires returns the fires in an area. The Gun Decks have no room for any.
func (m Machine) Fires(a Area) battle.Track { return m.Tracks.Get(a.Stat("fires")) }

// Damage returns the structure that an area of the hull has lost.
func (m Machine) Damage(a Area) battle.Track { return m.Tracks.Get(a.Stat("damage")) }

// Critical returns the critical boxes that are marked on an area of the hull.
func (m Machine) Critical(a Area) battle.Track { return m.Tracks.Get(a.Stat("critical")) }

// Disabled returns a track that is at 1 while the weapon on a mount is disabled.
func (m Machine) Disabled(a Area) battle.Track { return m.Tracks.Get(a.Stat("disabled")) }

// Rulings says which of the four rulings differ from the default.
type Rulings struct {
	AlwaysD10      bool // boiler failure
	RepairAnywhere bool
	LateKrew       bool // are assigned only in Damage Control
	Balance        bool // the boiler is best in the middle
}

func rulingsOf(chosen map[string]string) Rulings {
	return Rulings{
		AlwaysD10: chosen["boiler-die"] == "d10", RepairAnywhere: chosen["krew-repairs"] == "anywhere",
		LateKrew: chosen["krew-timing"] == "damage-control", Balance: chosen["boiler"] == "balance",
	}
}

// Rulings returns those of the Gargant's game.
func (m Machine) Rulings() Rulings { return rulingsOf(m.state.Rulings) }

// Condition names the Gargant's order, and whatever stops it.
func (m Machine) Condition() []string {
	if m.Out {
		return []string{"Out"}
	}
	var words []string
	for _, mark := range m.Marks {
		words = append(words, mark.Name)
	}
	if m.halted() {
		words = append(words, "Halted")
	}
	return words
}

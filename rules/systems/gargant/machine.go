package gargant

import (
	"slices"

	"muster/rules/battle"
)

// Machine is a Gargant in a game, read as its command terminal.
type Machine struct{ Engine }

func isGargant(p *battle.Piece) bool {
	_, has := p.Stat(trackFields)
	return has
}

const (
	trackFields   = "power-fields"
	trackPressure = "boiler-pressure"
	trackKrewLost = "krew-lost"
)

func (m Machine) freshTracks() battle.Tracks {
	boiler := m.gauge(trackPressure, "Boiler Pressure", "boiler-")
	boiler.Value = m.restingHole(boiler)
	fields := m.Figure(trackFields)
	tracks := battle.Tracks{
		boiler, {ID: trackFields, Name: "Power Fields", Value: fields, Max: fields, Chart: "Power Fields"},
	}
	for _, a := range slices.Concat(hull, mounts) {
		spaces := m.Figure(a.Stat("fires"))
		tracks = append(tracks, battle.Track{
			ID: a.Stat("fires"), Name: a.String() + " fires", Max: spaces, Chart: "Fires",
		})
	}
	for _, a := range hull {
		tracks = append(tracks, damageTrack(a, m.Figure(a.Stat("structure"))))
	}
	for _, a := range hull {
		tracks = append(tracks, criticalTrack(a, m.Figure(a.Stat("boxes"))))
	}
	for _, a := range mounts {
		tracks = append(tracks, weaponTrack(a))
	}
	return append(tracks, battle.Track{ID: trackKrewLost, Name: "Krew lost", Max: m.Figure("krew"), Chart: "Krew lost"})
}

// Boiler returns the pressure track, from hole 1 at the bottom.
func (m Machine) Boiler() battle.Track { return m.Tracks.Get(trackPressure) }

// Fields returns the Power Fields that are left.
func (m Machine) Fields() battle.Track { return m.Tracks.Get(trackFields) }

// KrewLost returns the damaged spaces of the Krew area.
func (m Machine) KrewLost() battle.Track { return m.Tracks.Get(trackKrewLost) }

// Fires returns the fires in an area. The Gun Decks have no room for any.
func (m Machine) Fires(a Area) battle.Track { return m.Tracks.Get(a.Stat("fires")) }

// Use returns what an area is for in this phase. It has no Label if that is nothing.
func (m Machine) Use(a Area) battle.Offer {
	phase := m.Phase()
	switch {
	case !battle.InPlay(m.state, m.Piece):
	case a == KrewArea && phase != 0 && choreOf(kindKrew).owed(m.Engine):
		return battle.Offer{Label: "Roll the Krew", Move: m.move(kindKrew)}
	case a == Head && m.mayOrder():
		return battle.Offer{Label: "Give an order", Move: m.move(kindOrder)}
	case a == EngineRoom && phase == Movement:
		return battle.Offer{Label: "Push the boiler", Move: m.move(kindPush)}
	case phase == Combat && (a == GunDecks || a.isMount()):
		return m.attackWith(a)
	}
	return battle.Offer{}
}

package gargant

import (
	"slices"

	"muster/rules/battle"
)

// Titan is a Titan in a game, read as its command terminal.
type Titan struct{ Engine }

const (
	trackShields = "void-shields"
	trackReactor = "reactor"
	statClades   = "servitor-clades"

	criticalLevels = 3
)

func isTitan(p *battle.Piece) bool {
	_, has := p.Stat(statClades)
	return has && !isGargant(p)
}

func (t Titan) freshTracks() battle.Tracks {
	holes := len(t.ShieldSaves())
	tracks := battle.Tracks{
		t.gauge(trackReactor, "Reactor", "reactor-"),
		{ID: trackShields, Name: "Void shields", Value: holes, Max: holes, Chart: "Void shields"},
	}
	for _, a := range titanHull {
		tracks = append(tracks, damageTrack(a, len(t.holes(a))-1), criticalTrack(a, criticalLevels))
	}
	for _, a := range t.Mounts() {
		tracks = append(tracks, weaponTrack(a))
	}
	return tracks
}

// holes returns the armour modifier of each hole of a structure track. The marker starts in the first.
func (t Titan) holes(a Area) (modifiers []int) {
	for modifier, stat := range []string{"holes-0", "holes-1", "holes-2", "holes-3"} {
		modifiers = append(modifiers, slices.Repeat([]int{modifier}, t.Figure(t.AreaStat(a, stat)))...)
	}
	return modifiers
}

// Reactor returns the track of its heat, from hole 1.
func (t Titan) Reactor() battle.Track { return t.Tracks.Get(trackReactor) }

// Shields returns how many failed saves would collapse its void shields. At 0 the marker is on the X.
func (t Titan) Shields() battle.Track { return t.Tracks.Get(trackShields) }

// ShieldSaves returns the save in each hole of the void shields, from the first to the one before the X.
func (t Titan) ShieldSaves() []int {
	return slices.Concat(slices.Repeat([]int{3}, t.Figure("shields-3")), slices.Repeat([]int{4}, t.Figure("shields-4")))
}

// ShieldSave returns the save in the marker's hole, or 0 if the shields have collapsed.
func (t Titan) ShieldSave() int {
	saves, left := t.ShieldSaves(), t.Shields().Value
	if left == 0 {
		return 0
	}
	return saves[max(0, len(saves)-left)]
}

var criticalEffects = map[Area][criticalLevels]string{
	Head: {
		"−2 to Command",
		"−2 to Command, and −1 to hit",
		"orders fail, −1 to hit, and it shuts down on a 1",
	},
	Body: {
		"1 heat in each End phase",
		"1 heat in each End phase, and no shields",
		"2 heat in each End phase, and no shields",
	},
	Legs: {
		"it turns 45° after it moves",
		"half Speed and Manoeuvre, and it turns 45° after it moves",
		"it cannot move or turn",
	},
}

// CriticalEffects returns all that each level of critical damage does to an area of a Titan's hull, from level 1.
func CriticalEffects(a Area) [criticalLevels]string { return criticalEffects[a] }

// level returns the critical damage of an area of the hull.
func (t Titan) level(a Area) int { return min(criticalLevels, t.Critical(a).Value) }

// These are the effects of critical damage.

func (t Titan) commandModifier() int {
	if t.level(Head) > 0 {
		return -2
	}
	return 0
}

func (t Titan) aimsBadly() bool     { return t.level(Head) >= 2 }
func (t Titan) mayShutDown() bool   { return t.level(Head) == criticalLevels && !t.isShutDown() }
func (t Titan) hasNoShields() bool  { return t.level(Body) >= 2 }
func (t Titan) isImmobilised() bool { return t.level(Legs) == criticalLevels }

// FailsOrders reports whether its Head is so damaged that every order fails.
func (t Titan) FailsOrders() bool { return t.level(Head) == criticalLevels }

// leak returns the heat that it gains in each End phase.
func (t Titan) leak() int { return [...]int{0, 1, 1, 2}[t.level(Body)] }

// Use returns what an area is for in this phase. It has no Label if that is nothing.
func (t Titan) Use(a Area) battle.Offer {
	phase := t.Phase()
	switch {
	case !battle.InPlay(t.state, t.Piece):
	case a == Head && t.mayOrder():
		return battle.Offer{Label: "Give an order", Move: t.move(kindOrder)}
	case a == Legs && phase == Movement:
		return battle.Offer{Label: "Move", Move: t.move(kindMove)}
	case a == Body && phase == Movement:
		return battle.Offer{Label: "Push the reactor", Move: t.move(kindPushReactor)}
	case a == Body && phase == DamageControl && !t.did(kindDamageControl):
		return battle.Offer{Label: "Roll for damage control", Move: t.move(kindDamageControl)}
	case a.isMount() && phase == Combat:
		return t.attackWith(a)
	}
	return battle.Offer{}
}

// Overload returns the move that rolls for the reactor, and whether that is due now.
func (t Titan) Overload() (battle.Move, bool) {
	return t.move(kindOverload), t.Phase() == DamageControl && choreOf(kindOverload).owed(t.Engine)
}

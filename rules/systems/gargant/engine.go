package gargant

import (
	"slices"

	"muster/rules/battle"
	"muster/rules/english"
	"muster/rules/pack"
)

// Engine is a Gargant or a Titan in a game. It has what their terminals share, and Machine and Titan have the rest.
type Engine struct {
	*battle.Piece
	state *battle.State
}

// ReadEngine returns a piece as an engine, and whether it is one. Other pieces are logged, and not refereed.
func ReadEngine(s *battle.State, p *battle.Piece) (Engine, bool) {
	if !isEngine(p) {
		return Engine{}, false
	}
	e := Engine{p, s}
	if !e.equipped() {
		e.Piece = new(*p)
		e.Tracks = e.freshTracks()
	}
	return e, true
}

// UnusedEngine returns an engine as it comes to the table, and whether the unit is one.
func UnusedEngine(u battle.Unit, rulings pack.Rulings) (Engine, bool) {
	return ReadEngine(&battle.State{Rulings: rulings}, &battle.Piece{Unit: u})
}

func isEngine(p *battle.Piece) bool { return isGargant(p) || isTitan(p) }

// IsTitan reports whether the engine is a Titan, and not a Gargant.
func (e Engine) IsTitan() bool { return isTitan(e.Piece) }

// engines returns those that are not out.
func engines(s *battle.State) []*battle.Piece {
	return slices.DeleteFunc(slices.Clone(s.Pieces), func(p *battle.Piece) bool { return p.Out || !isEngine(p) })
}

// Figure returns one of the engine's stats, within the range that its terminal has room for.
func (e Engine) Figure(id string) int {
	limits := builtIn().Stat(id)
	if s, ok := e.Stat(id); ok {
		return max(limits.Min, min(limits.Max, s.Value))
	}
	return limits.Default
}

// AreaStat returns the id of one of an area's stats, such as "direct".
func (e Engine) AreaStat(a Area, name string) string {
	if e.IsTitan() {
		return "titan-" + a.Stat(name)
	}
	return a.Stat(name)
}

// Hull returns the three areas that have structure.
func (e Engine) Hull() []Area {
	if e.IsTitan() {
		return titanHull
	}
	return hull
}

// Mounts returns the areas that hold weapons. A Titan has a carapace only if there is a weapon on it.
func (e Engine) Mounts() []Area {
	switch {
	case !e.IsTitan():
		return mounts
	case e.Weapon(Carapace).Slot == "":
		return []Area{LeftArm, RightArm}
	}
	return []Area{LeftArm, RightArm, Carapace}
}

// areas returns all that can be hit.
func (e Engine) areas() []Area {
	if e.IsTitan() {
		return slices.Concat(titanHull, e.Mounts())
	}
	return areas
}

// The zones of a boiler or a reactor, from the coolest.
const green, yellow, orange, red = "green", "yellow", "orange", "red"

// gauge returns the track of a boiler or a reactor. The ids of the stats that give its zones begin with a prefix.
func (e Engine) gauge(id, name, prefix string) battle.Track {
	t := battle.Track{ID: id, Name: name, Min: 1, Value: 1, Chart: name}
	for _, zone := range []string{green, yellow, orange, red} {
		t.Zones = append(t.Zones, slices.Repeat([]string{zone}, e.Figure(prefix+zone))...)
	}
	t.Max = len(t.Zones)
	return t
}

func isHot(gauge battle.Track) bool { return gauge.Zone() == orange || gauge.Zone() == red }

func (e Engine) freshTracks() battle.Tracks {
	if e.IsTitan() {
		return Titan{e}.freshTracks()
	}
	return Machine{e}.freshTracks()
}

func damageTrack(a Area, most int) battle.Track {
	return battle.Track{ID: a.Stat("damage"), Name: a.String() + " damage", Max: most, Chart: "Structure lost"}
}

func criticalTrack(a Area, most int) battle.Track {
	name := a.String() + " critical damage"
	return battle.Track{ID: a.Stat("critical"), Name: name, Max: most, Chart: "Critical damage"}
}

func weaponTrack(a Area) battle.Track {
	return battle.Track{
		ID:    a.Stat("disabled"),
		Name:  a.String() + " weapon",
		Max:   1,
		Zones: []string{"working", "disabled"},
		Chart: "Weapons disabled",
	}
}

// equipped reports whether the engine has tracks that a terminal can show. One from a file may not.
func (e Engine) equipped() bool {
	const longest = 14
	needed := []string{trackPressure, trackFields, trackKrewLost}
	if e.IsTitan() {
		needed = []string{trackReactor, trackShields}
	}
	isMissing := func(id string) bool { return e.Tracks.Get(id).Max == 0 }
	isOdd := func(t battle.Track) bool { return t.Max > longest || t.Min > 1 }
	return !slices.ContainsFunc(needed, isMissing) && !slices.ContainsFunc(e.Tracks, isOdd)
}

// Damage returns the structure that an area of the hull has lost.
func (e Engine) Damage(a Area) battle.Track { return e.Tracks.Get(a.Stat("damage")) }

// Critical returns the critical damage of an area of the hull. One level more than it holds destroys the engine.
func (e Engine) Critical(a Area) battle.Track { return e.Tracks.Get(a.Stat("critical")) }

// Disabled returns a track that is at 1 while the weapon on a mount is disabled.
func (e Engine) Disabled(a Area) battle.Track { return e.Tracks.Get(a.Stat("disabled")) }

func (e Engine) ifDisabled(mount Area) string {
	if e.Disabled(mount).Value > 0 {
		return "disabled"
	}
	return ""
}

// Weakening returns what an area of the hull adds to armour rolls, for each amount of Damage from none.
func (e Engine) Weakening(a Area) []int {
	if e.IsTitan() {
		return Titan{e}.holes(a)
	}
	modifiers := make([]int, e.Damage(a).Max+1)
	if !e.Rulings().Weakens {
		return modifiers
	}
	for fromEnd, modifier := range []int{3, 2, 1, 1} {
		if damage := len(modifiers) - 1 - fromEnd; damage > 0 {
			modifiers[damage] = modifier
		}
	}
	return modifiers
}

// Weakness returns what an area of the hull adds to armour rolls now.
func (e Engine) Weakness(a Area) int {
	modifiers := e.Weakening(a)
	return modifiers[min(e.Damage(a).Value, len(modifiers)-1)]
}

// Rulings says how a game's rulings are settled.
type Rulings struct {
	AlwaysD10      bool // boiler failure
	RepairAnywhere bool
	LateKrew       bool // are assigned only in Damage Control
	Balance        bool // the boiler is best in the middle
	Weakens        bool // a Gargant's lost structure adds to armour rolls

	// Bare is true of a game that was stored with no ruling on structure. It keeps the rules that it was begun under,
	// so that a correction changes only what it should: no Titans, no special faces, no traits but Draining and Melee,
	// and no Gargant destroyed but by hand.
	Bare bool
}

const rulingStructure = "structure"

func rulingsOf(chosen pack.Rulings) Rulings {
	return Rulings{
		AlwaysD10:      chosen["boiler-die"] == "d10",
		RepairAnywhere: chosen["krew-repairs"] == "anywhere",
		LateKrew:       chosen["krew-timing"] == "damage-control",
		Balance:        chosen["boiler"] == "balance",
		Weakens:        chosen[rulingStructure] == "weakens",
		Bare:           chosen[rulingStructure] == "",
	}
}

// Rulings returns those of the engine's game.
func (e Engine) Rulings() Rulings { return rulingsOf(e.state.Rulings) }

// Condition names the engine's order, and whatever stops it.
func (e Engine) Condition() []string {
	if e.Out {
		return []string{english.Capitalised(e.Gone())}
	}
	var words []string
	for _, mark := range e.Marks {
		words = append(words, mark.Name)
	}
	if e.halted() {
		words = append(words, "Halted")
	}
	return words
}

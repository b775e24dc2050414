package gargant

import (
	"slices"

	"muster/rules/battle"
	"muster/rules/dice"
)

// Area is a part of an engine. The ids of its stats and tracks begin with it,
// and it is the answer to any question that asks for a place.
type Area string

// The areas. Krew wait in the KrewArea until they are assigned.
const (
	Head       Area = "head"
	Body       Area = "body"
	EngineRoom Area = "engine-room"
	GunDecks   Area = "gun-decks"
	LeftArm    Area = "left-arm"
	RightArm   Area = "right-arm"
	Belly      Area = "belly"
	KrewArea   Area = "krew-area"
	Legs       Area = "legs"
	Carapace   Area = "carapace"

	// These two are faces of the location die, which leave the area to the players.
	anyWeapon Area = "any-weapon"
	special   Area = "special"
)

var (
	hull   = []Area{Head, Body, EngineRoom}
	mounts = []Area{LeftArm, RightArm, Belly}
	areas  = slices.Concat(hull, mounts, []Area{GunDecks})

	titanHull = []Area{Head, Body, Legs}

	areaNames = map[Area]string{
		Head: "Head", Body: "Body", EngineRoom: "Engine Room", GunDecks: "Gun Decks",
		LeftArm: "Left arm", RightArm: "Right arm", Belly: "Belly", KrewArea: "Krew area",
		Legs: "Legs", Carapace: "Carapace", anyWeapon: "A weapon", special: "Special",
	}
)

func (a Area) String() string { return areaNames[a] }

// Stat returns the id of one of the area's stats, such as "krew" or "direct".
func (a Area) Stat(name string) string { return string(a) + "-" + name }

func (a Area) isMount() bool { return a == Carapace || slices.Contains(mounts, a) }

func (a Area) option() battle.Option { return battle.Option{ID: string(a), Label: a.String()} }

var (
	d3  = dice.D(3)
	d6  = dice.D(6)
	d10 = dice.D(10)

	byDie = battle.Option{ID: "die", Label: "By the die"}
)

// locations returns the area for each face of the location die. The faces are assumed.
func (e Engine) locations() [6]Area {
	if e.IsTitan() {
		return [...]Area{Head, Body, Legs, anyWeapon, anyWeapon, special}
	}
	return [...]Area{Head, Body, EngineRoom, anyWeapon, anyWeapon, GunDecks}
}

func (e Engine) areaOptions() (options []battle.Option) {
	for _, area := range e.areas() {
		options = append(options, area.option())
	}
	return options
}

// pickArea asks for any of the engine's areas, and proposes the Body.
func (a *act) pickArea(key, label string) Area {
	return Area(a.Propose(key, label, string(Body), a.e.areaOptions()...).ID)
}

// locate asks where something lands: by the location die, or as the players say.
// A weapon that has a reason is not proposed.
func (a *act) locate(key, label string, reason func(Area) string) Area {
	chosen := a.Choose(key, label, append([]battle.Option{byDie}, a.e.areaOptions()...)...)
	a.Question(key).Aside(true)
	if chosen != byDie {
		return Area(chosen.ID)
	}
	faces := a.e.locations()
	roll := func(source dice.Source) Area { return faces[single(d6)(source)-1] }
	area := battle.Throw(a.Call, key, label, battle.Stake{}, roll, func(area Area) []battle.Facet {
		return []battle.Facet{{Name: label, Value: slices.Index(faces[:], area), Label: area.String()}}
	})
	a.Question(key).Hint("1 Head, 2 Body, 3 %s, 4–5 a weapon, 6 %s. Or click the area.", faces[2], faces[5])
	switch area {
	case special:
		area = a.pickArea(key+".special", "Special")
		a.Question(key + ".special").Hint("No source says where this is on a Titan.")
	case anyWeapon:
		var options []battle.Option
		for _, mount := range a.e.Mounts() {
			options = append(options, unless(reason(mount), mount.option()))
		}
		area = Area(a.Choose(key+".weapon", "Weapon", options...).ID)
	}
	return area
}

// unless makes an option unusual, if there is a reason.
func unless(reason string, o battle.Option) battle.Option {
	if reason != "" {
		o.Unusual, o.Note = true, reason
	}
	return o
}

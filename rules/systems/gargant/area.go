package gargant

import (
	"cmp"
	"slices"

	"muster/rules/battle"
	"muster/rules/dice"
)

// Area is a part of a Gargant. The ids of its stats and tracks begin with it,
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
)

var (
	hull   = []Area{Head, Body, EngineRoom}
	mounts = []Area{LeftArm, RightArm, Belly}
	areas  = slices.Concat(hull, mounts, []Area{GunDecks})

	areaNames = map[Area]string{
		Head: "Head", Body: "Body", EngineRoom: "Engine Room", GunDecks: "Gun Decks",
		LeftArm: "Left arm", RightArm: "Right arm", Belly: "Belly", KrewArea: "Krew area",
	}
)

func (a Area) String() string { return areaNames[a] }

// Stat returns the id of one of the area's stats, such as "krew" or "direct".
func (a Area) Stat(name string) string { return string(a) + "-" + name }

func (a Area) isMount() bool { return slices.Contains(mounts, a) }

func (a Area) option() battle.Option { return battle.Option{ID: string(a), Label: a.String()} }

var (
	d3  = dice.D(3)
	d6  = dice.D(6)
	d10 = dice.D(10)

	byDie = battle.Option{ID: "die", Label: "By the die"}
)

// locations has the area for each face of the location die, and none for a weapon.
var locations = [...]Area{Head, Body, EngineRoom, "", "", GunDecks}

func rollLocation(source dice.Source) Area { return locations[source.Roll(d6)[0]-1] }

// locate asks where something lands: by the location die, whose faces are
// assumed, or as the players say. A weapon that has a reason is not proposed.
func (a *act) locate(key, label string, reason func(Area) string) Area {
	options := []battle.Option{byDie}
	for _, area := range areas {
		options = append(options, area.option())
	}
	chosen := a.Choose(key, label, options...)
	a.Question(key).Aside(true)
	if chosen != byDie {
		return Area(chosen.ID)
	}
	area := battle.Throw(a.Call, key, label, battle.Stake{}, rollLocation, func(area Area) []battle.Facet {
		return []battle.Facet{
			{Name: label, Value: slices.Index(locations[:], area), Label: cmp.Or(area.String(), "A weapon")},
		}
	})
	a.Question(key).Hint("1 Head, 2 Body, 3 Engine Room, 4–5 a weapon, 6 Gun Decks. Or click the area.")
	if area != "" {
		return area
	}
	options = nil
	for _, mount := range mounts {
		options = append(options, unless(reason(mount), mount.option()))
	}
	return Area(a.Choose(key+".weapon", "Weapon", options...).ID)
}

// unless makes an option unusual, if there is a reason.
func unless(reason string, o battle.Option) battle.Option {
	if reason != "" {
		o.Unusual, o.Note = true, reason
	}
	return o
}

package gargant

import (
	"slices"

	"muster/rules/battle"
	"muster/rules/dice"
)

// This file has what a boiler and a reactor share.

var (
	locomotors  = battle.Option{ID: "locomotors", Label: "Locomotors"}
	stabilisers = battle.Option{ID: "stabilisers", Label: "Stabilisers"}
	otherPower  = battle.Option{ID: "other", Label: "Something else", Aside: true}

	// The faces of the reactor die, and which of them each face of a d6 stands for.
	reactorFaces = []battle.Option{
		{ID: "0", Label: "Blank"}, {ID: "1", Label: "One"}, {ID: "2", Label: "Two"}, {ID: "cog", Label: "Cog"},
	}
	asReactor = [...]int{1: 0, 2: 1, 3: 1, 4: 1, 5: 2, 6: cog}
)

const cog, keyReactor = 3, "reactor"

// askPower asks what a push of the boiler or the reactor is for, and says it.
func (a *act) askPower(plant string) battle.Option {
	use := a.Choose("for", "Power to", locomotors, stabilisers, otherPower)
	a.Keep("for", use.ID)
	a.Question("for").ShowChances(keyReactor, "")
	a.warnIfStopped(use != otherPower)
	if use == otherPower {
		a.Say("%s pushes the %s.", a.e.Name, plant)
	} else {
		a.Say("%s declares Power to %s.", a.e.Name, use.Label)
	}
	return use
}

func rollReactor(source dice.Source) int { return asReactor[single(d6)(source)] }

// reactorDie returns the holes that it shows, or cog.
func (a *act) reactorDie() int {
	chosen := a.Choose(keyReactor, "Reactor die",
		append([]battle.Option{{ID: byDie.ID, Label: "d6"}}, reactorFaces...)...)
	if shown := slices.Index(reactorFaces, chosen); shown >= 0 {
		return shown
	}
	shown := battle.Throw(a.Call, keyReactor, "Reactor", battle.Stake{}, rollReactor, func(shown int) []battle.Facet {
		return []battle.Facet{{Name: "Reactor", Value: shown, Label: reactorFaces[shown].Label}}
	})
	a.Question(keyReactor).Hint("1 blank, 2–4 one, 5 two, 6 Cog")
	return shown
}

func zoneFacets(gauge battle.Track) []battle.Facet {
	return []battle.Facet{
		battle.Whether("In orange", gauge.Zone() == orange), battle.Whether("In red", gauge.Zone() == red),
	}
}

func (e Engine) memoPutOff() battle.Key[string] {
	return battle.Key[string](e.ID).For("failure-in").For(e.state.Turn)
}

// riskedZone returns the zone that this round's boiler failure or reactor overload is rolled in, or "" if there is
// none.
func (e Engine) riskedZone(gauge battle.Track) string {
	zone := e.memoPutOff().Get(e.state)
	if zone != "" || e.Phase() > DamageControl || !isHot(gauge) {
		return zone
	}
	return gauge.Zone()
}

// putOffRisk keeps that roll owed, whatever now becomes of the marker.
func (a *act) putOffRisk(gauge battle.Track) { a.Do(a.e.memoPutOff().Set(a.e.riskedZone(gauge))) }

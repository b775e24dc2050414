package gargant

import (
	"fmt"
	"slices"
	"strings"

	"muster/rules/battle"
	"muster/rules/declared"
	"muster/rules/dice"
	"muster/rules/formula"
)

const boilerStrength = 9

// restingHole is where the marker starts. The middle of an even track is the lower one, which is assumed.
func (m Machine) restingHole(boiler battle.Track) int {
	if m.Rulings().Balance {
		return (boiler.Max + 1) / 2
	}
	return 1
}

func (m Machine) atRisk() bool { return m.Boiler().Zone() == orange || m.Boiler().Zone() == red }
func (m Machine) halted() bool { return m.Rulings().Balance && m.Boiler().Value == 1 }

func (m Machine) losesPressure() bool { return len(m.Krew(EngineRoom)) == 0 && m.Boiler().Value > 1 }

// pressure moves the marker as far as it can go, and says what came of that.
func (a *act) pressure(holes int) string {
	was, halted := a.m.Boiler(), a.m.halted()
	a.shift(was, holes)
	now := a.m.Boiler()
	var text string
	moved := now.Value - was.Value
	switch {
	case moved == 0 && holes > 0:
		return "the pressure can go no higher"
	case moved == 0 && holes < 0:
		return "the pressure can go no lower"
	case moved == 0:
		return "the pressure holds"
	case moved > 0:
		text = fmt.Sprintf("the pressure rises %d", moved)
	default:
		text = fmt.Sprintf("the pressure drops %d", -moved)
	}
	switch {
	case a.m.halted():
		text += ", and " + a.m.Name + " grinds to a halt"
	case halted:
		text += ", and " + a.m.Name + " can move again"
	case a.m.atRisk() && now.Zone() != was.Zone():
		text += ", into the " + now.Zone()
	}
	return text
}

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

func judgePush(a *act) {
	use := a.Choose("for", "Power to", locomotors, stabilisers, otherPower)
	a.Keep("for", use.ID)
	a.Question("for").ShowChances(keyReactor, "")
	a.warnIfStopped(use != otherPower)
	if use == otherPower {
		a.Say("%s pushes the boiler.", a.m.Name)
	} else {
		a.Say("%s declares Power to %s.", a.m.Name, use.Label)
		if len(a.m.Krew(EngineRoom)) == 0 {
			a.Warn("Power to %s needs Krew in the Engine Room.", use.Label)
		}
	}
	a.push()
}

// surge is what a push does to the pressure.
type surge struct {
	holes int
	cog   bool
}

// surgeOf returns the change in pressure for a face of the reactor die. On the Cog, it calls fall to roll how far the
// pressure drops.
func (m Machine) surgeOf(shown int, fall func() int) surge {
	switch {
	case shown == cog:
		return surge{-fall(), true}
	case m.Rulings().Balance:
		return surge{holes: -shown}
	}
	return surge{holes: shown}
}

// overvents reports whether the Cog takes the pressure lower than it can go.
func (s surge) overvents(boiler battle.Track) bool { return s.cog && -s.holes >= boiler.Value }

// risks returns what may be feared of a surge.
func (m Machine) risks(s surge) []battle.Facet {
	was, now := m.Boiler(), m.Boiler()
	now.Value = max(was.Min, min(was.Max, was.Value+s.holes))
	return []battle.Facet{
		battle.Whether("In orange", now.Zone() == orange), battle.Whether("In red", now.Zone() == red),
		battle.Whether("Halted", m.Rulings().Balance && now.Value == 1), battle.Whether("Fire", s.overvents(was)),
	}
}

func (a *act) push() {
	s := a.m.surgeOf(a.reactorDie(), func() int {
		fall := battle.Throw(a.Call, "cog", "Cog", battle.Stake{}, single(d6), func(fall int) []battle.Facet {
			return append([]battle.Facet{battle.Amount("Drop", fall)}, a.m.risks(surge{-fall, true})...)
		})
		a.Question("cog").Hint("The pressure drops this far. If it cannot, a fire starts.")
		return fall
	})
	if !s.cog {
		a.Say("%s.", capital(a.pressure(s.holes)))
		return
	}
	fire := s.overvents(a.m.Boiler())
	a.Say("The Cog vents the boiler: %s.", a.pressure(s.holes))
	if fire {
		a.ignite(1)
	}
}

// reactorDie returns the holes that it shows, or cog.
func (a *act) reactorDie() int {
	chosen := a.Choose(keyReactor, "Reactor die",
		append([]battle.Option{{ID: byDie.ID, Label: "d6"}}, reactorFaces...)...)
	if shown := slices.Index(reactorFaces, chosen); shown >= 0 {
		return shown
	}
	roll := func(source dice.Source) int { return asReactor[source.Roll(d6)[0]] }
	shown := battle.Throw(a.Call, keyReactor, "Reactor", battle.Stake{}, roll, func(shown int) []battle.Facet {
		return []battle.Facet{{Name: "Reactor", Value: shown, Label: reactorFaces[shown].Label}}
	})
	a.Question(keyReactor).Hint("1 blank, 2–4 one, 5 two, 6 Cog")
	battle.Foresee(a.Call, keyReactor, func(source dice.Source) surge {
		return a.m.surgeOf(roll(source), func() int { return single(d6)(source) })
	}, a.m.risks)
	return shown
}

func (m Machine) memoPutOff() battle.Key[string] {
	return battle.Key[string](m.ID).For("failure-in").For(m.state.Turn)
}

// failureZone returns the zone that this round's boiler failure is rolled in, or "" if there is none.
func (m Machine) failureZone() string {
	zone := m.memoPutOff().Get(m.state)
	if zone != "" || m.Phase() > DamageControl || !m.atRisk() {
		return zone
	}
	return m.Boiler().Zone()
}

// putOffFailure keeps the roll owed, whatever now becomes of the pressure.
func (a *act) putOffFailure() { a.Do(a.m.memoPutOff().Set(a.m.failureZone())) }

// BoilerFailure returns the move that rolls for it, and whether that is due now.
func (m Machine) BoilerFailure() (battle.Move, bool) {
	return m.move(kindFailure), m.Phase() == DamageControl && choreOf(kindFailure).owed(m)
}

func judgeFailure(a *act) {
	a.perform(kindFailure, DamageControl, "The roll for boiler failure")
	zone := a.m.failureZone()
	if !a.Caused(zone != "") {
		a.Warn("The pressure of %s was not in orange or red in Damage Control.", a.m.Name)
	}
	roll := a.check("boiler-failure", declared.Given{"zone": formula.WordOf(zone)})
	f := roll.Throw(a.Call, "failure", "Failure", a.loses("Boiler bursts"), 1)
	a.Question("failure").Hint(
		"1–2 pfft, 3–5 a leak, 6–8 an explosion, 9–10 an inferno. Then any D3 for hits, and for fires.")
	if f.Word("result") == "pfft" {
		a.shutDown()
		a.Say("Pfft: the boiler goes out, and %s shuts down.", a.m.Name)
		return
	}
	a.Say("The boiler of %s fails: %s.", a.m.Name, f)
	a.armour(Body, f.Int("hits"), boilerStrength)
	a.ignite(f.Int("fires"))
}

func judgeDrop(a *act) {
	a.perform(kindDrop, End, "The drop in pressure")
	if !a.Caused(len(a.m.Krew(EngineRoom)) == 0) {
		a.Warn("%s has Krew in the Engine Room, so its pressure should hold.", a.m.Name)
	}
	fall := battle.Throw(a.Call, "drop", "Drop", battle.Stake{}, single(d3), battle.Alone("Drop"))
	a.Question("drop").Hint("The Engine Room has no Krew, so the pressure drops D3.")
	a.Say("No one tends the Engine Room of %s: %s.", a.m.Name, a.pressure(-fall))
}

func capital(clause string) string { return strings.ToUpper(clause[:1]) + clause[1:] }

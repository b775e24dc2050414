package gargant

import (
	"fmt"

	"muster/rules/battle"
	"muster/rules/declared"
	"muster/rules/dice"
	"muster/rules/english"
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

// halted is never true of a Titan, which has no boiler.
func (e Engine) halted() bool { return e.Rulings().Balance && e.Tracks.Get(trackPressure).Value == 1 }

func (m Machine) losesPressure() bool { return len(m.Krew(EngineRoom)) == 0 && m.Boiler().Value > 1 }

// pressure moves the marker as far as it can go, and says what came of that.
func (a *gargantAct) pressure(holes int) string {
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
	case isHot(now) && now.Zone() != was.Zone():
		text += ", into the " + now.Zone()
	}
	return text
}

func judgePush(a *gargantAct) {
	use := a.askPower("boiler")
	if use != otherPower && len(a.m.Krew(EngineRoom)) == 0 {
		a.Warn("Power to %s needs Krew in the Engine Room.", use.Label)
	}
	a.pushBoiler()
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
	halts := m.Rulings().Balance && now.Value == 1
	return append(zoneFacets(now), battle.Whether("Halted", halts), battle.Whether("Fire", s.overvents(was)))
}

func (a *gargantAct) pushBoiler() {
	shown := a.reactorDie()
	battle.Foresee(a.Call, keyReactor, func(source dice.Source) surge {
		return a.m.surgeOf(rollReactor(source), func() int { return single(d6)(source) })
	}, a.m.risks)
	s := a.m.surgeOf(shown, func() int {
		fall := battle.Throw(a.Call, "cog", "Cog", battle.Stake{}, single(d6), func(fall int) []battle.Facet {
			return append([]battle.Facet{battle.Amount("Drop", fall)}, a.m.risks(surge{-fall, true})...)
		})
		a.Question("cog").Hint("The pressure drops this far. If it cannot, a fire starts.")
		return fall
	})
	if !s.cog {
		a.Say("%s.", english.Capitalised(a.pressure(s.holes)))
		return
	}
	fire := s.overvents(a.m.Boiler())
	a.Say("The Cog vents the boiler: %s.", a.pressure(s.holes))
	if fire {
		a.ignite(1)
	}
}

func (m Machine) failureZone() string { return m.riskedZone(m.Boiler()) }
func (m Machine) boilerFails() bool   { return m.failureZone() != "" }

// BoilerFailure returns the move that rolls for it, and whether that is due now.
func (m Machine) BoilerFailure() (battle.Move, bool) {
	return m.move(kindFailure), m.Phase() == DamageControl && choreOf(kindFailure).owed(m.Engine)
}

func judgeFailure(a *gargantAct) {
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
	a.rollArmour(Body, f.Int("hits"), piercing{strength: boilerStrength, bare: a.m.Rulings().Bare})
	if !a.m.Out {
		a.ignite(f.Int("fires"))
	}
}

func judgeDrop(a *gargantAct) {
	a.perform(kindDrop, End, "The drop in pressure")
	if !a.Caused(len(a.m.Krew(EngineRoom)) == 0) {
		a.Warn("%s has Krew in the Engine Room, so its pressure should hold.", a.m.Name)
	}
	fall := battle.Throw(a.Call, "drop", "Drop", battle.Stake{}, single(d3), battle.Alone("Drop"))
	a.Question("drop").Hint("The Engine Room has no Krew, so the pressure drops D3.")
	a.Say("No one tends the Engine Room of %s: %s.", a.m.Name, a.pressure(-fall))
}

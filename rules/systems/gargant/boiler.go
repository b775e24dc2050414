package gargant

import (
	"fmt"
	"strings"

	"muster/rules/game"
)

const boilerStrength = 9

// restingHole is where the marker starts. The middle of an even track is the lower one, which is assumed.
func (m Machine) restingHole(boiler game.Track) int {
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
	switch moved := now.Value - was.Value; {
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
	locomotors  = game.Option{ID: "locomotors", Label: "Locomotors"}
	stabilisers = game.Option{ID: "stabilisers", Label: "Stabilisers"}
	otherPower  = game.Option{ID: "other", Label: "Something else", Aside: true}

	// The faces of the reactor die, and which of them each face of a d6 stands for.
	reactorFaces = []game.Option{{ID: "0", Label: "Blank"}, {ID: "1", Label: "One"}, {ID: "2", Label: "Two"}, {ID: "cog", Label: "Cog"}}
	asReactor    = [...]int{1: 0, 2: 1, 3: 1, 4: 1, 5: 2, 6: cog}
)

const cog = 3

func judgePush(a *act) {
	use := a.Choose("for", "Power to", locomotors, stabilisers, otherPower)
	a.Keep("for", use.ID)
	if a.warnIfStopped(use != otherPower); use == otherPower {
		a.Say("%s pushes the boiler.", a.m.Name)
	} else {
		a.Say("%s declares Power to %s.", a.m.Name, use.Label)
		if len(a.m.Krew(EngineRoom)) == 0 {
			a.Warn("Power to %s needs Krew in the Engine Room.", use.Label)
		}
	}
	a.push()
}

func (a *act) push() {
	if holes := a.reactorDie(); holes != cog {
		if a.m.Rulings().Balance {
			holes = -holes
		}
		a.Say("%s.", capital(a.pressure(holes)))
		return
	}
	fall := a.Dice("cog", "Cog").Roll(d6)[0]
	a.Hint("The pressure drops this far. If it cannot, a fire starts.")
	tooFar := fall >= a.m.Boiler().Value
	a.Say("The Cog vents the boiler: %s.", a.pressure(-fall))
	if tooFar {
		a.ignite(1)
	}
}

// reactorDie returns the holes that it shows, or cog.
func (a *act) reactorDie() int {
	shown := a.Choose("reactor", "Reactor die", append([]game.Option{{ID: byDie.ID, Label: "d6"}}, reactorFaces...)...)
	for face, o := range reactorFaces {
		if o == shown {
			return face
		}
	}
	face := a.Dice("reactor", "Reactor").Roll(d6)[0]
	a.Hint("1 blank, 2–4 one, 5 two, 6 Cog")
	return asReactor[face]
}

func (m Machine) memoPutOff() string { return fmt.Sprintf("%s.failure-in.%d", m.ID, m.state.Turn) }

// failureZone returns the zone that this round's boiler failure is rolled in, or "" if there is none.
func (m Machine) failureZone() string {
	if zone := m.state.Memo[m.memoPutOff()]; zone != "" || m.Phase() > DamageControl || !m.atRisk() {
		return zone
	}
	return m.Boiler().Zone()
}

// putOffFailure keeps the roll owed, whatever now becomes of the pressure.
func (a *act) putOffFailure() { a.Do(game.Remember(a.m.memoPutOff(), a.m.failureZone())) }

// BoilerFailure returns the move that rolls for it, and whether that is due now.
func (m Machine) BoilerFailure() (game.Move, bool) {
	return m.move(kindFailure), m.Phase() == DamageControl && choreOf(kindFailure).owed(m)
}

func judgeFailure(a *act) {
	a.perform(kindFailure, DamageControl, "The roll for boiler failure")
	zone := a.m.failureZone()
	if !a.Caused(zone != "") {
		a.Warn("The pressure of %s was not in orange or red in Damage Control.", a.m.Name)
	}
	f := rollFailure(a.Dice("failure", "Failure"), zone, a.m.Rulings())
	a.Hint("1–2 pfft, 3–5 a leak, 6–8 an explosion, 9–10 an inferno. Then any D3 for hits, and for fires.")
	if f.Result == pfft {
		a.shutDown()
		a.Say("Pfft: the boiler goes out, and %s shuts down.", a.m.Name)
		return
	}
	a.Say("The boiler of %s fails: %s.", a.m.Name, f)
	a.armour(Body, f.Hits, boilerStrength)
	a.ignite(f.Fires)
}

func judgeDrop(a *act) {
	a.perform(kindDrop, End, "The drop in pressure")
	if !a.Caused(len(a.m.Krew(EngineRoom)) == 0) {
		a.Warn("%s has Krew in the Engine Room, so its pressure should hold.", a.m.Name)
	}
	fall := a.Dice("drop", "Drop").Roll(d3)[0]
	a.Hint("The Engine Room has no Krew, so the pressure drops D3.")
	a.Say("No one tends the Engine Room of %s: %s.", a.m.Name, a.pressure(-fall))
}

func capital(clause string) string { return strings.ToUpper(clause[:1]) + clause[1:] }

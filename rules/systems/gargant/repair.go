package gargant

import (
	"fmt"
	"slices"
	"strconv"

	"muster/rules/battle"
	"muster/rules/english"
)

// repair takes one off a track.
type repair struct {
	track             battle.Track
	label, note, done string
	needless          bool // it would vent below the hole that the marker started in
}

// repairs returns those that a die could make now, the most pressing first.
func (m Machine) repairs(die int) (all []repair) {
	held, post := m.Dice[die], m.post(die)
	offer := func(area Area, needs int, t battle.Track, label, done string) {
		if held.Spent || held.Face < needs || t.Value == t.Min || area != post && !m.Rulings().RepairAnywhere {
			return
		}
		note := ""
		if area != post && t.ID != trackPressure {
			note = area.String()
		}
		all = append(all, repair{t, label, note, done, t.ID == trackPressure && t.Value <= m.restingHole(t)})
	}
	for _, area := range areas {
		offer(area, MendOn, m.Fires(area), "Put out fire", "puts out a fire in the "+area.String())
	}
	for _, area := range hull {
		offer(area, MendOn, m.Critical(area), "Mend critical", "repairs critical damage to the "+area.String())
	}
	for _, mount := range mounts {
		offer(mount, m.Figure(mount.Stat("repair")), m.Disabled(mount), "Mend weapon",
			"repairs the "+m.Weapon(mount).called(mount))
	}
	offer(EngineRoom, VentOn, m.Boiler(), "Vent", "vents the boiler")
	return all
}

func (m Machine) hasRepair(die int) bool {
	return slices.ContainsFunc(m.repairs(die), func(r repair) bool { return !r.needless })
}

func (m Machine) hasRepairs() bool {
	for die := range m.Dice {
		if m.hasRepair(die) {
			return true
		}
	}
	return false
}

// Repairs returns the move that makes the Krew's repairs, and whether that is what is next for a die.
func (m Machine) Repairs(die int) (battle.Move, bool) {
	return m.move(kindRepair), m.Phase() == DamageControl && (m.post(die) != KrewArea || !m.mayAssign()) &&
		m.repairs(die) != nil
}

var noRepair = battle.Option{ID: "nothing", Label: "Nothing"}

// judgeRepairs goes from the lowest die up, as a higher one has more that it could do.
func judgeRepairs(a *gargantAct) {
	a.belongsIn(DamageControl, "A repair")
	if _, first := a.m.BoilerFailure(); first {
		a.putOffRisk(a.m.Boiler())
		a.Warn("The roll for boiler failure comes before repairs.")
	}
	held := a.m.Dice
	order := make([]int, len(held))
	for die := range order {
		order[die] = die
	}
	slices.SortStableFunc(order, func(x, y int) int { return held[x].Face - held[y].Face })

	var done []string
	halted := a.m.halted()
	for _, die := range order {
		if r, made := a.askRepair(die); made {
			a.shift(r.track, -1)
			done = append(done, fmt.Sprintf("a %d %s", held[die].Face, r.done))
		}
	}
	if done == nil {
		a.Say("The Krew of %s make no repairs.", a.m.Name)
		return
	}
	a.Say("Repairs on %s: %s.", a.m.Name, english.Listed(done))
	if a.m.halted() && !halted {
		a.Say("%s grinds to a halt.", a.m.Name)
	}
}

// askRepair spends a die that has a repair to make, whether or not it makes one.
func (a *gargantAct) askRepair(die int) (repair, bool) {
	repairs := a.m.repairs(die)
	if len(repairs) == 0 {
		return repair{}, false
	}
	var options []battle.Option
	for _, r := range repairs {
		options = append(options, battle.Option{ID: r.track.ID, Label: r.label, Note: r.note, Unusual: r.needless})
	}
	label := fmt.Sprintf("%d in the %s", a.m.Dice[die].Face, a.m.post(die))
	at := slices.Index(options, a.Choose("die."+strconv.Itoa(die+1), label, append(options, noRepair)...))
	a.Do(battle.Spend(a.m.Piece, die))
	if at < 0 {
		return repair{}, false
	}
	return repairs[at], true
}

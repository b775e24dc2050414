package gargant

import (
	"fmt"
	"slices"
	"strconv"

	"muster/rules/battle"
	"muster/rules/english"
)

// remedy is a repair that a Titan has need of.
type remedy struct {
	track       battle.Track
	holes       int // that it moves the marker
	needs       int
	label, done string
}

// remedies returns all that the Titan needs, the most pressing first.
func (t Titan) remedies() (all []remedy) {
	vent := remedy{t.Reactor(), -1, VentOn, "Vent", "vents the reactor"}
	if isHot(t.Reactor()) {
		all = append(all, vent)
	}
	shields := t.Shields()
	switch {
	case t.hasNoShields() || shields.Full():
	case shields.Value == 0:
		all = append(all, remedy{shields, 1, t.Figure("relight-shields"), "Relight shields", "relights the shields"})
	default:
		all = append(all, remedy{shields, 1, t.Figure("raise-shields"), "Raise shields", "raises the shields"})
	}
	for _, area := range titanHull {
		if t.Critical(area).Value > 0 {
			done := "repairs critical damage to the " + area.String()
			all = append(all, remedy{t.Critical(area), -1, t.Figure("mend-critical"), "Mend " + area.String(), done})
		}
	}
	for _, mount := range t.Mounts() {
		if t.Disabled(mount).Value > 0 {
			done := "repairs the " + t.Weapon(mount).called(mount)
			needs, _ := t.Weapon(mount).RepairOn()
			all = append(all, remedy{t.Disabled(mount), -1, needs, "Mend " + mount.String(), done})
		}
	}
	if !isHot(t.Reactor()) && t.Reactor().Value > t.Reactor().Min {
		all = append(all, vent)
	}
	return all
}

func (t Titan) needsRepairs() bool { return len(t.remedies()) > 0 }

// judgeDamageControl spends the dice from the highest down, so that a lower one can raise shields that it has relit.
func judgeDamageControl(a *titanAct) {
	a.perform(kindDamageControl, DamageControl, "Damage control")
	if _, isFirst := a.t.Overload(); isFirst {
		a.putOffRisk(a.t.Reactor())
		a.Warn("The roll for reactor overload comes before repairs.")
	}
	clades := a.Number("dice", "Dice", a.t.Figure(statClades), 1, mostDice)
	a.Question("dice").Aside(true)
	faces := slices.Clone(a.Dice("repairs", "Servitors").Roll(d6.Times(clades)...))
	fit := fmt.Sprintf("Servitors fit to vent (%d+)", VentOn)
	battle.Rate(a.Call, "repairs", a.gains(fit), passing(clades, VentOn), battle.Alone(fit))
	var needs []string
	for _, r := range a.t.remedies() {
		needs = append(needs, fmt.Sprintf("%s %d+", r.label, r.needs))
	}
	a.Question("repairs").Hint("%s", english.Listed(needs))

	slices.Sort(faces)
	slices.Reverse(faces)
	var done []string
	for i, face := range faces {
		if r, isMade := a.askRemedy(i+1, face); isMade {
			a.shift(r.track, r.holes)
			done = append(done, fmt.Sprintf("a %d %s", face, r.done))
		}
	}
	if done == nil {
		a.Say("The servitors of %s make no repairs.", a.t.Name)
		return
	}
	a.Say("Repairs on %s: %s.", a.t.Name, english.Listed(done))
}

// askRemedy asks what the nth highest die does. It proposes the hardest repair that the die can make.
func (a *titanAct) askRemedy(n, face int) (remedy, bool) {
	within := slices.DeleteFunc(a.t.remedies(), func(r remedy) bool { return face < r.needs })
	if len(within) == 0 {
		return remedy{}, false
	}
	if len(within) > 1 {
		a.Confirm()
	}
	slices.SortStableFunc(within, func(x, y remedy) int { return y.needs - x.needs })
	var options []battle.Option
	for _, r := range within {
		options = append(options, battle.Option{ID: r.track.ID, Label: r.label})
	}
	answer := a.Choose("die."+strconv.Itoa(n), fmt.Sprintf("The %d", face), append(options, noRepair)...)
	if answer == noRepair {
		return remedy{}, false
	}
	return within[slices.Index(options, answer)], true
}

package gargant

import (
	"fmt"
	"slices"
	"strconv"

	"muster/rules/game"
)

// The faces that repairs need. A weapon's is on its card.
const ventOn, mendOn = 4, 5

// repair takes one off a track.
type repair struct {
	track       game.Track
	label, done string
}

// repairs returns those that a die could make now, the most pressing first.
func (m Machine) repairs(die int) []repair {
	return slices.DeleteFunc(m.skills(die), func(r repair) bool { return r.track.Value == r.track.Min })
}

// skills returns the repairs that a die is fit for where it is, whether or not they are needed.
func (m Machine) skills(die int) (all []repair) {
	held, post := m.Dice[die], m.post(die)
	offer := func(area Area, needs int, t game.Track, label, done string) {
		if held.Spent || held.Face < needs || t.Max == 0 || area != post && !m.Rulings().RepairAnywhere {
			return
		}
		if area != post && t.ID != trackPressure {
			label += ": " + area.String()
		}
		all = append(all, repair{t, label, done})
	}
	for _, area := range areas {
		offer(area, mendOn, m.Fires(area), "Fire", "puts out a fire in the "+area.String())
	}
	for _, area := range hull {
		offer(area, mendOn, m.Critical(area), "Critical", "repairs critical damage to the "+area.String())
	}
	for _, mount := range mounts {
		offer(mount, m.Figure(mount.Stat("repair")), m.Disabled(mount), "Weapon", "repairs the "+m.Weapon(mount).called(mount))
	}
	offer(EngineRoom, ventOn, m.Boiler(), "Vent", "vents the boiler")
	return all
}

func (m Machine) hasRepairs() bool {
	for die := range m.Dice {
		if len(m.repairs(die)) > 0 {
			return true
		}
	}
	return false
}

// Repairs returns the move that makes the Krew's repairs, and whether a die has one that it could make.
func (m Machine) Repairs(die int) (game.Move, bool) {
	return m.move(kindRepair), len(m.repairs(die)) > 0
}

var noRepair = game.Option{ID: "nothing", Label: "Nothing"}

// judgeRepairs goes from the lowest die up, as a higher one has more that it could do.
func judgeRepairs(a *act) {
	a.belongsIn(DamageControl, "A repair")
	if _, first := a.m.BoilerFailure(); first {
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
	a.Say("Repairs on %s: %s.", a.m.Name, game.Listed(done))
	if a.m.halted() && !halted {
		a.Say("%s grinds to a halt.", a.m.Name)
	}
}

// askRepair spends a die that has a repair to make, whether or not it makes one.
// It proposes no venting below the hole that the marker started in.
func (a *act) askRepair(die int) (repair, bool) {
	repairs := a.m.repairs(die)
	if len(repairs) == 0 {
		return repair{}, false
	}
	var options []game.Option
	for _, r := range repairs {
		options = append(options, game.Option{
			ID: r.track.ID, Label: r.label, Unusual: r.track.ID == trackPressure && r.track.Value <= a.m.restingHole(r.track),
		})
	}
	label := fmt.Sprintf("%d in the %s", a.m.Dice[die].Face, a.m.post(die))
	at := slices.Index(options, a.Choose("die."+strconv.Itoa(die+1), label, append(options, noRepair)...))
	if a.Do(game.Spend(a.m.Piece, die)); at < 0 {
		return repair{}, false
	}
	return repairs[at], true
}

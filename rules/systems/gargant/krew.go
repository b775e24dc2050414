package gargant

import (
	"fmt"
	"slices"

	"muster/rules/battle"
	"muster/rules/english"
)

// Spaces returns how many Krew an area has room for.
func (m Machine) Spaces(a Area) int {
	if a == KrewArea {
		return m.KrewLost().Max
	}
	return m.Figure(a.Stat("krew"))
}

// Krew returns the indexes of the dice in an area.
func (m Machine) Krew(a Area) (dice []int) {
	for die := range m.Dice {
		if m.post(die) == a {
			dice = append(dice, die)
		}
	}
	return dice
}

func (m Machine) post(die int) Area {
	if at := Area(m.Dice[die].At); slices.Contains(areas, at) {
		return at
	}
	return KrewArea
}

func (m Machine) hasKrewLeft() bool   { return !m.KrewLost().Full() }
func (m Machine) hasRoom(a Area) bool { return len(m.Krew(a)) < m.Spaces(a) }

func (m Machine) hasIdleKrew() bool {
	return !m.did(kindIdle) && len(m.Krew(KrewArea)) > 0 && slices.ContainsFunc(areas, m.hasRoom)
}

// Gift is what the Krew in an area do for it.
type Gift struct {
	Text    string
	Worth   int // -1 if it does worse than usual, and 1 if better
	Menders int // the dice that have a repair to make this round
}

// Gives returns what the Krew that are now in an area do for it.
func (m Machine) Gives(a Area) Gift {
	krew := m.Krew(a)
	g := Gift{Text: "Repairs only"}
	manned := min(1, len(krew))
	switch {
	case a == Head:
		g.Worth = orderModifier(len(krew))
		g.Text = [...]string{"−1 to orders", "Orders as usual", "+1 to orders"}[g.Worth+1]
	case m.Disabled(a).Value > 0:
		g.Text, g.Worth = "Disabled", -1
	case a.isMount():
		g.Worth = orderModifier(len(krew))
		g.Text = [...]string{"−1 to hit", "Attacks as usual", "Maximal Fire"}[g.Worth+1]
	case a == EngineRoom:
		g.Text, g.Worth = [...]string{"No power; pressure drops", "Power on call"}[manned], manned-1
	case a == GunDecks:
		g.Text, g.Worth = [...]string{"Guns silent", "Guns can fire"}[manned], manned-1
	}
	for _, die := range krew {
		if m.Phase() <= DamageControl && m.hasRepair(die) {
			g.Menders++
		}
	}
	return g
}

func judgeKrew(a *gargantAct) {
	a.perform(kindKrew, Strategy, "Rolling the Krew")
	spaces := a.m.KrewLost().Room()
	if spaces == 0 {
		a.Do(battle.Deal(a.m.Piece, nil))
		a.Say("%s has no Krew left to roll.", a.m.Name)
		return
	}
	a.Do(battle.Deal(a.m.Piece, a.Dice("krew", "Krew").Roll(d6.Times(spaces)...)))
	fit := fmt.Sprintf("Krew fit to mend (%d+)", MendOn)
	battle.Rate(a.Call, "krew", a.gains(fit), passing(spaces, MendOn), battle.Alone(fit))
	a.Question("krew").Hint("A d6 for each undamaged space. Each keeps its face for the round.")
	a.Say("%s rolls %d Krew.", a.m.Name, spaces)
}

func (m Machine) mayAssign() bool {
	idle := m.Krew(KrewArea)
	return len(idle) > 0 && slices.ContainsFunc(areas, func(to Area) bool { return m.objection(idle[0], to) == "" })
}

// objection says which rule it would break to send a die to an area.
func (m Machine) objection(die int, to Area) string {
	from, phase := m.post(die), m.Phase()
	switch {
	case from != KrewArea:
		return fmt.Sprintf("That die was assigned to the %s, and should stay there for the round.", from)
	case to == KrewArea:
		return "That die is in the Krew area already."
	case !m.hasRoom(to):
		return fmt.Sprintf("Every Krew space of the %s is taken.", to)
	case phase == 0:
	case m.Rulings().LateKrew && phase != DamageControl:
		return "Under this game's ruling, Krew are assigned in the Damage Control phase."
	case m.Rulings().LateKrew:
	case phase == Strategy && to != Head:
		return "Only the Head takes Krew before the Movement phase."
	case phase == Strategy && m.did(kindOrder):
		return "Krew go to the Head before the order is rolled, or else in the Movement phase."
	case phase > Movement:
		return "Krew are assigned in the Movement phase."
	}
	return ""
}

func judgeIdle(a *gargantAct) {
	a.noteDone(kindIdle)
	a.Say("%s leaves %d Krew idle.", a.m.Name, len(a.m.Krew(KrewArea)))
}

// loseKrew crosses off spaces. The dice of this round stay in play, which is assumed.
func (a *gargantAct) loseKrew(spaces int) string {
	lost := a.m.KrewLost()
	spaces = min(spaces, lost.Room())
	a.shift(lost, spaces)
	if spaces == 0 && lost.Full() {
		return "there are no Krew left to lose"
	}
	return english.Counted(spaces, "Krew space") + " lost"
}

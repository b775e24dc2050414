package gargant

import (
	"fmt"
	"slices"
	"strconv"

	"muster/rules/declared"
	"muster/rules/english"
	"muster/rules/formula"
)

func (m Machine) burning() []Area {
	return slices.DeleteFunc(slices.Clone(areas), func(a Area) bool { return m.Fires(a).Value == 0 })
}

func (m Machine) isBurning() bool { return len(m.burning()) > 0 }

func (m Machine) ifAblaze(a Area) string {
	if m.Fires(a).Full() {
		return "full"
	}
	return ""
}

func judgeIgnite(a *gargantAct) {
	fires := a.Number("fires", "Fires", 1, 1, 6)
	a.Say("Fire breaks out on %s.", a.m.Name)
	a.ignite(fires)
}

// ignite starts fires in one area, by the location die. Those that it has no
// room for start elsewhere, each by the die again, which is assumed.
func (a *gargantAct) ignite(fires int) {
	var full []Area
	for batch := fires; fires > 0 && !a.Waiting(); batch = 1 {
		a.started++
		area := a.locate("fire."+strconv.Itoa(a.started), "Fire in", a.m.ifAblaze)
		if area == GunDecks {
			a.Say("The Gun Decks cannot burn: %s instead.", a.loseKrew(batch))
			fires -= batch
			continue
		}
		room := min(batch, a.m.Fires(area).Room())
		switch room {
		case 0:
		case 1:
			a.kindle(area, room, "A fire starts in the "+area.String())
		default:
			a.kindle(area, room, fmt.Sprintf("%d fires start in the %s", room, area))
		}
		fires -= room
		if room < batch && !slices.Contains(full, area) {
			full = append(full, area)
			a.Say("The %s has no room for more fires.", area)
		}
	}
}

func (a *gargantAct) kindle(area Area, fires int, news string) {
	a.shift(a.m.Fires(area), fires)
	if a.m.Rulings().Balance {
		news += ": " + a.pressure(fires)
	}
	a.Say("%s.", news)
}

// judgeSpread rolls for all the burning areas before any fire is added, so that
// a fire never spreads in the phase that it started in, which is assumed.
func judgeSpread(a *gargantAct) {
	a.perform(kindSpread, End, "The roll for fires")
	if !a.Caused(a.m.isBurning()) {
		a.Say("Nothing burns on %s.", a.m.Name)
		return
	}
	var spreading, quiet []Area
	for _, area := range a.m.burning() {
		fires := a.m.Fires(area).Value
		roll := a.check("fire", declared.Given{"markers": formula.Whole(fires)})
		spreads := roll.Throw(a.Call, "spread."+string(area), area.String(), a.loses("Fires spread"), 1).Yes("spreads")
		a.Question("spread."+string(area)).Hint(
			"%s: it spreads on %d or less.", english.Counted(fires, "fire"), min(fires, 5))
		if spreads {
			spreading = append(spreading, area)
		} else {
			quiet = append(quiet, area)
		}
	}
	a.Say("%s is burning.", a.m.Name)
	if quiet != nil {
		a.Say("The fire does not spread in %s.", listAreas(quiet))
	}
	elsewhere := 0
	for _, area := range spreading {
		if a.m.Fires(area).Full() {
			a.Say("The fire spreads out of the %s, which is full.", area)
			elsewhere++
		} else {
			a.kindle(area, 1, "The fire spreads in the "+area.String())
		}
	}
	for range elsewhere {
		a.ignite(1)
	}
}

func listAreas(among []Area) string {
	names := make([]string, len(among))
	for i, area := range among {
		names[i] = "the " + area.String()
	}
	return english.Listed(names)
}

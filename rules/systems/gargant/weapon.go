package gargant

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/rules/game"
	"muster/rules/pack"
)

// Weapon is a weapon card. That of an empty mount is blank.
type Weapon game.Weapon

// Weapon returns the card on a mount.
func (m Machine) Weapon(mount Area) Weapon {
	if i := slices.IndexFunc(m.Weapons, func(w game.Weapon) bool { return w.Slot == mount.String() }); i >= 0 {
		return Weapon(m.Weapons[i])
	}
	return Weapon{}
}

// Figure returns what the card says under a heading, such as "Range".
func (w Weapon) Figure(name string) string {
	if i := slices.IndexFunc(w.Profile, func(f pack.Figure) bool { return f.Name == name }); i >= 0 {
		return w.Profile[i].Value
	}
	return ""
}

func (w Weapon) called(mount Area) string { return cmp.Or(w.Name, mount.String()+" weapon") }

func (w Weapon) has(trait string) bool {
	return strings.Contains(strings.ToLower(strings.Join(strings.Fields(w.Figure("Traits")), " ")), trait)
}

// accuracy returns the modifier at short range and at long. One figure serves for both.
func (w Weapon) accuracy() (short, long int) {
	first, second, two := strings.Cut(w.Figure("Accuracy"), "/")
	short, _ = figureIn(first)
	if !two {
		return short, short
	}
	long, _ = figureIn(second)
	return short, long
}

var wholeFigure = regexp.MustCompile(`^(?:S|\+)?\s*([-−–]?)\s*(\d{1,3})\s*\+?$`)

// figureIn reads a number as a card has it, such as 6, 11+ or −1. It does not read a D6, or a dash.
func figureIn(text string) (n int, ok bool) {
	match := wholeFigure.FindStringSubmatch(strings.ToUpper(strings.TrimSpace(text)))
	if match == nil {
		return 0, false
	}
	if n, _ = strconv.Atoi(match[2]); match[1] != "" {
		n = -n
	}
	return n, true
}

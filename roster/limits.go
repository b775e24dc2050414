package roster

import (
	"fmt"
	"slices"
	"strings"

	"muster/rules/pack"
)

// Lacks says what the unit would still need for the item, or nothing. For a
// part, weapon is the one that it would join; otherwise it is negative.
func (u *Unit) Lacks(p *pack.Pack, item *pack.Item, weapon int) string {
	switch {
	case weapon >= 0:
		return unmet(item, p, u.Weapons[weapon].Parts, u.Items)
	case item.Group.InWeapon():
		return unmet(item, p, u.Items)
	}
	return unmet(item, p, u.gear())
}

// unmet names the needs of an item that no choice in the scopes meets.
func unmet(item *pack.Item, p *pack.Pack, scopes ...[]Choice) string {
	var missing []string
	for _, need := range item.Needs {
		if slices.ContainsFunc(scopes, func(scope []Choice) bool { return meets(scope, need, p) }) {
			continue
		}
		if p.Item(need) != nil {
			missing = append(missing, p.Item(need).Name)
		} else {
			missing = append(missing, "something from "+p.Group(need).Name)
		}
	}
	return strings.Join(missing, " and ")
}

// meets reports whether the choices have the item, or any item of the group, that has the id of a need.
func meets(choices []Choice, need string, p *pack.Pack) bool {
	for i := range choices {
		item := p.Item(choices[i].ID)
		if item != nil && (item.ID == need || item.Group.ID == need) {
			return true
		}
	}
	return false
}

func brokenLimits(gear [][]Choice, p *pack.Pack) map[string]string {
	broken := map[string]string{}
	counts := map[string]int{} // by group
	for _, choices := range gear {
		for i := range choices {
			item := p.Item(choices[i].ID)
			if item != nil && item.Group.Min+item.Group.Max > 0 {
				counts[item.Group.ID]++
			}
		}
	}
	for i := range p.Groups {
		g := &p.Groups[i]
		if g.Min == 0 && g.Max == 0 {
			continue
		}
		n, want := counts[g.ID], ""
		switch {
		case g.Min == g.Max && n != g.Min:
			want = fmt.Sprintf("exactly %d", g.Min)
		case n < g.Min:
			want = fmt.Sprintf("at least %d", g.Min)
		case g.Max > 0 && n > g.Max:
			want = fmt.Sprintf("at most %d", g.Max)
		default:
			continue
		}
		broken[g.ID] = fmt.Sprintf("%s: takes %s, and has %d.", g.Name, want, n)
	}
	return broken
}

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
		return unmet(item, slices.Concat(u.Weapons[weapon].Parts, u.Items), p)
	case item.Group.InWeapon():
		return unmet(item, u.Items, p)
	}
	return unmet(item, u.gear(), p)
}

func unmet(item *pack.Item, scope []Choice, p *pack.Pack) string {
	var missing []string
	for _, need := range item.Needs {
		if g := p.Group(need); g != nil {
			if countIn(g, scope) == 0 {
				missing = append(missing, "something from "+g.Name)
			}
		} else if indexOf(scope, need) < 0 {
			missing = append(missing, p.Item(need).Name)
		}
	}
	return strings.Join(missing, " and ")
}

func brokenLimits(u *Unit, p *pack.Pack) map[string]string {
	broken := map[string]string{}
	gear := u.gear()
	for i := range p.Groups {
		g := &p.Groups[i]
		if g.Min == 0 && g.Max == 0 {
			continue
		}
		n, want := countIn(g, gear), ""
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

func countIn(g *pack.Group, choices []Choice) (n int) {
	for _, c := range choices {
		if inGroup(g, c) {
			n++
		}
	}
	return n
}

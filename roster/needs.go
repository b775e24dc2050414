package roster

import (
	"slices"
	"strings"

	"muster/rules/pack"
)

// Lacks names what the unit needs before it can take an item, or returns "" if it needs nothing.
// For a part, weapon is the position of the weapon that it would join. Otherwise it is negative.
func (u *Unit) Lacks(p *pack.Pack, item *pack.Item, weapon int) string {
	switch {
	case weapon >= 0:
		return Unmet(item, p, u.Weapons[weapon].Parts, u.Items)
	case item.Group.InWeapon():
		return Unmet(item, p, u.Items)
	}
	return Unmet(item, p, u.gear())
}

// Unmet names the needs of an item that no choice in the scopes meets.
func Unmet(item *pack.Item, p *pack.Pack, scopes ...[]Choice) string {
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
		if item != nil && item.Meets(need) {
			return true
		}
	}
	return false
}

package gargant

import (
	"slices"
	"strings"

	"muster/rules/battle"
	"muster/rules/english"
	"muster/rules/pack"
)

// This file makes a Titan of a unit that came to the table as just a name.

// classes returns the templates that are Titans.
func classes(p *pack.Pack) (found []*pack.Template) {
	for i := range p.Templates {
		if p.Stat(statClades).IsFor(&p.Templates[i]) {
			found = append(found, &p.Templates[i])
		}
	}
	return found
}

// classNamedIn returns the class that a name such as "Reaver 2" has as one of its words, or nil.
func classNamedIn(p *pack.Pack, name string) *pack.Template {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return strings.ContainsRune(" ,:()", r) })
	for _, class := range classes(p) {
		word := strings.ToLower(strings.TrimSuffix(class.Name, " Titan"))
		if slices.Contains(words, word) || slices.Contains(words, english.Plural(word)) {
			return class
		}
	}
	return nil
}

func mayBeTitan(s *battle.State, p *battle.Piece) bool {
	return isBareName(s, p) && !rulingsOf(s.Rulings).Bare
}

func wasTypedTitan(e Engine) bool { return e.IsTitan() && e.Origin == "" }

// enrol gives a piece the figures and the usual weapons of a class.
func enrol(c *battle.Call, p *battle.Piece, class *pack.Template) {
	model := battle.TemplateBlueprint(c.Pack, class, 0).Model(c.Pack)
	u := p.Unit
	u.Template, u.Stats, u.Weapons, u.Keywords = model.Template, model.Stats, model.Weapons, model.Keywords
	c.Do(battle.Amend(u))
}

func judgeTitan(c *battle.Call) {
	c.Confirm()
	var options []battle.Option
	for _, class := range classes(c.Pack) {
		options = append(options, battle.Option{ID: class.ID, Label: class.Name})
	}
	proposal := options[0].ID
	if named := classNamedIn(c.Pack, c.Actor.Name); named != nil {
		proposal = named.ID
	}
	class := c.Pack.Template(c.Propose("class", "Class", proposal, options...).ID)
	c.Keep("class", class.ID)
	enrol(c, c.Actor, class)
	c.Say("%s is a %s.", c.Actor.Name, class.Name)
	judgeArm(begin(c, c.Actor).ofTitan())
}

// judgeArm asks for the weapon on each mount.
func judgeArm(a *titanAct) {
	a.Confirm()
	u := a.t.Unit
	u.Weapons = slices.Clone(u.Weapons)
	var names []string
	for i, w := range u.Weapons {
		if item := a.askMounted(w); item != nil {
			part := battle.Item{ID: item.ID, Name: item.Name, Group: item.Group.ID}
			u.Weapons[i] = battle.Weapon{
				Name: item.Name, Slot: w.Slot, Parts: []battle.Item{part}, Profile: item.Profile,
			}
		}
		names = append(names, u.Weapons[i].Name)
	}
	a.Do(battle.Amend(u))
	a.Say("%s is armed with: %s.", u.Name, english.Listed(names))
}

// askMounted offers the rest of a weapon's group in its place. It returns nil if the pack has lost that weapon.
func (a *titanAct) askMounted(w battle.Weapon) *pack.Item {
	if len(w.Parts) == 0 || a.Pack.Item(w.Parts[0].ID) == nil {
		return nil
	}
	mounted := a.Pack.Item(w.Parts[0].ID)
	var options []battle.Option
	for _, item := range mounted.Group.Items {
		options = append(options, battle.Option{ID: item.ID, Label: item.Name})
	}
	return a.Pack.Item(a.Propose("weapon."+w.Slot, w.Slot, mounted.ID, options...).ID)
}

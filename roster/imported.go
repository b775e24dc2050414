package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"muster/rules/game"
	"muster/rules/pack"
)

// ImportedUnit returns a unit that is a selection of one of the roster's Forces.
// Its name and its notes are the player's to change.
func ImportedUnit(s Selection, force int) Unit {
	u := Unit{Name: s.Title(), Count: max(1, s.Models()), Notes: s.Notes, Force: force, Selection: &s}
	s.CustomName, s.Notes = "", ""
	return u
}

// Option reports whether the unit is an option of an imported army, and has no models.
func (u *Unit) Option() bool { return u.Selection != nil && u.Count <= 1 && u.Selection.Models() == 0 }

func costImport(r *Roster) *Bill {
	b := &Bill{Roster: r, Pack: pack.StandIn(r.System, r.Game.Name, r.Game.Currency), Units: make([]UnitBill, len(r.Units))}
	for i := range r.Units {
		b.Units[i] = UnitBill{Unit: &r.Units[i], Total: r.Units[i].Selection.cost(r.Game.Currency)}
		b.Total = b.Total.Plus(b.Units[i].Total)
	}
	for _, f := range r.Import.Forces {
		b.Total = b.Total.Plus(amountOf(f.Costs, r.Game.Currency))
	}
	b.Was = b.Total
	return b
}

// Costs returns the total of each kind of cost that the game has, the main one first.
func (b *Bill) Costs() (costs []Price) {
	r := b.Roster
	if r.Import == nil && b.Pack.Money() != "" {
		return []Price{{b.Pack.Money(), b.Total}}
	} else if r.Import == nil {
		return nil
	}
	totals := map[string]pack.Amount{}
	add := func(costs []Price) {
		for _, c := range costs {
			totals[c.Kind] = totals[c.Kind].Plus(c.Amount)
		}
	}
	for _, f := range r.Import.Forces {
		add(f.Costs)
	}
	for _, u := range r.Units {
		for _, s := range u.Selection.All {
			add(s.Costs)
		}
	}
	for _, kind := range r.Import.CostKinds {
		costs = append(costs, Price{kind, totals[kind]})
	}
	return costs
}

// OtherCosts writes the totals that are not of the main kind, leaving out any that is 0.
func (b *Bill) OtherCosts() []string { return b.otherCosts(b.Costs()) }

func (b *Bill) otherCosts(costs []Price) (written []string) {
	for _, c := range costs {
		if c.Kind != b.Pack.Money() && c.Amount != 0 {
			written = append(written, c.String())
		}
	}
	return written
}

// countInName finds the count in "10 Wardens", "Alpha: 10 Wardens" or "Wardens x10", which is no one model's.
var countInName = regexp.MustCompile(`(^|: )\+?\d+ ?[x×]? | [x×] ?\d+$| ?\(([x×] ?\d+|\d+ [Mm]odels)\)$`)

// importedModels describes each model of an imported unit.
func importedModels(u *Unit) (models []game.Unit) {
	groups := u.Selection.models()
	isModel := map[*Selection]bool{}
	for _, l := range groups {
		isModel[l.last()] = true
	}
	for _, l := range groups {
		model := game.Unit{Origin: u.ID, Name: u.Title()}
		if len(groups) > 1 || u.Count == 1 && l.last().CustomName != "" {
			model.Name = l.name(u)
		}
		if l.count > l.last().Number {
			model.Name = countInName.ReplaceAllString(model.Name, "$1")
		}
		for _, f := range l.stats().Figures {
			value, _ := pack.Number(f.Value)
			id := pack.IDFor(f.Name, func(id string) bool { _, has := model.Stat(id); return has })
			model.Stats = append(model.Stats, game.Stat{ID: id, Name: f.Name, Value: value, Text: cmp.Or(f.Value, "–")})
		}
		for _, p := range l.weapons(isModel) {
			model.Weapons = append(model.Weapons, game.Weapon{Name: p.Name, Profile: p.Figures})
		}
		models = append(models, slices.Repeat([]game.Unit{model}, l.count)...)
	}
	return models
}

// name tells a model from the others of its unit. The "Warrior" of an "Orc Warrior" goes by the fuller name.
func (l lineage) name(u *Unit) string {
	model := l.last()
	name := model.Title()
	switch {
	case len(l) == 1:
		return u.Title()
	case model.CustomName != "":
		return name
	case strings.HasSuffix(l[len(l)-2].Name, " "+name):
		name = l[len(l)-2].Title()
	}
	if u.Title() != u.Selection.Title() {
		return u.Title() + ": " + name
	}
	return name
}

// stats returns the model's line of stats, which may be kept with its unit or with one of its options.
func (l lineage) stats() Profile {
	var found []Profile
	for _, s := range slices.Backward(l) {
		found = append(found, s.Profiles...)
	}
	for _, s := range l.last().All {
		found = append(found, s.Profiles...)
	}
	found = modelStatsAmong(found)
	if len(found) == 0 {
		return Profile{}
	}
	at := slices.IndexFunc(found, func(p Profile) bool { return pack.SameWords(p.Name, l.last().Name) })
	if at < 0 {
		name := parseName(l.last().Name)
		at = slices.IndexFunc(found, func(p Profile) bool { return name.equals(parseName(p.Name)) })
	}
	return found[max(0, at)]
}

// weapons returns those of the model or, if it has none, those that are kept with its unit.
func (l lineage) weapons(isModel map[*Selection]bool) (weapons []Profile) {
	for at := len(l) - 1; at >= 0 && weapons == nil; at-- {
		for _, p := range l[at].equipment(isModel) {
			if p.isWeapon() {
				weapons = append(weapons, p)
			}
		}
	}
	return weapons
}

// equipment returns the profiles of a selection and its options, but not those of models beneath it.
func (s *Selection) equipment(isModel map[*Selection]bool) []Profile {
	profiles := slices.Clone(s.Profiles)
	for i := range s.Children {
		child := &s.Children[i]
		if !isModel[child] {
			profiles = append(profiles, child.equipment(isModel)...)
		}
	}
	return profiles
}

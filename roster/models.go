package roster

import "slices"

// This file finds the models of an imported unit. A catalogue's types (unit, model, upgrade) are only a hint:
// troopers may be upgrades, and weapons may be units. So the lines of stats and the names have the last word.

// selectionPath is the path to a selection: its ancestors from the top down, and then the selection itself.
type selectionPath []*Selection

func (l selectionPath) last() *Selection { return l[len(l)-1] }

// child returns the selectionPath of the last selection's child i.
func (l selectionPath) child(i int) selectionPath {
	return append(slices.Clip(l), &l.last().Children[i])
}

// modelGroup is a selection that stands for some models, all alike.
type modelGroup struct {
	selectionPath
	count int
}

func countModels(groups []modelGroup) (total int) {
	for _, group := range groups {
		total += group.count
	}
	return total
}

// Models returns how many models it has. An option of the army, such as the size of the battle, has none.
func (s *Selection) Models() int { return countModels(s.models()) }

// HasModels reports whether Models is above 0. For a model with stats, it need not count them.
func (s *Selection) HasModels() bool { return s.Number > 0 && s.hasStats() || s.Models() > 0 }

// models finds the selections that stand on the table.
func (s *Selection) models() []modelGroup {
	groups := findModels(selectionPath{s}, nil, s.standsAlone())
	return slices.DeleteFunc(groups, func(group modelGroup) bool { return group.count <= 0 })
}

// findModels returns the models of the last selection of l. If none are beneath it, isModel says whether it is one.
func findModels(l selectionPath, above *statNames, isModel bool) []modelGroup {
	s := l.last()
	h := newParent(s, above)
	beneath, takesItsStats := h.search(l)
	if !isModel {
		return beneath
	}
	each := s.modelsInName(len(l) == 1)
	itself := modelGroup{l, s.Number * each}
	switch {
	case beneath == nil:
		return []modelGroup{itself}
	case h.isSingle && !takesItsStats: // a hero and his drones
		return append([]modelGroup{itself}, beneath...)
	case countModels(beneath) < itself.count: // ten troopers, one of whom is made a champion
		return []modelGroup{itself}
	case s.Type == "model" && len(beneath) == 1 && beneath[0].count == itself.count: // the same models, named twice
		return []modelGroup{itself}
	}
	return beneath
}

// parent is a selection whose children are being sorted into models and gear.
type parent struct {
	*Selection
	lines    []Profile  // its own lines of stats
	names    *statNames // of the lines of stats that its children can use
	isNamed  bool       // one of its lines has its name
	isSingle bool       // it looks like a model, and not like a squad
	hasRanks bool       // some child is a trooper that relies on its stats
}

func newParent(s *Selection, above *statNames) parent {
	h := parent{Selection: s, lines: s.statLines()}
	if len(s.Children) == 0 {
		return h
	}
	h.names = newStatNames(h.lines, above)
	name := parseName(s.Name)
	h.isNamed = slices.ContainsFunc(h.lines, func(p Profile) bool { return name.equals(parseName(p.Name)) })
	h.isSingle = h.isNamed || s.Type == "model" && h.names.anyLines
	if !h.isSingle {
		h.names.addSquad(s)
	}
	h.hasRanks = slices.ContainsFunc(s.Children, func(child Selection) bool {
		return !child.hasStats() && h.isModel(&child)
	})
	return h
}

// search returns the models beneath the last selection of l, which is the parent or one of its options.
// If any of them takes the parent's stats, the parent is their squad and no model itself.
func (h parent) search(l selectionPath) (found []modelGroup, takesItsStats bool) {
	for i := range l.last().Children {
		child := l.child(i)
		s := child.last()
		switch {
		case h.isMount(s):
		case h.isModel(s):
			found = append(found, findModels(child, h.names, true)...)
			takesItsStats = takesItsStats || h.lendsStatsTo(s)
		default:
			deeper, takes := h.search(child)
			found = append(found, deeper...)
			takesItsStats = takesItsStats || takes
		}
	}
	return found, takesItsStats
}

// isMount reports whether a child is ridden, and so is one piece with its rider.
func (h parent) isMount(child *Selection) bool {
	if child.Type == "mount" {
		return true
	}
	if child.isTyped() || !child.hasStats() {
		return false
	}
	name, riders := parseName(child.Name), parseName(h.Name)
	if name.endsIn("mount", "steed", "horse", "warhorse", "pony") {
		return true
	}
	return riders.endsIn("rider") && !name.has("rider") && name.isPartOf(riders) // the Wolf of the Wolf Riders
}

// isModel reports whether a child is a model or a squad, and not gear or a heading for other choices.
func (h parent) isModel(child *Selection) bool {
	name := parseName(child.Name)
	switch {
	case child.hasStats() && child.isTyped():
		return true
	case child.hasStats():
		return h.isUpgradeAModel(child, name)
	case h.names.has(name):
		return child.isTyped() || !child.isGear()
	case child.isGear():
		return false
	case name.count > 1 && len(child.Profiles) == 0 && h.isCountOfTroopers(name):
		return true
	case child.Type == "model" && h.Type == "model" && h.isSingle:
		return len(child.Profiles) == 0 && child.Number*name.count > h.Number
	case child.Type == "model":
		return true
	case child.Type == "unit" && h.names.anyLines:
		return !h.isSingle && len(child.Profiles) == 0 && child.isArmed()
	case child.Type == "unit":
		return child.standsAlone()
	}
	return false
}

// isUpgradeAModel decides for an upgrade that has stats. One for each model is a part of it, such as a beast or a bike.
func (h parent) isUpgradeAModel(child *Selection, name modelName) bool {
	if child.onlyCarriesStats() {
		return false
	}
	outnumbers := child.Number*name.count > h.Number
	return !h.isSingle || h.hasRanks || outnumbers || h.names.has(name) || name.endsIn("drone", "familiar")
}

// isCountOfTroopers reports whether a name such as "10 Wardens" or "10 models" counts the parent's own models.
func (h parent) isCountOfTroopers(name modelName) bool {
	noun := name.noun()
	return noun == "model" || parseName(h.Name).has(noun) || h.names.hasWord(noun)
}

// lendsStatsTo reports whether a child is one of the models that the parent's stats describe.
func (h parent) lendsStatsTo(child *Selection) bool {
	name := parseName(child.Name)
	related := name.sharesWord(parseName(h.Name))
	switch {
	case h.isNamed && len(h.lines) > 1 && !related && h.names.has(name): // it has another of the parent's lines
		return false
	case !child.hasStats():
		return true
	case h.Type == "model":
		return h.names.has(name)
	}
	return related
}

// standsAlone reports whether a selection is a model when it has none beneath it.
func (s *Selection) standsAlone() bool {
	switch {
	case len(s.statLines()) > 0:
		return true
	case s.isSetting():
		return false
	case s.Type == "unit":
		return s.Number > 1 || s.isArmed() || s.isPaidFor()
	}
	return s.Type == "model"
}

package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file says what a profile or a selection looks like. A catalogue names its kinds of profile as it likes,
// so a profile's shape counts as well as its kind.

// IsWeapon reports whether the profile is a weapon's.
func (p Profile) IsWeapon() bool { return strings.Contains(strings.ToLower(p.Kind), "weapon") }

// IsStats reports whether the profile is a row of short figures that is no weapon's.
func (p Profile) IsStats() bool {
	const fewest, longest = 3, 6
	brief := 0
	for _, f := range p.Figures {
		if f.Value != "" && utf8.RuneCountInString(f.Value) <= longest {
			brief++
		}
	}
	return !p.IsWeapon() && brief >= fewest && 2*brief > len(p.Figures) && p.Figures.Get("Range") == ""
}

// tableKinds are words in the kinds of profile that look like a model's stats and are not, such as a wound track.
var tableKinds = []string{
	"track", "damage", "wounds", "table", "psyker", "shield", "spell", "power", "abilit", "wargear", "equipment",
}

// IsModelStats reports whether the profile is the line of stats of a model.
func (p Profile) IsModelStats() bool {
	if !p.IsStats() {
		return false
	}
	kind := strings.ToLower(p.Kind)
	isTable := slices.ContainsFunc(tableKinds, func(word string) bool { return strings.Contains(kind, word) })
	isBracket := strings.ContainsFunc(p.Name, unicode.IsDigit) && !strings.ContainsFunc(p.Name, unicode.IsLetter)
	return !isTable && !isBracket
}

func (s *Selection) isTyped() bool { return s.Type == "model" || s.Type == "unit" }

func (s *Selection) hasStats() bool { return slices.ContainsFunc(s.Profiles, Profile.IsModelStats) }

// statLines returns the selection's lines of stats, with those that an option only carries for it.
func (s *Selection) statLines() []Profile {
	lines := modelStatsAmong(s.Profiles)
	for i := range s.Children {
		if child := &s.Children[i]; child.onlyCarriesStats() {
			lines = append(lines, modelStatsAmong(child.Profiles)...)
		}
	}
	return lines
}

func modelStatsAmong(profiles []Profile) (lines []Profile) {
	for _, p := range profiles {
		if p.IsModelStats() {
			lines = append(lines, p)
		}
	}
	return lines
}

// onlyCarriesStats reports whether it is an option with another's stats, as "Heavy armour" may have the "Captain".
func (s *Selection) onlyCarriesStats() bool {
	if s.isTyped() || s.Number != 1 || len(s.Children) > 0 || !s.hasStats() {
		return false
	}
	name := parseName(s.Name)
	isItsOwn := func(p Profile) bool { return name.sharesWord(parseName(p.Name)) }
	return name.count == 1 && !slices.ContainsFunc(modelStatsAmong(s.Profiles), isItsOwn)
}

// isGear reports whether a selection without stats is named after a profile of its own, as a weapon is.
func (s *Selection) isGear() bool {
	name := parseName(s.Name)
	return slices.ContainsFunc(s.Profiles, func(p Profile) bool { return name.sharesWord(parseName(p.Name)) })
}

// isArmed reports whether it has a weapon among its options, or one of its own that it is not named after.
func (s *Selection) isArmed() bool {
	for depth, part := range s.All {
		if slices.ContainsFunc(part.Profiles, Profile.IsWeapon) && (depth > 0 || !s.isGear()) {
			return true
		}
	}
	return false
}

var commandPoints = regexp.MustCompile(`(?i)^(cp|command points?)$`)

// isPaidFor reports whether it costs anything but command points, which are what settings give and take.
func (s *Selection) isPaidFor() bool {
	isPayment := func(p Price) bool { return p.Amount > 0 && !commandPoints.MatchString(p.Kind) }
	for _, part := range s.All {
		if slices.ContainsFunc(part.Costs, isPayment) {
			return true
		}
	}
	return false
}

var settingCategory = regexp.MustCompile(`(?i)^(configuration|(game|army) options|allegiance|stratagems?)$`)

// isSetting reports whether its primary category is one that catalogues keep for the options of an army.
func (s *Selection) isSetting() bool {
	return len(s.Categories) > 0 && settingCategory.MatchString(s.Categories[0])
}

// modelsInName returns how many models one of the selection is: 10 for "10 Wardens", and 1 for "88 Flak".
func (s *Selection) modelsInName(isTop bool) int {
	name := parseName(s.Name)
	if name.count == 1 || name.count*s.Number > MaxCount {
		return 1
	}
	statsHaveTheNumber := slices.ContainsFunc(s.Profiles, func(p Profile) bool {
		return parseName(p.Name).count == name.count
	})
	if !name.isPlural && (isTop || statsHaveTheNumber) {
		return 1
	}
	return name.count
}

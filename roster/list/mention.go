package list

import (
	"regexp"
	"slices"

	"muster/roster"
	"muster/rules/pack"
)

// takeMentions gives the unit the gear that its name mentions, as "Warden (Carbine)" and "Guardian with Flamer" do,
// unless it has that already. It returns the rest of the name.
func (s *sketch) takeMentions() (rest tokens) {
	s.slot, s.group, s.underWeapons = "", nil, false
	for t := s.name; len(t) > 0; {
		gear, size := s.mentionAt(t)
		if size == 0 || !s.takeMissing(gear) {
			size = 1
			rest = append(rest, t[0])
		}
		t = t[size:]
	}
	return rest
}

// mentionAt finds the part of a name that may be gear: a bracket, what follows "with", or a weapon after a mark.
func (v *vocabulary) mentionAt(t tokens) (gear tokens, size int) {
	switch {
	case t[0].is("("):
		return t.bracket()
	case t[0].is("with"):
		return t[1:], len(t)
	case t[0].is(",", "-", "+", "/"):
		pieces, _ := v.knownAt(t[1:])
		if all(pieces, piece.inWeapon) {
			return t[1:], len(t)
		}
	}
	return nil, 0
}

// takeMissing takes the entries of a stretch that the unit lacks. It does nothing unless one of those is known.
func (s *sketch) takeMissing(t tokens) (took bool) {
	var missing []entry
	for len(t) > 0 {
		if t[0].parts() {
			t = t[1:]
			continue
		}
		e, size := s.entryAt(t)
		t = t[size:]
		known := slices.DeleteFunc(slices.Concat(e.head, e.inside), func(p piece) bool { return !p.known() })
		if e.negated || !all(known, func(p piece) bool { return s.hasAny(p.items) }) {
			missing = append(missing, e)
			took = took || len(known) > 0
		}
	}
	if !took {
		return false
	}
	for _, e := range missing {
		s.take(e)
	}
	s.nameSaysMore = true
	return true
}

// hasAny reports whether the unit has one of some items, or is waiting to be given one.
func (s *sketch) hasAny(items []*pack.Item) bool {
	isChosen := func(c roster.Choice) bool { return slices.Contains(items, s.Item(c.ID)) }
	isNamed := func(p piece) bool { return p.known() && slices.Contains(items, p.items[0]) }
	isInWeapon := func(w roster.Weapon) bool { return slices.ContainsFunc(w.Parts, isChosen) }
	isWaiting := func(w waitingEntry) bool {
		return slices.ContainsFunc(w.head, isNamed) || slices.ContainsFunc(w.inside, isNamed)
	}
	return slices.ContainsFunc(s.unit.Items, isChosen) ||
		slices.ContainsFunc(s.unit.Weapons, isInWeapon) ||
		slices.ContainsFunc(s.waiting, isWaiting)
}

var (
	// looseNumber finds a number that is no part of a word, as those of K9 and 2nd are. An x makes no word of it.
	looseNumber = regexp.MustCompile(`(?i)(?:^|[^\pL\d#]|x)\d+(?:$|[^\pL\d]|x)`)
	serialName  = regexp.MustCompile(`(?i)^(?:no|nr|mk)\.\d+$`)
)

// hasLooseNumber reports whether a text has a number that could be a count or a cost. Those of #3 and No.3 could not.
func hasLooseNumber(text string) bool {
	return hasDigit(text) && looseNumber.MatchString(text) && !serialName.MatchString(text)
}

// pointOutUnused warns of the numbers and the names of items in a unit's name, where they have no effect.
func (s *sketch) pointOutUnused(name tokens) {
	const advice = " If it is only a name, put the name in quotes."
	before := len(s.warnings)
	var numbers tokens
	for len(name) > 0 {
		_, template := s.templates.opening(name, always)
		items, size := s.items.opening(name, always)
		switch {
		case template > 0 && template >= size:
			size = template
		case size > 0 && !s.hasAny(items) && len(s.warnings) < before+mostPointedOut:
			s.warn("%s is only in its name, and is not bought. Gear goes after the stats."+advice, name[:size].String())
		case size == 0 && name[0].kind == word && hasLooseNumber(name[0].text):
			numbers = append(numbers, name[0])
		}
		name = name[max(1, size):]
	}
	switch {
	case numbers == nil:
	case len(s.settings) < len(s.main) && dateInText.MatchString(s.unit.Name):
		s.warn("%s looks like stats that a spreadsheet has made a date of.", dateInText.FindString(s.unit.Name))
	default:
		s.warn("The %s is taken as part of its name. A count is written as 3x."+advice, numbers.String())
	}
	s.nameSaysMore = s.nameSaysMore || len(s.warnings) > before
}

// mostPointedOut is how many warnings of one kind a unit gets.
const mostPointedOut = 10

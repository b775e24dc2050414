package list

import (
	"slices"
	"strings"

	"muster/rules/pack"
)

// readLine reads a unit's count, its name and what is said of it.
func (v *vocabulary) readLine(t tokens) *sketch { return v.readLineOf(t, false) }

// readLineOf reads a unit's count, name, stats and gear from one line. Set exported if the line is in the form that
// Muster writes, so that the name is taken as it stands.
func (v *vocabulary) readLineOf(t tokens, exported bool) *sketch {
	s := v.newSketch()
	s.exported = exported
	if !exported {
		t = s.withoutCostInFront(t)
	}
	count, n := countAt(t, true)
	if n > 0 && !v.ends(t[n:]) {
		s.setCount(count)
		t = t[n:]
	} else if n > 0 && !exported && t.at(n).is("-") && !v.ends(t[n+1:]) { // as in "5x - Warden"
		s.setCount(count)
		t = t[n+1:]
	}
	if t.at(0).kind == quoted && t.at(1).is(":", "(") {
		s.unit.Name, s.literal = t[0].text, true
		s.describe(t[1:])
		return s
	}
	if rank, n := v.knownAt(t); all(rank, piece.single) && t.at(n).is(":") && !v.opensKnown(t[n+1:]) &&
		!t.at(n+1).parts() {
		s.describe(t[:n]) // as in "Leader: Tylo"
		t = t[n+1:]
	}
	size := v.nameLength(t)
	name := s.withoutAsides(t[:size]).trimmed()
	if count, rest := counted(name); len(rest) < len(name) {
		if s.hasSquads && name.at(len(name)-1).is("models", "men", "figures", "minis", "strong") {
			s.size, s.counted = &count, true
		} else {
			s.setCount(count)
		}
		name = rest
	}
	if !exported {
		if count, rest := looselyCounted(name); count > 0 {
			s.setCount(count)
			name = rest
		}
		s.name = name
	}
	s.unit.Name = strings.Trim(name.name(), "*_ ")
	s.describe(t[size:])
	return s
}

// withoutCostInFront reads the cost of "160 pts - Wardens" or "[160] Wardens", and returns the rest of the line.
func (s *sketch) withoutCostInFront(t tokens) tokens {
	cost, size := t, 0
	inside, bracket := t.bracket()
	if bracket > 0 {
		cost = inside
	}
	amount, n, money := s.amountAt(cost)
	switch {
	case n == 0:
		return t
	case bracket > 0 && n == len(inside):
		size = bracket
	case bracket == 0 && money:
		size = n
	}
	rest := t[size:].trimmedLeft()
	if size == 0 || rest.at(0).parts() || rest[0].is("each", "ea", "apiece", "total") {
		return t
	}
	s.claim(claim{amount: amount})
	return rest
}

// nameLength finds where a name ends: at the stats or, in a line without any, where the gear or the cost begins.
func (v *vocabulary) nameLength(t tokens) int {
	const longest = 40 // words and marks that are searched for the end of a name
	stats, cost := len(t), len(t)
	for i := range t {
		if _, n := v.statsAt(t[i:]); n > 0 {
			stats = i
			break
		}
		if _, n := v.claimAt(t[i:]); n > 0 && i > 0 {
			cost = min(cost, i)
		}
	}
	limit := min(stats, cost)
	closed := 0 // where the latest bracket ends
	for i, one := range t[:min(limit, longest)] {
		after := t[i+1 : min(limit, 2*longest)]
		switch {
		case i == 0 || i < closed:
		case one.is(":") && (stats == len(t) || v.hasKnown(after)):
			return i
		case one.is(",", "-") && after.at(len(after)-1).is(",", "-") && v.onlySingles(after):
			return i
		case one.is(",", "-", ":", "(") && v.opensSquadPart(after):
			return i
		case stats < len(t):
		case one.is(",", "-") && someAt(after) > 0:
			return i
		case one.is("-") && v.hasKnown(after), one.is(",", "-", "with") && v.opensLikely(after):
			return i
		case one.is("(") && v.opensKnown(after) && !v.isAside(t[i:]):
			return i
		}
		_, size := t[i:].bracket()
		closed = max(closed, i+size)
	}
	return limit
}

// opensKnown reports whether a stretch opens with something that the pack has a name for.
func (v *vocabulary) opensKnown(t tokens) bool {
	_, stats := v.statsAt(t)
	_, _, label := v.labelAt(t)
	if stats+label > 0 || t.at(0).parts() {
		return stats+label > 0
	}
	e, _ := v.entryAt(t)
	return e.head[0].known() || slices.ContainsFunc(e.inside, piece.inWeapon)
}

// opensLikely reports whether t starts with a name that the pack has, or with a slight misspelling of an item's name.
func (v *vocabulary) opensLikely(t tokens) bool {
	const slip = 0.25
	if t.at(0).parts() {
		return false
	}
	e, _ := v.entryAt(t)
	written := e.head[0].written
	near := v.nearest(written)
	return v.opensKnown(t) || near != nil && newSpelling(written).distance(newSpelling(near.Name)) < slip
}

// isAside reports whether the bracket that a stretch opens with says what a unit is, as (Leader) does, or how many.
func (v *vocabulary) isAside(t tokens) bool {
	inside, _ := t.bracket()
	_, count := modelsAt(inside)
	_, template := v.templates.opening(inside, func(_ []*pack.Template, n int) bool { return n == len(inside) })
	return count > 0 && count == len(inside) || template > 0 || v.onlySingles(inside)
}

// withoutAsides reads the asides in a name, and returns the rest of it.
// A number in brackets is a cost, unless it is as in "Raiders (3)".
func (s *sketch) withoutAsides(t tokens) (name tokens) {
	for len(t) > 0 {
		inside, size := t.bracket()
		count, number := numberIn(inside.at(0))
		number = number && len(inside) == 1
		switch {
		case number && strings.HasSuffix(t[0].source, "(") && plural(name) && count <= mostInSquad:
			s.setCount(count)
		case size > 0 && (s.isAside(t) || someAt(inside) > 0 || len(inside) > 0 && s.isRemark(inside)):
			s.describe(t[:size])
		default:
			size = max(1, size)
			name = append(name, t[:size]...)
		}
		t = t[size:]
	}
	return name
}

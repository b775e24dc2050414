package list

import (
	"slices"
	"strings"

	"muster/rules/pack"
)

// readLine reads a unit's count, its name and what is said of it. No word of the name is taken for gear.
func (v *vocabulary) readLine(t tokens) *sketch {
	s := v.newSketch()
	if count, n := countAt(t, true); n > 0 && !v.ends(t[n:]) {
		s.unit.Count, t = count, t[n:]
	}
	if t.at(0).kind == quoted && t.at(1).is(":", "(") {
		s.unit.Name, s.literal = t[0].text, true
		s.describe(t[1:])
		return s
	}
	if rank, n := v.knownAt(t); all(rank, piece.single) && t.at(n).is(":") && !v.opensKnown(t[n+1:]) && !t.at(n+1).parts() {
		s.describe(t[:n]) // as in "Leader: Tylo"
		t = t[n+1:]
	}
	size := v.nameLength(t)
	name := s.withoutAsides(t[:size]).trimmed()
	if count, n := countAt(name[max(0, len(name)-1):], false); n > 0 && len(name) > 1 {
		s.unit.Count, name = count, name[:len(name)-1].trimmed()
	} else if count, n := countAt(name[max(0, len(name)-2):], false); n == 2 && len(name) > 2 {
		s.unit.Count, name = count, name[:len(name)-2].trimmed()
	}
	s.unit.Name = strings.Trim(name.name(), "*_")
	s.describe(t[size:])
	return s
}

// nameLength finds where a name ends: at the stats or, in a line without any, where the gear or the cost begins.
func (v *vocabulary) nameLength(t tokens) int {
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
	for i, one := range t[:limit] {
		after := t[i+1 : limit]
		switch {
		case i == 0:
		case one.is(":") && (stats == len(t) || slices.ContainsFunc(v.pieces(after), piece.known)):
			return i
		case one.is(",", "-") && after.at(len(after)-1).is(",", "-") && all(v.pieces(after), piece.single):
			return i
		case stats < len(t):
		case one.is("-") && slices.ContainsFunc(v.pieces(after), piece.known), one.is(",", "-", "with") && v.opensLikely(after):
			return i
		case one.is("(") && v.opensKnown(after) && !v.isAside(t[i:]):
			return i
		}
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

// opensLikely is opensKnown, but takes a slip of the keys as well.
func (v *vocabulary) opensLikely(t tokens) bool {
	const slip = 0.25
	if t.at(0).parts() {
		return false
	}
	e, _ := v.entryAt(t)
	near := v.nearest(e.head[0].written)
	return v.opensKnown(t) || near != nil && distance(e.head[0].written, near.Name) < slip
}

// isAside reports whether the bracket that a stretch opens with says what a unit is, as (Leader) does, or how many.
func (v *vocabulary) isAside(t tokens) bool {
	inside, _ := t.bracket()
	_, count := modelsAt(inside)
	_, template := v.templates.opening(inside, func(_ []*pack.Template, n int) bool { return n == len(inside) })
	return count > 0 && count == len(inside) || template > 0 || all(v.pieces(inside), piece.single)
}

// withoutAsides reads the asides in a name, and returns the rest of it. A number in square brackets is its cost.
func (s *sketch) withoutAsides(t tokens) (name tokens) {
	for len(t) > 0 {
		inside, size := t.bracket()
		if size > 0 && (s.isAside(t) || strings.HasSuffix(t[0].source, "[") && s.isRemark(inside)) {
			s.describe(t[:size])
		} else {
			size = max(1, size)
			name = append(name, t[:size]...)
		}
		t = t[size:]
	}
	return name
}

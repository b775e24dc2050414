package list

import (
	"slices"

	"muster/rules/pack"
)

// This file reads what a list says of a squad's models. members.go makes the squad from that.

// squadPart is such a phrase as "9 Fusiliers", "2 with Blunderbuss" or "Sergeant with Sabre".
type squadPart struct {
	count   int          // or everyModel
	member  *pack.Member // nil if it does not say which
	gear    *sketch      // nil if it names none
	written string
}

const everyModel = -1

// addMembers learns the names of the members of each squad.
func (v *vocabulary) addMembers() {
	for i := range v.Templates {
		t := &v.Templates[i]
		for m := range t.Members {
			v.hasSquads = true
			v.members.add(&t.Members[m], t.Members[m].Name, t.Members[m].ID)
		}
	}
}

// squad returns the unit's template if that is a squad, going by what has been read so far.
func (s *sketch) squad() *pack.Template {
	if !s.hasSquads {
		return nil
	}
	t := s.template
	if t == nil && !s.literal {
		t = s.templateIn(s.unit.Name, true)
	}
	if !t.IsSquad() {
		return nil
	}
	return t
}

// sizeAt reads the size of a unit where it cannot be a number of units: "10 models" or "size 10", and not "10x".
func sizeAt(t tokens) (models, size int) {
	if t.at(0).is("size") {
		size = 1
		if t.at(1).is(":", "=") {
			size++
		}
		models, isNumber := numberIn(t.at(size))
		if !isNumber || !t.at(size+1).parts() {
			return 0, 0
		}
		return models, size + 1
	}
	if _, marked := countAt(t, false); marked > 0 {
		return 0, 0
	}
	return modelsAt(t)
}

// squadStep reads the unit's size, or a phrase about some of its members. It returns 0 for anything else.
func (s *sketch) squadStep(t tokens) (size int) {
	if !s.hasSquads {
		return 0
	}
	if models, n := sizeAt(t); n > 0 {
		s.size, s.counted = &models, true
		return n
	}
	squad := s.squad()
	if squad == nil {
		return 0
	}
	part, gear, n := s.partAt(t, squad)
	if n == 0 {
		return 0
	}
	if len(gear) > 0 {
		part.gear = s.newSketch()
		part.gear.exported = s.exported
		part.gear.describe(gear)
		part.gear.settleNamesakes()
		s.known, s.unknown = s.known+part.gear.known, s.unknown+part.gear.unknown
		s.warnings = append(s.warnings, part.gear.warnings...)
	}
	s.known++
	s.parts = append(s.parts, part)
	return n
}

// partAt reads a squadPart of a squad, or of any squad if that is nil. It leaves the gear unread.
func (v *vocabulary) partAt(t tokens, squad *pack.Template) (part squadPart, gear tokens, size int) {
	part, size = v.subjectAt(t, squad)
	if size == 0 {
		return part, nil, 0
	}
	if t.at(size).is("with", "has", "have") {
		gear = t[size+1:]
		gear = gear[:v.gearLength(gear, squad)]
		size += 1 + len(gear)
	} else if part.member == nil || !t.at(size).parts() {
		return part, nil, 0
	}
	part.written = t[:size].String()
	return part, gear, size
}

// subjectAt reads which models a phrase is about: a number, a member, or both.
func (v *vocabulary) subjectAt(t tokens, squad *pack.Template) (part squadPart, size int) {
	count, size := countAt(t, false)
	number, isNumber := numberIn(t.at(0))
	switch {
	case size > 0:
	case isNumber:
		count, size = number, 1
	case t.at(0).is("a", "an"):
		count, size = 1, 1
	case t.at(0).is("all", "each", "every"):
		count, size = everyModel, 1
	}
	isOurs := func(m *pack.Member) bool { return squad == nil || squad.Member(m.ID) == m }
	found, name := v.members.opening(t[size:], func(found []*pack.Member, _ int) bool {
		return slices.ContainsFunc(found, isOurs)
	})
	part.count = count
	if found == nil {
		if size > 0 && t.at(size).is("model", "models") {
			size++
		}
		return part, size
	}
	part.member = found[slices.IndexFunc(found, isOurs)]
	if size > 0 {
		return part, size + name
	}
	if after, n := countAt(t[name:], false); n > 0 { // as in "Fusilier x9"
		part.count = after
		return part, name + n
	}
	part.count = 1
	if !pack.SameWords(t[:name].String(), part.member.Name) || !t.at(name).is("with", "has", "have") {
		part.count = everyModel
	}
	return part, name
}

// gearLength measures the gear of a part, which ends at a comma or where another part begins.
func (v *vocabulary) gearLength(t tokens, squad *pack.Template) (size int) {
	for size < len(t) && !t[size].is(",", ")", "-", "@") {
		if t[size].is("and") {
			next, n := v.subjectAt(t[size+1:], squad)
			if n > 0 && (next.member != nil || t.at(size+1+n).is("with", "has", "have")) {
				break
			}
		}
		_, bracket := t[size:].bracket()
		size += max(1, bracket)
	}
	return size
}

// opensSquadPart reports whether a stretch opens with a size, or with a number of some squad's members.
func (v *vocabulary) opensSquadPart(t tokens) bool {
	if !v.hasSquads {
		return false
	}
	_, sized := sizeAt(t)
	part, gear, n := v.partAt(t, nil)
	return sized > 0 || n > 0 && (part.count != everyModel || gear != nil)
}

// isAboutMembers reports whether a line under a squad is about its models, and is no unit of its own.
func (r *textReader) isAboutMembers(l textLine, t tokens) bool {
	b := r.block
	if b == nil || l.heading || b.squad() == nil {
		return false
	}
	_, _, size := r.partAt(t, b.squad())
	_, count := countAt(t, true)
	template, _ := r.templates.opening(t[count:], always)
	return size > 0 && (template == nil || l.indent > b.indent)
}

// takeForMembers takes an entry of gear that a squad's line gives without saying whose it is.
// It returns false if the entry is the whole squad's.
func (s *sketch) takeForMembers(e entry) bool {
	isModels := func(p piece) bool { return p.known() && p.items[0].Per != pack.PerUnit }
	if !slices.ContainsFunc(slices.Concat(e.head, e.inside), isModels) || s.squad() == nil {
		return false
	}
	part := squadPart{count: e.count, gear: s.newSketch(), written: e.written}
	if e.negated {
		part.count = everyModel
	}
	e.count = 1
	part.gear.take(e)
	part.gear.settleNamesakes()
	s.known, s.parts = s.known+1, append(s.parts, part)
	return true
}

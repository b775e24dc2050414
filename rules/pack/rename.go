package pack

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"muster/rules/english"
	"muster/rules/formula"
)

// This file has the edits that keep a pack's formulas meaning what they did. All are for use within Edit.

// EntryIn returns the id and the name of anything that is listed, so that they can be changed.
func EntryIn[T Listed](listed *T) *Entry {
	return reflect.ValueOf(listed).Elem().FieldByName("Entry").Addr().Interface().(*Entry)
}

// Rename makes a change to names alone, and writes the new names into the formulas that had the old ones.
// It fails if a formula would then name something else.
func (p *Pack) Rename(change func()) error {
	before := p.sites()
	change()
	names, seen := map[formula.Ref]*formula.Name{}, map[*formula.Scope]bool{}
	for _, s := range p.sites() {
		if !seen[s.scope] {
			maps.Copy(names, s.scope.Reachable())
		}
		seen[s.scope] = true
	}
	for _, s := range before {
		s.respell(func(was *formula.Name) string {
			now := names[was.Ref]
			if now == nil || now.Text == was.Text || was.Ref.Class == BuiltIn || goesByID(was) {
				return ""
			}
			return now.Written()
		})
	}
	return sameMeanings(before, p.sites(), func(ref formula.Ref) formula.Ref { return ref })
}

func goesByID(name *formula.Name) bool {
	class := refOf(name).Class
	return class == OfParam || class == OfStep
}

func refOf(name *formula.Name) formula.Ref {
	if name.IsStep() {
		return formula.Ref{Class: OfStep, ID: name.Text}
	}
	return name.Ref
}

// respell rewrites each name for which spell returns a text.
func (s site) respell(spell func(*formula.Name) string) {
	text := s.text
	for _, n := range slices.Backward(s.namings) {
		if spelling := spell(n.Name); spelling != "" {
			text = text[:n.At] + spelling + text[n.End:]
		}
	}
	s.rewrite(text)
}

// refs returns what the site names. Each goes through a function, which may replace it.
func (s site) refs(through func(formula.Ref) formula.Ref) (refs []formula.Ref) {
	for _, n := range s.namings {
		refs = append(refs, through(refOf(n.Name)))
	}
	return refs
}

func (s site) String() string { return fmt.Sprintf("%s (“%s”)", s.where, s.text) }

func sameMeanings(before, after []site, through func(formula.Ref) formula.Ref) error {
	for i, was := range before {
		if i >= len(after) || !slices.Equal(was.refs(through), after[i].refs(through)) {
			return fmt.Errorf("that name would be mistaken for another in %s", was)
		}
	}
	return nil
}

// renameID rewrites the name of a parameter or a step in some sites, and then has change give it its new id.
func (p *Pack) renameID(old formula.Ref, id string, within func(site) bool, change func()) error {
	if !validID.MatchString(id) {
		return errors.New("a name for formulas is lower-case letters, digits and _")
	}
	before := p.sites()
	for _, s := range before {
		s.respell(func(name *formula.Name) string {
			if within(s) && refOf(name) == old {
				return (&formula.Name{Text: id}).Written()
			}
			return ""
		})
	}
	change()
	return sameMeanings(before, p.sites(), func(ref formula.Ref) formula.Ref {
		if ref == old {
			ref.ID = id
		}
		return ref
	})
}

// RenameStep changes the id of a check's step, which is what formulas call it.
func (p *Pack) RenameStep(c *Check, step *Step, id string) error {
	within := func(s site) bool { return s.check == c || s.move != nil && s.move.Check == c.ID }
	return p.renameID(formula.Ref{Class: OfStep, ID: step.ID}, id, within, func() {
		for _, ids := range [][]string{c.Results, c.Shows} {
			if at := slices.Index(ids, step.ID); at >= 0 {
				ids[at] = id
			}
		}
		step.ID = id
	})
}

// RenameParam changes the id of a check's parameter. Moves go on giving it what they did.
func (p *Pack) RenameParam(c *Check, param *Param, id string) error {
	old := param.ID
	within := func(s site) bool { return s.check == c }
	err := p.renameID(formula.Ref{Class: OfParam, ID: old}, id, within, func() { param.ID = id })
	for i := range p.Moves {
		m := &p.Moves[i]
		given := m.With[old]
		if !given.IsSet() && Find(m.Asks, old) != nil {
			given = Written(old)
		}
		if m.Check == c.ID && given.IsSet() {
			m.Give(old, "")
			m.Give(id, given.Text)
		}
	}
	return err
}

// RenameQuestion changes the id of a move's question. It goes on answering the parameter that it did.
func (p *Pack) RenameQuestion(m *Move, question *Param, id string) error {
	old := question.ID
	within := func(s site) bool { return s.move == m }
	err := p.renameID(formula.Ref{Class: OfParam, ID: old}, id, within, func() { question.ID = id })
	c := Find(p.Checks, m.Check)
	if c != nil && id != old && Find(c.Params, old) != nil && !m.With[old].IsSet() {
		m.Give(old, id)
	}
	return err
}

// Give sets what the move gives a parameter of its check. An empty text takes that away.
func (m *Move) Give(param, text string) { SetFormula(&m.With, param, text) }

// SetFormula puts a formula in a map under an id or, if its text is empty, takes it out.
func SetFormula[M ~map[string]Formula](formulas *M, id, text string) {
	if *formulas == nil {
		*formulas = M{}
	}
	(*formulas)[id] = Written(text)
	if !(*formulas)[id].IsSet() {
		delete(*formulas, id)
	}
}

// Remove makes a change that deletes something. If any formula that is left names it, it fails and says which.
func (p *Pack) Remove(change func()) error {
	const mostListed = 3
	same := func(ref formula.Ref) formula.Ref { return ref }
	meant := map[string][][]formula.Ref{}
	for _, s := range p.sites() {
		meant[s.String()] = append(meant[s.String()], s.refs(same))
	}
	change()
	var users []string
	for _, s := range p.sites() {
		isAsMeant := func(refs []formula.Ref) bool { return slices.Equal(refs, s.refs(same)) }
		if !slices.ContainsFunc(meant[s.String()], isAsMeant) {
			users = append(users, s.String())
		}
	}
	if users == nil {
		return nil
	}
	if len(users) > mostListed {
		users = append(users[:mostListed], english.Counted(len(users)-mostListed, "more formula"))
	}
	return fmt.Errorf("it is named in %s. Change that first", strings.Join(users, "; "))
}

// Cause returns why Edit refused a formula, without repeating the formula if the mistake is in that very text.
func Cause(err error, text string) error {
	f, isFault := errors.AsType[*fault](err)
	if !isFault {
		return err
	}
	quoted, cause, quotes := strings.Cut(strings.TrimPrefix(f.cause, "in “"), "”: ")
	if quotes && strings.HasPrefix(strings.Join(strings.Fields(text), " "), strings.TrimSuffix(quoted, "…")) {
		return errors.New(cause)
	}
	return err
}

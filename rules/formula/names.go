package formula

import (
	"maps"
	"slices"
	"strings"
)

const longestName = 12 // tokens

// path is a name, after the things that own it, as in "target's Fight".
type path struct {
	level  int   // of the parser's scopes that it begins in
	owners []Ref // the outermost first
	name   *Name
}

// env returns the Env that has the name's value, or nil if one of its owners is not there.
func (path path) env(r *run) Env {
	env := r.env
	if path.level > 0 {
		env = r.members[path.level-1]
	}
	for _, owner := range path.owners {
		if env != nil {
			env = env.Thing(owner)
		}
	}
	return env
}

// spellings returns the keys of the name that could begin here, by how many tokens they take. Some are empty.
func (p *parser) spellings() []string {
	if p.peek().kind == bracketToken {
		return []string{"", keyOf(p.peek().text)}
	}
	keys, key := []string{""}, ""
	for i := range longestName {
		t := p.ahead(i)
		joins := t.kind == ownerToken || t.isSign("-") && i > 0 && p.ahead(i-1).end == t.at && p.ahead(i+1).at == t.end
		switch {
		case joins:
			key += keyOf(t.text)
			keys = append(keys, "") // no name ends so
		case t.kind == wordToken || i > 0 && (t.kind == numberToken || t.kind == dieToken):
			key += keyOf(p.written(t))
			keys = append(keys, key)
		default:
			return keys
		}
	}
	return keys
}

// lookUp finds the longest name that comes next, in the innermost of some scopes that has it.
func (p *parser) lookUp(scopes []*Scope) (found []*Name, level, length int) {
	for length, key := range slices.Backward(p.spellings()) {
		for level, scope := range slices.Backward(scopes) {
			if found := scope.find(key); found != nil {
				return found, level, length
			}
		}
	}
	return nil, 0, 0
}

// takeName reads a name of one of some scopes. It returns nil after a fault.
func (p *parser) takeName(scopes []*Scope) (name *Name, level int) {
	start := p.peek()
	found, level, length := p.lookUp(scopes)
	p.next += length
	switch {
	case found == nil:
		p.unknownName(scopes)
		return nil, 0
	case len(found) > 1:
		p.fail(start.at,
			"%s could be the %s or the %s; write the id of the one that you mean, and make their ids differ",
			p.text[start.at:p.takenTo()], found[0].About, found[1].About)
		return nil, 0
	}
	p.namings = append(p.namings, Naming{found[0], start.at, p.takenTo()})
	return found[0], level
}

func (p *parser) unknownName(scopes []*Scope) {
	start := p.peek()
	if !isNamePart(start) {
		p.fail(start.at, "a name must come here")
		return
	}
	known := map[string]string{}
	if p.ahead(1).isSign("(") {
		for name := range maps.Keys(functions) {
			known[name] = name
		}
	}
	for _, scope := range scopes {
		for _, name := range scope.Names() {
			known[keyOf(name.Text)] = name.Written()
		}
	}
	attempts := slices.DeleteFunc(p.spellings(), func(key string) bool { return key == "" })
	p.fail(start.at, "%q is not known here%s", strings.Trim(p.written(start), "[]"), didYouMean(attempts, known))
}

// takePath reads a name with its owners. The name is nil after a fault.
func (p *parser) takePath() path {
	var found path
	found.name, found.level = p.takeName(p.scopes)
	for found.name != nil && found.name.Kind == Thing && p.peek().kind == ownerToken {
		p.take()
		found.owners = append(found.owners, found.name.Ref)
		found.name, _ = p.takeName([]*Scope{found.name.Scope})
	}
	if found.name != nil && p.peek().kind == ownerToken {
		p.fail(p.peek().at, "%s is %s, and has no names of its own", found.name.Text, found.name.Kind)
	}
	return found
}

var yesAndNo = map[string]bool{"yes": true, "true": true, "no": false, "false": false}

// named reads a name, and returns its value.
func (p *parser) named() expr {
	start := p.peek()
	found, _, _ := p.lookUp(p.scopes)
	if is, isConstant := yesAndNo[start.text]; isConstant && found == nil {
		p.take()
		return constant(YesNo, YesIf(is))
	}
	path := p.takePath()
	if path.name == nil {
		return constant(Number, Value{})
	}
	name := path.name
	note := mention{ref: name.Ref, text: p.text[start.at:p.takenTo()], at: start.at, end: p.takenTo(), step: name.step}
	var e expr
	switch {
	case name.step != nil:
		e = name.step.asName()
	case name.Kind == Chart:
		e = p.lookUpIn(name)
	case name.Kind == Group:
		p.requireNear(path, start)
		e = p.countOf(members{path: path})
	case name.Kind == Die:
		e = p.fail(start.at, "%s is a die, and cannot be rolled here", name.Text)
	default:
		e = valueAt(path)
	}
	if len(p.scopes) == 1 && e.kind != handful && name.Kind != Chart {
		note.value = &e
	}
	p.mentions = append(p.mentions, note)
	return e
}

func valueAt(path path) expr {
	e := expr{kind: path.name.Kind, words: path.name.Words}
	if e.kind == Thing {
		e.kind = Word
	}
	e.eval = func(r *run) Value {
		env := path.env(r)
		if env == nil {
			return Value{}
		}
		return env.Value(path.name.Ref)
	}
	return e
}

func (p *parser) lookUpIn(chart *Name) expr {
	if !p.peek().isSign("(") {
		return p.fail(p.peek().at, "%s is a chart; put what to look up in brackets after it", chart.Text)
	}
	key := p.bracketed()
	if chart.Chart.Takes == Number {
		key = p.number(key)
	} else if key.kind != Word {
		return p.fail(key.at, "%s looks up a word, and this is %s", chart.Text, key.kind)
	}
	return expr{kind: chart.Chart.Gives, words: chart.Chart.Words, eval: func(r *run) Value {
		sought := key.eval(r)
		value, found := chart.Chart.Find(sought)
		if !found {
			return r.fail("%s has no row for %s", chart.Text, sought)
		}
		return value
	}}
}

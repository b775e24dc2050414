package formula

import (
	"slices"
	"strings"
	"unicode"
)

// This file has what an editor needs to know of a text that may be half typed.

// Form says how a text is read.
type Form uint8

// The forms.
const (
	AsFormula Form = iota
	AsSentence
	AsChange
)

// Naming is a place in a text where something is named. At and End are in bytes.
type Naming struct {
	Name    *Name
	At, End int
}

// IsStep reports whether the name is that of a step of a script.
func (n *Name) IsStep() bool { return n.step != nil }

// Namings returns the names in a text, in order, as far as its first mistake.
func Namings(text string, form Form, scope *Scope) []Naming {
	if form == AsSentence {
		return namingsInBraces(text, scope)
	}
	p := newParser(text, scope)
	p.diceAllowed = true
	switch {
	case form == AsFormula:
		p.formula(0)
	case p.takeWords("set"):
		p.takePath()
		p.take() // "to"
		p.formula(0)
	default:
		p.take() // "add" or "take"
		p.formula(0)
		p.take() // "to" or "from"
		p.takePath()
	}
	// The parser looks ahead, and so reads some names twice.
	slices.SortStableFunc(p.namings, func(a, b Naming) int { return a.At - b.At })
	return slices.CompactFunc(p.namings, func(a, b Naming) bool { return a.At == b.At })
}

func namingsInBraces(text string, scope *Scope) (namings []Naming) {
	for at := 0; ; {
		_, after, opened := strings.Cut(text[at:], "{")
		if !opened {
			return namings
		}
		at = len(text) - len(after)
		inside, _, _ := strings.Cut(after, "}")
		inside, _, _ = strings.Cut(inside, "|")
		for _, n := range Namings(inside, AsFormula, scope) {
			namings = append(namings, Naming{n.Name, at + n.At, at + n.End})
		}
	}
}

// Completion is a name that could take the place of the end of a text.
type Completion struct {
	From  int // in bytes, where the name begins
	Text  string
	About string
}

// Complete returns the names that the end of a text could be the start of. After an owner, as in "target's ", those
// are all of the owner's names. A name that is typed in full is not offered.
func Complete(text string, form Form, scope *Scope) []Completion {
	start := 0
	if form == AsSentence {
		start = strings.LastIndexAny(text, "{|}") + 1
		if start == 0 || text[start-1] != '{' {
			return nil
		}
	}
	for _, from := range nameStarts(text, start) {
		names, owned := namesAfter(text[start:from], scope)
		typed := keyOf(text[from:])
		if typed == "" && !owned {
			continue
		}
		found, typedInFull := beginningWith(typed, names, from)
		if typedInFull && strings.HasSuffix(text, " ") {
			return nil
		}
		if found != nil || typedInFull {
			return found
		}
	}
	return nil
}

func beginningWith(typed string, names []*Name, from int) (found []Completion, typedInFull bool) {
	for _, name := range names {
		key := keyOf(name.Text)
		if key == typed {
			typedInFull = true
		} else if strings.HasPrefix(key, typed) {
			found = append(found, Completion{from, name.Inserted(), name.About})
		}
	}
	return found, typedInFull
}

// Inserted returns the name as an editor puts it in: for a chart, with the bracket that must follow.
func (n *Name) Inserted() string {
	if n.Kind == Chart {
		return n.Written() + "("
	}
	return n.Written()
}

// nameStarts returns where a name that runs to the end of a text could begin, the longest name first.
func nameStarts(text string, start int) (starts []int) {
	previous := ' '
	for i, r := range text[start:] {
		inWord := unicode.IsLetter(previous) || unicode.IsDigit(previous) || strings.ContainsRune("_'’[", previous)
		switch {
		case r == '[', unicode.IsLetter(r) && !inWord:
			starts = append(starts, start+i)
		case !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != ' ' && r != '_':
			starts = nil
		}
		previous = r
	}
	if previous == ' ' || previous == '.' {
		starts = append(starts, len(text))
	}
	return starts
}

// namesAfter returns what can be named after a text, and whether the text ends in an owner.
func namesAfter(text string, scope *Scope) (names []*Name, owned bool) {
	p := newParser(text, scope)
	var owner *Scope
	var groups []*Scope
	for p.peek().kind != endToken {
		scopes := append([]*Scope{scope}, groups...)
		if owner != nil {
			scopes = []*Scope{owner}
		}
		found, _, length := p.lookUp(scopes)
		p.next += max(1, length)
		owner = nil
		switch {
		case found == nil:
		case found[0].Kind == Group:
			groups = []*Scope{found[0].Scope}
		case found[0].Kind == Thing && p.peek().kind == ownerToken:
			p.take()
			owner = found[0].Scope
		}
	}
	if owner != nil {
		return owner.Names(), true
	}
	seen := map[string]bool{}
	for _, each := range append(groups, scope) {
		for _, name := range each.Names() {
			if !seen[name.Text] {
				names = append(names, name)
			}
			seen[name.Text] = true
		}
	}
	return names, false
}

// Reachable returns every name that a formula can get at, through things and groups too, by what it refers to.
func (s *Scope) Reachable() map[Ref]*Name {
	reached, seen := map[Ref]*Name{}, map[*Scope]bool{}
	var visit func(*Scope)
	visit = func(scope *Scope) {
		for ; scope != nil && !seen[scope]; scope = scope.outer {
			seen[scope] = true
			for _, name := range scope.names {
				reached[name.Ref] = name
				visit(name.Scope)
			}
		}
	}
	visit(s)
	return reached
}

package formula

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"muster/rules/dice"
)

// Kind says what a name or a formula stands for.
type Kind uint8

// The kinds. A formula's result is one of the first three.
const (
	Number Kind = iota + 1
	YesNo       // which is 1 or 0 in a sum
	Word
	Thing // something with names of its own, as in "target's Fight"
	Group // several such things, as in "count(models where Brute)"
	Chart // a lookup, as in "Range bands(distance)"
	Die   // a die with a name of its own

	handful // dice that have been rolled, and not yet added up or counted
)

func (k Kind) String() string {
	return [...]string{
		"anything", "a number", "yes or no", "a word", "a thing", "a group", "a chart", "a die", "dice",
	}[k]
}

// Ref says to an Env what a name refers to. Its meaning is up to whoever makes the Scope.
type Ref struct {
	Class Class
	ID    string
}

// Class tells apart the Refs of stats, items and so on.
type Class string

// Name is something that formulas can name.
type Name struct {
	Text     string   // as it is suggested. It is matched by its letters and digits alone, in any case
	Also     []string // other ways to write it
	About    string   // a few words for an author, such as "stat"
	Kind     Kind
	Ref      Ref
	Words    []string // that a Word can be, if they are known
	Settable bool     // a Change can be made to it
	Scope    *Scope   // of a Thing, or of each member of a Group
	Chart    *Lookup  // of a Chart
	Die      dice.Die // of a Die

	step *step // set if it is a step of a script
}

// Lookup is what a chart does.
type Lookup struct {
	Takes, Gives Kind     // a Number or a Word
	Words        []string // that it can give
	Find         func(Value) (Value, bool)
}

// Scope is the names that a formula can use. Once it is filled, it is safe for concurrent use.
type Scope struct {
	outer *Scope
	names []*Name
	byKey map[string][]*Name
}

// NewScope returns an empty scope. It also has the names of an outer one, which may be nil, unless it has its own.
// One Env answers for both.
func NewScope(outer *Scope) *Scope { return &Scope{outer: outer, byKey: map[string][]*Name{}} }

// Add adds a name. If two in one scope are written alike, a formula that uses that spelling is told so.
func (s *Scope) Add(name Name) {
	s.names = append(s.names, &name)
	for _, text := range append([]string{name.Text}, name.Also...) {
		key := keyOf(text)
		if key != "" && !slices.Contains(s.byKey[key], &name) {
			s.byKey[key] = append(s.byKey[key], &name)
		}
	}
}

// Names returns all that can be named, the scope's own names first.
func (s *Scope) Names() (names []*Name) {
	for each := s; each != nil; each = each.outer {
		for _, name := range each.names {
			if slices.Contains(s.find(keyOf(name.Text)), name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// Find returns the name that is written so, or nil.
func (s *Scope) Find(text string) *Name {
	found := s.find(keyOf(text))
	if found == nil {
		return nil
	}
	return found[0]
}

func (s *Scope) find(key string) []*Name {
	for ; s != nil; s = s.outer {
		if found := s.byKey[key]; found != nil {
			return found
		}
	}
	return nil
}

func keyOf(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// Written returns the name as a formula must write it: in square brackets, if it has more than words and spaces.
func (n *Name) Written() string {
	tokens, fault := lex(n.Text)
	plain := fault == nil && tokens[0].kind == wordToken && !slices.ContainsFunc(tokens, func(t token) bool {
		return t.kind == signToken || t.kind == quoteToken || t.kind == dieToken
	})
	if plain {
		return n.Text
	}
	return "[" + strings.NewReplacer("[", "", "]", "").Replace(n.Text) + "]"
}

// didYouMean suggests the one of some spellings that is most like any of the attempts. It is empty if none is near.
func didYouMean(attempts []string, spellings map[string]string) string {
	best, leastShare := "", 0.45
	for _, key := range slices.Sorted(maps.Keys(spellings)) {
		for _, attempt := range attempts {
			share := float64(levenshtein.ComputeDistance(attempt, key)) / float64(max(len(attempt), len(key)))
			if len(attempt) > 2 && strings.HasPrefix(key, attempt) {
				share = min(share, 0.4)
			}
			if isAnagram(attempt, key) {
				share = min(share, 0.3) // two letters that are swapped are one slip, and not two
			}
			if share < leastShare {
				best, leastShare = spellings[key], share
			}
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %s?", best)
}

func isAnagram(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b))))
}

// DidYouMean returns the end of a message that suggests the nearest of some words, or nothing if none is near.
func DidYouMean(attempt string, words []string) string {
	spellings := map[string]string{}
	for _, word := range words {
		spellings[keyOf(word)] = word
	}
	return didYouMean([]string{keyOf(attempt)}, spellings)
}

package pack

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
)

// Ruling is a choice to be made where the rules are silent or disagree.
// Its first option is the default.
type Ruling struct {
	Entry
	When    Condition `toml:"when,omitempty"` // if set, it matters only then
	Options []Option  `toml:"options,inline,multiline"`
}

// Option is one way to settle a ruling.
type Option struct {
	ID    string `toml:"id"`
	Name  string `toml:"name,omitempty"` // if the id will not do
	About string `toml:"about"`
}

// Title returns what players call the option.
func (o Option) Title() string { return cmp.Or(o.Name, o.ID) }

// Chosen returns the option that is in force.
func (r Ruling) Chosen(rulings Rulings) Option {
	return r.Options[max(0, slices.IndexFunc(r.Options, func(o Option) bool { return o.ID == rulings[r.ID] }))]
}

// Condition names options of rulings, as in "activation=house lost-turn=strict". An empty one always holds.
type Condition string

// terms yields each ruling that the condition names, or nil for one that the pack lacks, with the id of its option.
func (p *Pack) terms(c Condition) iter.Seq2[*Ruling, string] {
	return func(yield func(*Ruling, string) bool) {
		for term := range strings.FieldsSeq(string(c)) {
			if id, option, _ := strings.Cut(term, "="); !yield(Find(p.Rulings, id), option) {
				return
			}
		}
	}
}

func (p *Pack) knows(c Condition) bool {
	for r, option := range p.terms(c) {
		if r == nil || !slices.ContainsFunc(r.Options, func(o Option) bool { return o.ID == option }) {
			return false
		}
	}
	return true
}

// Holds reports whether a condition is met. A ruling that has not been made has its default.
func (p *Pack) Holds(c Condition, rulings Rulings) bool { return p.Departure(c, rulings) == "" }

// Departure names the options that a condition asks for and the rulings do not have, such as "Activation: Standard".
func (p *Pack) Departure(c Condition, rulings Rulings) string {
	var unmet []string
	for r, option := range p.terms(c) {
		if r.Chosen(rulings).ID != option {
			unmet = append(unmet, r.Name+": "+r.Chosen(Rulings{r.ID: option}).Title())
		}
	}
	return strings.Join(unmet, ", ")
}

// InForce returns the rulings that matter, given how they are all made.
func (p *Pack) InForce(rulings Rulings) []Ruling {
	return slices.DeleteFunc(slices.Clone(p.Rulings), func(r Ruling) bool { return !p.Holds(r.When, rulings) })
}

// Rulings maps the id of each ruling to the id of its chosen option.
type Rulings map[string]string

// Settle returns every ruling of the game: as chosen, or else its default.
func (p *Pack) Settle(chosen Rulings) (Rulings, error) {
	settled := Rulings{}
	for _, r := range p.Rulings {
		var options []string
		for _, o := range r.Options {
			options = append(options, o.ID)
		}
		pick, ok := chosen[r.ID]
		if !ok {
			pick = options[0]
		}
		if !slices.Contains(options, pick) {
			return nil, fmt.Errorf("the ruling %s is %s, not %q", r.ID, strings.Join(options, " or "), pick)
		}
		settled[r.ID] = pick
	}
	for _, id := range slices.Sorted(maps.Keys(chosen)) {
		if _, ok := settled[id]; !ok {
			return nil, fmt.Errorf("%s has no ruling %q; it has: %s", p.Name, id, cmp.Or(strings.Join(slices.Sorted(maps.Keys(settled)), ", "), "none"))
		}
	}
	return settled, nil
}

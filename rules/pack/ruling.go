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

// Chosen returns the option that is in force. That is the default, unless the rulings name another that there is.
func (r Ruling) Chosen(rulings Rulings) Option {
	option, err := r.Option(rulings[r.ID])
	if err != nil {
		return r.Options[0]
	}
	return option
}

// Option returns the option that has an id, or else one that has those letters in its id or its name.
func (r Ruling) Option(typed string) (Option, error) {
	at := slices.IndexFunc(r.Options, func(o Option) bool { return o.ID == typed })
	if at < 0 {
		at = slices.IndexFunc(r.Options, func(o Option) bool {
			return SameWords(o.ID, typed) || SameWords(o.Title(), typed)
		})
	}
	if at >= 0 {
		return r.Options[at], nil
	}
	var ids []string
	for _, o := range r.Options {
		ids = append(ids, o.ID)
	}
	return Option{}, fmt.Errorf("the ruling %s is %s, not %q", r.ID, strings.Join(ids, " or "), typed)
}

// Ruling returns the ruling that has an id, or else one that has those letters in its id, or nil.
func (p *Pack) Ruling(typed string) *Ruling {
	if exact := Find(p.Rulings, typed); exact != nil {
		return exact
	}
	if at := slices.IndexFunc(p.Rulings, func(r Ruling) bool { return SameWords(r.ID, typed) }); at >= 0 {
		return &p.Rulings[at]
	}
	return nil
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

// Settle returns every ruling of the system: as chosen, or else its default.
func (p *Pack) Settle(chosen Rulings) (Rulings, error) {
	settled := Rulings{}
	for _, r := range p.Rulings {
		settled[r.ID] = r.Options[0].ID
	}
	for _, id := range slices.Sorted(maps.Keys(chosen)) {
		ruling := p.Ruling(id)
		if ruling == nil {
			known := strings.Join(slices.Sorted(maps.Keys(settled)), ", ")
			return nil, fmt.Errorf("%s has no ruling %q; it has: %s", p.Name, id, cmp.Or(known, "none"))
		}
		option, err := ruling.Option(chosen[id])
		if err != nil {
			return nil, err
		}
		settled[ruling.ID] = option.ID
	}
	return settled, nil
}

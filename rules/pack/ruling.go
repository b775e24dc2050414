package pack

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Ruling is a choice to be made where the rules are silent or disagree.
// Its first option is the default.
type Ruling struct {
	Entry
	Options []Option `toml:"options,inline,multiline"`
}

// Option is one way to settle a ruling.
type Option struct {
	ID    string `toml:"id"`
	Name  string `toml:"name,omitempty"` // if the id will not do
	About string `toml:"about"`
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

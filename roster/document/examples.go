package document

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"muster/rules"
	"muster/rules/examplepacks"
	"muster/rules/plainlog"
)

// Example is a bundled warband or battle.
type Example struct {
	Name string
	Document
}

// Examples returns the examples of all the systems, priced from their packs, and then those of no system.
func Examples(systems rules.Systems) ([]Example, error) {
	var examples []Example
	for _, s := range append(slices.Clone(systems), rules.System{Examples: plainlog.Examples}) {
		if s.Examples == nil {
			continue
		}
		files, _ := fs.Glob(s.Examples, "examples/*.json") // only a pattern can be at fault
		for _, file := range files {
			text, err := fs.ReadFile(s.Examples, file)
			if err != nil {
				return nil, err
			}
			d, err := Decode(text)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", file, err)
			}
			if d.Roster != nil {
				d.Roster.Remember(s.Pack)
			}
			examples = append(examples, Example{strings.TrimSuffix(path.Base(file), ".json"), d})
		}
	}
	return examples, nil
}

// ExampleCampaign returns the bundled campaign, with its games and its pack.
func ExampleCampaign() (Example, error) {
	d, err := Decode(examplepacks.TallowRoad)
	if err != nil {
		return Example{}, err
	}
	text, _ := examplepacks.Text(d.System()) // a test holds the example to a pack that is there
	d.Rules, err = decodeRules(text)
	return Example{"tallow-road", d}, err
}

package roster

import (
	"strings"

	"muster/rules/pack"
)

// Import is what a roster from another builder has besides its units. No pack
// prices such a roster: each unit has a Selection in the place of choices.
type Import struct {
	CostKinds []string     `json:"cost_kinds,omitempty"` // the main one first
	Forces    []Detachment `json:"forces"`
	Text                   // of the roster as a whole
}

// Detachment is one force of an imported roster.
type Detachment struct {
	Name      string  `json:"name"`
	Catalogue string  `json:"catalogue,omitempty"`
	Within    string  `json:"within,omitempty"` // the name of the force that it is part of
	Costs     []Price `json:"costs,omitempty"`  // its own, without those of its units
	Text
}

// Selection is a unit, a model or an option as another builder wrote it. It is never changed.
type Selection struct {
	Name       string   `json:"name"`
	CustomName string   `json:"custom_name,omitempty"`
	Type       string   `json:"type,omitempty"` // unit, model or upgrade
	Number     int      `json:"number"`
	Costs      []Price  `json:"costs,omitempty"`      // for the whole Number, without the Children
	Categories []string `json:"categories,omitempty"` // the primary one first
	Text
	Children []Selection `json:"children,omitempty"`
}

// Text is what there is to read about a part of an imported roster.
type Text struct {
	Notes    string    `json:"notes,omitempty"`
	Profiles []Profile `json:"profiles,omitempty"`
	Rules    []Rule    `json:"rules,omitempty"`
}

// Profile is the figures of a model, a weapon, an ability or anything else.
type Profile struct {
	Name    string       `json:"name"`
	Kind    string       `json:"kind,omitempty"`
	Figures pack.Profile `json:"figures,omitempty"`
}

// Rule is a special rule.
type Rule struct {
	Name string `json:"name"`
	Text string `json:"text,omitempty"`
}

// Price is an amount of one kind of cost.
type Price struct {
	Kind   string      `json:"kind"`
	Amount pack.Amount `json:"amount"`
}

func (p Price) String() string { return strings.TrimSpace(p.Amount.String() + " " + p.Kind) }

// Title returns the name that the player gave it, or else its own.
func (s *Selection) Title() string { return NameOr(s.CustomName, NameOr(s.Name, "Unnamed")) }

// All yields the selection and all that is beneath it, each with its depth.
func (s *Selection) All(yield func(depth int, s *Selection) bool) { s.walk(0, yield) }

func (s *Selection) walk(depth int, yield func(int, *Selection) bool) bool {
	if !yield(depth, s) {
		return false
	}
	for i := range s.Children {
		if !s.Children[i].walk(depth+1, yield) {
			return false
		}
	}
	return true
}

// AmountOf adds up the costs of one kind.
func AmountOf(costs []Price, kind string) (total pack.Amount) {
	for _, c := range costs {
		if c.Kind == kind {
			total = total.Plus(c.Amount)
		}
	}
	return total
}

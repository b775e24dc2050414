package roster

import (
	"regexp"
	"slices"
	"strings"

	"muster/rules/pack"
)

// Import is what a roster from another builder, or from a catalogue, has besides its units. No pack
// prices such a roster: each unit has a Selection in the place of choices.
type Import struct {
	CostKinds []string     `json:"cost_kinds,omitempty"` // the main one first
	Forces    []Detachment `json:"forces"`
	Text                   // of the roster as a whole

	// These are new in format 2.
	SystemID string  `json:"system_id,omitempty"` // that of its BattleScribe game system
	Limits   []Price `json:"limits,omitempty"`    // besides the warband's Limit, which is on the main kind of cost
}

// Detachment is one force of an imported roster.
type Detachment struct {
	Name      string  `json:"name"`
	Catalogue string  `json:"catalogue,omitempty"`
	Within    string  `json:"within,omitempty"` // the name of the force that it is part of
	Costs     []Price `json:"costs,omitempty"`  // its own, without those of its units
	Text

	// These are new in format 2.
	Entry       string     `json:"entry,omitempty"` // the id of its kind of force
	CatalogueID string     `json:"catalogue_id,omitempty"`
	Parent      int        `json:"parent,omitempty"`  // the place of the force that it is part of, from 1
	Renamed     bool       `json:"renamed,omitempty"` // its Name is the player's
	Roles       []RoleNote `json:"roles,omitempty"`
}

// RoleNote is what a player has written of one of a force's categories.
type RoleNote struct {
	Entry string `json:"entry"` // the id of the category
	Name  string `json:"name,omitempty"`
	Notes string `json:"notes,omitempty"`
}

// hasIDs reports whether the roster has any of the keys that tie it to its catalogues.
func (i *Import) hasIDs() bool {
	isTied := func(f Detachment) bool {
		return f.Entry != "" || f.CatalogueID != "" || f.Parent != 0 || f.Renamed || f.Roles != nil
	}
	return i != nil && (i.SystemID != "" || len(i.Limits) > 0 || slices.ContainsFunc(i.Forces, isTied))
}

// Selection is a unit, a model or an option, with the price and the text that it had when it was last worked out.
// It is never changed in place.
type Selection struct {
	Entry      string   `json:"entry,omitempty"` // its id in its catalogue; new in format 2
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

// Equal reports whether two selections, and all that is beneath them, are the same.
func (s *Selection) Equal(other *Selection) bool {
	sameNames := s.Entry == other.Entry && s.Name == other.Name && s.CustomName == other.CustomName
	sameSize := s.Type == other.Type && s.Number == other.Number && slices.Equal(s.Costs, other.Costs)
	sameText := slices.Equal(s.Categories, other.Categories) && s.equal(other.Text)
	sameChildren := func(a, b Selection) bool { return a.Equal(&b) }
	return sameNames && sameSize && sameText && slices.EqualFunc(s.Children, other.Children, sameChildren)
}

func (t Text) equal(other Text) bool {
	sameProfile := func(a, b Profile) bool {
		return a.Name == b.Name && a.Kind == b.Kind && slices.Equal(a.Figures, b.Figures)
	}
	sameProfiles := slices.EqualFunc(t.Profiles, other.Profiles, sameProfile)
	return t.Notes == other.Notes && sameProfiles && slices.Equal(t.Rules, other.Rules)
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

// hasIDs reports whether the selection, which may be nil, or any beneath it has an Entry.
func (s *Selection) hasIDs() bool {
	if s == nil {
		return false
	}
	for _, each := range s.All {
		if each.Entry != "" {
			return true
		}
	}
	return false
}

var usualCurrency = regexp.MustCompile(`(?i)^(pts?\.?|points?|point\(s\)|credits?|cr)$`)

// IsUsualCurrency reports whether a kind of cost is one that games price their units in, such as points.
func IsUsualCurrency(kind string) bool { return usualCurrency.MatchString(kind) }

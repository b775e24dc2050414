package pack

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Stat is a value that the units of a system have.
type Stat struct {
	Entry
	Section string `toml:"section,omitempty"` // stats without one are the unit's main stats
	Kind    Kind   `toml:"kind,omitempty"`
	Unit    string `toml:"unit,omitempty"` // written after the value, as the " of 6"
	Min     int    `toml:"min"`
	Max     int    `toml:"max"`
	Default int    `toml:"default"`
	Blank   bool   `toml:"blank,omitempty"` // it has no default, and is left for the player to fill in
	Above   string `toml:"above,omitempty"` // the id of an earlier stat that it should be higher than

	Prices []Amount `toml:"prices,omitempty"` // one for each of its Values
	// or a price for each point: of a target number, each point below Max
	Each       Amount     `toml:"each,omitempty"`
	Provenance Provenance `toml:"mark,omitempty"`
	Source     string     `toml:"source,omitempty"`

	Aliases []string          `toml:"aliases,omitempty" since:"2"`
	Signed  bool              `toml:"signed,omitempty" since:"2"`        // it is written +2
	Labels  map[string]string `toml:"labels,omitempty,inline" since:"2"` // by value, such as None or 2d8
	Fixed   bool              `toml:"fixed,omitempty" since:"2"`         // the builder does not offer to change it
	Formula Formula           `toml:"formula,omitempty" since:"2"`       // if set, it is derived, and has no range

	Audience
}

// Kind says how a stat is written.
type Kind string

// The kinds. The zero Kind is a plain number.
const (
	Target Kind = "target" // 4+
	Die    Kind = "die"    // d8, kept as its number of sides
	Text   Kind = "text"   // whatever the player writes
)

var dieSizes = []int{2, 3, 4, 6, 8, 10, 12, 20, 100}

// Values returns the values that the stat can have, from the lowest.
func (s *Stat) Values() (values []int) {
	for n := s.Min; n <= s.Max; n++ {
		if s.Allows(n) {
			values = append(values, n)
		}
	}
	return values
}

// Allows reports whether the stat can have a value.
func (s *Stat) Allows(n int) bool {
	return s.Kind != Text && s.Min <= n && n <= s.Max && (s.Kind != Die || slices.Contains(dieSizes, n))
}

// Raised returns a value with a bonus, which may take it out of the stat's range. A die goes up a size for each point.
func (s *Stat) Raised(n, bonus int) int {
	if s.Kind != Die {
		return n + bonus
	}
	at, _ := slices.BinarySearch(dieSizes, n)
	return dieSizes[max(0, min(len(dieSizes)-1, at+bonus))]
}

// Range says what values the stat can have.
func (s *Stat) Range() string {
	if s.Kind == Die {
		return fmt.Sprintf("a die from d%d to d%d", s.Min, s.Max)
	}
	return fmt.Sprintf("from %d to %d", s.Min, s.Max)
}

// Initial returns the value of the stat until a player sets it.
func (s *Stat) Initial() string {
	if s.Kind == Text || s.Blank || s.Formula.IsSet() {
		return ""
	}
	return strconv.Itoa(s.Default)
}

// Price returns what a value costs, and false for one that the stat cannot have.
func (s *Stat) Price(value string) (Amount, bool) {
	if s.Kind == Text || s.Formula.IsSet() || s.Blank && value == "" {
		return 0, true
	}
	n, err := strconv.Atoi(value)
	if err != nil || !s.Allows(n) {
		return 0, false
	}
	return s.PriceOf(n), true
}

// PriceOf returns what one of the stat's Values costs.
func (s *Stat) PriceOf(n int) Amount {
	switch {
	case len(s.Prices) == 0 && s.Kind == Target:
		return s.Each.Times(s.Max - n)
	case len(s.Prices) == 0:
		return s.Each.Times(n)
	case s.Kind == Die:
		return s.Prices[slices.Index(s.Values(), n)]
	}
	return s.Prices[n-s.Min]
}

// SetPrice gives one of the stat's Values a price of its own. The rest keep theirs.
func (s *Stat) SetPrice(n int, price Amount) {
	var prices []Amount
	for _, value := range s.Values() {
		prices = append(prices, s.PriceOf(value))
		if value == n {
			prices[len(prices)-1] = price
		}
	}
	s.Prices, s.Each = prices, 0
}

// Reshape gives the stat another kind or range. Values that it still has keep their
// prices, new ones take that of the nearest, and the default moves to the nearest too.
func (s *Stat) Reshape(kind Kind, least, most int) {
	was := *s
	s.Kind, s.Min, s.Max, s.Prices = kind, least, most, nil
	values := s.Values()
	if len(values) == 0 {
		return
	}
	at, _ := slices.BinarySearch(values, s.Default)
	s.Default = values[min(at, len(values)-1)]
	if len(was.Prices) == 0 || was.Kind == Text {
		return
	}
	s.Prices = make([]Amount, len(values))
	old := was.Values()
	for i, n := range values {
		at, _ := slices.BinarySearch(old, n)
		s.Prices[i] = was.Prices[min(at, len(old)-1)]
	}
}

// Show writes a value as players do.
func (s *Stat) Show(value string) string {
	switch {
	case value == "":
		return ""
	case s.Labels[value] != "":
		return s.Labels[value]
	case s.Signed && s.Kind == "" && !strings.HasPrefix(value, "-"):
		return "+" + value + s.Unit
	case s.Kind == Target:
		return value + "+"
	case s.Kind == Die:
		return "d" + value
	}
	return value + s.Unit
}

// ShowNumber is Show for a number.
func (s *Stat) ShowNumber(n int) string { return s.Show(strconv.Itoa(n)) }

// Read reads a number as Show writes it, or bare. It may be one that the stat cannot have.
func (s *Stat) Read(text string) (int, bool) {
	if n, isLabel := s.ReadLabel(text); isLabel {
		return n, true
	}
	text = strings.TrimSuffix(strings.ToLower(strings.TrimSpace(text)), strings.ToLower(s.Unit))
	if _, sides, ok := strings.Cut(text, "d"); ok && s.Kind == Die && strings.TrimPrefix(text, "1") == "d"+sides {
		text = sides
	}
	return Number(text)
}

// ReadLabel returns the lowest value that is written as some text, such as None or 2d8, if one is.
func (s *Stat) ReadLabel(text string) (lowest int, found bool) {
	unspaced := func(text string) string { return strings.Join(strings.Fields(text), "") }
	for value, label := range s.Labels {
		n, _ := strconv.Atoi(value) // the pack has checked it
		if label != "" && strings.EqualFold(unspaced(label), unspaced(text)) && (!found || n < lowest) {
			lowest, found = n, true
		}
	}
	return lowest, found
}

// Locked reports whether the stat is not the player's to choose, in a unit of a template or of none.
func (s *Stat) Locked(t *Template) bool { return s.Fixed || s.Formula.IsSet() || t != nil && t.Fixed }

// FullName names the stat apart from those of other sections.
func (s *Stat) FullName() string {
	if s.Section == "" {
		return strings.TrimSpace(s.Name)
	}
	return strings.TrimSpace(s.Section + " " + s.Name)
}

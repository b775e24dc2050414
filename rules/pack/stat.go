package pack

import (
	"strconv"
	"strings"
)

// Stat is a value that every unit of the game has. Its ID is permanent.
type Stat struct {
	ID      string `toml:"id"`
	Name    string `toml:"name"`
	Section string `toml:"section"` // stats without one are the unit's main stats
	Kind    Kind   `toml:"kind"`
	Unit    string `toml:"unit"` // written after the value, as the " of 6"
	Min     int    `toml:"min"`
	Max     int    `toml:"max"`
	Default int    `toml:"default"`
	Above   string `toml:"above"` // the id of an earlier stat that it should be higher than

	Prices []Amount `toml:"prices"` // one for each value from Min to Max
	Each   Amount   `toml:"each"`   // or a price for each point
	Mark   Mark     `toml:"mark"`
	Source string   `toml:"source"`
}

// Kind says how a stat is written.
type Kind string

// The kinds. The zero Kind is a plain number.
const (
	Target Kind = "target" // 4+
	Text   Kind = "text"   // whatever the player writes
)

// Initial returns the value of the stat until a player sets it.
func (s *Stat) Initial() string {
	if s.Kind == Text {
		return ""
	}
	return strconv.Itoa(s.Default)
}

// Price returns what a value costs, and false for one that the stat cannot have.
func (s *Stat) Price(value string) (Amount, bool) {
	if s.Kind == Text {
		return 0, true
	}
	n, err := strconv.Atoi(value)
	if err != nil || n < s.Min || n > s.Max {
		return 0, false
	}
	if len(s.Prices) > 0 {
		return s.Prices[n-s.Min], true
	}
	return s.Each.Times(n), true
}

// Show writes a value as players do.
func (s *Stat) Show(value string) string {
	if s.Kind == Target {
		return value + "+"
	}
	return value + s.Unit
}

// FullName names the stat apart from those of other sections.
func (s *Stat) FullName() string { return strings.TrimSpace(s.Section + " " + s.Name) }

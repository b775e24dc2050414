package pack

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Figure is one named entry of a profile. One without a value is a blank to fill in.
type Figure struct {
	Name  string `toml:"name" json:"name"`
	Value string `toml:"value" json:"value"`
}

// Profile is the figures of a weapon, or of any other item.
type Profile []Figure

func (p Profile) index(name string) int {
	return slices.IndexFunc(p, func(f Figure) bool { return SameWords(f.Name, name) })
}

// Get returns the value of a figure, or nothing.
func (p Profile) Get(name string) string {
	if i := p.index(name); i >= 0 {
		return p[i].Value
	}
	return ""
}

// With returns the profile with the given figures in place of those of their names, or after them.
func (p Profile) With(figures ...Figure) Profile {
	p = slices.Clone(p)
	for _, f := range figures {
		if i := p.index(f.Name); i >= 0 {
			p[i].Value = f.Value
		} else {
			p = append(p, f)
		}
	}
	return p
}

// String writes the figures that are not blank on one line.
func (p Profile) String() string {
	var parts []string
	for _, f := range p {
		if f.Value != "" {
			parts = append(parts, f.Name+" "+f.Value)
		}
	}
	return strings.Join(parts, " · ")
}

// SameWords compares names by their letters and digits alone.
func SameWords(a, b string) bool {
	return strings.EqualFold(strings.Join(words(a), ""), strings.Join(words(b), ""))
}

func words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

var writtenNumber = regexp.MustCompile(`^[s+]?\s*([-−–]?)\s*(\d{1,4})\s*(?:\+|["”″]|''|in|inch|inches)?$`)

// Number reads a figure as a card has it, such as 6, 11+, 18" or −1. It does not read a D6, or a dash.
func Number(text string) (n int, ok bool) {
	match := writtenNumber.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if match == nil {
		return 0, false
	}
	if n, _ = strconv.Atoi(match[2]); match[1] != "" {
		n = -n
	}
	return n, true
}

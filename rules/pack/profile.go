package pack

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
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
func (p Profile) String() string { return p.join(Figure.written) }

// Unbroken writes the profile as String does, but so that a line cannot break between a name and its value.
func (p Profile) Unbroken() string { return p.join(Figure.Unbroken) }

// Unbroken writes the figure's name and value, with no place between them for a line to break.
func (f Figure) Unbroken() string { return strings.ReplaceAll(f.Name+" ", " ", "\u00a0") + f.Value }

func (f Figure) written() string { return f.Name + " " + f.Value }

// join writes the figures that have a value on one line.
func (p Profile) join(write func(Figure) string) string {
	var parts []string
	for _, f := range p {
		if f.Value != "" {
			parts = append(parts, write(f))
		}
	}
	return strings.Join(parts, " · ")
}

// SameWords compares names by their letters and digits alone.
func SameWords(a, b string) bool {
	for {
		a, b = strings.TrimLeftFunc(a, isGap), strings.TrimLeftFunc(b, isGap)
		_, i := utf8.DecodeRuneInString(a)
		_, j := utf8.DecodeRuneInString(b)
		if same := strings.EqualFold(a[:i], b[:j]); !same || i == 0 {
			return same
		}
		a, b = a[i:], b[j:]
	}
}

func isGap(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

func words(text string) []string { return strings.FieldsFunc(text, isGap) }

var writtenNumber = regexp.MustCompile(`^[s+]?\s*([-−–]?)\s*(\d{1,4})\s*(?:\+|["”″]|''|in|inch|inches)?$`)

// Number reads a figure as a card has it, such as 6, 11+, 18" or −1. It does not read a D6, or a dash.
func Number(text string) (n int, ok bool) {
	match := writtenNumber.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if match == nil {
		return 0, false
	}
	n, _ = strconv.Atoi(match[2])
	if match[1] != "" {
		n = -n
	}
	return n, true
}

package pack

import (
	"regexp"
	"strings"
)

// Topic is one part of a system's reference. A line of its text that begins with "- " is a point in a list,
// and one that ends in a condition such as [tie=both] holds only under that ruling.
type Topic struct {
	Entry
	Scenario bool   `toml:"scenario,omitempty"` // it tells of the battle to be fought, and not of the rules
	Text     string `toml:"text,multiline"`
}

// Point is a line of a topic.
type Point struct {
	Text   string
	Listed bool
	When   Condition
}

var conditioned = regexp.MustCompile(`^(.*?)\s*\[([^\[\]]+=[^\[\]]+)\]$`)

// Points returns the lines of a topic that are not empty. Brackets that name no ruling of the pack are just text.
func (p *Pack) Points(t Topic) (points []Point) {
	for line := range strings.Lines(t.Text) {
		var point Point
		point.Text, point.Listed = strings.CutPrefix(strings.TrimSpace(line), "- ")
		if match := conditioned.FindStringSubmatch(point.Text); match != nil && p.knows(Condition(match[2])) {
			point.Text, point.When = match[1], Condition(match[2])
		}
		if point.Text != "" {
			points = append(points, point)
		}
	}
	return points
}

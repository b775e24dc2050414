package game

import (
	"fmt"
	"strings"
)

// Squad is models of a force that are alike.
type Squad struct {
	Unit  // the first of them, without its number
	Count int
}

// Counted returns the name, and how many there are if that is more than one.
func (s Squad) Counted() string {
	if s.Count > 1 {
		return fmt.Sprintf("%d × %s", s.Count, s.Name)
	}
	return s.Name
}

// Squads gathers the models that differ only in their numbers.
func (f Force) Squads() (squads []Squad) {
	places := map[string]int{}
	for _, u := range f.Units {
		name := u.Name
		if match := numberedName.FindStringSubmatch(name); match != nil {
			name = match[1]
		}
		key := fmt.Sprint(name, "\x00", u.Photo, u.Stats, strings.Join(u.Gear(), "\x00"))
		if at, seen := places[key]; seen {
			squads[at].Name = name
			squads[at].Count++
		} else {
			places[key], squads = len(squads), append(squads, Squad{u, 1})
		}
	}
	return squads
}

package battle

import "fmt"

// Squad is the models of a force that are alike, which a card or a report shows as one.
// They may come from several units of a warband, and so have different Identity.Squad ids.
type Squad struct {
	Unit  // the first of them, without its number
	Count int
}

// Counted returns the name, and how many there are if that is more than one.
func (s Squad) Counted() string {
	if s.Count > 1 {
		return fmt.Sprintf("%d × %s", s.Count, s.Sized())
	}
	return s.Sized()
}

// Squads gathers the models that differ only in their numbers.
func (f Force) Squads() (squads []Squad) {
	places := map[string]int{}
	for _, u := range f.Units {
		key := u.kind()
		at, seen := places[key]
		if seen {
			squads[at].Name = u.Unnumbered()
			squads[at].Count++
		} else {
			places[key], squads = len(squads), append(squads, Squad{u, 1})
		}
	}
	return squads
}

// kind is the same for two models if they differ only in their numbers.
func (u Unit) kind() string { return u.Unnumbered() + "\x00" + u.Photo + "\x00" + u.likeness() }

// Alike reports whether two models have the same stats, items, weapons and counters, figure for figure.
func (u Unit) Alike(other Unit) bool { return u.likeness() == other.likeness() }

func (u Unit) likeness() string {
	return fmt.Sprintf("%v %#v %#v %v %#v", u.Stats, u.Items, u.Weapons, u.Counters, u.Members)
}

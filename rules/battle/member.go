package battle

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/rules/english"
	"muster/rules/pack"
)

// This file has the members of mixed squads, and the tracks that count members and the uses of items.

// Size returns how many models the unit starts with.
func (u Unit) Size() int {
	if len(u.Members) == 0 {
		return 1
	}
	size := 0
	for _, m := range u.Members {
		size += u.Counters.Get(m.Track).Max
	}
	return size
}

// ModelsLeft returns how many of the piece's models are still on its counters, whether or not it is out.
func (p *Piece) ModelsLeft() int {
	if len(p.Members) == 0 {
		return 1
	}
	left := 0
	for _, m := range p.Members {
		left += p.Tracks.Get(m.Track).Value
	}
	return left
}

// Sized returns the unit's name, with its size if it is a squad: "Line Company (10 models)".
func (u Unit) Sized() string {
	if len(u.Members) == 0 {
		return u.Name
	}
	return u.Name + " (" + english.Counted(u.Size(), "model") + ")"
}

// Models returns how many models the force has, with each of a squad's.
func (f Force) Models() (count int) {
	for i := range f.Units {
		count += f.Units[i].Size()
	}
	return count
}

// Label writes the item's name, with its value or its option.
func (i Item) Label() string {
	if i.Value != 0 {
		return pack.WithValue(i.Name, strconv.Itoa(i.Value))
	}
	return pack.WithValue(i.Name, i.Option)
}

// memberLabels writes each set of a squad's models, with its number and any gear that its name does not give.
func (u Unit) memberLabels() (labels []string) {
	for _, m := range u.Members {
		gear := slices.DeleteFunc(m.Gear(), func(name string) bool { return strings.Contains(m.Name, name) })
		counted := Squad{Unit: m.Unit, Count: u.Counters.Get(m.Track).Max}.Counted()
		labels = append(labels, WeaponLabel(counted, strings.Join(gear, ", ")))
	}
	return labels
}

// withMembers returns a squad's piece with its members, and a counter for each set of them.
func (m Blueprint) withMembers(u Unit, p *pack.Pack) Unit {
	for i, set := range m.Members {
		set.squadItems = m.Items
		member := Member{Unit: set.described(p), Track: "members." + strconv.Itoa(i+1)}
		u.Counters = append(u.Counters, Track{ID: member.Track, Name: set.Name, Value: set.Count, Max: set.Count})
		u.Members = append(u.Members, member)
	}
	return u
}

// useTracks gives a track to each item that has uses, while a piece is being made.
type useTracks struct {
	tracks Tracks
}

// add gives tracks to the items of so many alike models. They share each track, which has the uses of them all.
func (t *useTracks) add(u *Unit, models int) {
	for i := range u.Items {
		t.addItem(&u.Items[i], u.Items[i].Name, models)
	}
	for _, w := range u.Weapons {
		for i := range w.Parts {
			name := w.Parts[i].Name
			if i == 0 {
				name += " shots"
			}
			t.addItem(&w.Parts[i], name, models)
		}
	}
}

func (t *useTracks) addItem(item *Item, name string, models int) {
	uses := min(maxCount, item.uses*models)
	item.uses = 0
	if uses > 0 {
		item.Track = "uses." + strconv.Itoa(len(t.tracks)+1)
		t.tracks = append(t.tracks, Track{ID: item.Track, Name: name, Value: uses, Max: uses})
	}
}

// withUses returns a piece with a track for each item that has uses. Those with the same name are numbered.
func withUses(u Unit) Unit {
	var t useTracks
	t.add(&u, 1)
	for i := range u.Members {
		t.add(&u.Members[i].Unit, u.Counters.Get(u.Members[i].Track).Max)
	}
	if t.tracks == nil {
		return u
	}
	sharing, numbered := map[string]int{}, map[string]int{}
	for _, track := range t.tracks {
		sharing[track.Name]++
	}
	for _, track := range t.tracks {
		numbered[track.Name]++
		if sharing[track.Name] > 1 {
			track.Name += fmt.Sprintf(" (%d)", numbered[track.Name])
		}
		u.Counters = append(u.Counters, track)
	}
	return u
}

// validate reports why a unit cannot be a piece, if it cannot.
func (u *Unit) validate() error {
	if err := validateTracks(u.Counters); err != nil {
		return err
	}
	if len(u.Members) > maxOnPiece {
		return fmt.Errorf("a squad has more than %d kinds of member", maxOnPiece)
	}
	for _, m := range u.Members {
		if len(m.Members) > 0 {
			return errors.New("a member of a squad cannot have members of its own")
		}
		if u.Counters.index(m.Track) < 0 {
			return fmt.Errorf("the squad has no counter %q for its member %s", m.Track, m.Name)
		}
	}
	return nil
}

// CountModels returns how many models a side has in play, counting each of a squad's.
func (s *State) CountModels(side int) (models int) {
	for _, p := range s.Pieces {
		if p.Side == side && !p.Out {
			models += p.ModelsLeft()
		}
	}
	return models
}

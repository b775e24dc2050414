package campaign

import (
	"slices"

	"muster/rules/battle"
)

// standing returns the events that have not been undone, in order of time. The undos are among them.
func (c *Campaign) standing() []*Event {
	events := make([]*Event, len(c.Events))
	for i := range c.Events {
		events[i] = &c.Events[i]
	}
	slices.SortFunc(events, compareEvents)
	undone := map[string]bool{}
	for _, e := range slices.Backward(events) {
		if e.Undoes != "" && !undone[e.ID] {
			undone[e.Undoes] = true
		}
	}
	return slices.DeleteFunc(events, func(e *Event) bool { return undone[e.ID] })
}

// Undo returns the campaign without its latest change, and the label of that. The campaign's beginning stays.
func (s *State) Undo(stamp battle.Stamp) (_ *Campaign, label string) {
	target := s.toUndo()
	return s.Campaign.appended(Event{Stamp: stamp, Label: target.Label, Undoes: target.ID}), target.Label
}

// Redo returns the campaign with what was last undone, and the label of that.
func (s *State) Redo(stamp battle.Stamp) (_ *Campaign, label string) {
	target := s.toRedo()
	return s.Campaign.appended(Event{Stamp: stamp, Undoes: target.ID}), target.Label
}

// CanUndo reports whether Undo may be called.
func (s *State) CanUndo() bool { return s.toUndo() != nil }

// CanRedo reports whether Redo may be called.
func (s *State) CanRedo() bool { return s.toRedo() != nil }

func (s *State) toUndo() *Event {
	for _, e := range slices.Backward(s.events) {
		if e.Undoes == "" && e.Label != "" {
			return e
		}
	}
	return nil
}

// toRedo returns the latest undo, unless a change has been made since. A redo has no label, and is passed over.
func (s *State) toRedo() *Event {
	for _, e := range slices.Backward(s.events) {
		switch {
		case e.Undoes == "":
			return nil
		case e.Label != "":
			return e
		}
	}
	return nil
}

package game

import (
	"reflect"
	"slices"
)

// Revision is a change to an earlier part of the log, worked out but not yet
// made. It is valid until the next event.
type Revision struct {
	// Accepted has the later entries judged again. Kept leaves their results as
	// they were logged.
	Accepted, Kept Course
}

// Course is one way to go through with a revision.
type Course struct {
	Later []KnockOn // the later entries that would read otherwise
	Board []string  // how the game would then stand otherwise
	event Event
}

// KnockOn is what a revision does to a later entry.
type KnockOn struct {
	Was Line
	Now Entry
}

// Correct works out the replacing of line at with another move. That also
// restores a line that was struck out.
func (l *Log) Correct(at int, m Move, stamp Stamp) (Revision, error) {
	id := l.now.Lines[at].ID
	entry, err := l.After(at).entry(m, id)
	if err != nil {
		return Revision{}, err
	}
	return l.revise(at, Edit{Line: id, Entry: entry}, stamp), nil
}

// Insert works out the adding of a move before line at.
func (l *Log) Insert(at int, m Move, stamp Stamp) (Revision, error) {
	entry, err := l.After(at).entry(m, stamp.ID)
	if err != nil {
		return Revision{}, err
	}
	return l.revise(at, Edit{Line: stamp.ID, Before: l.now.Lines[at].ID, Entry: entry}, stamp), nil
}

// Strike works out the striking out of line at.
func (l *Log) Strike(at int, stamp Stamp) Revision {
	line := l.now.Lines[at]
	return l.revise(at, Edit{Line: line.ID, Entry: Entry{Move: line.Move, Text: line.Text, Note: line.Note, Struck: true}}, stamp)
}

// Take makes a revision, as one event.
func (l *Log) Take(c Course) { l.append(c.event) }

func (l *Log) revise(at int, edit Edit, stamp Stamp) Revision {
	return Revision{Accepted: l.course(at, edit, stamp, true), Kept: l.course(at, edit, stamp, false)}
}

// course plays the rest of the log twice over, as it was and as it is after the
// edit. An entry changes only if the referee judges the two apart, so that rules
// which have changed since it was logged leave it alone.
func (l *Log) course(at int, edit Edit, stamp Stamp, accept bool) Course {
	c := Course{event: Event{Stamp: stamp, Edits: []Edit{edit}}}
	was := l.After(at)
	now := l.position(was.State.clone())
	now.State.play(&edit.Entry)
	if edit.Before == "" {
		was.State.play(l.now.Lines[at].Entry)
		at++
	}
	for _, line := range l.now.Lines[at:] {
		entry := line.Entry
		if again := now.again(line); !line.Struck && !reflect.DeepEqual(again, was.again(line)) && !reflect.DeepEqual(again, *entry) {
			// What reads the same differs only in bookkeeping, such as whose go it is.
			reads := again.Text == entry.Text && slices.Equal(again.Warnings, entry.Warnings)
			if reads || accept {
				entry = &again
				c.event.Edits = append(c.event.Edits, Edit{Line: line.ID, Entry: again})
			}
			if !reads && accept {
				c.Later = append(c.Later, KnockOn{line, again})
			}
		}
		was.State.play(line.Entry)
		now.State.play(entry)
	}
	c.Board = differences(l.now.State, now.State)
	return c
}

const misfit = "This entry no longer fits what came before it, and stands as it was logged."

// again judges a line afresh. It keeps the whole move, so that no answer and no
// die is lost by not being asked for this time.
func (p Position) again(line Line) Entry {
	v := p.judge(line.Move, line.ID)
	refused := slices.ContainsFunc(v.Fields, func(f Field) bool {
		answer, given := line.Move.Answers[f.Key]
		return given && answer != f.Value
	})
	if v.Wanted != "" || refused {
		v.Entry = *line.Entry
		v.Entry.Warnings = append(without(line.Warnings, func(w string) bool { return w == misfit }), misfit)
	}
	v.Entry.Move = line.Move
	return v.Entry
}

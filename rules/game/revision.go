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
	return l.revise(at, stamp, Edit{Line: id, Entry: entry}), nil
}

// Insert works out the adding of a move before line at.
func (l *Log) Insert(at int, m Move, stamp Stamp) (Revision, error) {
	entry, err := l.After(at).entry(m, stamp.ID)
	if err != nil {
		return Revision{}, err
	}
	return l.revise(at, stamp, Edit{Line: stamp.ID, Before: l.now.Lines[at].ID, Entry: entry}), nil
}

// Strike works out the striking out of n lines, from line at.
func (l *Log) Strike(at, n int, stamp Stamp) Revision {
	var edits []Edit
	for _, line := range l.now.Lines[at : at+n] {
		edits = append(edits, Edit{Line: line.ID, Entry: line.struck()})
	}
	return l.revise(at, stamp, edits...)
}

func (e *Entry) struck() Entry { return Entry{Move: e.Move, Text: e.Text, Note: e.Note, Struck: true} }

// Take makes a revision, as one event.
func (l *Log) Take(c Course) { l.append(c.event) }

// revise takes edits of the lines from at, one after another. It plays the rest
// of the log as it was, and beside that along each course.
func (l *Log) revise(at int, stamp Stamp, edits ...Edit) Revision {
	was := l.After(at)
	edited := was.State.clone()
	for _, edit := range edits {
		edited.play(&edit.Entry)
		if edit.Before == "" {
			was.State.play(l.now.Lines[at].Entry)
			at++
		}
	}
	event := Event{Stamp: stamp, Edits: slices.Clip(edits)}
	r := Revision{Accepted: Course{event: event}, Kept: Course{event: event}}
	accepted, kept := l.position(edited), l.position(edited.clone())
	for _, line := range l.now.Lines[at:] {
		before := was.again(line)
		r.Accepted.follow(line, before, accepted, true)
		r.Kept.follow(line, before, kept, false)
		was.State.play(line.Entry)
	}
	r.Accepted.Board, r.Kept.Board = differences(l.now.State, accepted.State), differences(l.now.State, kept.State)
	return r
}

// follow takes the course on by a line, and plays that in now.
func (c *Course) follow(line Line, before Verdict, now Position, accept bool) {
	entry := line.Entry
	if again := knockOn(line, before, now.again(line)); !reflect.DeepEqual(again, *entry) {
		// What reads the same differs only in bookkeeping, such as whose go it is.
		same := again.Text == entry.Text && again.Struck == entry.Struck && slices.Equal(again.Warnings, entry.Warnings)
		if same || accept {
			entry = &again
			c.event.Edits = append(c.event.Edits, Edit{Line: line.ID, Entry: again})
		}
		if !same && accept {
			c.Later = append(c.Later, KnockOn{line, again})
		}
	}
	now.State.play(entry)
}

// knockOn returns a line's entry after a revision. It changes only if the
// referee's verdicts before and after differ, so that rules which have changed
// since it was logged leave it alone.
func knockOn(line Line, before, after Verdict) Entry {
	switch {
	case line.Lapsed && !after.uncaused:
		return after.Entry
	case line.Struck:
	case after.uncaused && !before.uncaused:
		lapsed := line.struck()
		lapsed.Lapsed = true
		return lapsed
	case !reflect.DeepEqual(before.Entry, after.Entry):
		return after.Entry
	}
	return *line.Entry
}

const misfit = "This entry no longer fits what came before it, and stands as it was logged."

// again judges a line afresh. It keeps the whole move, so that no answer and no
// die is lost by not being asked for this time.
func (p Position) again(line Line) Verdict {
	p.reckons = true
	v := p.judge(line.Move, line.ID)
	refused := slices.ContainsFunc(v.Fields, func(f Field) bool {
		answer, given := line.Move.Answers[f.Key]
		return given && f.Kind != DiceField && answer != f.Value
	})
	if v.Wanted != "" || refused {
		v.Entry = *line.Entry
		v.Entry.Warnings = append(without(line.Warnings, func(w string) bool { return w == misfit }), misfit)
	}
	v.Entry.Move = line.Move
	return v
}

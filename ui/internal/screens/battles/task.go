package battles

import "muster/ui/internal/widgets"

// task is what the players are doing with the log.
type task int

const (
	playing    task = iota // adding to its end
	looking                // at the last line seen
	correcting             // the first line not seen
	inserting              // before that line
	amending               // that line, which is the latest entry, with a reaction or a second thought
)

// editing reports whether the players are changing what has been logged.
func (t *table) editing() bool { return t.task != playing && t.task != looking }

// goTo starts a task at the point after so many lines of the log. The task of playing always starts at the end. Any
// revision under review is dropped, as it was worked out for the old point.
func (t *table) goTo(task task, seen int) {
	t.task, t.seen, t.position = task, len(t.lines()), t.log.Here()
	if task != playing {
		t.seen, t.position = seen, t.log.After(seen)
	}
	t.due, t.knockOn.revision = t.position.Due(), nil
}

// highlighted returns the index of the line that the players are looking at or editing, or -1.
func (t *table) highlighted() int {
	switch t.task {
	case looking:
		return t.seen - 1
	case correcting, inserting, amending:
		return t.seen
	}
	return -1
}

// resume goes back to the end of the log, with no unit chosen.
func (t *table) resume() {
	t.actor = ""
	t.goTo(playing, 0)
	t.clearMove()
}

// look shows the board after so many lines. A move half entered at the end of the log waits there.
func (t *table) look(seen int) {
	if t.editing() {
		t.resume()
	}
	t.finder.find("")
	widgets.ReleaseFocus(t.canvas(), t.moves.form.view)
	t.goTo(looking, seen)
	t.show()
}

func (t *table) stopLooking() {
	if t.task != looking {
		t.resume()
		return
	}
	t.goTo(playing, 0)
	t.show()
	t.moves.focus()
}

// edit starts correcting or inserting after so many lines. At the end of the log, it simply goes on playing.
func (t *table) edit(task task, seen int) {
	t.moves.setAside()
	t.actor = ""
	if seen == len(t.lines()) {
		task = playing
	}
	t.goTo(task, seen)
	t.clearMove()
}

func (t *table) stopEditing() {
	if t.task == amending {
		t.resume()
	} else {
		t.look(t.seen + 1)
	}
}

package games

import "muster/ui/internal/kit"

// task is what the players are doing with the log.
type task int

const (
	playing    task = iota // adding to its end
	looking                // at the last line seen
	correcting             // the first line not seen
	inserting              // before that line
)

// goTo takes up a task after so many lines. Playing is always after them all.
// A revision being weighed is dropped, as it was worked out for where the table stood.
func (t *table) goTo(task task, seen int) {
	t.task, t.seen, t.position = task, len(t.lines()), t.log.Here()
	if task != playing {
		t.seen, t.position = seen, t.log.After(seen)
	}
	t.due, t.knockOn.revision = t.position.Due(), nil
}

// marked returns the index of the line that the players have in hand, or -1.
func (t *table) marked() int {
	switch t.task {
	case looking:
		return t.seen - 1
	case correcting, inserting:
		return t.seen
	}
	return -1
}

// resume goes back to the end of the log, with no unit chosen.
func (t *table) resume() {
	t.actor = ""
	t.goTo(playing, 0)
	t.afresh()
}

// look shows the board after so many lines. A move half entered at the end of the log waits there.
func (t *table) look(seen int) {
	if t.task == correcting || t.task == inserting {
		t.resume()
	}
	t.finder.find("")
	kit.Release(t.canvas(), t.moves.form.view)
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

// edit takes moves in the middle of the log. After its last line, that is just playing on.
func (t *table) edit(task task, seen int) {
	t.moves.setAside()
	if t.actor = ""; seen == len(t.lines()) {
		task = playing
	}
	t.goTo(task, seen)
	t.afresh()
}

func (t *table) stopEditing() { t.look(t.seen + 1) }

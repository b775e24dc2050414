package games

import (
	"muster/roster/document"
	"muster/rules/game"
)

// enter puts a complete move into the log, where the task says.
func (t *table) enter(m game.Move) {
	switch t.task {
	case correcting:
		t.weigh(t.log.Correct(t.seen, m, stamp()))
	case inserting:
		t.weigh(t.log.Insert(t.seen, m, stamp()))
	default:
		if t.record(t.log.Play(m, stamp())) {
			t.goTo(playing, 0)
			if p := t.state().Piece(m.Actor); t.strayedTo(p) {
				t.actor = p.ID
			} else if !t.mayActAgain(p) {
				t.actor = ""
			}
			t.afresh()
		}
	}
}

// mayActAgain reports whether the next move could well be the same piece's, so that it should stay chosen.
func (t *table) mayActAgain(p *game.Piece) bool {
	return p != nil && game.InPlay(t.state(), p) && len(t.due.Offers) == 0 && t.due.Side != game.Other(p.Side)
}

// strayedTo reports whether the players have turned to one piece's picture while a move
// is due from another. That move then waits, and does not take the picture away.
func (t *table) strayedTo(p *game.Piece) bool {
	if !t.stage.has(p) || !t.due.Open || t.moves.wasDue {
		return false
	}
	other := t.due.Offers[0].Move.Actor
	return other != "" && other != p.ID
}

// addNote adds a note after the lines seen. The move being entered stays as it is.
func (t *table) addNote(text string) {
	note := game.Note(text)
	var refusal error
	if t.seen == len(t.lines()) {
		refusal = t.log.Play(note, stamp())
	} else {
		refusal = t.insertNote(note)
	}
	if !t.record(refusal) {
		return
	}
	t.note.Put("")
	t.goTo(t.task, t.seen+1)
	t.show()
}

func (t *table) insertNote(note game.Move) error {
	revision, err := t.log.Insert(t.seen, note, stamp())
	if err == nil {
		t.log.Take(revision.Kept)
	}
	return err
}

// record saves the game, unless the log refused what it was given. It reports whether the change stands.
func (t *table) record(refusal error) bool {
	if refusal != nil {
		t.screen.desk.Status.Say(refusal.Error())
		return false
	}
	return t.save()
}

// undo takes back the latest answer to the move being entered, or else leaves
// an edit that is not yet made, or else takes back the latest change to the log.
func (t *table) undo() {
	switch {
	case t.knockOn.revision != nil:
		t.knockOn.cancel()
	case t.task != looking && t.moves.stepBack():
	case t.task == correcting || t.task == inserting:
		t.stopEditing()
	case t.untold != nil:
		t.takeBackPhotos()
	case t.log.CanUndo():
		t.screen.desk.Status.Offer("Took back: "+t.travel(t.log.Undo), "Redo", t.redo)
	}
}

func (t *table) redo() {
	if t.log.CanRedo() {
		t.screen.desk.Status.Say("Put back: " + t.travel(t.log.Redo))
	}
}

func (t *table) travel(step func(game.Stamp) string) string {
	t.moves.setAside()
	what := step(stamp())
	t.save()
	t.resume()
	return what
}

// save hands the desk a copy. Events are only appended, so it can share them.
// If the desk refuses it, the table goes back to the game as it was, and save returns false.
func (t *table) save() bool {
	d := t.screen.desk
	t.untold = nil
	d.Status.Say("")
	if d.Put(document.Document{Game: new(*t.game)}) {
		return true
	}
	d.With(t.game.ID, func(doc document.Document) { t.load(doc.Game) })
	t.goTo(t.task, t.seen)
	t.show()
	return false
}

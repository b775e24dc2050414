package battles

import (
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"

	"muster/rules/battle"
	"muster/rules/dice"
	"muster/ui/internal/widgets"
)

// clear drops the move being entered. If the referee is waiting for a move, it opens that one.
func (m *moves) clear() {
	m.open(battle.Move{})
	if due := m.table.due; due.Open && m.table.actor == "" && m.table.task == playing {
		m.move = m.table.log.Recall(m.drafted(due.Offers[0].Move))
		m.wasDue = true
	}
}

func (m *moves) open(move battle.Move) {
	widgets.ReleaseFocus(m.table.canvas(), m.form.view)
	m.move, m.before = move, nil
	m.wasDue, m.awaited, m.typedLastDie = false, false, false
	m.form.reset()
	m.scroll.ScrollToTop()
}

func draftKey(m battle.Move) [2]string { return [2]string{m.Kind, m.Actor} }

func (m *moves) drafted(move battle.Move) battle.Move {
	if draft, ok := m.drafts[draftKey(move)]; ok {
		return draft
	}
	return move
}

// chosen reports whether a move is open that the players chose, and not the referee.
func (m *moves) chosen() bool { return m.move.Kind != "" && !m.wasDue }

// begun reports whether the players have answered anything about the move.
func (m *moves) begun() bool { return len(m.before) > 0 }

// setAside saves the current move as a draft if it has typed text, so that choosing it again brings the text back.
func (m *moves) setAside() {
	if m.begun() && m.table.task != correcting && slices.ContainsFunc(m.verdict.Fields, func(f battle.Field) bool {
		return (f.Kind == battle.TextField || f.Kind == battle.StoryField) && m.move.Answers[f.Key] != ""
	}) {
		m.drafts[draftKey(m.move)] = m.move
		m.table.screen.shell.Status.Say(
			m.verdict.Title + " is not logged yet. What you typed is there when you choose it again.")
	}
}

// stepBack takes back the latest answer, and reports whether there was one.
func (m *moves) stepBack() bool {
	last := len(m.before) - 1
	if last < 0 {
		return false
	}
	m.move, m.before = m.before[last], m.before[:last]
	m.show()
	m.focus()
	return true
}

func (m *moves) submit() (logged bool) {
	delete(m.drafts, draftKey(m.move))
	return m.table.enter(m.move)
}

func (m *moves) cancel() {
	delete(m.drafts, draftKey(m.move))
	m.leave()
}

func (m *moves) leave() {
	if m.table.task == correcting || m.table.task == amending {
		m.table.stopEditing()
		return
	}
	m.open(battle.Move{})
	m.show()
}

// choose opens the form for an offered move. A move with nothing to ask or confirm is logged at once.
func (m *moves) choose(move battle.Move) {
	m.setAside()
	move = m.table.log.Recall(m.drafted(move))
	if m.table.position.Judge(move).Plain() {
		m.table.enter(move)
	} else {
		m.begin(move)
	}
}

func (m *moves) begin(move battle.Move) {
	m.open(move)
	m.table.actor, m.table.actorClicked = move.Actor, true
	m.table.show()
	m.focus()
}

// answer changes the move by an answer to the question with a key. If that decides the move, it is logged.
func (m *moves) answer(key string, change func(battle.Move) battle.Move) {
	asked := len(m.verdict.Fields)
	_, inDice := m.table.canvas().Focused().(*widgets.Tray)
	m.awaited = m.awaited || m.verdict.Wanted != ""
	m.before = append(m.before, m.move)
	m.move = change(m.move)
	if m.decidedBy(key) {
		m.logAtOnce()
		m.typedLastDie = inDice
		return
	}
	m.show()
	if !m.form.holds(m.table.canvas().Focused()) && !m.form.midNumber() {
		m.focus()
	}
	if len(m.verdict.Fields) > asked {
		widgets.Relayout(m.view) // dice are laid out otherwise with the keyboard in them
		m.scroll.ScrollToBottom()
	}
}

// asking returns the last question that has an option with this id. With onlyOpen, it looks only at unanswered
// questions.
func (m *moves) asking(id string, onlyOpen bool) (battle.Field, bool) {
	for _, f := range slices.Backward(m.verdict.Fields) {
		if f.Offers(id) && (!onlyOpen || f.Value == "" || f.Kind == battle.SeveralField) {
			return f, true
		}
	}
	return battle.Field{}, false
}

// answerWith gives an id as the answer to the question that asking finds, and reports whether there is one.
func (m *moves) answerWith(id string, onlyOpen bool) bool {
	f, asked := m.asking(id, onlyOpen)
	if asked {
		m.answer(f.Key, func(move battle.Move) battle.Move { return move.With(f.Key, f.Pick(id)) })
	}
	return asked
}

// rollDice rolls the dice that are missing. If none is, it rolls them all afresh.
func (m *moves) rollDice() {
	move := m.move
	if !slices.ContainsFunc(m.verdict.Fields, battle.Field.LacksFaces) {
		move.Dice = nil
	}
	move = m.table.position.RollFor(move, dice.NewRandom(rand.Uint64()))
	lastDice := ""
	for _, f := range m.table.position.Judge(move).Fields {
		if f.Kind == battle.DiceField {
			lastDice = f.Key
		}
	}
	m.answer(lastDice, func(battle.Move) battle.Move { return move })
	m.typedLastDie = false
}

// key handles Enter and Escape anywhere in the form. Enter moves to the missing dice or number, rolls the dice, or logs
// the move.
func (m *moves) key(e *fyne.KeyEvent) bool {
	lacking := slices.ContainsFunc(m.verdict.Fields, battle.Field.LacksFaces)
	switch {
	case m.move.Kind == "":
		return false
	case e.Name == fyne.KeyEscape:
		m.setAside() // a key is pressed more lightly than Cancel is
		m.leave()
	case !widgets.IsEnter(e):
		return false
	case lacking && typesText(m.table.canvas().Focused()):
		m.focus()
	case lacking:
		m.rollDice()
	case m.verdict.Wanted == "":
		m.submit()
	default:
		m.focus()
	}
	return true
}

// focus gives the keyboard to the field that the form needs next.
func (m *moves) focus() { giveFocus(m.table.canvas(), m.form.next(m.verdict)) }

func giveFocus(canvas fyne.Canvas, to fyne.Focusable) {
	if entry, ok := to.(*widgets.Entry); ok && !entry.MultiLine {
		entry.Retype(canvas)
	} else if to != nil {
		canvas.Focus(to)
	} else {
		canvas.Unfocus()
	}
}

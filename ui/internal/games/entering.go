package games

import (
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"

	"muster/rules/dice"
	"muster/rules/game"
	"muster/ui/internal/kit"
)

// clear drops the move being entered, and opens the one that is due, if any.
func (m *moves) clear() {
	kit.Release(m.table.screen.desk.Window.Canvas(), m.form.view)
	m.move, m.before = game.Move{}, nil
	if due, ok := m.table.log.Due(); ok && m.table.actor == "" {
		m.move = due
	}
	m.form.reset()
}

func draftKey(m game.Move) [2]string { return [2]string{m.Kind, m.Actor} }

// setAside keeps a move that has words typed into it, for when the player comes back to it.
func (m *moves) setAside() {
	if slices.ContainsFunc(m.verdict.Fields, func(f game.Field) bool {
		return (f.Kind == game.TextField || f.Kind == game.StoryField) && m.move.Answers[f.Key] != ""
	}) {
		m.drafts[draftKey(m.move)] = m.move
		m.table.screen.desk.Status.Say(m.verdict.Title + " is not logged yet. What you typed is there when you choose it again.")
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

func (m *moves) submit() {
	delete(m.drafts, draftKey(m.move))
	m.table.play(m.move)
}

func (m *moves) cancel() {
	delete(m.drafts, draftKey(m.move))
	m.move, m.before = game.Move{}, nil
	m.table.screen.desk.Window.Canvas().Unfocus()
	m.show()
}

// begin starts on a move. One that asks no questions is logged at once.
func (m *moves) begin(move game.Move) {
	if v := m.table.log.Judge(move); len(v.Fields) == 0 && v.Wanted == "" {
		m.table.play(move)
		return
	}
	m.move, m.before, m.table.actor = move, nil, move.Actor
	m.form.reset()
	m.table.show()
	m.scroll.ScrollToTop()
	m.focus()
}

func (m *moves) answer(change func(game.Move) game.Move) {
	asked := len(m.verdict.Fields)
	m.before, m.move = append(m.before, m.move), change(m.move)
	m.show()
	if !m.form.typing(m.table.screen.desk.Window.Canvas().Focused()) {
		m.focus()
	}
	if len(m.verdict.Fields) > asked {
		m.scroll.ScrollToBottom()
	}
}

// answerWith gives a piece as the answer to the open question that offers it.
func (m *moves) answerWith(p *game.Piece) bool {
	for _, f := range m.verdict.Fields {
		if f.Value == "" && slices.ContainsFunc(f.Options, func(o game.Option) bool { return o.ID == p.ID }) {
			m.answer(func(move game.Move) game.Move { return move.With(f.Key, p.ID) })
			return true
		}
	}
	return false
}

func (m *moves) rollDice() {
	m.answer(func(move game.Move) game.Move {
		if !slices.ContainsFunc(m.verdict.Fields, lacksFaces) {
			move.Dice = nil // all are there, so this is a fresh roll
		}
		return m.table.log.RollFor(move, dice.NewRandom(rand.Uint64()))
	})
}

func lacksFaces(f game.Field) bool { return slices.Contains(dice.Values(f.Faces), 0) }

// key is Enter and Escape anywhere in the form. Enter rolls missing dice, or logs the move.
func (m *moves) key(e *fyne.KeyEvent) bool {
	switch {
	case m.move.Kind == "":
		return false
	case e.Name == fyne.KeyEscape:
		m.cancel()
	case !kit.IsEnter(e):
		return false
	case slices.ContainsFunc(m.verdict.Fields, lacksFaces):
		m.rollDice()
	case m.verdict.Wanted == "":
		m.submit()
	}
	return true
}

// focus puts the keyboard where the form wants it next.
func (m *moves) focus() {
	canvas := m.table.screen.desk.Window.Canvas()
	next := m.form.next(m.verdict)
	if entry, ok := next.(*kit.Entry); ok && !entry.MultiLine {
		entry.Retype(canvas)
	} else if next != nil {
		canvas.Focus(next)
	} else {
		canvas.Unfocus()
	}
}

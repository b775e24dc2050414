package battles

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/rules/battle"
	"muster/ui/internal/widgets"
)

// lastStep is the form of a move that logged itself, as it was before the answer that completed it.
type lastStep struct {
	task   task
	seen   int
	move   battle.Move
	before []battle.Move
}

// decidedBy reports whether the answer just given was all that the move was waiting for, so that it logs itself.
// That holds for a die, and for a choice about a piece's move. It never holds in a correction, which may change more.
func (m *moves) decidedBy(key string) bool {
	if m.form.midNumber() {
		return false
	}
	awaited := m.awaited
	m.awaited = false
	if !awaited || m.table.task != playing && m.table.task != amending {
		return false
	}
	verdict := m.table.position.Judge(m.move)
	if !verdict.DecidedBy(key) {
		return false
	}
	answered := verdict.Fields[slices.IndexFunc(verdict.Fields, func(f battle.Field) bool { return f.Key == key })]
	return answered.Kind == battle.DiceField || answered.Kind == battle.ChoiceField && m.move.Actor != ""
}

// logAtOnce logs the move without waiting for Log it, and keeps the way back to its form.
func (m *moves) logAtOnce() {
	t := m.table
	step := &lastStep{task: t.task, seen: t.seen}
	for i, move := range slices.Backward(m.before) {
		if t.position.Judge(move).Wanted != "" {
			step.move, step.before = move, m.before[:i]
			break
		}
	}
	if !m.submit() {
		m.show()
		return
	}
	t.lastStep = step
	t.screen.shell.Status.Offer("Logged. Backspace opens it again.", "Undo", t.undo)
}

// takeBackLastStep undoes a move that logged itself, and shows its form again.
func (t *table) takeBackLastStep() {
	step := t.lastStep
	_, refusal := t.match.Undo()
	if !t.record(refusal) {
		return
	}
	t.goTo(step.task, step.seen)
	t.moves.begin(step.move)
	t.moves.before = step.before
}

// keyAfterLogging handles the keys that come straight after a move has logged itself, and reports whether it did.
// An Enter that follows the last die out of habit must not log the next move.
func (t *table) keyAfterLogging(e *fyne.KeyEvent) bool {
	isHabit := t.moves.typedLastDie && widgets.IsEnter(e)
	if widgets.IsEnter(e) {
		t.moves.typedLastDie = false
	}
	switch {
	case t.task != playing || t.lastStep == nil || t.moves.begun() || typesText(t.canvas().Focused()):
		return false
	case e.Name == fyne.KeyBackspace:
		t.takeBackLastStep()
		return true
	}
	return isHabit
}

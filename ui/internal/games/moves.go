package games

import (
	"math/rand/v2"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/rules/dice"
	"muster/rules/game"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
)

// moves is the middle of the table: what can be done, and the move being entered.
type moves struct {
	table   *table
	move    game.Move // its Kind is empty while there is none
	verdict game.Verdict
	before  []game.Move             // the move as it was before each answer, for Undo
	drafts  map[[2]string]game.Move // moves that were left half done, by kind and actor

	view, unit, entering *fyne.Container
	scroll               *container.Scroll
	title, about, hint   *kit.Text
	outcome, warning     *kit.Text
	offers               map[game.Scope]*kit.Choices
	form                 *form
	roll, enter          *widget.Button
}

func newMoves(t *table) *moves {
	m := &moves{
		table: t, offers: map[game.Scope]*kit.Choices{}, drafts: map[[2]string]game.Move{},
		title: kit.NewText("").Bold().Sized(theme.SizeNameSubHeadingText).Clipped(), about: kit.Quiet("").Wrapped(),
		hint: kit.Quiet("").Wrapped(), outcome: kit.NewText("").Wrapped(), warning: kit.Warning(""),
	}
	for _, scope := range []game.Scope{game.OfTable, game.ByPiece, game.OnPiece} {
		m.offers[scope] = kit.NewChoices(func(kind string) {
			move := game.Move{Kind: kind}
			if scope != game.OfTable {
				move.Actor = t.actor
			}
			m.setAside()
			if draft, ok := m.drafts[draftKey(move)]; ok {
				move = draft
			}
			m.begin(move)
		})
	}
	m.form = newForm(m.answer, m.key)
	m.roll = widget.NewButtonWithIcon("Roll", look.Die, m.rollDice)
	m.enter = kit.Primary("Log it", theme.ConfirmIcon(), m.submit)
	m.unit = kit.Column(kit.Far, m.about, m.offers[game.ByPiece].Row, widget.NewSeparator(), m.offers[game.OnPiece].Row)
	m.entering = kit.Well(kit.Column(kit.Near, m.outcome, m.warning,
		kit.Line(kit.Subtle("Cancel", nil, m.cancel), nil, container.NewHBox(m.roll, m.enter))))
	m.scroll = kit.Scroll(kit.Column(kit.Far, m.unit, m.hint, m.form.view))
	m.view = kit.Under(m.title, m.scroll, m.entering)
	m.clear()
	return m
}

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
	if next := m.form.next(m.verdict); next != nil {
		canvas.Focus(next)
		if entry, ok := next.(*kit.Entry); ok && !entry.MultiLine {
			entry.SelectAll()
		}
	} else {
		canvas.Unfocus()
	}
}

func (m *moves) show() {
	state := m.table.state()
	piece := state.Piece(m.table.actor)
	m.showOffers(piece)
	entering := m.move.Kind != ""
	m.verdict = game.Verdict{}
	title, ink, hint := "", theme.ColorNameForeground, ""
	if piece != nil {
		title, ink = piece.Name, look.Side(piece.Side)
		m.about.Tell(strings.TrimSpace(piece.Profile() + "\n" + strings.Join(piece.Gear(), ", ")))
	}
	switch {
	case entering:
		m.verdict = m.table.log.Judge(m.move)
		title = m.verdict.Title
	case piece != nil:
	case state.Result != nil:
		title, hint = "The game is over", state.Result.Text+" Report, at the top, saves the story of the battle."
	default:
		title, hint = "Who acts?", "Choose a unit on the left, and then what it does. To change a counter by hand, click it."
	}
	m.title.In(ink).Set(title)
	m.hint.Tell(hint)
	kit.Reveal(m.unit, piece != nil && !entering)
	m.form.show(m.verdict.Fields)
	kit.Reveal(m.entering, entering)
	if m.verdict.Wanted != "" {
		m.outcome.In(look.Muted).Set(m.verdict.Wanted)
	} else {
		m.outcome.In(theme.ColorNameForeground).Set(kit.Shorten(strings.Join(strings.Fields(m.verdict.Entry.Text), " "), 280))
	}
	m.warning.Tell(strings.Join(m.verdict.Entry.Warnings, " "))
	kit.Reveal(m.roll, slices.ContainsFunc(m.verdict.Fields, func(f game.Field) bool { return f.Kind == game.DiceField }))
	kit.Allow(m.enter, m.verdict.Wanted == "")
	kit.Relayout(m.view)
}

func (m *moves) showOffers(piece *game.Piece) {
	offers := m.table.log.Offers(nil)
	if piece != nil {
		offers = append(offers, m.table.log.Offers(piece)...)
	}
	options := map[game.Scope][]kit.Option{}
	for _, o := range offers {
		options[o.Scope] = append(options[o.Scope], kit.Option{ID: o.Move.Kind, Label: o.Label})
	}
	for scope, row := range m.offers {
		row.Show(options[scope], m.move.Kind)
	}
}

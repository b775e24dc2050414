package games

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/rules/game"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
)

// moves is the middle of the table: what can be done, and the move being entered.
type moves struct {
	table   *table
	move    game.Move // its Kind is empty while there is none
	wasDue  bool      // the move opened by itself
	verdict game.Verdict
	before  []game.Move             // the move as it was before each answer, for Undo
	drafts  map[[2]string]game.Move // moves that were left half done, by kind and actor

	view, editing, waiting, unit, entering  *fyne.Container
	scroll                                  *container.Scroll
	task, title, prompt, about              *kit.Text
	outcome, warning                        *kit.Text
	ofTable, due, instead, byPiece, onPiece *offers
	form                                    *form
	roll, enter                             *widget.Button
}

func newMoves(t *table) *moves {
	m := &moves{
		table: t, drafts: map[[2]string]game.Move{},
		task: kit.NewText("").Bold().Clipped(), title: kit.Subtitle("").Clipped(), prompt: kit.NewText("").Wrapped(),
		about: kit.Quiet("").Wrapped(), outcome: kit.NewText("").Wrapped(), warning: kit.Warning(""),
	}
	m.ofTable, m.due, m.byPiece, m.onPiece = newOffers(m.choose), newOffers(m.choose), newOffers(m.choose), newOffers(m.choose)
	m.instead = newOffers(m.choose)
	m.form = newForm(t, m.answer, m.show)
	m.roll = widget.NewButtonWithIcon("Roll", look.Die, m.rollDice)
	m.enter = kit.Primary("Log it", theme.ConfirmIcon(), m.submit)

	m.editing = container.NewStack(kit.NewSwatch(theme.ColorNameSelection, "", 6),
		kit.Pad(2, 6, kit.Line(nil, kit.Middle(m.task), kit.NewChip("Stop", "", t.stopEditing))))
	m.waiting = kit.Well(kit.Column(kit.Near, m.prompt, m.due.view))
	m.unit = kit.Column(kit.Far, m.byPiece.view, widget.NewSeparator(), m.onPiece.view, m.about)
	m.entering = kit.Well(kit.Column(kit.Near, m.outcome, m.warning,
		kit.Line(container.NewHBox(kit.Subtle("Cancel", nil, m.cancel), kit.Middle(m.form.more)), nil, container.NewHBox(m.roll, m.enter))))
	m.scroll = kit.Scroll(kit.Column(kit.Far, m.waiting, m.unit, m.form.view))
	m.view = kit.Under(kit.Column(kit.Near, m.editing, kit.Line(nil, m.title, m.instead.view)), m.scroll, m.entering)
	m.clear()
	return m
}

func (m *moves) show() {
	t := m.table
	t.finder.find("")
	due, entering := t.due, m.move.Kind != ""
	m.ofTable.show(t.position.Offers(nil), m.move.Kind)
	m.showTask()
	if m.verdict = (game.Verdict{}); entering {
		m.verdict = t.position.Forecast(m.move)
	}
	if t.stage != nil {
		t.stage.follow(m.move, m.verdict.Fields)
	}

	// The moves of a piece whose picture is in view go under what is due, and not in its place.
	piece, pictured := t.state().Piece(t.actor), t.stage.piece()
	if pictured != nil || t.stage.has(piece) {
		piece = nil
	}
	title, ink := cmp.Or(due.Title, "Who acts?"), theme.ColorNameForeground
	if piece != nil {
		title, ink = piece.Name, look.Side(piece.Side)
	} else if due.Side != game.NoSide && !entering {
		ink = look.Side(due.Side)
	}
	switch {
	case entering:
		title = m.verdict.Title
		if actor := t.state().Piece(m.move.Actor); actor != nil { // a long name must leave room for what it does
			title = strings.Replace(title, actor.Name, kit.Squeeze(actor.Name, 20), 1)
		}
	case piece == nil && t.state().Result != nil:
		title = "The game is over"
	}
	unit := cmp.Or(piece, pictured)
	if unit != nil && !entering {
		m.showUnit(unit)
	}
	m.title.In(ink).Set(title)
	m.showDue(due, piece == nil && !entering)
	kit.Reveal(m.unit, unit != nil && !entering)
	m.form.show(m.verdict.Fields, m.move)
	m.showOutcome()
	kit.Reveal(m.entering, entering)
	t.keepDraft()
	if kit.Relayout(m.view); t.stage != nil {
		kit.Relayout(t.stage.beside) // the panel grows for a long form
	}
}

func (m *moves) showTask() {
	t := m.table
	kit.Reveal(m.editing, t.task != playing)
	verb := "Log it"
	switch t.task {
	case correcting:
		verb = "Correct it"
		m.task.Set(fmt.Sprintf("In place of entry %d", t.seen+1))
	case inserting:
		verb = "Insert it"
		m.task.Set(fmt.Sprintf("Inserting before entry %d", t.seen+1))
	}
	if verb != m.enter.Text {
		m.enter.SetText(verb)
	}
}

// showDue shows what the game is waiting for. While no move is open, it shows all of it. Otherwise it shows only what
// the players might miss.
func (m *moves) showDue(due game.Due, idle bool) {
	text, offers, instead := due.Title+". "+due.Advice, due.Offers, []game.Offer(nil)
	switch result := m.table.state().Result; {
	case idle && result != nil:
		text = result.Text + " Played on " + m.table.game().Date.Format(dateLayout) + ".\nAt the top, Luck shows how the dice fell, and Report has the story of the battle."
	case idle && len(offers) == 0:
		text = due.Advice + "\nChoose a unit on the left, or type the start of its name, and then what it does."
	case idle:
		text = due.Advice
	case m.wasDue && len(offers) > 0:
		text, offers, instead = due.Advice, nil, offers[1:]
	case m.move.Kind != "" || len(m.table.state().Prompts) == 0:
		text, offers = "", nil
	}
	m.prompt.Tell(strings.TrimSpace(text))
	m.due.show(offers, "")
	m.instead.show(instead, "")
	kit.Reveal(m.due.view, len(offers) > 0)
	kit.Reveal(m.waiting, text != "" || len(offers) > 0)
}

func (m *moves) showUnit(p *game.Piece) {
	lines := []string{p.Profile(), strings.Join(p.Gear(), ", "), p.Counts().String(), m.table.state().Condition(p)}
	if m.table.stage.has(p) {
		lines = nil
	}
	m.about.Tell(strings.Join(slices.DeleteFunc(lines, func(s string) bool { return s == "" }), "\n"))
	byScope := map[game.Scope][]game.Offer{}
	for _, o := range m.table.position.Offers(p) {
		byScope[o.Scope] = append(byScope[o.Scope], o)
	}
	m.byPiece.show(byScope[game.ByPiece], "")
	m.onPiece.show(byScope[game.OnPiece], "")
}

func (m *moves) showOutcome() {
	v := m.verdict
	if v.Wanted != "" {
		m.outcome.In(look.Muted).Set(v.Wanted)
	} else {
		m.outcome.In(theme.ColorNameForeground).Set(kit.Squeeze(v.Entry.Words(), 560))
	}
	m.warning.Tell(strings.Join(v.Entry.Warnings, " "))
	kit.Reveal(m.roll, slices.ContainsFunc(v.Fields, func(f game.Field) bool { return f.Kind == game.DiceField }))
	kit.Allow(m.enter, v.Wanted == "")
}

// height returns what the panel around the moves would need for nothing to scroll.
func (m *moves) height() float32 {
	return m.view.Size().Height - m.scroll.Size().Height + m.scroll.Content.MinSize().Height + 2*kit.Far
}

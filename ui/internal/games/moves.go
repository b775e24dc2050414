package games

import (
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
		title: kit.Subtitle("").Clipped(), about: kit.Quiet("").Wrapped(),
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

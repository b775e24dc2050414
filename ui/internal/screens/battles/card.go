package battles

import (
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/roster/statcard"
	"muster/rules/battle"
	"muster/rules/pack"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// card is a model's stat card in the table view, with its stats large.
type card struct {
	view  *fyne.Container
	pack  *pack.Pack
	shown battle.Unit
}

func newCard(p *pack.Pack) *card { return &card{view: widgets.Column(widgets.Near), pack: p} }

// show draws the card of a piece, or hides it if that is nil.
func (c *card) show(p *battle.Piece) {
	widgets.SetVisible(c.view, p != nil)
	if p == nil || reflect.DeepEqual(p.Unit, c.shown) {
		return
	}
	c.shown = p.Unit
	for text := range statcard.ForceDeck(battle.Force{Units: []battle.Unit{p.Unit}}, c.pack, true) {
		heading := widgets.Line(nil, widgets.Subtitle(p.Name).In(style.Side(p.Side)).Clipped(),
			widgets.Middle(widgets.Caption(widgets.Shorten(text.Kind, 34))))
		c.view.Objects = []fyne.CanvasObject{heading, drawStats(text.Stats)}
		for _, line := range slices.Concat(text.Weapons, text.Items) {
			words := strings.TrimSuffix(line.Label()+": "+line.Text, ": ")
			c.view.Objects = append(c.view.Objects, widgets.NewText(words).Wrapped())
		}
	}
}

func drawStats(stats []pack.Figure) fyne.CanvasObject {
	row := widgets.Flow()
	for _, stat := range stats {
		value := widgets.Huge(widgets.Shorten(stat.Value, 8)).Centred()
		row.Objects = append(row.Objects,
			widgets.Well(widgets.Pad(-4, 6, widgets.Column(-6, value, widgets.Caption(stat.Name).Centred()))))
	}
	return row
}

// addCard shows the card of the active model under its moves.
func (m *moves) addCard() {
	m.card = newCard(m.table.pack)
	m.scrolled.Add(m.card.view)
}

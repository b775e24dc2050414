package rulebook

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"muster/rules/english"
	"muster/rules/formula"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

const tabPlay = "Play"

var playTab = tab{
	name: tabPlay,
	entries: func(b *book) []entry {
		order := entry{key: "order", row: widgets.RowData{Name: "Order of play", Detail: "Who goes when"}}
		victory := entry{key: "victory", row: widgets.RowData{Name: "Victory", Detail: "Who is out, and who wins"}}
		if !b.own() {
			order.fill = func(f *form) {
				f.add(points(f.pack.PlayInWords()...)...)
				f.add(widgets.Quiet("The built-in game's referee keeps the order of play, and decides who wins. " +
					"To set your own, and to add moves, use Copy as a game of your own, under … at the top.").Wrapped())
			}
			return append([]entry{order}, moves.entries(b)...)
		}
		order.fill, victory.fill = orderForm, victoryForm
		return slices.Concat([]entry{order, victory}, section(b, "Moves", aboutMoves, moves.entries(b)))
	},
	adds: func(b *book) []addition {
		if !b.own() {
			return nil
		}
		return []addition{{noun: "Move", begin: b.pickMove}}
	},
}

func playEditor(f *form) editor[pack.Play] {
	return edit(f, func(p *pack.Pack) *pack.Play { return &p.Play })
}

func orderForm(f *form) {
	e := playEditor(f)
	play := e.now()
	orders := []widgets.Option{
		{Label: "Any order"}, option(pack.BySides, "Side by side"),
		option(pack.Alternating, "A model each, in turns"), option(pack.ByModels, "By initiative"),
	}
	row := widgets.NewChoices(func(id string) {
		var dropped []string
		f.change(func(p *pack.Pack) { dropped = setTurnOrder(p, pack.TurnOrder(id)) })
		if dropped != nil {
			f.screen.shell.Status.Say("That order drops " + english.Listed(dropped) + ". Undo brings that back.")
		}
	})
	row.Show(orders, string(play.Order))
	f.add(captioned("In each "+cmp.Or(f.pack.Turn, "turn"), row.Row))
	if play.Order == "" {
		f.add(note("Any model may act at any time. With an order, the referee says whose go it is."))
		return
	}
	f.line(func() string { return f.pack.PlayInWords()[0] })
	if play.Order == pack.ByModels {
		f.add(e.formula("Initiative: the highest goes first", "all are equal", pieceScope,
			func(play *pack.Play) *pack.Formula { return &play.Initiative }))
	}
	whose := "A model's"
	if play.Order == pack.BySides {
		whose = "A side's"
		f.add(phases(e))
	}
	goScope := func(p *pack.Pack) *formula.Scope { return p.Scopes().Go(p.Play.Order) }
	f.add(e.condition(whose+" go ends by itself if", "only when a player ends it", goScope,
		func(play *pack.Play) *pack.Formula { return &play.GoEnds }))
	if play.Order != pack.BySides {
		f.add(e.condition("A model loses its go if", "never", pieceScope,
			func(play *pack.Play) *pack.Formula { return &play.Skips }))
	}
	f.add(note("What resets at the end of a go or a turn is set on each counter and marker, under Counters."))
}

// setTurnOrder changes the order of play. It drops what the new order has no place for, and names that.
func setTurnOrder(p *pack.Pack, order pack.TurnOrder) (dropped []string) {
	play := &p.Play
	drop := func(f *pack.Formula, fits bool) {
		if f.IsSet() && !fits {
			dropped = append(dropped, "“"+widgets.Shorten(f.Text, 30)+"”")
			*f = pack.Formula{}
		}
	}
	drop(&play.Initiative, order == pack.ByModels)
	drop(&play.Skips, order == pack.ByModels || order == pack.Alternating)
	drop(&play.GoEnds, order != "" && (order == pack.BySides) == (play.Order == pack.BySides))
	for order != pack.BySides && len(play.Phases) > 0 {
		dropped = append(dropped, "the phase "+play.Phases[0].Name)
		p.DeletePhase(play.Phases[0].ID)
	}
	play.Order = order
	return dropped
}

func phases(e editor[pack.Play]) fyne.CanvasObject {
	list := func(play *pack.Play) *[]pack.Phase { return &play.Phases }
	block := headed("Phases of a side's go")
	for i, phase := range e.now().Phases {
		remove := func(p *pack.Pack) { p.DeletePhase(phase.ID) }
		block.Add(card(e, list, i, remove, nameEntry(element(e, "phase "+phase.ID, list, i))))
	}
	block.Add(widgets.Flow(adder("Phase", func() {
		e.askForPart("A phase, such as Shooting", func(play *pack.Play, name string) string {
			id := pack.IDFor(name, func(id string) bool { return pack.Find(play.Phases, id) != nil })
			play.Phases = append(play.Phases, pack.Phase{Entry: pack.Entry{ID: id, Name: name}})
			return ""
		})
	})))
	return block
}

func victoryForm(f *form) {
	e := playEditor(f)
	f.add(
		e.condition("A model is out if", "such as Wounds = 0", pieceScope,
			func(play *pack.Play) *pack.Formula { return &play.OutWhen }),
		e.condition("A side wins if", "such as enemy models = 0", sideScope,
			func(play *pack.Play) *pack.Formula { return &play.Wins }),
		e.condition("A side loses if", "such as lost models > starting models / 2", sideScope,
			func(play *pack.Play) *pack.Formula { return &play.Loses }),
		headed("At the end",
			widgets.Flow(e.number("Last "+cmp.Or(f.pack.Turn, "turn"), "none",
				func(play *pack.Play) *int { return &play.Turns })),
			e.formula("The highest score then wins", "it is a draw", sideScope,
				func(play *pack.Play) *pack.Formula { return &play.Score })))
}

package rulebook

import (
	"slices"

	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

var countersTab = tab{
	name: "Counters",
	empty: "A game's log can keep a number for each side, such as Victory Points, and for each model, " +
		"such as Wounds. " +
		"A marker is a state that a model is in or not, such as Pinned.",
	entries: func(b *book) (entries []entry) {
		return slices.Concat(
			counterEntries(b, "side", "For each side",
				func(p *pack.Pack) *[]pack.Counter { return &p.Counters }, sideCounterForm),
			counterEntries(b, "model", "For each model",
				func(p *pack.Pack) *[]pack.UnitCounter { return &p.UnitCounters }, unitCounterForm),
			counterEntries(b, "marker", "A marker on a model",
				func(p *pack.Pack) *[]pack.Marker { return &p.Markers }, markerForm))
	},
	adds: func(*book) []addition {
		return []addition{
			{"Side counter", "A counter for each side, such as Victory Points",
				func(p *pack.Pack, e pack.Entry) string {
					p.Counters = append(p.Counters, pack.Counter{Entry: e})
					return "side " + e.ID
				}},
			{"Model counter", "A counter for each model, such as Wounds", func(p *pack.Pack, e pack.Entry) string {
				p.UnitCounters = append(p.UnitCounters, pack.UnitCounter{Entry: e, Stat: statNamed(p, e.Name)})
				return "model " + e.ID
			}},
			{"Marker", "A marker on a model, such as Pinned", func(p *pack.Pack, e pack.Entry) string {
				p.Markers = append(p.Markers, pack.Marker{Entry: e})
				return "marker " + e.ID
			}},
		}
	},
}

// statNamed returns the id of the plain number that has some name, if there is one.
func statNamed(p *pack.Pack, name string) string {
	for _, s := range p.Stats {
		if s.Kind == "" && pack.SameWords(s.Name, name) {
			return s.ID
		}
	}
	return ""
}

func counterEntries[T pack.Listed](
	b *book, kind, detail string, list func(*pack.Pack) *[]T, fill func(editor[T]),
) (entries []entry) {
	for _, counter := range *list(b.pack) {
		named := pack.EntryOf(counter)
		e := entry{key: kind + " " + named.ID, row: widgets.RowData{Name: named.Name, Detail: detail},
			fill: func(f *form) {
				f.add(
					widgets.Quiet(
						detail + ". The referee keeps it, and you can set it by hand during a game.").Wrapped())
			}}
		if mine(b, func(p *pack.Pack) []T { return *list(p) }, named.ID) {
			e.remove = func(p *pack.Pack) { *list(p) = pack.Delete(*list(p), named.ID) }
			e.fill = func(f *form) { fill(edit(f, func(p *pack.Pack) *T { return pack.Find(*list(p), named.ID) })) }
		}
		entries = append(entries, e)
	}
	return entries
}

func sideCounterForm(e editor[pack.Counter]) {
	e.add(e.text("Name", "", func(c *pack.Counter) *string { return &c.Name }),
		widgets.Flow(e.number("Starts at", "0", func(c *pack.Counter) *int { return &c.Start })),
		widgets.Caption(
			"It is at the top of the table, in games that start from now on. A click changes it.").Wrapped())
}

func unitCounterForm(e editor[pack.UnitCounter]) {
	options := []widgets.Option{{Label: "The same for all"}}
	for _, s := range e.pack.Stats {
		if s.Kind == "" && s.Section == "" {
			options = append(options, widgets.Option{ID: s.ID, Label: "The model's " + s.Name})
		}
	}
	e.add(e.text("Name", "", func(c *pack.UnitCounter) *string { return &c.Name }),
		e.choices("Its start and its limit", options, e.now().Stat,
			func(c *pack.UnitCounter, stat string) { c.Stat = stat }))
	if e.now().Stat == "" {
		e.add(widgets.Flow(
			e.number("Starts at", "0", func(c *pack.UnitCounter) *int { return &c.Start }),
			e.number("At most", "no limit", func(c *pack.UnitCounter) *int { return &c.Max })))
	}
	const about = "Cards have boxes for it. " +
		"In games that start from now on, each model has it, with buttons for +1 and −1."
	e.add(widgets.Caption(about).Wrapped())
}

func markerForm(e editor[pack.Marker]) {
	e.add(e.text("Name", "", func(m *pack.Marker) *string { return &m.Name }),
		widgets.Caption("Cards have a box for it. In a game, choose a model and then Markers.").Wrapped())
}

package rulebook

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/rules/english"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

var countersTab = tab{
	name: "Counters",
	empty: "A game's log can keep a number for each side, such as Victory Points, and for each model, " +
		"such as Wounds. " +
		"A marker is a state that a model is in or not, such as Pinned.",
	entries: func(b *book) []entry {
		return slices.Concat(sideCounters.entries(b), unitCounters.entries(b), markers.entries(b), tokens.entries(b))
	},
	adds: func(b *book) []addition {
		adds := []addition{
			{noun: "Side counter", question: "A counter for each side, such as Victory Points", make: addSideCounter},
			{noun: "Model counter", question: "A counter for each model, such as Wounds", make: addUnitCounter},
			markers.addition("Marker", "A marker on a model, such as Pinned"),
		}
		if b.own() {
			adds = append(adds, addition{noun: "Token", question: "A token to print and cut out", make: addToken})
		}
		return adds
	},
}

// idOfNamesake returns the id of the one in a list that has an entry's name, or else the entry's own.
func idOfNamesake[T pack.Listed](list []T, e pack.Entry) string {
	for _, listed := range list {
		if other := pack.EntryOf(listed); pack.SameWords(other.Name, e.Name) {
			return other.ID
		}
	}
	return e.ID
}

// addSideCounter gives a counter the id of the tally of its name, if there is one, so that it starts at that tally.
func addSideCounter(p *pack.Pack, e pack.Entry) string {
	if id := idOfNamesake(p.Tallies, e); pack.Find(p.Counters, id) == nil {
		e.ID = id
	}
	return sideCounters.add(p, pack.Counter{Entry: e})
}

func addUnitCounter(p *pack.Pack, e pack.Entry) string {
	return unitCounters.add(p, pack.UnitCounter{Entry: e, Stat: statNamed(p, e.Name)})
}

// addToken gives a token the id of the counter or the marker of its name, if there is one, so that it stands for that.
func addToken(p *pack.Pack, e pack.Entry) string {
	const usualCount = 6
	e.ID = idOfNamesake(p.Counters, e)
	e.ID = idOfNamesake(p.UnitCounters, e)
	e.ID = idOfNamesake(p.Markers, e)
	return tokens.add(p, pack.Token{Entry: e, Count: usualCount})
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

var sideCounters = listing[pack.Counter]{
	kind:   "side",
	list:   func(p *pack.Pack) *[]pack.Counter { return &p.Counters },
	detail: func(*pack.Pack, *pack.Counter) string { return "For each side" },
	form:   sideCounterForm,
}

var unitCounters = listing[pack.UnitCounter]{
	kind:   "model",
	list:   func(p *pack.Pack) *[]pack.UnitCounter { return &p.UnitCounters },
	detail: func(*pack.Pack, *pack.UnitCounter) string { return "For each model" },
	form:   unitCounterForm,
}

var markers = listing[pack.Marker]{
	kind:   "marker",
	list:   func(p *pack.Pack) *[]pack.Marker { return &p.Markers },
	detail: func(*pack.Pack, *pack.Marker) string { return "A marker on a model" },
	form:   markerForm,
}

var tokens = listing[pack.Token]{
	kind:   "token",
	list:   func(p *pack.Pack) *[]pack.Token { return &p.Tokens },
	detail: func(_ *pack.Pack, t *pack.Token) string { return english.Counted(t.Count, "token") + " to cut out" },
	form: func(e editor[pack.Token]) {
		e.add(nameField(e),
			widgets.Flow(e.number("How many", "0", func(t *pack.Token) *int { return &t.Count })),
			oneOf(e, "It is drawn as", func(t *pack.Token) *string { return &t.Sign }, signOptions()...),
			e.flag("Small enough for a hole of 5 mm", func(t *pack.Token) *bool { return &t.Small }),
			note("A game-night pack prints it. Each counter and marker gets six, unless a token was given its name."))
	},
}

// resets is hidden for a built-in game, whose own referee would not heed it.
func resets[T any](e editor[T], label string, at func(*T) *pack.Reset) fyne.CanvasObject {
	row := oneOf(e, label, at, option("", "Never"), option(pack.EachTurn, "Each turn"),
		option(pack.EachGo, "When its go ends"), option(pack.EachActivation, "When another model acts"))
	row.Hidden = !e.own()
	return row
}

func sideCounterForm(e editor[pack.Counter]) {
	e.add(nameField(e),
		widgets.Flow(e.number("Starts at", "0", func(c *pack.Counter) *int { return &c.Start })),
		resets(e, "It goes back to its start", func(c *pack.Counter) *pack.Reset { return &c.Resets }),
		note("It is at the top of the table, in games that start from now on. A click changes it."),
		e.fold("More", e.now().Pips > 0 || e.now().PerTurn,
			widgets.Flow(e.number("Drawn as pips", "no", func(c *pack.Counter) *int { return &c.Pips })),
			e.flag("Summaries leave it out, as it is dealt afresh", func(c *pack.Counter) *bool { return &c.PerTurn })))
}

func unitCounterForm(e editor[pack.UnitCounter]) {
	options := []widgets.Option{{Label: "The same for all"}}
	for _, s := range e.pack.Stats {
		if s.Kind == "" && s.Section == "" {
			options = append(options, widgets.Option{ID: s.ID, Label: "The model's " + s.Name})
		}
	}
	e.add(nameField(e),
		oneOf(e, "Its start and its limit", func(c *pack.UnitCounter) *string { return &c.Stat }, options...))
	if e.now().Stat == "" {
		e.add(widgets.Flow(
			e.number("Starts at", "0", func(c *pack.UnitCounter) *int { return &c.Start }),
			e.number("At most", "no limit", func(c *pack.UnitCounter) *int { return &c.Max })))
	}
	e.add(resets(e, "It goes back to its start", func(c *pack.UnitCounter) *pack.Reset { return &c.Resets }),
		e.flag("Cards have no boxes for it", func(c *pack.UnitCounter) *bool { return &c.OffCard }),
		note("In games that start from now on, each model has it, with buttons for +1 and −1."))
}

func markerForm(e editor[pack.Marker]) {
	m := e.now()
	needs := widgets.Flow(adder("Item", func() {
		e.pickItem("What must a model have?", isCarried, func(id string) {
			e.do(func(m *pack.Marker) { m.Needs = id })
		})
	}))
	if m.Needs != "" {
		needs = widgets.Flow(e.held(e.pack.Item(m.Needs).Name, func(m *pack.Marker) { m.Needs = "" }))
	}
	e.add(nameField(e),
		resets(e, "It comes off", func(m *pack.Marker) *pack.Reset { return &m.Resets }),
		e.flag("Cards have no box for it", func(m *pack.Marker) *bool { return &m.OffCard }),
		note("In a game, choose a model and then Markers."),
		e.fold("More", m.Needs != "" || m.Paired || m.Lasting,
			headed("Only on a model with", needs),
			e.flag("It is shared with an enemy, as being engaged is", func(m *pack.Marker) *bool { return &m.Paired }),
			e.flag("It is named when a turn is summed up", func(m *pack.Marker) *bool { return &m.Lasting })))
}

package rulebook

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

// mostPrices is how many values a stat can have, and still be priced one by one here.
const mostPrices = 40

const aboutStats = "A figure that every unit has. It is a number such as Move 6\", a die such as Fight d8, " +
	"or a target number such as Save 4+. A stat can also be worked out from others."

var statsTab = tab{
	name:  "Stats",
	empty: aboutStats,
	entries: func(b *book) []entry {
		var stats []entry
		for _, s := range b.pack.Stats {
			stats = append(stats, b.statEntry(&s))
		}
		if b.own() && stats != nil {
			row := widgets.RowData{Name: "All stats", Detail: "Side by side, in a grid"}
			stats = slices.Insert(stats, 0, entry{key: "stats", row: row, fill: statGrid})
		} else if b.own() {
			stats = section(b, "Stats", aboutStats, nil)
		}
		return slices.Concat(stats,
			section(b, "Keywords", aboutKeywords, keywords.entries(b)),
			section(b, "Tallies", aboutTallies, tallies.entries(b)))
	},
	adds: func(b *book) []addition {
		keyword := keywords.addition("Keyword", "A keyword, such as Hero")
		if !b.own() {
			return []addition{keyword}
		}
		stat := addition{noun: "Stat", question: "What is the stat called?", make: addStat}
		return []addition{stat, keyword, tallies.addition("Tally", "A tally, such as Energy")}
	},
}

func addStat(p *pack.Pack, e pack.Entry) string {
	p.Stats = append(p.Stats, pack.Stat{Entry: e, Min: 1, Max: 6, Default: 3})
	return "stat " + e.ID
}

func (b *book) statEntry(s *pack.Stat) entry {
	e := entry{
		key:  "stat " + s.ID,
		row:  widgets.RowData{Name: s.FullName(), Detail: origin(s.Provenance, s.Source), Figure: span(s)},
		fill: func(f *form) { statForm(f, s.ID) },
	}
	if s.Kind == pack.Text {
		e.row.Detail = "Whatever the player writes"
	}
	if s.Formula.IsSet() {
		e.row.Detail, e.row.Figure = s.Formula.Printed(), ""
	}
	if b.own() {
		e.remove = func(p *pack.Pack) { p.DeleteStat(s.ID) }
		arrangeable(b, &e, func(p *pack.Pack) *[]pack.Stat { return &p.Stats }, s.ID)
	} else if pack.Find(b.changes.Stats, s.ID) != nil {
		e.changed(func(c *pack.Changes) { c.Stats = pack.Delete(c.Stats, s.ID) })
	}
	return e
}

func span(s *pack.Stat) string {
	if s.Kind == pack.Text {
		return ""
	}
	return s.ShowNumber(s.Min) + " to " + s.ShowNumber(s.Max)
}

type statEditor struct{ editor[pack.Stat] }

func statForm(f *form, id string) {
	e := statEditor{edit(f, func(p *pack.Pack) *pack.Stat { return p.Stat(id) })}
	s := e.now()
	if f.own() {
		f.add(nameField(e.editor), e.kinds())
	}
	if s.Kind == pack.Text {
		f.add(widgets.Quiet("The player writes this for each unit. It has no price.").Wrapped())
	} else {
		e.figures()
	}
	if f.own() {
		f.add(e.rarities())
	} else {
		f.line(func() string { return origin(e.now().Provenance, e.now().Source) })
	}
}

// figures adds the stat's range and prices, which a derived stat does without, and its formula.
func (e statEditor) figures() {
	values := e.values()
	e.add(values)
	e.shows = append(e.shows, func() { widgets.SetVisible(values, !e.now().Formula.IsSet()) })
	if e.now().Blank {
		e.add(widgets.Quiet("It is blank until a unit or its template has a figure for it.").Wrapped())
	}
	shape := func() string { return fmt.Sprint(e.now().Min, e.now().Max, e.now().Unit, e.now().Formula.IsSet()) }
	e.part(shape, func(f *form) {
		if !e.now().Formula.IsSet() {
			statEditor{edit(f, e.in)}.prices()
			f.noteModelPrice()
		}
	})
	if e.own() {
		e.add(e.derivation())
	} else if e.now().Formula.IsSet() {
		e.add(widgets.NewText("It is "+e.now().Formula.Printed()+".").Wrapped(), note(builtInNote))
	}
}

func (e statEditor) kinds() fyne.CanvasObject {
	return e.choices("Kind", []widgets.Option{
		{Label: "Number", Note: "3"}, {ID: string(pack.Die), Label: "Die", Note: "d8"},
		{ID: string(pack.Target), Label: "Target number", Note: "4+"}, {ID: string(pack.Text), Label: "Words"},
	}, string(e.now().Kind), func(s *pack.Stat, id string) {
		kind := pack.Kind(id)
		switch kind {
		case s.Kind:
		case pack.Die:
			s.Default = 6
			s.Reshape(kind, 4, 12)
		case pack.Target:
			s.Default = 4
			s.Reshape(kind, 2, 6)
		default:
			s.Reshape(kind, 1, 6)
		}
	})
}

func (e statEditor) value(label string, get func(*pack.Stat) int, set func(*pack.Stat, int)) *widgets.Entry {
	return e.bind(field(""), label, func(s *pack.Stat) string {
		if s.Kind == pack.Die {
			return s.ShowNumber(get(s))
		}
		return strconv.Itoa(get(s))
	}, func(s *pack.Stat, text string) error {
		n, ok := s.Read(text)
		if !ok {
			return fmt.Errorf("%s takes a figure such as %s", label, s.ShowNumber(get(s)))
		}
		set(s, n)
		return nil
	})
}

func (e statEditor) lowest() *widgets.Entry {
	return e.value("Lowest", func(s *pack.Stat) int { return s.Min }, func(s *pack.Stat, n int) {
		s.Reshape(s.Kind, n, max(n, s.Max))
	})
}

func (e statEditor) highest() *widgets.Entry {
	return e.value("Highest", func(s *pack.Stat) int { return s.Max }, func(s *pack.Stat, n int) {
		s.Reshape(s.Kind, min(n, s.Min), n)
	})
}

func (e statEditor) startsAt() *widgets.Entry {
	return e.value("Starts at", func(s *pack.Stat) int { return s.Default }, func(s *pack.Stat, n int) {
		s.Default = n
		markAsOwn(&s.Provenance, &s.Source)
	})
}

func (e statEditor) eachPrice() *widgets.Entry {
	get := func(s *pack.Stat) pack.Amount { return s.Each }
	return e.priceEntry("Each", get, func(s *pack.Stat, price pack.Amount) {
		s.Each = price
		markAsOwn(&s.Provenance, &s.Source)
	})
}

func (e statEditor) values() fyne.CanvasObject {
	row, s := widgets.Flow(), e.now()
	if e.own() {
		row.Add(widgets.Wide(narrow, captioned("Lowest", e.lowest())))
		row.Add(widgets.Wide(narrow, captioned("Highest", e.highest())))
	}
	if !s.Blank {
		row.Add(widgets.Wide(narrow, captioned("Starts at", e.startsAt())))
	}
	if e.own() && s.Kind == "" {
		row.Add(widgets.Wide(middling, e.text("Written after it", `such as "`, func(s *pack.Stat) *string {
			return &s.Unit
		})))
	}
	return row
}

func (e statEditor) prices() {
	const byPoint, byValue = "point", "value"
	s, way, point := e.now(), byPoint, "point"
	if len(s.Prices) > 0 {
		way = byValue
	}
	switch s.Kind {
	case pack.Die:
		point = "side of the die"
	case pack.Target:
		point = "point below " + s.ShowNumber(s.Max)
	}
	options := []widgets.Option{{ID: byPoint, Label: "Per " + point}}
	if len(s.Values()) <= mostPrices || way == byValue {
		options = append(options, widgets.Option{ID: byValue, Label: "Per value"})
	}
	fields := widgets.Flow()
	e.add(e.choices("What it costs", options, way, func(s *pack.Stat, id string) {
		if id == byValue {
			s.SetPrice(s.Min, s.PriceOf(s.Min))
		} else if s.Prices != nil {
			s.Prices = nil
		}
	}), fields)
	if len(options) == 1 {
		about := fmt.Sprintf("With %d values or fewer, each could have a price of its own.", mostPrices)
		e.add(widgets.Caption(about).Wrapped())
	}
	if way == byPoint {
		fields.Add(widgets.Wide(narrow+20, captioned("Each", e.eachPrice())))
		return
	}
	values := s.Values()
	for _, n := range values[:min(len(values), 5*mostPrices)] {
		getPrice := func(s *pack.Stat) pack.Amount { return s.PriceOf(n) }
		price := e.price(s.ShowNumber(n), getPrice, func(s *pack.Stat, price pack.Amount) {
			s.SetPrice(n, price)
			markAsOwn(&s.Provenance, &s.Source)
		})
		fields.Objects = append(fields.Objects, widgets.Wide(60, price))
	}
}

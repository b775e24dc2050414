package games

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/roster"
	"muster/roster/document"
	"muster/roster/results"
	"muster/rules/english"
	"muster/rules/game"
	"muster/ui/internal/desk"
	"muster/ui/internal/kit"
)

// filters narrow the list of games, which has the latest date first.
type filters struct {
	desk    *desk.Desk
	changed func()

	system, warband, result, year filter

	view  *fyne.Container
	count *kit.Text
}

// filter is a chip that shows which games are let through. Tapping it chooses a value, or clears the value that it has.
type filter struct {
	chip     *kit.Chip
	idle, id string
}

func (f *filter) set(id, label string) {
	f.id, f.chip.Label, f.chip.Selected, f.chip.Removes = id, label, id != "", id != ""
	f.chip.Refresh()
}

func (f *filter) passes(id string) bool { return f.id == "" || f.id == id }

const finished = "finished"

func newFilters(d *desk.Desk, changed func()) *filters {
	f := &filters{desk: d, changed: changed, count: kit.Quiet("")}
	chips := kit.Flow()
	add := func(one *filter, label string, choose func()) {
		one.idle = label
		one.chip = kit.NewChip(label, "", func() {
			if one.id == "" {
				choose()
			} else {
				f.choose(one, kit.Option{Label: label})
			}
		})
		chips.Add(one.chip)
	}
	add(&f.system, "Any rules", func() { f.pick(&f.system, "Games of which rules?", f.systems()) })
	add(&f.warband, "Any warband", func() {
		d.PickWarband("Games of which warband?", f.system.id, func(s *document.Summary) bool { return d.Workspace.Career(s.ID) != nil }, func(r *roster.Roster) {
			f.choose(&f.warband, kit.Option{ID: r.ID, Label: r.Title()})
		})
	})
	add(&f.result, "Any result", func() { f.pick(&f.result, "Games with which result?", f.results()) })
	add(&f.year, "Any year", func() { f.pick(&f.year, "Games of which year?", f.years()) })
	f.view = kit.Line(nil, chips, kit.Middle(f.count))
	return f
}

func (f *filters) pick(one *filter, title string, options []kit.Option) {
	var picks []kit.Pick
	for _, o := range options {
		picks = append(picks, kit.Pick{Name: o.Label, Detail: o.Note, Chosen: func() { f.choose(one, o) }})
	}
	kit.ShowPicker(f.desk.Window.Canvas(), title, picks)
}

func (f *filters) choose(one *filter, o kit.Option) {
	one.set(o.ID, o.Label)
	if r := game.Outcome(f.result.id); f.warband.id == "" && (r == game.Won || r == game.Lost) {
		f.result.set("", f.result.idle)
	}
	f.changed()
}

func (f *filters) only(r *roster.Roster) {
	for _, one := range []*filter{&f.system, &f.result, &f.year} {
		one.set("", one.idle)
	}
	f.warband.set(r.ID, r.Title())
}

// found groups the games by a property, and returns an option with a count for each value.
func (f *filters) found(of func(*document.Summary) (id, label string)) (options []kit.Option) {
	counts, labels := map[string]int{}, map[string]string{}
	for _, s := range f.desk.Workspace.List(document.KindGame) {
		id, label := of(s)
		counts[id], labels[id] = counts[id]+1, label
	}
	for _, id := range slices.Sorted(maps.Keys(counts)) {
		options = append(options, kit.Option{ID: id, Label: labels[id], Note: english.Counted(counts[id], "game")})
	}
	return options
}

func (f *filters) systems() []kit.Option {
	return f.found(func(s *document.Summary) (string, string) { return s.System, s.Played.Title })
}

func yearOf(s *document.Summary) string { return strconv.Itoa(s.Played.Date.Year()) }

func (f *filters) years() []kit.Option {
	years := f.found(func(s *document.Summary) (string, string) { return yearOf(s), yearOf(s) })
	slices.Reverse(years)
	return years
}

func (f *filters) results() []kit.Option {
	options := []kit.Option{
		{ID: string(game.Playing), Label: "Being played", Note: "Not ended yet"}, {ID: finished, Label: "Finished", Note: "Won, lost or drawn"},
		{ID: string(game.Drawn), Label: "Drawn", Note: "With no winner"}, {ID: string(game.Unfinished), Label: "Left unfinished", Note: "Ended with no result"},
	}
	if f.warband.id == "" {
		return options
	}
	by := "By " + f.warband.chip.Label
	return append([]kit.Option{{ID: string(game.Won), Label: "Won", Note: by}, {ID: string(game.Lost), Label: "Lost", Note: by}}, options...)
}

func (f *filters) pass(s *document.Summary) bool {
	outcome, fought := s.Played.OutcomeFor(f.warband.id)
	over := outcome != game.Playing && outcome != game.Unfinished
	return f.system.passes(s.System) && (f.year.id == "" || f.year.id == yearOf(s)) && (f.warband.id == "" || fought) &&
		(f.result.passes(string(outcome)) || over && f.result.id == finished)
}

func (f *filters) sift(games []*document.Summary) []*document.Summary {
	if cmp.Or(f.system.id, f.warband.id, f.result.id, f.year.id) != "" {
		games = slices.DeleteFunc(slices.Clone(games), func(s *document.Summary) bool { return !f.pass(s) })
	}
	if f.warband.id != "" {
		var record results.Record
		for _, s := range games {
			outcome, _ := s.Played.OutcomeFor(f.warband.id)
			record.Add(outcome)
		}
		f.count.Set(record.String())
	} else {
		f.count.Set(english.Counted(len(games), "game"))
	}
	return games
}

func (f *filters) row(s *document.Summary) kit.RowData {
	detail := s.Played.Title + " · " + s.Played.Date.Format(dateLayout)
	if sides := s.Played.Sides; sides != s.Name {
		detail += " · " + sides
	}
	return kit.RowData{Name: s.Name, Detail: detail, Figure: kit.Shorten(s.Played.Progress, 44)}
}

package rulebook

import (
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

var referenceTab = tab{
	name:  "Reference",
	empty: "Write down the rules a topic at a time, to look up at the table and to send to friends with the game.",
	entries: func(b *book) (entries []entry) {
		for _, t := range b.pack.Reference {
			opening := append(b.pack.Points(t), pack.Point{})[0].Text
			e := entry{
				key:  "topic " + t.ID,
				row:  widgets.RowData{Name: t.Name, Detail: opening},
				fill: func(f *form) { readTopic(f, t) },
			}
			if mine(b, func(p *pack.Pack) []pack.Topic { return p.Reference }, t.ID) {
				e.fill = func(f *form) { writeTopic(f, t.ID) }
				e.remove = func(p *pack.Pack) { p.Reference = pack.Delete(p.Reference, t.ID) }
				arrangeable(b, &e, func(p *pack.Pack) *[]pack.Topic { return &p.Reference }, t.ID)
			}
			entries = append(entries, e)
		}
		return entries
	},
	adds: func(*book) []addition {
		return []addition{{noun: "Topic", question: "What is the topic called?", make: addTopic}}
	},
}

func addTopic(p *pack.Pack, e pack.Entry) string {
	p.Reference = append(p.Reference, pack.Topic{Entry: e})
	return "topic " + e.ID
}

// readTopic shows the lines for every ruling, and says which are not the usual ones.
func readTopic(f *form, t pack.Topic) {
	for _, point := range f.pack.Points(t) {
		if ruling := f.pack.Departure(point.When, nil); ruling != "" {
			point.Text = "If ruled so (" + ruling + "): " + point.Text
		}
		if point.Listed {
			f.add(points(point.Text)...)
		} else {
			f.add(widgets.NewText(point.Text).Wrapped())
		}
	}
}

func writeTopic(f *form, id string) {
	e := edit(f, func(p *pack.Pack) *pack.Topic { return pack.Find(p.Reference, id) })
	scenario := widgets.NewCheckbox("Part of the scenario, in a game-night pack", func(on bool) {
		e.do(func(t *pack.Topic) { t.Scenario = on })
	})
	scenario.Checked = e.now().Scenario
	f.add(e.text("Name", "", func(t *pack.Topic) *string { return &t.Name }), scenario,
		e.story("Text", "The rule, in your own words", 16, func(t *pack.Topic) *string { return &t.Text }))
}

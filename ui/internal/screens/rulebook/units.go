package rulebook

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/roster/tree"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

var unitsTab = tab{
	name:  "Units",
	empty: "A ready-made unit has its stats and gear already chosen. The builder offers it whenever you add a unit.",
	entries: func(b *book) (entries []entry) {
		for _, t := range b.pack.Templates {
			e := entry{
				key: "unit " + t.ID, fill: func(f *form) { templateForm(f, t.ID) },
				row: widgets.RowData{
					Name:   t.Name,
					Detail: origin(t.Provenance, t.Source),
					Figure: b.priced(tree.Sample(b.pack, &t).Total, t.Provenance),
				},
			}
			if mineTemplate(b, t.ID) {
				e.remove = func(p *pack.Pack) { p.DeleteTemplate(t.ID) }
			} else if pack.Find(b.changes.Templates, t.ID) != nil {
				e.changed(func(c *pack.Changes) { c.Templates = pack.Delete(c.Templates, t.ID) })
			}
			entries = append(entries, e)
		}
		return entries
	},
	adds: func(*book) []addition {
		return []addition{{"Unit", "What is the unit called?", func(p *pack.Pack, e pack.Entry) string {
			p.Templates = append(p.Templates, pack.Template{Entry: e})
			return "unit " + e.ID
		}}}
	},
}

func mineTemplate(b *book, id string) bool {
	return mine(b, func(p *pack.Pack) []pack.Template { return p.Templates }, id)
}

type templateEditor struct{ editor[pack.Template] }

func templateForm(f *form, id string) {
	e := templateEditor{edit(f, func(p *pack.Pack) *pack.Template { return p.Template(id) })}
	if mineTemplate(f.book, id) {
		f.add(e.text("Name", "", func(t *pack.Template) *string { return &t.Name }))
	} else {
		original := f.original.Template(id)
		f.line(func() string {
			was := tree.Sample(f.original, original).Model(0).Profile()
			if e.now().Provenance == pack.House && was != "" {
				return "The original has " + was + ". " + origin(original.Provenance, original.Source)
			}
			return origin(original.Provenance, original.Source)
		})
	}
	f.add(e.stats(), e.items())
	if loadouts := f.pack.Loadouts(e.now()); len(loadouts) > 0 {
		f.add(headed("And one of", points(loadouts...)...))
	}
	getCost := func(t *pack.Template) pack.Amount { return t.Cost }
	cost := e.price("For the model", getCost, func(t *pack.Template, price pack.Amount) {
		t.Cost = price
		markAsOwn(&t.Provenance, &t.Source)
	})
	f.add(headed("Price", widgets.Line(cost, nil, nil)))
	f.line(func() string {
		if resolved := tree.Sample(f.pack, e.now()); resolved.Priced() {
			return "With its stats and gear, one comes to " + resolved.Price(resolved.Total) + "."
		}
		return ""
	})
}

func (e templateEditor) stats() fyne.CanvasObject {
	fields := widgets.Flow()
	for _, s := range e.pack.Stats {
		if s.Kind == pack.Text {
			continue
		}
		placeholder := s.Show(s.Initial())
		if s.Blank {
			placeholder = "blank"
		}
		entry := e.bind(field(placeholder), "stat "+s.ID, func(t *pack.Template) string {
			if !t.Sets(&s) {
				return ""
			}
			return s.Show(t.Value(&s))
		}, func(t *pack.Template, text string) error {
			markAsOwn(&t.Provenance, &t.Source)
			n, ok := s.Read(text)
			switch {
			case strings.TrimSpace(text) == "":
				delete(t.Stats, s.ID)
			case !ok:
				return fmt.Errorf("%s must be %s", s.FullName(), s.Range())
			default:
				t.SetStat(s.ID, n)
			}
			return nil
		})
		width := float32(narrow)
		if s.Section != "" {
			width = middling
		}
		fields.Objects = append(fields.Objects, widgets.Wide(width, captioned(s.FullName(), entry)))
	}
	block := headed("Stats", fields,
		widgets.Caption("Units of this kind follow these, unless you have set their own in the builder.").Wrapped())
	block.Hidden = len(fields.Objects) == 0
	return block
}

func (e templateEditor) items() fyne.CanvasObject {
	chips := widgets.Flow()
	for i, id := range e.now().Items {
		chips.Add(e.held(e.pack.Item(id).Name, func(t *pack.Template) { t.Items = slices.Delete(t.Items, i, i+1) }))
	}
	chips.Add(adder("Item", func() {
		e.pickItem("What does it come with?", func(item *pack.Item) bool {
			return item.Group.Use == pack.AsWeapon && !item.Own ||
				!item.Group.InWeapon() && !slices.Contains(e.now().Items, item.ID)
		}, func(id string) {
			group := e.pack.Item(id).Group
			e.do(func(t *pack.Template) {
				replaced := func(other string) bool { return group.Single() && e.pack.Item(other).Group == group }
				t.Items = append(slices.DeleteFunc(t.Items, replaced), id)
			})
		})
	}))
	return headed("A new one comes with", chips)
}

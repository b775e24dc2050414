package rulebook

import (
	"slices"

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
				arrangeable(b, &e, func(p *pack.Pack) *[]pack.Template { return &p.Templates }, t.ID)
			} else if pack.Find(b.changes.Templates, t.ID) != nil {
				e.changed(func(c *pack.Changes) { c.Templates = pack.Delete(c.Templates, t.ID) })
			}
			entries = append(entries, e)
		}
		return entries
	},
	adds: func(*book) []addition {
		return []addition{{noun: "Unit", question: "What is the unit called?", make: addTemplate}}
	},
}

func addTemplate(p *pack.Pack, e pack.Entry) string {
	p.Templates = append(p.Templates, pack.Template{Entry: e})
	return "unit " + e.ID
}

func mineTemplate(b *book, id string) bool {
	return mine(b, func(p *pack.Pack) []pack.Template { return p.Templates }, id)
}

type templateEditor struct{ editor[pack.Template] }

func templateForm(f *form, id string) {
	e := templateEditor{edit(f, func(p *pack.Pack) *pack.Template { return p.Template(id) })}
	if mineTemplate(f.book, id) {
		f.add(nameField(e.editor))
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
	loadouts := f.pack.Loadouts(e.now())
	if len(loadouts) > 0 && !mineTemplate(f.book, id) {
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
	if mineTemplate(f.book, id) {
		f.add(e.rules()...)
	}
}

func (e templateEditor) stats() fyne.CanvasObject {
	usual := func(s *pack.Stat) string {
		if s.Blank {
			return "blank"
		}
		return s.Show(s.Initial())
	}
	fields := e.statValues(usual, func(t *pack.Template) *map[string]int { return &t.Stats },
		func(t *pack.Template) { markAsOwn(&t.Provenance, &t.Source) })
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

package rulebook

import (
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
				arrangeable(b, &e, func(p *pack.Pack) *[]pack.Template { return &p.Templates }, t.ID)
			} else if pack.Find(b.changes.Templates, t.ID) != nil {
				e.changed(func(c *pack.Changes) { c.Templates = pack.Delete(c.Templates, t.ID) })
			}
			entries = append(entries, e)
		}
		return entries
	},
	adds: func(b *book) []addition {
		adds := []addition{{noun: "Unit", question: "What is the unit called?", make: addTemplate}}
		if len(b.pack.Templates) > 0 {
			adds = append(adds, addition{noun: "Copy of a unit", begin: b.pickTemplateToCopy})
		}
		return adds
	},
}

func (b *book) pickTemplateToCopy() {
	var starts []start
	for _, t := range b.pack.Templates {
		copied := addition{question: "What is the new unit called?", make: func(p *pack.Pack, e pack.Entry) string {
			return copyTemplate(p, t.ID, e)
		}}
		profile := tree.Sample(b.pack, &t).Model(0).Profile()
		starts = append(starts, start{t.Name, profile, func() { b.askToAdd(copied) }})
	}
	b.pickStart("A copy of which unit?", starts)
}

// copyTemplate adds a unit of the player's own, with the figures, gear and keywords of another.
func copyTemplate(p *pack.Pack, id string, e pack.Entry) string {
	twin := *p.Template(id)
	twin.Entry, twin.Aliases = e, nil
	if twin.Provenance != pack.Assumed {
		markAsOwn(&twin.Provenance, &twin.Source)
	}
	p.Templates = append(p.Templates, twin)
	return "unit " + e.ID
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
	typed := func(t *pack.Template, s *pack.Stat) {
		markAsOwn(&t.Provenance, &t.Source)
		t.Vouch(s.ID)
	}
	fields := e.statValues(e.now(), usual, func(t *pack.Template) *map[string]int { return &t.Stats }, typed)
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
			isWeapon := item.Group.Use == pack.AsWeapon && !item.Own
			isNewGear := !item.Group.InWeapon() && !slices.Contains(e.now().Items, item.ID)
			return item.Group.IsFor(e.now()) && (isWeapon || isNewGear)
		}, func(id string) {
			group := e.pack.Item(id).Group
			e.do(func(t *pack.Template) {
				replaced := func(other string) bool { return group.Single() && e.pack.Item(other).Group == group }
				t.Items = append(slices.DeleteFunc(t.Items, replaced), id)
			})
		})
	}))
	warning := widgets.Warning("")
	if e.pack.IsKindApart(e.now()) {
		warning.SetOrHide(strings.Join(tree.Sample(e.pack, e.now()).Units[0].Warnings(), " "))
	}
	return headed("A new one comes with", chips, warning)
}

package rulebook

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

func membersOf(t *pack.Template) *[]pack.Member { return &t.Members }
func loadoutsOf(t *pack.Template) *[][]string   { return &t.Loadouts }

func isCarried(item *pack.Item) bool { return !item.Own }

func (e templateEditor) members() fyne.CanvasObject {
	block := headed("Members of a mixed squad")
	for i, member := range e.now().Members {
		m := element(e.editor, "member "+member.ID, membersOf, i)
		cost := m.price("Price of one", func(m *pack.Member) pack.Amount { return m.Cost },
			func(m *pack.Member, price pack.Amount) { m.Cost = price })
		name := nameField(m)
		figures := widgets.Flow(cost,
			m.number("At least", "0", func(m *pack.Member) *int { return &m.Min }),
			m.number("At most", "", func(m *pack.Member) *int { return &m.Max }))
		usual := func(s *pack.Stat) string { return s.Show(e.now().Value(s)) }
		block.Add(card(e.editor, membersOf, i, nil, name, figures,
			m.itemChips("What does it come with?", isCarried, func(m *pack.Member) *[]string { return &m.Items }),
			m.fold("Its own stats and keywords", len(member.Stats)+len(member.Keywords) > 0,
				m.statValues(e.now(), usual, func(m *pack.Member) *map[string]int { return &m.Stats }),
				m.someOf("Keywords", optionsOf(e.pack.Keywords),
					func(m *pack.Member) *[]string { return &m.Keywords }))))
	}
	if len(e.now().Members) == 0 {
		block.Add(note("With members, such as a Sergeant and four to nine Troopers, it is one squad that acts as one."))
	}
	block.Add(widgets.Flow(adder("Member", func() {
		e.askForPart("A member, such as Sergeant", func(t *pack.Template, name string) string {
			id := pack.IDFor(name, func(id string) bool { return pack.Find(t.Members, id) != nil })
			t.Members = append(t.Members, pack.Member{Entry: pack.Entry{ID: id, Name: name}, Min: 1, Max: 1})
			return "member " + id + " Price of one"
		})
	})))
	return block
}

func (e templateEditor) loadouts() fyne.CanvasObject {
	block := headed("And one of these loadouts")
	block.Hidden = e.now().IsSquad() // which can have none
	for i, ids := range e.now().Loadouts {
		chips := widgets.Flow()
		for j, id := range ids {
			chips.Add(e.held(e.pack.Item(id).Name, func(t *pack.Template) {
				t.Loadouts[i] = slices.Delete(t.Loadouts[i], j, j+1)
				t.Loadouts = slices.DeleteFunc(t.Loadouts, func(ids []string) bool { return len(ids) == 0 })
			}))
		}
		chips.Add(adder("Item", func() {
			e.pickItem("What else is in the loadout?", isCarried, func(id string) {
				e.do(func(t *pack.Template) { t.Loadouts[i] = append(t.Loadouts[i], id) })
			})
		}))
		block.Add(card(e.editor, loadoutsOf, i, nil, chips))
	}
	block.Add(widgets.Flow(adder("Loadout", func() {
		e.pickItem("What does the loadout begin with?", isCarried, func(id string) {
			e.do(func(t *pack.Template) { t.Loadouts = append(t.Loadouts, []string{id}) })
		})
	})))
	return block
}

// rules has the keys that only a unit of the player's own can be given.
func (e templateEditor) rules() []fyne.CanvasObject {
	t := e.now()
	return []fyne.CanvasObject{
		e.costs(bearerScope, func(t *pack.Template) *pack.Costs { return &t.Costs }),
		e.someOf("Keywords", optionsOf(e.pack.Keywords), func(t *pack.Template) *[]string { return &t.Keywords }),
		e.someOf("Only these factions", optionsOf(e.pack.Factions),
			func(t *pack.Template) *[]string { return &t.Factions }),
		e.members(),
		e.fold("More", len(t.Loadouts)+len(t.Aliases) > 0 || t.Price.IsSet() || t.Fixed,
			e.wordList("Other names", "with commas between", func(t *pack.Template) *[]string { return &t.Aliases }),
			e.loadouts(),
			e.formula("A price for the whole unit", "the sum of its models", unitScope,
				func(t *pack.Template) *pack.Formula { return &t.Price }),
			e.flag("The builder does not offer to change its stats", func(t *pack.Template) *bool { return &t.Fixed }),
			e.source(func(t *pack.Template) *pack.Provenance { return &t.Provenance },
				func(t *pack.Template) *string { return &t.Source })),
	}
}

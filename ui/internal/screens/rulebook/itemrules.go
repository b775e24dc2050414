package rulebook

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/rules/formula"
	"muster/rules/pack"
	"muster/ui/internal/shell"
	"muster/ui/internal/widgets"
)

func (e itemEditor) isMine() bool { return e.own() || e.original.Item(e.now().ID) == nil }

func itemCosts(item *pack.Item) *pack.Costs { return &item.Costs }

// itemPrice describes the one field for an item's price. A plain number is its cost, and anything else a formula.
func itemPrice() written[pack.Item] {
	return written[pack.Item]{
		name: "Price", placeholder: "0", want: formula.Number, scope: itemScope,
		get: func(item *pack.Item) string {
			if item.Price.IsSet() {
				return item.Price.Text
			}
			return emptyIfZero(item.Cost.Grouped())
		},
		set: func(item *pack.Item, text string) error {
			markAsOwn(&item.Provenance, &item.Source)
			cost, err := shell.TypedAmount(text)
			item.Cost, item.Price = cost, pack.Formula{}
			if err != nil {
				item.Cost, item.Price = 0, pack.Written(text)
			}
			return nil
		},
	}
}

// labelledExample is the example for one of the item's costs, with its name, for a grid.
func (e itemEditor) labelledExample(text string) string {
	s := sample{pack: e.pack, item: e.now()}
	example := exampleOf(text, formula.AsFormula, formula.Number, itemScope(e.pack), s)
	return strings.Replace(example, "Example", "Example for "+e.now().Name, 1)
}

// takers has the keys that say who may take the item.
func (e itemEditor) takers() fyne.CanvasObject {
	item := e.now()
	used := item.Only.IsSet() || len(item.Factions) > 0 || item.Repeats || item.Per == pack.PerUnit ||
		len(item.Needs) > len(item.Group.Needs)
	return e.fold("Who may take it", used,
		e.condition("Only a model with", "any model may", bearerScope,
			func(item *pack.Item) *pack.Formula { return &item.Only }),
		e.someOf("Only these factions", optionsOf(e.pack.Factions),
			func(item *pack.Item) *[]string { return &item.Factions }),
		needsField(e.editor, item.Needs[len(item.Group.Needs):], item.ID,
			func(item *pack.Item) *[]string { return &item.Needs }),
		e.choices("It is taken and paid for",
			[]widgets.Option{{Label: "By each model"}, option(pack.PerUnit, "Once for the unit")},
			strings.TrimPrefix(string(item.Per), string(pack.PerModel)),
			func(item *pack.Item, per string) { item.Per = pack.Level(per) }),
		e.flag("It can be taken more than once", func(item *pack.Item) *bool { return &item.Repeats }))
}

// effects has the keys that say what the item does to its bearer, beyond a bonus.
func (e itemEditor) effects() fyne.CanvasObject {
	item := e.now()
	sets := e.statValues(nil, func(*pack.Stat) string { return "" },
		func(item *pack.Item) *map[string]int { return &item.Sets })
	setsBlock := headed("Sets a stat to", sets)
	setsBlock.Hidden = sets.Hidden
	isOther := func(other *pack.Item) bool { return other.ID != item.ID }
	return e.fold("What else it does", len(item.Sets)+len(item.Replaces)+len(item.Keywords) > 0,
		setsBlock,
		headed("Takes the place of",
			e.itemChips("What does it replace?", isOther, func(item *pack.Item) *[]string { return &item.Replaces })),
		e.someOf("Gives the keywords", optionsOf(e.pack.Keywords),
			func(item *pack.Item) *[]string { return &item.Keywords }))
}

// state has the keys for an item that has a value, an option or uses of its own.
func (e itemEditor) state() fyne.CanvasObject {
	item := e.now()
	return e.fold("A value, options or uses", item.MaxValue > 0 || len(item.Options) > 0 || item.Uses.IsSet(),
		headed("A value, as in Tough (3)",
			widgets.Flow(
				e.number("Highest", "none", func(item *pack.Item) *int { return &item.MaxValue }),
				e.number("Lowest", "0", func(item *pack.Item) *int { return &item.MinValue })),
			note("The player chooses it, and the price can name it as value.")),
		e.wordList("Or one of these options", "front, left, right",
			func(item *pack.Item) *[]string { return &item.Options }),
		e.formula("Uses in a game, such as its ammunition", "no limit", itemScope,
			func(item *pack.Item) *pack.Formula { return &item.Uses }))
}

func (e itemEditor) rarities() fyne.CanvasObject {
	rows := []fyne.CanvasObject{
		e.wordList("Other names, for typed lists", "with commas between",
			func(item *pack.Item) *[]string { return &item.Aliases }),
		e.source(func(item *pack.Item) *pack.Provenance { return &item.Provenance },
			func(item *pack.Item) *string { return &item.Source }),
	}
	for i, gift := range e.now().Gives {
		assumed := widgets.NewCheckbox("Its bonus to "+e.giftName(gift.To)+" is assumed", func(on bool) {
			e.do(func(item *pack.Item) {
				item.Gives[i].Provenance = ""
				if on {
					item.Gives[i].Provenance = pack.Assumed
				}
			})
		})
		assumed.Checked = gift.Provenance == pack.Assumed
		rows = append(rows, assumed)
	}
	if e.now().Group.Use == pack.AsWeapon {
		rows = append(rows, e.flag("The player writes its name, price and profile",
			func(item *pack.Item) *bool { return &item.Own }))
	}
	if e.now().Own {
		rows = append(rows, e.text("A hint for that", "", func(item *pack.Item) *string { return &item.Hint }))
	}
	return e.fold("More", len(e.now().Aliases) > 0 || e.now().Own, rows...)
}

// needsField shows the items and groups that something needs, and offers the others.
func needsField[T any](e editor[T], needs []string, self string, at func(*T) *[]string) fyne.CanvasObject {
	chips := widgets.Flow()
	for _, id := range needs {
		chips.Add(e.held(e.needName(id), func(t *T) { *at(t) = widgets.Toggled(*at(t), id, false) }))
	}
	chips.Add(adder("Item or group", func() {
		var starts []start
		offer := func(id, about string) {
			if id != self {
				add := func() { e.do(func(t *T) { *at(t) = widgets.Toggled(*at(t), id, true) }) }
				starts = append(starts, start{e.needName(id), about, add})
			}
		}
		for item := range e.pack.Items {
			offer(item.ID, item.Group.Name)
		}
		for _, g := range e.pack.Groups {
			offer(g.ID, "Any item of the group")
		}
		e.pickStart("What must the unit have too?", starts)
	}))
	return headed("Only along with", chips)
}

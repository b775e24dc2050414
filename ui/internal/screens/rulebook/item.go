package rulebook

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

type itemEditor struct{ editor[pack.Item] }

func itemForm(f *form, id string) {
	e := itemEditor{edit(f, func(p *pack.Pack) *pack.Item { return p.Item(id) })}
	var original *pack.Item
	if !f.own() {
		original = f.original.Item(id)
	}
	reminder := func(item *pack.Item) *string { return &item.Reminder }
	switch {
	case original == nil:
		f.add(halves(nameField(e.editor), e.writtenRow("Price", itemPrice())), e.costs(itemScope, itemCosts))
	case original.Price.IsSet():
		f.add(widgets.NewText("Its price is "+original.Price.Printed()+".").Wrapped(), note(builtInNote))
	default:
		f.add(widgets.Line(widgets.Wide(middling, captioned("Price", e.costEntry())), nil, nil))
		f.line(func() string { return history(e.now(), original) })
	}
	f.add(e.story("Reminder, for the card", "What it does", 2, reminder), e.profile(original))
	if original != nil {
		e.describe()
		return
	}
	f.add(e.gifts())
	if len(f.pack.Groups) > 1 {
		f.add(e.groups())
	}
	f.add(widgets.Column(0, e.takers(), e.effects(), e.state(), e.rarities()))
}

func (e itemEditor) costEntry() *widgets.Entry {
	get := func(item *pack.Item) pack.Amount { return item.Cost }
	return e.priceEntry("Price", get, func(item *pack.Item, price pack.Amount) {
		item.Cost = price
		markAsOwn(&item.Provenance, &item.Source)
	})
}

func (e itemEditor) figureEntry(name, placeholder string) *widgets.Entry {
	get := func(item *pack.Item) string { return item.Profile.Get(name) }
	return e.bind(field(placeholder), "figure "+name, get, func(item *pack.Item, text string) error {
		item.Profile = item.Profile.With(pack.Figure{Name: name, Value: strings.TrimSpace(text)})
		markAsOwn(&item.Provenance, &item.Source)
		return nil
	})
}

// history says where an item's figures come from, and what they were if the player has changed them.
func history(now, original *pack.Item) string {
	from := origin(original.Provenance, original.Source)
	var was []string
	if now.Cost != original.Cost {
		was = append(was, "a price of "+original.Cost.Grouped())
	}
	if profile := original.Profile.String(); profile != now.Profile.String() && profile != "" {
		was = append(was, profile)
	}
	if was == nil {
		return from
	}
	return "The original has " + strings.Join(was, ", and ") + ". " + from
}

// describe says what a built-in item needs and gives, which cannot be changed.
func (e itemEditor) describe() {
	var texts []string
	for _, id := range e.now().Needs {
		texts = append(texts, "Needs "+e.needName(id)+".")
	}
	for _, gift := range e.now().Gives {
		texts = append(texts, fmt.Sprintf("Gives %+d %s (%s).", gift.Amount, e.giftName(gift.To), gift.Provenance))
	}
	if texts != nil {
		e.add(headed("In the builder", points(texts...)...))
	}
}

func (b *book) needName(id string) string {
	if g := b.pack.Group(id); g != nil {
		return "something from " + g.Name
	}
	return b.pack.Item(id).Name
}

func (e itemEditor) giftName(id string) string {
	if s := e.pack.Stat(id); s != nil {
		return s.FullName()
	}
	return pack.Find(e.pack.Tallies, id).Name
}

// profile has a field for each figure. One that the original has can be blanked, and any other taken away.
func (e itemEditor) profile(original *pack.Item) fyne.CanvasObject {
	fields := widgets.Flow()
	for i, figure := range e.now().Profile {
		value := e.figureEntry(figure.Name, "blank")
		var label fyne.CanvasObject = widgets.Caption(figure.Name).Clipped()
		if original == nil || i >= len(original.Profile) {
			label = widgets.Line(nil, label, widgets.Link("×", func() {
				e.do(func(item *pack.Item) { item.Profile = slices.Delete(item.Profile, i, i+1) })
			}))
		}
		width := max(narrow+10, min(3*narrow, 8*float32(len([]rune(figure.Value)))+20))
		fields.Add(widgets.Wide(width, widgets.Column(2, label, value)))
	}
	fields.Hidden = len(fields.Objects) == 0
	return headed("Profile", fields, widgets.Flow(adder("Figure, such as Range", e.askForFigure)))
}

func (e itemEditor) askForFigure() {
	e.screen.shell.AskFor("A figure, such as Range or Damage", "Add", "", func(name string) error {
		name = strings.Join(strings.Fields(name), " ")
		if name == "" {
			return errNoName
		}
		e.do(func(item *pack.Item) { item.Profile = append(item.Profile, pack.Figure{Name: name}) })
		return nil
	}, func() {
		if last := len(e.now().Profile) - 1; last >= 0 {
			e.book.form.focus("figure " + e.now().Profile[last].Name)
		}
	})
}

func (e itemEditor) gifts() fyne.CanvasObject {
	fields := widgets.Flow()
	for i, gift := range e.now().Gives {
		amount := e.bind(field(""), "gift "+gift.To,
			func(item *pack.Item) string { return fmt.Sprintf("%+d", item.Gives[i].Amount) },
			func(item *pack.Item, text string) error {
				n, ok := pack.Number(text)
				item.Gives[i].Amount, item.Gives[i].Provenance = n, ""
				if !ok {
					return errors.New("a bonus is a whole number, such as +1 or -1")
				}
				return nil
			})
		remove := widgets.Link("×", func() {
			e.do(func(item *pack.Item) { item.Gives = slices.Delete(item.Gives, i, i+1) })
		})
		label := widgets.Line(nil, widgets.Caption(e.giftName(gift.To)).Clipped(), remove)
		fields.Add(widgets.Wide(narrow+10, widgets.Column(2, label, amount)))
	}
	var picks []widgets.Pick
	offer := func(to pack.Entry, amount int, detail string) {
		if !slices.ContainsFunc(e.now().Gives, func(g pack.Bonus) bool { return g.To == to.ID }) {
			picks = append(picks, widgets.Pick{Name: to.Name, Detail: detail, Chosen: func() {
				e.do(func(item *pack.Item) { item.Gives = append(item.Gives, pack.Bonus{To: to.ID, Amount: amount}) })
				e.book.form.focus("gift " + to.ID)
			}})
		}
	}
	for _, s := range e.pack.Stats {
		amount, from := 1, s.Min
		if s.Kind == pack.Target { // lower is better
			amount, from = -1, s.Max
		}
		if s.Kind != pack.Text && !s.Formula.IsSet() {
			offer(pack.Entry{ID: s.ID, Name: s.FullName()}, amount,
				fmt.Sprintf("%+d makes %s into %s", amount, s.ShowNumber(from), s.ShowNumber(s.Raised(from, amount))))
		}
	}
	for _, t := range e.pack.Tallies {
		offer(t.Entry, 1, "Added up over the warband")
	}
	add := adder("Bonus", func() { widgets.ShowPicker(e.screen.shell.Window.Canvas(), "A bonus to what?", picks) })
	fields.Hidden, add.Hidden = len(fields.Objects) == 0, picks == nil
	block := headed("Adds to a stat", fields, widgets.Flow(add))
	block.Hidden = fields.Hidden && add.Hidden
	return block
}

func (e itemEditor) moveTo(group string) {
	e.change(func(p *pack.Pack) {
		item := *e.in(p)
		item.Provenance, item.Source = e.now().Provenance, e.now().Source // and not those of its new group
		item.Group.Items = pack.Delete(item.Group.Items, item.ID)
		p.Group(group).Items = append(p.Group(group).Items, item)
	})
}

func (e itemEditor) groups() fyne.CanvasObject {
	var options []widgets.Option
	for _, g := range e.pack.Groups {
		options = append(options, widgets.Option{ID: g.ID, Label: g.Name, Faint: true})
	}
	row := widgets.NewChoices(e.moveTo)
	row.Show(options, e.now().Group.ID)
	return headed("In the group", row.Row)
}

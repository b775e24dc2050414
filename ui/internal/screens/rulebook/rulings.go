package rulebook

import (
	"fmt"

	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

var rulings = listing[pack.Ruling]{
	kind:   "ruling",
	list:   func(p *pack.Pack) *[]pack.Ruling { return &p.Rulings },
	detail: func(_ *pack.Pack, r *pack.Ruling) string { return "Usually: " + r.Options[0].Title() },
	form:   rulingForm,
}

var rulingsTab = tab{
	name:  "Rulings",
	empty: "A ruling is an optional rule, which players choose when they set up a game. A formula can name it.",
	entries: func(b *book) []entry {
		entries := rulings.entries(b)
		for i := range entries {
			if !b.own() {
				entries[i].fill = func(f *form) { readRuling(f, b.pack.Rulings[i]) }
			}
		}
		return entries
	},
	adds: func(b *book) []addition {
		if !b.own() {
			return nil
		}
		return []addition{{noun: "Ruling", question: "What is the ruling about?", make: addRuling}}
	},
}

func addRuling(p *pack.Pack, e pack.Entry) string {
	e.ID = pack.IDFor(e.Name, func(id string) bool { return pack.Find(p.Rulings, id) != nil })
	return rulings.add(p, pack.Ruling{Entry: e, Options: []pack.Option{{ID: "off"}, {ID: "on"}}})
}

func rulingForm(e editor[pack.Ruling]) {
	list := func(r *pack.Ruling) *[]pack.Option { return &r.Options }
	options := headed("Options: the first is the default")
	e.add(nameField(e), options)
	for i, each := range e.now().Options {
		o := element(e, "option "+each.ID, list, i)
		options.Add(card(e, list, i, nil,
			o.text("Its name", each.ID, func(o *pack.Option) *string { return &o.Name }),
			o.text("What it means", "", func(o *pack.Option) *string { return &o.About }),
			note(fmt.Sprintf("In a formula: %s = '%s'", e.now().ID, each.ID))))
	}
	options.Add(widgets.Flow(adder("Option", func() {
		e.askForPart("What is the option called?", func(r *pack.Ruling, name string) string {
			id := pack.IDFor(name, func(id string) bool {
				_, err := r.Option(id)
				return err == nil
			})
			r.Options = append(r.Options, pack.Option{ID: id, Name: name})
			return "option " + id + " What it means"
		})
	})))
	e.add(e.fold("More", e.now().When != "", e.text("It matters only under other rulings", "ruling=option",
		func(r *pack.Ruling) *string { return (*string)(&r.When) })))
}

// readRuling shows each of a ruling's options.
func readRuling(f *form, r pack.Ruling) {
	const about = "The sources leave this open, or can be read two ways. You choose when you set up a game."
	f.add(widgets.Quiet(about).Wrapped())
	for i, option := range r.Options {
		usual := widgets.Caption("the default")
		usual.Hidden = i > 0
		heading := widgets.Line(widgets.NewText(option.Title()).Bold(), nil, widgets.Middle(usual))
		f.add(widgets.Well(widgets.Column(2, heading, widgets.NewText(option.About).Wrapped())))
	}
}

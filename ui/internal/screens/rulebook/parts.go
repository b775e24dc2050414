package rulebook

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

// This file has the fields that many forms share, beyond those for text and numbers.

func note(text string) fyne.CanvasObject { return widgets.Caption(text).Wrapped() }

func halves(left, right fyne.CanvasObject) *fyne.Container {
	return widgets.Across([]float32{1, 1}, left, right)
}

// element returns an editor for one place in a list that the thing has. The name sets its fields apart from others.
func element[T, E any](e editor[T], name string, list func(*T) *[]E, place int) editor[E] {
	return editor[E]{form: e.form, prefix: e.prefix + name + " ", in: func(p *pack.Pack) *E {
		thing := e.in(p)
		if thing == nil || place >= len(*list(thing)) {
			return nil
		}
		return &(*list(thing))[place]
	}}
}

// nameEntry returns a field for the name of something listed. Formulas that name it are rewritten as it is typed.
func nameEntry[T pack.Listed](e editor[T]) *widgets.Entry {
	get := func(t *T) string { return pack.EntryOf(*t).Name }
	return e.bindToPack(field(""), "Name", get, func(p *pack.Pack, text string) error {
		name := strings.TrimSpace(text)
		if name == "" {
			return errNoName
		}
		return p.Rename(func() { pack.EntryIn(e.in(p)).Name = name })
	})
}

func nameField[T pack.Listed](e editor[T]) *fyne.Container { return captioned("Name", nameEntry(e)) }

// partHead is the first line of a parameter, a step or a question: its name, what formulas call it, and its fold.
func partHead[T pack.Listed](
	e editor[T], more *widget.Button, rename func(p *pack.Pack, id string) error,
) *fyne.Container {
	const label = "in formulas"
	name := nameEntry(e)
	get := func(t *T) string { return pack.EntryOf(*t).ID }
	id := e.bindToPack(field(""), label, get, func(p *pack.Pack, text string) error {
		return rename(p, strings.Join(strings.Fields(strings.ToLower(text)), "_"))
	})
	return widgets.Line(nil, name,
		container.NewHBox(widgets.Middle(widgets.Caption(label)), widgets.Wide(middling-30, id), more))
}

// partEntry gives a name an id that is free among some lists of parts, and that reads well in a formula.
func partEntry(name string, taken func(id string) bool) pack.Entry {
	underscored := func(id string) string { return strings.ReplaceAll(id, "-", "_") }
	id := pack.IDFor(name, func(id string) bool { return taken(underscored(id)) })
	return pack.Entry{ID: underscored(id), Name: name}
}

// askForPart asks for a name, and has add put a part of that name in the thing.
// The keyboard then goes to the field whose name add returns.
func (e editor[T]) askForPart(question string, add func(thing *T, name string) (field string)) {
	focus := ""
	e.screen.shell.AskFor(question, "Add", "", func(name string) error {
		name = strings.Join(strings.Fields(name), " ")
		if name == "" {
			return errNoName
		}
		e.do(func(t *T) { focus = add(t, name) })
		return nil
	}, func() { e.book.form.focus(focus) })
}

func (e editor[T]) flag(label string, at func(*T) *bool) fyne.CanvasObject {
	box := widgets.NewCheckbox(label, func(on bool) { e.do(func(t *T) { *at(t) = on }) })
	box.Checked = *at(e.now())
	return box
}

// oneOf is a row of options for a key that takes one of some words.
func oneOf[T any, S ~string](e editor[T], label string, at func(*T) *S, options ...widgets.Option) *fyne.Container {
	return e.choices(label, options, string(*at(e.now())), func(t *T, id string) { *at(t) = S(id) })
}

func option[S ~string](id S, label string) widgets.Option {
	return widgets.Option{ID: string(id), Label: label}
}

func optionsOf[T pack.Listed](list []T) (options []widgets.Option) {
	for _, listed := range list {
		entry := pack.EntryOf(listed)
		options = append(options, option(entry.ID, widgets.Shorten(entry.Name, 30)))
	}
	return options
}

// noneOr returns an option for nothing, and then one for each of a list.
func noneOr[T pack.Listed](none string, list []T) []widgets.Option {
	return append([]widgets.Option{{Label: none}}, optionsOf(list)...)
}

// someOf is a row of options, of which any number are chosen. It is hidden if there are none.
func (e editor[T]) someOf(label string, options []widgets.Option, at func(*T) *[]string) *fyne.Container {
	row := widgets.NewChoices(func(id string) {
		e.do(func(t *T) { *at(t) = widgets.Toggled(*at(t), id, !slices.Contains(*at(t), id)) })
	})
	for i := range options {
		options[i].Faint = true // so that one which is not chosen does not look as if it were
	}
	row.Show(options, *at(e.now())...)
	block := captioned(label, row.Row)
	block.Hidden = len(options) == 0
	return block
}

// splitList reads words with commas between them.
func splitList(text string) (words []string) {
	for word := range strings.SplitSeq(text, ",") {
		word = strings.TrimSpace(word)
		if word != "" {
			words = append(words, word)
		}
	}
	return words
}

func (e editor[T]) wordList(label, placeholder string, at func(*T) *[]string) *fyne.Container {
	get := func(t *T) string { return strings.Join(*at(t), ", ") }
	return e.parsed(label, placeholder, get, func(t *T, text string) error {
		*at(t) = splitList(text)
		return nil
	})
}

// itemChips shows a list of items, each of which a tap removes, and offers those that pass a test.
func (e editor[T]) itemChips(title string, offered func(*pack.Item) bool, at func(*T) *[]string) *fyne.Container {
	chips := widgets.Flow()
	for i, id := range *at(e.now()) {
		chips.Add(e.held(e.pack.Item(id).Name, func(t *T) { *at(t) = slices.Delete(*at(t), i, i+1) }))
	}
	chips.Add(adder("Item", func() {
		e.pickItem(title, offered, func(id string) { e.do(func(t *T) { *at(t) = append(*at(t), id) }) })
	}))
	return chips
}

// statValues has a field for each stat that takes a number. One that is left empty has no value in the map.
// Given a template, it leaves out the stats that are not for that. Each of also is done when a value is typed.
func (e editor[T]) statValues(
	of *pack.Template, placeholder func(*pack.Stat) string, at func(*T) *map[string]int, also ...func(*T, *pack.Stat),
) *fyne.Container {
	fields := widgets.Flow()
	for _, s := range e.pack.Stats {
		if s.Kind == pack.Text || s.Formula.IsSet() || of != nil && !s.IsFor(of) {
			continue
		}
		get := func(t *T) string {
			if n, has := (*at(t))[s.ID]; has {
				return s.ShowNumber(n)
			}
			return ""
		}
		set := func(t *T, text string) error {
			for _, change := range also {
				change(t, &s)
			}
			return setStatValue(at(t), &s, text)
		}
		width := float32(narrow)
		if s.Section != "" {
			width = middling
		}
		label := s.FullName()
		if of != nil && slices.Contains(of.Assumed, s.ID) {
			label += "*"
		}
		if s.For != "" && s.Section != "" { // such names are long, as they say which kind of unit they are for
			width = middling + 44
		}
		entry := e.bind(field(placeholder(&s)), "stat "+s.ID, get, set)
		fields.Objects = append(fields.Objects, widgets.Wide(width, captioned(label, entry)))
	}
	fields.Hidden = len(fields.Objects) == 0
	return fields
}

func setStatValue(values *map[string]int, s *pack.Stat, text string) error {
	n, ok := s.Read(text)
	switch {
	case strings.TrimSpace(text) == "":
		delete(*values, s.ID)
	case !ok:
		return fmt.Errorf("%s must be %s", s.FullName(), s.Range())
	case *values == nil:
		*values = map[string]int{s.ID: n}
	default:
		(*values)[s.ID] = n
	}
	return nil
}

// audience has the choice of which units a stat or a group is for. It is hidden while the pack has no keywords.
func (e editor[T]) audience(at func(*T) *pack.Audience) *fyne.Container {
	block := widgets.Column(widgets.Near,
		oneOf(e, "Only for a ready-made unit with the keyword", func(t *T) *string { return &at(t).For },
			noneOr("Any unit", e.pack.Keywords)...),
		oneOf(e, "Not for one with the keyword", func(t *T) *string { return &at(t).NotFor },
			noneOr("None", e.pack.Keywords)...))
	block.Hidden = len(e.pack.Keywords) == 0
	return block
}

// costs has a formula for each of the pack's other currencies.
func (e editor[T]) costs(scope scopeIn, at func(*T) *pack.Costs) *fyne.Container {
	rows := widgets.Column(widgets.Near)
	for _, c := range e.pack.Currencies {
		rows.Add(e.writtenRow("Cost in "+c.Name, formulaIn("cost "+c.ID, "0", scope, c.ID, at)))
	}
	rows.Hidden = len(rows.Objects) == 0
	return rows
}

// source has the fields that say where a figure comes from.
func (e editor[T]) source(mark func(*T) *pack.Provenance, source func(*T) *string) *fyne.Container {
	options := []widgets.Option{
		option(pack.House, "Your own"), option(pack.Published, "Published"),
		option(pack.Derived, "Derived"), option(pack.Assumed, "Assumed"),
	}
	chosen := *mark(e.now())
	if chosen == "" {
		chosen = pack.House
	}
	set := func(t *T, id string) { *mark(t) = pack.Provenance(id) }
	return widgets.Column(widgets.Near,
		e.choices("Where its figures come from", options, string(chosen), set),
		e.text("Source", "A book and a page", source))
}

// fold puts rare fields behind a button. They start in view if they are used, or if the entry has a draft.
func (e editor[T]) fold(title string, used bool, rows ...fyne.CanvasObject) *fyne.Container {
	button, body := e.foldApart(title, used, rows...)
	return widgets.Column(widgets.Near, widgets.Line(button, nil, nil), body)
}

// foldApart is fold for a caller that places the button itself.
func (e editor[T]) foldApart(title string, used bool, rows ...fyne.CanvasObject) (*widget.Button, *fyne.Container) {
	key := e.key + " " + e.prefix + title
	open, chosen := e.unfolded[key]
	body := widgets.Column(widgets.Far, rows...)
	body.Hidden = !open && (chosen || !used) && !e.hasDraft(e.key)
	icon := func() fyne.Resource {
		if body.Hidden {
			return theme.MenuExpandIcon()
		}
		return theme.MenuDropDownIcon()
	}
	button := widgets.Subtle(title, icon(), nil)
	button.OnTapped = func() {
		e.unfolded[key] = body.Hidden
		widgets.SetVisible(body, body.Hidden)
		button.SetIcon(icon())
		widgets.Relayout(e.view)
	}
	return button, body
}

// shift swaps an element with its neighbour, if it has one on that side.
func shift[E any](list []E, place, by int) {
	if to := place + by; place >= 0 && to >= 0 && to < len(list) {
		list[place], list[to] = list[to], list[place]
	}
}

// card frames one element of a list, with a menu that moves it and deletes it. If remove is nil, it is just taken out.
func card[T, E any](
	e editor[T], list func(*T) *[]E, place int, remove func(*pack.Pack), head fyne.CanvasObject,
	rows ...fyne.CanvasObject,
) fyne.CanvasObject {
	if remove == nil {
		remove = func(p *pack.Pack) { *list(e.in(p)) = slices.Delete(*list(e.in(p)), place, place+1) }
	}
	menu := widgets.MenuButton(func() *fyne.Menu {
		up := fyne.NewMenuItem("Move up", func() { e.do(func(t *T) { shift(*list(t), place, -1) }) })
		down := fyne.NewMenuItem("Move down", func() { e.do(func(t *T) { shift(*list(t), place, 1) }) })
		up.Disabled, down.Disabled = place == 0, place == len(*list(e.now()))-1
		return fyne.NewMenu("", up, down, fyne.NewMenuItem("Delete", func() { e.takeOut(remove) }))
	})
	top := widgets.Line(nil, head, widgets.Column(0, menu))
	return widgets.Well(widgets.Column(widgets.Near, append([]fyne.CanvasObject{top}, rows...)...))
}

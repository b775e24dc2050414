package rulebook

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

const builtInNote = "This is part of the built-in game, and changes to one cannot hold another version of it. " +
	"To change it, use Copy as a game of your own, under … at the top."

// listing describes one of a pack's lists, as a tab shows it.
type listing[T pack.Listed] struct {
	kind   string // which begins the key of each entry
	list   func(*pack.Pack) *[]T
	detail func(*pack.Pack, *T) string
	form   func(editor[T])
	remove func(p *pack.Pack, id string) // if more is needed than to take it out of the list
	read   func(*pack.Pack, *T) []string // what is shown of a built-in one, if more than its detail
}

func (l listing[T]) key(id string) string { return l.kind + " " + id }

func (l listing[T]) entries(b *book) (entries []entry) {
	for _, listed := range *l.list(b.pack) {
		named := pack.EntryOf(listed)
		e := entry{key: l.key(named.ID), row: widgets.RowData{Name: named.Name, Detail: l.detail(b.pack, &listed)}}
		e.fill = func(f *form) {
			lines := []string{l.detail(f.pack, &listed)}
			if l.read != nil {
				lines = l.read(f.pack, &listed)
			}
			f.add(points(lines...)...)
			f.add(note(builtInNote))
		}
		if mine(b, func(p *pack.Pack) []T { return *l.list(p) }, named.ID) {
			l.offerEdits(b, &e, named.ID)
		}
		entries = append(entries, e)
	}
	return entries
}

func (l listing[T]) offerEdits(b *book, e *entry, id string) {
	e.fill = func(f *form) { l.form(edit(f, func(p *pack.Pack) *T { return pack.Find(*l.list(p), id) })) }
	e.remove = func(p *pack.Pack) {
		if l.remove != nil {
			l.remove(p, id)
		} else {
			*l.list(p) = pack.Delete(*l.list(p), id)
		}
	}
	arrangeable(b, e, l.list, id)
}

// add appends to the list, and returns the key of the new entry.
func (l listing[T]) add(p *pack.Pack, listed T) string {
	*l.list(p) = append(*l.list(p), listed)
	return l.key(pack.EntryOf(listed).ID)
}

// addition adds one that has only its name.
func (l listing[T]) addition(noun, question string) addition {
	return addition{noun: noun, question: question, make: func(p *pack.Pack, e pack.Entry) string {
		var listed T
		*pack.EntryIn(&listed) = e
		return l.add(p, listed)
	}}
}

// arrangeable lets an entry be moved within its list, and duplicated.
func arrangeable[T pack.Listed](b *book, e *entry, list func(*pack.Pack) *[]T, id string) {
	place := func(p *pack.Pack) int {
		return slices.IndexFunc(*list(p), func(listed T) bool { return pack.EntryOf(listed).ID == id })
	}
	kind, _, _ := strings.Cut(e.key, " ")
	e.shift = func(p *pack.Pack, by int) { shift(*list(p), place(p), by) }
	e.duplicate = func(p *pack.Pack) string {
		at := place(p)
		twin := (*list(p))[at]
		name := pack.EntryOf(twin).Name + " copy"
		for slices.ContainsFunc(*list(p), func(listed T) bool { return pack.EntryOf(listed).Name == name }) {
			name += " copy"
		}
		*pack.EntryIn(&twin) = b.newEntry(p, name)
		*list(p) = slices.Insert(*list(p), at+1, twin)
		return kind + " " + pack.EntryOf(twin).ID
	}
}

// arrangeMenu returns the menu that moves and duplicates an entry. With stay, the open entry is not left for the copy.
func (b *book) arrangeMenu(e entry, stay bool) *fyne.Menu {
	move := func(by int) func() {
		return func() { b.change(func(p *pack.Pack) { e.shift(p, by) }) }
	}
	duplicate := func() {
		key := ""
		if b.change(func(p *pack.Pack) { key = e.duplicate(p) }) && !stay {
			b.choose(key)
			b.form.focus("Name")
		}
	}
	return fyne.NewMenu("", fyne.NewMenuItem("Move up", move(-1)), fyne.NewMenuItem("Move down", move(1)),
		fyne.NewMenuItem("Duplicate", duplicate))
}

// section puts a heading over some entries. Its page says what they are for. A bundled game shows no empty section.
func section(b *book, name, about string, entries []entry) []entry {
	if len(entries) == 0 && !b.own() {
		return nil
	}
	heading := entry{
		key:  "section " + name,
		row:  widgets.RowData{Name: name, Heading: true, Detail: "None yet. " + firstSentence(about)},
		fill: func(f *form) { f.add(widgets.Quiet(about).Wrapped()) },
	}
	if len(entries) > 0 {
		heading.row.Detail = firstSentence(about)
	}
	return append([]entry{heading}, entries...)
}

func firstSentence(text string) string {
	first, _, _ := strings.Cut(text, ". ")
	return first
}

// start is a common kind of something, to begin from.
type start struct {
	name, about string
	chosen      func()
}

func (b *book) pickStart(title string, starts []start) {
	var picks []widgets.Pick
	for _, s := range starts {
		picks = append(picks, widgets.Pick{Name: s.name, Detail: s.about, Words: s.about, Chosen: s.chosen})
	}
	widgets.ShowPicker(b.screen.shell.Window.Canvas(), title, picks)
}

package rulebook

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/rules/pack"
	"muster/ui/internal/desk"
	"muster/ui/internal/kit"
)

const narrow, middling = 84, 150

// form is the fields of an entry. Each field has a function that updates it from the pack.
type form struct {
	*book
	rows   []fyne.CanvasObject
	shows  []func()
	fields map[string]*kit.Entry
	first  *kit.Entry // the field to start typing in, once the entry has been added
}

func newForm(b *book) *form { return &form{book: b, fields: map[string]*kit.Entry{}} }

func (f *form) focus(name string) {
	if entry := f.fields[name]; entry != nil {
		entry.Retype(f.screen.desk.Window.Canvas())
	}
}

func (f *form) add(rows ...fyne.CanvasObject) { f.rows = append(f.rows, rows...) }

func (f *form) show() {
	for _, show := range f.shows {
		show()
	}
}

// line adds a line of small text that follows the pack.
func (f *form) line(text func() string) {
	t := kit.Caption("").Wrapped()
	f.shows = append(f.shows, func() { t.Tell(text()) })
	f.add(t)
}

// part adds fields that are made anew whenever their shape changes, even in the midst of typing elsewhere.
func (f *form) part(shape func() string, fill func(*form)) {
	block, inner, shown := kit.Column(kit.Far), &form{}, "\x00"
	f.shows = append(f.shows, func() {
		if now := shape(); now != shown {
			inner, shown = newForm(f.book), now
			fill(inner)
			block.Objects = inner.rows
		}
		inner.show()
	})
	f.add(block)
}

func captioned(label string, field fyne.CanvasObject) *fyne.Container {
	return kit.Column(2, kit.Caption(label).Clipped(), field)
}

func headed(heading string, rows ...fyne.CanvasObject) *fyne.Container {
	return kit.Column(kit.Near, append([]fyne.CanvasObject{kit.Heading(heading)}, rows...)...)
}

// editor makes fields for one thing in the pack.
type editor[T any] struct {
	*form
	in func(*pack.Pack) *T
}

func edit[T any](f *form, in func(*pack.Pack) *T) editor[T] { return editor[T]{f, in} }

// now returns the thing as it stands.
func (e editor[T]) now() *T { return e.in(e.pack) }

// do changes the thing, and rebuilds the form.
func (e editor[T]) do(change func(*T)) { e.change(func(p *pack.Pack) { change(e.in(p)) }) }

// bind connects a field to a value: the field shows it, and what is typed is stored. When the field loses the focus, it
// shows the stored value.
func (e editor[T]) bind(entry *kit.Entry, name string, get func(*T) string, set func(*T, string) error) *kit.Entry {
	f, run, typing := e.form, e.key+" "+name, false
	entry.Typed = func(text string) {
		typing = true
		f.complain(f.try(run, func(p *pack.Pack) error { return set(e.in(p), text) }))
	}
	show := func() {
		if thing := e.now(); !typing && thing != nil {
			entry.Put(get(thing))
		}
	}
	entry.OnLeft = func() {
		if typing {
			if fault := f.fault.String(); f.fault.Visible() {
				f.screen.desk.Status.Say("That was put back. " + strings.TrimPrefix(fault, refused))
			}
			typing, f.typing.run = false, ""
			f.fault.Tell("")
			show()
		}
	}
	entry.Whole = !entry.MultiLine
	f.shows, f.fields[name] = append(f.shows, show), entry
	if f.first == nil && name != "Name" {
		f.first = entry
	}
	return entry
}

func field(placeholder string) *kit.Entry { return kit.NewEntry(placeholder, func(string) {}) }

func (e editor[T]) parsed(label, placeholder string, get func(*T) string, set func(*T, string) error) *fyne.Container {
	return captioned(label, e.bind(field(placeholder), label, get, set))
}

func (e editor[T]) words(entry *kit.Entry, label string, at func(*T) *string) *fyne.Container {
	return captioned(label, e.bind(entry, label, func(t *T) string { return *at(t) }, func(t *T, text string) error {
		*at(t) = strings.TrimSpace(text)
		return nil
	}))
}

func (e editor[T]) text(label, placeholder string, at func(*T) *string) *fyne.Container {
	return e.words(field(placeholder), label, at)
}

func (e editor[T]) story(label, placeholder string, rows int, at func(*T) *string) *fyne.Container {
	return e.words(kit.NewStory(placeholder, rows, func(string) {}), label, at)
}

// number returns a field for a whole number. It shows 0 as an empty field, so that the placeholder can say what 0
// means.
func (e editor[T]) number(label, placeholder string, at func(*T) *int) *fyne.Container {
	return kit.Wide(narrow, e.parsed(label, placeholder, func(t *T) string { return emptyIfZero(strconv.Itoa(*at(t))) }, func(t *T, text string) error {
		n, ok := pack.Number(cmp.Or(strings.TrimSpace(text), "0"))
		if *at(t) = n; !ok {
			return fmt.Errorf("%q is not a whole number", text)
		}
		return nil
	}))
}

func (e editor[T]) price(label string, get func(*T) pack.Amount, set func(*T, pack.Amount)) *fyne.Container {
	const wideEnoughForMillions = 104
	shown := func(t *T) string { return emptyIfZero(get(t).Grouped()) }
	return kit.Wide(wideEnoughForMillions, e.parsed(label, "0", shown, func(t *T, text string) error {
		price, err := desk.TypedAmount(text)
		set(t, price)
		return err
	}))
}

func emptyIfZero(number string) string {
	if number == "0" {
		return ""
	}
	return number
}

// choices is a row of options, of which one is chosen.
func (e editor[T]) choices(label string, options []kit.Option, chosen string, set func(*T, string)) *fyne.Container {
	row := kit.NewChoices(func(id string) { e.do(func(t *T) { set(t, id) }) })
	row.Show(options, chosen)
	return captioned(label, row.Row)
}

// held returns a chip for something that the thing has. Tapping the chip removes that.
func (e editor[T]) held(label string, remove func(*T)) *kit.Chip {
	chip := kit.NewChip(label, "", func() { e.do(remove) })
	chip.Removes = true
	return chip
}

func adder(label string, tapped func()) *kit.Chip {
	chip := kit.NewChip("+ "+label, "", tapped)
	chip.Faint = true
	return chip
}

// pickItem offers the items that pass a test.
func (f *form) pickItem(title string, offered func(*pack.Item) bool, chosen func(id string)) {
	var picks []kit.Pick
	for item := range f.pack.Items {
		if offered(item) {
			picks = append(picks, kit.Pick{Name: item.Name, Detail: item.Group.Name, Price: f.priced(item.Cost, item.Mark), Chosen: func() { chosen(item.ID) }})
		}
	}
	if picks == nil {
		f.screen.desk.Status.Say("There is no item to choose. Add some under Price list.")
		return
	}
	kit.ShowPicker(f.screen.desk.Window.Canvas(), title, picks)
}

// priced writes a price for a list, or nothing where none has been set.
func (b *book) priced(cost pack.Amount, mark pack.Mark) string {
	if cost == 0 && cmp.Or(b.original, b.pack).Money() == "" {
		return ""
	}
	return cost.Grouped() + mark.Star()
}

// origin says where a figure comes from.
func origin(mark pack.Mark, source string) string {
	if mark == pack.House {
		return "Your own"
	}
	return strings.TrimSuffix(strings.ToUpper(string(mark[:1]))+string(mark[1:])+" · "+source, " · ")
}

// claim marks a figure as the player's, once they have set it.
func claim(mark *pack.Mark, source *string) { *mark, *source = pack.House, "" }

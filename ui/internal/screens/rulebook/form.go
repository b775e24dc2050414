package rulebook

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/rules/pack"
	"muster/ui/internal/shell"
	"muster/ui/internal/widgets"
)

const narrow, middling = 84, 150

// form is the fields of an entry. Each field has a function that updates it from the pack.
type form struct {
	*book
	rows   []fyne.CanvasObject
	shows  []func()
	fields map[string]*widgets.Entry
	first  *widgets.Entry // the field to start typing in, once the entry has been added
}

func newForm(b *book) *form { return &form{book: b, fields: map[string]*widgets.Entry{}} }

func (f *form) focus(name string) {
	if entry := f.fields[name]; entry != nil {
		entry.Retype(f.screen.shell.Window.Canvas())
		widgets.ScrollToObject(f.scroll, entry)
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
	t := widgets.Caption("").Wrapped()
	f.shows = append(f.shows, func() { t.SetOrHide(text()) })
	f.add(t)
}

// part adds fields that are made anew whenever their shape changes, even in the midst of typing elsewhere.
func (f *form) part(shape func() string, fill func(*form)) {
	block, inner, shown := widgets.Column(widgets.Far), &form{}, "\x00"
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
	return widgets.Column(2, widgets.Caption(label).Clipped(), field)
}

func headed(heading string, rows ...fyne.CanvasObject) *fyne.Container {
	return widgets.Column(widgets.Near, append([]fyne.CanvasObject{widgets.Heading(heading)}, rows...)...)
}

// editor makes fields for one thing in the pack.
type editor[T any] struct {
	*form
	in     func(*pack.Pack) *T
	prefix string // sets the names of its fields apart from others in the form
}

func edit[T any](f *form, in func(*pack.Pack) *T) editor[T] { return editor[T]{form: f, in: in} }

func wholePack(f *form) editor[pack.Pack] {
	return edit(f, func(p *pack.Pack) *pack.Pack { return p })
}

// now returns the thing as it stands.
func (e editor[T]) now() *T { return e.in(e.pack) }

// do changes the thing, and rebuilds the form.
func (e editor[T]) do(change func(*T)) { e.change(func(p *pack.Pack) { change(e.in(p)) }) }

// bind connects a field to a value: the field shows it, and what is typed is stored. When the field loses the focus, it
// shows the stored value.
func (e editor[T]) bind(
	entry *widgets.Entry, name string, get func(*T) string, set func(*T, string) error,
) *widgets.Entry {
	return e.bindToPack(entry, name, get, func(p *pack.Pack, text string) error { return set(e.in(p), text) })
}

// bindToPack is bind for a field that changes more of the pack than the thing itself.
func (e editor[T]) bindToPack(
	entry *widgets.Entry, name string, get func(*T) string, set func(*pack.Pack, string) error,
) *widgets.Entry {
	f, run, typing := e.form, e.key+" "+e.prefix+name, false
	entry.Typed = func(text string) {
		typing = true
		f.complain(f.try(run, func(p *pack.Pack) error { return set(p, text) }))
	}
	show := func() {
		if thing := e.now(); !typing && thing != nil {
			entry.Put(get(thing))
		}
	}
	entry.OnLeft = func() {
		if typing {
			fault := f.fault.String()
			if f.fault.Visible() {
				f.screen.shell.Status.Say("That was put back. " + strings.TrimPrefix(fault, refused))
			}
			typing, f.typing.run = false, ""
			f.fault.SetOrHide("")
			show()
		}
	}
	entry.Whole = !entry.MultiLine
	f.shows, f.fields[e.prefix+name] = append(f.shows, show), entry
	if f.first == nil && name != "Name" {
		f.first = entry
	}
	return entry
}

func field(placeholder string) *widgets.Entry { return widgets.NewEntry(placeholder, func(string) {}) }

func (e editor[T]) parsed(label, placeholder string, get func(*T) string, set func(*T, string) error) *fyne.Container {
	return captioned(label, e.bind(field(placeholder), label, get, set))
}

func (e editor[T]) words(entry *widgets.Entry, label string, at func(*T) *string) *fyne.Container {
	return captioned(label, e.plainText(entry, label, at))
}

// plainText is words without the label over it.
func (e editor[T]) plainText(entry *widgets.Entry, name string, at func(*T) *string) *widgets.Entry {
	return e.bind(entry, name, func(t *T) string { return *at(t) }, func(t *T, text string) error {
		*at(t) = strings.TrimSpace(text)
		return nil
	})
}

func (e editor[T]) text(label, placeholder string, at func(*T) *string) *fyne.Container {
	return e.words(field(placeholder), label, at)
}

func (e editor[T]) story(label, placeholder string, rows int, at func(*T) *string) *fyne.Container {
	return e.words(widgets.NewStory(placeholder, rows, func(string) {}), label, at)
}

// number returns a field for a whole number. It shows 0 as an empty field, so that the placeholder can say what 0
// means.
func (e editor[T]) number(label, placeholder string, at func(*T) *int) *fyne.Container {
	get := func(t *T) string { return emptyIfZero(strconv.Itoa(*at(t))) }
	set := func(t *T, text string) error {
		n, ok := pack.Number(cmp.Or(strings.TrimSpace(text), "0"))
		*at(t) = n
		if !ok {
			return fmt.Errorf("%q is not a whole number", text)
		}
		return nil
	}
	return widgets.Wide(narrow, e.parsed(label, placeholder, get, set))
}

func (e editor[T]) price(label string, get func(*T) pack.Amount, set func(*T, pack.Amount)) *fyne.Container {
	const wideEnoughForMillions = 104
	return widgets.Wide(wideEnoughForMillions, captioned(label, e.priceEntry(label, get, set)))
}

func (e editor[T]) priceEntry(name string, get func(*T) pack.Amount, set func(*T, pack.Amount)) *widgets.Entry {
	shown := func(t *T) string { return emptyIfZero(get(t).Grouped()) }
	return e.bind(field("0"), name, shown, func(t *T, text string) error {
		price, err := shell.TypedAmount(text)
		set(t, price)
		return err
	})
}

func emptyIfZero(number string) string {
	if number == "0" {
		return ""
	}
	return number
}

// choices is a row of options, of which one is chosen.
func (e editor[T]) choices(
	label string, options []widgets.Option, chosen string, set func(*T, string),
) *fyne.Container {
	row := widgets.NewChoices(func(id string) { e.do(func(t *T) { set(t, id) }) })
	row.Show(options, chosen)
	return captioned(label, row.Row)
}

// held returns a chip for something that the thing has. Tapping the chip removes that.
func (e editor[T]) held(label string, remove func(*T)) *widgets.Chip {
	chip := widgets.NewChip(label, "", func() { e.do(remove) })
	chip.Removes = true
	return chip
}

func adder(label string, tapped func()) *widgets.Chip {
	chip := widgets.NewChip("+ "+label, "", tapped)
	chip.Faint = true
	return chip
}

// pickItem offers the items that pass a test.
func (f *form) pickItem(title string, offered func(*pack.Item) bool, chosen func(id string)) {
	var picks []widgets.Pick
	for item := range f.pack.Items {
		if offered(item) {
			picks = append(picks, widgets.Pick{
				Name:   item.Name,
				Detail: item.Group.Name,
				Price:  f.priced(item.Cost, item.Provenance),
				Chosen: func() { chosen(item.ID) },
			})
		}
	}
	if picks == nil {
		f.screen.shell.Status.Say("There is no item to choose. Add some under Price list.")
		return
	}
	widgets.ShowPicker(f.screen.shell.Window.Canvas(), title, picks)
}

// priced writes a price for a list, or nothing where none has been set.
func (b *book) priced(cost pack.Amount, mark pack.Provenance) string {
	if cost == 0 && cmp.Or(b.original, b.pack).Money() == "" {
		return ""
	}
	return cost.Grouped() + mark.Star()
}

// origin says where a figure comes from.
func origin(mark pack.Provenance, source string) string {
	if mark == pack.House {
		return "Your own"
	}
	return strings.TrimSuffix(strings.ToUpper(string(mark[:1]))+string(mark[1:])+" · "+source, " · ")
}

// markAsOwn marks a figure as the player's, once they have set it.
func markAsOwn(mark *pack.Provenance, source *string) { *mark, *source = pack.House, "" }

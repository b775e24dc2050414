package rulebook

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/rules/formula"
	"muster/rules/pack"
	"muster/ui/internal/shell"
	"muster/ui/internal/widgets"
)

// scopeIn returns the names that a formula can use in a pack.
type scopeIn func(*pack.Pack) *formula.Scope

func bearerScope(p *pack.Pack) *formula.Scope { return p.Scopes().Bearer() }
func itemScope(p *pack.Pack) *formula.Scope   { return p.Scopes().Item() }
func modelScope(p *pack.Pack) *formula.Scope  { return p.Scopes().Model() }
func unitScope(p *pack.Pack) *formula.Scope   { return p.Scopes().Unit() }
func costedScope(p *pack.Pack) *formula.Scope { return p.Scopes().Costed() }
func weaponScope(p *pack.Pack) *formula.Scope { return p.Scopes().Weapon() }
func pieceScope(p *pack.Pack) *formula.Scope  { return p.Scopes().Piece() }
func actorScope(p *pack.Pack) *formula.Scope  { return p.Scopes().Actor() }
func sideScope(p *pack.Pack) *formula.Scope   { return p.Scopes().Side() }

// written describes a field whose text is kept even while it has a mistake.
type written[T any] struct {
	name, placeholder string
	form              formula.Form
	want              formula.Kind
	scope             scopeIn // nil for a text that names nothing, such as a chart's rows
	get               func(*T) string
	set               func(*T, string) error
	example           func() string // if set, it takes the place of the usual one
}

// writing is such a field, while it is shown.
type writing[T any] struct {
	editor[T]
	written[T]
	entry *widgets.Entry
	put   func(string)
	tell  func(fault, example string)

	focused bool
	stored  string // what the pack had when the typing began
	fault   string
}

// formulaField returns the field that every formula, sentence and order is typed in.
func (e editor[T]) formulaField(w written[T]) *widgets.FormulaField {
	field := widgets.NewFormulaField(e.screen.shell.Window.Canvas(), w.placeholder)
	field.Resized = func() {
		widgets.Relayout(e.view)
		widgets.Walk(field.Notes, func(note fyne.CanvasObject) { widgets.ScrollToObject(e.scroll, note) })
		widgets.ScrollToObject(e.scroll, field.Entry)
	}
	field.Suggest = func(text string) (suggestions []widgets.Suggestion) {
		for _, c := range formula.Complete(text, w.form, w.scope(e.pack)) {
			suggestions = append(suggestions, widgets.Suggestion(c))
		}
		return suggestions
	}
	field.Typed = (&writing[T]{editor: e, written: w, entry: field.Entry, put: field.Put, tell: field.Tell}).start()
	return field
}

// lines returns a field of several lines, whose text is kept as a formula's is.
func (e editor[T]) lines(w written[T], rows int) fyne.CanvasObject {
	return e.keptText(widgets.NewStory(w.placeholder, rows, func(string) {}), w)
}

// keptText makes an entry keep its text as a formula's field does, and tell of a mistake underneath.
func (e editor[T]) keptText(entry *widgets.Entry, w written[T]) fyne.CanvasObject {
	fault := widgets.Warning("")
	tell := func(text, _ string) { fault.SetOrHide(text) }
	entry.Typed = (&writing[T]{editor: e, written: w, entry: entry, put: entry.Put, tell: tell}).start()
	return widgets.Column(2, captioned(w.name, entry), fault)
}

// start joins the field to its form, and returns what hears of typing.
func (w *writing[T]) start() func(string) {
	w.name = w.prefix + w.name
	f := w.editor.form
	f.shows, f.fields[w.name] = append(f.shows, w.showText), w.entry
	f.first = cmp.Or(f.first, w.entry)
	w.entry.OnLeft = func() {
		if w.focused {
			w.focused, f.typing.run = false, ""
		}
	}
	if d, drafted := f.findDraft(w.name, w.get(w.now())); drafted {
		f.resumed[w.name] = d
		w.judge(d.Typed)
	}
	return w.typed
}

func (w *writing[T]) store(text string) func(*pack.Pack) error {
	return func(p *pack.Pack) error { return w.set(w.in(p), text) }
}

// judge says what is now wrong with a draft. If nothing is, the book stores it once the form is made.
func (w *writing[T]) judge(text string) {
	_, err := w.edited(w.pack, w.store(text))
	if err != nil {
		w.complainOf(err, text)
		return
	}
	w.mended = func() {
		w.dropDraft(w.resumed[w.name])
		w.complain(w.try("", w.store(text)))
	}
}

func (w *writing[T]) complainOf(err error, text string) {
	w.fault = shell.Sentence(pack.Cause(err, text)) + " This is kept, but not used yet."
}

func (w *writing[T]) typed(text string) {
	run := w.key + " " + w.name
	if w.typing.run != run {
		w.stored = w.get(w.now())
	}
	w.focused, w.fault = true, ""
	d := draft{Entry: w.key, Field: w.name, Stored: w.stored, Typed: text}
	if err := w.try(run, w.store(text)); err != nil {
		w.complainOf(err, text)
		w.putDraft(d)
	} else {
		w.dropDraft(d)
	}
	w.complain(nil)
}

func (w *writing[T]) showText() {
	thing := w.now()
	if thing == nil {
		return
	}
	text := w.get(thing)
	d, drafted := w.findDraft(w.name, text)
	if drafted {
		text = d.Typed
	}
	if !w.focused {
		w.put(text)
	}
	switch {
	case drafted:
		w.tell(w.fault, "")
	case text == "" || w.scope == nil:
		w.tell("", "")
	case w.example != nil:
		w.tell("", w.example())
	default:
		w.tell("", exampleOf(text, w.written.form, w.want, w.scope(w.pack), w.sample()))
	}
}

// writtenRow returns a formula field under a label, with the button that lists what it can name.
func (e editor[T]) writtenRow(label string, w written[T]) *fyne.Container {
	field := e.formulaField(w)
	names := widgets.Subtle("", theme.ListIcon(), func() { e.pickName(field, w.form, w.scope(e.pack)) })
	row := widgets.Column(2, widgets.Line(nil, field.Entry, widgets.Column(0, names)), field.Notes)
	if label == "" {
		return row
	}
	return captioned(label, row)
}

func (e editor[T]) formulaOf(
	want formula.Kind, label, placeholder string, scope scopeIn, at func(*T) *pack.Formula,
) *fyne.Container {
	return e.writtenRow(label, formulaAt(want, label, placeholder, scope, at))
}

func formulaAt[T any](
	want formula.Kind, name, placeholder string, scope scopeIn, at func(*T) *pack.Formula,
) written[T] {
	return written[T]{
		name: name, placeholder: placeholder, want: want, scope: scope,
		get: func(t *T) string { return at(t).Text },
		set: func(t *T, text string) error {
			*at(t) = pack.Written(text)
			return nil
		},
	}
}

// formulaIn describes the formula that a map has under an id.
func formulaIn[T any, M ~map[string]pack.Formula](
	name, placeholder string, scope scopeIn, id string, at func(*T) *M,
) written[T] {
	return written[T]{
		name: name, placeholder: placeholder, scope: scope,
		get: func(t *T) string { return (*at(t))[id].Text },
		set: func(t *T, text string) error {
			pack.SetFormula(at(t), id, text)
			return nil
		},
	}
}

func (e editor[T]) formula(label, placeholder string, scope scopeIn, at func(*T) *pack.Formula) *fyne.Container {
	return e.formulaOf(formula.Number, label, placeholder, scope, at)
}

func (e editor[T]) condition(label, placeholder string, scope scopeIn, at func(*T) *pack.Formula) *fyne.Container {
	return e.formulaOf(formula.YesNo, label, placeholder, scope, at)
}

func (e editor[T]) sentence(label, placeholder string, scope scopeIn, at func(*T) *pack.Sentence) *fyne.Container {
	return e.writtenRow(label, written[T]{
		name: label, placeholder: placeholder, form: formula.AsSentence, scope: scope,
		get: func(t *T) string { return at(t).Text },
		set: func(t *T, text string) error {
			*at(t) = pack.Sentence{Text: strings.TrimSpace(text)}
			return nil
		},
	})
}

// phrases are the parts of the language that the list of names offers too.
var phrases = []struct{ shown, inserted, about string }{
	{"if … then … else …", "if ", "if Brute then 6 else 0"},
	{"rounded up", ", rounded up", "Tons / 4, rounded up"},
	{"rounded down", ", rounded down", "limit / 100, rounded down"},
	{"at least", ", at least ", "Fight - 2, at least 1"},
	{"at most", ", at most ", "2 * Fight, at most 10"},
	{"min(…)", "min(", "The lowest of some numbers: min(Fight, 3)"},
	{"max(…)", "max(", "The highest of some numbers: max(Fight, 3)"},
	{"count(…)", "count(", "count(models where Brute) or, in a check, count(3d6 >= 4)"},
	{"total(…)", "total(", "total(models, cost) or, in a check, total(2d6)"},
	{"highest(…)", "highest(", "highest(models, Fight) or, in a check, highest(2d6)"},
	{"lowest(…)", "lowest(", "lowest(models, Fight) or, in a check, lowest(2d6)"},
}

func (f *form) pickName(field *widgets.FormulaField, form formula.Form, scope *formula.Scope) {
	var picks []widgets.Pick
	offer := func(shown, inserted, about string) {
		picks = append(picks, widgets.Pick{Name: shown, Detail: about, Words: about, Chosen: func() {
			unclosed := strings.Count(field.Entry.Text, "{") > strings.Count(field.Entry.Text, "}")
			if form == formula.AsSentence && !unclosed {
				inserted = "{" + inserted + "}"
			}
			field.Insert(inserted)
		}})
	}
	names := scope.Names()
	for _, name := range names {
		offer(name.Text, name.Inserted(), name.About+" · "+name.Kind.String())
	}
	for _, owner := range names {
		if owner.Kind != formula.Thing || owner.Ref == pack.TheActor {
			continue
		}
		for _, name := range owner.Scope.Names() {
			offer(owner.Text+"'s "+name.Text, owner.Written()+"'s "+name.Inserted(), name.About)
		}
	}
	for _, phrase := range phrases {
		offer(phrase.shown, phrase.inserted, phrase.about)
	}
	widgets.ShowPicker(f.screen.shell.Window.Canvas(), "What can be named here", picks)
}

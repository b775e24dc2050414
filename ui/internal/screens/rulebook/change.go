package rulebook

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"

	"muster/roster/document"
	"muster/rules/english"
	"muster/rules/pack"
	"muster/ui/internal/shell"
	"muster/ui/internal/widgets"
)

const refused = "That will not do. "

var (
	errNoName  = errors.New("give it a name")
	errNotHeld = errors.New("changes to a built-in game cannot hold that. Use Copy as a game of your own, under …")
)

// typing is the field that is being typed in. Each keystroke is applied to the pack as it was before the first one. So
// typing 12 has no lasting effect from the moment when the field held 1.
type typing struct {
	run     string
	from    *pack.Pack
	storing bool
}

// addition is something that a tab can add to a pack. make returns the key of what it has made.
type addition struct {
	noun, question string
	make           func(p *pack.Pack, e pack.Entry) (key string)
	begin          func() // if set, it takes the place of the question
}

// edited returns a pack with an edit made. For a built-in game, it refuses what could not be stored.
func (b *book) edited(p *pack.Pack, edit func(*pack.Pack) error) (*pack.Pack, error) {
	edited, err := p.Edit(edit)
	if err == nil && !b.own() && !pack.Diff(b.original, edited).Holds(b.original, edited) {
		return nil, errNotHeld
	}
	return edited, err
}

// try makes an edit, or returns why it cannot. If it cannot, the pack goes back to what it was before the typing began.
func (b *book) try(run string, edit func(*pack.Pack) error) error {
	if run == "" || run != b.typing.run {
		b.typing = typing{run: run, from: b.pack}
	}
	edited, err := b.edited(b.typing.from, edit)
	if err != nil {
		edited = b.typing.from
	}
	b.store(edited, run)
	return err
}

// change makes an edit that comes from a click, and rebuilds the form. It reports whether the edit was made.
func (b *book) change(edit func(*pack.Pack)) bool {
	return b.attempt(func(p *pack.Pack) error {
		edit(p)
		return nil
	})
}

// takeOut is change for an edit that deletes something. It is refused if a formula names that.
func (b *book) takeOut(remove func(*pack.Pack)) bool {
	return b.attempt(func(p *pack.Pack) error { return p.Remove(func() { remove(p) }) })
}

func (b *book) attempt(edit func(*pack.Pack) error) bool {
	was := b.pack
	err := b.try("", edit)
	b.show()
	b.complain(err)
	for _, s := range was.Stats {
		if now := b.pack.Stat(s.ID); now != nil && len(now.Prices) < len(s.Prices) {
			b.screen.shell.Status.Say("Some prices of " + s.FullName() + " are dropped. Undo brings them back.")
		}
	}
	return err == nil
}

func (b *book) complain(err error) {
	b.fault.SetOrHide("")
	if err != nil {
		b.fault.SetOrHide(refused + shell.Sentence(err))
	}
	b.update()
}

func (b *book) store(edited *pack.Pack, run string) {
	if bytes.Equal(edited.Encode(), b.pack.Encode()) {
		return
	}
	rules, differs := b.screen.shell.Workspace.RulesFor(edited)
	b.typing.storing = true
	if differs {
		b.screen.history.Put(rules, b.key, run)
	} else if b.screen.shell.Workspace.Has(document.PackID(b.id)) {
		b.screen.history.Drop(document.PackID(b.id), b.key, run)
	}
	b.typing.storing = false
	b.read()
}

// reverted returns the pack without the player's change to an entry.
func (b *book) reverted(e entry) *pack.Pack {
	if e.revert == nil {
		return b.pack
	}
	changes := pack.Diff(b.original, b.pack)
	e.revert(changes)
	p, _, err := changes.Apply(b.original)
	if err != nil {
		return b.pack
	}
	return p
}

func (b *book) revertEntry() {
	was := b.pack
	if b.key == keySystem {
		b.screen.restore(b.id)
		return
	}
	if table, isTable := strings.CutPrefix(b.key, "table "); isTable {
		b.keepDraft(table, "")
	}
	b.store(b.reverted(b.entry()), "")
	b.choose(b.key)
	b.compare(was)
}

func (b *book) removeEntry() {
	e, was := b.entry(), b.pack
	at := slices.IndexFunc(b.entries, func(other entry) bool { return other.key == e.key })
	if !b.takeOut(e.remove) {
		return
	}
	b.setDrafts(slices.DeleteFunc(b.drafts, func(d draft) bool { return d.Entry == e.key }))
	next := ""
	if len(b.entries) > 0 {
		next = b.entries[max(0, min(at, len(b.entries)-1))].key
	}
	b.choose(next)
	b.compare(was)
	news := "Deleted " + e.row.Name + "."
	if n := countItems(was) - countItems(b.pack); e.row.Heading && n > 0 {
		news = "Deleted " + e.row.Name + ", and its " + english.Counted(n, "item") + "."
	}
	if n := len(b.screen.shell.Workspace.Impacts(context.Background(), was, b.pack)); n > 0 {
		news += " It stays as it was in " + english.Counted(n, "warband") + "."
	}
	b.screen.shell.Status.Offer(news, "Undo", b.screen.Undo)
}

func (b *book) askToAdd(a addition) {
	if a.begin != nil {
		a.begin()
		return
	}
	add := func(name string) error { return b.addNamed(name, a.make) }
	b.screen.shell.AskFor(a.question, "Add", "", add, b.focusForm)
}

// addNow adds an entry whose name need not be asked for.
func (b *book) addNow(name string, add func(*pack.Pack, pack.Entry) string) {
	b.complain(b.addNamed(name, add))
	b.focusForm()
}

// addNamed adds an entry, and opens it.
func (b *book) addNamed(name string, add func(*pack.Pack, pack.Entry) string) error {
	name = strings.Join(strings.Fields(name), " ")
	if name == "" {
		return errNoName
	}
	was, key := b.pack, ""
	edited, err := b.edited(was, func(p *pack.Pack) error {
		key = add(p, b.newEntry(p, name))
		return nil
	})
	if err != nil {
		return err
	}
	b.key = key
	b.store(edited, "")
	b.goTo(key)
	b.compare(was)
	return nil
}

func (b *book) focusForm() {
	if b.form.first != nil {
		b.form.first.Retype(b.screen.shell.Window.Canvas())
		widgets.ScrollToObject(b.scroll, b.form.first)
	}
}

// newEntry gives a name an id that nothing in the pack has, and that no warband remembers under another name.
// An addition to a built-in pack gets one that no later version of that will have either.
func (b *book) newEntry(p *pack.Pack, name string) pack.Entry {
	stem := name
	if !b.own() {
		stem = pack.AddedPrefix + name
	}
	remembered := map[string]bool{}
	for _, r := range b.screen.shell.Workspace.Warbands(b.id) {
		for c := range r.Choices {
			remembered[c.ID] = remembered[c.ID] || !pack.SameWords(c.Name, name)
		}
	}
	return pack.Entry{ID: pack.IDFor(stem, func(id string) bool { return p.Uses(id) || remembered[id] }), Name: name}
}

// mine reports whether an entry is the player's own, and so theirs to rename, reshape and delete.
func mine[T pack.Listed](b *book, list func(*pack.Pack) []T, id string) bool {
	return b.own() || pack.Find(list(b.original), id) == nil
}

func (b *book) hasWarbands() bool {
	return slices.ContainsFunc(b.screen.shell.Workspace.List(document.KindRoster),
		func(s *document.Summary) bool { return s.System == b.id })
}

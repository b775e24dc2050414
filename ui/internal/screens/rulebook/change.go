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
)

const refused = "That will not do. "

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
}

// try makes an edit, or returns why it cannot. If it cannot, the pack goes back to what it was before the typing began.
func (b *book) try(run string, edit func(*pack.Pack) error) error {
	if run == "" || run != b.typing.run {
		b.typing = typing{run: run, from: b.pack}
	}
	edited, err := b.typing.from.Edit(edit)
	if err != nil {
		edited = b.typing.from
	}
	b.store(edited, run)
	return err
}

// change makes an edit that comes from a click, and rebuilds the form. It reports whether the edit was made.
func (b *book) change(edit func(*pack.Pack)) bool {
	was := b.pack
	err := b.try("", func(p *pack.Pack) error {
		edit(p)
		return nil
	})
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
	b.store(b.reverted(b.entry()), "")
	b.choose(b.key)
	b.compare(was)
}

func (b *book) removeEntry() {
	e, was := b.entry(), b.pack
	at := slices.IndexFunc(b.entries, func(other entry) bool { return other.key == e.key })
	if !b.change(e.remove) {
		return
	}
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
	b.screen.shell.AskFor(a.question, "Add", "", func(name string) error {
		name = strings.Join(strings.Fields(name), " ")
		if name == "" {
			return errors.New("give it a name")
		}
		was, key := b.pack, ""
		edited, err := was.Edit(func(p *pack.Pack) error {
			key = a.make(p, b.newEntry(p, name))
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
	}, b.focusForm)
}

func (b *book) focusForm() {
	if b.form.first != nil {
		b.form.first.Retype(b.screen.shell.Window.Canvas())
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

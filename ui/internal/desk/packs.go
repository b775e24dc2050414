package desk

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"strconv"
	"strings"

	"muster/roster"
	"muster/roster/document"
	"muster/rules"
	"muster/rules/pack"
)

// installed is what came of putting some rules in force.
type installed struct {
	pack   *pack.Pack
	lapsed []string // a warning for each change that the pack has no place for
	fault  error
}

// install brings Systems up to date with the library. A pack whose rules are unchanged stays
// the same pointer, which is how a screen tells. Rules with a mistake are left out.
func (d *Desk) install() {
	stored := d.List(document.KindPack)
	slices.SortFunc(stored, func(a, b *document.Summary) int {
		return cmp.Or(strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), strings.Compare(a.ID, b.ID))
	})
	before := d.packs
	d.Systems, d.packs = d.builtIn, map[*document.Rules]installed{}
	for _, s := range stored {
		doc, err := d.Get(s.ID)
		if err != nil {
			continue // Fault says why
		}
		in, known := before[doc.Rules]
		if !known {
			systems, lapsed, err := doc.Rules.Over(d.builtIn)
			in = installed{systems.Get(s.System).Pack, lapsed, err}
		}
		if d.packs[doc.Rules] = in; in.fault == nil {
			d.Systems = d.Systems.With(in.pack)
		}
	}
}

// outlive has warbands remember whatever their packs have lost since an earlier moment.
func (d *Desk) outlive(before rules.Systems) {
	for _, system := range before {
		if !d.Outdated(system.Pack) || !roster.Loses(system.Pack, d.Systems.Get(system.Pack.ID).Pack) {
			continue
		}
		for r := range d.Warbands(system.Pack.ID) {
			if kept := r.Outlive(system.Pack, d.Systems.Get(r.System).Pack); kept != r {
				doc := document.Document{Roster: kept}
				d.open[r.ID] = doc
				d.store(doc, d.commit)
			}
		}
	}
}

// Warbands yields those of a system that can be opened.
func (d *Desk) Warbands(system string) iter.Seq[*roster.Roster] {
	return func(yield func(*roster.Roster) bool) {
		for _, s := range d.List(document.KindRoster) {
			if s.System != system {
				continue
			}
			if doc, err := d.Get(s.ID); err == nil && !yield(doc.Roster) {
				return
			}
		}
	}
}

// Outdated reports whether a game's rules have changed since one of its packs was handed out.
func (d *Desk) Outdated(p *pack.Pack) bool {
	now := d.Systems.Get(p.ID).Pack
	return now != p && (!now.Missing() || !p.Missing())
}

// Fault says why the player's rules for a game are not in force, if they have any that are not.
func (d *Desk) Fault(system string) error {
	if !d.Has(document.PackID(system)) {
		return nil
	}
	doc, err := d.Get(document.PackID(system))
	return errors.Join(err, d.packs[doc.Rules].fault)
}

// Lapsed returns a warning for each of the player's changes to a game that its pack has no place for.
func (d *Desk) Lapsed(system string) []string {
	return d.packs[d.open[document.PackID(system)].Rules].lapsed
}

// ChangesFor returns what is to be stored for an edited version of a built-in pack.
// The player's changes that have lapsed stay among them, as a later Muster may have a place for them again.
func (d *Desk) ChangesFor(edited *pack.Pack) *pack.Changes {
	original := d.Systems.Get(edited.ID).Original()
	changes := pack.Diff(original, edited)
	if stored := d.open[document.PackID(edited.ID)].Rules; stored != nil && stored.Changes != nil {
		changes.KeepLapsed(stored.Changes, original)
	}
	return changes
}

// Impacts says what going from one version of a pack to another does to each warband that it touches.
func (d *Desk) Impacts(before, after *pack.Pack) (lines []string) {
	d.Weigh(before, after, func(found []string) { lines = found })(context.Background())()
	return lines
}

// Weigh is Impacts as the work for a Job, since it costs every warband of the game twice.
func (d *Desk) Weigh(before, after *pack.Pack, show func(lines []string)) func(context.Context) func() {
	var ids []string
	for _, s := range d.listing[document.KindRoster] {
		if s.System == after.ID && before != after {
			ids = append(ids, s.ID)
		}
	}
	warbands := d.survey(ids)
	return func(ctx context.Context) func() {
		var lines []string
		for doc := range warbands(ctx) {
			if impact := doc.Roster.Impact(before, after); impact != "" {
				lines = append(lines, doc.Roster.Title()+": "+impact+".")
			}
		}
		return func() { show(lines) }
	}
}

// offerToReplace asks what to do with imported rules for a game that the player has other rules for.
func (d *Desk) offerToReplace(theirs, mine document.Document) {
	s := mine.Summary()
	text := "The file has another version of " + s.Name + ". It can take the place of yours, or be a separate game."
	if theirs.Rules.Changes != nil {
		text = "You have made other changes to " + s.Name + ". The file's can take the place of yours, or be a separate game with a plain log."
	}
	if impacts := d.Impacts(d.Systems.Get(s.System).Pack, theirs.Rules.Pack); impacts != nil {
		text += "\n\nIf it replaces yours:\n" + Abridged(impacts, 8)
	} else {
		text += "\n\nNo warband of yours is affected either way."
	}
	d.choose("You have this game already", text,
		choice{"Keep both", func() { d.adopt([]document.Document{theirs}, nil) }},
		choice{"Replace mine", func() {
			d.replace(theirs)
			d.Status.Offer("Replaced your version of "+s.Name+".", "Undo", func() { d.replace(mine) })
		}})
}

// Abridged writes at most so many lines, and counts the rest.
func Abridged(lines []string, most int) string {
	if len(lines) > most {
		lines = append(lines[:most-1:most-1], "And "+strconv.Itoa(len(lines)-most+1)+" more.")
	}
	return strings.Join(lines, "\n")
}

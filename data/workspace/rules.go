package workspace

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/roster"
	"muster/roster/document"
	"muster/roster/tree"
	"muster/rules"
	"muster/rules/pack"
)

// rulesInForce is the built-in systems with the player's changes to them, and the player's own systems.
type rulesInForce struct {
	systems rules.Systems
	applied map[*document.Rules]appliedRules
}

// appliedRules is what came of putting one stored document of rules in force.
type appliedRules struct {
	pack   *pack.Pack
	lapsed []string // a warning for each change that the pack has no place for
	fault  error    // why the rules are left out, if they are
}

// with returns the built-in systems under some stored rules, with the player's own in order of their names.
// A pack whose rules are the same as before stays the same pointer, which is how outdated tells.
func (f rulesInForce) with(builtIn rules.Systems, stored []document.Document) rulesInForce {
	slices.SortFunc(stored, func(a, b document.Document) int {
		nameA, nameB := strings.ToLower(a.Summary().Name), strings.ToLower(b.Summary().Name)
		return cmp.Or(strings.Compare(nameA, nameB), strings.Compare(a.ID(), b.ID()))
	})
	now := rulesInForce{systems: builtIn, applied: map[*document.Rules]appliedRules{}}
	for _, doc := range stored {
		applied, known := f.applied[doc.Rules]
		if !known {
			systems, lapsed, err := doc.Rules.Over(builtIn)
			applied = appliedRules{pack: systems.Get(doc.System()).Pack, lapsed: lapsed, fault: err}
		}
		now.applied[doc.Rules] = applied
		if applied.fault == nil {
			now.systems = now.systems.With(applied.pack)
		}
	}
	return now
}

func (f rulesInForce) outdated(p *pack.Pack) bool {
	now := f.systems.Get(p.ID).Pack
	return now != p && (!now.Missing() || !p.Missing())
}

// warnings says what is amiss with one of the documents that the rules in force were made from.
func (f rulesInForce) warnings(doc document.Document) []string {
	applied := f.applied[doc.Rules]
	if applied.fault != nil {
		return []string{fmt.Sprintf("The rules of %s are left out: %v", doc.Summary().Name, applied.fault)}
	}
	return applied.lapsed
}

// SystemsIn returns the systems as the player of a library has them, and a warning for any rules that are not in force.
// It is for a command that needs nothing else of the library, and so need not wait for its listing.
func SystemsIn(store Store, builtIn rules.Systems) (systems rules.Systems, warnings []string, err error) {
	stored, err := store.Packs()
	if err != nil {
		return builtIn, nil, err
	}
	inForce := rulesInForce{}.with(builtIn, stored)
	for _, doc := range stored {
		warnings = append(warnings, inForce.warnings(doc)...)
	}
	return inForce.systems, warnings, nil
}

// SystemsFor returns some systems with the rules that a file carries in force, if it carries any that can be.
func SystemsFor(doc document.Document, systems rules.Systems) (_ rules.Systems, warnings []string) {
	if doc.Rules == nil {
		return systems, nil
	}
	inForce := rulesInForce{}.with(systems, []document.Document{doc})
	return inForce.systems, inForce.warnings(doc)
}

func (w *Workspace) installRules() {
	var stored []document.Document
	for _, listed := range w.listing.byKind[document.KindPack] {
		if doc, err := w.get(listed.ID); err == nil { // else RulesFault says why
			stored = append(stored, doc)
		}
	}
	w.inForce = w.inForce.with(w.options.BuiltIn, stored)
}

// rememberLostChoices has each warband note what its pack has lost since some earlier systems, while that is known.
func (w *Workspace) rememberLostChoices(before rules.Systems) {
	for _, system := range before {
		was, now := system.Pack, w.inForce.systems.Get(system.Pack.ID).Pack
		if !w.inForce.outdated(was) || !roster.Loses(was, now) {
			continue
		}
		for _, warband := range w.warbands(was.ID) {
			if kept := warband.Outlive(was, now); kept != warband {
				doc := document.Document{Roster: kept}
				w.open[kept.ID] = doc
				w.queueWrite(doc, w.commit)
			}
		}
	}
}

// Systems returns the systems as the player has them: with their own, and with their changes to the built-in ones.
func (w *Workspace) Systems() rules.Systems {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.inForce.systems
}

// Resolve prices a warband against its system's pack, or against its game's catalogues if the library has those.
func (w *Workspace) Resolve(r *roster.Roster) *tree.Warband {
	if game := w.GameOf(r); game != nil {
		return tree.ResolveFrom(r, game)
	}
	return tree.Resolve(r, w.Systems().Get(r.System).Pack)
}

// Outdated reports whether a system's rules have changed since one of its packs was handed out.
func (w *Workspace) Outdated(p *pack.Pack) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.inForce.outdated(p)
}

// RulesFault says why the player's rules for a system are not in force, if they have any that are not.
func (w *Workspace) RulesFault(system string) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	doc, err := w.get(document.PackID(system))
	if errors.Is(err, document.ErrMissing) {
		return nil
	}
	return cmp.Or(err, w.inForce.applied[doc.Rules].fault)
}

// Lapsed returns a warning for each of the player's changes to a system that its pack has no place for.
func (w *Workspace) Lapsed(system string) []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.inForce.applied[w.open[document.PackID(system)].Rules].lapsed
}

// RulesFor returns the document that stores an edited pack: the whole of a player's own, or else their changes to the
// built-in one. Changes that have lapsed stay among those, as a later Muster may have a place for them again.
// It also reports whether there is anything to store, which there is not for a built-in pack that is as it came.
func (w *Workspace) RulesFor(edited *pack.Pack) (doc document.Document, differs bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	original := w.inForce.systems.Get(edited.ID).Original()
	if original == nil {
		return document.Document{Rules: &document.Rules{Pack: edited}}, true
	}
	changes := pack.Diff(original, edited)
	stored := w.open[document.PackID(edited.ID)].Rules
	if stored != nil && stored.Changes != nil {
		changes.KeepLapsed(stored.Changes, original)
	}
	return document.Document{Rules: &document.Rules{Changes: changes}}, changes.Count() > 0
}

package document

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"

	"muster/rules"
	"muster/rules/pack"
)

const packPrefix = "pack:"

// PackID returns the id that the library keeps a system's Rules under.
func PackID(system string) string { return packPrefix + system }

// Rules is what a player has written of a system: Changes to a built-in pack, or else the Pack of a system of their
// own.
type Rules struct {
	Changes *pack.Changes
	Pack    *pack.Pack
	// Fault, if set, is why stored rules cannot be read. They are kept as they are, and can still be exported.
	Fault error

	text   []byte
	listed Summary
}

// Unreadable returns stored rules that have a mistake in them.
func Unreadable(s Summary, text []byte, fault error) Document {
	return Document{Rules: &Rules{Fault: fault, text: text, listed: s}}
}

var packLike = regexp.MustCompile(`(?im)^\s*(?:(?:format|changes|id|name)\s*=|\[\[\w+\]\])`)

func decodeRules(text []byte) (r *Rules, err error) {
	r = new(Rules)
	if pack.IsChanges(text) {
		r.Changes, err = pack.ParseChanges(text)
	} else {
		r.Pack, err = pack.Parse(text)
	}
	return r, err
}

func (r *Rules) encode() []byte {
	switch {
	case r.Fault != nil:
		return r.text
	case r.Changes != nil:
		return r.Changes.Encode()
	}
	return r.Pack.Encode()
}

// Same reports whether other rules, which may be nil, are written the same.
func (r *Rules) Same(other *Rules) bool {
	return other != nil && bytes.Equal(r.encode(), other.encode())
}

func (r *Rules) summary() Summary {
	s := Summary{Kind: KindPack}
	switch {
	case r.Fault != nil:
		return r.listed
	case r.Changes != nil:
		s.System, s.Name = r.Changes.System, cmp.Or(r.Changes.Name, r.Changes.System)
	default:
		s.System, s.Name = r.Pack.ID, r.Pack.Name
	}
	s.ID, s.Words = PackID(s.System), searchable(s.Name)
	return s
}

// as returns the rules as a system of the player's own. Changes must have been through fit.
func (r *Rules) as(suffix, name string) *Rules {
	p := *r.Pack // it shares the lists, which are never changed in place
	p.ID, p.Name = p.ID+"-"+suffix, name
	return &Rules{Pack: &p}
}

// Over returns the systems with the rules in force, and a warning for each change that has no place.
func (r *Rules) Over(systems rules.Systems) (_ rules.Systems, warnings []string, err error) {
	p := r.Pack
	if r.Changes != nil {
		original := systems.Get(r.Changes.System).Original()
		if original == nil {
			return systems, nil, fmt.Errorf("these are changes to %q, which is no game that is built into this Muster",
				r.Changes.System)
		}
		p, warnings, err = applyChanges(r.Changes, systems.Get(r.Changes.System))
	}
	err = cmp.Or(r.Fault, err)
	if err != nil {
		return systems, nil, err
	}
	return systems.With(p), warnings, nil
}

// applyChanges applies changes to a built-in system.
// Where its pack has since gained an id that the player had given to something of their own, theirs stays.
func applyChanges(c *pack.Changes, system rules.System) (_ *pack.Pack, warnings []string, _ error) {
	p, warnings, err := c.Apply(system.Original())
	if err == nil || system.Released == nil || c.Format != 1 {
		return p, warnings, err
	}
	roomy, unfit := c.MakeRoomIn(system.Original(), system.Released())
	if unfit != nil {
		return nil, nil, err
	}
	return c.Apply(roomy)
}

// fit makes rules from a file ready for the library. An edited copy of a built-in pack becomes
// Changes to it or, if those could not say all that differs, a system of the player's own.
func (r *Rules) fit(systems rules.Systems) (_ *Rules, warnings []string, err error) {
	id := r.summary().System
	with, warnings, err := r.Over(systems)
	if err != nil {
		return nil, nil, err
	}
	fitted, original := &Rules{Changes: r.Changes, Pack: with.Get(id).Pack}, systems.Get(id).Original()
	if original == nil || r.Changes != nil {
		return fitted, warnings, nil
	}
	fitted.Changes = pack.Diff(original, r.Pack)
	if fitted.Changes.Holds(original, r.Pack) {
		return fitted, nil, nil
	}
	if released := systems.Get(id).Released; released != nil {
		changes := pack.Diff(released(), r.Pack)
		if changes.Holds(released(), r.Pack) {
			return (&Rules{Changes: changes}).fit(systems)
		}
	}
	own := fitted.as(Fingerprint(r.encode()), r.Pack.Name+" (copy)")
	return own,
		[]string{fmt.Sprintf("%s is built in, and more than its prices, reminders and profiles is changed here. "+
			"So this is a game of your own, %s, with a plain log.", original.Name, own.Pack.Name)}, nil
}

// Fingerprint returns an id for a copy that follows from its content, so that
// importing a file a second time finds the copy and makes no other.
func Fingerprint(content []byte) string {
	sum := sha256.Sum256(content)
	return fmt.Sprintf("%x", sum[:6])
}

// rulesContent is rules by themselves as the content of a document.
type rulesContent struct{ rules *Rules }

func rulesIn(d Document) (content, bool) { return rulesContent{d.Rules}, d.Rules != nil }

func (c rulesContent) id() string                     { return c.summary().ID }
func (c rulesContent) system() string                 { return c.summary().System }
func (c rulesContent) summary() Summary               { return c.rules.summary() }
func (rulesContent) photoIDs() []string               { return nil }
func (c rulesContent) bare() Document                 { return Document{Rules: c.rules} }
func (c rulesContent) validate() error                { return c.rules.Fault }
func (c rulesContent) encode(Document, string) []byte { return c.rules.encode() }

func (c rulesContent) renamed(id, name string, _ Document) Document {
	return Document{Rules: c.rules.as(id, name)}
}

func (c rulesContent) readBack(text []byte) error {
	if c.rules.Fault != nil {
		return nil //nolint:nilerr // such rules are known to have a mistake, and are kept as they are
	}
	_, err := decodeRules(text)
	return err
}

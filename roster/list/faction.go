package list

import (
	"regexp"

	"muster/roster"
	"muster/rules/pack"
)

// factionLine captures the name in a line such as "Faction: Chandlers".
var factionLine = regexp.MustCompile(`(?i)^(?:faction|sub-?faction|sub-?list|army list)\s*[:=,–—-]\s*(.*)$`)

// mayHaveFactions is true of a game that has some, and of one whose pack is not here to say.
func (v *vocabulary) mayHaveFactions() bool { return len(v.Factions) > 0 || v.Missing() }

// readFaction reads a line that names the warband's faction, and reports whether it is one.
// A faction's name by itself is such a line, unless it is the first, which names the warband.
func (r *textReader) readFaction(l textLine) bool {
	if !r.mayHaveFactions() {
		return false
	}
	name := l.text
	if match := factionLine.FindStringSubmatch(l.text); match != nil {
		name = match[1]
	} else if !r.titled && r.block == nil || r.factions.called(name) == nil || r.templates.called(name) != nil {
		return false
	}
	r.Roster.Faction = r.factionCalled(name)
	r.skip(l.number, l.written, "The faction")
	return true
}

// factionCalled returns the choice of a faction. One that the pack lacks keeps its name, and the warband warns of it.
func (v *vocabulary) factionCalled(name string) roster.Choice {
	name = unquoted(name)
	if pack.Find(v.Factions, name) != nil {
		return roster.Choice{ID: name}
	}
	if found := v.factions.called(name); found != nil {
		return roster.Choice{ID: found[0].ID}
	}
	if fold(name) == "" || nothing.MatchString(name) {
		return roster.Choice{}
	}
	isTaken := func(id string) bool { return pack.Find(v.Factions, id) != nil }
	return roster.Choice{ID: pack.IDFor(name, isTaken), Name: name}
}

// faction writes a faction as factionCalled reads it. It is empty for none, and in a game that has no factions.
func (w *speller) faction(chosen roster.Choice, name string) string {
	switch {
	case chosen.ID == "" || !w.mayHaveFactions():
		return ""
	case w.plain(name) && w.factionCalled(name).ID == chosen.ID:
		return name
	}
	return chosen.ID
}

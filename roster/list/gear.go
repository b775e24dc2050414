package list

import (
	"slices"
	"strings"

	"muster/rules/pack"
)

// piece is one name in a list of gear.
type piece struct {
	items   []*pack.Item // all that have the name; none if it is unknown
	written string
	quoted  bool
	figures pack.Profile
	cost    *pack.Amount // of a weapon of the player's own
	last    *pack.Amount // of an item that the pack no longer has
}

// entry is a weapon or an item as a list has it, such as "2x Boltgun (Carbine + Scope)".
type entry struct {
	head, inside []piece
	written      string
	count        int
	negated      bool
	figures      pack.Profile
}

// What braces may hold besides a profile.
const keyCost, keyLastPrice = "Cost", "Last price"

// ends reports whether a name can end where a stretch begins.
func (v *vocabulary) ends(t tokens) bool {
	if t.at(0).parts() {
		return true
	}
	_, stats := v.statsAt(t)
	_, claim := v.claimAt(t)
	_, count := countAt(t, false)
	return stats+claim+count > 0
}

// knownAt reads names that the pack has. They must be the whole of their phrase: a Plasma Blade is not a Blade.
// Several may run on if they make a weapon, as Great Axe does, or are each a choice of one, as Light Small is.
func (v *vocabulary) knownAt(t tokens) (pieces []piece, size int) {
	const most = 8
	if !v.items.mayOpen(t) {
		return nil, 0
	}
	whole, n := v.wholeItemAt(t)
	if whole != nil {
		return []piece{{items: whole, written: t[:n].String()}}, n
	}
	priced := func(found []*pack.Item, n int) bool {
		return t.at(n).text == found[0].Cost.String() && t.at(n+1).parts()
	}
	if whole, n = v.items.opening(t, priced); whole != nil {
		return []piece{{items: whole, written: t[:n].String()}}, n + 1
	}
	for len(pieces) < most {
		found, n := v.items.opening(t[size:], always)
		if found == nil || pieces != nil && !alike(pieces[0].items[0].Group, found[0].Group) {
			break
		}
		pieces = append(pieces, piece{items: found, written: t[size : size+n].String()})
		if size += n; v.ends(t[size:]) {
			return pieces, size
		}
	}
	return nil, 0
}

// wholeItemAt reads the name of an item that is all of its phrase.
func (v *vocabulary) wholeItemAt(t tokens) (found []*pack.Item, size int) {
	return v.items.opening(t, func(_ []*pack.Item, n int) bool { return v.ends(t[n:]) })
}

// isKnownAt reports whether knownAt reads anything.
func (v *vocabulary) isKnownAt(t tokens) bool {
	_, size := v.wholeItemAt(t)
	if size == 0 {
		_, size = v.knownAt(t)
	}
	return size > 0
}

func alike(a, b *pack.Group) bool { return a.InWeapon() && b.InWeapon() || a.Single() && b.Single() }

// phraseAt reads known names, or else one that is not, with any figures in braces after it.
func (v *vocabulary) phraseAt(t tokens) (pieces []piece, size int) {
	pieces, size = v.knownAt(t)
	if pieces == nil && t.at(0).is("a", "an", "the") {
		pieces, size = v.knownAt(t[1:])
		size++
	}
	if pieces == nil {
		for size = 1; !v.ends(t[size:]); {
			size++
		}
		p := piece{written: strings.TrimSuffix(t[:size].name(), "."), quoted: size == 1 && t[0].kind == quoted}
		if p.quoted {
			if p.written = t[0].text; v.Item(p.written) != nil && !t.at(1).is("(") {
				p.items = []*pack.Item{v.Item(p.written)}
			}
		}
		pieces = []piece{p}
	}
	if t.at(size).kind == figures {
		pieces[len(pieces)-1].read(t[size].text)
		size++
	}
	return pieces, size
}

func (p *piece) read(braces string) {
	for _, match := range oneFigure.FindAllStringSubmatch(braces[1:], -1) {
		amount, err := pack.ParseAmount(match[2])
		switch name := strings.TrimSpace(match[1]); {
		case err == nil && strings.EqualFold(name, keyCost):
			p.cost = &amount
		case err == nil && strings.EqualFold(name, keyLastPrice):
			p.last, p.items = &amount, nil
		default:
			p.figures = append(p.figures, pack.Figure{Name: unquoted(name), Value: unquoted(match[2])})
		}
	}
}

// entryAt reads the entry that a stretch opens with. Its first token must be a word or be quoted.
func (v *vocabulary) entryAt(t tokens) (e entry, size int) {
	e.count = 1
	if !v.isKnownAt(t) {
		count, n := countAt(t, true)
		_, marked := countAt(t, false)
		if spelt := numberWords[t[0].key]; spelt > 0 {
			count, n = spelt, 1
		}
		if _, next := v.knownAt(t[max(1, n):]); fewEnough(count) && !t.at(n).parts() && next+marked > 0 {
			e.count, size = count, n
		} else if t[0].is("no", "without") && next > 0 {
			e.negated, size = true, 1
		}
	}
	start := size
	for {
		pieces, n := v.phraseAt(t[size:])
		size += n
		if e.head == nil {
			e.head = pieces
		} else {
			e.head = append(e.head, pieces...)
		}
		if !t.at(size).is("+") || t.at(size+1).parts() {
			break
		}
		size++
	}
	if inside, n := t[size:].bracket(); n > 0 && !v.isRemark(inside) {
		e.inside, size = v.pieces(inside), size+n
	}
	e.written = t[start:size].String()
	if t.at(size).kind == figures {
		var whole piece
		whole.read(t[size].text)
		e.figures, size = whole.figures, size+1
	}
	if count, n := countAt(t[size:], false); fewEnough(count) && t.at(size+n).parts() {
		e.count, size = count, size+n
	} else if count, n := countAt(t[min(len(t), size+1):], false); fewEnough(count) && t.at(size).is("(") && t.at(size+1+n).is(")") {
		e.count, size = count, size+n+2
	}
	return e, size
}

// isRemark reports whether a bracket holds a price or a count, and not parts.
func (v *vocabulary) isRemark(inside tokens) bool {
	_, amount, _ := v.amountAt(inside)
	_, claim := v.claimAt(inside)
	_, count := countAt(inside, false)
	return (amount == len(inside) || count == len(inside) || claim > 0) && !v.isKnownAt(inside)
}

func (v *vocabulary) pieces(t tokens) (all []piece) {
	for len(t) > 0 {
		size := 1
		if !t[0].parts() || v.isKnownAt(t) {
			var pieces []piece
			pieces, size = v.phraseAt(t)
			all = append(all, pieces...)
		}
		t = t[size:]
	}
	return all
}

func (p piece) known() bool { return p.items != nil }

func (p piece) inWeapon() bool { return p.known() && p.items[0].Group.InWeapon() }

func (p piece) startsWeapon() bool { return p.known() && p.items[0].Group.Use == pack.AsWeapon }

func (p piece) single() bool { return p.known() && p.items[0].Group.Single() }

func all(pieces []piece, test func(piece) bool) bool {
	return len(pieces) > 0 && !slices.ContainsFunc(pieces, func(p piece) bool { return !test(p) })
}

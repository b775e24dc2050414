package list

import (
	"iter"
	"slices"
	"strings"

	"muster/rules/pack"
)

// piece is one name in a list of gear.
type piece struct {
	items   []*pack.Item // all that have the name; none if it is unknown
	written string
	quoted  bool
	value   string // its value or its option, if the list gives one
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
	if valued, n := v.valuedAt(t); n > 0 {
		return []piece{valued}, n
	}
	if !v.items.mayOpen(t) {
		return nil, 0
	}
	whole, n := v.wholeItemAt(t)
	if whole != nil {
		return []piece{{items: whole, written: t[:n].String()}}, n
	}
	isPriced := func(item *pack.Item, n int) bool { return v.priceAt(t[n:], item.Cost) > 0 }
	whole, n = v.items.opening(t, func(found []*pack.Item, n int) bool {
		return slices.ContainsFunc(found, func(item *pack.Item) bool { return isPriced(item, n) })
	})
	if whole != nil {
		p := piece{items: whole, written: t[:n].String()}
		p.prefer(func(item *pack.Item) bool { return isPriced(item, n) })
		return []piece{p}, n + v.priceAt(t[n:], p.items[0].Cost)
	}
	for len(pieces) < most {
		found, n := v.items.opening(t[size:], always)
		if found == nil || pieces != nil && !alike(pieces[0].items, found) {
			break
		}
		pieces = append(pieces, piece{items: found, written: t[size : size+n].String()})
		size += n
		if v.ends(t[size:]) {
			return pieces, size
		}
	}
	return nil, 0
}

// priceAt measures a bare number that ends its phrase and repeats a price, as the 2 of "Axe 2" may.
func (v *vocabulary) priceAt(t tokens, price pack.Amount) (size int) {
	if !hasDigit(t.at(0).text) {
		return 0
	}
	amount, size, money := v.numberAt(t, true)
	switch {
	case size > 0 && amount == price && !money && t.at(size).parts():
		return size
	case t[0].text == price.String() && t.at(1).parts():
		return 1
	}
	return 0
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

// alike reports whether two names could both be parts of a weapon, or both be choices of one.
func alike(a, b []*pack.Item) bool {
	isSingle := func(item *pack.Item) bool { return item.Group.Single() }
	return slices.ContainsFunc(a, isInWeapon) && slices.ContainsFunc(b, isInWeapon) ||
		slices.ContainsFunc(a, isSingle) && slices.ContainsFunc(b, isSingle)
}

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
			p.written = t[0].text
			if v.Item(p.written) != nil && !t.at(1).is("(") {
				p.items = []*pack.Item{v.Item(p.written)}
			} else if item := v.Item(p.written); item != nil && takesValue(item) {
				value, n := v.itemValueAt(item, t[1:])
				p.items, p.value, size = []*pack.Item{item}, value, 1+n
			}
		}
		pieces = []piece{p}
	}
	if t.at(size).kind == figures {
		pieces[len(pieces)-1].read(t[size].text, v)
		size++
	}
	return pieces, size
}

func (p *piece) read(braces string, v *vocabulary) {
	written, _ := bracesAt(braces)
	for _, f := range written {
		name := f.Name
		var price *pack.Amount
		if strings.EqualFold(name, keyCost) || strings.EqualFold(name, keyLastPrice) {
			price = v.priceInBraces(f.Value)
		}
		switch {
		case price == nil:
			p.figures = append(p.figures, pack.Figure{Name: unquoted(name), Value: unquoted(f.Value)})
		case strings.EqualFold(name, keyCost):
			p.cost = price
		default:
			p.last, p.items = price, nil
		}
	}
}

// entryAt reads the entry that a stretch opens with. Its first token must be a word or be quoted.
func (v *vocabulary) entryAt(t tokens) (e entry, size int) { return v.readEntry(t, v.isKnownAt(t)) }

// readEntry is entryAt for a caller that has already asked whether the stretch opens with a known name.
func (v *vocabulary) readEntry(t tokens, opensKnown bool) (e entry, size int) {
	e.count = 1
	if !opensKnown {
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
		if !v.joinsPart(t[size:]) {
			break
		}
		size++
	}
	if inside, n := t[size:].bracket(); n > 0 && !v.isRemark(inside) {
		e.inside, size = slices.Collect(v.pieces(inside)), size+n
	}
	e.written = t[start:size].String()
	if t.at(size).kind == figures {
		var whole piece
		whole.read(t[size].text, v)
		e.figures, size = whole.figures, size+1
	}
	if count, n := countAt(t[size:], false); fewEnough(count) && t.at(size+n).parts() {
		e.count, size = count, size+n
	} else if count, n := countAt(t[min(len(t), size+1):], false); fewEnough(count) && t.at(size).is("(") &&
		t.at(size+1+n).is(")") {
		e.count, size = count, size+n+2
	}
	return e, size
}

// joinsPart reports whether a stretch joins another part to a weapon. In a pack with list rules, "with" does so for
// an upgrade, so that both weapons of "2x Autocannon with Turret" have it.
func (v *vocabulary) joinsPart(t tokens) bool {
	if t.at(0).is("with") && v.HasListRules() {
		next, _ := v.knownAt(t[1:])
		return all(next, func(p piece) bool { return p.inWeapon() && !p.startsWeapon() })
	}
	return t.at(0).is("+") && !t.at(1).parts()
}

// isRemark reports whether a bracket holds a price or a count, and not parts.
func (v *vocabulary) isRemark(inside tokens) bool {
	_, amount, _ := v.amountAt(inside)
	_, claim := v.claimAt(inside)
	_, count := countAt(inside, false)
	return (amount == len(inside) || count == len(inside) || claim > 0) && !v.isKnownAt(inside)
}

// pieces yields the names in a stretch.
func (v *vocabulary) pieces(t tokens) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		for rest := t; len(rest) > 0; {
			if rest[0].parts() && !v.isKnownAt(rest) {
				rest = rest[1:]
				continue
			}
			phrase, size := v.phraseAt(rest)
			for _, p := range phrase {
				if !yield(p) {
					return
				}
			}
			rest = rest[size:]
		}
	}
}

// hasKnown reports whether a stretch names any item of the pack.
func (v *vocabulary) hasKnown(t tokens) bool {
	for p := range v.pieces(t) {
		if p.known() {
			return true
		}
	}
	return false
}

// onlySingles reports whether a stretch names choices of one, such as a rank or an armour, and nothing else.
func (v *vocabulary) onlySingles(t tokens) (found bool) {
	for p := range v.pieces(t) {
		if !p.single() {
			return false
		}
		found = true
	}
	return found
}

func (p piece) known() bool { return p.items != nil }

func (p piece) inWeapon() bool { return p.known() && p.items[0].Group.InWeapon() }

func (p piece) startsWeapon() bool { return p.known() && p.items[0].Group.Use == pack.AsWeapon }

// repeats reports whether a count before the piece can only be of what each model has.
func (p piece) repeats() bool {
	fillsMounts := func(item *pack.Item) bool { return item.Group.For != "" && len(item.Group.Slots) > 1 }
	return p.known() && (p.items[0].Repeats || slices.ContainsFunc(p.items, fillsMounts))
}

func (p piece) single() bool { return p.known() && p.items[0].Group.Single() }

func all(pieces []piece, test func(piece) bool) bool {
	return len(pieces) > 0 && !slices.ContainsFunc(pieces, func(p piece) bool { return !test(p) })
}

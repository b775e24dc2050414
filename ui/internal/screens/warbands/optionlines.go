package warbands

import (
	"fmt"
	"slices"
	"strings"

	"muster/roster"
	"muster/roster/catalogue"
	"muster/roster/catalogue/engine"
	"muster/roster/tree"
	"muster/rules/english"
	"muster/ui/internal/page"
)

// This file says what the options of a unit from a catalogue are to show, as plain data. optionform.go draws that.

type lineKind uint8

const (
	headingLine lineKind = iota // of a group
	setLine                     // the title of a selection that has options of its own
	remarkLine
	warningLine
	chipsLine
	counterLine
)

// optionLine is one line of the form.
type optionLine struct {
	kind  lineKind
	key   string // the same for as long as the line is about the same thing
	depth int
	text  string
	note  string
	warns bool // the note says what one more would break
	count int
	chips []optionChip // of a counter, the one for fewer and the one for more
}

// optionChip is something to tap. It makes an edit, opens a list of offers, folds or unfolds a set, or does nothing.
type optionChip struct {
	label, price, limit string
	selected, warns     bool
	full                bool // there is no room for it, as its heading or its range shows
	edit                engine.Edit
	list                *engine.Offer
	folds               string // the key of a set
}

func (c optionChip) isFaint() bool { return c.full || c.edit == nil && c.list == nil && c.folds == "" }

func (c optionChip) looksLike(other optionChip) bool {
	sameWords := c.label == other.label && c.price == other.price && c.limit == other.limit
	return sameWords && c.selected == other.selected && c.warns == other.warns && c.isFaint() == other.isFaint()
}

const (
	mostCounters = 4  // among more offers, one is a chip until it is chosen, which takes less room
	mostChips    = 12 // a group with more offers is chosen from a list
)

// optionLister writes the lines of one unit.
type optionLister struct {
	warband *tree.Warband
	lines   []optionLine
	open    map[string]bool // whether each set is unfolded, by its key
}

// optionLines returns the lines of unit i. It adds to open each set that has not been seen before.
func optionLines(w *tree.Warband, i int, open map[string]bool) []optionLine {
	l := optionLister{warband: w, open: open}
	l.selection(w.Army.Units()[i], w.Units[i].ID, 0)
	return l.lines
}

func (l *optionLister) add(line optionLine) { l.lines = append(l.lines, line) }

// selection lists what can be chosen in a selection. A warning stands under the group that it is about, or else first.
func (l *optionLister) selection(n *engine.Node, key string, depth int) {
	offers := n.Offers()
	l.warn(n, key, depth, func(about *catalogue.Option) bool { return !hasGroup(offers, about) })
	for i, child := range n.Children {
		if child.IsLost() {
			l.lost(child, fmt.Sprint(key, "/lost", i), depth)
		}
	}
	l.offers(n, offers, key, depth, false)
}

func hasGroup(offers []engine.Offer, o *catalogue.Option) bool {
	return slices.ContainsFunc(offers, func(offer engine.Offer) bool {
		return offer.IsGroup() && (offer.Option == o || !isLong(offer) && hasGroup(offer.Within, o))
	})
}

func (l *optionLister) warn(at *engine.Node, key string, depth int, belongs func(about *catalogue.Option) bool) {
	var texts []string
	for _, fault := range l.warband.Faults {
		if fault.At == at && belongs(fault.Option) && !slices.Contains(texts, fault.Text) {
			texts = append(texts, fault.Text)
		}
	}
	if texts != nil {
		l.add(optionLine{kind: warningLine, key: key, depth: depth, text: strings.Join(texts, "\n")})
	}
}

func (l *optionLister) lost(n *engine.Node, key string, depth int) {
	remove := optionChip{label: "Remove", edit: engine.Remove{At: n.Place()}}
	l.add(optionLine{
		kind: setLine, key: key, depth: depth, text: counted(n), note: l.costOf(n), chips: []optionChip{remove},
	})
	l.warn(n, key, depth, func(*catalogue.Option) bool { return true })
}

// offers lists the selections among some offers, then the options of those that are chosen, and then the groups.
func (l *optionLister) offers(parent *engine.Node, offers []engine.Offer, key string, depth int, isSingle bool) {
	var fixed []string
	var toggles, counters []engine.Offer
	for _, offer := range offers {
		switch {
		case offer.IsGroup() || offer.Most == 0 && offer.Count == 0:
		case offer.IsFixed():
			fixed = append(fixed, withCount(offer.Count, offer.Name))
		case offer.Count <= 1 && (isSingle || offer.Most == 1), offer.Count == 0 && len(offers) > mostCounters:
			toggles = append(toggles, offer)
		default:
			counters = append(counters, offer)
		}
	}
	if fixed != nil {
		l.add(optionLine{kind: remarkLine, key: key, depth: depth, text: "Has " + strings.Join(fixed, ", ") + "."})
	}
	l.toggles(toggles, key, depth)
	for _, offer := range counters {
		l.counter(offer, key, depth)
	}
	for _, offer := range offers {
		if !offer.IsGroup() {
			l.sets(offer, key, depth)
		}
	}
	for _, offer := range offers {
		if offer.IsGroup() && (offer.Most != 0 || offer.Count > 0) {
			l.group(parent, offer, key+"/"+offer.Option.Path, depth, isSingle)
		}
	}
}

// isLong reports whether a group is chosen from a list. One that holds a group that must be chosen from never is.
func isLong(group engine.Offer) bool {
	return len(engine.Flatten(group.Within)) > mostChips && !slices.ContainsFunc(group.Within, isRequiredGroup)
}

func isRequiredGroup(offer engine.Offer) bool {
	return offer.IsGroup() && (offer.Least > 0 || slices.ContainsFunc(offer.Within, isRequiredGroup))
}

func (l *optionLister) group(parent *engine.Node, group engine.Offer, key string, depth int, inSingle bool) {
	onlyHoldsGroups := !slices.ContainsFunc(group.Within, func(o engine.Offer) bool { return !o.IsGroup() })
	if standing(group) != "" || isLong(group) || !onlyHoldsGroups {
		l.add(optionLine{kind: headingLine, key: key, depth: depth, text: group.Name, note: standing(group)})
	}
	l.warn(parent, key, depth, func(about *catalogue.Option) bool { return about == group.Option })
	isSingle := inSingle || group.Most == 1
	if !isLong(group) {
		l.offers(parent, group.Within, key, depth, isSingle)
		return
	}
	chosen := slices.DeleteFunc(engine.Flatten(group.Within), func(o engine.Offer) bool { return o.Count == 0 })
	l.offers(parent, chosen, key, depth, isSingle)
	options := english.Counted(len(engine.Flatten(group.Within)), "option")
	choose := optionChip{label: "Choose…", price: options, list: &group}
	l.add(optionLine{kind: chipsLine, key: key + "/more", depth: depth, chips: []optionChip{choose}})
}

func (l *optionLister) toggles(offers []engine.Offer, key string, depth int) {
	line := optionLine{kind: chipsLine, key: key, depth: depth}
	for _, offer := range offers {
		chip := optionChip{label: offer.Name, selected: offer.Count > 0}
		if chip.selected {
			chip.price, chip.edit = l.costOf(offer.Chosen[0]), offer.Fewer()
			chip.limit = strings.Join(offer.WiderLimits(), ", ")
		} else {
			chip.price, chip.edit = l.priceOf(offer), offer.More()
			chip.limit, chip.warns, chip.full = limitInForm(offer)
		}
		line.chips = append(line.chips, chip)
	}
	if line.chips != nil {
		l.add(line)
	}
}

func (l *optionLister) counter(offer engine.Offer, key string, depth int) {
	line := optionLine{kind: counterLine, key: key + "/" + offer.Option.Path, depth: depth, text: offer.Name}
	fewer, more := optionChip{label: "−"}, optionChip{label: "+", edit: offer.More()}
	if offer.Count > 0 {
		fewer.edit = offer.Fewer()
	}
	limit, warns, full := limitInForm(offer)
	more.full = full
	line.count, line.warns, line.chips = offer.Count, warns, []optionChip{fewer, more}
	line.note = page.Joined(" · ", l.priceOf(offer), rangeOf(offer), limit)
	l.add(line)
}

// sets lists each selection of an offer that has options to choose from, or a warning.
func (l *optionLister) sets(offer engine.Offer, key string, depth int) {
	for i, n := range offer.Chosen {
		hasFault := slices.ContainsFunc(l.warband.Faults, func(f engine.Fault) bool { return f.At.IsWithin(n) })
		if hasFault || hasChoices(n.Offers()) {
			l.set(n, fmt.Sprint(key, "/", offer.Option.Path, "#", i), depth+1, hasFault, len(offer.Chosen) > 1)
		}
	}
}

// set lists one selection. It starts unfolded if something in it is wrong, or if it is a model of the unit itself.
func (l *optionLister) set(n *engine.Node, key string, depth int, hasFault, hasSiblings bool) {
	if _, seen := l.open[key]; !seen {
		l.open[key] = hasFault || n.Parent.IsUnit() && n.Type() != "upgrade"
	}
	title := optionLine{kind: setLine, key: key, depth: depth, text: counted(n), note: l.costOf(n)}
	if !l.open[key] {
		var has []string
		for _, child := range n.Children {
			has = append(has, counted(child))
		}
		title.note = page.Joined(" · ", title.note, strings.Join(has, ", "))
		title.chips = []optionChip{{label: "Options", folds: key, warns: hasFault}}
		l.add(title)
		return
	}
	if n.Each() > 1 && n.Option.Varies {
		title.chips = append(title.chips, optionChip{label: "Set one apart", edit: engine.Split{From: n.Place()}})
	}
	if hasSiblings {
		title.chips = append(title.chips, optionChip{label: "Remove", edit: engine.Remove{At: n.Place()}})
	}
	title.chips = append(title.chips, optionChip{label: "Fold", folds: key})
	l.add(title)
	l.selection(n, key, depth)
}

// hasChoices reports whether any of some offers, or anything in what is chosen of them, is up to the player.
func hasChoices(offers []engine.Offer) bool {
	return slices.ContainsFunc(engine.Flatten(offers), func(offer engine.Offer) bool {
		within := func(n *engine.Node) bool { return hasChoices(n.Offers()) }
		return !offer.IsFixed() || slices.ContainsFunc(offer.Chosen, within)
	})
}

func counted(n *engine.Node) string { return withCount(n.Each(), n.Title()) }

func withCount(count int, name string) string {
	if count == 1 {
		return name
	}
	return fmt.Sprintf("%d × %s", count, name)
}

// rangeOf writes how many of an offer there may be, or "" for any number.
func rangeOf(offer engine.Offer) string {
	switch {
	case offer.Least == offer.Most:
		return fmt.Sprint(offer.Most)
	case offer.Most != engine.NoMost && offer.Least == 0:
		return fmt.Sprint("up to ", offer.Most)
	case offer.Most != engine.NoMost:
		return fmt.Sprint(offer.Least, " to ", offer.Most)
	case offer.Least > 0:
		return fmt.Sprint("at least ", offer.Least)
	}
	return ""
}

// standing writes how many a group has against how many it takes, as in "1 of 2".
func standing(group engine.Offer) string {
	allowed := rangeOf(group)
	if allowed != "" {
		allowed = fmt.Sprint(group.Count, " of ", allowed)
	}
	return page.Joined(" · ", allowed, strings.Join(group.WiderLimits(), ", "))
}

// limitOf returns the limit that one more of an offer would break or, if it would break none, its wider limits.
func limitOf(offer engine.Offer) (limit string, wouldBreak bool) {
	if broken := offer.Breaks(); broken != "" {
		return broken, true
	}
	return strings.Join(offer.WiderLimits(), ", "), false
}

// limitInForm is limitOf, except that it does not repeat what a range or a heading says.
func limitInForm(offer engine.Offer) (limit string, wouldBreak, isFull bool) {
	if offer.IsFull() {
		return strings.Join(offer.WiderLimits(), ", "), false, true
	}
	limit, wouldBreak = limitOf(offer)
	return limit, wouldBreak, false
}

func (l *optionLister) priceOf(offer engine.Offer) string {
	return writePrices(l.warband, offer.Price(), "+")
}

func (l *optionLister) costOf(n *engine.Node) string { return writePrices(l.warband, n.Totals(), "") }

// writePrices writes some amounts, with a sign before those that are not negative. The main kind needs no name.
func writePrices(w *tree.Warband, prices []roster.Price, sign string) string {
	var written []string
	for _, price := range prices {
		text := sign + price.Amount.Grouped()
		if price.Amount < 0 {
			text = "−" + (-price.Amount).Grouped()
		}
		if price.Kind == w.Pack.Money() {
			written = slices.Insert(written, 0, text)
		} else {
			written = append(written, text+" "+price.Kind)
		}
	}
	return strings.Join(written, ", ")
}

package catalogue

import (
	"fmt"
	"slices"
)

// Limits on what links can unfold into. A few links can otherwise stand for more than any memory holds.
const (
	maxDepth   = 40     // of entries within entries
	maxOptions = 50_000 // that one entry offers, or profiles and rules that it has
)

// Why a link is refused.
var (
	leadsInCircle = "leads back to itself"
	leadsTooDeep  = fmt.Sprintf("nests entries more than %d deep", maxDepth)
	leadsTooWide  = fmt.Sprintf("makes more than %d options", maxOptions)
)

// outline is what is known of the contents of an entry without unfolding them.
type outline struct {
	options int // that it offers directly or through groups
	depth   int
	// varies says that two of the entry need not be alike, since it offers something that is not collective.
	varies bool
	// demands says that something that it offers may have a least or a default amount.
	demands bool
	adjusts bool // something that it offers has an automatic constraint
}

func (o outline) plus(other outline) outline {
	return outline{
		options: o.options + other.options,
		depth:   max(o.depth, other.depth),
		varies:  o.varies || other.varies,
		demands: o.demands || other.demands,
		adjusts: o.adjusts || other.adjusts,
	}
}

// linkCheck walks every entry of a book once, and refuses the links that cannot be followed to an end.
type linkCheck struct {
	book         *Book
	outlines     map[*Entry]outline
	entered      map[*Entry]bool // those that the walk is in
	refused      map[*Entry]string
	infoSizes    map[*Info]int // 0 while the walk is in it
	refusedInfos map[*Info]string
}

func checkLinks(b *Book) *linkCheck {
	c := &linkCheck{
		book: b, outlines: map[*Entry]outline{}, entered: map[*Entry]bool{}, refused: map[*Entry]string{},
		infoSizes: map[*Info]int{}, refusedInfos: map[*Info]string{},
	}
	for _, f := range b.files {
		c.visit(&f.top)
		for _, entry := range f.entries {
			c.visit(entry)
		}
		for _, info := range f.infos {
			c.visitInfo(info)
		}
	}
	c.entered, c.infoSizes = nil, nil
	return c
}

// visit returns the outline of an entry's own contents.
func (c *linkCheck) visit(entry *Entry) outline {
	total, known := c.outlines[entry]
	if known || len(entry.Entries) == 0 {
		return total
	}
	c.entered[entry] = true
	for _, child := range entry.Entries {
		offered, refusal := c.offered(child)
		switch {
		case refusal != "":
			c.refused[child] = refusal
		case total.options+offered.options > maxOptions:
			c.refused[child] = leadsTooWide
		default:
			total = total.plus(offered)
		}
	}
	delete(c.entered, entry)
	c.outlines[entry] = total
	return total
}

// offered returns what an entry or a link adds to the outline of that which holds it, or why it is refused.
func (c *linkCheck) offered(child *Entry) (_ outline, refusal string) {
	target := c.book.targetOf(child)
	switch {
	case target == nil:
		return outline{}, ""
	case c.entered[target] || c.entered[child]:
		return outline{}, leadsInCircle
	}
	within := c.visit(target)
	if child != target {
		within = within.plus(c.visit(child))
	}
	if within.depth >= maxDepth {
		return outline{}, leadsTooDeep
	}
	offered := outline{options: 1, depth: within.depth + 1, varies: within.varies}
	offered.demands, offered.adjusts = mayDemand(child, target), isAutomatic(child) || isAutomatic(target)
	if target.Kind == Group {
		offered.options += within.options
		offered.demands = offered.demands || within.demands
		offered.adjusts = offered.adjusts || within.adjusts
		return offered, ""
	}
	isFree := !target.Collective && !child.Collective && !target.Hidden && !child.Hidden
	offered.varies = offered.varies || isFree
	return offered, ""
}

// mayDemand reports whether an entry, as a link offers it, can call for a choice that has not been made.
func mayDemand(link, target *Entry) bool {
	demands := func(c *Constraint) bool {
		raises := func(m *Modifier) bool { return m.Field == c.ID }
		isModified := slices.ContainsFunc(link.Modifiers, raises) || slices.ContainsFunc(target.Modifiers, raises)
		return !c.IsMax && (c.Value > 0 || isModified)
	}
	setsAmount := func(m *Modifier) bool { return m.Field == DefaultAmountField }
	for _, entry := range []*Entry{link, target} {
		hasAmount := entry.DefaultAmount > 0 || slices.ContainsFunc(entry.Modifiers, setsAmount)
		if hasAmount || slices.ContainsFunc(entry.Constraints, demands) {
			return true
		}
	}
	return false
}

func isAutomatic(entry *Entry) bool {
	return slices.ContainsFunc(entry.Constraints, func(c *Constraint) bool { return c.Automatic })
}

// visitInfo returns how many infos one unfolds into.
func (c *linkCheck) visitInfo(info *Info) int {
	if len(info.Infos) == 0 {
		return 1
	}
	if size, known := c.infoSizes[info]; known {
		return size
	}
	c.infoSizes[info] = 0
	total := 1
	for _, child := range info.Infos {
		target := child
		if linked := c.book.infos[child.Target]; child.Target != "" && linked != nil {
			target = linked
		}
		size := c.visitInfo(target)
		switch {
		case size == 0:
			c.refusedInfos[child] = leadsInCircle
		case total+size > maxOptions:
			c.refusedInfos[child] = leadsTooWide
		default:
			total += size
		}
	}
	c.infoSizes[info] = total
	return total
}

// targetOf returns the entry itself or, for a link, what it leads to. It returns nil if that is missing.
func (b *Book) targetOf(entry *Entry) *Entry {
	if entry.Target == "" {
		return entry
	}
	target := b.entries[entry.Target]
	if target == nil {
		return nil
	}
	isGroupLink := entry.Kind == Selection && target.Kind == Group
	if target.Kind != entry.Kind && !isGroupLink {
		return nil
	}
	return target
}

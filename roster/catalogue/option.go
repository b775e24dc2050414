package catalogue

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"
)

// Option is an entry as one place offers it: with what its link adds, and knowing the links that lead to it.
// What it offers in turn is unfolded when that is first asked for.
type Option struct {
	*Entry
	// Path is the id that a roster stores: that of each link on the way, and then the entry's, with :: between them.
	Path  string
	Links string  // the Path without the entry's id
	Link  *Entry  // nil unless it is offered through one
	Group *Option // the group that it is directly in, or nil

	// IDs has every id that a query can count it by: its own, its link's, its type, and those of its groups.
	IDs []string
	// Varies says that two of it need not be alike. BattleScribe then keeps each one apart.
	Varies bool
	// Demands says that it, or something in it if it is a group, can call for a choice that has not been made.
	Demands bool
	// Adjusts says that it, or something in it if it is a group, has an automatic constraint.
	Adjusts bool

	book       *Book
	outerLinks string // those that lead to its link
	rank       int    // its place among the Options of that which offers it

	unfold   sync.Once
	contents *contents
}

// contents is what an option has once it is unfolded.
type contents struct {
	options, forces, roles []*Option
	unknown                []string
}

// option returns an entry or a link as an option, or nil if it leads nowhere.
func (b *Book) option(entry *Entry, links string, group *Option) *Option {
	target := b.targetOf(entry)
	if target == nil || b.links.refused[entry] != "" {
		return nil
	}
	o := &Option{Entry: target, Links: links, Group: group, book: b, outerLinks: links}
	within := b.links.outlines[target]
	if entry != target {
		o.Entry, o.Link = merge(target, entry), entry
		within = within.plus(b.links.outlines[entry])
	}
	if entry != target && target.Kind != Category {
		o.Links += entry.ID + "::"
	}
	o.Path = o.Links + target.ID
	o.Varies = within.varies
	o.Demands = mayDemand(entry, target) || target.Kind == Group && within.demands
	o.Adjusts = isAutomatic(entry) || isAutomatic(target) || target.Kind == Group && within.adjusts
	o.IDs = []string{target.ID}
	if o.Link != nil {
		o.IDs = append(o.IDs, o.Link.ID)
	}
	if o.Links != "" {
		o.IDs = append(o.IDs, o.Path)
	}
	if o.Type != "" {
		o.IDs = append(o.IDs, o.Type)
	}
	if group != nil {
		o.IDs = append(o.IDs, group.IDs...)
	}
	return o
}

// merge returns an entry with what a link adds to it, other than its Entries. A link's costs replace the entry's.
func merge(target, link *Entry) *Entry {
	merged := *target
	merged.Hidden = target.Hidden || link.Hidden
	merged.Collective = target.Collective || link.Collective
	merged.Primary = link.Primary
	merged.Reference = cmp.Or(target.Reference, link.Reference)
	merged.Default = cmp.Or(link.Default, target.Default)
	merged.DefaultAmount = cmp.Or(link.DefaultAmount, target.DefaultAmount)
	merged.SortIndex = cmp.Or(link.SortIndex, target.SortIndex)
	merged.Costs = joined(link.Costs, target.Costs) // the first of a type is the one that counts
	merged.Constraints = joined(target.Constraints, link.Constraints)
	merged.Modifiers = joined(target.Modifiers, link.Modifiers)
	merged.Forces = joined(target.Forces, link.Forces)
	merged.Categories = joined(target.Categories, link.Categories)
	merged.Infos = joined(target.Infos, link.Infos)
	merged.Unknown = joined(target.Unknown, link.Unknown)
	return &merged
}

// joined is slices.Concat, except that it makes no copy where one list is empty.
func joined[T any](first, second []T) []T {
	if len(first) == 0 {
		return second
	}
	return append(slices.Clip(first), second...)
}

// Options returns the selections and the groups that it directly offers, in their author's order.
func (o *Option) Options() []*Option { return o.unfolded().options }

// Selections returns every selection that it offers, directly or through groups.
func (o *Option) Selections() (selections []*Option) {
	for _, option := range o.Options() {
		if option.Kind == Group {
			selections = append(selections, option.Selections()...)
		} else {
			selections = append(selections, option)
		}
	}
	return selections
}

// Find returns the one of its Selections that has a Path, or nil. It unfolds only the groups that lead that way.
func (o *Option) Find(path string) *Option {
	for _, option := range o.Options() {
		if option.Kind == Selection && option.Path == path {
			return option
		}
	}
	for _, group := range o.Options() {
		if group.Kind != Group || !group.canLeadTo(path) {
			continue
		}
		if found := group.Find(path); found != nil {
			return found
		}
	}
	return nil
}

func (o *Option) canLeadTo(path string) bool {
	return strings.HasPrefix(path, o.Links) || o.Link != nil && len(o.Link.Entries) > 0
}

// Order returns its place among all that its parent offers, as a list to compare with another's.
func (o *Option) Order() []int {
	if o == nil {
		return nil
	}
	return append(o.Group.Order(), o.rank)
}

// ForceOptions returns the kinds of force that can go within it.
func (o *Option) ForceOptions() []*Option { return o.unfolded().forces }

// Roles returns the categories that a force lists its units under.
func (o *Option) Roles() []*Option { return o.unfolded().roles }

// NotUnderstood names all that it has which may bear on a cost or a limit, and which Muster does not understand.
func (o *Option) NotUnderstood() []string { return o.unfolded().unknown }

func (o *Option) unfolded() *contents {
	o.unfold.Do(func() {
		c := &contents{options: o.listOptions(), unknown: o.book.unknownIn(o.Entry)}
		for _, force := range o.Forces {
			c.forces = appendFound(c.forces, o.book.option(force, "", nil))
		}
		sortByIndex(c.forces)
		if o.Kind == Force {
			for _, link := range o.Categories {
				c.roles = appendFound(c.roles, o.book.option(link, "", nil))
			}
		}
		o.contents = c
	})
	return o.contents
}

// listOptions leaves a link's id out of the paths of the entries that the link itself holds, as both builders do.
func (o *Option) listOptions() (options []*Option) {
	var group *Option
	if o.Kind == Group {
		group = o
	}
	for _, entry := range o.Entries {
		options = appendFound(options, o.book.option(entry, o.Links, group))
	}
	if o.Link != nil {
		for _, entry := range o.Link.Entries {
			options = appendFound(options, o.book.option(entry, o.outerLinks, group))
		}
	}
	sortByIndex(options)
	for rank, option := range options {
		option.rank = rank
	}
	return options
}

func appendFound(options []*Option, o *Option) []*Option {
	if o == nil {
		return options
	}
	return append(options, o)
}

func sortByIndex(options []*Option) {
	index := func(o *Option) int { return cmp.Or(o.SortIndex, math.MaxInt) }
	slices.SortStableFunc(options, func(a, b *Option) int { return cmp.Compare(index(a), index(b)) })
}

// Is reports whether an id is one of its IDs.
func (o *Option) Is(id string) bool { return slices.Contains(o.IDs, id) }

// IsIn reports whether it is another option, or is in that group at any depth.
func (o *Option) IsIn(other *Option) bool {
	for ; o != nil; o = o.Group {
		if o == other {
			return true
		}
	}
	return false
}

// Cost returns the price of one of it, before any modifier.
func (o *Option) Cost(costType string) float64 {
	for _, cost := range o.Costs {
		if cost.Type == costType {
			return cost.Value
		}
	}
	return 0
}

package catalogue

import (
	"cmp"
	"slices"
	"strings"
)

func (p *parser) entry(e element) *Entry {
	entry := &Entry{
		Kind:          kindOf(e),
		ID:            e.get("id"),
		Name:          e.get("name"),
		Target:        e.get("targetId"),
		Reference:     referenceOf(e),
		Hidden:        e.is("hidden"),
		Collective:    e.is("collective"),
		Primary:       e.is("primary"),
		Private:       !e.isUnlessDenied("import"),
		Default:       e.get("defaultSelectionEntryId"),
		DefaultAmount: whole(e.get("defaultAmount")),
		SortIndex:     whole(e.get("sortIndex")),
	}
	if e.name == "selectionEntry" {
		entry.Type = strings.ToLower(cmp.Or(e.get("type"), "upgrade"))
	}
	if role := e.get("categoryEntryId"); role != "" { // as version 2.00 has it
		entry.Categories = []*Entry{{Kind: Category, Target: role, Primary: true}}
	}
	p.file.entries = append(p.file.entries, entry)
	p.parts(entry)
	return entry
}

func kindOf(e element) Kind {
	switch e.name {
	case "selectionEntryGroup":
		return Group
	case "forceEntry", "forceEntryLink":
		return Force
	case "categoryEntry", "categoryLink":
		return Category
	}
	return Selection // a link's target says whether it is a group
}

func referenceOf(e element) Reference {
	return Reference{Publication: e.get("publicationId"), Page: e.get("page")}
}

// parts reads the lists in an entry.
func (p *parser) parts(entry *Entry) {
	for range p.children {
		for item := range p.children {
			p.part(entry, item)
		}
	}
	sortModifiers(entry.Modifiers)
}

// part adds one item of a list to an entry.
func (p *parser) part(entry *Entry, item element) {
	switch item.name {
	case "selectionEntry", "selectionEntryGroup", "entryLink":
		entry.Entries = append(entry.Entries, p.entry(item))
	case "forceEntry", "forceEntryLink":
		entry.Forces = append(entry.Forces, p.entry(item))
	case "categoryLink":
		entry.Categories = append(entry.Categories, p.entry(item))
	case "categoryEntry": // version 2.00 declares a force's categories in the force
		category := p.entry(item)
		entry.Categories = append(entry.Categories, &Entry{Kind: Category, Target: category.ID})
	case "profile", "rule", "infoGroup", "infoLink":
		entry.Infos = append(entry.Infos, p.info(item))
	case "cost":
		addCost(entry, item)
	case "constraint":
		addConstraint(entry, item)
	case "modifier":
		p.addModifier(entry, item, nil)
	case "modifierGroup":
		p.addModifierGroup(entry, item, nil)
	case "association", "associationLink", "attribute", "profileType":
		// These bear on no cost, limit or card.
	default:
		entry.doubt("the element <%s>", item.name)
	}
}

func addCost(entry *Entry, e element) {
	value, isNumber := number(cmp.Or(e.get("value"), "0"))
	if !isNumber {
		entry.doubt("the cost %q", e.get("value"))
		return
	}
	entry.Costs = append(entry.Costs, Cost{Type: cmp.Or(e.get("typeId"), e.get("costTypeId")), Value: value})
}

// sortModifiers puts those that are in groups last, which is the order that they apply in.
func sortModifiers(modifiers []*Modifier) {
	rank := func(m *Modifier) int {
		if m.Within != nil {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(modifiers, func(a, b *Modifier) int { return rank(a) - rank(b) })
}

var infoKinds = map[string]InfoKind{"profile": Profile, "rule": Rule, "infoGroup": InfoGroup}

func (p *parser) info(e element) *Info {
	info := &Info{
		Kind:      infoKinds[e.name],
		ID:        e.get("id"),
		Name:      e.get("name"),
		Target:    e.get("targetId"),
		Hidden:    e.is("hidden"),
		Reference: referenceOf(e),
		TypeID:    cmp.Or(e.get("typeId"), e.get("profileTypeId")),
		TypeName:  cmp.Or(e.get("typeName"), e.get("profileTypeName")),
	}
	p.file.infos = append(p.file.infos, info)
	var parts Entry
	for list := range p.children {
		if list.name == "description" {
			info.Description = p.text()
			continue
		}
		for item := range p.children {
			if item.name == "characteristic" {
				info.Characteristics = append(info.Characteristics, p.characteristic(item))
			} else {
				p.part(&parts, item)
			}
		}
	}
	sortModifiers(parts.Modifiers)
	info.Infos, info.Modifiers = parts.Infos, parts.Modifiers
	return info
}

func (p *parser) characteristic(e element) Characteristic {
	return Characteristic{
		TypeID: cmp.Or(e.get("typeId"), e.get("characteristicTypeId")),
		Name:   e.get("name"),
		Value:  cmp.Or(p.text(), e.get("value")),
	}
}

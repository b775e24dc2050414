package engine

import (
	"cmp"
	"slices"

	"muster/roster"
	"muster/roster/catalogue"
)

// Name returns the node's name in its data, after any modifiers.
func (n *Node) Name() string {
	switch {
	case n.Option != nil:
		name := modifiedText(n.Option.Name, n.modifiers(catalogue.NameField))
		return roster.NameOr(annotated(name, modifiedText("", n.modifiers(catalogue.AnnotationField))), "")
	case n.selection != nil:
		return n.selection.Name
	case n.detachment != nil:
		return n.detachment.Name
	}
	return n.army.stored.Name
}

// EntryID returns the id that a roster stores for the node's entry, even if the data no longer has that.
func (n *Node) EntryID() string {
	switch {
	case n.Option != nil:
		return n.Option.Path
	case n.selection != nil:
		return n.selection.Entry
	case n.detachment != nil:
		return n.detachment.Entry
	}
	return ""
}

// Type returns a selection's type, such as model.
func (n *Node) Type() string {
	if n.IsLost() {
		return cmp.Or(n.selection.Type, "upgrade")
	}
	return n.Option.Type
}

func annotated(name, annotation string) string {
	if annotation == "" {
		return name
	}
	return name + " (" + annotation + ")"
}

// Reference says where the node's entry is printed.
func (n *Node) Reference() (reference catalogue.Reference) {
	if n.Option != nil {
		reference = n.Option.Reference
		reference.Page = modifiedText(reference.Page, n.modifiers(catalogue.PageField))
	}
	return reference
}

// Infos returns the node's profiles and rules that are not hidden, after any modifiers.
// A force has the rules at the top of its catalogue too.
func (n *Node) Infos() []*catalogue.Info {
	if n.Option == nil {
		return nil
	}
	infos := n.unfold(nil, n.Option.Infos)
	if n.Kind == catalogue.Force {
		infos = n.unfold(infos, n.Book.Top.Infos)
	}
	return infos
}

// CategoryInfos returns the profiles and rules that come with one of a selection's categories.
func (n *Node) CategoryInfos(category *catalogue.Option) []*catalogue.Info {
	return n.unfold(nil, category.Infos)
}

// unfold adds some infos to a list, following their links and opening their groups.
func (n *Node) unfold(list, infos []*catalogue.Info) []*catalogue.Info {
	for _, link := range infos {
		info, modifiers := link, link.Modifiers
		if link.Target != "" {
			info = n.Book.Linked(link)
		}
		if info == nil {
			continue
		}
		if info != link {
			modifiers = slices.Concat(info.Modifiers, link.Modifiers)
		}
		switch {
		case modifiedFlag(link.Hidden || info.Hidden, n.modifiersAmong(modifiers, info, catalogue.HiddenField)):
		case info.Kind == catalogue.InfoGroup:
			list = n.unfold(list, info.Infos)
		default:
			list = append(list, n.modifiedInfo(info, modifiers))
		}
	}
	return list
}

func (n *Node) modifiedInfo(info *catalogue.Info, modifiers []*catalogue.Modifier) *catalogue.Info {
	isReached := n.nearest(func(start *Node) bool { return len(start.reaching) > 0 }) != nil
	if len(modifiers) == 0 && !isReached {
		return info
	}
	modified := func(field, text string) string { return modifiedText(text, n.modifiersAmong(modifiers, info, field)) }
	changed := *info
	changed.Name = annotated(modified(catalogue.NameField, info.Name), modified(catalogue.AnnotationField, ""))
	changed.Description = modified(catalogue.DescriptionField, info.Description)
	changed.Page = modified(catalogue.PageField, info.Page)
	changed.Characteristics = slices.Clone(info.Characteristics)
	for i, c := range info.Characteristics {
		changed.Characteristics[i].Value = modified(c.TypeID, c.Value)
	}
	return &changed
}

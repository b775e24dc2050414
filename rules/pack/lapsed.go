package pack

// KeepLapsed adds those of some earlier changes that the original has no item, stat, template or blank table for.
func (c *Changes) KeepLapsed(earlier *Changes, original *Pack) {
	for _, change := range earlier.Items {
		if original.Item(change.ID) == nil && change.Group == "" { // with a group it comes back as an addition
			c.Items = append(c.Items, change)
		}
	}
	for _, change := range earlier.Stats {
		if original.Stat(change.ID) == nil {
			c.Stats = append(c.Stats, change)
		}
	}
	for _, change := range earlier.Templates {
		if original.Template(change.ID) == nil {
			c.Templates = append(c.Templates, change)
		}
	}
	for _, change := range earlier.Tables {
		if t := Find(original.Tables, change.ID); t == nil || !t.IsBlank() {
			c.Tables = append(c.Tables, change)
		}
	}
}

// MakeRoomIn returns the original without those of its entries whose ids the player gave to additions of their own,
// while an earlier version of the pack left those ids free.
func (c *Changes) MakeRoomIn(original, earlier *Pack) (*Pack, error) {
	var ids []string
	for _, g := range c.Added.Groups {
		ids = append(append(ids, g.ID), idsOf(g.Items)...)
	}
	return original.Edit(func(p *Pack) error {
		for _, id := range ids {
			switch {
			case earlier.Item(id) != nil || earlier.Group(id) != nil:
			case p.Group(id) != nil:
				p.DeleteGroup(id)
			case p.Item(id) != nil:
				p.DeleteItem(id)
			}
		}
		p.Templates = makeRoom(p.Templates, c.Added.Templates, earlier.Templates)
		p.Tables = makeRoom(p.Tables, c.Added.Tables, earlier.Tables)
		p.Reference = makeRoom(p.Reference, c.Added.Reference, earlier.Reference)
		p.Markers = makeRoom(p.Markers, c.Added.Markers, earlier.Markers)
		return nil
	})
}

func makeRoom[T Listed](list, added, earlier []T) []T {
	for _, id := range idsOf(added) {
		if Find(earlier, id) == nil {
			list = Delete(list, id)
		}
	}
	return list
}

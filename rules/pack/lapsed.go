package pack

// KeepLapsed adds those of some earlier changes that are to items, stats and templates which the original lacks.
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
}

package pack

import (
	"bytes"
	"slices"
	"strconv"
)

// Diff returns the changes that make an edited pack of its original, as far as Changes can hold them.
func Diff(original, edited *Pack) *Changes {
	was, now := original.asWritten(), edited.asWritten()
	c := &Changes{
		Format: 1, System: was.ID, Name: was.Name,
		Currency: differing(was.Currency, now.Currency), Symbol: differing(was.Symbol, now.Symbol),
	}
	for _, s := range sections {
		s.diff(original, now, &c.Added)
	}
	for item := range original.Items {
		if changed := edited.Item(item.ID); changed == nil {
			c.Removed = append(c.Removed, item.ID)
		} else if change, differs := diffItem(item, changed); differs {
			c.Items = append(c.Items, change)
		}
	}
	for _, s := range original.Stats {
		if change, differs := diffStat(&s, edited.Stat(s.ID)); differs {
			c.Stats = append(c.Stats, change)
		}
	}
	for _, t := range original.Templates {
		t.Items = slices.DeleteFunc(slices.Clone(t.Items), func(id string) bool {
			return slices.Contains(c.Removed, id)
		})
		if change, differs := diffTemplate(&t, edited.Template(t.ID)); differs {
			c.Templates = append(c.Templates, change)
		}
	}
	for _, t := range original.Tables {
		filled := Find(edited.Tables, t.ID)
		if t.IsBlank() && filled != nil && (len(filled.Rows) > 0 || filled.Dice != t.Dice) {
			c.Tables = append(c.Tables, TableChange{Entry: t.Entry, Dice: filled.Dice, Rows: filled.Rows})
		}
	}
	return c
}

// Holds reports whether the changes express every difference between an edited pack and its original, apart from where
// figures come from.
func (c *Changes) Holds(original, edited *Pack) bool {
	applied, _, err := c.Apply(original)
	if err != nil {
		return false
	}
	return bytes.Equal(applied.unmarked(), edited.unmarked())
}

func (p *Pack) unmarked() []byte {
	w := p.asWritten()
	for item := range w.Items {
		item.Provenance, item.Source = "", ""
	}
	for i := range w.Stats {
		w.Stats[i].Provenance, w.Stats[i].Source = "", ""
	}
	for i := range w.Templates {
		w.Templates[i].Provenance, w.Templates[i].Source, w.Templates[i].Assumed = "", "", nil
	}
	return encode(w)
}

// differing returns the new value, or nil if it is the old one.
func differing[T comparable](was, now T) *T {
	if was == now {
		return nil
	}
	return &now
}

func diffItem(was, now *Item) (c ItemChange, differs bool) {
	c = ItemChange{
		Entry:    was.Entry,
		Group:    was.Group.ID,
		Cost:     differing(was.Cost, now.Cost),
		Reminder: differing(was.Reminder, now.Reminder),
	}
	c.Profile = slices.DeleteFunc(slices.Clone(now.Profile), func(f Figure) bool {
		return slices.Contains(was.Profile, f)
	})
	return c, c.Cost != nil || c.Reminder != nil || len(c.Profile) > 0
}

func diffStat(was, now *Stat) (c StatChange, differs bool) {
	if now == nil {
		return c, false
	}
	c = StatChange{Entry: was.Entry, Default: differing(was.Default, now.Default), Prices: map[string]Amount{}}
	if len(now.Prices) == 0 {
		c.Each = differing(was.Each, now.Each)
		if len(was.Prices) > 0 {
			c.Each = &now.Each
		}
		return c, c.Default != nil || c.Each != nil
	}
	for _, n := range now.Values() {
		// A stat that had no price for each value keeps the whole list, even while that changes nothing.
		if was.Allows(n) && (was.PriceOf(n) != now.PriceOf(n) || len(was.Prices) == 0) {
			c.Prices[strconv.Itoa(n)] = now.PriceOf(n)
		}
	}
	return c, c.Default != nil || len(c.Prices) > 0
}

func diffTemplate(was, now *Template) (c TemplateChange, differs bool) {
	if now == nil {
		return c, false
	}
	c = TemplateChange{Entry: was.Entry, Cost: differing(was.Cost, now.Cost), Stats: map[string]int{}}
	for id, value := range now.Stats {
		if old, had := was.Stats[id]; !had || old != value {
			c.Stats[id] = value
		}
	}
	if !slices.Equal(was.Items, now.Items) {
		c.Items = new(append([]string{}, now.Items...))
	}
	return c, c.Cost != nil || len(c.Stats) > 0 || c.Items != nil
}

package warbands

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/roster/document"
	"muster/roster/tree"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

// reminders returns the button that writes the reminder for a piece of a unit's gear.
func (f *unitForm) reminders(u *tree.Unit) fyne.CanvasObject {
	b := f.builder
	var picks []widgets.Pick
	for _, item := range packItems(u) {
		picks = append(picks, widgets.Pick{
			Name:   item.Name,
			Detail: item.Group.Name + " · " + cmp.Or(sentences(item.Reminder), "No reminder yet"),
			Chosen: func() { b.askForReminder(item) },
		})
	}
	write := widgets.Subtle("Write a reminder", theme.DocumentCreateIcon(), func() {
		f.showPicks("A reminder for which gear?", picks)
	})
	line := widgets.Line(nil, nil, write)
	line.Hidden = len(picks) == 0
	return line
}

// packItems returns the pack's items that a unit has, once each. Such things as its rank and its size come last.
func packItems(u *tree.Unit) []*pack.Item {
	var gear, kinds []*pack.Item
	for _, node := range u.All {
		item := node.Item
		switch {
		case item == nil || item.Own || slices.Contains(gear, item):
		case item.Group.Single():
			kinds = append(kinds, item)
		default:
			gear = append(gear, item)
		}
	}
	return slices.Concat(gear, kinds)
}

func (b *builder) askForReminder(item *pack.Item) {
	b.screen.shell.AskFor("Reminder for "+widgets.Shorten(item.Name, 30), "Put it on every card", item.Reminder,
		func(text string) error { return b.setReminder(item.ID, strings.TrimSpace(text)) })
}

// setReminder changes an item's reminder in the player's rules, as a step that the builder's Undo takes back.
func (b *builder) setReminder(id, text string) error {
	s := b.screen
	library := s.shell.Workspace
	rules := library.Systems().Get(b.resolved.Pack.ID).Pack
	if err := library.RulesFault(rules.ID); err != nil {
		return err // to store a change now would replace the rules that could not be read
	}
	item := rules.Item(id)
	if item == nil || item.Reminder == text {
		return nil
	}
	edited, err := rules.Edit(func(p *pack.Pack) error {
		p.Item(id).Reminder = text
		return nil
	})
	if err != nil {
		return err
	}
	doc, differs := library.RulesFor(edited)
	if !differs {
		s.history.Drop(document.PackID(rules.ID), "", "")
	} else if !s.history.Put(doc, "", "") {
		return nil // the player has been told why
	}
	s.Refresh()
	s.shell.Status.Offer("Changed the reminder for "+item.Name+" on every card.", "Undo", s.Undo)
	return nil
}

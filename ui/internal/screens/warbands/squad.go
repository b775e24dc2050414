package warbands

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

// squadForm edits the members of a squad: how many there are of each, and which of them have what.
type squadForm struct {
	form   *unitForm
	view   *fyne.Container
	layout string // what the widgets were made for
	shows  []func(*tree.Unit)
}

func newSquadForm(f *unitForm) *squadForm {
	s := &squadForm{form: f, view: widgets.Column(widgets.Near)}
	f.onShow(s.show)
	return s
}

// show makes the widgets again only if the sets have changed, so that a number can be typed or stepped undisturbed.
func (s *squadForm) show(u *tree.Unit) {
	t := s.form.builder.resolved.Pack.Template(u.Template().ID)
	widgets.SetVisible(s.view, t.IsSquad() || u.Unit.IsSquad())
	if !s.view.Visible() {
		return
	}
	layout := s.form.builder.resolved.Faction + layoutOf(u)
	if layout != s.layout {
		s.layout = layout
		s.rebuild(u, t)
	}
	for _, show := range s.shows {
		show(u)
	}
}

// layoutOf returns a text that changes whenever a squad needs other widgets.
func layoutOf(u *tree.Unit) string {
	words := []string{u.Template().ID}
	for i := range u.Squad {
		words = append(words, u.Squad[i].Name)
		for _, n := range u.Squad[i].All {
			if n.Kind == tree.KindItem {
				words = append(words, fmt.Sprint(n.ID, n.Value, n.Cost, n.Replaced, n.Warning() != ""))
			}
		}
	}
	return strings.Join(words, "\x00")
}

func (s *squadForm) rebuild(u *tree.Unit, t *pack.Template) {
	widgets.ReleaseFocus(s.form.builder.screen.shell.Window.Canvas(), s.view)
	s.shows, s.view.Objects = nil, []fyne.CanvasObject{widgets.Heading("Members")}
	if t != nil {
		for i := range t.Members {
			s.view.Objects = append(s.view.Objects, s.member(u, t, &t.Members[i]))
		}
	}
	for set := range u.Squad {
		if t.Member(u.Squad[set].Template().ID) == nil {
			s.view.Objects = append(s.view.Objects, s.lostSet(set))
		}
	}
}

func (s *squadForm) onShow(show func(*tree.Unit)) { s.shows = append(s.shows, show) }

// member returns the block of one of the template's members, with each of its sets.
func (s *squadForm) member(u *tree.Unit, t *pack.Template, m *pack.Member) fyne.CanvasObject {
	b := s.form.builder
	count := widgets.NewStepper(func(n int) {
		b.changeUnit("members "+m.ID, roster.SetMembers{Member: m.ID, Count: n})
	})
	about := widgets.Quiet("").Clipped()
	s.onShow(func(u *tree.Unit) {
		has := u.Unit.MembersOf(m.ID)
		least := m.Min
		if has == u.Number {
			least = max(1, least) // a squad cannot be empty
		}
		count.Show(has, min(has, least), max(has, m.Max))
		widgets.SetVisible(count.Row, m.Min != m.Max || has != m.Min)
		about.Set(s.aboutMember(u, m))
	})
	name := widgets.Middle(widgets.NewText(widgets.Shorten(m.Name, 24)).Bold())
	block := widgets.Column(widgets.Near, widgets.Line(name, widgets.Middle(about), count.Row))
	for set := range u.Squad {
		if u.Squad[set].Template().ID == m.ID {
			block.Objects = append(block.Objects, s.set(u, set, u.Squad[set].Unit.IsPlain(b.resolved.Pack, t)))
		}
	}
	return widgets.Well(block)
}

// aboutMember writes how many of a member a squad takes, and what another would add to the price.
func (s *squadForm) aboutMember(u *tree.Unit, m *pack.Member) string {
	b, has := s.form.builder, u.Unit.MembersOf(m.ID)
	if m.Min == m.Max {
		return fmt.Sprintf("× %d", m.Min)
	}
	about := fmt.Sprintf("%d to %d", m.Min, m.Max)
	if has < m.Max && b.resolved.Priced() {
		another := b.resolved.OutlookOf(b.at, roster.SetMembers{Member: m.ID, Count: has + 1})
		about += " · " + s.form.price(another.Price, "") + " for another"
	}
	return about
}

// set returns the gear of one set. Unless it is the plain one, it has a stepper for how many have that gear.
func (s *squadForm) set(u *tree.Unit, at int, isPlain bool) fyne.CanvasObject {
	f, set := s.form, &u.Squad[at]
	toAll := func(edit roster.UnitEdit) roster.UnitEdit {
		return roster.EditMembers{Set: at, Count: roster.MaxCount, Edit: edit}
	}
	chips := widgets.Flow()
	for w, weapon := range set.Weapons {
		for part, n := range weapon.Children {
			chips.Objects = append(chips.Objects, s.chip(n, toAll(roster.RemovePart{Weapon: w, Part: part}), isPlain))
		}
	}
	for item, n := range set.Items {
		chips.Objects = append(chips.Objects, s.chip(n, toAll(roster.RemoveItem{Item: item}), isPlain))
	}
	if len(s.picks(at)) > 0 {
		chips.Objects = append(chips.Objects, widgets.NewChip("+ Option", "", func() {
			f.showPicks("An option for one "+set.Template().Name, s.picks(at))
		}))
	}
	warning, budgets, values := widgets.Warning(""), newBudgets(), widgets.Column(0)
	s.onShow(func(u *tree.Unit) {
		rows := f.values(&u.Squad[at], toAll) // made again, as their prices follow the number of models
		values.Objects = []fyne.CanvasObject{rows}
		widgets.SetVisible(values, rows.Visible())
		warning.SetOrHide(sentences(u.Squad[at].Warnings()...))
		budgets.show(f.builder.resolved.ModelBudgets(&u.Squad[at]))
	})
	block := widgets.Column(widgets.Near, chips, values, budgets.view, warning)
	if !isPlain {
		block.Objects = slices.Insert(block.Objects, 0, s.share(set, at))
	}
	return block
}

// chip shows a piece of a set's gear. What the pack gives a member cannot be taken away, but only replaced.
func (s *squadForm) chip(n tree.Node, remove roster.UnitEdit, isPlain bool) fyne.CanvasObject {
	chip := s.form.removableChip(n, remove)
	if isPlain {
		chip = widgets.NewChip(n.Titled(), "", func() {})
		chip.Faint = true
	}
	chip.Hidden = n.Replaced
	return chip
}

func (s *squadForm) share(set *tree.Unit, at int) fyne.CanvasObject {
	b := s.form.builder
	count := widgets.NewStepper(func(n int) { b.changeUnit("share", roster.ShareKit{Set: at, Count: n}) })
	next := widgets.Caption("").Wrapped()
	s.onShow(func(u *tree.Unit) {
		p, has := b.resolved.Pack, u.Squad[at].Number
		spare := u.Unit.PlainOf(p, p.Template(u.Template().ID), set.Template().ID)
		count.Show(has, 0, has+spare)
		outlook := b.resolved.OutlookOf(b.at, roster.ShareKit{Set: at, Count: has + 1}).String()
		next.Set("With one more: " + outlook)
		widgets.SetVisible(next, spare > 0 && outlook != "" && len(u.Squad[at].Warnings()) == 0)
	})
	name := strings.TrimPrefix(set.Name, set.Template().Name+" ")
	return widgets.Column(1, widgets.Line(nil, widgets.Middle(widgets.NewText(name).Clipped()), count.Row), next)
}

// picks returns what one model of a set can add: items, weapons, and upgrades for its weapons.
func (s *squadForm) picks(at int) (picks []widgets.Pick) {
	b := s.form.builder
	set := &b.resolved.Units[b.at].Squad[at]
	for weapon := -1; weapon < len(set.Weapons); weapon++ {
		if weapon >= 0 && set.Weapons[weapon].Replaced {
			continue
		}
		for _, option := range b.resolved.Options(set, weapon) {
			if isUpgrade(option.Item.Group) != (weapon >= 0) {
				continue
			}
			option.Edit = roster.EditMembers{Set: at, Count: 1, Edit: option.Edit}
			pick := s.form.pickOf(option)
			if weapon >= 0 {
				pick.Name += " on " + set.Weapons[weapon].Name
			}
			picks = append(picks, pick)
		}
	}
	return picks
}

// lostSet returns the row of a set whose member the pack no longer has.
func (s *squadForm) lostSet(at int) fyne.CanvasObject {
	b := s.form.builder
	remove := widgets.Subtle("", theme.DeleteIcon(), func() { b.changeUnit("", roster.RemoveMembers{Set: at}) })
	name, cost, warning := widgets.NewText("").Clipped(), widgets.NewText("").Bold(), widgets.Warning("")
	s.onShow(func(u *tree.Unit) {
		name.Set(u.Squad[at].Counted())
		cost.Set(u.Squad[at].Price())
		warning.SetOrHide(sentences(u.Squad[at].Warnings()...))
	})
	line := widgets.Line(nil, widgets.Middle(name), container.NewHBox(widgets.Middle(cost), remove))
	return widgets.Well(widgets.Column(widgets.Near, line, warning))
}

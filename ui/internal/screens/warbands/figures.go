package warbands

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/roster/tree"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

// This file folds away the figures of a unit whose class settles them, so that its form is short.

// foldsFigures reports whether a unit's template makes it a kind apart, and leaves its stats open to change.
func (f *unitForm) foldsFigures(u *tree.Unit) bool {
	p := f.builder.resolved.Pack
	t := p.Template(u.Template().ID)
	return p.IsKindApart(t) && !t.Fixed
}

// figures returns the sections of stats. If the unit folds its figures, its main ones are here too, behind a button.
func (f *unitForm) figures() fyne.CanvasObject {
	p := f.builder.resolved.Pack
	body := widgets.Column(widgets.Far, f.sections(func(*tree.Unit, *pack.Stat) bool { return true })...)
	if !slices.ContainsFunc(p.Templates, func(t pack.Template) bool { return p.IsKindApart(&t) }) {
		body.Hidden = len(body.Objects) == 0
		return body
	}
	main := f.section("", func(u *tree.Unit, s *pack.Stat) bool { return f.foldsFigures(u) && s.Kind != pack.Text })
	body.Objects = slices.Insert(body.Objects, 0, main, f.legend(f.foldsFigures))
	button := widgets.Subtle("Its figures", theme.MenuExpandIcon(), func() {
		f.unfolded = body.Hidden
		f.builder.show(false)
	})
	line := widgets.Line(button, nil, nil)
	f.onShow(func(u *tree.Unit) {
		hasWarning := slices.ContainsFunc(u.Stats, func(stat tree.Node) bool { return stat.Warning() != "" })
		widgets.SetVisible(line, f.foldsFigures(u))
		widgets.SetVisible(body, !f.foldsFigures(u) || f.unfolded || hasWarning)
		icon := theme.MenuDropDownIcon()
		if body.Hidden {
			icon = theme.MenuExpandIcon()
		}
		if button.Icon.Name() != icon.Name() {
			button.SetIcon(icon)
		}
	})
	return widgets.Column(widgets.Near, line, body)
}

// legend explains the star, for a unit that passes a test and has an assumed stat.
func (f *unitForm) legend(test func(*tree.Unit) bool) fyne.CanvasObject {
	legend := widgets.Caption("* No source gives this figure. Set your own, and it prints without the star.").Wrapped()
	isAssumed := func(stat tree.Node) bool { return stat.Assumed }
	f.onShow(func(u *tree.Unit) { widgets.SetVisible(legend, test(u) && slices.ContainsFunc(u.Stats, isAssumed)) })
	return legend
}

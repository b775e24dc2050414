package campaigns

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/roster/campaign"
	"muster/rules/english"
	"muster/rules/pack"
	"muster/ui/internal/shell"
	"muster/ui/internal/widgets"
)

// This file has the dialogs for changes that no table makes.

const mostByHand = 99

func (p *page) adjustWarband(w *campaign.Warband) {
	money, note := entryWith("Such as 25, or -10", ""), entryWith("What it is for", "")
	loot, holding := entryWith("Something for the stash", ""), entryWith("Such as a base", "")
	form := widgets.Column(widgets.Near,
		labelled("Money", money), labelled("Note", note), labelled("Loot", loot), labelled("Holding", holding))
	p.shell.AskIn("Money, loot or a holding", "Enter", form, func() error {
		amount, err := shell.TypedAmount(money.Text)
		if err != nil {
			return err
		}
		p.do(w.Adjust(nil, campaign.Adjustment{
			Money: amount, Note: strings.TrimSpace(note.Text), Loot: strings.TrimSpace(loot.Text),
			Holding: strings.TrimSpace(holding.Text),
		}))
		return nil
	}, money, note, loot, holding)
}

func (p *page) adjustModel(w *campaign.Warband, v *campaign.Veteran) {
	experience, toMiss, isDead := v.Experience, v.GamesToMiss, v.Dead
	note := entryWith("An injury or an honour, for its card", "")
	dead := widgets.NewCheckbox("Dead", func(is bool) { isDead = is })
	dead.Put(v.Dead)
	deeds := fmt.Sprintf("%s, %s.", english.Counted(v.Games, "game"), english.Counted(v.Kills, "kill"))
	form := widgets.Column(widgets.Near, widgets.Line(widgets.Middle(widgets.Quiet(deeds)), nil, dead), note)

	var healed []string
	for _, mark := range v.Marks {
		box := widgets.NewCheckbox(widgets.Shorten(mark, 50), func(has bool) {
			healed = widgets.Toggled(healed, mark, !has)
		})
		box.Put(true)
		form.Add(box)
	}
	numbers := container.NewGridWithColumns(2,
		counted("Experience", &experience, 0, max(v.Experience, 10*mostByHand)),
		counted("Games to miss", &toMiss, 0, max(v.GamesToMiss, mostByHand)))
	stats := changeable(p.Pack, v)
	raises := make([]int, len(stats))
	for i, stat := range stats {
		numbers.Add(counted(stat.FullName()+" ±", &raises[i], -mostByHand, mostByHand))
	}
	form.Add(numbers)

	p.shell.AskIn(widgets.Shorten(v.Name, 40), "Enter", form, func() error {
		a := campaign.Adjustment{
			Note: strings.TrimSpace(note.Text), Experience: experience - v.Experience, Heals: healed,
			GamesToMiss: toMiss - v.GamesToMiss, Dies: isDead && !v.Dead, Returns: !isDead && v.Dead,
			Stats: map[string]int{},
		}
		for i, stat := range stats {
			a.Stats[stat.ID] = raises[i]
		}
		p.do(w.Adjust(v, a))
		return nil
	}, note)
}

func counted(label string, number *int, least, most int) fyne.CanvasObject {
	field := widgets.Line(nil, widgets.Middle(widgets.Quiet(label).Clipped()), stepperOf(number, least, most).Row)
	return widgets.Pad(0, widgets.Near, field)
}

// changeable returns those of a model's main stats that are numbers of its own, as many as the dialog has room for.
func changeable(p *pack.Pack, v *campaign.Veteran) []pack.Stat {
	const room = 14
	stats := slices.DeleteFunc(slices.Clone(p.Stats), func(s pack.Stat) bool {
		return s.Kind == pack.Text || s.Formula.IsSet() || !s.IsFor(v.Unit.Kind(p)) || v.Unit.Selection != nil
	})
	return stats[:min(len(stats), room)]
}

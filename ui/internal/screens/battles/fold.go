package battles

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/rules/battle"
	"muster/ui/internal/widgets"
)

// fit folds questions of the form, each into one small chip, until it no longer has to scroll.
func (m *moves) fit() {
	room := m.scroll.Size().Height
	if m.move.Kind == "" || room == 0 {
		return
	}
	for m.scrolled.MinSize().Height > room && m.form.foldOne() {
		m.form.arrange()
		widgets.Relayout(m.scroll)
	}
}

// foldOne folds the question that is least likely to be looked at again, and reports whether there was one.
// Those that come before dice which have been rolled go first, then those that are answered, and then the rest.
func (f *form) foldOne() bool {
	if f.more.Selected {
		return false
	}
	lastRolled := -1
	for i, in := range f.shown {
		if in.field.Kind == battle.DiceField && !in.field.LacksFaces() {
			lastRolled = i
		}
	}
	answered := func(in *input) bool { return f.foldable(in) && in.answered }
	at := slices.IndexFunc(f.shown[:lastRolled+1], f.foldable)
	if at < 0 {
		at = slices.IndexFunc(f.shown, answered)
	}
	if at < 0 {
		at = slices.IndexFunc(f.shown, f.foldable)
	}
	if at >= 0 {
		f.shown[at].folded = true
	}
	return at >= 0
}

func (f *form) foldable(in *input) bool {
	if in.folded || in.keptOpen || in.summary() == "" || compact(in.field) {
		return false
	}
	inUse := in.keyboard != nil && in.keyboard == f.table.canvas().Focused()
	return !inUse || in.field.Kind == battle.DiceField && !f.midNumber() && in != f.shown[len(f.shown)-1]
}

// foldedChip returns what stands for a folded question. A click opens it, and keeps it open.
func (f *form) foldedChip(in *input) fyne.CanvasObject {
	chip := widgets.NewChip(in.field.Label, in.summary(), func() {
		in.folded, in.keptOpen = false, true
		f.redraw()
	})
	chip.Small, chip.Figure = true, true
	return chip
}

// foldedRows returns the rows that are folded, whose options can still be chosen by typing.
func (f *form) foldedRows() (rows []fyne.CanvasObject) {
	for _, in := range f.shown {
		if in.folded {
			rows = append(rows, in.row)
		}
	}
	return rows
}

// summary writes the answer in a few words. It is empty if there is none, or none that short.
func (in *input) summary() string {
	field := in.field
	switch field.Kind {
	case battle.ChoiceField:
		chosen := slices.IndexFunc(field.Options, func(o battle.Option) bool { return o.ID == field.Value })
		if chosen >= 0 {
			return field.Options[chosen].Label
		}
	case battle.NumberField:
		return field.Value
	case battle.ToggleField:
		if field.Value == "true" {
			return "Yes"
		}
		return "No"
	case battle.DiceField:
		if !field.LacksFaces() {
			return diceSummary(field)
		}
	}
	return ""
}

func diceSummary(field battle.Field) string {
	var words []string
	for _, face := range field.Faces {
		words = append(words, face.Text())
	}
	if field.Working != nil {
		words = append(words, "=", field.Working.Total)
	}
	return strings.Join(words, " ")
}

package gargant

import (
	"fmt"
	"slices"
	"strings"

	"muster/rules/pack"
	"muster/rules/systems/gargant"
	"muster/ui/internal/page"
)

// carapace returns the plate of the weapon there. A Titan that has none shows its crest in that place.
func (t *titan) carapace(width float64) plate {
	if slices.Contains(t.Mounts(), gargant.Carapace) {
		return t.mount(gargant.Carapace, width)
	}
	height := min(28, width*0.6)
	arms := page.Row{Height: height, Draw: func(p *page.Page, x, y float64) { crest(p, page.Box(x, y, width, height)) }}
	return plate{name: "Carapace", aside: "No weapon", rows: []page.Row{breath, arms, breath}}
}

func (t *titan) weaponRows(a gargant.Area, w gargant.Weapon, width float64) []page.Row {
	rows := t.weaponFigures(a, w, repairNumber(w), width)
	if !t.terse {
		return append(rows, t.traitRules(w, width)...)
	}
	disabledOn := ""
	if total, isOnCard := pack.Number(w.Figure("Disabled")); isOnCard {
		disabledOn = fmt.Sprintf("Disabled on %d+, repair %s", total, repairNumber(w))
	}
	if t.Disabled(a).Full() {
		return append(rows, warning(width, "Disabled: it cannot attack")...)
	}
	rows = append(rows, page.Paragraph(width, faint.Span(disabledOn))...)
	for _, handicap := range t.Handicaps(a) {
		rows = append(rows, warning(width, "To hit: "+handicap.String())...)
	}
	return rows
}

// warning lays out why a roll is harder than usual.
func warning(width float64, text string) []page.Row {
	return page.Paragraph(width, page.Bold(7, page.Rust).Span(text))
}

// repairNumber returns the face that repairs a weapon. It has a * if it is assumed, or if the card has none.
func repairNumber(w gargant.Weapon) string {
	face, isAssumed := w.RepairOn()
	if isAssumed {
		return fmt.Sprintf("%d+*", face)
	}
	return fmt.Sprintf("%d+", face)
}

// traitRules lays out the points of the pack's quick reference that name one of a weapon's traits.
func (t *titan) traitRules(w gargant.Weapon, width float64) (rows []page.Row) {
	topic := pack.Find(t.pack.Reference, "traits")
	if topic == nil {
		return nil
	}
	traits := strings.FieldsFunc(w.Figure("Traits"), func(r rune) bool { return strings.ContainsRune(",()", r) })
	for _, point := range t.pack.Points(*topic) {
		subject, rule, hasSubject := strings.Cut(point.Text, ":")
		isNamed := func(trait string) bool {
			trait = strings.TrimSpace(trait)
			return trait != "" && strings.Contains(" "+subject+" ", " "+trait+" ")
		}
		switch {
		case !slices.ContainsFunc(traits, isNamed):
		case hasSubject:
			rows = append(rows, page.Paragraph(width, strong.Span(subject+":"), plain.Span(rule))...)
		default:
			rows = append(rows, page.Paragraph(width, plain.Span(point.Text))...)
		}
	}
	return rows
}

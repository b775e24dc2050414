package rulebook

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/rules/formula"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

const (
	aboutTallies = "A number that items add up to over a warband. Energy is one. " +
		"Give an item a bonus to it, and a side counter of the same name starts at that total."
	aboutKeywords = "Something that a model is, such as Hero. Prices, force rules and moves can name it. " +
		"A unit or an item can give it, or a condition can."
)

var tallies = listing[pack.Tally]{
	kind:   "tally",
	list:   func(p *pack.Pack) *[]pack.Tally { return &p.Tallies },
	detail: func(*pack.Pack, *pack.Tally) string { return "Added up over the warband" },
	form:   func(e editor[pack.Tally]) { e.add(nameField(e), note(aboutTallies)) },
	remove: (*pack.Pack).DeleteTally,
}

var keywords = listing[pack.Keyword]{
	kind: "keyword",
	list: func(p *pack.Pack) *[]pack.Keyword { return &p.Keywords },
	detail: func(_ *pack.Pack, k *pack.Keyword) string {
		if k.When.IsSet() {
			return "Any model with " + k.When.Printed()
		}
		return "Given by units and items"
	},
	form: func(e editor[pack.Keyword]) {
		id := e.now().ID
		scope := func(p *pack.Pack) *formula.Scope { return p.Scopes().Keyword(id) }
		e.add(nameField(e),
			e.condition("Every model has it if", "only a unit or an item gives it", scope,
				func(k *pack.Keyword) *pack.Formula { return &k.When }),
			e.flag("Cards leave it out", func(k *pack.Keyword) *bool { return &k.OffCard }),
			note(aboutKeywords))
	},
	remove: (*pack.Pack).DeleteKeyword,
}

func (e statEditor) derivation() fyne.CanvasObject {
	id := e.now().ID
	scope := func(p *pack.Pack) *formula.Scope { return p.Scopes().Stat(id) }
	w := formulaAt(formula.Number, "Formula", "none: the player chooses it", scope,
		func(s *pack.Stat) *pack.Formula { return &s.Formula })
	return e.writtenRow("Worked out from other stats", w)
}

func (e statEditor) rarities() fyne.CanvasObject {
	s := e.now()
	earlier := e.pack.Stats[:slices.IndexFunc(e.pack.Stats, func(other pack.Stat) bool { return other.ID == s.ID })]
	section := e.bindToPack(field("the main stats"), "Section", func(s *pack.Stat) string { return s.Section },
		func(p *pack.Pack, text string) error {
			return p.Rename(func() { e.in(p).Section = strings.TrimSpace(text) })
		})
	rows := []fyne.CanvasObject{
		e.flag("Fixed: the builder does not offer to change it", func(s *pack.Stat) *bool { return &s.Fixed }),
		e.flag("Written with its sign, as +2", func(s *pack.Stat) *bool { return &s.Signed }),
		e.flag("Blank until a unit has a figure for it", func(s *pack.Stat) *bool { return &s.Blank }),
		e.parsed("How some values are written", "0 = None, 7 = 2d8", writeLabels, readLabels),
		halves(e.wordList("Other names", "with commas between", func(s *pack.Stat) *[]string { return &s.Aliases }),
			captioned("Section of the card", section)),
	}
	if len(earlier) > 0 {
		above := func(s *pack.Stat) *string { return &s.Above }
		rows = append(rows, oneOf(e.editor, "It should be higher than", above, noneOr("Nothing", earlier)...))
	}
	rows = append(rows, e.audience(func(s *pack.Stat) *pack.Audience { return &s.Audience }))
	rows = append(rows, e.source(func(s *pack.Stat) *pack.Provenance { return &s.Provenance },
		func(s *pack.Stat) *string { return &s.Source }))
	used := s.Fixed || s.Signed || s.Blank || len(s.Labels)+len(s.Aliases) > 0 || s.Section != "" || s.Above != ""
	return e.fold("More", used || !s.IsEveryone(), rows...)
}

func writeLabels(s *pack.Stat) string {
	byNumber := func(a, b string) int {
		first, _ := strconv.Atoi(a)
		second, _ := strconv.Atoi(b)
		return first - second
	}
	var labels []string
	for _, value := range slices.SortedFunc(maps.Keys(s.Labels), byNumber) {
		labels = append(labels, value+" = "+s.Labels[value])
	}
	return strings.Join(labels, ", ")
}

func readLabels(s *pack.Stat, text string) error {
	s.Labels = map[string]string{}
	for _, pair := range splitList(text) {
		value, label, _ := strings.Cut(pair, "=")
		n, isNumber := pack.Number(value)
		if !isNumber || strings.TrimSpace(label) == "" {
			return fmt.Errorf("%q is not a value and its label, such as 0 = None", pair)
		}
		s.Labels[strconv.Itoa(n)] = strings.TrimSpace(label)
	}
	return nil
}

// statSections offers each section of stats, for leaving off the card.
func statSections(p *pack.Pack) (options []widgets.Option) {
	for _, s := range p.Stats {
		if s.Section != "" && !slices.Contains(options, option(s.Section, s.Section)) {
			options = append(options, option(s.Section, s.Section))
		}
	}
	return options
}

// noteModelPrice says when the stats' own prices count for nothing.
func (f *form) noteModelPrice() {
	price := f.pack.ModelPrice
	if price.IsSet() && !slices.Contains(slices.Collect(price.Mentions), pack.TheStatsCost) {
		f.add(note("A model's price is a formula, under Game. Prices of stats count only if that names stats cost."))
	}
}

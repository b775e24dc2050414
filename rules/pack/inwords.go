package pack

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"muster/rules/english"
)

// This file puts a pack's rules in words, for the Rules screen and the quick reference.

var printedSigns = strings.NewReplacer(" * ", " × ", " / ", " ÷ ", " - ", " − ", ">=", "≥", "<=", "≤", "\n", " ")

// Printed returns the formula with the signs of a rulebook.
func (f Formula) Printed() string { return printedSigns.Replace(f.Text) }

// InWords says what the limit counts, and its bounds.
func (l *Limit) InWords() string {
	counted := string(cmp.Or(l.Count, CountModels))
	if l.Of.IsSet() {
		counted += " with " + l.Of.Printed()
	}
	switch {
	case !l.Adds.IsSet():
	case !l.Of.IsSet():
		counted = l.Adds.Printed()
	case SameWords(l.Adds.Text, TheCost.ID):
		counted = "the cost of " + counted
	default:
		counted = l.Adds.Printed() + ", added up over " + counted
	}
	bounds := "at most " + l.Max.Printed()
	switch {
	case l.Min.Text == l.Max.Text:
		bounds = "exactly " + l.Min.Printed()
	case !l.Max.IsSet():
		bounds = "at least " + l.Min.Printed()
	case l.Min.IsSet():
		bounds = "from " + l.Min.Printed() + " to " + l.Max.Printed()
	}
	if l.When.IsSet() {
		bounds += ", if " + l.When.Printed()
	}
	where := "In the force"
	if l.Per == PerUnit || l.Per == PerModel {
		where = "For each " + string(l.Per)
	}
	return fmt.Sprintf("%s, %s: %s.", where, counted, bounds)
}

// InWords says who has a budget in the currency, and how large it is.
func (c *Currency) InWords() string {
	text := "It has no budget."
	if c.Budget.IsSet() {
		text = fmt.Sprintf("Each %s may spend %s.", cmp.Or(c.Per, PerForce), c.Budget.Printed())
	}
	if c.Base.IsSet() {
		text += " Before its items, a model costs " + c.Base.Printed() + "."
	}
	return text
}

// OfferName returns the name of the item or, failing that, the template with an id.
func (p *Pack) OfferName(id string) string {
	if item := p.Item(id); item != nil {
		return item.Name
	}
	return p.Template(id).Name
}

// FactionInWords says what sets a faction apart.
func (p *Pack) FactionInWords(f *Faction) string {
	texts := []string{f.About}
	if f.Within != "" {
		texts = append(texts, "Part of "+Find(p.Factions, f.Within).Name+".")
	}
	for _, id := range slices.Sorted(maps.Keys(f.Prices)) {
		texts = append(texts, p.OfferName(id)+" costs "+f.Prices[id].Printed()+".")
	}
	for _, id := range f.Bans {
		texts = append(texts, "No "+p.OfferName(id)+".")
	}
	return strings.TrimSpace(strings.Join(texts, " "))
}

// Table returns the chart's rows as they are printed. A number that holds up to the next row's is written as a span.
func (c *Chart) Table() (rows [][2]string) {
	from, _ := c.columns()
	ofNumbers := !slices.ContainsFunc(from, func(cell Cell) bool {
		_, isNumber := cell.number()
		return !isNumber
	})
	for i, row := range c.Rows {
		span := string(row.From)
		if ofNumbers {
			span = spanFrom(from[i:])
		}
		rows = append(rows, [2]string{span, string(row.Gives)})
	}
	return rows
}

// spanFrom writes the numbers from the first of some cells up to the second.
func spanFrom(cells []Cell) string {
	if len(cells) == 1 {
		return string(cells[0]) + " or more"
	}
	low, lowErr := strconv.Atoi(string(cells[0]))
	next, nextErr := strconv.Atoi(string(cells[1]))
	switch {
	case lowErr != nil || nextErr != nil:
		return fmt.Sprintf("%s to under %s", cells[0], cells[1])
	case next == low+1:
		return string(cells[0])
	}
	return fmt.Sprintf("%d to %d", low, next-1)
}

// Table returns each face of the die: its number, and its symbols. A die with numbers has one row for them all.
func (d *SymbolDie) Table() (rows [][2]string) {
	if len(d.Faces) == 0 {
		return [][2]string{{fmt.Sprint("d", d.Sides), "plain numbers"}}
	}
	for i, face := range d.Faces {
		rows = append(rows, [2]string{strconv.Itoa(i + 1), cmp.Or(strings.Join(face, ", "), "blank")})
	}
	return rows
}

// InWords returns a line for each of the check's steps.
func (c *Check) InWords() (lines []string) {
	for _, step := range c.Steps {
		name := step.Name
		if !SameWords(step.Name, step.ID) {
			name += " (" + step.ID + ")"
		}
		if step.AskWhen.IsSet() {
			lines = append(lines, name+": a choice, if "+step.AskWhen.Printed())
		} else {
			lines = append(lines, name+": "+step.Is.Printed())
		}
	}
	return lines
}

// MoveInWords says who makes a move, at whom, and with which check.
func (p *Pack) MoveInWords(m *Move) string {
	parts := []string{"By any model"}
	if m.For.IsSet() {
		parts[0] = "By a model with " + m.For.Printed()
	}
	if m.When.IsSet() {
		parts = append(parts, "if "+m.When.Printed())
	}
	if m.Target != "" {
		parts = append(parts, "at one "+string(m.Target))
	}
	check := Find(p.Checks, m.Check)
	if check == nil {
		return strings.Join(parts, ", ") + "."
	}
	var given []string
	for _, param := range check.Params {
		if value := m.With[param.ID]; value.IsSet() && !param.Hidden {
			given = append(given, param.ID+": "+value.Printed())
		}
	}
	parts = append(parts, "rolling "+check.Name)
	if given == nil {
		return strings.Join(parts, ", ") + "."
	}
	return strings.Join(parts, ", ") + " (" + strings.Join(given, "; ") + ")."
}

// PlayInWords returns the order of a turn, and how the game ends, a sentence at a time.
func (p *Pack) PlayInWords() (lines []string) {
	play, turn := p.Play, cmp.Or(p.Turn, "turn")
	say := func(before string, f Formula) {
		if f.IsSet() {
			lines = append(lines, before+f.Printed()+".")
		}
	}
	switch play.Order {
	case BySides:
		lines = append(lines, "Each side has one go in each "+turn+".")
	case Alternating:
		lines = append(lines, "The sides take it in turns to give one model its go.")
	case ByModels:
		lines = append(lines, "Each model has one go in each "+turn+".")
	}
	for i, phase := range play.Phases {
		lines = append(lines, fmt.Sprintf("Phase %d: %s.", i+1, phase.Name))
	}
	say("Models go from the highest down, by ", play.Initiative)
	say("A go ends when: ", play.GoEnds)
	say("A model loses its go if: ", play.Skips)
	say("A model is out when: ", play.OutWhen)
	say("A side wins when: ", play.Wins)
	say("A side loses when: ", play.Loses)
	if play.Turns > 0 {
		lines = append(lines, "The game ends after "+english.Counted(play.Turns, turn)+".")
	}
	say("The highest score then wins: ", play.Score)
	return lines
}

// TokenSigns returns the pictures that a token or a symbol can be drawn as.
func TokenSigns() []string { return slices.Clone(signs) }

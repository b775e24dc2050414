package list

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// fixedPrice captures a price, which may have spaces between its thousands, and its kind.
const fixedPrice = `(?: @ (\S+(?: \d{3}\b[\d.,]*)*) ?(.*))?`

var (
	countFirst = regexp.MustCompile(`^\d+x `)
	fixedLine  = regexp.MustCompile(`^(?:(\d{1,3})x )?(` + quotedText + `|[^:@]*?)(?:: (` + quotedText + `|[^@]*?))?` +
		fixedPrice + `$`)
	// editedPrice captures a price that a player has put at the end of a line: its mark, its number and its kind.
	editedPrice = regexp.MustCompile(`(?:\s*([-–—=:,@(\[|\t])\s*|\s+)` +
		`(\d{1,3}(?: \d{3})+|\d[\d.,']*) ?(\pL*)\.?[)\]]?$`)
	pointsWord = regexp.MustCompile(`(?i)^(?:pts?|points?|credits?|cr)$`)
)

// statesPrices reports whether a list from another builder has any prices as Muster writes them.
func statesPrices(lines []string) bool {
	return slices.ContainsFunc(lines, func(line string) bool {
		return !strings.HasPrefix(line, noteLead) && (strings.Contains(line, " @ ") || sumLine.MatchString(line))
	})
}

// withPriceMarked rewrites a price such as "- 120 pts" or "(120)" as Muster writes one.
func (r *textReader) withPriceMarked(text string) string {
	if strings.Contains(text, " @ ") {
		return text
	}
	match := editedPrice.FindStringSubmatch(text)
	if match == nil {
		return text
	}
	mark, number, kind := match[1], match[2], match[3]
	isMoney := kind != "" && (pointsWord.MatchString(kind) || strings.EqualFold(kind, r.Roster.SystemInfo.Currency))
	isSetApart := r.priced && kind == "" && mark != "" && !strings.ContainsAny(mark, "(,:")
	if !isMoney && !isSetApart {
		return text
	}
	return strings.TrimSpace(strings.TrimSuffix(text, match[0]) + " @ " + number + " " + kind)
}

// isFixed reports whether a line of a list from another builder is a unit. Without a bullet, it needs a price.
func (r *textReader) isFixed(l textLine, key string) bool {
	if r.Roster.Import == nil || l.bulleted {
		return r.Roster.Import != nil
	}
	mayBeUnit := key == "" && !l.heading && !sumLine.MatchString(l.text) && (r.titled || r.block != nil)
	return mayBeUnit && strings.Contains(r.withPriceMarked(l.text), " @ ")
}

func (r *textReader) readFixed(l textLine) error {
	if err := r.close(); err != nil {
		return err
	}
	match := fixedLine.FindStringSubmatch(r.withPriceMarked(l.text))
	if match == nil {
		return onLine(l.number, errors.New(`a unit is written as "3x Name: its options @ 40 pts"`))
	}
	count, name, price := match[1], match[2], match[4]
	f := fixed{name: unquoted(name), options: unquoted(match[3])}
	var unit string
	var err error
	f.cost.Amount, unit, err = r.notation.proseAmountIn(cmp.Or(price, "0"))
	if err != nil {
		return onLine(l.number, err)
	}
	f.cost.Kind = cmp.Or(match[5], unit)

	line := Line{Number: l.number, Text: l.written}
	if count == "" && f.name == name {
		models, rest := countInName(tokenise(name))
		if l.bulletNumber > 0 && plural(rest) {
			models = max(models, l.bulletNumber)
		}
		if models > 0 {
			count, f.name = strconv.Itoa(models), rest.name()
		} else if r.priced && hasLooseNumber(name) && !l.isAsExported(true) {
			const format = "The number in %q is taken as part of its name. A count is written as 3x."
			line.warnings = append(line.warnings, fmt.Sprintf(format, name))
		}
	}
	if price == "" && r.priced {
		line.warnings = append(line.warnings, "It has no price, so it costs 0. A price is written as @ 40.")
	}
	return r.addFixed(line, f, count)
}

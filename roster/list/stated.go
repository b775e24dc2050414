package list

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"muster/roster"
	"muster/rules/pack"
)

// claim is a figure that a list states, which Muster works out for itself.
type claim struct {
	tally  string // empty for the cost
	amount pack.Amount
}

var (
	writtenAmount = regexp.MustCompile(`^\p{Sc}?\s*([-−+]?\d[\d.,' ]*?(?:E[-+]\d\d)?)\s*(\p{Sc}|\pL[\pL ]*)?\.?$`)
	grouped       = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(?:([.,' ])\d{3})+(?:([.,])\d+)?$`)
	errNoAmount   = errors.New("no number")
)

// amountIn reads a price as people and spreadsheets write it: 12, 12,5, $12 or 1 200 pts. What follows the number is its unit.
func amountIn(text string) (_ pack.Amount, unit string, err error) {
	match := writtenAmount.FindStringSubmatch(strings.TrimSpace(norm.NFKC.String(text)))
	if match == nil {
		return 0, "", fmt.Errorf("%q is %w", text, errNoAmount)
	}
	number := strings.Replace(match[1], "−", "-", 1)
	if groups := grouped.FindStringSubmatch(number); groups != nil {
		if groups[1] == groups[2] {
			return 0, "", fmt.Errorf("%q is %w", text, errNoAmount)
		}
		// A lone 1.250 is read as Muster writes it, with a decimal point. Muster never writes the last 0.
		lone := groups[2] == "" && strings.Count(number, groups[1]) == 1
		if lone && (groups[1] == "," || groups[1] == "." && strings.HasSuffix(number, "0")) {
			plain := strings.Replace(number, groups[1], "", 1)
			return 0, "", fmt.Errorf("%s could be %s or a fraction; write it with no mark between the thousands", number, plain)
		} else if !lone || groups[1] != "." {
			number = strings.ReplaceAll(number, groups[1], "")
		}
	}
	amount, err := pack.ParseAmount(strings.Replace(number, ",", ".", 1))
	return amount, match[2], err
}

// amountAt reads the number that a stretch opens with, and whether the currency follows it. In prose, 1,250 is over a thousand.
func (v *vocabulary) amountAt(t tokens) (_ pack.Amount, size int, money bool) {
	if t.at(0).kind != word || !hasDigit(t[0].text) {
		return 0, 0, false
	}
	text, size := t[0].text, 1
	if digits := t.at(2).source; t.at(1).source == "," && digits != "" && isDigit(digits[0]) {
		if text, size = text+","+digits, 3; len(digits)-len(strings.TrimLeft(digits, "0123456789")) == 3 {
			text = t[0].text + digits
		}
	}
	amount, unit, err := amountIn(text)
	if err != nil || unit != "" && v.money.called(unit) == nil {
		return 0, 0, false
	}
	_, name := v.money.opening(t[size:], always)
	return amount, size + name, unit != "" || name > 0
}

func always[T any]([]T, int) bool { return true }

// claimAt reads a stated cost or tally: @ 81, 81 credits, Cost: 81, [81], 2 Energy Points or Energy 2.
func (v *vocabulary) claimAt(t tokens) (c claim, size int) {
	tally, lead := v.tallies.opening(t, always)
	if tally != nil {
		c.tally = tally[0]
	} else if t.at(0).is("@", "=", "cost", "total", "points", "price") {
		lead = 1
	}
	if lead > 0 && t.at(lead).is(":", "=") {
		lead++
	}
	amount, n, money := v.amountAt(t[lead:])
	if c.amount, size = amount, lead+n; n == 0 {
		return c, 0
	}
	if tally, name := v.tallies.opening(t[size:], always); lead == 0 && !money && tally != nil {
		return claim{tally[0], amount}, size + name
	}
	if t.at(size).is("each", "ea", "apiece", "total") {
		return c, size + 1
	} else if lead == 0 && !money {
		return c, 0
	}
	return c, size
}

// actual returns what a claim should have said, and its unit.
func (c claim) actual(b *roster.Bill, cost pack.Amount, tallies []roster.Tally) (_ pack.Amount, unit string) {
	for _, t := range tallies {
		if t.ID == c.tally {
			return pack.Whole(t.Value), t.Name
		}
	}
	return cost, b.Pack.Money()
}

// excess returns by how much a claim about a unit is over. It may be for one model or for all.
func (c claim) excess(b *roster.Bill, u *roster.UnitBill) pack.Amount {
	each, _ := c.actual(b, u.Each, u.Tallies)
	if c.amount == each {
		return 0
	}
	return c.amount - each.Times(u.Unit.Count)
}

func (c claim) mismatch(actual pack.Amount, unit string) string {
	return fmt.Sprintf("The list states %s, and it adds up to %s.", strings.TrimSpace(c.amount.String()+" "+unit), actual)
}

package list

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"muster/rules/pack"
)

var (
	// writtenAmount captures a number and the unit after it.
	writtenAmount = regexp.MustCompile(`^\p{Sc}?\s*([-−+]?\d[\d.,'’ ]*?(?:E[-+]\d\d?)?)\s*(\p{Sc}|\pL[\pL -]*)?\.?$`)
	errNoAmount   = errors.New("no number")
)

// splitAmount parts a price such as $12 or 1 200 pts into its number and the unit after it.
func splitAmount(text string) (number, unit string, ok bool) {
	match := writtenAmount.FindStringSubmatch(strings.TrimSpace(norm.NFKC.String(text)))
	if match == nil {
		return "", "", false
	}
	return match[1], match[2], true
}

// amountIn reads a price as people and spreadsheets write it: 12, 12,5, $12 or 1,350,000 C-bills.
// It refuses a number such as 850,000 if the notation does not say which it is, thousands or a fraction.
func (n notation) amountIn(text string) (_ pack.Amount, unit string, err error) {
	const shortNumber = 9 // digits, which are within any limit
	if text != "" && len(text) <= shortNumber && leadingDigits(text) == len(text) {
		whole, err := strconv.Atoi(text)
		return pack.Whole(whole), "", err
	}
	number, unit, ok := splitAmount(text)
	if !ok {
		return 0, "", fmt.Errorf("%q is %w", text, errNoAmount)
	}
	number, err = n.resolve(number)
	if err != nil {
		return 0, "", err
	}
	amount, err := pack.ReadAmount(number)
	return amount, unit, err
}

// proseAmountIn is amountIn for running text, where 1,250 is always over a thousand.
func (n notation) proseAmountIn(text string) (_ pack.Amount, unit string, err error) {
	if strings.Contains(text, ",") {
		n = commaThousands
	}
	return n.amountIn(text)
}

// amountAt reads the number that a stretch opens with, and whether the currency follows it.
// Right after a word, as in "Squad 2 120 pts", what could be two numbers is not taken for one.
func (v *vocabulary) amountAt(t tokens) (_ pack.Amount, size int, money bool) {
	return v.numberAt(t, !t.at(0).afterWord)
}

// numberAt reads the number at the start of t, and returns its value, its length in tokens and whether a currency goes
// with it. Set begins if a number must start here, as after "Cost".
func (v *vocabulary) numberAt(t tokens, begins bool) (_ pack.Amount, size int, money bool) {
	if t.at(0).kind != word || !hasDigit(t[0].text) {
		return 0, 0, false
	}
	text, size := joinGroups(t, begins)
	amount, unit, err := v.notation.proseAmountIn(text)
	if err != nil || unit != "" && v.money.called(unit) == nil {
		return 0, 0, false
	}
	_, name := v.money.opening(t[size:], always)
	return amount, size + name, unit != "" || name > 0
}

// joinGroups puts together again the number that a stretch opens with, which its commas or spaces have parted.
func joinGroups(t tokens, begins bool) (text string, size int) {
	text, size = t[0].text, 1
	spaced := spacedGroups(t)
	if spaced > 1 || spaced == 1 && (begins || t[1].text[0] == '0') {
		size += spaced
		text = t[:size].String()
	}
	for t.at(size).source == "," && leadingDigits(t.at(size+1).source) > 0 {
		digits := t[size+1].source
		thousands := leadingDigits(digits) == groupSize && !strings.ContainsAny(text, ". '’") && text != "0"
		switch {
		case thousands:
			text, size = text+digits, size+2
		case size == 1 || strings.Contains(text, " "):
			return text + "," + digits, size + 2 // its decimals
		default:
			return text, size
		}
	}
	return text, size
}

const groupSize = 3 // digits

// spacedGroups counts the groups of three digits that follow the first token, as the two of 1 350 000 do.
func spacedGroups(t tokens) (groups int) {
	const most = 5 // which is beyond any amount
	if t.at(1).kind != word || leadingDigits(t[1].text) != groupSize {
		return 0
	}
	first := strings.TrimLeftFunc(t[0].text, func(r rune) bool { return !isLetterOrDigit(r) })
	if len(first) > groupSize || leadingDigits(first) < len(first) || first[0] == '0' {
		return 0
	}
	for _, next := range t[1:min(len(t), 1+most)] {
		if next.kind != word || leadingDigits(next.text) != groupSize {
			break
		}
		groups++
		if len(next.text) > groupSize { // it has decimals or a unit
			break
		}
	}
	return groups
}

// priceInBraces reads the value of {Cost: 1,350,000}, or returns nil if that is no price.
// A lone point is a decimal one unless the file shows otherwise.
func (v *vocabulary) priceInBraces(text string) *pack.Amount {
	amount, unit, err := v.notation.proseAmountIn(text)
	if err != nil || unit != "" && v.money.called(unit) == nil {
		amount, err = pack.ParseAmount(text)
	}
	if err != nil {
		return nil
	}
	return &amount
}

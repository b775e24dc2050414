package list

import (
	"cmp"
	"strings"

	"muster/rules/pack"
)

// readTitle reads the warband's name, and what is said of it after that.
func (r *textReader) readTitle(l textLine, t tokens) {
	size := len(t)
	for i := len(t) - 1; i > 0; i-- {
		_, claim := r.claimAt(t[i:])
		_, pair := r.pairAt(t[i:])
		_, amount, _ := r.amountAt(t[i:])
		if claim+pair > 0 || t[i-1].kind == mark && t.at(i+1).is("unit", "units", "model", "models") ||
			t[i-1].is("(") && amount > 0 && t.at(i+amount).is(")") && strings.HasSuffix(t[i-1].source, "[") {
			size = i
		}
	}
	name := t[:size].trimmed()
	if name.at(len(name)-1).is("limit", "max") && len(name) > 1 && size < len(t) {
		name = name[:len(name)-1].trimmed()
	}
	r.titled, r.Roster.Name = true, name.name()
	r.Lines = append(r.Lines, Line{
		Number: l.number, Text: l.written, Unit: -1, Role: RoleName, claims: r.readSums(t, size),
	})
}

// readSums reads from a place on. A figure after @, = or Total is what the warband
// is said to cost. Any other, as in "Rust Pirates (250 credits)", is its limit.
func (r *textReader) readSums(t tokens, from int) (claims []claim) {
	for i := from; i < len(t); i++ {
		pair, paired := r.pairAt(t[i:])
		c, claimed := r.claimAt(t[i:])
		bare, digits, _ := r.amountAt(t[i:])
		switch {
		case paired > 0:
			claims, r.Roster.Limit, i = append(claims, claim{amount: pair[0]}), max(0, pair[1]), i+paired-1
		// the first of a pair, which is read when its number is reached
		case claimed > 0 && t.at(i+claimed).is("/", "of"):
		case claimed > 0 && (c.tally != "" || from == 0 || t[i].is("@", "=", "total", "cost")):
			claims, i = append(claims, c), i+claimed-1
		case claimed > 0:
			r.Roster.Limit, i = cmp.Or(r.Roster.Limit, max(0, c.amount)), i+claimed-1
		case digits > 0 && t.at(i-1).is("(") && t.at(i+digits).is(")"):
			r.Roster.Limit = cmp.Or(r.Roster.Limit, max(0, bare))
		}
	}
	return claims
}

// pairAt reads a total against a limit, as "247 / 250 credits".
func (v *vocabulary) pairAt(t tokens) (_ [2]pack.Amount, size int) {
	total, n, _ := v.amountAt(t)
	if n == 0 || !t.at(n).is("/", "of") {
		return [2]pack.Amount{}, 0
	}
	limit, m, money := v.numberAt(t[n+1:], true)
	if !money {
		return [2]pack.Amount{}, 0
	}
	return [2]pack.Amount{total, limit}, n + 1 + m
}

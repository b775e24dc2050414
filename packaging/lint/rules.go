//go:build ruleguard

// Package gorules holds the project's own lint rules, which gocritic loads. It is no part of the program.
package gorules

import "github.com/quasilyte/go-ruleguard/dsl"

// hiddenStatement reports a statement in the header of an if or a switch, unless it only declares what the
// condition tests, as in "if err := f(); err != nil".
func hiddenStatement(m dsl.Matcher) {
	const advice = "put this statement on its own line, before the if or the switch"

	m.Match(
		`if $first; $_ { $*_ }`,
		`if $first; $_ { $*_ } else { $*_ }`,
		`if $first; $_ { $*_ } else if $*_ { $*_ }`,
		`if $first; $_ { $*_ } else if $*_ { $*_ } else { $*_ }`,
		`switch $first; $_ { $*_ }`,
	).
		Where(!m["first"].Text.Matches(`^[\w, ]+ := `)).
		Report(advice)

	m.Match(
		`if $x := $_; $test { $*_ }`,
		`if $x := $_; $test { $*_ } else { $*_ }`,
		`switch $x := $_; $test { $*_ }`,
	).
		Where(!m["test"].Contains(`$x`)).
		Report(advice)

	m.Match(`if $x, $y := $*_; $test { $*_ }`, `if $x, $y := $*_; $test { $*_ } else { $*_ }`).
		Where(!m["test"].Contains(`$x`) && !m["test"].Contains(`$y`)).
		Report(advice)

	m.Match(`switch $_; { $*_ }`).Report(advice)
}

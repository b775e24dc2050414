package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"muster/rules/dice"
	"muster/rules/pack"
)

// Check is a roll that can be made on its own, outside a game. Roll calls the
// same function that the referee does.
type Check struct {
	Name   string
	Params []Param
	Roll   func(Args, pack.Rulings, dice.Source) Outcome
}

// Outcome is the result of a check: a comparable struct, whose JSON fields are
// the check's result fields and whose String says it to a player.
type Outcome fmt.Stringer

// Param is a parameter of a check: one of Options, or else a whole number from
// Min to Max. One without a Default must be given.
type Param struct {
	Name     string
	Default  string
	Options  []string
	Min, Max int
}

// Args holds a valid value for each parameter of a check.
type Args map[string]string

// Int returns the value of a number parameter.
func (a Args) Int(name string) int {
	n, _ := strconv.Atoi(a[name]) // Bind has vouched for it
	return n
}

// Check returns the system's check of the given name. Each roll table of its pack is one too.
func (s System) Check(name string) (Check, error) {
	var names []string
	for _, c := range slices.Concat(s.Checks, tableChecks(s.Pack)) {
		if strings.EqualFold(c.Name, name) {
			return c, nil
		}
		names = append(names, c.Name)
	}
	if len(names) == 0 {
		return Check{}, fmt.Errorf("%s has no checks to roll", s.Pack.Name)
	}
	return Check{}, fmt.Errorf("%s has no check %q; it has: %s", s.Pack.Name, name, strings.Join(names, ", "))
}

// Bind checks the given values against the parameters, and fills in defaults.
func (c Check) Bind(given map[string]string) (Args, error) {
	var names []string
	for _, p := range c.Params {
		names = append(names, p.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if !slices.Contains(names, name) {
			return nil, fmt.Errorf("%s has no parameter %q; it has: %s", c.Name, name, cmp.Or(strings.Join(names, ", "), "none"))
		}
	}
	args := Args{}
	for _, p := range c.Params {
		value, ok := given[p.Name]
		switch {
		case !ok && p.Default == "":
			return nil, fmt.Errorf("%s needs %s=, which is %s", c.Name, p.Name, p.domain())
		case !ok:
			value = p.Default
		case !p.allows(value):
			return nil, fmt.Errorf("%s must be %s, not %q", p.Name, p.domain(), value)
		}
		args[p.Name] = value
	}
	return args, nil
}

func (p Param) allows(value string) bool {
	if p.Options != nil {
		return slices.Contains(p.Options, value)
	}
	n, err := strconv.Atoi(value)
	return err == nil && p.Min <= n && n <= p.Max
}

func (p Param) domain() string {
	if p.Options != nil {
		return "one of " + strings.Join(p.Options, ", ")
	}
	return fmt.Sprintf("a whole number from %d to %d", p.Min, p.Max)
}

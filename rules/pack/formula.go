package pack

import (
	"fmt"
	"strings"

	"muster/rules/formula"
)

// Formula is a formula as a pack has it. It is compiled when the pack is checked.
// The zero Formula is one that was left out: as a condition, it always holds.
type Formula struct {
	Text             string
	*formula.Formula `toml:"-"`
}

// Written returns a formula that is yet to be compiled, for use within Edit.
func Written(text string) Formula { return Formula{Text: strings.TrimSpace(text)} }

// IsSet reports whether the formula was given.
func (f Formula) IsSet() bool { return f.Text != "" }

func (f Formula) String() string { return f.Text }

// MarshalText implements encoding.TextMarshaler.
func (f Formula) MarshalText() ([]byte, error) { return []byte(f.Text), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (f *Formula) UnmarshalText(text []byte) error {
	*f = Written(string(text))
	return nil
}

// Amount works the formula out as a price, to the nearest thousandth.
func (f Formula) Amount(env formula.Env) (Amount, error) {
	value, err := f.Eval(env)
	if err != nil {
		return 0, err
	}
	thousandths, fits := value.Scaled(amountScale)
	if !fits || !Amount(thousandths).Storable() {
		return 0, fmt.Errorf("it comes to more than the limit of %s", MaxAmount.Grouped())
	}
	return Amount(thousandths), nil
}

// Value returns the amount as a number for a formula.
func (a Amount) Value() formula.Value { return formula.Fraction(int64(a), amountScale) }

// Sentence is text with formulas in braces. One that was left out writes nothing.
type Sentence struct {
	Text              string
	*formula.Sentence `toml:"-"`
}

// MarshalText implements encoding.TextMarshaler.
func (s Sentence) MarshalText() ([]byte, error) { return []byte(s.Text), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Sentence) UnmarshalText(text []byte) error {
	*s = Sentence{Text: strings.TrimSpace(string(text))}
	return nil
}

// Order is a change that a move makes, such as "take 1 from target's Wounds".
type Order struct {
	Text            string
	*formula.Change `toml:"-"`
}

// MarshalText implements encoding.TextMarshaler.
func (o Order) MarshalText() ([]byte, error) { return []byte(o.Text), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (o *Order) UnmarshalText(text []byte) error {
	*o = Order{Text: strings.TrimSpace(string(text))}
	return nil
}

// compiled notes the mistake in a formula's text, if there is one.
func (in *inspection) compiled(key, text string, err error) {
	const shown = 60
	if len([]rune(text)) > shown {
		text = string([]rune(text)[:shown]) + "…"
	}
	in.require(err == nil, key, "in “%s”: %v", strings.Join(strings.Fields(text), " "), err)
}

// formula compiles a formula, if it is set. The scope is a function, as most packs need none to be made.
func (in *inspection) formula(key string, f *Formula, scope func() *formula.Scope, want formula.Kind) {
	if !f.IsSet() || in.first != nil {
		return
	}
	var err error
	f.Formula, err = formula.Compile(f.Text, scope(), formula.Options{Want: want})
	in.compiled(key, f.Text, err)
}

func (in *inspection) number(key string, f *Formula, scope func() *formula.Scope) {
	in.formula(key, f, scope, formula.Number)
}

func (in *inspection) test(key string, f *Formula, scope func() *formula.Scope) {
	in.formula(key, f, scope, formula.YesNo)
}

func (in *inspection) sentence(key string, s *Sentence, scope func() *formula.Scope) {
	if s.Text == "" || in.first != nil {
		return
	}
	var err error
	s.Sentence, err = formula.CompileSentence(s.Text, scope())
	in.compiled(key, s.Text, err)
}

// among notes a fault unless a word is one of some, or is left out.
func among[S ~string](in *inspection, key string, word S, allowed ...S) {
	var names []string
	for _, each := range allowed {
		if word == each {
			return
		}
		names = append(names, string(each))
	}
	in.require(word == "", key, "%s is one of %s, and not %q%s", key, strings.Join(names, ", "), word,
		formula.DidYouMean(string(word), names))
}

// known notes a fault unless each id is that of an entry in a list.
func known[T Listed](in *inspection, key, what string, list []T, ids ...string) {
	for _, id := range ids {
		if id != "" && Find(list, id) == nil {
			in.require(false, key, "%q is no %s%s", id, what, formula.DidYouMean(id, idsOf(list)))
		}
	}
}

func idsOf[T Listed](list []T) []string {
	ids := make([]string, len(list))
	for i, entry := range list {
		ids[i] = entry.entry().ID
	}
	return ids
}

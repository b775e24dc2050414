package battle

import (
	"slices"
	"strconv"
	"strings"

	"muster/rules/dice"
)

// Working shows how a roll was read, so that the players can check the referee. It is new in format 2.
type Working struct {
	Faces  []dice.Face `json:"faces,omitempty"`  // the dice that were read, if they are not just the roll's own
	Struck []int       `json:"struck,omitempty"` // the places, from 0, of the dice that do not count
	Added  bool        `json:"added,omitempty"`  // the dice are added up, and not read one by one
	Needs  string      `json:"needs,omitempty"`  // what a die must show, such as "4 or more"
	Terms  []string    `json:"terms,omitempty"`  // each modifier by name: of the sum, or else of what is needed
	Total  string      `json:"total,omitempty"`  // such as "7" or "2 hits"
	Band   string      `json:"band,omitempty"`   // what the total means
}

// Modifier writes a modifier with its sign and its name, such as "−2 cover".
func Modifier(amount int, name string) string { return Signed(amount) + " " + name }

// Signed writes a modifier with a plus or a true minus sign.
func Signed(n int) string {
	switch {
	case n > 0:
		return "+" + strconv.Itoa(n)
	case n < 0:
		return "−" + strconv.Itoa(-n)
	}
	return "0"
}

// Explain gives a question's roll its working. If discounted is not nil, it says which dice to strike out.
// While a die is missing, only what was known before the roll is kept.
func (q Question) Explain(w Working, discounted func(dice.Face) bool) Question {
	return q.change(func(f *Field) {
		source := q.call.sources[f.Key]
		if source.Short() {
			f.Working = &Working{Added: w.Added, Needs: w.Needs, Terms: w.Terms}
			return
		}
		for i, face := range w.DiceOf(source.Faces()) {
			if discounted != nil && discounted(face) {
				w.Struck = append(w.Struck, i)
			}
		}
		f.Working = &w
	})
}

// DiceOf returns the dice that were read, given those of the roll.
func (w *Working) DiceOf(rolled []dice.Face) []dice.Face {
	if w.Faces != nil {
		return w.Faces
	}
	return rolled
}

// Counts reports whether the die at a place counts.
func (w *Working) Counts(place int) bool { return !slices.Contains(w.Struck, place) }

// Target writes what each die needs and why, or nothing if the roll has no such target.
func (w *Working) Target() string {
	switch {
	case w.Needs == "":
		return ""
	case len(w.Terms) == 0:
		return "Needs " + w.Needs
	}
	return "Needs " + w.Needs + ": " + strings.Join(w.Terms, ", ")
}

// Modifiers returns the terms that are added to the dice.
func (w *Working) Modifiers() []string {
	if w.Needs != "" {
		return nil
	}
	return w.Terms
}

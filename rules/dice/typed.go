package dice

import "fmt"

// Typed is a Source that hands out the faces that a player gave, in order.
//
// Where a face is missing or impossible it hands out a 1, so that the rule can
// run to its end without checking. Whatever the rule decides is then void:
// Short says so, and Faces says which dice to ask the player for.
type Typed struct {
	given []int
	asked []Face
	short bool
}

// NewTyped returns a Source of the given faces.
func NewTyped(faces []int) *Typed { return &Typed{given: faces} }

// Roll implements Source.
func (t *Typed) Roll(dice ...Die) []int {
	// A roll that follows made-up faces may never be needed, so it is not listed.
	listed := !t.short
	values := make([]int, len(dice))
	for i, d := range dice {
		values[i] = 1
		if !listed {
			continue
		}
		face := Face{Die: d}
		if at := len(t.asked); at < len(t.given) && d.Shows(t.given[at]) {
			face.Value, values[i] = t.given[at], t.given[at]
		} else {
			t.short = true
		}
		t.asked = append(t.asked, face)
	}
	return values
}

// Short reports whether a die was called for that has no usable face.
func (t *Typed) Short() bool { return t.short }

// Faces returns the dice called for so far, with 0 for each face still wanted.
func (t *Typed) Faces() []Face { return t.asked }

// Err explains why the faces were too few, too many or impossible, if they were.
func (t *Typed) Err() error {
	for i, f := range t.asked {
		switch {
		case i >= len(t.given):
			return fmt.Errorf("too few dice: %d given, and this roll needs %d", len(t.given), len(t.asked))
		case f.Value == 0:
			return fmt.Errorf("die %d is a %s and cannot show %d", i+1, f.Die, t.given[i])
		}
	}
	if len(t.given) > len(t.asked) {
		return fmt.Errorf("too many dice: %d given, and this roll needs %d", len(t.given), len(t.asked))
	}
	return nil
}

package rogueplanet

import (
	"fmt"
	"slices"

	"muster/rules/battle"
	"muster/rules/dice"
)

// band is how well a skill check went.
type band string

const (
	failure band = "failure"
	partial band = "partial"
	total   band = "total"
)

func bandOf(sum int) band {
	switch {
	case sum <= 6:
		return failure
	case sum <= 9:
		return partial
	}
	return total
}

// rogue is the part that the Rogue Die plays in a check.
type rogue string

const (
	noRogue rogue = "none"
	counter rogue = "counter" // Op Fire or Return Fire: removes dice, and can hurt
	dodge   rogue = "dodge"   // removes dice, and hurts no one
	power   rogue = "power"   // removes nothing, and can set the damage
)

const modifierCap, critical = 3, "Critical"

var rogueDie = dice.Die{Sides: 6, Name: "Rogue Die"}

type skillResult struct {
	Band        band `json:"result"`
	Critical    bool `json:"critical"`
	RogueDamage int  `json:"rogue_damage"`
}

func capped(modifier int) int { return max(-modifierCap, min(modifierCap, modifier)) }

// hand returns the dice of a check: two skill dice, then the Rogue Die if it is in play.
func hand(r rogue) []dice.Die {
	if r == noRogue {
		return []dice.Die{dice.D(6), dice.D(6)}
	}
	return []dice.Die{dice.D(6), dice.D(6), rogueDie}
}

// skill is a check that is ready to be rolled.
type skill struct {
	modifier int
	role     rogue
}

func (s skill) Roll(source dice.Source) skillResult {
	return readSkill(source.Roll(hand(s.role)...), s.modifier, s.role)
}

func readSkill(faces []int, modifier int, r rogue) skillResult {
	sum, cancelled := addUp(faces, modifier, r)
	result := skillResult{Band: bandOf(sum), Critical: faces[0] == faces[1]}
	switch {
	case r == power && result.Band != failure && slices.Contains(faces[:2], faces[2]):
		result.RogueDamage = faces[2]
	case r == counter && result.Band == failure:
		result.RogueDamage = cancelled
	}
	return result
}

// addUp returns the sum of a check, and the face that the Rogue Die has cancelled, or 0.
// It cancels nothing in a check that has failed already.
func addUp(faces []int, modifier int, r rogue) (sum, cancelled int) {
	sum = faces[0] + faces[1] + capped(modifier)
	if r != counter && r != dodge || bandOf(sum) == failure {
		return sum, 0
	}
	for _, face := range faces[:2] {
		if face == faces[2] {
			sum -= face
			cancelled = face
		}
	}
	return sum, cancelled
}

// name is the result as it stands in a sentence.
func (r skillResult) name() string {
	name := map[band]string{failure: "Failure", partial: "Partial Success", total: "Total Success"}[r.Band]
	if r.Critical {
		return "critical " + name
	}
	return name
}

func (r skillResult) String() string {
	if r.RogueDamage > 0 {
		return fmt.Sprintf("%s, and the Rogue Die does %d damage", r.name(), r.RogueDamage)
	}
	return r.name()
}

func (r skillResult) Facets() []battle.Facet {
	return []battle.Facet{
		battle.Grade("Result", slices.Index([]band{failure, partial, total}, r.Band), "Failure", "Partial", "Total"),
		battle.Whether(critical, r.Critical), battle.Amount("Rogue damage", r.RogueDamage),
	}
}

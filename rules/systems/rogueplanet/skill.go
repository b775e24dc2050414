package rogueplanet

import (
	"slices"

	"muster/rules/battle"
	"muster/rules/declared"
	"muster/rules/dice"
	"muster/rules/formula"
)

// band is how well a skill check went.
type band string

const (
	failure band = "failure"
	partial band = "partial"
	total   band = "total"
)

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
	Band        band
	Critical    bool
	RogueDamage int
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

// make rolls the pack's check.
func (s skill) make(source dice.Source) declared.Result {
	given := declared.Given{"mod": formula.Whole(s.modifier), "rogue": formula.WordOf(string(s.role))}
	return declared.RollOf(builtIn(), "skill", given, nil).Make(source)
}

func (s skill) Roll(source dice.Source) skillResult {
	result := s.make(source)
	return skillResult{band(result.Word("result")), result.Yes("critical"), result.Int("rogue_damage")}
}

// read returns what some faces come to.
func (s skill) read(faces ...int) skillResult { return s.Roll(dice.NewTyped(faces)) }

// name is the result as it stands in a sentence.
func (r skillResult) name() string {
	name := map[band]string{failure: "Failure", partial: "Partial Success", total: "Total Success"}[r.Band]
	if r.Critical {
		return "critical " + name
	}
	return name
}

func (r skillResult) Facets() []battle.Facet {
	return []battle.Facet{
		battle.Grade("Result", slices.Index([]band{failure, partial, total}, r.Band), "Failure", "Partial", "Total"),
		battle.Whether(critical, r.Critical), battle.Amount("Rogue damage", r.RogueDamage),
	}
}

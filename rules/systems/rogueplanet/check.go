package rogueplanet

import (
	"muster/rules/battle"
	"muster/rules/dice"
)

var (
	byDice = battle.Option{ID: "dice", Label: "By dice"}
	noDice = battle.Option{ID: "given", Label: "No dice"}
)

const keyCheck = "check"

// showCheckChances has the options of a question show their chances. None of them bears on a critical.
func showCheckChances(q battle.Question) { q.ShowChances(keyCheck, "success", critical) }

// facets are those of a result, with the Rogue Die's damage named for whom it hurts.
func (r rogue) facets(result skillResult) []battle.Facet {
	facets := result.Facets()
	if r == counter {
		facets[len(facets)-1].Name = "Hit back"
	}
	return facets
}

// maxOwn lets the players' own modifier take any sum to either cap.
const maxOwn = 20

// check takes a skill check, from its dice or from a result given without
// them, and finishes the sentence that opening begins.
func (a *action) check(opening string, m modifier, r rogue) (result skillResult) {
	spent := askSway(a.Call, &m)
	m.add(a.Number("modifier", "Own modifier", 0, -maxOwn, maxOwn), "your own")
	a.Question("modifier").Hint("%s", m.unknown).Aside(m.unknown == "")

	way := a.Choose("result", "Result", byDice,
		battle.Option{ID: string(failure), Label: "Failure"},
		battle.Option{ID: string(partial), Label: "Partial"},
		battle.Option{ID: string(total), Label: "Total"})
	at := ""
	if way == byDice {
		faces := a.Dice(keyCheck, "Dice").Roll(hand(r)...)
		check := skill{m.value, r}
		battle.Rate(a.Call, keyCheck, battle.Stake{Side: a.Actor.Side, Counts: "Successes"},
			check.Roll, r.facets)
		check.explain(a.Question(keyCheck), m, faces, false)
		if r != noRogue {
			spent = append(spent, askAgain(a.Call, "the Rogue Die", "success", func(key, label string) {
				faces[2] = battle.Throw(a.Call, key, label, battle.Stake{
					Side: a.Actor.Side, Counts: "Successes on a re-roll",
				},
					func(source dice.Source) int { return source.Roll(rogueDie)[0] },
					func(face int) []battle.Facet {
						return r.facets(check.read(faces[0], faces[1], face))
					})
				check.explain(a.Question(key), m, faces, true)
			})...)
		}
		result = check.read(faces...)
		if capped(m.value) != 0 {
			at = " at " + battle.Signed(capped(m.value))
		}
	} else {
		result = skillResult{Band: band(way.ID), Critical: a.Toggle("critical", "Critical", false)}
		if r == counter && result.Band == failure || r == power && result.Band != failure {
			result.RogueDamage = a.Number("rogue-damage", "Rogue damage", 0, 0, rogueDie.Sides)
		}
	}
	a.Say("%s: a %s%s.", opening, result.name(), at)
	sayAll(a.Call, spent)
	a.result = &result
	return result
}

// explain shows the sum of a check. After a re-roll, the faces are not those of the question's own roll.
func (s skill) explain(q battle.Question, m modifier, faces []int, rerolled bool) {
	steps := s.make(dice.NewTyped(faces))
	working := battle.Working{
		Added: true, Terms: m.working(), Total: steps.Value("score").String(), Band: s.read(faces...).name(),
	}
	if rerolled {
		for i, die := range hand(s.role) {
			working.Faces = append(working.Faces, dice.Face{Die: die, Value: faces[i]})
		}
	}
	q.Explain(working, func(f dice.Face) bool {
		return f.Die != rogueDie && steps.Yes("cancelled") && f.Value == steps.Int("face")
	})
}

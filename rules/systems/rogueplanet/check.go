package rogueplanet

import "muster/rules/game"

var (
	byDice = game.Option{ID: "dice", Label: "By dice"}
	noDice = game.Option{ID: "given", Label: "No dice"}
)

// maxOwn lets the players' own modifier take any sum to either cap.
const maxOwn = 20

// check takes a skill check, from its dice or from a result given without
// them, and finishes the sentence that opening begins.
func (a *action) check(opening string, m modifier, r rogue) (result skillResult) {
	spent := askSway(a.Call, &m)
	m.add(a.Number("modifier", "Own modifier", 0, -maxOwn, maxOwn), "your own")
	a.Hint("%s", m)
	a.Aside(m.bare && len(m.terms) == 0)

	way := a.Choose("result", "Result", byDice,
		game.Option{ID: string(failure), Label: "Failure"},
		game.Option{ID: string(partial), Label: "Partial"},
		game.Option{ID: string(total), Label: "Total"})
	at := ""
	if way == byDice {
		faces := a.Dice("check", "Dice").Roll(hand(r)...)
		if r != noRogue {
			spent = append(spent, askAgain(a.Call, "the Rogue Die", func(key, label string) {
				faces[2] = a.Dice(key, label).Roll(rogueDie)[0]
			})...)
		}
		if result = readSkill(faces, m.value, r); capped(m.value) != 0 {
			at = " at " + signed(capped(m.value))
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

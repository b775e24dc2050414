package gargant

import (
	"fmt"
	"slices"

	"muster/rules/battle"
	"muster/rules/declared"
	"muster/rules/dice"
	"muster/rules/english"
	"muster/rules/formula"
)

const (
	keySaves    = "saves"
	keyLocation = "location"
	keyArmour   = "armour"
)

func judgeHits(a *act) { a.hitBy(a.enemy("by", "From", false)) }

func enemyGargants(s *battle.State, p *battle.Piece) []*battle.Piece {
	return slices.DeleteFunc(s.StandingEnemies(p.Side), func(other *battle.Piece) bool { return !isGargant(other) })
}

func facesGargant(s *battle.State, p *battle.Piece) bool {
	return battle.InPlay(s, p) && !isEngine(p) && len(enemyGargants(s, p)) > 0
}

func judgeStrike(c *battle.Call) {
	target, _ := c.Piece(battle.KeyTarget, "Target", enemyGargants(c.State, c.Actor), nil)
	if target != nil && isGargant(target) {
		begin(c, target).hitBy(c.Actor)
	}
}

// hitBy takes hits that the players give, from an enemy or from nil.
func (a *act) hitBy(enemy *battle.Piece) {
	hits := a.Number("hits", "Hits", 0, 0, mostDice)
	a.Require(hits > 0, "Give the number of hits.")
	if enemy != nil {
		a.Do(battle.Blame(a.e.Piece, enemy.ID))
		a.Say("%s scores %s on %s.", enemy.Name, english.Counted(hits, "hit"), a.e.Name)
	} else {
		a.Say("%s takes %s.", a.e.Name, english.Counted(hits, "hit"))
	}
	var where landing
	if a.e.shields().holes > 0 {
		where.bypasses = a.Toggle("bypass", "Past the "+a.e.shieldsName(), false)
	}
	a.suffer(hits, shot{}, where)
}

// suffer takes one attack: on the shields while there are any, and otherwise in one location.
func (a *act) suffer(hits int, s shot, where landing) {
	isShielded := a.e.shields().holes > 0 && !where.bypasses
	switch {
	case isShielded && a.e.IsTitan():
		a.ofTitan().save(hits, s.usesShieldbane)
	case isShielded:
		a.ofGargant().save(hits, s.usesShieldbane)
	default:
		p := a.askPiercing(s)
		area := where.picked
		if area == "" {
			area = a.locateHits(hits, p)
		}
		a.rollArmour(area, hits, p)
	}
}

// askPiercing asks for the Strength, and proposes the figure on the weapon's card if that is a number.
func (a *act) askPiercing(s shot) piercing {
	p := s.piercing(a.e)
	_, isOnCard := s.strength()
	p.strength = a.Number("strength", "Strength", p.strength, 0, maxStrength)
	a.Question("strength").Hint("With any modifier").Aside(isOnCard && (!s.isMaximal || !s.isBare))
	a.Require(isOnCard || p.strength > 0, "Give the Strength of the hits.")
	return p
}

func (a *act) locateHits(hits int, p piercing) Area {
	area := a.locate(keyLocation, "Location", a.e.ifDisabled)
	onTheHull := impact{piercing: p, plates: a.e.plates("")}
	battle.Foresee(a.Call, keyLocation,
		func(source dice.Source) toll { return onTheHull.of(source, hits) }, toll.facets)
	return area
}

func shieldbaneReasons(save int, shieldbane bool) []string {
	if !shieldbane {
		return nil
	}
	return []string{fmt.Sprintf("a save of %d+", save), battle.Modifier(-1, "Shieldbane")}
}

func (a *titanAct) save(hits int, shieldbane bool) {
	s := a.t.shields().against(shieldbane)
	roll := func(source dice.Source) int { return s.lost(source, hits) }
	lost := battle.Throw(a.Call, keySaves, "Saves", a.loses("Shields lost"), roll, func(lost int) []battle.Facet {
		return []battle.Facet{battle.Amount("Holes lost", lost), battle.Whether("Collapse", lost == s.holes)}
	})
	reasons := shieldbaneReasons(a.t.ShieldSave(), shieldbane)
	explainPasses(a.Question(keySaves), s.save, reasons, english.Counted(lost, "hole")+" lost")
	lost = a.Number("lost", "Holes lost", lost, 0, s.holes)
	a.Question("lost").Aside(true)
	a.shift(a.t.Shields(), -lost)
	switch lost {
	case 0:
		a.Say("The void shields hold.")
	case s.holes:
		a.Say("The void shields collapse, and the rest of the attack is lost.")
	default:
		a.Say("The void shields lose %s, and now save on %d+.", english.Counted(lost, "hole"), a.t.ShieldSave())
	}
}

func (a *gargantAct) save(hits int, shieldbane bool) {
	fields := a.m.Fields()
	roll := a.check("power-fields", declared.Given{
		"hits": formula.Whole(hits), "fields": formula.Whole(fields.Value), "shieldbane": formula.YesIf(shieldbane),
	})
	result := roll.Throw(a.Call, keySaves, "Saves", a.loses("Fields lost"), 2)
	a.Question(keySaves).Hint("Two 1s start a fire.")
	needs := a.m.shields().against(shieldbane).save
	explainPasses(a.Question(keySaves), needs, shieldbaneReasons(fieldSave, shieldbane), result.String())
	lost := a.Number("lost", "Fields lost", result.Int("lost"), 0, fields.Value)
	a.Question("lost").Aside(true)
	a.shift(fields, -lost)
	switch {
	case lost == 0:
		a.Say("The Power Fields hold.")
	case fields.Value == 1:
		a.Say("The last Power Field blows out, and the rest of the attack is lost.")
	case lost == fields.Value:
		a.Say("The last %d Power Fields blow out, and the rest of the attack is lost.", lost)
	case lost == 1:
		a.Say("A Power Field goes down.")
	default:
		a.Say("%d Power Fields go down.", lost)
	}
	if result.Yes("fire") {
		a.Say("The 1s blow a generator.")
		a.ignite(1)
	}
}

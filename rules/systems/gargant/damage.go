package gargant

import (
	"fmt"
	"slices"

	"muster/rules/battle"
	"muster/rules/declared"
	"muster/rules/dice"
	"muster/rules/english"
	"muster/rules/formula"
	"muster/rules/pack"
)

const (
	mostDice    = 40 // in one attack
	maxStrength = 30
	keyArmour   = "armour"
)

func judgeHits(a *act) { a.hitBy(a.enemy("by", "From")) }

func judgeStrike(c *battle.Call) {
	target, _ := c.Piece("target", "Target", enemyGargants(c.State, c.Actor), nil)
	if target != nil && isGargant(target) {
		begin(c, target).hitBy(c.Actor)
	}
}

func (a *act) hitBy(enemy *battle.Piece) {
	hits := a.Number("hits", "Hits", 0, 0, mostDice)
	a.Require(hits > 0, "Give the number of hits.")
	if enemy != nil {
		a.Do(battle.Blame(a.m.Piece, enemy.ID))
		a.Say("%s scores %s on %s.", enemy.Name, english.Counted(hits, "hit"), a.m.Name)
	} else {
		a.Say("%s takes %s.", a.m.Name, english.Counted(hits, "hit"))
	}
	a.suffer(hits, func() int { return a.strength("", false) })
}

// strength asks for an attack's Strength, and proposes the figure on the weapon's card. The question is in plain view
// if that figure is no number, or if altered is set.
func (a *act) strength(onCard string, altered bool) int {
	proposal, known := pack.Number(onCard)
	strength := a.Number("strength", "Strength", max(0, min(maxStrength, proposal)), 0, maxStrength)
	a.Question("strength").Hint("With any modifier").Aside(known && !altered)
	a.Require(known || strength > 0, "Give the Strength of the hits.")
	return strength
}

// suffer takes one attack: on the Power Fields while there are any, and otherwise in one location.
func (a *act) suffer(hits int, strength func() int) {
	if a.m.Fields().Value > 0 && !a.Toggle("bypass", "Past the Power Fields", false) {
		a.save(hits)
		return
	}
	s := strength()
	a.armour(a.locate("location", "Location", a.m.ifDisabled), hits, s)
}

func (a *act) save(hits int) {
	given := declared.Given{"hits": formula.Whole(hits), "fields": formula.Whole(a.m.Fields().Value)}
	result := a.check("power-fields", given).Throw(a.Call, "saves", "Saves", a.loses("Fields lost"), 2)
	a.Question("saves").Hint("Two 1s start a fire.")
	explainPasses(a.Question("saves"), fieldSave, nil, result.String())
	lost := a.Number("lost", "Fields lost", result.Int("lost"), 0, a.m.Fields().Value)
	a.Question("lost").Aside(true)
	a.shift(a.m.Fields(), -lost)
	switch {
	case lost == 0:
		a.Say("The Power Fields hold.")
	case a.m.Fields().Value == 0 && lost == 1:
		a.Say("The last Power Field blows out, and the rest of the attack is lost.")
	case a.m.Fields().Value == 0:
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

// armour rolls for hits on an area.
func (a *act) armour(area Area, hits, strength int) {
	faces := a.Dice(keyArmour, "Armour").Roll(d6.Times(hits)...)
	switch {
	case area.isMount():
		a.hitWeapon(area, strength, faces)
	case area == GunDecks:
		// No source gives the Gun Decks any armour, so the Body's is assumed.
		points, kinds := a.grade(Body, strength, faces)
		if points == nil {
			a.Say("The Gun Decks take no damage.")
			return
		}
		a.Say("The Gun Decks take %s: %s.", kinds, a.loseKrew(sum(points)))
	default:
		a.hitHull(area, strength, faces)
	}
}

// blow is what a hit in one of the armour bands does.
type blow struct {
	band             string
	structure, boxes int
}

var blows = []blow{{"critical", 2, 1}, {"devastating", 2, 0}, {"direct", 1, 0}}

// pounding is the reading of an area's armour rolls.
type pounding struct {
	needs     [3]int // the face for each of the blows
	structure int
	critical  bool
}

// blowOf returns the index in blows of the first kind of hit that an armour die's face is high enough for, or -1 if it
// does no damage.
func (p pounding) blowOf(face int) int {
	return slices.IndexFunc(p.needs[:], func(needs int) bool { return face >= needs })
}

func (p pounding) With(face int) pounding {
	if i := p.blowOf(face); i >= 0 {
		p.structure, p.critical = p.structure+blows[i].structure, p.critical || blows[i].boxes > 0
	}
	return p
}

// grade returns the blows that the faces come to against an area's bands, and names them.
func (a *act) grade(area Area, strength int, faces []int) (struck []blow, names string) {
	from := func(band string) int { return a.m.Figure(area.Stat(band)) }
	a.Question(keyArmour).Hint(
		"Each + %d: direct from %d, devastating from %d, critical from %d",
		strength, from("direct"), from("devastating"), from("critical"))
	var p pounding
	for i, b := range blows {
		p.needs[i] = from(b.band) - strength
	}
	battle.Rate(a.Call, keyArmour, a.loses("Damage taken"),
		func(source dice.Source) pounding { return dice.Read(source, d6, len(faces), p) },
		func(p pounding) []battle.Facet {
			return []battle.Facet{battle.Amount("Damage", p.structure), battle.Whether("Critical hit", p.critical)}
		})
	counts := make([]int, len(blows))
	for _, face := range faces {
		if i := p.blowOf(face); i >= 0 {
			struck = append(struck, blows[i])
			counts[i]++
		}
	}
	var parts []string
	for i, n := range counts {
		if n > 0 {
			parts = append(parts, english.Counted(n, blows[i].band+" hit"))
		}
	}
	return struck, english.Listed(parts)
}

func sum(struck []blow) (structure int) {
	for _, b := range struck {
		structure += b.structure
	}
	return structure
}

// hitHull marks a box for each hit that goes past the end of the track, however far, which is assumed.
func (a *act) hitHull(area Area, strength int, faces []int) {
	struck, kinds := a.grade(area, strength, faces)
	if struck == nil {
		a.Say("The armour of the %s holds.", area)
		return
	}
	damage, critical := a.m.Damage(area), a.m.Critical(area)
	room, boxes, past := damage.Room(), 0, 0
	for _, b := range struck {
		boxes += b.boxes
		if b.structure > room {
			boxes, past = boxes+1, past+1
		}
		room = max(0, room-b.structure)
	}
	lost := damage.Room() - room
	a.shift(damage, lost)
	a.shift(critical, boxes)

	result := fmt.Sprintf("%d structure lost", lost)
	if boxes > 0 {
		result += fmt.Sprintf(", and %d critical damage", boxes)
	}
	if past > 0 {
		result += fmt.Sprintf(", counting %d for going past the end of the track", past)
	}
	a.Say("The %s takes %s: %s.", area, kinds, result)
	if boxes > critical.Room() {
		a.Warn("The %s has no critical box left to mark, and the rules do not say what follows.", area)
	}
}

func (m Machine) ifDisabled(mount Area) string {
	if m.Disabled(mount).Value > 0 {
		return "disabled"
	}
	return ""
}

// stockDisabled is the number on each of the published weapons' cards.
const stockDisabled = 11

func (a *act) hitWeapon(mount Area, strength int, faces []int) {
	w := a.m.Weapon(mount)
	onCard, known := pack.Number(w.Figure("Disabled"))
	if !known {
		onCard = stockDisabled
	}
	a.Question(keyArmour).Hint("Each + %d: disabled from %d", strength, onCard)
	from := a.Number("disabled", "Disabled on", onCard, 0, 99)
	a.Question("disabled").Aside(known)
	disables := func(source dice.Source) bool { return passing(len(faces), from-strength)(source) > 0 }
	battle.Rate(a.Call, keyArmour, a.loses("Weapons disabled"), disables, func(is bool) []battle.Facet {
		return either(is, "Unharmed", "Disabled")
	})
	name := w.called(mount)
	switch {
	case !disables(dice.NewTyped(faces)):
		a.Say("The %s is hit, and unharmed.", name)
	case a.m.Disabled(mount).Full():
		a.Say("The %s is hit, and was disabled already.", name)
	default:
		a.shift(a.m.Disabled(mount), 1)
		a.Say("The %s is disabled.", name)
	}
}

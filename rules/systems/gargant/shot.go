package gargant

import (
	"muster/rules/battle"
	"muster/rules/pack"
)

// shot is one use of a weapon, with all that the attacker has chosen about it.
// The zero shot stands for hits that the players give, from a weapon that the referee does not know.
type shot struct {
	by     Engine
	from   Area
	weapon Weapon
	has    traits
	isBare bool // see Rulings.Bare

	isLong, isClose           bool
	isMaximal, usesShieldbane bool
	isAimed, isUnseen         bool
	isHalved, isUnderEdge     bool
}

// landing is where the hits of a shot go.
type landing struct {
	bypasses bool // the shields
	picked   Area // empty if that is for the location die
}

func (e Engine) shotFrom(mount Area) shot {
	w := e.Weapon(mount)
	s := shot{by: e, from: mount, weapon: w, has: w.traits(e.Rulings()), isBare: e.Rulings().Bare}
	s.usesShieldbane = s.has.shieldbane && !s.has.shieldbaneDrains
	return s
}

// skill returns the id of the stat that the shot is rolled against.
func (s shot) skill() string {
	if s.has.melee || s.isClose {
		return "weapon-skill"
	}
	return "ballistic-skill"
}

// modifiers returns all that is added to the roll to hit.
func (s shot) modifiers() []Modifier {
	accuracy, atLong := s.weapon.accuracy()
	if s.isLong && !s.has.melee {
		accuracy = atLong
	}
	modifiers := []Modifier{{accuracy, "accuracy"}}
	if s.isAimed {
		modifiers = append(modifiers, Modifier{-2, "aimed"})
	}
	if s.isUnseen {
		modifiers = append(modifiers, Modifier{-2, "unseen"})
	}
	return append(modifiers, s.by.Handicaps(s.from)...)
}

func (s shot) volley() volley {
	onCard, _ := pack.Number(s.weapon.Figure("Dice"))
	if s.isHalved {
		onCard /= 2
	}
	v := volley{
		dice:      max(1, min(mostDice, onCard)),
		needs:     s.by.Figure(s.skill()),
		automatic: s.has.firestorm,
		rapid:     s.has.rapid,
		heats:     s.isMaximal && !s.isBare,
		bare:      s.isBare,
	}
	for _, m := range s.modifiers() {
		v.needs -= m.Amount
	}
	return v
}

// hitsEach returns how many hits one die that hits is worth.
func (s shot) hitsEach() int {
	if s.has.blast && !s.isUnderEdge {
		return 2
	}
	return 1
}

const maxStrength = 30

// strength returns that of the shot, and whether the weapon's card gives a number for it.
func (s shot) strength() (strength int, isOnCard bool) {
	strength, isOnCard = pack.Number(s.weapon.Figure("Strength"))
	if s.isMaximal && isOnCard && !s.isBare {
		strength += 2
	}
	return max(0, min(maxStrength, strength)), isOnCard
}

func (s shot) piercing(target Engine) piercing {
	strength, _ := s.strength()
	return piercing{
		strength: strength,
		ordnance: s.has.ordnance,
		rending:  s.has.rending,
		fusion:   s.has.fusion && !s.isLong,
		bare:     target.Rulings().Bare,
	}
}

// assault returns the dice of the whole attack on an engine.
func (s shot) assault(target Engine, where landing) assault {
	whole := assault{volley: s.volley(), hitsEach: s.hitsEach()}
	if where.bypasses || target.shields().holes == 0 {
		whole.piercing, whole.plates = s.piercing(target), target.plates(where.picked)
	} else {
		whole.shields = target.shields().against(s.usesShieldbane)
	}
	return whole
}

// The names of the facets of a toll that a weapon's button has no room for.
const (
	facetShields  = "Shields weakened"
	facetDamage   = "Damage"
	facetDisabled = "Weapon disabled"
	facetCritical = "Critical"
)

func (t toll) facets() []battle.Facet {
	return []battle.Facet{
		battle.Whether(facetShields, t.shields > 0),
		battle.Whether("Shields down", t.collapsed),
		battle.Whether(facetDamage, t.structure > 0),
		battle.Whether(facetDisabled, t.disabled),
		battle.Whether(facetCritical, t.critical),
		battle.Whether("Destroyed", t.destroyed),
	}
}

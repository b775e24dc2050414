package gargant

import "muster/rules/dice"

// This file has the dice of an attack, which the referee, the checks and the match-ups all roll.

// volley is the roll to hit.
type volley struct {
	dice, needs int
	automatic   bool // its dice are hits, and are not rolled
	rapid       bool
	heats       bool // each 1 heats the reactor
	bare        bool // a 1 and a 6 are as any other face
}

// scored is what a volley comes to.
type scored struct{ hits, heat int }

func (v volley) Roll(source dice.Source) scored {
	if v.automatic {
		return scored{hits: v.dice}
	}
	oneDie := v
	oneDie.dice = 0 // so that volleys of any size share their odds
	return dice.Fold(source, dice.Handful{Die: d6, Count: v.dice}, oneDie, scored{})
}

func (v volley) Fold(so scored, face int) scored {
	switch {
	case face == 1 && v.heats:
		so.heat++
	case face < v.lowestHit():
	case face == 6 && v.rapid && v.needs < 6:
		so.hits += 2
	default:
		so.hits++
	}
	return so
}

// lowestHit returns the lowest face that hits.
func (v volley) lowestHit() int {
	if v.bare {
		return v.needs
	}
	return max(2, min(6, v.needs))
}

// shields are void shields or Power Fields, as one attack finds them.
type shields struct {
	holes int // how many failures would collapse them
	save  int
}

// against returns the shields as they stand against a weapon that may have Shieldbane.
func (s shields) against(shieldbane bool) shields {
	if shieldbane {
		s.save++
	}
	return s
}

// lost rolls the saves for some hits, and returns how many holes they cost.
func (s shields) lost(source dice.Source, hits int) int {
	return min(s.holes, hits-passing(hits, s.save)(source))
}

// piercing is what a weapon brings to its armour rolls.
type piercing struct {
	strength                  int
	ordnance, rending, fusion bool
	bare                      bool // a 1 is as any other face
}

// plate is an area of an engine, as one attack finds it.
type plate struct {
	bands    [critical + 1]int // the total that each kind of blow needs
	modifier int
	room     int // the structure that it has left
	levels   int // the critical damage that it can take without the engine's end

	spills   bool // a blow that goes past the end of the track is critical, and not only one that starts there
	isWeapon bool // it has one point of structure, and is disabled without it
	isSoft   bool // it takes no critical damage
}

// blow is what one hit comes to.
type blow int

const (
	superficial blow = iota
	direct
	devastating
	critical
)

var (
	blowNames     = [...]string{"superficial", "direct", "devastating", "critical"}
	blowStructure = [...]int{0, 1, 2, 2}
)

// armour is the roll for some hits on one plate.
type armour struct {
	piercing
	plate
	hits   int
	counts bool // the result counts each kind of blow, which its odds have no need of
}

// wounds is what an armour roll comes to.
type wounds struct {
	structure, levels int
	blows             [critical + 1]int
	pastTheEnd        int // how many of the levels came of that; it is counted with the blows
	rends             int // the 6s that wait for their D3
}

func (a armour) die() dice.Die {
	if a.fusion {
		return d10
	}
	return d6
}

// Roll takes the dice, then any that Ordnance rolls again, and then a D3 for each 6 that rends.
func (a armour) Roll(source dice.Source) wounds {
	all := dice.Handful{Die: a.die(), Count: a.hits}
	if a.ordnance {
		all.Again = dice.Faces{From: 1, To: 1}
	}
	oneHit := a
	oneHit.hits = 0 // so that any number of hits share their odds
	w := dice.Fold(source, all, oneHit, wounds{})
	rends := w.rends
	if rends == 0 {
		return w
	}
	w.rends = 0
	return dice.Fold(source, dice.Handful{Die: d3, Count: rends}, rend{oneHit}, w)
}

func (a armour) Fold(w wounds, face int) wounds {
	switch {
	case face == 1 && !a.bare:
		return a.strike(w, superficial)
	case face == 6 && a.rending:
		w.rends++
		return w
	}
	return a.strike(w, a.blowOf(face))
}

// rend reads the D3 that follows a 6.
type rend struct{ armour }

func (r rend) Fold(w wounds, face int) wounds { return r.strike(w, r.blowOf(6+face)) }

func (a armour) blowOf(roll int) blow {
	for b := critical; b > superficial; b-- {
		if roll+a.strength+a.modifier >= a.bands[b] {
			return b
		}
	}
	return superficial
}

// lowestBlow returns the lowest face that does damage without rending.
func (a armour) lowestBlow() int {
	needs := min(a.bands[direct], a.bands[devastating], a.bands[critical]) - a.strength - a.modifier
	if a.bare {
		return max(1, needs)
	}
	return max(2, needs)
}

// strike adds one blow to some wounds.
func (a armour) strike(w wounds, b blow) wounds {
	if a.counts {
		w.blows[b]++
	}
	if b == superficial {
		return w
	}
	room := a.room - w.structure
	w.structure += min(room, blowStructure[b])
	if a.isSoft {
		return w
	}
	if b == critical {
		w.levels++
	}
	if room == 0 || a.spills && blowStructure[b] > room {
		w.levels++
		if a.counts {
			w.pastTheEnd++
		}
	}
	if !a.counts {
		w.levels = min(w.levels, a.levels+1)
	}
	return w
}

func (p plate) isDestroyedBy(w wounds) bool { return w.levels > p.levels }

// assault is a whole attack, from the roll to hit to the damage.
type assault struct {
	volley   volley
	hitsEach int // for each hit that the volley scores
	impact
}

// impact is what becomes of an attack's hits.
type impact struct {
	shields  shields
	piercing piercing
	plates   [6]plate // for each face of the location die
}

// toll is what an attack costs its target.
type toll struct {
	shields, structure                       int
	collapsed, critical, disabled, destroyed bool
}

func (a assault) Roll(source dice.Source) toll {
	return a.of(source, dice.Play(source, a.volley).hits*a.hitsEach)
}

// of rolls for some hits.
func (i impact) of(source dice.Source, hits int) toll {
	switch {
	case hits == 0:
		return toll{}
	case i.shields.holes > 0:
		lost := i.shields.lost(source, hits)
		return toll{shields: lost, collapsed: lost == i.shields.holes}
	}
	struck := i.plates[single(d6)(source)-1]
	return struck.tollOf(dice.Play(source, armour{piercing: i.piercing, plate: struck, hits: hits}))
}

func (p plate) tollOf(w wounds) toll {
	if p.isWeapon {
		return toll{disabled: w.structure > 0}
	}
	return toll{structure: w.structure, critical: w.levels > 0, destroyed: p.isDestroyedBy(w)}
}

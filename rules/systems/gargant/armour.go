package gargant

import (
	"fmt"
	"strings"

	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/english"
)

// rollArmour rolls for hits on an area, and applies what they do.
func (a *act) rollArmour(area Area, hits int, p piercing) {
	roll := armour{piercing: p, plate: a.e.plate(area), hits: hits}
	if area.isMount() {
		a.hitWeapon(area, roll)
		return
	}
	w := a.throwArmour(roll, a.loses("Damage taken"), func(w wounds) []battle.Facet {
		return []battle.Facet{
			battle.Amount("Damage", w.structure),
			battle.Whether(facetCritical, w.levels > 0),
			battle.Whether("Destroyed", roll.isDestroyedBy(w) && !roll.bare),
		}
	})
	switch {
	case w.named() == "" && area == GunDecks:
		a.Say("The Gun Decks take no damage.")
	case w.named() == "":
		a.Say("The armour of the %s holds.", area)
	case area == GunDecks:
		a.Say("The Gun Decks take %s: %s.", w.named(), a.ofGargant().loseKrew(w.structure))
	default:
		a.wound(area, w)
	}
}

// throwArmour asks for the dice of an armour roll, and shows its working.
func (a *act) throwArmour(roll armour, stake battle.Stake, facets func(wounds) []battle.Facet) wounds {
	counted := roll
	counted.counts = true
	w := counted.Roll(a.Dice(keyArmour, "Armour"))
	battle.Rate(a.Call, keyArmour, stake, roll.Roll, facets)

	working := battle.Working{Needs: fmt.Sprintf("%d or more", roll.lowestBlow())}
	working.Terms = []string{fmt.Sprintf("Strength %d", roll.strength)}
	if roll.modifier != 0 {
		working.Terms = append(working.Terms, battle.Modifier(roll.modifier, "for damage"))
	}
	if roll.isWeapon {
		working.Terms = append(working.Terms, fmt.Sprintf("disabled on %d", roll.bands[direct]))
	} else {
		bands := fmt.Sprintf("against %d/%d/%d", roll.bands[direct], roll.bands[devastating], roll.bands[critical])
		working.Terms, working.Total = append(working.Terms, bands), w.named()
	}
	a.Question(keyArmour).Hint("%s", roll.advice()).Explain(working, func(f dice.Face) bool {
		rends := roll.rending && (f.Value == 6 || f.Sides == d3.Sides)
		return f.Value < roll.lowestBlow() && !rends
	})
	return w
}

// advice says which dice follow the first.
func (p piercing) advice() string {
	var notes []string
	if p.fusion {
		notes = append(notes, "Fusion: a D10.")
	}
	if p.ordnance {
		notes = append(notes, "Ordnance: each 1 is rolled again.")
	}
	if p.rending {
		notes = append(notes, "Rending: then a D3 for each 6.")
	}
	return strings.Join(notes, " ")
}

// named lists the blows that did damage, the worst first.
func (w wounds) named() string {
	var parts []string
	for b := critical; b > superficial; b-- {
		if w.blows[b] > 0 {
			parts = append(parts, english.Counted(w.blows[b], blowNames[b]+" hit"))
		}
	}
	return english.Listed(parts)
}

// wound marks the damage to an area of the hull.
func (a *act) wound(area Area, w wounds) {
	isFatal := a.e.plate(area).isDestroyedBy(w)
	a.shift(a.e.Damage(area), w.structure)
	a.shift(a.e.Critical(area), w.levels)

	result := fmt.Sprintf("%d structure lost", w.structure)
	if w.levels > 0 {
		result += fmt.Sprintf(", and %d critical damage", w.levels)
	}
	if w.pastTheEnd > 0 {
		result += fmt.Sprintf(", counting %d for going past the end of the track", w.pastTheEnd)
	}
	takes := "takes"
	if area == Legs {
		takes = "take"
	}
	a.Say("The %s %s %s: %s.", area, takes, w.named(), result)
	switch {
	case isFatal && a.e.Rulings().Bare:
		a.Warn("The %s has no critical box left to mark, and the rules do not say what follows.", area)
	case isFatal:
		a.destroy()
	case w.levels > 0 && a.e.IsTitan():
		level := Titan{a.e}.level(area)
		a.Say("At level %d: %s.", level, CriticalEffects(area)[level-1])
	}
}

func (a *act) destroy() {
	a.Do(battle.TakeOutAs(a.e.Piece, "destroyed"))
	a.Say("%s is destroyed.", a.e.Name)
	if a.e.IsTitan() {
		a.callFor(kindCatastrophe)
	}
}

func (a *act) hitWeapon(mount Area, roll armour) {
	onCard, isOnCard := a.e.disabledOn(mount)
	roll.plate = weaponPlate(a.Number("disabled", "Disabled on", onCard, 0, 99))
	a.Question("disabled").Aside(isOnCard)
	w := a.throwArmour(roll, a.loses("Weapons disabled"), func(w wounds) []battle.Facet {
		return either(w.structure > 0, "Unharmed", "Disabled")
	})
	name := a.e.Weapon(mount).called(mount)
	switch {
	case w.structure == 0:
		a.Say("The %s is hit, and unharmed.", name)
	case a.e.Disabled(mount).Value > 0:
		a.Say("The %s is hit, and was disabled already.", name)
	default:
		a.shift(a.e.Disabled(mount), 1)
		a.Say("The %s is disabled.", name)
	}
}

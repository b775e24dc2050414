package gargant

import (
	"cmp"
	"slices"
	"strings"

	"muster/rules/battle"
	"muster/rules/pack"
)

// Weapon is a weapon card. That of an empty mount is blank.
type Weapon battle.Weapon

// Weapon returns the card on a mount. That of the Gun Decks has only a name.
func (e Engine) Weapon(mount Area) Weapon {
	if mount == GunDecks {
		return Weapon{Name: "secondary guns"}
	}
	if i := slices.IndexFunc(e.Weapons, func(w battle.Weapon) bool { return w.Slot == mount.String() }); i >= 0 {
		return Weapon(e.Weapons[i])
	}
	return Weapon{}
}

// Figure returns what the card says under a heading, such as "Range".
func (w Weapon) Figure(name string) string { return w.Profile.Get(name) }

// RepairOn returns the face that repairs a Titan's weapon. It is assumed if the card has a * after it, or has none.
func (w Weapon) RepairOn() (face int, isAssumed bool) {
	written, isStarred := strings.CutSuffix(w.Figure("Repair"), "*")
	face, isOnCard := pack.Number(written)
	if !isOnCard {
		return MendOn, true
	}
	return face, isStarred
}

func (w Weapon) called(mount Area) string { return cmp.Or(w.Name, mount.String()+" weapon") }

// accuracy returns the modifier at short range and at long. One figure serves for both.
func (w Weapon) accuracy() (short, long int) {
	first, second, two := strings.Cut(w.Figure("Accuracy"), "/")
	short, _ = pack.Number(first)
	if !two {
		return short, short
	}
	long, _ = pack.Number(second)
	return short, long
}

// traits are those of a weapon that the referee applies.
type traits struct {
	barrage, blast, carapace, concussive, draining, firestorm, fusion bool
	maximalFire, melee, ordnance, paired, quake, rapid, rending       bool

	shieldbane       bool
	shieldbaneDrains bool // so the attacker chooses whether to use it
}

func (w Weapon) traits(r Rulings) traits {
	written := strings.ToLower(strings.Join(strings.Fields(w.Figure("Traits")), ""))
	has := func(trait string) bool { return strings.Contains(written, trait) }
	t := traits{draining: has("draining"), melee: has("melee"), maximalFire: has("maximalfire")}
	if r.Bare {
		return t
	}
	t.shieldbane, t.shieldbaneDrains = has("shieldbane"), has("shieldbane(draining)")
	t.maximalFire = t.maximalFire || has("maximal")
	t.draining = strings.Contains(strings.ReplaceAll(written, "shieldbane(draining)", ""), "draining")
	t.barrage, t.blast, t.carapace = has("barrage"), has("blast"), has("carapace")
	t.concussive, t.firestorm, t.fusion = has("concussive"), has("firestorm"), has("fusion")
	t.ordnance, t.paired, t.quake = has("ordnance"), has("paired"), has("quake")
	t.rapid, t.rending = has("rapid"), has("rending")
	return t
}

func firing(mount Area) string { return "fired-" + string(mount) }

// HasFired reports whether the weapon on a mount has attacked in this round.
func (e Engine) HasFired(mount Area) bool { return e.did(firing(mount)) }

func (e Engine) attackWith(mount Area) battle.Offer {
	return battle.Offer{
		Label:   "Attack with the " + e.Weapon(mount).called(mount),
		Move:    e.move(kindAttack).With(keyWeapon, string(mount)),
		Unusual: e.objectionToFiring(mount) != "",
	}
}

// objectionToFiring says in a word or two why a weapon should not attack now, if it should not.
func (e Engine) objectionToFiring(mount Area) string {
	switch {
	case e.Disabled(mount).Value > 0:
		return "disabled"
	case mount == GunDecks && len(Machine{e}.Krew(GunDecks)) == 0:
		return "no Krew"
	case e.HasFired(mount):
		return "fired"
	}
	return ""
}

// Modifier is something that is added to a roll, with its cause.
type Modifier struct {
	Amount int
	Why    string
}

func (m Modifier) String() string { return battle.Modifier(m.Amount, m.Why) }

// Handicaps returns what the engine's own state takes off the rolls to hit of the weapon on a mount.
func (e Engine) Handicaps(mount Area) []Modifier {
	switch {
	case e.IsTitan() && Titan{e}.aimsBadly():
		return []Modifier{{-1, "for the damaged Head"}}
	case !e.IsTitan() && mount.isMount() && len(Machine{e}.Krew(mount)) == 0:
		return []Modifier{{-1, "with no Krew"}}
	}
	return nil
}

// hasMaximalFire reports whether the weapon on a mount has that trait, on its card or from its Krew.
func (e Engine) hasMaximalFire(mount Area) bool {
	isFullyManned := mount.isMount() && len(Machine{e}.Krew(mount)) >= fullKrew
	return isFullyManned || e.Weapon(mount).traits(e.Rulings()).maximalFire
}

package gargant

import (
	"cmp"
	"slices"

	"muster/rules/pack"
)

// fieldSave is what a Power Field needs.
const fieldSave = 4

func (e Engine) shields() shields {
	if e.IsTitan() {
		t := Titan{e}
		return shields{holes: t.Shields().Value, save: t.ShieldSave()}
	}
	return shields{holes: Machine{e}.Fields().Value, save: fieldSave}
}

func (e Engine) shieldsName() string {
	if e.IsTitan() {
		return "void shields"
	}
	return "Power Fields"
}

// stockDisabled is the number on the card of each of the Warlord's weapons.
const stockDisabled = 11

// disabledOn returns the armour roll that disables the weapon on a mount, and whether its card gives that.
func (e Engine) disabledOn(mount Area) (total int, isOnCard bool) {
	total, isOnCard = pack.Number(e.Weapon(mount).Figure("Disabled"))
	if !isOnCard {
		total = stockDisabled
	}
	return total, isOnCard
}

func weaponPlate(disabledOn int) plate {
	return plate{bands: [...]int{0, disabledOn, disabledOn, disabledOn}, room: 1, isWeapon: true, isSoft: true}
}

func (e Engine) plate(a Area) plate {
	switch {
	case a.isMount():
		disabledOn, _ := e.disabledOn(a)
		return weaponPlate(disabledOn)
	case a == GunDecks:
		// No source gives the Gun Decks any armour, so the Body's is assumed.
		return plate{bands: e.plate(Body).bands, room: Machine{e}.KrewLost().Room(), isSoft: true}
	}
	p := plate{modifier: e.Weakness(a), room: e.Damage(a).Room(), levels: e.Critical(a).Room(), spills: !e.IsTitan()}
	for b := direct; b <= critical; b++ {
		p.bands[b] = e.Figure(e.AreaStat(a, blowNames[b]))
	}
	return p
}

// plates returns the plate for each face of the location die. If the attacker picks an area, they are all its plate.
// Where the die leaves a choice, it is the one that the referee proposes.
func (e Engine) plates(picked Area) (plates [6]plate) {
	isWorking := func(mount Area) bool { return e.ifDisabled(mount) == "" }
	weapon := e.Mounts()[max(0, slices.IndexFunc(e.Mounts(), isWorking))]
	for face, rolled := range e.locations() {
		switch rolled {
		case anyWeapon:
			rolled = weapon
		case special:
			rolled = Body
		}
		area := cmp.Or(picked, rolled)
		plates[face] = e.plate(area)
		if e.ifDisabled(area) != "" {
			plates[face].room = 0
		}
	}
	return plates
}

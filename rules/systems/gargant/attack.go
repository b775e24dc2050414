package gargant

import (
	"fmt"

	"muster/rules/battle"
	"muster/rules/english"
	"muster/rules/pack"
)

const keyRange = "range"

var shortRange, longRange = battle.Option{ID: "short", Label: "Short"}, battle.Option{ID: "long", Label: "Long"}

func judgeAttack(a *act) {
	a.warnIfStopped(false)
	from, w := a.chooseWeapon()
	target := a.enemy(battle.KeyTarget, "Target")
	what := "attacks"
	if target != nil {
		what += " " + target.Name
	}
	what += " with the " + w.called(from)
	maximal := false
	if w.has("maximal fire") || from.isMount() && len(a.m.Krew(from)) >= fullKrew {
		maximal = a.Toggle("maximal", "Maximal Fire", false)
		a.Question("maximal").Hint("It goes in the log. Apply its effects from the rulebook.")
	}
	if maximal {
		what += ", on Maximal Fire"
	}
	hits, how := a.rollToHit(from, w)
	a.Say("%s %s%s: %s.", a.m.Name, what, how, english.Counted(hits, "hit"))
	if target != nil && hits > 0 {
		a.Do(battle.Blame(target, a.m.ID))
	}
	if w.has("draining") {
		a.Say("It drains the boiler.")
		a.push()
	}
	if target != nil && hits > 0 && isGargant(target) {
		other := begin(a.Call, target)
		other.started = a.started
		other.suffer(hits, func() int { return other.strength(w.Figure("Strength"), maximal) })
	}
}

func (a *act) chooseWeapon() (Area, Weapon) {
	var options []battle.Option
	for _, mount := range mounts {
		options = append(options,
			unless(a.m.ifDisabled(mount), battle.Option{ID: string(mount), Label: a.m.Weapon(mount).called(mount)}))
	}
	unmanned := ""
	if len(a.m.Krew(GunDecks)) == 0 {
		unmanned = "no Krew"
	}
	from := Area(a.Choose("weapon", "Weapon", append(options, unless(unmanned, GunDecks.option()))...).ID)
	a.Keep("weapon", string(from))
	a.Question("weapon").ShowChances("attack", "hits")
	if from == GunDecks {
		if guns, _ := a.m.Stat(GunDecks.Stat("guns")); guns.Text != "" {
			a.Question("weapon").Hint("%s", guns.Text)
		}
		if unmanned != "" {
			a.Warn("The secondary guns need Krew on the Gun Decks.")
		}
		return from, Weapon{Name: "secondary guns"}
	}
	if a.m.Disabled(from).Full() {
		a.Warn("The %s is disabled.", a.m.Weapon(from).called(from))
	}
	return from, a.m.Weapon(from)
}

// rollToHit returns the hits, and what the sentence should say of the Krew.
// A natural 1 or 6 is as any other face, which is assumed.
func (a *act) rollToHit(from Area, w Weapon) (hits int, how string) {
	skill := "ballistic-skill"
	if w.has("melee") {
		skill = "weapon-skill"
	}
	needs := a.m.Figure(skill)
	sum := []string{fmt.Sprintf("%s %d+", builtIn().Stat(skill).Name, needs)}
	accuracy, long := w.accuracy()
	if accuracy != long && !w.has("melee") && a.Choose(keyRange, "Range", shortRange, longRange) == longRange {
		accuracy = long
	}
	if accuracy != 0 {
		needs, sum = needs-accuracy, append(sum, battle.Modifier(accuracy, "accuracy"))
	}
	if from.isMount() && len(a.m.Krew(from)) == 0 {
		needs, sum, how = needs+1, append(sum, "−1 for no Krew"), ", at −1 with no Krew"
	}

	given := a.Toggle("given", "Give the hits without dice", false)
	a.Question("given").Aside(true)
	if given {
		return a.Number("hits", "Hits", 0, 0, mostDice), how
	}
	onCard, known := pack.Number(w.Figure("Dice"))
	n := a.Number("dice", "Dice", max(1, min(mostDice, onCard)), 1, mostDice)
	a.Question("dice").Aside(known)
	own := a.Number("modifier", "Own modifier", 0, -9, 9)
	a.Question("modifier").Aside(true)
	if own != 0 {
		needs -= own
		sum = append(sum, battle.Modifier(own, "your own"))
	}
	hits = battle.Throw(a.Call, "attack", "To hit", a.gains("Hits scored"), passing(n, needs), battle.Alone("Hits"))
	explainPasses(a.Question("attack"), needs, sum, english.Counted(hits, "hit"))
	hits = a.Number("hits", "Hits", hits, 0, mostDice)
	a.Question("hits").Aside(true)
	return hits, how
}

// aimed has a click on an enemy begin an attack, at the range that was last given.
func aimed(attack battle.Rule) battle.Rule {
	attack.Against, attack.Recalls = battle.AnyEnemy, []string{keyRange}
	return attack
}

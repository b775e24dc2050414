package gargant

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/rules/battle"
	"muster/rules/english"
	"muster/rules/pack"
)

const (
	keyWeapon = "weapon"
	keyRange  = "range"
	keyToHit  = "attack"

	mostDice = 40 // in one attack
)

var (
	shortRange = battle.Option{ID: "short", Label: "Short"}
	longRange  = battle.Option{ID: "long", Label: "Long"}
	pointBlank = battle.Option{ID: "close", Label: `Within 2"`}

	underCentre = battle.Option{ID: "centre", Label: "Its centre", Note: "2 hits"}
	underEdge   = battle.Option{ID: "edge", Label: "Its edge", Note: "1 hit"}

	concussed = battle.Mark{ID: "concussed", Name: "Concussed"}
	quaked    = battle.Mark{ID: "quaked", Name: "Quaked"}
)

// aimed has a click on an enemy begin an attack, at the range that was last given.
func aimed(attack battle.Rule) battle.Rule {
	attack.Against, attack.Recalls = battle.AnyEnemy, []string{keyRange}
	return attack
}

// attack is a shot that is being judged.
type attack struct {
	*act
	shot
	target *battle.Piece // nil if it is not said
	victim *act          // nil unless the target is an engine
	landing
}

func judgeAttack(a *act) {
	a.warnIfStopped(false)
	t := &attack{act: a, shot: a.e.shotFrom(a.chooseWeapon())}
	facesEngine := slices.ContainsFunc(a.State.StandingEnemies(a.e.Side), isEngine)
	t.target = a.enemy(battle.KeyTarget, "Target", facesEngine)
	if t.target != nil && isEngine(t.target) {
		t.victim = begin(a.Call, t.target)
		a.About(a.e.Piece)
	}
	t.askRange()
	t.askTraits()
	t.askAim()

	result := t.rollToHit()
	a.Say("%s: %s.", t.told(), english.Counted(result.hits, "hit"))
	if t.target != nil && result.hits > 0 {
		a.Do(battle.Blame(t.target, a.e.ID))
	}
	t.payFor(result.heat)
	if t.victim != nil && result.hits > 0 {
		t.land(result.hits)
	}
}

func (a *act) chooseWeapon() Area {
	guns := a.e.Mounts()
	if !a.e.IsTitan() {
		guns = append(slices.Clip(guns), GunDecks)
	}
	var options []battle.Option
	for _, mount := range guns {
		option := mount.option()
		if mount != GunDecks {
			option.Label = a.e.Weapon(mount).called(mount)
		}
		options = append(options, unless(a.e.objectionToFiring(mount), option))
	}
	from := Area(a.Choose(keyWeapon, "Weapon", options...).ID)
	a.Keep(keyWeapon, string(from))
	a.Question(keyWeapon).ShowChances(keyToHit, "hits", facetShields, facetDamage, facetDisabled, facetCritical)
	if guns, _ := a.e.Stat(GunDecks.Stat("guns")); from == GunDecks && guns.Text != "" {
		a.Question(keyWeapon).Hint("%s", guns.Text)
	}
	a.warnAboutFiring(from)
	a.noteDone(firing(from))
	return from
}

func (a *act) warnAboutFiring(from Area) {
	name := a.e.Weapon(from).called(from)
	if a.e.Disabled(from).Value > 0 {
		a.Warn("The %s is disabled.", name)
	}
	if from == GunDecks && len(Machine{a.e}.Krew(GunDecks)) == 0 {
		a.Warn("The secondary guns need Krew on the Gun Decks.")
	}
	if a.e.HasFired(from) && a.e.Phase() != 0 {
		a.Confirm()
		a.Warn("%s has attacked with the %s already in this round.", a.e.Name, name)
	}
}

// seldom asks a question of yes or no that the form folds away.
func (a *act) seldom(key, label string) bool {
	answer := a.Toggle(key, label, false)
	a.Question(key).Aside(true)
	return answer
}

func (t *attack) askRange() {
	if t.has.melee || t.has.firestorm {
		return
	}
	bands := []battle.Option{shortRange, longRange, pointBlank}
	nearest, furthest, hasBoth := strings.Cut(t.weapon.Figure("Range"), "/")
	if hasBoth {
		bands[0].Note, bands[1].Note = strings.TrimSpace(nearest), strings.TrimSpace(furthest)
	}
	band := t.Choose(keyRange, "Range", bands...)
	t.isLong, t.isClose = band.ID == longRange.ID, band.ID == pointBlank.ID

	short, long := t.weapon.accuracy()
	isTooSmall := t.has.carapace && t.victim != nil && t.victim.e.Figure("scale") < t.e.Figure("scale")
	t.Question(keyRange).Aside(short == long && !t.has.fusion && !isTooSmall)
	if isTooSmall {
		t.Question(keyRange).Hint(`It cannot fire at this target within %d".`, t.e.Figure("scale"))
	}
	if isTooSmall && t.isClose {
		t.Warn(`A Carapace weapon cannot fire at a smaller target within %d".`, t.e.Figure("scale"))
	}
}

func (t *attack) askTraits() {
	if t.e.hasMaximalFire(t.from) {
		t.isMaximal = t.Toggle("maximal", "Maximal Fire", false)
		t.Question("maximal").Hint("+2 Strength, and a hole of heat for each 1 to hit")
	}
	if t.victim != nil && t.victim.e.shields().holes > 0 {
		t.bypasses = t.seldom("bypass", "Past the "+t.victim.e.shieldsName())
	}
	t.usesShieldbane = t.has.shieldbane && !t.has.shieldbaneDrains
	if t.has.shieldbaneDrains && !t.isOnTheHull() {
		t.usesShieldbane = t.Toggle("shieldbane", "Shieldbane", false)
		t.Question("shieldbane").Hint("−1 to saves, but it is Draining")
	}
	if t.has.barrage {
		t.isUnseen = t.seldom("unseen", "Unseen, at −2")
	}
	if t.has.paired {
		t.isHalved = t.seldom("one-gun", "Only one gun can see")
	}
	if t.has.blast {
		t.isUnderEdge = t.Choose("blast", "A hit covers it with", underCentre, underEdge) == underEdge
		t.Question("blast").Aside(true).Hint("For anything else under the marker, use Take hits.")
	}
}

// isOnTheHull reports whether the attack is at an engine that no shields protect from it.
func (t *attack) isOnTheHull() bool {
	return t.victim != nil && (t.bypasses || t.victim.e.shields().holes == 0)
}

// askAim asks for the location, if that is the attacker's to pick.
func (t *attack) askAim() {
	if !t.isOnTheHull() || t.isBare {
		return
	}
	if !t.has.melee && !t.has.blast && !t.has.firestorm {
		t.isAimed = t.seldom("aimed", "An aimed shot, at −2")
	}
	if t.has.melee || t.isAimed {
		t.About(t.target)
		t.picked = t.victim.pickArea(keyLocation, "Location")
		t.About(t.e.Piece)
	}
}

func (t *attack) rollToHit() scored {
	if t.seldom("given", "Give the hits without dice") {
		return scored{hits: t.Number("hits", "Hits", 0, 0, mostDice)}
	}
	v := t.volley()
	_, isOnCard := pack.Number(t.weapon.Figure("Dice"))
	v.dice = t.Number("dice", "Dice", v.dice, 1, mostDice)
	t.Question("dice").Aside(isOnCard)
	result := scored{hits: v.dice}
	if !v.automatic {
		result = t.throw(v)
	}
	misses := v.dice - result.hits
	result.hits *= t.hitsEach()
	if t.has.blast && misses > 0 {
		result.hits += t.askScatter(misses)
	}
	result.hits = t.Number("hits", "Hits", result.hits, 0, 2*mostDice)
	t.Question("hits").Aside(true)
	return result
}

func (t *attack) throw(v volley) scored {
	own := t.Number("modifier", "Own modifier", 0, -9, 9)
	t.Question("modifier").Aside(true)
	v.needs -= own
	skill := builtIn().Stat(t.skill())
	reasons := []string{fmt.Sprintf("%s %d+", skill.Name, t.e.Figure(skill.ID))}
	for _, m := range append(t.modifiers(), Modifier{own, "your own"}) {
		if m.Amount != 0 {
			reasons = append(reasons, m.String())
		}
	}
	result := battle.Throw(t.Call, keyToHit, "To hit", t.gains("Hits scored"), v.Roll, func(s scored) []battle.Facet {
		return []battle.Facet{battle.Amount("Hits", s.hits*t.hitsEach())}
	})
	explainPasses(t.Question(keyToHit), v.lowestHit(), reasons, english.Counted(result.hits*t.hitsEach(), "hit"))
	if v.rapid && v.needs < 6 {
		t.Question(keyToHit).Hint("Rapid: a 6 is two hits.")
	}
	_, knowsStrength := t.strength()
	if t.victim != nil && (knowsStrength || !t.isOnTheHull()) {
		whole := t.assault(t.victim.e, t.landing)
		whole.volley = v
		whole.volley.heats = false // heat does nothing to the target, so the odds need not count it
		battle.Foresee(t.Call, keyToHit, whole.Roll, toll.facets)
	}
	return result
}

// askScatter returns the hits that a Blast weapon's misses score after all.
func (t *attack) askScatter(misses int) int {
	options := []battle.Option{{ID: "0", Label: "Clear of it"}}
	for hits := 1; hits <= 2*misses; hits++ {
		options = append(options, battle.Option{ID: strconv.Itoa(hits), Label: english.Counted(hits, "hit")})
	}
	answer := t.Propose("scatter", "It scatters", "", options...)
	t.Question("scatter").Hint(`Each miss goes D10". The centre of the marker is two hits, and its edge is one.`)
	t.Require(answer.ID != "", "Say where the marker scatters.")
	return max(0, slices.Index(options, answer))
}

// told returns the start of the attack's sentence.
func (t *attack) told() string {
	text := t.e.Name + " attacks"
	if t.target != nil {
		text += " " + t.target.Name
	}
	text += " with the " + t.weapon.called(t.from)
	if t.isMaximal {
		text += ", on Maximal Fire"
	}
	if t.isAimed {
		text += ", aimed at the " + t.picked.String()
	}
	for _, m := range t.e.Handicaps(t.from) {
		text += ", at " + m.String()
	}
	return text
}

// payFor applies what the attack costs the attacker.
func (t *attack) payFor(heat int) {
	if heat > 0 {
		t.Say("Maximal Fire takes its toll: %s.", t.strain(heat))
	}
	if !t.has.draining && (!t.usesShieldbane || !t.has.shieldbaneDrains) {
		return
	}
	if t.e.IsTitan() {
		t.Say("It drains the reactor.")
	} else {
		t.Say("It drains the boiler.")
	}
	t.push()
}

// land puts the attack's hits on its victim.
func (t *attack) land(hits int) {
	t.About(t.target)
	t.victim.started = t.started
	t.victim.suffer(hits, t.shot, t.landing)
	if t.target.Out {
		return
	}
	if t.has.concussive {
		t.Do(battle.MarkPiece(t.target, concussed))
		t.Say("It is Concussive: turn or push %s.", t.target.Name)
	}
	if t.has.quake {
		t.Do(battle.MarkPiece(t.target, quaked))
		t.Say("The Quake halves its speed.")
	}
}

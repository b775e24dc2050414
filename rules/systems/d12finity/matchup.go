package d12finity

import (
	"slices"

	"muster/rules"
	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/pack"
)

var matchup = &rules.Matchup{
	Settings: rules.Settings{
		Params: []rules.Param{
			{Name: "attack", Label: "Attack", Default: "shoot", Options: []string{"shoot", "melee"}},
			{Name: "range", Label: "Range of a shot, in inches", Default: "12", Min: 1, Max: 120},
			{Name: "cover", Label: "The target's cover", Default: "none", Options: []string{"none", "cover", "good"}},
			{Name: "reply", Label: "It returns fire", Default: "false", Options: rules.YesOrNo},
		},
		Rulings: []string{"damage", "tie"},
	},
	Means: "One action with the best weapon, against a fresh model. Damage is failed saves, " +
		"and a model that goes down counts as taken out. A reply is made with the target's first weapon.",
	Omits: "position, the attacker's own cover, marks, Stealth, held shots, suppression, medics and regeneration",
	Attacks: func(p *pack.Pack, args rules.Args, rulings pack.Rulings, by, at *battle.Unit) (attacks []rules.Attack) {
		d, f := duel{p, args.Int("range")}, fight{activeWins: activeWins(rulings)}
		if args.Text("attack") == "melee" {
			f.a, f.b = d.strike(by, at), d.strike(at, by)
			return []rules.Attack{{Blow: f}}
		}
		if args.Bool("reply") && len(at.Weapons) > 0 {
			f.b = d.shot(gunOf(rulings, at.Weapons[0]), at, by, term{})
		}
		cover := coverEffects[slices.IndexFunc(covers, func(o battle.Option) bool {
			return o.ID == args.Text("cover")
		})]
		for _, w := range by.Weapons {
			f.a = d.shot(gunOf(rulings, w), by, at, cover)
			attacks = append(attacks, rules.Attack{Weapon: w.Name, Blow: f})
		}
		return attacks
	},
}

// duel is two fresh models at a distance.
type duel struct {
	pack     *pack.Pack
	distance int
}

func (d duel) strike(by, at *battle.Unit) assault {
	return assault{
		pool{valueOf(d.pack, by, "melee"), 1},
		valueOf(d.pack, at, "defence") + valueOf(d.pack, by, "melee-damage"), at.Has("tough"),
	}
}

func (d duel) shot(g gun, by, at *battle.Unit, cover term) assault {
	terms, count := g.over(d.distance, g.reach > 0 && d.distance > g.reach)
	needs := valueOf(d.pack, by, "shoot") + cover.by
	for _, t := range terms {
		needs += t.by
	}
	return assault{pool{needs, count}, valueOf(d.pack, at, "defence") + g.damage, at.Has("tough")}
}

// assault is one model's dice, and what the other has to set against them.
type assault struct {
	pool
	savesOn int
	sturdy  bool
}

// landing is what an assault would do, if its hits count.
type landing struct{ rank, failed int }

func (a assault) Roll(source dice.Source) landing {
	v := a.pool.Roll(source)
	if failed := dice.Play(source, saving{a.savesOn, v.passes}).failed; failed > 0 {
		return landing{v.rank(), failed}
	}
	return landing{} // it makes no difference when it lands
}

// felling is an assault whose result is the rank of its dice if it puts the target down, and otherwise 0.
type felling assault

func (f felling) Roll(source dice.Source) int {
	if l := dice.Play(source, assault(f)); fells(l.failed, f.sturdy) {
		return l.rank
	}
	return 0
}

// riposte is an assault in reply to dice of some rank.
type riposte struct {
	assault
	against    int
	activeWins bool
}

// riposted says whether a riposte would fell the attacker, and whether it lands before the attack or after it.
type riposted struct{ fells, before, after bool }

func (r riposte) Roll(source dice.Source) riposted {
	rank := dice.Play(source, felling(r.assault))
	if rank == 0 {
		return riposted{}
	}
	first := firstOf(r.against, rank, r.activeWins)
	return riposted{true, first == firstB, first == firstA}
}

// fight is an attack and any reply. It rolls even the saves that turn out not to
// be needed, because each half can then be worked out once for many fights.
type fight struct {
	a, b       assault
	activeWins bool
}

func (f fight) Roll(source dice.Source) rules.Harm {
	a := dice.Play(source, f.a)
	b := dice.Play(source, riposte{f.b, a.rank, f.activeWins})
	if b.before {
		return rules.Harm{Back: true}
	}
	out := fells(a.failed, f.a.sturdy)
	return rules.Harm{Damage: a.failed, Out: out, Back: b.fells && (!b.after || !out)}
}

// foresee has the first roll of an exchange show who is likely to fall.
func foresee(c *battle.Call, blows []*blow) {
	var assaults [2]assault
	for i, b := range blows {
		sturdy := b.at.Has("tough") && !b.at.Marks.Has(wounded.ID) && !isDown(b.at)
		assaults[i] = assault{pool{b.needs, b.dice}, valueOf(c.Pack, &b.at.Unit, "defence") + b.damage, sturdy}
	}
	target := "Target down"
	if isDown(blows[0].at) {
		target = "Target dead"
	}
	battle.Foresee(c, blows[0].key, fight{assaults[0], assaults[1], activeWins(c.State.Rulings)}.Roll,
		func(h rules.Harm) []battle.Facet {
			return []battle.Facet{battle.Whether(target, h.Out), battle.Whether("Attacker", h.Back)}
		})
}

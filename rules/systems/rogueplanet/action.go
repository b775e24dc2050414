package rogueplanet

import (
	"slices"

	"muster/rules/battle"
	"muster/rules/twosides"
)

// action is the judging of something that a unit spends a point on.
type action struct {
	*battle.Call
	counterer string // the id of the enemy that answers it
	kind      string
	gift      string          // the kind of prompt that made it free, if one did
	result    *skillResult    // of its check, if it had one
	next      []battle.Prompt // what it leaves to be settled before anything else
	seen      []*battle.Piece // the units that it brings out of camouflage
}

// asAction completes the rule for something that a unit spends a point on.
func asAction(judge func(*action), rule battle.Rule) battle.Rule {
	rule.Scope, rule.When = battle.ByPiece, battle.InPlay
	rule.Judge = func(c *battle.Call) {
		a := &action{Call: c, kind: rule.Kind}
		rest := a.pay()
		if a.kind != kindMove && a.kind != kindCamouflage {
			a.reveal(c.Actor)
		}
		judge(a)
		for _, p := range a.seen {
			if !p.Out {
				c.Say("%s is no longer camouflaged.", p.Name)
			}
		}
		c.Do(battle.Await(slices.Concat(a.next, a.follow(), rest)...))
	}
	return rule
}

// pay takes the action's point, or else the prompt that makes it free, and
// returns the prompts that still stand.
func (a *action) pay() (rest []battle.Prompt) {
	prompts := a.State.Prompts
	at, gift := giftFor(a.State, a.Actor.Side, a.kind)
	free := a.Toggle("free", "Free: costs no Action Point", at >= 0)
	a.Question("free").Aside(true)
	if free || !a.Answered("free") { // an action that the players chose to pay for owes nothing to the prompt
		a.Caused(at >= 0)
	}
	if free && at >= 0 {
		a.gift, prompts, rest = gift, prompts[:at], prompts[at+1:]
	}
	passOver(a.Call, prompts)
	switch {
	case !free:
		takeGo(a.Call)
	case a.kind == kindMove:
		a.Say("Free Move:")
	default:
		a.Say("Free action:")
	}
	return rest
}

// follow sees to the Delta tokens after a check, and returns what it gives the opponent.
func (a *action) follow() []battle.Prompt {
	if a.result == nil {
		return nil
	}
	r, side := *a.result, a.Actor.Side
	give := func(kind string, n int) []battle.Prompt {
		return slices.Repeat([]battle.Prompt{gift(a.State, kind, twosides.Other(side))}, n)
	}
	if !houseRules(a.State) {
		return give(sureMove, map[band]int{partial: 1, failure: 2}[r.Band])
	}
	if r.Band != failure {
		if r.Critical {
			gainToken(a.Call, side)
		}
		return give(freeMove, map[band]int{partial: 1}[r.Band])
	}
	if a.State.Count(side, delta) > 0 && (r.Critical || a.State.Rulings["delta-loss"] == "any") {
		loseToken(a.Call, side)
		if r.Critical {
			return give(sureAction, 1)
		}
	}
	return give(freeAction, 1)
}

func (a *action) foes() []*battle.Piece { return a.State.StandingEnemies(a.Actor.Side) }

// askTarget asks for an enemy. In a melee, those in contact come first.
func (a *action) askTarget(inMelee bool) *battle.Piece {
	near := a.State.Partners(a.Actor, engaged.ID)
	target, _ := a.Piece(battle.KeyTarget, "Target", a.foes(), func(p *battle.Piece) string {
		if inMelee && near != nil && !slices.Contains(near, p) {
			return "not engaged"
		}
		return ""
	})
	return target
}

func (a *action) reveal(p *battle.Piece) {
	if p.Marks.Has(camouflaged.ID) {
		a.Do(battle.Unmark(p, camouflaged.ID))
		a.seen = append(a.seen, p)
	}
}

func canHide(s *battle.State, p *battle.Piece) bool {
	return mayHave("camouflage")(s, p) && !p.Marks.Has(camouflaged.ID) && isFree(s, p)
}

func judgeCamouflage(a *action) {
	if !mayHave("camouflage")(a.State, a.Actor) {
		a.Warn("%s does not have Camouflage.", a.Actor.Name)
	}
	if isEngaged(a.State, a.Actor) {
		a.Warn("Camouflage is put on out of enemy sight, and %s is engaged.", a.Actor.Name)
	}
	a.Do(battle.MarkPiece(a.Actor, camouflaged))
	a.Say("%s puts on camouflage.", a.Actor.Name)
}

func judgeObjective(a *action) { a.check(a.Actor.Name+" uses the objective", unmodified, noRogue) }

// judgeCast records the check and no more, as no source gives the spells' rules.
func judgeCast(a *action) {
	var spells []battle.Option
	for _, item := range a.Actor.Items {
		if item.Group == "casters" && item.ID != "sorcerer" && item.ID != "psyker" {
			spells = append(spells, battle.Option{ID: item.ID, Label: item.Name})
		}
	}
	spell := "a spell"
	if len(spells) > 0 {
		spell = a.Choose("spell", "Spell", spells...).Label
	}
	a.check(a.Actor.Name+" casts "+spell, modifier{}, noRogue)
}

// judgeCheck is a check that the referee has no rule for.
func judgeCheck(a *action) {
	opening := a.Actor.Name + " makes a skill check"
	r := rogue(a.Choose("rogue", "Rogue Die", none,
		battle.Option{ID: string(counter), Label: "Counters"},
		battle.Option{ID: string(dodge), Label: "Dodges"}).ID)
	if r == counter {
		opening += " under fire"
	}
	a.hitBack(a.check(opening, modifier{}, r))
}

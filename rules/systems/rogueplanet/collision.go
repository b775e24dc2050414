package rogueplanet

import (
	"cmp"
	"slices"

	"muster/rules/battle"
	"muster/rules/declared"
	"muster/rules/dice"
	"muster/rules/formula"
)

var (
	nothing = battle.Option{ID: "nothing", Label: "Nothing"}
	armours = []string{"light", "medium", "heavy"}
	weights = []battle.Option{
		{ID: "light", Label: "Light"}, {ID: "medium", Label: "Medium"}, {ID: "heavy", Label: "Heavy"},
	}
)

// collisionResult is the damage to the unit that runs into something, and to that.
type collisionResult struct{ DamageA, DamageB int }

func rollCollision(source dice.Source, a, b string) collisionResult {
	given := declared.Given{"a": formula.WordOf(a), "b": formula.WordOf(b)}
	result := declared.RollOf(builtIn(), "collision", given, nil).Make(source)
	return collisionResult{result.Int("damage_a"), result.Int("damage_b")}
}

// between says who is hurt, from the worst for a.
func (r collisionResult) between(a, b string) battle.Facet {
	won := cmp.Compare(r.DamageB, r.DamageA)
	labels := []string{a + " hurt", "No one hurt", b + " hurt"}
	return battle.Facet{Name: "Who is hurt", Value: won, Label: labels[won+1], Unordered: true}
}

func armourOf(p *battle.Piece) string {
	if i := slices.IndexFunc(armours, p.Has); i >= 0 {
		return armours[i]
	}
	return ""
}

func judgeStagger(c *battle.Call) {
	c.Title("%s is staggered: into what?", c.Actor.Name)
	c.Do(battle.Unmark(c.Actor, atArtefact.ID))
	collide(c, kindStagger, "is staggered into")
}

func judgeCollision(c *battle.Call) {
	c.Title("Is %s knocked into anything?", c.Actor.Name)
	if collide(c, kindCollision, "crashes into") {
		knockClear(c, c.Actor)
	}
}

// collide settles a prompt by asking what the actor runs into, and reports
// whether that is anything. A unit that is hit may be knocked on in its turn.
func collide(c *battle.Call, kind, verb string) bool {
	settle(c, kind)
	obstacle := battle.Option{ID: "obstacle", Label: "An obstacle"}
	others := slices.DeleteFunc(slices.Concat(c.State.Standing(c.Actor.Side), c.State.StandingEnemies(c.Actor.Side)),
		func(p *battle.Piece) bool { return p == c.Actor })
	struck, answer := c.Piece("hits", "Hits", others, nil, nothing, obstacle)
	if answer == nothing {
		c.Say("%s", upon(kind, c.Actor).Unmet)
		return false
	}

	mine := askWeight(c, "weight", c.Actor)
	var theirs, name string
	if struck != nil {
		theirs, name = askWeight(c, "against", struck), struck.Name
		c.Do(battle.Blame(struck, culprit(c.Actor, struck)))
		knockOn(c, struck)
	} else {
		weight := c.Propose("against", "Obstacle", "heavy", weights...)
		theirs, name = weight.ID, "a "+weight.Label+" obstacle"
	}
	c.Say("%s %s %s.", c.Actor.Name, verb, name)

	result := askCollision(c, mine, theirs, struck)
	switch {
	case result.DamageA > 0:
		harm(c, c.Actor, c.Actor.Foe, result.DamageA)
	case result.DamageB > 0 && struck != nil:
		harm(c, struck, struck.Foe, result.DamageB)
	default:
		c.Say("No one is hurt.")
	}
	return true
}

// culprit returns who is to blame when one unit is knocked into another: whoever sent it flying, unless that is a
// friend of the other.
func culprit(flying, struck *battle.Piece) string {
	if flying.Side == struck.Side {
		return flying.Foe
	}
	return ""
}

// askWeight returns the armour that gives a unit its collision die.
func askWeight(c *battle.Call, key string, p *battle.Piece) string {
	known := armourOf(p)
	weight := c.Propose(key, "Weight of "+p.Name, known, weights...)
	c.Question(key).Aside(known != "")
	c.Require(weight.ID != "", "Choose the armour that gives "+p.Name+" a die.")
	return weight.ID
}

// askCollision rolls the two dice, or takes the word of the players on who is hurt.
func askCollision(c *battle.Call, mine, theirs string, struck *battle.Piece) collisionResult {
	const actor, other = "actor", "other"
	ways := []battle.Option{byDice, {ID: actor, Label: c.Actor.Name}}
	if struck != nil {
		ways = append(ways, battle.Option{ID: other, Label: struck.Name})
	}
	way := c.Choose("result", "Hurts", append(ways, battle.Option{ID: none.ID, Label: "No one"})...)
	switch {
	case c.Waiting():
	case way == byDice:
		name := "Obstacle"
		if struck != nil {
			name = struck.Name
		}
		result := battle.Throw(c, "collision", "Dice", battle.Stake{Side: c.Actor.Side, Counts: "Collisions won"},
			func(source dice.Source) collisionResult { return rollCollision(source, mine, theirs) },
			func(r collisionResult) []battle.Facet { return []battle.Facet{r.between(c.Actor.Name, name)} })
		c.Question("collision").Hint("The first die is for %s", c.Actor.Name)
		return result
	case way.ID == actor:
		return collisionResult{DamageA: 1}
	case way.ID == other:
		return collisionResult{DamageB: 1}
	}
	return collisionResult{}
}

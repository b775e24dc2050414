package gargant

import "muster/rules/battle"

// act is the judging of what one engine does or undergoes.
type act struct {
	*battle.Call
	e       Engine
	started int // fires so far, each of which has questions of its own
}

// gargantAct is the act of a Gargant.
type gargantAct struct {
	*act
	m Machine
}

// titanAct is the act of a Titan.
type titanAct struct {
	*act
	t Titan
}

func begin(c *battle.Call, p *battle.Piece) *act {
	a := &act{Call: c, e: Engine{p, c.State}}
	c.About(p)
	if !a.e.equipped() {
		c.Do(battle.Equip(p, a.e.freshTracks()))
	}
	return a
}

func (a *act) ofGargant() *gargantAct { return &gargantAct{a, Machine{a.e}} }
func (a *act) ofTitan() *titanAct     { return &titanAct{a, Titan{a.e}} }

// judging makes a rule's Judge from what an engine does, for a move that only some pieces can make.
func judging(can func(*battle.Piece) bool, what string, judge func(*act)) func(*battle.Call) {
	return func(c *battle.Call) {
		c.Require(can(c.Actor), "That unit is not "+what+".")
		if !c.Waiting() {
			judge(begin(c, c.Actor))
		}
	}
}

func asEngine(judge func(*act)) func(*battle.Call) {
	return judging(isEngine, "a Gargant or a Titan", judge)
}

func asGargant(judge func(*gargantAct)) func(*battle.Call) {
	return judging(isGargant, "a Gargant", func(a *act) { judge(a.ofGargant()) })
}

func asTitan(judge func(*titanAct)) func(*battle.Call) {
	return judging(isTitan, "a Titan", func(a *act) { judge(a.ofTitan()) })
}

// enemy asks who is at the other end of an attack. That it is not said is the proposal, unless it matters.
func (a *act) enemy(key, label string, matters bool) *battle.Piece {
	nobody := battle.Option{ID: "none", Label: "Not said", Unusual: matters, Aside: matters}
	p, _ := a.Piece(key, label, a.State.StandingEnemies(a.e.Side), nil, nobody)
	return p
}

func (a *act) shift(t battle.Track, holes int) {
	if holes != 0 {
		a.Do(battle.Shift(a.e.Piece, t.ID, holes))
	}
}

// gains and loses return the stake of a roll that is the engine's luck, in something good or something bad.

func (a *act) gains(counts string) battle.Stake { return battle.Stake{Side: a.e.Side, Counts: counts} }
func (a *act) loses(counts string) battle.Stake {
	return battle.Stake{Side: a.e.Side, Counts: counts, Bad: true}
}

// push pushes the boiler or the reactor.
func (a *act) push() {
	if a.e.IsTitan() {
		a.ofTitan().pushReactor()
	} else {
		a.ofGargant().pushBoiler()
	}
}

// strain adds holes of heat to the reactor, or draws on the boiler as much, and says what came of that.
func (a *act) strain(holes int) string {
	switch {
	case a.e.IsTitan():
		return a.ofTitan().heat(holes)
	case a.e.Rulings().Balance:
		return a.ofGargant().pressure(-holes)
	}
	return a.ofGargant().pressure(holes)
}

package gargant

import (
	"slices"

	"muster/rules/battle"
)

// The kinds of move that the referee itself refers to.
const (
	kindSetUp   = "set-up"
	kindPhase   = "phase"
	kindKrew    = "krew"
	kindRestart = "restart"
	kindOrder   = "order"
	kindAssign  = "assign"
	kindIdle    = "idle"
	kindPush    = "push"
	kindAttack  = "attack"
	kindFailure = "boiler-failure"
	kindRepair  = "repair"
	kindSpread  = "fires"
	kindDrop    = "pressure-drop"
)

var referee = battle.Referee{
	Due: due,
	Rules: []battle.Rule{
		{Kind: kindSetUp, Label: "Set up", When: needsSetUp, Judge: judgeSetUp},
		{Kind: kindPhase, Label: "Next phase", When: hasNextPhase, Usual: phaseIsDone, Judge: judgePhase},
		{Kind: battle.KindTurn, Label: "Next round", When: hasNextRound, Usual: phaseIsDone, Judge: judgeRound},

		choreRule(kindKrew, judgeKrew),
		choreRule(kindRestart, judgeRestart),
		choreRule(kindFailure, judgeFailure),
		choreRule(kindRepair, judgeRepairs),
		choreRule(kindSpread, judgeSpread),
		choreRule(kindDrop, judgeDrop),
		deed(kindAssign, "Assign Krew", judgeAssign, Machine.mayAssign),
		deed(kindOrder, "Order", judgeOrder, Machine.mayOrder),
		deed("move", "Move", judgeMove, in(Movement)),
		deed(kindPush, "Push the boiler", judgePush, in(Movement)),
		aimed(deed(kindAttack, "Attack", judgeAttack, in(Combat))),

		{
			Kind:  kindIdle,
			Label: "Leave Krew idle",
			Scope: battle.ByPiece,
			When:  battle.Never,
			Judge: asGargant(judgeIdle),
		},
		{Kind: "hits", Label: "Take hits", Scope: battle.OnPiece, When: gargantThat(nil), Judge: asGargant(judgeHits)},
		{
			Kind:  "ignite",
			Label: "Start a fire",
			Scope: battle.OnPiece,
			When:  gargantThat(nil),
			Judge: asGargant(judgeIgnite),
		},
		{Kind: "strike", Label: "Hit a Gargant", Scope: battle.ByPiece, When: facesGargant, Judge: judgeStrike},
		{Kind: "terminal", Label: "Make it a Gargant", Scope: battle.OnPiece, When: mayBeGargant, Judge: judgeTerminal},
	},
}

// act is the judging of what one Gargant does or undergoes.
type act struct {
	*battle.Call
	m       Machine
	started int // fires so far, each of which has questions of its own
}

func begin(c *battle.Call, p *battle.Piece) *act {
	a := &act{Call: c, m: Machine{p, c.State}}
	c.About(p)
	if !a.m.equipped() {
		c.Do(battle.Equip(p, a.m.freshTracks()))
	}
	return a
}

func asGargant(judge func(*act)) func(*battle.Call) {
	return func(c *battle.Call) {
		c.Require(isGargant(c.Actor), "That unit is not a Gargant.")
		if !c.Waiting() {
			judge(begin(c, c.Actor))
		}
	}
}

// enemy asks who is at the other end of an attack, which need not be said.
func (a *act) enemy(key, label string) *battle.Piece {
	p, _ := a.Piece(key, label, a.State.StandingEnemies(a.m.Side), nil, battle.Option{ID: "none", Label: "Not said"})
	return p
}

func (a *act) shift(t battle.Track, holes int) {
	if holes != 0 {
		a.Do(battle.Shift(a.m.Piece, t.ID, holes))
	}
}

// gargantThat is a test of a Gargant in play, which any does if test is nil.
func gargantThat(test func(Machine) bool) battle.Test {
	return func(s *battle.State, p *battle.Piece) bool {
		m, ok := Read(s, p)
		return ok && battle.InPlay(s, p) && (test == nil || test(m))
	}
}

func deed(kind, label string, judge func(*act), usual func(Machine) bool) battle.Rule {
	return battle.Rule{
		Kind:  kind,
		Label: label,
		Scope: battle.ByPiece,
		When:  gargantThat(nil),
		Usual: gargantThat(usual),
		Judge: asGargant(judge),
	}
}

func (m Machine) move(kind string) battle.Move { return battle.Move{Kind: kind, Actor: m.ID} }

// Use returns what an area is for in this phase. It has no Label if that is nothing.
func (m Machine) Use(a Area) battle.Offer {
	phase := m.Phase()
	switch {
	case !battle.InPlay(m.state, m.Piece):
	case a == KrewArea && phase != 0 && choreOf(kindKrew).owed(m):
		return battle.Offer{Label: "Roll the Krew", Move: m.move(kindKrew)}
	case a == Head && m.mayOrder():
		return battle.Offer{Label: "Give an order", Move: m.move(kindOrder)}
	case a == EngineRoom && phase == Movement:
		return battle.Offer{Label: "Push the boiler", Move: m.move(kindPush)}
	case a == GunDecks && phase == Combat:
		return battle.Offer{Label: "Attack with the secondary guns", Move: m.move(kindAttack).With("weapon", string(a))}
	case a.isMount() && phase == Combat:
		return battle.Offer{
			Label: "Attack with the " + m.Weapon(a).called(a), Move: m.move(kindAttack).With("weapon", string(a)),
		}
	}
	return battle.Offer{}
}

func enemyGargants(s *battle.State, p *battle.Piece) []*battle.Piece {
	return slices.DeleteFunc(gargants(s), func(other *battle.Piece) bool { return other.Side == p.Side })
}

func facesGargant(s *battle.State, p *battle.Piece) bool {
	return battle.InPlay(s, p) && !isGargant(p) && len(enemyGargants(s, p)) > 0
}

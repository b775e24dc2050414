package gargant

import (
	"slices"

	"muster/rules/game"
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

var referee = game.Referee{
	Due: due,
	Rules: []game.Rule{
		{Kind: kindSetUp, Label: "Set up", When: needsSetUp, Judge: judgeSetUp},
		{Kind: kindPhase, Label: "Next phase", When: hasNextPhase, Usual: phaseIsDone, Judge: judgePhase},
		{Kind: game.KindTurn, Label: "Next round", When: hasNextRound, Usual: phaseIsDone, Judge: judgeRound},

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
		deed(kindAttack, "Attack", judgeAttack, in(Combat)),

		{Kind: kindIdle, Label: "Leave Krew idle", Scope: game.ByPiece, When: game.Never, Judge: asGargant(judgeIdle)},
		{Kind: "hits", Label: "Take hits", Scope: game.OnPiece, When: gargantThat(nil), Judge: asGargant(judgeHits)},
		{Kind: "ignite", Label: "Start a fire", Scope: game.OnPiece, When: gargantThat(nil), Judge: asGargant(judgeIgnite)},
		{Kind: "strike", Label: "Hit a Gargant", Scope: game.ByPiece, When: facesGargant, Judge: judgeStrike},
		{Kind: "terminal", Label: "Make it a Gargant", Scope: game.OnPiece, When: mayBeGargant, Judge: judgeTerminal},
	},
}

// act is the judging of what one Gargant does or undergoes.
type act struct {
	*game.Call
	m       Machine
	started int // fires so far, each of which has questions of its own
}

func begin(c *game.Call, p *game.Piece) *act {
	a := &act{Call: c, m: Machine{p, c.State}}
	if c.About(p); !a.m.equipped() {
		c.Do(game.Equip(p, a.m.freshTracks()))
	}
	return a
}

func asGargant(judge func(*act)) func(*game.Call) {
	return func(c *game.Call) {
		if c.Require(isGargant(c.Actor), "That unit is not a Gargant."); !c.Waiting() {
			judge(begin(c, c.Actor))
		}
	}
}

// enemy asks who is at the other end of an attack, which need not be said.
func (a *act) enemy(key, label string) *game.Piece {
	p, _ := a.Piece(key, label, a.State.StandingEnemies(a.m.Side), nil, game.Option{ID: "none", Label: "Not said"})
	return p
}

func (a *act) shift(t game.Track, holes int) {
	if holes != 0 {
		a.Do(game.Shift(a.m.Piece, t.ID, holes))
	}
}

// gargantThat is a test of a Gargant in play, which any does if test is nil.
func gargantThat(test func(Machine) bool) game.Test {
	return func(s *game.State, p *game.Piece) bool {
		m, ok := Read(s, p)
		return ok && game.InPlay(s, p) && (test == nil || test(m))
	}
}

func deed(kind, label string, judge func(*act), usual func(Machine) bool) game.Rule {
	return game.Rule{Kind: kind, Label: label, Scope: game.ByPiece, When: gargantThat(nil), Usual: gargantThat(usual), Judge: asGargant(judge)}
}

func (m Machine) move(kind string) game.Move { return game.Move{Kind: kind, Actor: m.ID} }

// Use returns what an area is for in this phase. It has no Label if that is nothing.
func (m Machine) Use(a Area) game.Offer {
	switch phase := m.Phase(); {
	case !game.InPlay(m.state, m.Piece):
	case a == KrewArea && phase != 0 && choreOf(kindKrew).owed(m):
		return game.Offer{Label: "Roll the Krew", Move: m.move(kindKrew)}
	case a == Head && m.mayOrder():
		return game.Offer{Label: "Give an order", Move: m.move(kindOrder)}
	case a == EngineRoom && phase == Movement:
		return game.Offer{Label: "Push the boiler", Move: m.move(kindPush)}
	case a == GunDecks && phase == Combat:
		return game.Offer{Label: "Attack with the secondary guns", Move: m.move(kindAttack).With("weapon", string(a))}
	case a.isMount() && phase == Combat:
		return game.Offer{Label: "Attack with the " + m.Weapon(a).called(a), Move: m.move(kindAttack).With("weapon", string(a))}
	}
	return game.Offer{}
}

func enemyGargants(s *game.State, p *game.Piece) []*game.Piece {
	return slices.DeleteFunc(gargants(s), func(other *game.Piece) bool { return other.Side == p.Side })
}

func facesGargant(s *game.State, p *game.Piece) bool {
	return game.InPlay(s, p) && !isGargant(p) && len(enemyGargants(s, p)) > 0
}

package declared

import (
	"slices"
	"strconv"

	"muster/rules/battle"
	"muster/rules/formula"
	"muster/rules/pack"
)

// This file follows whose go it is.

const (
	memoOpen  battle.Key[string] = "go"       // the id of the player of the go that is under way
	memoPhase battle.Key[int]    = "phase"    // the place of that go's phase
	memoGone  battle.Key[int]    = "gone"     // for each player, the latest turn in which it had its go
	memoNext  battle.Key[int]    = "next"     // the side that is first in line for a go
	memoFirst battle.Key[int]    = "first"    // the side that started the turn
	memoActor battle.Key[string] = "last-act" // the id of the piece that acted last
)

// player is who a go belongs to: a side, or under some orders one of its pieces.
type player struct {
	side  int
	piece *battle.Piece // nil for a whole side
}

func (p player) id() string {
	if p.piece == nil {
		return "side" + strconv.Itoa(p.side)
	}
	return p.piece.ID
}

func (g game) nameOf(p player) string {
	if p.piece == nil {
		return g.SideName(p.side)
	}
	return p.piece.Name
}

func (g game) envOf(p player) formula.Env {
	if p.piece == nil {
		return sideEnv{g, p.side}
	}
	return pieceEnv{g, p.piece}
}

func (g game) playerOf(p *battle.Piece) player {
	if g.pack.Play.Order == pack.BySides {
		return player{side: p.Side}
	}
	return player{p.Side, p}
}

// ordered reports whether goes are being followed just now.
func (g game) ordered() bool {
	return g.pack.Play.Order != "" && g.Turn > 0 && !g.Summed && g.Result == nil
}

// open returns the player whose go is under way, if there is one.
func (g game) open() (player, bool) {
	id := memoOpen.Get(g.State)
	if piece := g.Piece(id); piece != nil {
		return player{piece.Side, piece}, g.pack.Play.Order != pack.BySides
	}
	for side := range g.Sides {
		if id == (player{side: side}).id() {
			return player{side: side}, g.pack.Play.Order == pack.BySides
		}
	}
	return player{}, false
}

func (g game) hasGone(p player) bool { return memoGone.For(p.id()).Get(g.State) == g.Turn }

// waiting returns the players that may have the next go, once any that is under way has ended.
func (g game) waiting() []player {
	open, isOpen := g.open()
	first := memoNext.Get(g.State)
	if isOpen {
		first = open.side + 1
	}
	var waiting []player
	for i := range g.Sides {
		side := (max(0, first) + i) % len(g.Sides)
		for _, p := range g.playersOf(side) {
			if !g.hasGone(p) && (!isOpen || p != open) {
				waiting = append(waiting, p)
			}
		}
		if waiting != nil && g.pack.Play.Order != pack.ByModels {
			return waiting
		}
	}
	return g.quickest(waiting)
}

func (g game) playersOf(side int) (players []player) {
	if g.isBeaten(side) {
		return nil
	}
	if g.pack.Play.Order == pack.BySides {
		return []player{{side: side}}
	}
	for _, p := range g.Standing(side) {
		players = append(players, player{side, p})
	}
	return players
}

// quickest returns those of some pieces that have the highest initiative.
func (g game) quickest(players []player) (quickest []player) {
	initiative := g.pack.Play.Initiative
	if !initiative.IsSet() {
		return players
	}
	var highest formula.Value
	for _, p := range players {
		value, _ := initiative.Eval(g.envOf(p)) // 0 if it cannot be worked out
		switch {
		case quickest == nil || value.Compare(highest) > 0:
			quickest, highest = []player{p}, value
		case value == highest:
			quickest = append(quickest, p)
		}
	}
	return quickest
}

// current returns the player whose go is under way, or else the first that waits. There is none once the turn is over.
func (g game) current() (player, bool) {
	if open, isOpen := g.open(); isOpen {
		return open, true
	}
	waiting := g.waiting()
	if waiting == nil {
		return player{}, false
	}
	return waiting[0], true
}

// phase returns the place of the current phase.
func (g game) phase() int { return max(0, min(len(g.pack.Play.Phases)-1, memoPhase.Get(g.State))) }

// phaseOf returns the place of a move's phase, or -1 if it belongs to none.
func (g game) phaseOf(move *pack.Move) int {
	return slices.IndexFunc(g.pack.Play.Phases, func(p pack.Phase) bool { return p.ID == move.Phase })
}

// mayMake reports whether the order of play lets a piece make a move.
func (g game) mayMake(p *battle.Piece, move *pack.Move) bool {
	if !g.ordered() || move.Free {
		return true
	}
	open, isOpen := g.open()
	if isOpen && open == g.playerOf(p) {
		return move.Phase == "" || g.phaseOf(move) >= g.phase()
	}
	return (!isOpen || g.mayBeLeft(open)) && slices.Contains(g.waiting(), g.playerOf(p))
}

// mayBeLeft reports whether a go can end just by someone else's acting. A model's can. A side's can if it has no rule
// for its end, or meets that rule.
func (g game) mayBeLeft(open player) bool {
	return open.piece != nil || g.pack.Play.GoEnds.Holds(g.envOf(open))
}

// takeGo counts a move as part of its piece's go. One out of order is warned of, and the play then follows the table.
func takeGo(c *battle.Call, move *pack.Move) {
	g := game{c.State, c.Pack}
	if move.Free {
		return
	}
	if memoActor.Get(c.State) != c.Actor.ID {
		endActivation(c)
		c.Do(memoActor.Set(c.Actor.ID))
	}
	if !g.ordered() {
		return
	}
	mover := g.playerOf(c.Actor)
	open, isOpen := g.open()
	if !isOpen || open != mover {
		warnIfOutOfTurn(c, mover)
		if isOpen {
			endGo(c, open)
		}
		c.Do(memoOpen.Set(mover.id()))
	}
	phase := g.phaseOf(move)
	switch {
	case phase > g.phase():
		c.Do(memoPhase.Set(phase))
	case phase >= 0 && phase < g.phase():
		c.Warn("The phase for that, %s, is over.", c.Pack.Play.Phases[phase].Name)
	}
}

func warnIfOutOfTurn(c *battle.Call, mover player) {
	g := game{c.State, c.Pack}
	open, isOpen := g.open()
	waiting := g.waiting()
	owed, isOwed := g.owed(true)
	switch {
	case isOpen && !g.mayBeLeft(open):
		c.Warn("The go of %s was not over.", g.nameOf(open))
	case isOpen && isOwed:
		c.Warn("This was still to be done: %s.", owed.title())
	case g.hasGone(mover):
		c.Warn("That is a second go this %s for %s.", c.State.Term, g.nameOf(mover))
	case waiting != nil && !slices.Contains(waiting, mover):
		c.Warn("The next go was for %s.", g.nameOfWaiting(waiting))
	}
}

// nameOfWaiting names who is next: one piece, or else their side.
func (g game) nameOfWaiting(waiting []player) string {
	if len(waiting) > 1 && g.pack.Play.Order == pack.Alternating {
		return g.SideName(waiting[0].side)
	}
	return g.nameOf(waiting[0])
}

func endActivation(c *battle.Call) {
	if last := c.State.Piece(memoActor.Get(c.State)); last != nil {
		resetPiece(c, last, pack.EachActivation)
		resetSide(c, last.Side, pack.EachActivation)
	}
}

func endGo(c *battle.Call, p player) {
	pieces := []*battle.Piece{p.piece}
	if p.piece == nil {
		pieces = c.State.Standing(p.side)
	}
	for _, piece := range pieces {
		resetPiece(c, piece, pack.EachGo, pack.EachActivation)
	}
	resetSide(c, p.side, pack.EachGo, pack.EachActivation)
	c.Do(memoGone.For(p.id()).Set(c.State.Turn), memoOpen.Clear(), memoNext.Set(p.side+1))
	if memoPhase.IsSet(c.State) {
		c.Do(memoPhase.Clear())
	}
}

func resetPiece(c *battle.Call, p *battle.Piece, times ...pack.Reset) {
	for _, counter := range c.Pack.UnitCounters {
		start := p.Counters.Get(counter.ID).Value
		if slices.Contains(times, counter.Resets) && p.Tracks.Get(counter.ID).Value != start {
			c.Do(battle.SetTrack(p, counter.ID, start))
		}
	}
	for _, marker := range c.Pack.Markers {
		if slices.Contains(times, marker.Resets) && p.Marks.Has(marker.ID) {
			c.Do(battle.Unmark(p, marker.ID))
		}
	}
}

func resetSide(c *battle.Call, side int, times ...pack.Reset) {
	for _, counter := range c.Pack.Counters {
		if slices.Contains(times, counter.Resets) && c.State.Count(side, counter.ID) != counter.Start {
			c.Do(battle.Set(side, counter.ID, counter.Start))
		}
	}
}

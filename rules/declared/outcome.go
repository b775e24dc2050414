package declared

import (
	"slices"

	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/formula"
	"muster/rules/pack"
)

// table is where a move's outcomes happen: a battle that is being logged, or a match-up's trial.
type table interface {
	Do(...battle.Effect)
	Say(format string, args ...any)
	Warn(format string, args ...any)
	// diceFor returns the source for the dice of an order.
	diceFor(order pack.Order) dice.Source
	// alsoLost asks which of a squad's members falls, other than those that would by default. It returns -1 for none.
	alsoLost(squad *battle.Piece, members []int) int
}

// follow carries out those of a move's outcomes whose conditions hold. All the conditions are tested first, so that
// one outcome cannot bring another about.
func follow(t table, move *pack.Move, at moveEnv, env formula.Env) {
	var following []pack.Outcome
	for _, outcome := range move.Outcomes {
		if holds(t, outcome.When, env) {
			following = append(following, outcome)
		}
	}
	for _, outcome := range following {
		for _, order := range outcome.Do {
			carryOut(t, order, at, env)
		}
		if outcome.Say.Text != "" {
			t.Say("%s", outcome.Say.Write(env))
		}
	}
}

// holds tests a condition, and warns if it cannot be worked out.
func holds(t table, condition pack.Formula, env formula.Env) bool {
	return !condition.IsSet() || worked(t, condition, env).IsYes()
}

func worked(t table, f pack.Formula, env formula.Env) formula.Value {
	value, err := f.Eval(env)
	if err != nil {
		warnOfFault(t, f.Text, err)
	}
	return value
}

func warnOfFault(t table, text string, err error) {
	t.Warn("The rules cannot work out “%s”: %v. Settle it by hand.", text, err)
}

func carryOut(t table, order pack.Order, at moveEnv, env formula.Env) {
	var source dice.Source
	if order.Amount.Rolls() {
		source = t.diceFor(order)
	}
	amount, err := order.Amount.Roll(env, source)
	if err != nil {
		warnOfFault(t, order.Text, err)
		return
	}
	var owner formula.Env = at
	for _, ref := range order.Owners {
		if owner != nil {
			owner = owner.Thing(ref)
		}
	}
	if owner == nil {
		return
	}
	ref := order.Name.Ref
	c := change{table: t, at: at, from: owner.Value(ref).Int(), to: amount.Int()}
	switch order.Verb {
	case formula.Add:
		c.to = c.from + max(0, amount.Int())
	case formula.Take:
		c.to = c.from - max(0, amount.Int())
	}
	switch owner := owner.(type) {
	case moveEnv:
		c.toPiece(owner.pieceEnv, ref)
	case pieceEnv:
		c.toPiece(owner, ref)
	case sideEnv:
		c.toSide(owner.side, ref)
	case weaponEnv:
		c.useUp(owner.owner.piece, owner.weapon.Name, battle.Tracks{owner.uses()})
	}
}

// change takes a counter or a marker from one value to another.
type change struct {
	table
	at       moveEnv
	from, to int
}

func (c change) toSide(side int, ref formula.Ref) {
	if c.to != c.from {
		c.Do(battle.Add(side, ref.ID, c.to-c.from))
	}
}

func (c change) toPiece(e pieceEnv, ref formula.Ref) {
	p := e.piece
	switch {
	case c.to == c.from:
	case ref.Class == pack.OfCounter:
		c.toSide(p.Side, ref)
	case ref.Class == pack.OfUses:
		c.useUp(p, e.pack.Item(ref.ID).Name, e.useTracks(ref.ID))
	case ref.Class == pack.OfUnitCounter:
		if c.to < c.from && !p.Tracks.Get(ref.ID).Quiet {
			c.blame(p)
		}
		c.Do(battle.Shift(p, ref.ID, c.to-c.from))
	case ref.Class == pack.OfMarker && c.to == 0:
		c.Do(battle.Unmark(p, ref.ID))
	case ref.Class == pack.OfMarker:
		c.mark(p, pack.Find(e.pack.Markers, ref.ID))
	case ref == pack.TheOut && c.to == 0:
		c.Do(battle.BringBack(p))
	case ref == pack.TheOut:
		c.blame(p)
		c.Do(battle.TakeOut(p))
	case ref == pack.TheSize:
		c.resize(p)
	}
}

// other returns the one of the move's two pieces that is not p, or nil.
func (c change) other(p *battle.Piece) *battle.Piece {
	if p == c.at.piece {
		return c.at.target
	}
	return c.at.piece
}

// blame gives the enemy in the move the kill, should the piece fall.
func (c change) blame(p *battle.Piece) {
	foe := c.other(p)
	if foe != nil && !c.at.Allied(foe.Side, p.Side) && p.Foe != foe.ID {
		c.Do(battle.Blame(p, foe.ID))
	}
}

func (c change) mark(p *battle.Piece, marker *pack.Marker) {
	mark := battle.Mark{ID: marker.ID, Name: marker.Name}
	if partner := c.other(p); marker.Paired && partner != nil {
		c.Do(battle.Pair(p, partner, mark))
	} else {
		c.Do(battle.MarkPiece(p, mark))
	}
}

// useUp shares a change out over the counters of like items, the first first.
// One whose uses are not counted has no end.
func (c change) useUp(p *battle.Piece, name string, tracks battle.Tracks) {
	left := c.to - c.from
	for _, track := range tracks {
		if track.ID == "" {
			return
		}
		by := max(-track.Value, min(track.Room(), left))
		if by != 0 {
			c.Do(battle.Shift(p, track.ID, by))
			left -= by
		}
	}
	if left < 0 {
		c.Warn("%s has no %s left to use.", p.Name, name)
	}
}

// resize takes models from a piece, or gives a squad some of its own back.
func (c change) resize(p *battle.Piece) {
	if c.to < c.from {
		c.blame(p)
	}
	if p.Members == nil {
		if c.to <= 0 {
			c.Do(battle.TakeOut(p))
			c.Say("%s is out.", p.Name)
		}
		return
	}
	order, left := inOrderOfLoss(p), c.to-c.from
	for left < 0 && c.to > 0 {
		spared := slices.DeleteFunc(slices.Clone(order), func(i int) bool { return membersLeft(p, i) == 0 })
		chosen := -1
		if len(spared) > 1 {
			chosen = c.alsoLost(p, spared)
		}
		if chosen < 0 {
			break
		}
		c.Do(battle.Shift(p, p.Members[chosen].Track, -1))
		left++
	}
	for _, i := range order {
		track := p.Tracks.Get(p.Members[i].Track)
		by := max(-track.Value, min(track.Room(), left))
		if by != 0 {
			c.Do(battle.Shift(p, track.ID, by))
			left -= by
		}
	}
}

func membersLeft(p *battle.Piece, member int) int { return p.Tracks.Get(p.Members[member].Track).Value }

// inOrderOfLoss returns the places of a squad's members, with the rank and file first: the kind that it had most of.
func inOrderOfLoss(p *battle.Piece) []int {
	var order []int
	for i := range slices.Backward(p.Members) {
		order = append(order, i)
	}
	atFirst := func(i int) int { return p.Counters.Get(p.Members[i].Track).Value }
	slices.SortStableFunc(order, func(a, b int) int { return atFirst(b) - atFirst(a) })
	return order
}

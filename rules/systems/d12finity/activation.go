package d12finity

import (
	"slices"

	"muster/rules/battle"
	"muster/rules/twosides"
)

const (
	memoActive   battle.Key[activation] = "active"   // the latest activation
	memoMarks    battle.Key[[]string]   = "marks"    // for each model, the ids of the enemies that it has marked
	memoShrugged battle.Key[int]        = "shrugged" // for each model, the latest round in which it stayed suppressed
)

// activation is what the model that acted last has used of its go. It ends when another model's begins.
type activation struct {
	modelID   string        // the stored form of model
	model     *battle.Piece // nil if there is none
	freeSpent bool          // its free move is made, held or lost
	acted     bool
	moved     bool
	stays     bool // it has fired in a way that rules out moving
}

// Fields lists what is stored of an activation.
func (a *activation) Fields() []any {
	return []any{
		&a.modelID,
		battle.Flag{Name: "free-spent", Value: &a.freeSpent},
		battle.Flag{Name: "acted", Value: &a.acted},
		battle.Flag{Name: "moved", Value: &a.moved},
		battle.Flag{Name: "stays", Value: &a.stays},
	}
}

// current returns the latest activation, or the zero one if its model no longer counts as having acted.
func current(s *battle.State) activation {
	a := memoActive.Get(s)
	a.model = s.Piece(a.modelID)
	if a.model == nil || !a.model.Marks.Has(activated.ID) {
		return activation{}
	}
	return a
}

func (a activation) keep(c *battle.Call) {
	a.modelID = a.model.ID
	c.Do(memoActive.Set(a))
}

func endActivation(c *battle.Call) {
	if memoActive.IsSet(c.State) {
		c.Do(memoActive.Clear())
	}
}

// activate returns the actor's activation, which it begins unless that is the latest.
func activate(c *battle.Call) activation {
	p := c.Actor
	if a := current(c.State); a.model == p && refereed(c.State) {
		return a
	}
	side := toAct(c.State)
	switch {
	case !refereed(c.State):
	case p.Marks.Has(activated.ID):
		c.Warn("%s has already acted this round.", p.Name)
	case side == twosides.Other(p.Side):
		c.Warn("%s are to act next.", c.State.SideName(side))
	}
	a := activation{model: p, freeSpent: hampered(p)}
	renew(c, p)
	c.Do(hadGo(p.Side))
	return a
}

func hampered(p *battle.Piece) bool { return p.Marks.Has(suppressed.ID) || p.Marks.Has(wounded.ID) }

// renew counts a model as having acted, and ends whatever has lasted from its previous activation.
func renew(c *battle.Call, p *battle.Piece) {
	unmark(c, p, suppressed, hidden, heldMove, heldShot, heldBurst)
	c.Do(battle.MarkPiece(p, activated))
	dropMarks(c, p)
}

// dropMarks clears the marks that a model has put on enemies, unless another has marked them too.
func dropMarks(c *battle.Call, p *battle.Piece) {
	ids := memoMarks.For(p.ID).Get(c.State)
	if len(ids) == 0 {
		return
	}
	c.Do(memoMarks.For(p.ID).Clear())
	for _, id := range ids {
		marksToo := func(ally *battle.Piece) bool {
			return slices.Contains(memoMarks.For(ally.ID).Get(c.State), id)
		}
		if enemy := c.State.Piece(id); enemy != nil && !slices.ContainsFunc(allies(c.State, p), marksToo) {
			unmark(c, enemy, marked)
		}
	}
}

func unmark(c *battle.Call, p *battle.Piece, marks ...battle.Mark) {
	for _, m := range marks {
		if p.Marks.Has(m.ID) {
			c.Do(battle.Unmark(p, m.ID))
		}
	}
}

// act spends the actor's action.
func act(c *battle.Call) activation {
	a := activate(c)
	if a.acted {
		c.Warn("%s has already had its action.", a.model.Name)
	}
	a.acted = true
	a.keep(c)
	return a
}

// spendMove spends the actor's free move or, if that is gone, its action. It says which, if not the free move.
func spendMove(c *battle.Call) (a activation, how string) {
	a = activate(c)
	switch {
	case !a.freeSpent:
	case a.acted:
		c.Warn("%s has no free move and no action left.", a.model.Name)
	default:
		a.acted, how = true, ", as its action"
	}
	a.freeSpent = true
	a.keep(c)
	return a, how
}

func hasAction(s *battle.State, p *battle.Piece) bool {
	if a := current(s); a.model == p {
		return !a.acted || !refereed(s)
	}
	return !refereed(s) || !p.Marks.Has(activated.ID) && toAct(s) == p.Side
}

func mayMove(s *battle.State, p *battle.Piece) bool {
	a := current(s)
	return hasAction(s, p) || p.Marks.Has(heldMove.ID) || a.model == p && !a.freeSpent && !a.stays
}

// ownGo is the answer for a model that does something in its own activation.
var ownGo = battle.Option{ID: "go", Label: "Its own go"}

// askHeld asks whether a model uses one of the things that it holds, and takes that away if so.
// Otherwise it returns the zero Mark. The first that it holds is proposed, unless it is free to act.
func askHeld(c *battle.Call, kinds ...battle.Mark) battle.Mark {
	p := c.Actor
	kinds = slices.DeleteFunc(kinds, func(m battle.Mark) bool { return !p.Marks.Has(m.ID) })
	if len(kinds) == 0 {
		return battle.Mark{}
	}
	options, proposal := heldOptions(kinds), kinds[0].ID
	if hasAction(c.State, p) && refereed(c.State) {
		proposal = ownGo.ID
	}
	answer := c.Propose("uses", "Uses", proposal, append(options, ownGo)...)
	c.Question("uses").Aside(proposal != ownGo.ID && len(kinds) == 1)
	if i := slices.Index(options, answer); i >= 0 {
		unmark(c, p, kinds[i])
		return kinds[i]
	}
	return battle.Mark{}
}

var heldNames = map[battle.Mark]string{heldMove: "held move", heldShot: "held shot", heldBurst: "second burst"}

func heldOptions(kinds []battle.Mark) (options []battle.Option) {
	for _, m := range kinds {
		options = append(options, battle.Option{ID: m.ID, Label: "Its " + heldNames[m]})
	}
	return options
}

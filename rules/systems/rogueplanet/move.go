package rogueplanet

import "muster/rules/battle"

const keyEnds = "ends"

var (
	inTheOpen  = battle.Option{ID: "open", Label: "In the open"}
	inContact  = battle.Option{ID: "contact", Label: "In contact"}
	onArtefact = battle.Option{ID: "artefact", Label: "At the artefact"}
)

func judgeMove(a *action) {
	a.Do(battle.Unmark(a.Actor, atArtefact.ID))
	r, by := a.askReply(nil, opFire, intercept)
	if r == intercept {
		a.intercepted(a.Actor.Name+" moves", by)
		return
	}

	ends := []battle.Option{inTheOpen, inContact}
	if inMantle(a.State, nil) {
		ends = append(ends, onArtefact)
	}
	end := a.Choose(keyEnds, "Ends", ends...)
	a.Question(keyEnds).Aside(r == noReply)
	moves, tries, arrive := "moves", "moves", []battle.Effect(nil)
	switch end {
	case onArtefact:
		moves = "moves to the artefact"
		tries = "makes for the artefact"
		arrive = []battle.Effect{battle.MarkPiece(a.Actor, atArtefact)}
	case inContact:
		foe, _ := a.Piece("with", "With", a.foes(), nil)
		if foe == nil {
			return
		}
		moves = "moves into contact with " + foe.Name
		tries = "makes for " + foe.Name
		arrive = []battle.Effect{battle.Pair(a.Actor, foe, engaged)}
	}

	if r == noReply {
		a.Say("%s %s.", a.Actor.Name, moves)
	} else if result := a.check(a.Actor.Name+" "+tries+" under Op Fire from "+by.Name, unmodified,
		counter); result.Band == failure {
		a.hitBack(result)
		return
	}
	a.Do(arrive...)
}

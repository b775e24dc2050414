package rogueplanet

import "muster/rules/game"

const keyEnds = "ends"

var (
	inTheOpen  = game.Option{ID: "open", Label: "In the open"}
	inContact  = game.Option{ID: "contact", Label: "In contact"}
	onArtefact = game.Option{ID: "artefact", Label: "At the artefact"}
)

func judgeMove(a *action) {
	a.Do(game.Unmark(a.Actor, atArtefact.ID))
	r, by := a.askReply(nil, opFire, intercept)
	if r == intercept {
		a.intercepted(a.Actor.Name+" moves", by)
		return
	}

	ends := []game.Option{inTheOpen, inContact}
	if inMantle(a.State, nil) {
		ends = append(ends, onArtefact)
	}
	end := a.Choose(keyEnds, "Ends", ends...)
	a.Question(keyEnds).Aside(r == noReply)
	moves, tries, arrive := "moves", "moves", []game.Effect(nil)
	switch end {
	case onArtefact:
		moves, tries, arrive = "moves to the artefact", "makes for the artefact", []game.Effect{game.MarkPiece(a.Actor, atArtefact)}
	case inContact:
		foe, _ := a.Piece("with", "With", a.foes(), nil)
		if foe == nil {
			return
		}
		moves, tries, arrive = "moves into contact with "+foe.Name, "makes for "+foe.Name, []game.Effect{game.Pair(a.Actor, foe, engaged)}
	}

	if r == noReply {
		a.Say("%s %s.", a.Actor.Name, moves)
	} else if result := a.check(a.Actor.Name+" "+tries+" under Op Fire from "+by.Name, unmodified, counter); result.Band == failure {
		a.hitBack(result)
		return
	}
	a.Do(arrive...)
}

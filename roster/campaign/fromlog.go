package campaign

import (
	"cmp"
	"slices"

	"muster/rules/battle"
	"muster/rules/pack"
)

// ReadBattle returns what a battle's log says of the campaign's warbands.
func (s *State) ReadBattle(g *battle.Battle) *Game {
	now := g.Replay()
	game := &Game{ID: g.ID, Logged: true, Name: g.Heading(), Date: g.Date}
	if g.Scenario != nil {
		isPlayed := func(sc pack.Scenario) bool { return pack.SameWords(sc.Name, g.Scenario.Name) }
		if at := slices.IndexFunc(s.Pack.Campaign.Scenarios, isPlayed); at >= 0 {
			game.Scenario = s.Pack.Campaign.Scenarios[at].ID
		}
	}
	log := logReader{state: now.State, kills: map[string]int{}, felledBy: map[string]*battle.Piece{}}
	for _, fall := range g.Falls(now.Lines) {
		log.felledBy[fall.Piece.ID] = fall.By
		if fall.By != nil {
			log.kills[fall.By.ID]++
		}
	}
	for i, force := range g.Sides {
		if force.Neutral {
			continue
		}
		side := Side{Name: force.Name, Outcome: now.State.Outcome(i), Kills: log.killsOf(i)}
		if w := s.Warband(force.Roster); w != nil && game.Side(w.ID) == nil {
			side.Warband, side.Name = w.ID, w.Name()
			side.Rating, side.Parts = w.Rating(), log.partsOf(i, w)
		}
		game.Sides = append(game.Sides, side)
	}
	return game
}

// Reread returns a game as its battle's log now has it, and whether that differs from what the log said before.
func (s *State) Reread(game *Game, g *battle.Battle) (_ *Game, changed bool) {
	read := s.ReadBattle(g)
	before := game.Sides
	if game.LogSaid != nil {
		before = game.LogSaid
	}
	revised := game.Clone()
	revised.Date = read.Date
	if sameResult(before, read.Sides) {
		return revised, !game.Date.Equal(read.Date)
	}
	for i := range read.Sides {
		if side := game.Side(read.Sides[i].Warband); side != nil {
			read.Sides[i].Rating = side.Rating
		}
	}
	revised.Sides, revised.LogSaid = read.Sides, nil
	return revised, true
}

// logReader is the end of a battle, with who fell to whom.
type logReader struct {
	state    *battle.State
	kills    map[string]int           // by the id of the piece
	felledBy map[string]*battle.Piece // by the id of the casualty; nil if no enemy has the credit
}

// killsOf counts the enemies that a side put out. With only two sides, every casualty is the other's doing.
func (l logReader) killsOf(side int) (kills int) {
	for id, by := range l.felledBy {
		casualty := l.state.Piece(id)
		isCredited := by != nil && by.Side == side
		if isCredited || by == nil && len(l.state.Sides) == 2 && casualty.Side != side {
			kills++
		}
	}
	return kills
}

// partsOf returns what each of a warband's models did. One that is several pieces is out only once they all are.
func (l logReader) partsOf(side int, w *Warband) (parts []Part) {
	places := map[string]int{}
	for _, piece := range l.state.Fielded(side) {
		v := w.identify(piece)
		if v == nil {
			continue
		}
		at, seen := places[v.ID]
		if !seen {
			at, places[v.ID] = len(parts), len(parts)
			parts = append(parts, Part{Model: v.ID, Out: true})
		}
		by, fell := l.felledBy[piece.ID]
		part := &parts[at]
		part.Kills += l.kills[piece.ID]
		part.Out = part.Out && fell && piece.Out
		part.By = ""
		if part.Out && by != nil {
			part.By = by.Name
		}
	}
	return parts
}

// identify returns the model that a piece was, or nil. A game from before the campaign knows it by its unit or name.
func (w *Warband) identify(piece *battle.Piece) *Veteran {
	if piece.Veteran != "" {
		return w.Model(piece.Veteran)
	}
	known := cmp.Or(w.Model(piece.Identity.Model), w.Model(piece.Origin))
	if known != nil {
		return known
	}
	for _, v := range w.Models {
		if v.Name == piece.Name {
			return v
		}
	}
	return nil
}

// Despite returns a game that keeps its result, though Reread has found that its log says otherwise.
func (g *Game) Despite(reread *Game) *Game {
	kept := g.Clone()
	kept.Date, kept.LogSaid = reread.Date, reread.Sides
	return kept
}

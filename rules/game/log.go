package game

import (
	"errors"
	"fmt"
	"slices"

	"muster/rules/dice"
	"muster/rules/pack"
)

// Log is a game being played. It appends events to the Game it was opened on.
type Log struct {
	game    *Game
	pack    *pack.Pack
	referee Referee
	history history
	now     Moment
}

// Open resumes a game under a referee.
func Open(g *Game, p *pack.Pack, r Referee) *Log {
	r.Rules = slices.Clone(r.Rules)
	l := &Log{game: g, pack: p, referee: r, history: g.history()}
	for _, rule := range commonRules {
		if _, replaced := l.rule(rule.Kind); !replaced {
			l.referee.Rules = append(l.referee.Rules, rule)
		}
	}
	l.now = g.replay(l.history.done)
	return l
}

// Now returns the game as it stands. It is valid until the next event.
func (l *Log) Now() Moment { return l.now }

// Offers returns the moves that make sense for a piece, or for the table as a
// whole if piece is nil.
func (l *Log) Offers(piece *Piece) []Offer {
	var offers []Offer
	for _, r := range l.referee.Rules {
		if (r.Scope == OfTable) != (piece == nil) || r.When != nil && !r.When(l.now.State, piece) {
			continue
		}
		move := Move{Kind: r.Kind}
		if piece != nil {
			move.Actor = piece.ID
		}
		offers = append(offers, Offer{r.Label, r.Scope, move})
	}
	return offers
}

// Due returns the move that the game is waiting for, if there is one. The
// players are free to do something else.
func (l *Log) Due() (Move, bool) {
	kind := ""
	switch s := l.now.State; {
	case s.Result != nil:
	case l.referee.Due != nil:
		kind = l.referee.Due(s)
	case s.Turn == 0:
		kind = KindTurn
	}
	return Move{Kind: kind}, kind != ""
}

// Judge says what a move would come to, and changes nothing.
func (l *Log) Judge(m Move) Verdict { return l.judge(m, "") }

func (l *Log) judge(m Move, id string) Verdict {
	rule, ok := l.rule(m.Kind)
	if !ok {
		return Verdict{Wanted: fmt.Sprintf("This game has no move %q.", m.Kind)}
	}
	c := &Call{
		State: l.now.State.clone(), Pack: l.pack, Rulings: l.game.Rulings,
		id: id, given: m, kept: Move{Kind: m.Kind, Actor: m.Actor}, sources: map[string]*dice.Typed{},
	}
	title := rule.Label
	if rule.Scope != OfTable {
		if c.Actor = c.State.Piece(m.Actor); c.Actor == nil {
			return Verdict{Title: title, Wanted: "That unit is not in the game."}
		}
		title = c.Actor.Name + ": " + title
	}
	rule.Judge(c)
	return c.verdict(title)
}

// RollFor returns the move with every die that it still lacks rolled. Faces
// that the players have typed are kept.
func (l *Log) RollFor(m Move, source dice.Source) Move {
	for rolled := true; rolled; {
		rolled = false
		for _, f := range l.Judge(m).Fields {
			values := dice.Values(f.Faces)
			for i, face := range f.Faces {
				if face.Value == 0 {
					values[i], rolled = source.Roll(face.Die)[0], true
				}
			}
			if f.Kind == DiceField {
				m = m.WithDice(f.Key, values...)
			}
		}
	}
	return m
}

// Play enters a move. It fails only if the move still wants an answer.
func (l *Log) Play(m Move, stamp Stamp) error {
	v := l.judge(m, stamp.ID)
	if v.Wanted != "" {
		return errors.New(v.Wanted)
	}
	e := Event{Stamp: stamp, Entry: &v.Entry}
	l.append(e)
	l.now.advance(e)
	return nil
}

// CanUndo reports whether there is an entry to take back.
func (l *Log) CanUndo() bool { return len(l.history.done) > 0 }

// CanRedo reports whether there is an entry to put back.
func (l *Log) CanRedo() bool { return len(l.history.undone) > 0 }

// Undo takes back the latest entry, if there is one.
func (l *Log) Undo(stamp Stamp) {
	if l.CanUndo() {
		l.append(Event{Stamp: stamp, Undo: l.history.done[len(l.history.done)-1].ID})
		l.now = l.game.replay(l.history.done)
	}
}

// Redo puts back the entry that was last taken back, if there is one.
func (l *Log) Redo(stamp Stamp) {
	if l.CanRedo() {
		e := l.history.undone[len(l.history.undone)-1]
		l.append(Event{Stamp: stamp, Redo: e.ID})
		l.now.advance(e)
	}
}

func (l *Log) append(e Event) {
	_ = l.history.take(e) // the Log makes only events that fit
	l.game.Events = append(l.game.Events, e)
}

func (l *Log) rule(kind string) (Rule, bool) {
	if i := slices.IndexFunc(l.referee.Rules, func(r Rule) bool { return r.Kind == kind }); i >= 0 {
		return l.referee.Rules[i], true
	}
	return Rule{}, false
}

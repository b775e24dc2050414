package battle

import (
	"maps"
	"slices"
)

// mostAlternatives is how many other answers to one question are offered on an entry. Past that, the question is.
const mostAlternatives = 3

// Reaction is a way for an enemy to answer a move. It becomes part of that move, unless it has a Kind of its own.
type Reaction struct {
	Label       string
	Key, Answer string // the question of the move that it answers, and how
	// ByKey is the key of the question that asks who reacts. If it is empty, only the move's target can.
	ByKey string
	// Kind, if set, makes the reaction a move of that kind by the enemy, at the piece that acted.
	Kind string
	// Able reports whether an enemy may react so.
	Able func(s *State, actor, enemy *Piece) bool
}

// ReactionOffer is a reaction to one move. It is offered even if no enemy is able to make it, since the referee only
// warns; but not if it is a move of its own.
type ReactionOffer struct {
	Reaction
	Enemies []*Piece // those that are able
	to      Move
}

// By returns the move in which an enemy reacts. With nil, the players will be asked which, unless only one is able.
func (r ReactionOffer) By(enemy *Piece) Move {
	if enemy == nil && (len(r.Enemies) == 1 || r.Kind != "") {
		enemy = r.Enemies[0]
	}
	if r.Kind != "" {
		return Move{Kind: r.Kind, Actor: enemy.ID}.With(KeyTarget, r.to.Actor)
	}
	move := r.to.With(r.Key, r.Answer)
	if enemy != nil && r.ByKey != "" {
		move = move.With(r.ByKey, enemy.ID)
	}
	return move
}

// OpenTo reports whether a piece is among those able to react so.
func (r ReactionOffer) OpenTo(p *Piece) bool {
	return slices.ContainsFunc(r.Enemies, func(enemy *Piece) bool { return enemy.ID == p.ID })
}

// Reactions returns the ways to answer a move that is made here. There are none once it has been answered.
func (p Position) Reactions(m Move) (offers []ReactionOffer) {
	rule, _ := p.referee.rule(m.Kind)
	actor := p.State.Piece(m.Actor)
	made := func(r Reaction) bool { return r.Kind == "" && m.Answers[r.Key] == r.Answer }
	if actor == nil || slices.ContainsFunc(rule.Reactions, made) {
		return nil
	}
	for _, r := range rule.Reactions {
		offer := ReactionOffer{Reaction: r, to: m}
		anyEnemy := r.ByKey != "" || r.Kind != ""
		for _, enemy := range p.State.StandingEnemies(actor.Side) {
			if (anyEnemy || enemy.ID == m.Answers[KeyTarget]) && r.Able(p.State, actor, enemy) {
				offer.Enemies = append(offer.Enemies, enemy)
			}
		}
		if offer.Enemies != nil || r.Kind == "" {
			offers = append(offers, offer)
		}
	}
	return offers
}

// FollowUps are what the players may still say about the latest entry.
// At the table, a reaction or a choice often comes only once the move is made or the dice are down.
type FollowUps struct {
	At        int // the place of the entry in the log
	Reactions []ReactionOffer
	// Changes answer the questions that follow the dice in other ways. Each takes the entry's place.
	Changes []Change
}

// Change is another answer to a question of an entry. If it has no Answer, the players are to choose one.
type Change struct {
	Question, Answer string // as they are labelled
	Move             Move
}

// FollowUps returns those of the latest entry that is not a note.
func (l *Log) FollowUps() FollowUps {
	lines := l.now.Lines
	at := len(lines) - 1
	for at >= 0 && lines[at].Move.Kind == kindNote {
		at--
	}
	if at < 0 || lines[at].Struck {
		return FollowUps{At: at}
	}
	before, move := l.After(at), lines[at].Move
	fields := before.Judge(move).Fields
	later := fields[decidedAfter(fields, move):]

	follow := FollowUps{At: at}
	for i, field := range later {
		follow.Changes = append(follow.Changes, changesTo(field, move.forgetting(later[i+1:]))...)
	}
	if move.Dice != nil {
		move = move.forgetting(later) // a reaction can change what the dice come to
	}
	follow.Reactions = before.Reactions(move)
	return follow
}

// decidedAfter returns how many of a move's questions it took to settle what happened: those up to the last dice or, in
// a piece's move with no dice, up to the last one that was answered.
func decidedAfter(fields []Field, m Move) int {
	for i, f := range slices.Backward(fields) {
		_, answered := m.Answers[f.Key]
		if f.Kind == DiceField || answered && m.Dice == nil && m.Actor != "" {
			return i + 1
		}
	}
	return len(fields)
}

func changesTo(f Field, m Move) (changes []Change) {
	switch {
	case f.Aside:
	case f.Kind == ToggleField && f.Value == "true":
		changes = []Change{{f.Label, "No", m.With(f.Key, "false")}}
	case f.Kind == ToggleField:
		changes = []Change{{f.Label, "Yes", m.With(f.Key, "true")}}
	case f.Kind == ChoiceField:
		for _, o := range f.Options {
			if o.ID != f.Value && !o.Unusual && !o.Aside {
				changes = append(changes, Change{f.Label, o.Label, m.With(f.Key, o.ID)})
			}
		}
	}
	if len(changes) > mostAlternatives {
		return []Change{{Question: f.Label, Move: m}}
	}
	return changes
}

// forgetting returns the move without its answers to some questions. Its dice stay.
func (m Move) forgetting(fields []Field) Move {
	m.Answers = maps.Clone(m.Answers)
	for _, f := range fields {
		delete(m.Answers, f.Key)
	}
	return m
}

// DecidedBy reports whether a move needs no further look once the question with a key is answered. It must be complete,
// and whatever it asks later must be folded away, or be a choice that can follow the entry.
func (v Verdict) DecidedBy(key string) bool {
	if v.Wanted != "" || v.needsConfirming {
		return false
	}
	for _, f := range slices.Backward(v.Fields) {
		if f.Key == key {
			return true
		}
		if !f.Aside && f.Kind != ChoiceField && f.Kind != ToggleField && f.Kind != DiceField {
			return false
		}
	}
	return false
}

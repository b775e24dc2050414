package battles

import (
	"muster/rules/battle"
)

// play makes a move from the picture. If it carries on from the latest entry, it becomes part of that entry.
func (s *stage) play(move battle.Move) {
	t := s.table
	joined, joins := s.joined(move)
	if !joins {
		t.moves.choose(move)
		return
	}
	if t.replaceLatest(len(t.lines())-1, joined) {
		t.goTo(playing, 0)
		t.clearMove()
	}
}

// joined returns the latest entry's move with another joined to it. An entry with a warning or a note is left alone,
// and so is a move that the players must look at first.
func (s *stage) joined(move battle.Move) (battle.Move, bool) {
	t := s.table
	lines := t.lines()
	if s.view.Join == nil || t.task != playing || len(lines) == 0 {
		return battle.Move{}, false
	}
	last := lines[len(lines)-1]
	if last.Struck || last.Note != "" || len(last.Warnings) > 0 {
		return battle.Move{}, false
	}
	joined, joins := s.view.Join(last.Move, move)
	return joined, joins && t.position.Judge(move).Plain()
}

package games

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/rules/game"
	"muster/ui/board"
	"muster/ui/internal/kit"
)

// stage is the board of a game that has a view: a tab for each piece with a
// picture, and one for the list of all the units.
type stage struct {
	table   *table
	view    board.View
	shown   string    // the id of the piece whose tab is open, or "" for the list
	subject [2]string // the kind of move and the piece that the tabs last followed

	tabs                         *kit.Choices
	picture                      *picture
	help                         *kit.Text
	beside, frame, pictured, all *fyne.Container
}

func newStage(t *table, view board.View) *stage {
	s := &stage{table: t, view: view, help: kit.Caption("").Clipped()}
	s.tabs, s.picture = kit.NewChoices(s.turnTo), newPicture(s)
	s.pictured = container.NewBorder(nil, s.help, nil, nil, s.picture)
	s.all = kit.Under(t.forces.counters, kit.Panel(t.forces.pieces), nil)
	t.forces.counters.Hidden = len(t.state().Sides[0].Counters)+len(t.state().Sides[1].Counters) == 0
	s.frame = container.NewStack(s.pictured, s.all)
	if i := slices.IndexFunc(t.state().Pieces, s.has); i >= 0 {
		s.shown = t.state().Pieces[i].ID
	}
	return s
}

// has reports whether a piece has a picture. A table with no stage has none.
func (s *stage) has(p *game.Piece) bool {
	if s == nil || p == nil {
		return false
	}
	pictured, _ := s.view.Tab(s.table.state(), p)
	return pictured
}

// piece returns the one whose picture is in view, or nil.
func (s *stage) piece() *game.Piece {
	if s != nil {
		if p := s.table.state().Piece(s.shown); s.has(p) {
			return p
		}
	}
	return nil
}

func (s *stage) show() {
	const longestName, mostTabs = 18, 4
	state := s.table.state()
	pictured := slices.DeleteFunc(slices.Clone(state.Pieces), func(p *game.Piece) bool { return !s.has(p) })
	if at := slices.Index(pictured, s.piece()); len(pictured) > mostTabs { // the rest are in the list
		first := max(0, min(len(pictured)-mostTabs, at-1))
		pictured = pictured[first : first+mostTabs]
	}
	var tabs []kit.Option
	for _, p := range pictured {
		tab := kit.Option{ID: p.ID, Label: kit.Squeeze(p.Name, min(longestName, 36/len(pictured))), Faint: p.Out}
		if _, due := s.view.Tab(state, p); p.Out {
			tab.Note = "out"
		} else if due && len(pictured) > 1 {
			tab.Note = "due"
		}
		tabs = append(tabs, tab)
	}
	open := s.piece()
	if open == nil {
		s.shown = ""
	}
	s.tabs.Show(append(tabs, kit.Option{Label: "All units"}), s.shown)
	kit.Reveal(s.pictured, open != nil)
	kit.Reveal(s.all, open == nil)
	s.picture.redraw()
}

// follow turns to the piece that a move is about: the last that it names.
func (s *stage) follow(move game.Move, fields []game.Field) {
	subject, state := [2]string{move.Kind}, s.table.state()
	if s.has(state.Piece(move.Actor)) {
		subject[1] = move.Actor
	}
	for _, f := range fields {
		if f.Kind == game.ChoiceField && s.has(state.Piece(f.Value)) {
			subject[1] = f.Value
		}
	}
	if subject != s.subject && subject[1] != "" {
		s.shown = subject[1]
	}
	s.subject = subject
}

// turnTo opens a tab. A move that the players have begun to answer stays open.
func (s *stage) turnTo(id string) {
	t := s.table
	s.shown = id
	if len(t.moves.before) == 0 && t.task == playing {
		t.actor = id
		t.moves.open(game.Move{})
	}
	t.show()
}

// answers reports whether a spot stands for an answer to the move being entered.
func (s *stage) answers(spot board.Spot) bool {
	_, asked := s.table.moves.asking(spot.Answer, false)
	return spot.Answer != "" && s.table.moves.view.Visible() && asked
}

func (s *stage) answerName(spot board.Spot) string {
	f, _ := s.table.moves.asking(spot.Answer, false)
	return f.Options[slices.IndexFunc(f.Options, func(o game.Option) bool { return o.ID == spot.Answer })].Label
}

// free reports whether the picture may begin a move, and says why not if it may not.
func (s *stage) free() bool {
	t := s.table
	if t.live() && len(t.moves.before) > 0 {
		t.screen.desk.Status.Say("Log the move on the right first, or cancel it.")
	}
	return t.moves.view.Visible() && len(t.moves.before) == 0
}

// press does what a spot is for, and reports whether that is to pick up what is on it.
func (s *stage) press(spot board.Spot) bool {
	s.table.canvas().Unfocus()
	switch {
	case s.answers(spot):
		s.table.moves.answerWith(spot.Answer, false)
	case !s.free():
	case spot.Move.Kind != "":
		s.table.moves.choose(spot.Move)
	default:
		return true
	}
	return false
}

// Package board is how a system with a picture of its own puts that on the table.
// A picture is a page and the spots on it that answer the mouse, so a view
// needs no Fyne, and can share its drawing with a printout.
package board

import (
	"muster/rules/battle"
	"muster/ui/internal/page"
)

// View draws some of a system's pieces. Each of those gets a tab.
type View struct {
	System string
	// Pictured reports whether a piece has a picture, and Due whether anything is due from one that has.
	Pictured, Due battle.Test
	// Draw returns the picture of such a piece, so many times as wide as it is high.
	Draw func(s *battle.State, p *battle.Piece, aspect float64) Picture
	// Join, if set, returns one move for the latest in the log and the next, if they belong in one entry.
	Join func(logged, next battle.Move) (battle.Move, bool)
}

// Picture is a piece as it stands.
type Picture struct {
	Page  *page.Page
	Spots []Spot // a later one lies on top
	Help  string // for when the mouse is on no spot
}

// Spot is a place on a picture that does something.
type Spot struct {
	Rect page.Rect
	Name string // says what

	// Answer, if set, is what the spot stands for in a question that offers it.
	Answer string
	// Move, if set, is made by a click, or by dropping what is held.
	Move    battle.Move
	Unusual bool // the move breaks a rule

	// Drops, if set, are where the thing on the spot can be taken: a die with
	// a Face, or else a marker. A click picks it up if there is no Move.
	Drops []Spot
	Face  int
}

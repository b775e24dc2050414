// Package bundled is the one list of the games that Muster ships.
package bundled

import (
	"muster/rules"
	"muster/rules/systems/d12finity"
	"muster/rules/systems/gargant"
	"muster/rules/systems/rogueplanet"
	"muster/rules/systems/touchoffrost"
	"muster/ui/board"
	gargantview "muster/ui/gargant"
	"muster/ui/paper"
)

// Games is the game systems, what can be printed for them, and the boards of those that have their own.
type Games struct {
	Systems   rules.Systems
	Terminal  paper.Printout
	GameNight paper.Printout
	Printouts []paper.Printout
	Boards    []board.View
}

// Load returns the built-in games.
func Load() Games {
	engineWar := gargant.System()
	terminal := gargantview.Terminal(engineWar.Pack)
	night := paper.GameNight(terminal)
	return Games{
		Systems:   rules.Systems{rogueplanet.System(), engineWar, d12finity.System(), touchoffrost.System()},
		Terminal:  terminal,
		GameNight: night,
		Printouts: []paper.Printout{paper.Cards, night, terminal, gargantview.WeaponCards(engineWar.Pack)},
		Boards:    []board.View{gargantview.Board(engineWar.Pack)},
	}
}

// Package catalogue is the one list of the games that Muster ships.
package catalogue

import (
	"muster/rules"
	"muster/rules/systems/gargant"
	"muster/rules/systems/rogueplanet"
	gargantview "muster/ui/gargant"
	"muster/ui/paper"
)

// Catalogue is the game systems, and what can be printed for them.
type Catalogue struct {
	Systems  rules.Systems
	Terminal paper.Printout
}

// Load returns the built-in games.
func Load() Catalogue {
	engineWar := gargant.System()
	return Catalogue{
		Systems:  rules.Systems{rogueplanet.System(), engineWar},
		Terminal: gargantview.Terminal(engineWar.Pack),
	}
}

// Printouts returns all that the Print screen offers.
func (c Catalogue) Printouts() []paper.Printout { return []paper.Printout{paper.Cards, c.Terminal} }

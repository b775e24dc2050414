package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"muster/rules/systems/gargant"
)

// againstTitans has a Great Gargant face some typed Titans, in the Combat phase of round 1, in the smallest window.
func againstTitans(t *testing.T, names string) *player {
	p := withTheMobOpen(t)
	p.Resize(fyne.NewSize(1024, 674)) // less the menu bar
	p.tap("Play")
	p.tap("SECOND SIDE", "Just names")
	p.focus("Name of the side")
	p.types("Titans")
	p.Canvas().FocusNext()
	p.types(names)
	p.tap("Start the game")
	p.types("\nbegin 65432111\n")
	p.touches("Go to the Combat phase")
	p.tap("Log it")
	return p
}

func (p *tally) touches(name string) {
	p.t.Helper()
	p.inputs++
	p.player.touches(name)
	p.scrollsNowhere()
}

// rollsAndSees types some dice, and asserts whose terminal is then in view.
func (p *tally) rollsAndSees(faces, engine string) {
	p.t.Helper()
	p.rolls(faces)
	p.scrollsNowhere()
	_, shown := p.shownEngine()
	assert.Equal(p.t, engine, shown.Name)
}

func TestATitanAttacksAGargantInFourClicks(t *testing.T) {
	p := &tally{player: againstTitans(t, "Reaver\nWarhound")}
	p.tap("Reaver")
	p.touches("Attack with the Laser Blaster")
	p.tap("Target", "Great Gargant")
	p.tap("Range", "Long")
	p.rollsAndSees("643", "Great Gargant")
	p.rollsAndSees("25", "Reaver")
	p.sees("Reaver attacks Great Gargant with the Laser Blaster: 2 hits. A Power Field goes down.")
	assert.Equal(t, 4, p.inputs)
	_, reaver := p.shownEngine()
	assert.True(t, reaver.HasFired(gargant.RightArm))
}

func TestAGargantAttacksATitansHullInFourClicks(t *testing.T) {
	p := &tally{player: againstTitans(t, "Reaver\nWarhound")}
	p.player.tap("Warhound")
	p.player.touches("Set Void shields to 0")
	p.player.tap("Great Gargant")

	p.touches("Attack with the Macro Gatling Blaster")
	p.tap("Target", "Warhound")
	p.tap("Range", "Long")
	p.rollsAndSees("654321", "Warhound")
	p.touches("legs")
	p.rollsAndSees("62", "Great Gargant")
	p.sees("The Legs take 1 devastating hit: 2 structure lost.")
	assert.Equal(t, 4, p.inputs)
}

func TestAnEngineThatIsDestroyedStaysInView(t *testing.T) {
	p := &tally{player: againstTitans(t, "Reaver\nWarhound")}
	p.tap("Warhound")
	p.player.touches("Set Void shields to 0", "Set Body critical damage to 3")
	p.tap("Great Gargant")
	p.touches("Attack with the Arioch Titan Power Claw")
	p.tap("Target", "Warhound")
	p.rollsAndSees("611", "Warhound")
	p.rollsAndSees("6", "Warhound")
	p.sees("Warhound is destroyed.", "Roll in your rulebook")
}

func TestAGargantAndFourTitansEachHaveATabOnOneLine(t *testing.T) {
	p := againstTitans(t, "Warlord\nWarbringer\nReaver\nWarhound")
	position := p.app.Driver().AbsolutePositionForObject
	line := position(p.find("Great Gargant")).Y
	for _, name := range []string{"Warlord", "Warbringer", "Reaver", "Warhound", "All units"} {
		tab := p.find(name)
		assert.InDelta(t, line, position(tab).Y, 0.5, name)
		assert.LessOrEqual(t, position(tab).Y+tab.Size().Height, position(p.terminal()).Y, name)
	}
}

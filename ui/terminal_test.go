package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules/battle"
	"muster/rules/systems/gargant"
	gargantview "muster/ui/gargant"
	"muster/ui/internal/page"
	"muster/ui/internal/widgets"
)

func withTheMobOpen(t testing.TB) *player {
	p := newPlayer(t)
	p.choose("Add the examples")
	p.tap("Great Gargant Mob")
	return p
}

// withTwoGargants is in the Strategy phase of round 1, with the Krew rolled and the first Gargant's tab open.
func withTwoGargants(t testing.TB) *player {
	p := withTheMobOpen(t)
	p.tap("Duplicate")
	p.types("Mork")
	p.tap("Play")
	p.tap("SECOND SIDE", "Just names")
	p.focus("Name of the side")
	p.types("Titans")
	p.Canvas().FocusNext()
	p.types("Knight")
	p.tap("Start the game")
	p.types("\nbegin 65432111\n11111111\n")
	p.tap("Great Gargant")
	return p
}

type liveTerminal interface {
	fyne.CanvasObject
	fyne.Tappable
	fyne.Draggable
}

func (p *player) terminal() liveTerminal {
	for _, o := range p.objects() {
		if live, ok := o.(liveTerminal); ok && o.Size().Height > 300 {
			return live
		}
	}
	require.FailNow(p.t, "no terminal is in view")
	return nil
}

// shownEngine returns the Gargant or the Titan whose tab is open.
func (p *player) shownEngine() (*battle.State, gargant.Engine) {
	state := p.session.battles().Battle().Replay().State
	for _, piece := range state.Pieces {
		if e, ok := gargant.ReadEngine(state, piece); ok && p.find(piece.Name).(*widgets.Chip).Selected {
			return state, e
		}
	}
	require.FailNow(p.t, "no engine's tab is open")
	return nil, gargant.Engine{}
}

// shown returns the Gargant whose tab is open.
func (p *player) shown() gargant.Machine {
	_, e := p.shownEngine()
	require.False(p.t, e.IsTitan(), "%s is in view", e.Name)
	return gargant.Machine{Engine: e}
}

// spot returns where on the terminal the first spot is whose name begins so, or the band of an area.
func (p *player) spot(name string) fyne.Position {
	p.t.Helper()
	size := p.terminal().Size()
	state, e := p.shownEngine()
	picture := gargantview.Board(gargant.System().Pack).Draw(state, e.Piece, float64(size.Width/size.Height))
	for _, s := range picture.Spots {
		at := s.Rect.Centre()
		if s.Answer == name {
			at = page.Pt(at.X, s.Rect.Y+2)
		} else if !strings.HasPrefix(s.Name, name) {
			continue
		}
		scale := size.Width / float32(picture.Page.W)
		return fyne.NewPos(float32(at.X)*scale, float32(at.Y)*scale)
	}
	require.FailNow(p.t, "no spot "+name)
	return fyne.Position{}
}

func (p *player) touches(names ...string) {
	p.t.Helper()
	for _, name := range names {
		test.TapAt(p.terminal(), p.spot(name))
	}
}

func (p *player) drags(from, to fyne.Position) {
	live := p.terminal()
	live.Dragged(&fyne.DragEvent{
		PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y),
	})
	live.DragEnd()
}

func (p *player) posts() (posts []string) {
	m := p.shown()
	for _, die := range m.Dice {
		posts = append(posts, die.At)
	}
	return slices.DeleteFunc(posts, func(at string) bool { return at == "" })
}

func TestKrewAreClickedOrDraggedOntoAreas(t *testing.T) {
	p := withTwoGargants(t)
	p.touches("A Krew 6", "head")
	p.sees("Great Gargant sends a 6 to the Head.")

	p.drags(p.spot("A Krew 5"), p.spot("body"))
	p.sees("Only the Head takes Krew before the Movement phase.")
	p.touches("A Krew 1", "head")
	p.sees("Great Gargant sends a 6 and a 1 to the Head.")
	p.choose("Undo")
	p.touches("Go to the Movement phase")
	p.drags(p.spot("A Krew 5"), p.spot("body"))
	p.drags(p.spot("A Krew 4"), fyne.NewPos(-20, -20))
	assert.Equal(t, []string{"head", "body"}, p.posts())

	p.touches("A Krew 4")
	p.presses(fyne.KeyEscape)
	p.touches("belly")
	p.drags(p.spot("A Krew 3"), p.spot("A Krew 3").AddXY(3, 1)) // an unsteady click
	p.touches("belly")
	p.sees("Great Gargant sends a 5 to the Body; a 3 to the Belly.")
	assert.Equal(t, []string{"head", "body", "belly"}, p.restart().posts())
}

func TestKrewAreAssignedFromTheKeyboard(t *testing.T) {
	p := withTwoGargants(t)
	p.types("on assign 4 engine \n")
	p.sees("Great Gargant sends a 4 to the Engine Room.")
}

func TestKrewAreAssignedInOneEntryWithAClickEach(t *testing.T) {
	p := withTwoGargants(t)
	p.touches("Go to the Movement phase")
	entries := func() int { return len(p.session.battles().Battle().Replay().Lines) }
	before := entries()
	p.touches("Send the next Krew, a 6, to the Body", "Send the next Krew, a 5, to the Body")
	p.touches("Send the next Krew, a 4, to the Belly")
	p.sees("Great Gargant sends a 6 and a 5 to the Body; a 4 to the Belly.")
	assert.Equal(t, before+1, entries())

	p.choose("Undo")
	assert.Equal(t, []string{"body", "body"}, p.restart().posts())
}

func TestSeveralKrewAreAssignedInOneForm(t *testing.T) {
	p := withTwoGargants(t)
	p.types("on assign 4 engine 6 belly belly \n")
	p.sees("Great Gargant sends a 4 to the Engine Room; a 6 and a 5 to the Belly.")
}

func TestMarkersAreMovedByHandAndAnAreaAnswersAQuestion(t *testing.T) {
	p := withTwoGargants(t)
	p.drags(p.spot("Power Fields is at 8"), p.spot("Set Power Fields to 0"))
	p.types("take 1\n12")
	p.touches("Set Boiler Pressure to 3")
	p.sees("Log or cancel the entry on the right first.")
	p.touches("engine-room")
	p.types("5\n")
	p.sees("The Engine Room takes 1 critical hit")

	p.touches("Set Engine Room critical damage to 0")
	p.presses(fyne.KeyPageUp)
	p.touches("Set Head fires to 2")
	m := p.shown()
	assert.Equal(t, []int{1, 2, 0, 0}, []int{
		m.Boiler().Value, m.Damage(gargant.EngineRoom).Value, m.Critical(gargant.EngineRoom).Value,
		m.Fires(gargant.Head).Value,
	})
}

func TestTheTabsFollowWhatIsDueAndStayWhereThePlayerTurnsThem(t *testing.T) {
	p := withTwoGargants(t)
	p.tap("Mork")
	p.touches("Set Boiler Pressure to 5")
	p.tap("Great Gargant")
	p.touches("Go to the Damage Control phase")
	p.sees("Great Gargant leaves Krew idle. Mork leaves Krew idle.")
	p.tap("Log it")
	p.sees("Mork due", "Mork: Boiler failure")
	m := p.shown()
	assert.Equal(t, "Mork", m.Name)

	p.tap("Great Gargant")
	p.touches("Set Head fires to 1")
	m = p.shown()
	assert.Equal(t, "Great Gargant", m.Name)
	p.tap("Next phase")
	p.sees("Mork has not rolled for boiler failure.")

	p.clicks("Cancel", "All units", "Knight", "Hit a Gargant")
	p.tap("Target", "Mork")
	m = p.shown()
	assert.Equal(t, "Mork", m.Name)
}

func TestTheTerminalsOfAGameArePrintedAsTheyStand(t *testing.T) {
	p := withTwoGargants(t)
	p.choose("Print")
	p.sees("Great Gargant Mob v Titans, with every marker", "Page 1 of 2")
	path := filepath.Join(t.TempDir(), "out.pdf")
	p.tap("Save as PDF…")
	p.types(path + "\n")
	pdf, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Contains(t, string(pdf), "/Count 2")
}

func TestAGargantIsGivenAWeaponOfItsOwn(t *testing.T) {
	p := withTheMobOpen(t)
	p.tap("Arioch Titan Power Claw")
	p.tap("Add a weapon")
	p.types("own\n")
	p.focus("Name of your weapon")
	p.types("Snippa")
	p.focus("Price")
	p.types("4x")
	p.sees("435 points", "The price is a number")
	p.presses(fyne.KeyBackspace)
	p.types("0")
	p.tap("Name of your weapon", "Belly")

	p = p.restart()
	p.sees("475 points", "Snippa")
	stored, err := p.library.Get(p.session.warbands().Current())
	require.NoError(t, err)
	var slots []string
	for _, w := range stored.Roster.Units[0].Weapons {
		slots = append(slots, w.Slot)
	}
	assert.Equal(t, []string{"Left arm", "Right arm", "Belly"}, slots)
	p.tap("Add a weapon")
	p.types("snip\n")
	p.sees("515 points", "takes exactly 3, and has 4")
}

func TestAnEditedFigureLosesItsStarAndCanBeReset(t *testing.T) {
	p := withTheMobOpen(t)
	p.tap("Command*", theme.ContentAddIcon().Name())
	p.sees("Command\nreset")
	p.tap("reset")
	p.sees("Command*", "4+ / 4+")

	p.Canvas().Focus(p.find("Kaptin", "Command*", theme.ContentRemoveIcon().Name()).(fyne.Focusable))
	p.Canvas().FocusNext()
	p.Canvas().Focused().(*widgets.Entry).Retype(p.Canvas())
	p.types("99")
	p.Canvas().Unfocus()
	p.sees("Command goes from 2 to 10.", "10+ / 4+")
}

func TestTheWheelScrollsAFormFromOverAField(t *testing.T) {
	p := withTheMobOpen(t)
	field := p.find("Name it, if you like")
	at := p.app.Driver().AbsolutePositionForObject(field)
	test.Scroll(p.Canvas(), at.AddXY(5, 5), 0, -40)
	assert.Less(t, p.app.Driver().AbsolutePositionForObject(field).Y, at.Y)
}

func TestAnAttackOnAGargantShowsItsTerminalAndThenComesBack(t *testing.T) {
	p := withTheMobOpen(t)
	p.tap("Play")
	p.tap("SECOND SIDE", "Choose a warband")
	p.types("great\n")
	p.tap("Start the game")
	p.types("\nbegin \n\n\n\n")
	p.tap("Great Gargant 1")
	p.types("attack mori ")
	p.tap("Target", "Great Gargant 2")
	shown := func() string { return p.shown().Name }
	assert.Equal(t, "Great Gargant 1", shown())
	p.types("6")
	assert.Equal(t, "Great Gargant 2", shown())
	p.choose("Undo")
	assert.Equal(t, "Great Gargant 1", shown())
	p.types("626") // a Blast is two hits, and one is saved
	p.sees("Great Gargant 2: Power Fields now 7")
	assert.Equal(t, "Great Gargant 1", shown())
}

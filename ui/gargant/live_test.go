package gargant

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/force"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/pack"
	"muster/rules/systems/gargant"
	"muster/ui/board"
	"muster/ui/internal/page"
	"muster/ui/internal/page/pagetest"
	"muster/ui/printouts"
)

func least(s pack.Stat) int { return s.Min }
func usual(s pack.Stat) int { return s.Default }
func most(s pack.Stat) int  { return s.Max }

func mob(value func(pack.Stat) int) *tree.Warband {
	const long = "Da Moast Ded 'Ard and Extra Stompy Gargant Wot Evva Woz Bilt"
	u := roster.NewUnit(prices, long)
	for _, s := range prices.Stats {
		u.SetStat(s.ID, strconv.Itoa(value(s)))
		if s.Kind == pack.Text {
			u.SetStat(s.ID, long)
		}
	}
	for i := range 3 {
		u.Add(&prices.Groups[0].Items[i])
	}
	return tree.Resolve(&roster.Roster{Units: []roster.Unit{u}}, prices)
}

type table struct {
	*battle.Log
	t    testing.TB
	game *battle.Battle
}

// inMovement has the Krew rolled, and set up with pairs of rulings and answers.
func inMovement(t testing.TB, value func(pack.Stat) int, rulings ...string) table {
	g := battle.New(battle.Stamp{}, prices, force.Of(mob(value)), battle.TypedForce(prices, "Titans", "Knight"))
	tb := table{battle.Open(g, prices, gargant.System().Referee), t, g}
	setUp := tb.Here().Due().Offers[0].Move
	for pair := range slices.Chunk(rulings, 2) {
		setUp = setUp.With("ruling."+pair[0], pair[1])
	}
	tb.play(setUp)
	for range 3 {
		tb.play(tb.Here().Due().Offers[0].Move)
	}
	return tb
}

func (tb table) play(m battle.Move) {
	require.NoError(tb.t,
		tb.Play(tb.Here().RollFor(m, dice.NewRandom(1)), battle.Stamp{ID: strconv.Itoa(len(tb.game.Events))}))
}

func (tb table) picture(aspect float64) board.Picture {
	return Board(prices).Draw(tb.Now().State, tb.Now().State.Pieces[0], aspect)
}

func (tb table) dice() []board.Spot {
	return slices.DeleteFunc(tb.picture(1.1).Spots, func(s board.Spot) bool { return s.Face == 0 })
}

func TestTheLiveTerminalIsLegibleAtAnySizeAndShape(t *testing.T) {
	for name, value := range map[string]func(pack.Stat) int{"least": least, "usual": usual, "most": most} {
		tb := inMovement(t, value)
		for _, aspect := range []float64{0.7, 1.1, 1.5, 2.5} {
			t.Run(fmt.Sprint(name, aspect), func(t *testing.T) {
				picture := tb.picture(aspect)
				assert.InDelta(t, aspect, picture.Page.W/picture.Page.H, 0.001)
				assert.Contains(t, pagetest.Legible(t, []*page.Page{picture.Page}, 0), "−1toorders")
			})
		}
	}
}

func TestEveryMarkerCanBeMovedToEveryHole(t *testing.T) {
	t.Run("Gargant", func(t *testing.T) { moveEveryMarker(t, inMovement(t, most)) })
	t.Run("Titan", func(t *testing.T) { moveEveryMarker(t, titanIn(t, gargant.Movement, extremeTitan(most, "Most"))) })
}

func moveEveryMarker(t *testing.T, tb table) {
	for i, track := range tb.Now().State.Pieces[0].Tracks {
		var holes []int
		for hole := track.Value + 1; hole <= track.Max; hole++ {
			holes = append(holes, hole)
		}
		for hole := track.Max - 1; hole >= track.Min; hole-- {
			holes = append(holes, hole)
		}
		for _, hole := range holes {
			track.Value = hole
			move := tb.spot("Set " + track.Name + " to " + track.Reading()).Move
			require.True(t, tb.Here().Judge(move).Plain())
			tb.play(move)
			require.Equal(t, hole, tb.Now().State.Pieces[0].Tracks[i].Value)
		}
	}
}

func TestALiveGargantShowsWhatIsWeakenedAndWhatHasFired(t *testing.T) {
	tb := inMovement(t, usual)
	tb.play(gargant.Combat.Begin())
	tb.set("body-damage", 7)
	tb.play(tb.spot("Attack with the Macro Gatling Blaster").Move)
	assertHas(t, tb.reads(t), "+2 to armour rolls BODY", "1 2 3 4 +1 +1 +2 +3", "FIRED BELLY")
}

func TestEveryDieIsDrawnOnceEvenInAnOverfullArea(t *testing.T) {
	tb := inMovement(t, usual)
	for range 8 {
		dice := tb.dice()
		require.Len(t, dice, 8)
		for _, die := range dice {
			at := slices.IndexFunc(die.Drops, func(s board.Spot) bool { return s.Move.Answers["to"] == "body" })
			if at >= 0 {
				tb.play(die.Drops[at].Move)
				break
			}
		}
	}
	places := map[page.Rect]bool{}
	for _, die := range tb.dice() {
		places[die.Rect] = true
	}
	assert.Len(t, places, 8)
	e, _ := gargant.ReadEngine(tb.Now().State, tb.Now().State.Pieces[0])
	assert.Len(t, gargant.Machine{Engine: e}.Krew(gargant.Body), 8)
}

func TestATerminalPrintsAsItStandsUnderItsRulings(t *testing.T) {
	for _, size := range sizes {
		for _, value := range []func(pack.Stat) int{least, usual, most} {
			tb := inMovement(t, value, "boiler-die", "d10", "krew-repairs", "anywhere", "krew-timing", "damage-control",
				"boiler", "balance")
			tb.play(battle.MoveMarker(tb.Now().State.Pieces[0], "boiler-pressure", 1))
			text := pagetest.Legible(t, terminal.Lay(on(size, printouts.ForBattle(nil, tb.game))).Pages, page.Margin)
			for _, want := range []string{
				"Movement Round 1", "HALTED", "roll a D10 in orange or red", "one repair anywhere",
				"go down by the reactor die", "Assign Krew. Each die",
			} {
				assert.Contains(t, text, pagetest.Squeeze(want))
			}
		}
	}
}

func BenchmarkDrawTheLiveTerminal(b *testing.B) {
	tb := inMovement(b, usual)
	for b.Loop() {
		tb.picture(1.1).Page.Image(590)
	}
}

func TestTracksThatNoTerminalHasAreNotDrawn(t *testing.T) {
	tb := inMovement(t, usual)
	p := tb.Now().State.Pieces[0]
	for _, tracks := range []battle.Tracks{
		p.Tracks[3:], append(p.Tracks[1:], battle.Track{ID: "boiler-pressure", Max: 9999}),
	} {
		p.Tracks = tracks
		assert.Contains(t, pagetest.Legible(t, []*page.Page{tb.picture(1.1).Page}, 0), "ROOYGGG")
	}
}

func TestAHeldDieAboveSixIsDrawnAsItsNumber(t *testing.T) {
	tb := inMovement(t, usual)
	deal := battle.Entry{Effects: []battle.Effect{battle.Deal(tb.Now().State.Pieces[0], []int{8})}}
	tb.game.Events = append(tb.game.Events, battle.Event{Stamp: battle.Stamp{ID: "eight"}, Entry: &deal})
	tb.Log = battle.Open(tb.game, prices, gargant.System().Referee)
	assert.Equal(t, 8, tb.dice()[0].Face)
}

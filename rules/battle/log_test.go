package battle

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules/dice"
	"muster/rules/pack"
)

var plain = pack.MustParse([]byte(`format = 1
id = "plain"
name = "Plain"
counters = [{ id = "luck", name = "Luck", start = 2 }, { id = "goes", name = "Goes", per_turn = true }]
markers = [{ id = "asleep", name = "Asleep" }, { id = "locked", name = "Locked", paired = true }]
stats = [{ id = "aim", name = "Aim", kind = "target", min = 2, max = 6, default = 4, mark = "assumed" }]
groups = [{ id = "rank", name = "Rank", use = "rank", max = 1, mark = "assumed", items = [
{ id = "boss", name = "Boss" }] }]
`))

type table struct {
	*Log
	t      *testing.T
	battle *Battle
}

func sit(t *testing.T, r Referee) table {
	g := New(Stamp{ID: "g"}, plain, TypedForce(plain, "Reds", "Ann\nBo"), TypedForce(plain, "Blues", "2x Imp"))
	return table{Open(g, plain, r), t, g}
}

func (tb table) stamp() Stamp { return Stamp{ID: strconv.Itoa(len(tb.battle.Events))} }

func (tb table) play(m Move) string {
	tb.t.Helper()
	require.NoError(tb.t, tb.Play(m, tb.stamp()))
	return tb.now.Lines[len(tb.now.Lines)-1].Words()
}

func names(pieces []*Piece) (all []string) {
	for _, p := range pieces {
		all = append(all, p.Name)
	}
	return all
}

func TestTypedForceReadsAListAsPeopleWriteIt(t *testing.T) {
	g := New(Stamp{}, plain,
		TypedForce(plain, "A", "1. Žofia\r\n\r\n  • 2× Deckhand \n- 1 x Osk\n4x4 Truck\nDeckhand x2\nDeckhand 3"),
		Force{Name: "A"})
	assert.Equal(t,
		[]string{"Žofia", "Deckhand 1", "Deckhand 2", "Osk", "4x4 Truck", "Deckhand 4", "Deckhand 5", "Deckhand 3"},
		names(g.Replay().State.Pieces))
	assert.Equal(t, "A v A II", g.Name, "sides of one name are told apart")
}

func TestAPlainLog(t *testing.T) {
	tb := sit(t, Referee{})
	assert.Equal(t, "Turn 1 begins.", tb.play(tb.Here().Due().Offers[0].Move))
	assert.Equal(t, "Ann shoves Imp 2.",
		tb.play(Move{Kind: "act", Actor: "a1"}.With("what", "shoves").With("target", "b2")))
	assert.Equal(t, "Imp 2 is out.", tb.play(Move{Kind: "out", Actor: "b2"}))
	assert.Equal(t, "Blues: Luck goes from 2 to 5.", tb.play(Adjust(1, "luck").With("value", "5")))
	assert.Equal(t, "100%d true", tb.play(Note(" 100%d true ")))
	assert.Equal(t, "They ran. Victory for Reds.", tb.play(End(0).With("how", "They ran")))

	state := tb.Now().State
	assert.Equal(t, []string{"Imp 1"}, names(state.Standing(1)))
	assert.Equal(t, 5, state.Count(1, "luck"))
	assert.Equal(t, 0, state.Result.Winner)
	assert.Equal(t, state, tb.battle.Replay().State)
}

func TestAUnitCanJoinAndBeFixed(t *testing.T) {
	tb := sit(t, Referee{})
	assert.Equal(t, "Ogre 1 and 2 join Blues.",
		tb.play(Move{Kind: "join"}.With("side", "1").With("name", "Ogre").With("count", "2")))
	assert.Equal(t, []string{"Imp 1", "Imp 2", "Ogre 1", "Ogre 2"}, names(tb.Now().State.Fielded(1)))

	fix := Move{Kind: "amend", Actor: "a2"}
	assert.Equal(t, "Change what is wrong.", tb.Here().Judge(fix).Wanted)
	assert.Equal(t, "Aim cannot be read.", tb.Here().Judge(fix.With("stat.aim", "good")).Wanted)
	assert.Len(t, tb.Here().Judge(fix.With("stat.aim", "good")).Fields, 3, "the rest of the form stays")
	assert.Equal(t, 4, tb.Here().Judge(fix.With("stat.aim", "3(4)")).Entry.Effects[0].Unit.Stats[0].Value)
	assert.Equal(t, "Bo is now: Bob, Aim 3+, Boss.",
		tb.play(fix.With("name", "Bob").With("stat.aim", "3+").With("group.rank", "boss")))
	assert.True(t, tb.Now().State.Piece("a2").Ranked)
	assert.Equal(t, "Bo", tb.battle.Sides[0].Units[1].Name, "the force stays as it came to the table")
}

func TestMarkersAreSetByHand(t *testing.T) {
	tb := sit(t, Referee{})
	marks := Move{Kind: "marks", Actor: "a1"}
	assert.Equal(t, "Change a marker.", tb.Here().Judge(marks).Wanted)
	assert.Equal(t, "Ann is now marked: Asleep; Locked with Imp 1 and Imp 2.",
		tb.play(marks.With("mark.asleep", "true").With("with.locked", "b1 b2")))
	state := tb.Now().State
	assert.Equal(t, "Locked with Ann", state.Condition(state.Piece("b2")))

	tb.play(Move{Kind: "out", Actor: "b1"})
	assert.Equal(t, "Asleep; Locked with Imp 2", state.Condition(state.Piece("a1")))
	assert.Equal(t, "Ann has no markers now.", tb.play(marks.With("mark.asleep", "false").With("with.locked", "")))
	assert.Empty(t, state.Piece("b2").Marks)
}

func TestSummariesInAPlainLog(t *testing.T) {
	tb := sit(t, Referee{})
	summary := Move{Kind: kindSummary}
	assert.Equal(t, "In short: no losses.", tb.play(summary))
	assert.Equal(t, summary, tb.Here().Due().Offers[0].Move, "one summary leads to the next")
	assert.Equal(t, "In short: Blues lose Imp 2 and Imp 1, and end on 0 Luck. A rout.",
		tb.play(summary.With("luck.1", "0").With("out.1", "b2 b1").With("note", "A rout.")))

	tb.play(Move{Kind: KindTurn})
	tb.play(Adjust(0, "goes").With("value", "3"))
	assert.Equal(t, "The rest of the turn, in short: Reds lose Bo.", tb.play(summary.With("out.0", "a2")))
	assert.Equal(t, 3, tb.Now().State.Turn)
	assert.Zero(t, tb.Now().State.Count(0, "goes"))
}

func TestUndoIsAppendedAndSurvivesAReopening(t *testing.T) {
	tb := sit(t, Referee{})
	tb.play(Move{Kind: "out", Actor: "a1"})
	tb.Undo(tb.stamp())
	assert.Len(t, tb.battle.Events, 2)
	assert.False(t, tb.Now().State.Piece("a1").Out)

	tb.Log = Open(tb.battle, plain, Referee{})
	tb.Redo(tb.stamp())
	assert.True(t, tb.Now().State.Piece("a1").Out)

	tb.Undo(tb.stamp())
	tb.play(Note("instead"))
	assert.False(t, tb.CanRedo())
	assert.NoError(t, tb.battle.Validate())
}

func TestReplayTurn(t *testing.T) {
	tb := sit(t, Referee{})
	for _, id := range []string{"a1", "a2"} {
		tb.play(Move{Kind: KindTurn})
		tb.play(Move{Kind: "out", Actor: id})
	}
	for turn, standing := range []int{2, 1, 0} {
		m, err := tb.battle.ReplayTurn(turn)
		require.NoError(t, err)
		assert.Equal(t, turn, m.State.Turn)
		assert.Len(t, m.State.Standing(0), standing)
	}
	_, err := tb.battle.ReplayTurn(3)
	assert.EqualError(t, err, "there is no turn 3: the game has got to turn 2")
}

// gamble rolls a second die only after a 6, and then proposes that much Luck.
var gamble = Referee{Rules: []Rule{{Kind: "gamble", Judge: func(c *Call) {
	source, luck := c.Dice("roll", "Roll"), 0
	if source.Roll(dice.D(6))[0] == 6 {
		luck = source.Roll(dice.D(3))[0]
	}
	c.Do(Add(0, "luck", -c.Number("luck", "Luck", luck, 0, 9)))
}}}}

func TestARuleAsksOnlyForWhatItsAnswersSoFarCallFor(t *testing.T) {
	tb := sit(t, gamble)
	move := Move{Kind: "gamble"}
	v := tb.Here().Judge(move.WithDice("roll", 6))
	assert.NotEmpty(t, v.Wanted)
	require.Len(t, v.Fields, 1)
	assert.Equal(t, []int{6, 0}, dice.Values(v.Fields[0].Faces))
	require.Error(t, tb.Play(move, tb.stamp()))
	assert.Empty(t, tb.battle.Events)

	v = tb.Here().Judge(move.WithDice("roll", 2, 3).With("stale", "answer"))
	assert.Equal(t, move.WithDice("roll", 2), v.Entry.Move, "what was not asked for is not stored")

	rolled := tb.Here().RollFor(move.WithDice("roll", 6), dice.NewTyped([]int{3}))
	assert.Equal(t, []int{6, 3}, rolled.Dice["roll"])
	assert.Equal(t, "3", tb.Here().Judge(rolled).Fields[1].Value)
	assert.Equal(t, 2, tb.Now().State.Count(0, "luck"), "judging changes nothing")

	tb.play(rolled.With("luck", "1"))
	assert.Equal(t, 1, tb.Now().State.Count(0, "luck"), "the players overrule the referee")
	tb.play(rolled)
	assert.Equal(t, 0, tb.Now().State.Count(0, "luck"), "a counter stops at zero")
	assert.Equal(t, tb.Now().State, Open(tb.battle, plain, Referee{}).Now().State, "replay needs no referee")
}

func TestCheckRefusesWhatCannotBeReplayed(t *testing.T) {
	for want, event := range map[string]Event{
		"there is no side 2":       {Entry: &Entry{Effects: []Effect{Add(2, "luck", 1)}}},
		`there is no effect "zap"`: {Entry: &Entry{Effects: []Effect{{Op: "zap"}}}},
		"has no unit":              {Entry: &Entry{Effects: []Effect{{Op: opJoin}}}},
		"not the latest entry":     {Undo: "nothing"},
		"has no mark":              {Entry: &Entry{Effects: []Effect{{Op: opMark}}}},
		"there is no side 7":       {Edits: []Edit{{Entry: Entry{Effects: []Effect{Await(Prompt{Side: 7})}}}}},
		"not in the log":           {Edits: []Edit{{Line: "nothing"}}},
		"with its marker at 4":     {Entry: &Entry{Effects: []Effect{Equip(&Piece{}, Tracks{{Value: 4, Max: 3}})}}},
		"a die cannot show 0":      {Entry: &Entry{Effects: []Effect{Deal(&Piece{}, []int{0})}}},
		"it must be one of":        {},
	} {
		g := sit(t, Referee{}).battle
		g.Events = []Event{event}
		assert.ErrorContains(t, g.Validate(), want)
	}
	assert.ErrorContains(t, (&Battle{}).Validate(), "two sides")
}

func TestEffectsKeepMarkersOnTheirTracksAndMakeNoDice(t *testing.T) {
	s := sit(t, Referee{}).Now().State
	p := s.Pieces[0]
	for _, e := range []Effect{
		Equip(p, Tracks{{ID: "heat", Value: 2, Min: 1, Max: 3}, {ID: "ammo", Value: 2, Max: 5}}), Deal(p, []int{6, 2}),
		Shift(p, "heat", 9), SetTrack(p, "ammo", -4), Shift(p, "none", 1), Place(p, 1, "gun"), Place(p, 2, "gun"),
		Spend(p, -1), Spend(p, 0),
	} {
		before := s.clone()
		untouched := fmt.Sprint(*before.Pieces[0])
		s.apply(e)
		assert.Equal(t, untouched, fmt.Sprint(*before.Pieces[0]), "a clone shares nothing that changes")
	}
	assert.Equal(t, Tracks{{ID: "heat", Value: 3, Min: 1, Max: 3}, {ID: "ammo", Max: 5}}, p.Tracks)
	assert.Equal(t, []Held{{Face: 6, Spent: true}, {Face: 2, At: "gun"}}, p.Dice)
}

func TestTheCountOfThoseStandingFollowsEveryEffect(t *testing.T) {
	s := sit(t, Referee{}).Now().State
	p := s.Pieces[0]
	join := Effect{Op: opJoin, Side: 1, Unit: &Unit{ID: "new"}}
	for _, e := range []Effect{BringBack(p), TakeOut(p), TakeOut(p), join, BringBack(p), {Op: opLeave, Piece: "new"}} {
		s.apply(e)
		for side := range s.Sides {
			assert.Len(t, s.Standing(side), s.CountStanding(side))
		}
	}
}

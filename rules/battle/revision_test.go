package battle

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// peril spends a point of Luck to save a piece, which is out if there is none.
func peril(verb string) Referee {
	return Referee{Rules: []Rule{{Kind: "peril", Scope: ByPiece, Judge: func(c *Call) {
		if c.State.Count(c.Actor.Side, "luck") == 0 {
			c.Do(TakeOut(c.Actor))
			c.Say("%s falls.", c.Actor.Name)
			return
		}
		c.Do(Add(c.Actor.Side, "luck", -1))
		c.Say("%s %s.", c.Actor.Name, verb)
	}}}}
}

func inPeril(t *testing.T) table {
	tb := sit(t, peril("escapes"))
	tb.play(Note("Dawn."))
	tb.play(Move{Kind: "peril", Actor: "a1"})
	tb.play(Move{Kind: "peril", Actor: "a2"})
	return tb
}

func (tb table) story() (lines []string) {
	for _, line := range tb.Now().Lines {
		if !line.Struck {
			lines = append(lines, line.Words())
		}
	}
	return lines
}

func TestAnInsertionShowsWhatItWouldChange(t *testing.T) {
	tb := inPeril(t)
	r, err := tb.Insert(1, Move{Kind: "peril", Actor: "a1"}, tb.stamp())
	require.NoError(t, err)
	assert.Len(t, tb.battle.Events, 3, "nothing is changed yet")
	require.Len(t, r.Accepted.Later, 1)
	assert.Equal(t, []string{"Bo escapes.", "Bo falls."}, []string{
		r.Accepted.Later[0].Was.Text, r.Accepted.Later[0].Now.Text,
	})
	assert.Equal(t, []string{"Bo: out (was standing)"}, r.Accepted.Board)
	assert.Empty(t, r.Kept.Board)

	tb.Take(r.Accepted)
	assert.Equal(t, []string{"Dawn.", "Ann escapes.", "Ann escapes.", "Bo falls."}, tb.story())
	assert.Equal(t, tb.Now(), tb.battle.Replay())
	assert.Equal(t, "the insertion of “Ann escapes.”", tb.Undo(tb.stamp()))
	assert.Equal(t, []string{"Dawn.", "Ann escapes.", "Bo escapes."}, tb.story(), "one undo takes it all back")
}

func TestTheLaterResultsCanBeKept(t *testing.T) {
	tb := inPeril(t)
	r, err := tb.Correct(0, Adjust(0, "luck").With("value", "0"), tb.stamp())
	require.NoError(t, err)
	assert.Len(t, r.Accepted.Later, 2)
	tb.Take(r.Kept)
	assert.Equal(t, []string{"Reds: Luck goes from 2 to 0.", "Ann escapes.", "Bo escapes."}, tb.story())
	assert.Len(t, tb.Now().State.Standing(0), 2)
	assert.Equal(t, "0", tb.Now().Lines[0].ID, "a line keeps its id")
}

func TestAStruckEntryStaysInTheLogAndCanBeRestored(t *testing.T) {
	tb := inPeril(t)
	tb.Take(tb.Strike(1, 1, tb.stamp()).Accepted)
	assert.Equal(t, []string{"Dawn.", "Bo escapes."}, tb.story())
	assert.Equal(t, "Reds: Luck now 1", tb.Now().Lines[2].Leaves)

	r, err := tb.Correct(1, tb.Now().Lines[1].Move, tb.stamp())
	require.NoError(t, err)
	tb.Take(r.Accepted)
	assert.Equal(t, []string{"Dawn.", "Ann escapes.", "Bo escapes."}, tb.story())
	assert.NoError(t, tb.battle.Validate())
}

func TestARevisionIsNotHeldToRulesThatHaveSinceChanged(t *testing.T) {
	tb := inPeril(t)
	tb.Log = Open(tb.battle, plain, peril("gets away"))
	assert.Empty(t, tb.Strike(1, 1, tb.stamp()).Accepted.Later)
}

func TestAnEntryThatNoLongerFitsIsKeptWithAWarning(t *testing.T) {
	tb := sit(t, Referee{})
	tb.play(Move{Kind: "join"}.With("side", "1").With("name", "Ogre"))
	tb.play(Move{Kind: "act", Actor: "a1"}.With("what", "shoves").With("target", "0.1"))
	tb.play(Move{Kind: "act", Actor: "a1"}.With("what", "shoves").With("target", "b1"))

	r := tb.Strike(0, 1, tb.stamp()).Accepted
	require.Len(t, r.Later, 1)
	assert.Equal(t, "Ann shoves Ogre.", r.Later[0].Now.Text, "it does not find another target")
	assert.Equal(t, []string{misfit}, r.Later[0].Now.Warnings)
	assert.Equal(t, []string{"Ogre: absent (was standing)"}, r.Board)

	early, err := tb.Insert(0, Move{Kind: "out", Actor: "b1"}, tb.stamp())
	require.NoError(t, err)
	assert.Equal(t, []string{"Imp 1 is already out."}, early.Accepted.Later[0].Now.Warnings)
}

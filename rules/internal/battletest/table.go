package battletest

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"muster/rules"
	"muster/rules/battle"
)

// Table is a battle that a test plays as the screen would: by names and labels.
type Table struct {
	*battle.Log
	T      testing.TB
	Battle *battle.Battle
}

// Sit starts a battle, whose ids and times are the same on every run.
func Sit(t testing.TB, system rules.System, id string, sides ...battle.Force) Table {
	g := battle.New(battle.Stamp{ID: id, At: time.Date(2026, 12, 25, 19, 0, 0, 0, time.UTC)}, system.Pack, sides...)
	return Table{battle.Open(g, system.Pack, system.Referee), t, g}
}

// With returns a move with pairs of keys and answers.
func With(m battle.Move, answers ...string) battle.Move {
	for pair := range slices.Chunk(answers, 2) {
		m = m.With(pair[0], pair[1])
	}
	return m
}

// Stamp returns one for the next event.
func (tb Table) Stamp() battle.Stamp {
	n := len(tb.Battle.Events) + 1
	return battle.Stamp{ID: "e" + strconv.Itoa(n), At: tb.Battle.Date.Add(time.Duration(n) * time.Minute)}
}

// State returns the battle as it stands.
func (tb Table) State() *battle.State { return tb.Now().State }

// Piece returns the first whose name begins so.
func (tb Table) Piece(name string) *battle.Piece {
	tb.T.Helper()
	i := slices.IndexFunc(tb.State().Pieces, func(p *battle.Piece) bool { return strings.HasPrefix(p.Name, name) })
	require.GreaterOrEqual(tb.T, i, 0, "no piece %s", name)
	return tb.State().Pieces[i]
}

// ID returns the id of that piece.
func (tb Table) ID(name string) string { return tb.Piece(name).ID }

// Offered returns a move as the screen offers it: to a unit or, with no name, to the table.
func (tb Table) Offered(name, label string) battle.Offer {
	tb.T.Helper()
	offers := slices.Concat(tb.Here().Due().Offers, tb.Here().Offers(nil))
	if name != "" {
		offers = tb.Here().Offers(tb.Piece(name))
	}
	for _, o := range offers {
		if o.Label == label {
			return o
		}
		for _, v := range o.Variants {
			if o.Label+" "+v.Label == label {
				return v
			}
		}
	}
	require.FailNow(tb.T, "not offered", "%s: %s", name, label)
	return battle.Offer{}
}

// Act returns an offered move, with pairs of keys and answers.
func (tb Table) Act(name, label string, answers ...string) battle.Move {
	tb.T.Helper()
	return With(tb.Offered(name, label).Move, answers...)
}

// Enter logs a move.
func (tb Table) Enter(m battle.Move) battle.Line {
	tb.T.Helper()
	require.NoError(tb.T, tb.Play(m, tb.Stamp()))
	lines := tb.Now().Lines
	return lines[len(lines)-1]
}

// Do logs an offered move.
func (tb Table) Do(name, label string, answers ...string) battle.Line {
	tb.T.Helper()
	return tb.Enter(tb.Act(name, label, answers...))
}

// Would returns what a move would log.
func (tb Table) Would(m battle.Move) battle.Entry {
	tb.T.Helper()
	v := tb.Here().Judge(m)
	require.Empty(tb.T, v.Wanted)
	return v.Entry
}

// Field returns one of the questions about a move.
func (tb Table) Field(m battle.Move, key string) battle.Field {
	tb.T.Helper()
	fields := tb.Here().Judge(m).Fields
	i := slices.IndexFunc(fields, func(f battle.Field) bool { return f.Key == key })
	require.GreaterOrEqual(tb.T, i, 0, "no question %s", key)
	return fields[i]
}

// Awaits returns the title of what is due.
func (tb Table) Awaits() string { return tb.Here().Due().Title }

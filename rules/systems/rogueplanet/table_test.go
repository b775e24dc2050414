package rogueplanet

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/document"
	"muster/rules/game"
)

var system = System()

func example(t testing.TB, name string) *roster.Bill {
	text, err := examples.ReadFile("examples/" + name + ".json")
	require.NoError(t, err)
	d, err := document.Decode(text)
	require.NoError(t, err)
	return roster.Cost(d.Roster, system.Pack)
}

// The two sides of a test's game.
const eldar, imperials = 0, 1

type table struct {
	*game.Log
	t    testing.TB
	game *game.Game
}

func sit(t testing.TB, first, second game.Force) table {
	stamp := game.Stamp{ID: "example-first-contact", At: time.Date(2026, 12, 25, 19, 0, 0, 0, time.UTC)}
	g := game.New(stamp, system.Pack, first, second)
	return table{game.Open(g, system.Pack, system.Referee), t, g}
}

func sitWithExamples(t testing.TB) table {
	return sit(t, example(t, "namreb").Force(), example(t, "tylo").Force())
}

// inTurnOne returns a Strike game in which each side has 4 Action Points.
func inTurnOne(t testing.TB) table {
	tb := sitWithExamples(t)
	tb.play(game.Move{Kind: kindSetUp})
	tb.play(game.Move{Kind: game.KindTurn}.With("way.0", "given").With("way.1", "given"))
	return tb
}

func (tb table) stamp() game.Stamp {
	n := len(tb.game.Events) + 1
	return game.Stamp{ID: "e" + strconv.Itoa(n), At: tb.game.Date.Add(time.Duration(n) * time.Minute)}
}

func (tb table) piece(name string) *game.Piece {
	for _, p := range tb.Now().State.Pieces {
		if strings.HasPrefix(p.Name, name) {
			return p
		}
	}
	require.FailNow(tb.t, "no piece "+name)
	return nil
}

func (tb table) act(actor, kind string) game.Move {
	return game.Move{Kind: kind, Actor: tb.piece(actor).ID}
}

func (tb table) attack(actor, kind, target string, faces ...int) game.Move {
	return tb.act(actor, kind).With("target", tb.piece(target).ID).WithDice("check", faces...)
}

func (tb table) play(m game.Move) game.Line {
	tb.t.Helper()
	require.NoError(tb.t, tb.Play(m, tb.stamp()))
	lines := tb.Now().Lines
	return lines[len(lines)-1]
}

func (tb table) count(side int, counter string) int { return tb.Now().State.Count(side, counter) }

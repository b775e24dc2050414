package rogueplanet

import (
	"slices"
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

func forces(t testing.TB) (first, second game.Force) {
	first, second = example(t, "namreb").Force(), example(t, "tylo").Force()
	first.Name, second.Name = "Eldar", "Imperials"
	return first, second
}

type table struct {
	*game.Log
	t    testing.TB
	game *game.Game
}

func sit(t testing.TB, first, second game.Force) table {
	stamp := game.Stamp{ID: "example-mantle-of-time", At: time.Date(2026, 12, 25, 19, 0, 0, 0, time.UTC)}
	g := game.New(stamp, system.Pack, first, second)
	return table{game.Open(g, system.Pack, system.Referee), t, g}
}

// setUp returns a game of the two example warbands, set up with pairs of keys and answers.
func setUp(t testing.TB, answers ...string) table {
	first, second := forces(t)
	tb := sit(t, first, second)
	tb.play(with(game.Move{Kind: kindSetUp}, answers...))
	return tb
}

// inTurnOne is setUp, and then 4 Action Points each with the Imperials to start.
func inTurnOne(t testing.TB, answers ...string) table {
	tb := setUp(t, answers...)
	tb.turn(4, 4, imperials)
	return tb
}

func with(m game.Move, answers ...string) game.Move {
	for pair := range slices.Chunk(answers, 2) {
		m = m.With(pair[0], pair[1])
	}
	return m
}

var nextTurn = game.Move{Kind: game.KindTurn}

// turn begins a turn without dice.
func (tb table) turn(first, second, starter int) {
	tb.play(with(nextTurn, "way", "given", "way.0", "given", "way.1", "given",
		"points.0", strconv.Itoa(first), "points.1", strconv.Itoa(second), "starter", strconv.Itoa(starter)))
}

func (tb table) stamp() game.Stamp {
	n := len(tb.game.Events) + 1
	return game.Stamp{ID: "e" + strconv.Itoa(n), At: tb.game.Date.Add(time.Duration(n) * time.Minute)}
}

func (tb table) state() *game.State { return tb.Now().State }

func (tb table) piece(name string) *game.Piece {
	tb.t.Helper()
	i := slices.IndexFunc(tb.state().Pieces, func(p *game.Piece) bool { return strings.HasPrefix(p.Name, name) })
	require.GreaterOrEqual(tb.t, i, 0, "no piece %s", name)
	return tb.state().Pieces[i]
}

func (tb table) id(name string) string { return tb.piece(name).ID }

// offered returns a move as the screen offers it: to a unit or, with no name, to the table.
func (tb table) offered(name, label string) game.Offer {
	tb.t.Helper()
	offers := slices.Concat(tb.Here().Due().Offers, tb.Here().Offers(nil))
	if name != "" {
		offers = tb.Here().Offers(tb.piece(name))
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
	require.FailNow(tb.t, "not offered", "%s: %s", name, label)
	return game.Offer{}
}

func (tb table) act(name, label string, answers ...string) game.Move {
	tb.t.Helper()
	return with(tb.offered(name, label).Move, answers...)
}

func (tb table) attack(name, label, target string, faces ...int) game.Move {
	tb.t.Helper()
	return tb.act(name, label, "target", tb.id(target)).WithDice("check", faces...)
}

func (tb table) play(m game.Move) game.Line {
	tb.t.Helper()
	require.NoError(tb.t, tb.Play(m, tb.stamp()))
	lines := tb.Now().Lines
	return lines[len(lines)-1]
}

func (tb table) do(name, label string, answers ...string) game.Line {
	tb.t.Helper()
	return tb.play(tb.act(name, label, answers...))
}

// would returns what a move would log.
func (tb table) would(m game.Move) game.Entry {
	tb.t.Helper()
	v := tb.Here().Judge(m)
	require.Empty(tb.t, v.Wanted)
	return v.Entry
}

func (tb table) field(m game.Move, key string) game.Field {
	tb.t.Helper()
	fields := tb.Here().Judge(m).Fields
	i := slices.IndexFunc(fields, func(f game.Field) bool { return f.Key == key })
	require.GreaterOrEqual(tb.t, i, 0, "no question %s", key)
	return fields[i]
}

func (tb table) due() string { return tb.Here().Due().Title }

// counts returns a counter of the Eldar and of the Imperials.
func (tb table) counts(counter string) [2]int {
	return [2]int{tb.state().Count(eldar, counter), tb.state().Count(imperials, counter)}
}

func (tb table) set(side int, counter string, value int) {
	tb.play(game.Adjust(side, counter).With("value", strconv.Itoa(value)))
}

func (tb table) promote(name string) { tb.do(name, "Fix details", "group.rank", "hero") }

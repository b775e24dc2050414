package gargant

import (
	"testing"

	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/force"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/rules/internal/battletest"
	"muster/rules/systems/internal/exampletest"
)

var system = System()

// mob returns the example: a gatling blaster, a claw and a quake cannon, on one Gargant with the given name.
func mob(t testing.TB, name string, edits ...func(*roster.Unit)) battle.Force {
	r := exampletest.Bill(t, system, "great-gargant").Roster
	r.Units[0].Name = name
	for _, edit := range edits {
		edit(&r.Units[0])
	}
	return force.Of(tree.Resolve(r, system.Pack))
}

func titans() battle.Force { return battle.TypedForce(system.Pack, "The Titans", "Warlord\nWarhound") }

// table is a game whose first unit is the Gargant under test.
type table struct{ battletest.Table }

func sit(t testing.TB, first, second battle.Force) table {
	return sitAs(t, "example-boiler-trouble", first, second)
}

func sitAs(t testing.TB, id string, first, second battle.Force) table {
	return table{battletest.Sit(t, system, id, first, second)}
}

// inRoundOne has Mork set up with pairs of rulings and answers, and no Krew rolled.
func inRoundOne(t testing.TB, rulings ...string) table {
	return sit(t, mob(t, "Mork"), titans()).begin(rulings...)
}

func (tb table) begin(rulings ...string) table {
	setUp := tb.Act("", "Set up").With("titans", "") // those that are typed stay as names
	for i := 0; i < len(rulings); i += 2 {
		setUp = setUp.With("ruling."+rulings[i], rulings[i+1])
	}
	tb.Enter(setUp)
	tb.Do("", "Begin round 1")
	return tb
}

func (tb table) machine() Machine {
	e, ok := ReadEngine(tb.State(), tb.State().Pieces[0])
	require.True(tb.T, ok && !e.IsTitan())
	return Machine{e}
}

func (tb table) move(label string, answers ...string) battle.Move {
	tb.T.Helper()
	return tb.Act(tb.machine().Name, label, answers...)
}

// roll rolls the Krew: these faces, and 1s for the rest.
func (tb table) roll(faces ...int) table {
	for lost := tb.machine().KrewLost(); len(faces) < lost.Max-lost.Value; {
		faces = append(faces, 1)
	}
	tb.Enter(tb.move("Roll the Krew").WithDice("krew", faces...))
	return tb
}

// send assigns the first idle dice, one to each area, and returns the last entry.
func (tb table) send(to ...Area) (line battle.Line) {
	for _, area := range to {
		move, _ := tb.machine().Assign(tb.machine().Krew(KrewArea)[0], area)
		line = tb.Enter(move)
	}
	return line
}

func (tb table) goTo(p Phase) table {
	tb.Enter(p.Begin())
	return tb
}

func (tb table) set(t battle.Track, hole int) {
	tb.Enter(battle.MoveMarker(tb.machine().Piece, t.ID, hole))
}

func (tb table) pressure() int { return tb.machine().Boiler().Value }

// fires returns those of the areas that have any.
func (tb table) fires() map[Area]int {
	fires := map[Area]int{}
	for _, a := range tb.machine().burning() {
		fires[a] = tb.machine().Fires(a).Value
	}
	return fires
}

// dueKind returns the kind of the move that opens by itself, or "".
func (tb table) dueKind() string {
	if d := tb.Here().Due(); d.Open {
		return d.Offers[0].Move.Kind
	}
	return ""
}

package plainlog_test

import (
	"flag"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/document"
	"muster/rules"
	"muster/rules/battle"
	"muster/rules/internal/battletest"
	"muster/rules/pack"
)

var update = flag.Bool("update", false, "write the example game afresh")

func TestThreeCornersIsPlayedAsItIsBundled(t *testing.T) {
	system := rules.System{Pack: pack.StandIn(pack.Imported, "A plain log", "")}
	side := func(name, units string) battle.Force {
		f := battle.TypedForce(system.Pack, name, units)
		f.Counters = []battle.Counter{{ID: "crates", Name: "Crates"}}
		return f
	}
	tb := battletest.Sit(t, system, "example-three-corners",
		side("Mill Wardens", "Reeve\n2x Pikeman"),
		side("Ferry Rats", "Skipper\n2x Poler"),
		side("Kiln Guild", "Stoker\nHod Carrier\nClay Golem"))
	tb.Battle.Name = "Three Corners"
	tb.Battle.Scenario = &battle.Scenario{
		Name: "The Spilled Cart",
		Text: "A cart has overturned where three roads meet, and five crates lie around it. " +
			"Each side comes on by a road of its own.",
		Objectives: []string{
			"A model that ends its move at a crate claims it for its side.",
			"The side with the most crates after three turns wins.",
		},
	}
	claim := func(model string, side int, crates string) {
		tb.Do(model, "Other action", "what", "claims a crate")
		tb.Enter(battle.Adjust(side, "crates").With("value", crates))
	}

	tb.Do("", "Next turn")
	claim("Poler 1", 1, "1")
	claim("Pikeman 1", 0, "1")
	tb.Do("Clay Golem", "Other action", "what", "plods up the kiln road")

	tb.Do("", "Next turn")
	claim("Skipper", 1, "2")
	tb.Do("Reeve", "Other action", "what", "charges", "target", "b2")
	tb.Do("Poler 1", "Take out", "by", "a1")
	tb.Do("Pikeman 2", "Take out", "by", "c3")
	claim("Hod Carrier", 2, "1")
	tb.Enter(battle.Note("The Wardens and the Guild agree a truce. It lasts until the next move."))

	tb.Do("", "Next turn")
	tb.Do("Reeve", "Take out", "by", "c3")
	tb.Do("Stoker", "Take out", "by", "b1")
	claim("Poler 2", 1, "3")
	tb.Enter(battle.End(1).With("how", "The Rats pole away with three crates of the five"))

	assert.Equal(t, []int{1}, tb.State().Winners())
	const path = "examples/three-corners.json"
	played := document.Document{Battle: tb.Battle}.Encode()
	if *update {
		require.NoError(t, os.WriteFile(path, played, 0o644))
	}
	bundled, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.JSONEq(t, string(played), string(bundled), "run this test with -update")
}

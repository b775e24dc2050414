package rogueplanet

import (
	"encoding/json"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"muster/roster/document"
	"muster/rules/dice"
	"muster/rules/game"
)

// anyMove fills in an offered move at random, and reports whether it is complete.
func anyMove(tb table, rng *rand.Rand) (game.Move, bool) {
	pieces := tb.Now().State.Pieces
	offers := append(tb.Offers(nil), tb.Offers(pieces[rng.IntN(len(pieces))])...)
	move := offers[rng.IntN(len(offers))].Move
	for i := 0; ; i++ {
		v := tb.Judge(move)
		if i >= len(v.Fields) {
			return move, v.Wanted == ""
		}
		switch f := v.Fields[i]; f.Kind {
		case game.ChoiceField:
			if len(f.Options) > 0 {
				move = move.With(f.Key, f.Options[rng.IntN(len(f.Options))].ID)
			}
		case game.NumberField:
			move = move.With(f.Key, strconv.Itoa(min(f.Max, f.Min+rng.IntN(7))))
		case game.ToggleField:
			move = move.With(f.Key, strconv.FormatBool(rng.IntN(3) == 0))
		case game.TextField, game.StoryField:
			move = move.With(f.Key, strconv.Itoa(rng.IntN(7)))
		case game.DiceField:
			move = tb.RollFor(move, dice.NewRandom(rng.Uint64()))
		}
	}
}

func TestRandomGames(t *testing.T) {
	snapshot := func(s *game.State) string {
		text, err := json.Marshal(s)
		require.NoError(t, err)
		return string(text)
	}
	for seed := range uint64(100) {
		tb, rng := sitWithExamples(t), rand.New(rand.NewPCG(seed, 0))
		for range 40 {
			move, complete := anyMove(tb, rng)
			if !complete {
				continue
			}
			before := snapshot(tb.Now().State)
			require.NotEmpty(t, tb.play(move).Text, "seed %d", seed)
			if rng.IntN(4) == 0 {
				tb.Undo(tb.stamp())
				require.Equal(t, before, snapshot(tb.Now().State), "seed %d", seed)
			}
		}
		saved, err := document.Decode(document.Document{Game: tb.game}.Encode())
		require.NoError(t, err)
		require.NoError(t, saved.Game.Check())
		require.Equal(t, snapshot(tb.Now().State), snapshot(saved.Game.Replay().State), "seed %d", seed)
	}
}

// Package battletest is for the tests of any system: a table to play chosen moves
// at, and random battles that are held to what is true of every system.
package battletest

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"muster/rules"
	"muster/rules/battle"
	"muster/rules/dice"
)

// Random is a run of random battles.
type Random struct {
	Games, Longest int // the second in entries
	Pairs          [][2]battle.Force
	// Holds, if set, checks each entry against what is true of the system.
	Holds func(before, after *battle.State, entry *battle.Entry) error
}

// Play plays the battles, each seeded by its number, between the pairs of forces in turn.
func (r Random) Play(t *testing.T, system rules.System) {
	for first, pair := range r.Pairs {
		t.Run(pair[0].Name+" v "+pair[1].Name, func(t *testing.T) {
			t.Parallel()
			for seed := first; seed < r.Games; seed += len(r.Pairs) {
				g := battle.New(battle.Stamp{ID: "random"}, system.Pack, pair[0], pair[1])
				p := player{
					battle.Open(g, system.Pack, system.Referee), t, g, seed, rand.New(rand.NewPCG(uint64(seed), 0)),
				}
				for range 1 + p.rng.IntN(r.Longest) {
					p.step(r)
				}
				p.reopen()
			}
		})
	}
}

type player struct {
	*battle.Log
	t      *testing.T
	battle *battle.Battle
	seed   int
	rng    *rand.Rand
}

func (p player) expect(ok bool, format string, args ...any) {
	if !ok {
		p.t.Helper()
		p.t.Fatalf("seed %d: "+format, append([]any{p.seed}, args...)...)
	}
}

func (p player) stamp() battle.Stamp { return battle.Stamp{ID: strconv.Itoa(len(p.battle.Events))} }

func (p player) oneIn(n int) bool { return p.rng.IntN(n) == 0 }

func pick[T any](p player, list []T) T { return list[p.rng.IntN(len(list))] }

func (p player) step(r Random) {
	lines := p.Now().Lines
	before := p.battle.StateAfter(lines)
	if len(lines) > 0 && p.oneIn(20) {
		p.revise(p.rng.IntN(len(lines)))
	} else {
		move := p.move(p.Here())
		if len(lines)%10 == p.seed%10 {
			p.foresee(move)
		}
		require.NoError(p.t, p.Play(move, p.stamp()), "seed %d", p.seed)
		lines = p.Now().Lines
		p.expect(lines[len(lines)-1].Words() != "", "an entry says nothing")
		if r.Holds != nil {
			require.NoError(p.t, r.Holds(before, p.Now().State, lines[len(lines)-1].Entry), "seed %d", p.seed)
		}
	}
	after := p.Now().State
	for _, side := range after.Sides {
		for _, c := range side.Counters {
			p.expect(c.Value >= 0, "%s is negative", c.Name)
		}
	}
	for _, piece := range after.Pieces {
		for _, t := range piece.Tracks {
			p.expect(t.Min <= t.Value && t.Value <= t.Max, "the marker of %s has left its track", t.Name)
		}
	}
	if p.oneIn(6) {
		p.Undo(p.stamp())
		p.expect(reflect.DeepEqual(before, p.Now().State), "undo does not give the earlier state")
		p.Redo(p.stamp())
		p.expect(reflect.DeepEqual(after, p.Now().State), "redo does not give the later state")
	}
}

// foresee sees that each roll of a move shows its chances.
func (p player) foresee(move battle.Move) {
	for _, f := range p.Here().Forecast(move).Fields {
		told := strings.Contains(f.Chances, "%") || strings.Contains(f.Chances, "whatever")
		p.expect(f.Kind != battle.DiceField || told, "the roll %s of %s shows no chances", f.Key, move.Kind)
	}
}

func (p player) revise(at int) {
	var revision battle.Revision
	var err error
	switch p.rng.IntN(3) {
	case 0:
		revision = p.Strike(at, 1, p.stamp())
	case 1:
		revision, err = p.Insert(at, p.move(p.After(at)), p.stamp())
	default:
		revision, err = p.Correct(at, p.move(p.After(at)), p.stamp())
	}
	require.NoError(p.t, err, "seed %d", p.seed)
	p.Take(pick(p, []battle.Course{revision.Accepted, revision.Kept}))
}

// move returns a complete move. It mostly does what is due, and otherwise
// anything that is offered.
func (p player) move(at battle.Position) battle.Move {
	due := at.Due()
	p.expect(at.State.Result != nil || len(due.Offers) > 0 || due.Side != battle.NoSide || due.Title == "",
		"%q is a dead end", due.Title)
	if len(due.Offers) > 0 && !p.oneIn(4) {
		offer := due.Offers[0]
		if other := pick(p, due.Offers); !due.Open && !other.Unusual || p.oneIn(5) {
			offer = other
		}
		move, wanted := p.complete(at, offer.Move)
		p.expect(wanted == "", "%q is a dead end: %s", due.Title, wanted)
		return move
	}
	for {
		offers := at.Offers(nil)
		pieces := at.State.Pieces
		if !p.oneIn(8) {
			if due.Side != battle.NoSide && len(at.State.Standing(due.Side)) > 0 && !p.oneIn(8) {
				pieces = at.State.Standing(due.Side)
			}
			offers = at.Offers(pick(p, pieces))
		}
		offer := pick(p, offers)
		if move, wanted := p.complete(at, pick(p, append(offer.Variants, offer)).Move); wanted == "" {
			return move
		}
	}
}

// complete answers a move's questions in order, and returns what is still wanted.
func (p player) complete(at battle.Position, move battle.Move) (battle.Move, string) {
	v := at.Judge(move)
	for i := 0; ; i++ {
		if i >= len(v.Fields) { // each answer may bring more
			return move, v.Wanted
		}
		f := v.Fields[i]
		if needed := v.Wanted != "" && i == len(v.Fields)-1; !needed && f.Kind != battle.DiceField && !p.oneIn(4) {
			continue
		}
		switch f.Kind {
		case battle.ChoiceField, battle.SeveralField:
			if len(f.Options) > 0 {
				move = move.With(f.Key, f.Pick(pick(p, f.Options).ID))
			}
		case battle.NumberField:
			move = move.With(f.Key, strconv.Itoa(max(f.Min, min(f.Max, p.rng.IntN(9)-2))))
		case battle.ToggleField:
			move = move.With(f.Key, strconv.FormatBool(p.oneIn(2)))
		case battle.TextField, battle.StoryField:
			move = move.With(f.Key, strconv.Itoa(p.rng.IntN(7)))
		case battle.DiceField:
			if !slices.Contains(dice.Values(f.Faces), 0) {
				continue
			}
			move = at.RollFor(move, dice.NewRandom(p.rng.Uint64()))
		}
		v = at.Judge(move)
	}
}

func (p player) reopen() {
	text, err := json.Marshal(p.battle)
	require.NoError(p.t, err)
	var saved battle.Battle
	require.NoError(p.t, json.Unmarshal(text, &saved))
	saved.Identify()
	require.NoError(p.t, saved.Validate(), "seed %d", p.seed)
	p.expect(reflect.DeepEqual(p.Now().State, saved.Replay().State), "the saved game replays to another state")
}

package d12finity

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules"
	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/internal/battletest"
	"muster/rules/pack"
)

func TestEveryCheck(t *testing.T) { battletest.EveryCheck(t, system) }

func TestANecronSavesSevenOfTwelveAndFourAgainstTheRailgun(t *testing.T) {
	for line, want := range map[string]string{"test stat=9 mod=-2": "7/12", "test stat=9 mod=-5": "1/3"} {
		assert.Equal(t, want,
			battletest.Odds(t, system,
				line).Of(func(o rules.Outcome) bool { return o.String() != string(fail) }).String())
	}
}

func TestAShotShowsWhoIsLikelyToFall(t *testing.T) {
	tb := begin(t)
	by, at := tb.State().Standing(tau)[0].Name, tb.State().Standing(necrons)[0].Name
	shot := tb.shot(by, at, "needs.a", "6", "dice.a", "1", "damage.a",
		strconv.Itoa(4-valueOf(system.Pack, &tb.Piece(at).Unit, "defence")))
	assert.Equal(t, []string{"Hits: 1 or more 50% · 0.5 on average", "Critical 8% · Target down 33%"},
		tb.Chances(shot, "a"), "half hit, and two in three of those fail the save")
	assert.Equal(t, []string{"None: Target down 33%", "Returns fire: Target down 26% · Attacker 42%"},
		tb.Chances(shot, keyReply))
}

// retold hands out the dice of a move, a roll at a time. Those that the move had no need of are 12s.
type retold struct {
	t    *testing.T
	move battle.Move
	keys []string
}

func (r *retold) Roll(hand ...dice.Die) []int {
	faces, rolled := r.move.Dice[r.keys[0]]
	r.keys = r.keys[1:]
	if !rolled {
		return slices.Repeat([]int{12}, len(hand))
	}
	require.Len(r.t, faces, len(hand))
	return faces
}

func TestAMatchUpAgreesWithTheReferee(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 0))
	pick := func(among ...string) string { return among[rng.IntN(len(among))] }
	for range 40 {
		tb := begin(t, "ruling.tie", pick("active", "both"), "ruling.damage", pick("full", "playtest"))
		for range 25 {
			side := rng.IntN(2)
			ours, theirs := tb.State().Standing(side), tb.State().StandingEnemies(side)
			by, at := ours[rng.IntN(len(ours))], theirs[rng.IntN(len(theirs))]
			args := rules.Args{
				"attack": pick("shoot", "shoot", "melee"),
				"range":  pick("6", "999"),
				"cover":  pick("none", "cover", "good"),
				"reply":  pick("false", "true"),
			}
			attacks := matchup.Attacks(system.Pack, args, tb.State().Rulings, &by.Unit, &at.Unit)
			if attacks == nil || len(at.Weapons) == 0 {
				continue
			}
			move := with(battle.Move{Kind: args["attack"], Actor: by.ID}, "target", at.ID, "range", args["range"],
				"cover.a", args["cover"],
				keyReply, map[string]string{"true": returnsFire.ID}[args["reply"]])
			entry := tb.Would(tb.Here().RollFor(move, dice.NewRandom(rng.Uint64())))
			fell := func(p *battle.Piece) bool {
				return slices.ContainsFunc(entry.Effects, func(e battle.Effect) bool {
					return assert.ObjectsAreEqual(e, battle.MarkPiece(p, downed))
				})
			}
			harm := attacks[0].Blow.Roll(&retold{t, entry.Move, []string{"a", "save.a", "b", "save.b"}})
			require.Equal(t, [2]bool{fell(at), fell(by)}, [2]bool{harm.Out, harm.Back}, entry.Text)
		}
	}
}

func BenchmarkOpposed4Against4(b *testing.B) {
	battletest.Bench(b, system, "opposed a=12 b=12 a_dice=4 b_dice=4")
}

// BenchmarkMatchUp20By20 has no two models alike, with one to four shots, and every target returns fire.
func BenchmarkMatchUp20By20(b *testing.B) {
	var units []battle.Unit
	for i := range 20 {
		units = append(units, battle.Unit{
			Stats: []battle.Stat{{ID: "shoot", Value: 5 + i%5}, {ID: "defence", Value: 6 + i%4}},
			Weapons: []battle.Weapon{
				{
					Profile: pack.Profile{
						{Name: "Shots", Value: strconv.Itoa(1 + i/5)}, {Name: "Damage", Value: strconv.Itoa(-1 - i%3)},
					},
				},
			},
		})
	}
	for b.Loop() {
		_, err := system.Duels(rules.Args{"attack": "shoot", "range": "12", "cover": "none", "reply": "true"},
			nil, units, units)
		require.NoError(b, err)
	}
}

package d12finity

import (
	"fmt"
	"slices"

	"muster/rules"
	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/english"
	"muster/rules/pack"
)

const (
	maxTarget = 999
	maxDice   = 100
)

// checks has the opposed roll, which a pack cannot declare: it goes by the highest die that passes.
var checks = []rules.Check{
	{
		Name: "opposed", Title: "Opposed roll",
		Settings: rules.Settings{Params: []rules.Param{
			{Name: "a", Label: "A needs", Sample: "7", Min: -maxTarget, Max: maxTarget},
			{Name: "b", Label: "B needs", Sample: "7", Min: -maxTarget, Max: maxTarget},
			{Name: "a_dice", Label: "Dice of A", Default: "1", Max: maxDice},
			{Name: "b_dice", Label: "Dice of B", Default: "1", Max: maxDice},
		}, Rulings: []string{"tie"}},
		Roll: func(args rules.Args, rulings pack.Rulings, source dice.Source) rules.Outcome {
			return opposed{
				pool{args.Int("a"), args.Int("a_dice")}, pool{args.Int("b"), args.Int("b_dice")}, activeWins(rulings),
			}.Roll(source)
		},
	},
}

// grade is how a die, or the best of several, did.
type grade string

const (
	fail     grade = "fail"
	pass     grade = "pass"
	critical grade = "critical"
)

// pool is dice to be rolled against one target number.
type pool struct{ target, count int }

func (p pool) Roll(source dice.Source) volley {
	return dice.Read(source, dice.D(12), p.count, volley{target: p.target})
}

// volley is how a pool fell.
type volley struct {
	target   int
	passes   int
	best     int // the highest that passed, and so the critical if there is one
	critical bool
}

func (v volley) With(face int) volley {
	if face > v.target {
		return v
	}
	return volley{v.target, v.passes + 1, max(v.best, face), v.critical || face == v.target}
}

func (v volley) facets() []battle.Facet {
	return []battle.Facet{battle.Amount("Hits", v.passes), battle.Whether("Critical", v.critical)}
}

// rank orders volleys: any critical above any plain pass, and then by the face.
func (v volley) rank() int {
	if v.critical {
		return 12 + v.best
	}
	return v.best
}

// Whose hits land first. The acting model is a.
const (
	firstA, firstB    = "a", "b"
	firstBoth, noHits = "both", "none"
)

type opposedResult struct {
	First string `json:"first"`
	AHits int    `json:"a_hits"`
	BHits int    `json:"b_hits"`
}

// opposed is the dice of two models, of which a is the active one.
type opposed struct {
	a, b       pool
	activeWins bool // a tie
}

func activeWins(rulings pack.Rulings) bool { return rulings["tie"] == "active" }

func (o opposed) Roll(source dice.Source) opposedResult {
	return oppose(o.a.Roll(source), o.b.Roll(source), o.activeWins)
}

func oppose(a, b volley, activeWins bool) opposedResult {
	return opposedResult{firstOf(a.rank(), b.rank(), activeWins), a.passes, b.passes}
}

// firstOf returns whose hits land first, given the ranks of the active model's volley (a) and the other's (b). A tie
// goes to a if activeWins, and otherwise both land together.
func firstOf(a, b int, activeWins bool) string {
	switch {
	case a+b == 0:
		return noHits
	case b > a:
		return firstB
	case b == a && !activeWins:
		return firstBoth
	}
	return firstA
}

func (r opposedResult) String() string {
	if r.First == noHits {
		return "no hits"
	}
	order := r.First + " goes first"
	if r.First == firstBoth {
		order = "both land at once"
	}
	return fmt.Sprintf("%s for a and %d for b; %s", english.Counted(r.AHits, "hit"), r.BHits, order)
}

func (r opposedResult) Facets() []battle.Facet {
	first := battle.Grade("Who lands first", slices.Index([]string{firstA, firstBoth, firstB, noHits}, r.First),
		"A first", "Both at once", "B first", "No hits")
	first.Unordered = true
	return []battle.Facet{first, battle.Amount("Hits by A", r.AHits), battle.Amount("Hits by B", r.BHits)}
}

// saving is a die for each hit.
type saving pool

// saved is how many hits get through, and whether a critical save stopped them all.
type saved struct {
	failed  int
	stopped bool
}

func (s saving) Roll(source dice.Source) saved {
	v := pool(s).Roll(source)
	if v.critical {
		return saved{stopped: true}
	}
	return saved{failed: s.count - v.passes}
}

func (s saved) facets() []battle.Facet {
	return []battle.Facet{battle.Amount("Saves failed", s.failed), battle.Whether("Critical save", s.stopped)}
}

// fells reports whether failed saves put a model down. A sturdy one is Tough, and not yet wounded.
func fells(failed int, sturdy bool) bool { return failed > 1 || failed == 1 && !sturdy }

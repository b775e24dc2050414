package d12finity

import (
	"fmt"

	"muster/rules"
	"muster/rules/dice"
	"muster/rules/game"
	"muster/rules/pack"
)

const (
	maxTarget = 999
	maxDice   = 100
)

var checks = []rules.Check{
	{
		Name:   "test",
		Params: []rules.Param{{Name: "stat", Min: -maxTarget, Max: maxTarget}, {Name: "mod", Default: "0", Min: -maxTarget, Max: maxTarget}},
		Roll: func(args rules.Args, _ pack.Rulings, source dice.Source) rules.Outcome {
			return testResult{rollVolley(source, args.Int("stat")+args.Int("mod"), 1).grade()}
		},
	},
	{
		Name: "opposed",
		Params: []rules.Param{
			{Name: "a", Min: -maxTarget, Max: maxTarget}, {Name: "b", Min: -maxTarget, Max: maxTarget},
			{Name: "a_dice", Default: "1", Max: maxDice}, {Name: "b_dice", Default: "1", Max: maxDice},
		},
		Roll: func(args rules.Args, rulings pack.Rulings, source dice.Source) rules.Outcome {
			a := rollVolley(source, args.Int("a"), args.Int("a_dice"))
			return oppose(a, rollVolley(source, args.Int("b"), args.Int("b_dice")), rulings)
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

type testResult struct {
	Result grade `json:"result"`
}

func (r testResult) String() string { return string(r.Result) }

// volley is dice rolled against one target number.
type volley struct {
	passes   int
	best     int // the highest that passed, and so the critical if there is one
	critical bool
}

func rollVolley(source dice.Source, target, count int) (v volley) {
	for _, face := range source.Roll(dice.D(12).Times(count)...) {
		if face <= target {
			v = volley{v.passes + 1, max(v.best, face), v.critical || face == target}
		}
	}
	return v
}

func (v volley) grade() grade {
	switch {
	case v.critical:
		return critical
	case v.passes > 0:
		return pass
	}
	return fail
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

func oppose(a, b volley, rulings pack.Rulings) opposedResult {
	r := opposedResult{firstA, a.passes, b.passes}
	switch {
	case a.passes+b.passes == 0:
		r.First = noHits
	case b.rank() > a.rank():
		r.First = firstB
	case b.rank() == a.rank() && rulings["tie"] != "active":
		r.First = firstBoth
	}
	return r
}

func (r opposedResult) String() string {
	if r.First == noHits {
		return "no hits"
	}
	order := r.First + " goes first"
	if r.First == firstBoth {
		order = "both land at once"
	}
	return fmt.Sprintf("%s for a and %d for b; %s", game.Counted(r.AHits, "hit"), r.BHits, order)
}

// rollSaves returns how many hits get through, and whether a critical save stopped them all.
func rollSaves(source dice.Source, target, hits int) (failed int, stopped bool) {
	v := rollVolley(source, target, hits)
	if v.critical {
		return 0, true
	}
	return hits - v.passes, false
}

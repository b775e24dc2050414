package rogueplanet

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/rules/dice"
	"muster/rules/internal/battletest"
)

func faces(values ...int) dice.Source { return dice.NewTyped(values) }

func TestSkillChecks(t *testing.T) {
	for name, c := range map[string]struct {
		dice     []int
		modifier int
		rogue    rogue
		want     skillResult
	}{
		"6 fails":                            {[]int{2, 4}, 0, noRogue, skillResult{failure, false, 0}},
		"7 is partial":                       {[]int{3, 4}, 0, noRogue, skillResult{partial, false, 0}},
		"10 is total":                        {[]int{4, 6}, 0, noRogue, skillResult{total, false, 0}},
		"the modifier stops at +3":           {[]int{1, 2}, 9, noRogue, skillResult{failure, false, 0}},
		"the modifier stops at -3":           {[]int{4, 6}, -9, noRogue, skillResult{partial, false, 0}},
		"doubles are critical":               {[]int{1, 1}, 0, noRogue, skillResult{failure, true, 0}},
		"a counter turns 9 into 6":           {[]int{3, 6, 3}, 0, counter, skillResult{failure, false, 3}},
		"a counter misses":                   {[]int{6, 6, 5}, 0, counter, skillResult{total, true, 0}},
		"removed doubles are still critical": {[]int{5, 5, 5}, 0, counter, skillResult{failure, true, 5}},
		"a counter only lessens a success":   {[]int{6, 2, 2}, 2, counter, skillResult{partial, false, 0}},
		"it would have failed anyway":        {[]int{2, 3, 3}, 0, counter, skillResult{failure, false, 0}},
		"a dodge hurts no one":               {[]int{3, 6, 3}, 0, dodge, skillResult{failure, false, 0}},
		"a powering die matches":             {[]int{4, 5, 4}, 0, power, skillResult{partial, false, 4}},
		"a powering die misses":              {[]int{4, 5, 6}, 0, power, skillResult{partial, false, 0}},
		"a powering die on a failure":        {[]int{2, 3, 3}, 0, power, skillResult{failure, false, 0}},
	} {
		assert.Equal(t, c.want, skill{c.modifier, c.rogue}.Roll(faces(c.dice...)), name)
	}
}

func TestActionPoints(t *testing.T) {
	points := func(line string) string { return battletest.Roll(t, System(), "action-points "+line).String() }
	assert.Equal(t, "5 Action Points", points("leaders=2 : 2 5"), "the best die counts")
	assert.Equal(t, "3 Action Points", points("bonus=true : 2"))
	assert.Equal(t, "6 Action Points", points("bonus=true : 6"), "never more than 6")
}

func TestCollisions(t *testing.T) {
	assert.Equal(t, collisionResult{DamageA: 2}, rollCollision(faces(2, 4), "light", "light"))
	assert.Equal(t, collisionResult{DamageB: 6}, rollCollision(faces(8, 2), "heavy", "medium"))
	assert.Equal(t, collisionResult{}, rollCollision(faces(3, 3), "medium", "light"))
}

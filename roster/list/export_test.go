package list

import (
	"math/rand/v2"

	"muster/roster/tree"
)

// Dealt returns a generated warband for one of the games.
func Dealt(seed uint64) *tree.Warband {
	p := games[seed%uint64(len(games))].Pack
	return tree.Resolve(dealer{rand.New(rand.NewPCG(seed, 6)), p}.roster(2), p)
}

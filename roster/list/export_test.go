package list

import (
	"math/rand/v2"

	"muster/roster"
)

// Dealt returns a generated warband for one of the games.
func Dealt(seed uint64) *roster.Bill {
	p := games[seed%uint64(len(games))].Pack
	return roster.Cost(dealer{rand.New(rand.NewPCG(seed, 6)), p}.roster(2), p)
}

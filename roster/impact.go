package roster

import (
	"fmt"
	"reflect"
	"strings"

	"muster/rules/game"
	"muster/rules/pack"
)

// Impact says what going from one version of its pack to another does to a warband, or nothing if it does nothing.
func (r *Roster) Impact(before, after *pack.Pack) string {
	was, now := Cost(r, before), Cost(r.Outlive(before, after), after)
	var effects []string
	if change := now.Total - was.Total; change != 0 {
		sign := "+"
		if change < 0 {
			sign, change = "−", -change
		}
		effects = append(effects, fmt.Sprintf("%s%s, from %s to %s", sign, now.Price(change), was.Total, now.Total))
		if now.Over() {
			effects = append(effects, fmt.Sprintf("%s over its limit", now.Total-r.Limit))
		}
	}
	cards, warned := 0, 0
	for i := range r.Units {
		if !reflect.DeepEqual(was.Card(i), now.Card(i)) {
			cards++
		}
		if len(now.Units[i].Warnings()) > len(was.Units[i].Warnings()) {
			warned++
		}
	}
	if cards > 0 {
		effects = append(effects, game.Counted(cards, "card")+" to print again")
	}
	if warned > 0 {
		effects = append(effects, "a warning on "+game.Counted(warned, "unit"))
	}
	return strings.Join(effects, "; ")
}

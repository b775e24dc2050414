package desk

import (
	"context"
	"slices"

	"muster/roster"
	"muster/roster/document"
)

// Career is a warband's games. A new one takes its place when any game changes.
type Career struct {
	roster.Record
	warband string
	games   []string
}

// careers finds the games of a warband without a walk through all. Each side of each game has a
// number, 2*game + side + 1, and links to the next side that the same warband took.
type careers struct {
	first map[string]int32
	next  []int32
	known map[string]*Career
}

func newCareers(games []*document.Summary) *careers {
	c := &careers{make(map[string]int32, len(games)), make([]int32, 2*len(games)+1), map[string]*Career{}}
	for i, s := range slices.Backward(games) {
		for side, id := range s.Played.Warbands {
			if number := int32(2*i + side + 1); side == 0 || id != s.Played.Warbands[0] {
				c.first[id], c.next[number] = number, c.first[id]
			}
		}
	}
	return c
}

// Career returns that of a warband, or nil if it has not played.
func (d *Desk) Career(warband string) *Career {
	games := d.listing[document.KindGame]
	if d.careers == nil {
		d.careers = newCareers(games)
	}
	c := d.careers.known[warband]
	if first := d.careers.first[warband]; c == nil && first > 0 {
		c = &Career{warband: warband}
		for number := first; number > 0; number = d.careers.next[number] {
			s := games[(number-1)/2]
			c.Add(s.Played.Outcomes[(number-1)%2])
			c.games = append(c.games, s.ID)
		}
		d.careers.known[warband] = c
	}
	return c
}

// Services returns the work, for a Job, of reading what the units did in a career. A game that cannot be opened is passed over.
func (d *Desk) Services(c *Career, show func(roster.Services)) func(context.Context) func() {
	games := d.survey(c.games)
	return func(ctx context.Context) func() {
		services := roster.Services{}
		for doc := range games(ctx) {
			services.Add(doc.Game, c.warband)
		}
		return func() { show(services) }
	}
}

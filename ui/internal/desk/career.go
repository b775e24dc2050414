package desk

import (
	"context"

	"muster/roster"
	"muster/roster/document"
	"muster/rules/game"
)

// Career is a warband's games. A new one takes its place when any game changes.
type Career struct {
	roster.Record
	warband string
	games   []string
}

// Career returns that of a warband, or nil if it has not played.
func (d *Desk) Career(warband string) *Career {
	if d.careers == nil {
		d.careers = map[string]*Career{}
		for _, s := range d.listing.byKind[document.KindGame] {
			d.enrol(s)
		}
	}
	return d.careers[warband]
}

func (d *Desk) enrol(s *document.Summary) {
	for side, id := range s.Played.Warbands {
		if id == "" || side == 1 && id == s.Played.Warbands[0] {
			continue
		}
		if d.careers[id] == nil {
			d.careers[id] = &Career{warband: id}
		}
		c := d.careers[id]
		c.Add(s.Played.Outcomes[side])
		c.games = append(c.games, s.ID)
	}
}

// Services returns the work, for a Job, of reading what the units did in a career. A game that cannot be opened is passed over.
func (d *Desk) Services(c *Career, show func(roster.Services)) func(context.Context) func() {
	games := make([]*game.Game, len(c.games))
	for i, id := range c.games {
		games[i] = d.open[id].Game
	}
	return func(ctx context.Context) func() {
		services := roster.Services{}
		for i := 0; i < len(games) && ctx.Err() == nil; i++ {
			g := games[i]
			if g == nil {
				doc, _ := d.storage.Peek(c.games[i])
				g = doc.Game
			}
			if g != nil {
				services.Add(g, c.warband)
			}
		}
		return func() { show(services) }
	}
}

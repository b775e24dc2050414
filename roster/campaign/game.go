package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"muster/rules/battle"
	"muster/rules/english"
	"muster/rules/pack"
)

// Game is what a campaign keeps of a battle, so that it is whole without the battle's log.
type Game struct {
	ID       string    `json:"id"`
	Logged   bool      `json:"logged,omitempty"` // there is a battle with this ID; otherwise it was entered by hand
	Name     string    `json:"name"`
	Date     time.Time `json:"date"`
	Scenario string    `json:"scenario,omitempty"` // its id in the pack
	Story    string    `json:"story,omitempty"`    // the players' own words, for the chronicle
	Sides    []Side    `json:"sides"`

	Revision int      `json:"revision,omitempty"` // how often its result has been corrected
	Besides  []string `json:"besides,omitempty"`  // the ids of games that look like it, and are known to be others
	// LogSaid is the result as it was last read from the battle's log, if the players have since changed it by hand.
	LogSaid []Side `json:"log_said,omitempty"`
}

// Side is how a game went for one of its sides.
type Side struct {
	Warband string         `json:"warband,omitempty"` // its id; empty for a side that is not in the campaign
	Name    string         `json:"name"`
	Outcome battle.Outcome `json:"outcome"`
	Kills   int            `json:"kills,omitempty"`  // with those that none of its models has the credit for
	Rating  pack.Amount    `json:"rating,omitempty"` // before the game
	Parts   []Part         `json:"models,omitempty"`
}

// Part is what one model did in a game.
type Part struct {
	Model string `json:"id"`
	Out   bool   `json:"out,omitempty"`
	By    string `json:"by,omitempty"` // the name of the enemy that put it out
	Kills int    `json:"kills,omitempty"`
}

func gameSlot(id string) string { return "game/" + id }

// Part returns what a model did, and whether it played.
func (s *Side) Part(model string) (_ Part, played bool) {
	at := slices.IndexFunc(s.Parts, func(p Part) bool { return p.Model == model })
	if at < 0 {
		return Part{}, false
	}
	return s.Parts[at], true
}

// Side returns the side of a warband, or nil.
func (g *Game) Side(warband string) *Side {
	at := slices.IndexFunc(g.Sides, func(s Side) bool { return s.Warband == warband })
	if at < 0 {
		return nil
	}
	return &g.Sides[at]
}

// Clone returns a copy that can be changed without touching g.
func (g *Game) Clone() *Game {
	c := *g
	c.Sides = slices.Clone(g.Sides)
	for i := range c.Sides {
		c.Sides[i].Parts = slices.Clone(c.Sides[i].Parts)
	}
	return &c
}

// HasResultOf reports whether another version of the game has the same winners, casualties and kills.
func (g *Game) HasResultOf(other *Game) bool { return sameResult(g.Sides, other.Sides) }

func sameResult(a, b []Side) bool {
	return slices.EqualFunc(a, b, func(a, b Side) bool {
		return a.Warband == b.Warband && a.Outcome == b.Outcome && a.Kills == b.Kills && slices.Equal(a.Parts, b.Parts)
	})
}

// Lineup says who met whom.
func (g *Game) Lineup() string {
	var names []string
	for _, side := range g.Sides {
		names = append(names, side.Name)
	}
	return strings.Join(names, " v ")
}

// Day writes the game's date.
func (g *Game) Day() string { return g.Date.Format("2 January 2006") }

// Verdict says who won, as in "Wick Street Watch won".
func (g *Game) Verdict() string {
	var winners []string
	for _, side := range g.Sides {
		if side.Outcome == battle.Won {
			winners = append(winners, side.Name)
		}
	}
	switch {
	case winners != nil:
		return english.Listed(winners) + " won"
	case slices.ContainsFunc(g.Sides, func(s Side) bool { return s.Outcome == battle.Drawn }):
		return "A draw"
	}
	return "Not finished"
}

func (g *Game) describe() string {
	var kills []string
	for _, side := range g.Sides {
		kills = append(kills, fmt.Sprint(side.Kills))
	}
	const form = "%s at %s: %s, with kills of %s"
	return fmt.Sprintf(form, g.Name, g.Date.Format("15:04"), g.Verdict(), strings.Join(kills, " to "))
}

func compareGames(a, b *Game) int { return cmp.Or(a.Date.Compare(b.Date), strings.Compare(a.ID, b.ID)) }

// BlankGame returns a drawn game between some warbands, for the players to fill in. All who are fit have played.
func (s *State) BlankGame(stamp battle.Stamp, warbands ...*Warband) *Game {
	g := &Game{ID: stamp.ID, Date: stamp.At, Name: fmt.Sprint("Game ", len(s.Games)+1)}
	if scenario := s.NextScenario(warbands...); scenario != nil {
		g.Name, g.Scenario = scenario.Name, scenario.ID
	}
	for _, w := range warbands {
		side := Side{Warband: w.ID, Name: w.Name(), Outcome: battle.Drawn, Rating: w.Rating()}
		for _, v := range w.Living() {
			if v.Condition() == Ready {
				side.Parts = append(side.Parts, Part{Model: v.ID})
			}
		}
		g.Sides = append(g.Sides, side)
	}
	return g
}

// AddGame returns the change that adds a game. Those that the campaign has already are known to be others.
func (s *State) AddGame(g *Game) Change {
	added := *g
	for _, played := range s.Games {
		if played.meeting() == g.meeting() {
			added.Besides = append(slices.Clip(added.Besides), played.ID)
		}
		if played.Date.Equal(added.Date) && !added.Logged { // so that the results of one day stay as they were entered
			added.Date = added.Date.Add(time.Second)
		}
	}
	return Change{Label: g.Name, Facts: []Fact{s.claims.replacing(Fact{Slot: gameSlot(g.ID), Game: &added})}}
}

// RemoveGame returns the change that takes a game out, with the steps that followed from it. Trades stand.
func (s *State) RemoveGame(g *Game) Change {
	return Change{Label: "the removal of " + g.Name, Facts: []Fact{s.claims.replacing(Fact{Slot: gameSlot(g.ID)})}}
}

// HasMet reports whether a game is in the campaign, or has been taken out of it.
func (s *State) HasMet(id string) bool {
	_, known := s.claims.bySlot[gameSlot(id)]
	return known
}

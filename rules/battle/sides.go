package battle

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/rules/english"
)

// MostSides is how many sides a battle can have, besides a neutral one.
const MostSides = 6

// Camp is the sides that win or lose together: a team, or one side that is in none.
type Camp struct {
	Team  string // empty for a side that is in none
	Sides []int
}

// campsOf gathers sides into camps, given the team of each. The camps are in the order of their first sides.
func campsOf(teams []string) (camps []Camp) {
	for side, team := range teams {
		at := slices.IndexFunc(camps, func(c Camp) bool { return team != "" && c.Team == team })
		if at < 0 {
			at = len(camps)
			camps = append(camps, Camp{Team: team})
		}
		camps[at].Sides = append(camps[at].Sides, side)
	}
	return camps
}

// Camps returns the battle's camps.
func (g *Battle) Camps() []Camp {
	var teams []string
	for _, side := range g.Sides {
		teams = append(teams, side.Team)
	}
	return campsOf(teams)
}

// Camps returns the battle's camps.
func (s *State) Camps() []Camp {
	var teams []string
	for _, side := range s.Sides {
		teams = append(teams, side.Team)
	}
	return campsOf(teams)
}

// CampName names a side, or else its team with all its members, as in "North (Reds and Blues)".
func (s *State) CampName(side int) string {
	team := s.Sides[side].Team
	if team == "" {
		return s.SideName(side)
	}
	var members []string
	for _, ally := range s.allies(side) {
		members = append(members, s.SideName(ally))
	}
	return team + " (" + english.Listed(members) + ")"
}

// allies returns a side and the others of its team, in the battle's order.
func (s *State) allies(side int) (allies []int) {
	for other := range s.Sides {
		if s.Allied(side, other) {
			allies = append(allies, other)
		}
	}
	return allies
}

// Winners returns every side that has won. There are none in a draw, or while the battle goes on.
func (s *State) Winners() []int {
	if s.Result == nil || s.Result.Winner == NoSide {
		return nil
	}
	return s.allies(s.Result.Winner)
}

// Lineup says who meets whom, as in "Reds and Blues v Greens". The function name says what to call each side.
func (g *Battle) Lineup(name func(Force) string) string {
	var camps []string
	for _, camp := range g.Camps() {
		var members []string
		for _, side := range camp.Sides {
			members = append(members, name(g.Sides[side]))
		}
		camps = append(camps, english.Listed(members))
	}
	return strings.Join(camps, " v ")
}

// NameAndPlayer returns the force's name, followed by its player's in brackets if that is known.
func (f Force) NameAndPlayer() string {
	if f.Player == "" {
		return f.Name
	}
	return f.Name + " (" + f.Player + ")"
}

// Role says who plays the side and with whom, as in "played by Kim, in North". It is empty if there is nothing to say.
func (s Side) Role() string {
	var facts []string
	if s.Neutral {
		facts = append(facts, "neutral")
	}
	if s.Player != "" {
		facts = append(facts, "played by "+s.Player)
	}
	if s.Team != "" {
		facts = append(facts, "in "+s.Team)
	}
	return strings.Join(facts, ", ")
}

// validateSides refuses sides that cannot meet in one battle.
func (g *Battle) validateSides() error {
	neutrals := 0
	for _, side := range g.Sides {
		if side.Neutral && side.Team != "" {
			return fmt.Errorf("%s is the neutral side, and so cannot be in a team", side.Name)
		}
		if side.Neutral {
			neutrals++
		}
	}
	switch {
	case len(g.Sides) < 2:
		return fmt.Errorf("a game has at least two sides, and this one has %d", len(g.Sides))
	case neutrals > 1:
		return fmt.Errorf("a game has at most one neutral side, and this one has %d", neutrals)
	case len(g.Sides)-neutrals > MostSides:
		return fmt.Errorf("a game has at most %d sides besides a neutral one, and this one has %d",
			MostSides, len(g.Sides)-neutrals)
	case len(g.Camps()) < 2:
		return errors.New("every side is in the same team, so there is no one to play against")
	}
	return nil
}

// Knows reports whether the referee can judge a battle of so many sides.
// Most rules of play are written for two. The zero Referee, which keeps a plain log, takes any number.
func (r Referee) Knows(sides int) bool {
	return sides <= 2 || r.AnySides || len(r.Rules) == 0 && r.Due == nil && r.After == nil
}

// ValidateReferee refuses a battle that has more sides than its system's referee knows, unless it is a plain log.
func (g *Battle) ValidateReferee(r Referee) error {
	if g.Plain || r.Knows(len(g.Sides)) {
		return nil
	}
	const refusal = `the referee of %s knows only two sides, and this game has %d; ` +
		`add "plain": true to keep it as a plain log`
	return fmt.Errorf(refusal, g.System, len(g.Sides))
}

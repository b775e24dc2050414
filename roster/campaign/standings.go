package campaign

import (
	"cmp"
	"slices"

	"muster/rules/battle"
	"muster/rules/pack"
)

// Standing is a warband's place in the campaign.
type Standing struct {
	*Warband
	Rank int // from 1. Warbands that nothing parts have the same
	// TieBreaks has its figure for each of the campaign's tie-breaks.
	TieBreaks []pack.Amount
	// PartedBy is the tie-break that puts it above the next warband, if their points are the same.
	PartedBy pack.TieBreak
}

// Standings returns the warbands in order of rank.
func (s *State) Standings() []Standing {
	standings := make([]Standing, len(s.ladder))
	for i, w := range s.ladder {
		standings[i] = Standing{Warband: w, Rank: i + 1}
		for _, tieBreak := range s.TieBreaks {
			standings[i].TieBreaks = append(standings[i].TieBreaks, s.figure(w, tieBreak))
		}
	}
	if s.Ladder {
		return standings
	}
	slices.SortStableFunc(standings, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), slices.Compare(b.TieBreaks, a.TieBreaks))
	})
	for i := range standings {
		standings[i].Rank = i + 1
		if i > 0 && standings[i-1].Points == standings[i].Points {
			s.part(&standings[i-1], &standings[i])
		}
	}
	return standings
}

// part notes what parts two warbands with the same points, or else gives them the same rank.
func (s *State) part(above, below *Standing) {
	for i, tieBreak := range s.TieBreaks {
		if above.TieBreaks[i] != below.TieBreaks[i] {
			above.PartedBy = tieBreak
			return
		}
	}
	below.Rank = above.Rank
}

func (s *State) figure(w *Warband, tieBreak pack.TieBreak) pack.Amount {
	switch tieBreak {
	case pack.ByKills:
		return pack.Whole(w.Kills)
	case pack.ByWins:
		return pack.Whole(w.Won)
	case pack.ByHeadToHead:
		return pack.Whole(s.winsOverEquals(w))
	}
	return w.Rating()
}

// winsOverEquals counts a warband's wins over those that have as many points.
func (s *State) winsOverEquals(w *Warband) (wins int) {
	for _, g := range s.Games {
		own := g.Side(w.ID)
		if own == nil || own.Outcome != battle.Won {
			continue
		}
		for _, side := range g.Sides {
			other := s.Warband(side.Warband)
			if other != nil && side.Outcome == battle.Lost && other.Points == w.Points {
				wins++
			}
		}
	}
	return wins
}

// climb gives each winner of a game the place of the highest warband that it beat, if that stood above it.
func (s *State) climb(g *Game) {
	if !s.Ladder {
		return
	}
	hadOutcome := func(w *Warband, outcome battle.Outcome) bool {
		side := g.Side(w.ID)
		return side != nil && side.Outcome == outcome
	}
	for at, w := range slices.Clone(s.ladder) {
		top := slices.IndexFunc(s.ladder, func(other *Warband) bool { return hadOutcome(other, battle.Lost) })
		if hadOutcome(w, battle.Won) && 0 <= top && top < at {
			s.ladder = slices.Insert(slices.Delete(s.ladder, at, at+1), top, w)
		}
	}
}

// Pairing is two warbands that are to meet.
type Pairing [2]*Warband

// Pairings returns who should meet next. With an odd number, one warband sits out.
func (s *State) Pairings() []Pairing {
	met := map[Pairing]int{}
	for _, g := range s.Games {
		for _, a := range g.Aftermaths {
			for _, b := range g.Aftermaths {
				met[Pairing{s.Warband(a.Side.Warband), s.Warband(b.Side.Warband)}]++
			}
		}
	}
	if s.Ladder {
		return s.challenges(met)
	}
	return s.leagueRound(met)
}

// challenges pairs neighbours on the ladder, from the top or from the second place, whichever have met less.
func (s *State) challenges(met map[Pairing]int) []Pairing {
	var rounds [2][]Pairing
	for i := 0; i+1 < len(s.ladder); i++ {
		rounds[i%2] = append(rounds[i%2], Pairing{s.ladder[i], s.ladder[i+1]})
	}
	if rounds[1] != nil && met[rounds[1][0]] < met[rounds[0][0]] {
		return rounds[1]
	}
	return rounds[0]
}

// leagueRound returns what is left of the first round of a round robin that has been played least.
// The rounds come from a circle of the warbands, in which all but the first move on a place each time.
func (s *State) leagueRound(met map[Pairing]int) (next []Pairing) {
	circle := slices.Clone(s.Warbands)
	if len(circle)%2 == 1 {
		circle = append(circle, nil)
	}
	fewest := len(s.Games) + 1
	for range len(circle) - 1 {
		var round []Pairing
		for i := range len(circle) / 2 {
			pairing := Pairing{circle[i], circle[len(circle)-1-i]}
			if pairing[0] != nil && pairing[1] != nil {
				round = append(round, pairing)
			}
		}
		for _, pairing := range round {
			if met[pairing] < fewest {
				fewest = met[pairing]
				next = slices.DeleteFunc(slices.Clone(round), func(p Pairing) bool { return met[p] > fewest })
			}
		}
		circle = slices.Concat(circle[:1], circle[len(circle)-1:], circle[1:len(circle)-1])
	}
	return next
}

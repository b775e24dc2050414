package campaign

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// Conflict is something that two copies of the campaign say differently. Until the players choose, the first
// version counts.
type Conflict struct {
	About    string // a sentence
	Versions []Version
}

// Version is one way to settle a Conflict.
type Version struct {
	Text   string
	Change Change
}

func (s *State) noteRivals(rivals []claim) {
	versions := distinct(rivals)
	if len(versions) < 2 {
		return
	}
	conflict := Conflict{About: "Two copies of the campaign differ on " + subjectOf(versions[0].Fact) + "."}
	for _, version := range versions {
		chosen := Change{Label: "the choice of a version", Facts: []Fact{s.claims.replacing(*version.Fact)}}
		conflict.Versions = append(conflict.Versions, Version{Text: describe(version.Fact), Change: chosen})
	}
	s.Conflicts = append(s.Conflicts, conflict)
}

func subjectOf(f *Fact) string {
	switch {
	case f.Game != nil:
		return f.Game.Name
	case f.Entry != nil:
		return "an entry under " + f.Entry.Name
	case f.Joining != nil:
		return "how " + f.Joining.Warband.Title() + " began"
	}
	return "its terms"
}

func describe(f *Fact) string {
	switch {
	case f.Game != nil:
		return f.Game.describe()
	case f.Entry != nil:
		return f.Entry.Text
	case f.Joining != nil:
		return f.Joining.describe()
	}
	return fmt.Sprintf("%s, with %d for a win and %d for a draw", f.Terms.Name, f.Terms.Win, f.Terms.Draw)
}

// meeting is who played on what day. Two games with the same one look like one game that was entered twice.
type meeting struct{ warbands, day string }

func (g *Game) meeting() meeting {
	var warbands []string
	for _, side := range g.Sides {
		warbands = append(warbands, side.Warband)
	}
	slices.Sort(warbands)
	return meeting{strings.Join(warbands, " "), g.Date.Format(time.DateOnly)}
}

func (g *Game) isKnownToDiffer(other *Game) bool {
	return slices.Contains(g.Besides, other.ID) || slices.Contains(other.Besides, g.ID)
}

// withoutLookAlikes holds back each game that looks like an earlier one, and notes the conflict.
func (s *State) withoutLookAlikes(games []*Game) (kept []*Game) {
	met := make(map[meeting][]*Game, len(games))
	for _, g := range games {
		meeting := g.meeting()
		twin := slices.IndexFunc(met[meeting], func(earlier *Game) bool { return !g.isKnownToDiffer(earlier) })
		if twin >= 0 {
			s.noteLookAlikes(met[meeting][twin], g)
			continue
		}
		met[meeting] = append(met[meeting], g)
		kept = append(kept, g)
	}
	return kept
}

func (s *State) noteLookAlikes(first, second *Game) {
	const label = "the choice between two games"
	only := func(gone *Game) Change {
		return Change{Label: label, Facts: []Fact{s.claims.replacing(Fact{Slot: gameSlot(gone.ID)})}}
	}
	apart := *second
	apart.Besides = append(slices.Clip(second.Besides), first.ID)
	both := Change{Label: label, Facts: []Fact{s.claims.replacing(Fact{Slot: gameSlot(second.ID), Game: &apart})}}
	s.heldBack = append(s.heldBack, second)
	s.Conflicts = append(s.Conflicts, Conflict{
		About: fmt.Sprintf("Two games of %s on %s look like one.", first.Lineup(), first.Day()),
		Versions: []Version{
			{Text: "Only " + first.describe(), Change: only(second)},
			{Text: "Only " + second.describe(), Change: only(first)},
			{Text: "They are two games", Change: both},
		},
	})
}

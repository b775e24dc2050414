package catalogue

import (
	"fmt"
	"slices"
)

// Update is what comes of adding files to a game.
type Update struct {
	Game     *Game    // with the files that were taken
	Changes  []string // a sentence for each file that was added or replaced
	Replaces bool     // some file was replaced
	Older    []string // a sentence for each file that was passed over, since the game has a later revision
}

// With adds another set of the game's files. A file takes the place of the one with its id,
// unless its revision is earlier and evenOlder is not set. The game may be nil.
func (g *Game) With(more *Game, evenOlder bool) Update {
	var update Update
	var sources []*Source
	if g != nil {
		sources = slices.Clone(g.Sources)
	}
	for _, s := range more.Sources {
		at := slices.IndexFunc(sources, func(own *Source) bool { return own.ID == s.ID })
		switch {
		case at < 0:
			sources = append(sources, s)
			update.Changes = append(update.Changes, fmt.Sprintf("%s is new, at revision %d.", s.Name, s.Revision))
		case sources[at].isSame(s):
		case s.Revision < sources[at].Revision && !evenOlder:
			const older = "%s is left out: it is revision %d, and you have revision %d."
			update.Older = append(update.Older, fmt.Sprintf(older, s.Name, s.Revision, sources[at].Revision))
		default:
			update.Changes = append(update.Changes, describeChange(sources[at], s))
			sources[at], update.Replaces = s, true
		}
	}
	update.Game = newGame(more.ID, sources)
	return update
}

func describeChange(was, now *Source) string {
	if was.Revision == now.Revision {
		return fmt.Sprintf("%s has changed, and is still revision %d.", now.Name, now.Revision)
	}
	return fmt.Sprintf("%s goes from revision %d to %d.", now.Name, was.Revision, now.Revision)
}

// Without returns the game less one of its files, or nil if that was the last.
func (g *Game) Without(id string) *Game {
	sources := slices.DeleteFunc(slices.Clone(g.Sources), func(s *Source) bool { return s.ID == id })
	if len(sources) == 0 {
		return nil
	}
	return newGame(g.ID, sources)
}

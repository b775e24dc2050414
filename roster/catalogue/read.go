package catalogue

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// Read takes in the data at some paths, each a file, an archive or a folder, and returns a Game for each game system.
// A file that cannot be read is named in a warning. It is an error if there is no other.
func Read(ctx context.Context, paths []string, progress Progress) (games []*Game, warnings []string, err error) {
	g := gatherer{meter: meter{ctx: ctx, progress: progress}}
	for _, path := range paths {
		if err := g.addPath(path); err != nil {
			return nil, nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	sources, err := g.parseAll()
	switch {
	case err != nil:
		return nil, nil, err
	case len(sources) == 0 && len(g.faults) > 0:
		return nil, nil, g.faults[0]
	case len(sources) == 0:
		const none = "%s: there is no BattleScribe data here (%s)"
		return nil, nil, fmt.Errorf(none, strings.Join(paths, ", "), strings.Join(Extensions, ", "))
	}
	for _, fault := range g.faults {
		warnings = append(warnings, fmt.Sprintf("A file is left out. %v.", fault))
	}
	games, doubles := sortIntoGames(sources)
	return games, append(warnings, doubles...), nil
}

func (g *gatherer) parseAll() (sources []*Source, _ error) {
	for _, raw := range g.files {
		g.total += int64(len(raw.text))
	}
	for i, raw := range g.files {
		source, err := newSource(raw.text, g.pause)
		if err != nil {
			g.fail(raw.name, err)
		} else {
			sources = append(sources, source)
		}
		if err := g.finish(int64(len(raw.text))); err != nil {
			return nil, err
		}
		g.files[i].text = nil
	}
	return sources, nil
}

// sortIntoGames keeps the latest revision of each file. It warns where two files differ and neither is the later.
func sortIntoGames(sources []*Source) (games []*Game, warnings []string) {
	var ids []string
	bySystem := map[string][]*Source{}
	for _, s := range sources {
		id := s.parsed.systemID
		others := bySystem[id]
		if others == nil {
			ids = append(ids, id)
		}
		at := slices.IndexFunc(others, func(other *Source) bool { return other.ID == s.ID })
		switch {
		case at < 0:
			bySystem[id] = append(others, s)
		case s.Revision > others[at].Revision:
			others[at] = s
		case s.Revision == others[at].Revision && !s.isSame(others[at]):
			const twice = "Two files that differ are both revision %d of %s. The first is used."
			warnings = append(warnings, fmt.Sprintf(twice, s.Revision, s.Name))
		}
	}
	for _, id := range ids {
		games = append(games, newGame(id, bySystem[id]))
	}
	return games, warnings
}

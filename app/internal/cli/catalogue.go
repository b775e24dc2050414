package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"muster/roster"
	"muster/roster/catalogue"
	"muster/roster/catalogue/engine"
	"muster/rules/english"
)

type catalogueCmd struct {
	Paths []string `arg:"" name:"path" help:"${cataloguePath}"`
	JSON  bool     `help:"Print JSON."`
}

func (c catalogueCmd) Run(e *env) error {
	games, warnings, err := catalogue.Read(context.Background(), c.Paths, nil)
	if err != nil {
		return err
	}
	game := fullest(games)
	for _, other := range games {
		if other != game {
			warnings = append(warnings, other.Name()+" is for another game, and is left out.")
		}
	}
	survey := game.Survey()
	survey.Warnings = append(survey.Warnings, warnings...)
	if c.JSON {
		return e.printJSON(survey)
	}
	defer e.warn(survey.Warnings...)
	return printSurvey(e, survey)
}

// fullest returns the game that has its game system, and of several such the one with the most files.
func fullest(games []*catalogue.Game) *catalogue.Game {
	size := func(g *catalogue.Game) int {
		if !g.HasSystem() {
			return 0
		}
		return len(g.Sources)
	}
	return slices.MaxFunc(games, func(a, b *catalogue.Game) int { return size(a) - size(b) })
}

func printSurvey(e *env, survey catalogue.Survey) error {
	w := tabwriter.NewWriter(e.out, 0, 0, 2, ' ', 0)
	if survey.System != "" {
		fmt.Fprintf(w, "%s, revision %d\n", survey.System, survey.Revision)
	}
	for _, contents := range survey.Catalogues {
		offers := english.Counted(len(contents.Units), "unit") + "; forces: " + strings.Join(contents.Forces, ", ")
		if contents.Library {
			offers = "a library, for other catalogues to link to"
		}
		fmt.Fprintf(w, "  %s\trevision %d\t%s\n", contents.Name, contents.Revision, offers)
	}
	return w.Flush()
}

// gameFor reads the data at some paths, and returns the game that a roster is for, with the books that it needs.
func gameFor(r *roster.Roster, paths []string) (_ *catalogue.Game, warnings []string, _ error) {
	if r.Import == nil {
		return nil, nil, fmt.Errorf("%s is priced by a pack, and not by a catalogue", r.Title())
	}
	games, warnings, err := catalogue.Read(context.Background(), paths, nil)
	if err != nil {
		return nil, nil, err
	}
	game := fullest(games)
	at := slices.IndexFunc(games, func(g *catalogue.Game) bool { return engine.IsFor(r, g.ID, g.Name()) })
	if at >= 0 {
		game = games[at]
	} else if r.Import.SystemID != "" {
		const another = "%s is for %s, and the data is for %s"
		return nil, nil, fmt.Errorf(another, r.Title(), cmp.Or(r.SystemInfo.Name, r.Import.SystemID), game.Name())
	}
	if err := game.Load(context.Background(), engine.Needs(r, game), nil); err != nil {
		return nil, nil, fmt.Errorf("%s: %w", strings.Join(paths, ", "), err)
	}
	return game, warnings, nil
}

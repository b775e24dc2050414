package cli

import (
	"fmt"
	"strings"

	"muster/roster/document"
	"muster/rules/game"
	"muster/ui/report"
)

func readGame(path string) (*game.Game, error) {
	d, err := document.Read(path)
	if err == nil && d.Game == nil {
		err = fmt.Errorf("%s: this is a warband, and the command needs a game", path)
	}
	return d.Game, err
}

type reportCmd struct {
	File   string `arg:"" help:"A game file."`
	Output string `short:"o" required:"" help:"The report to write. Its extension picks the format: .md" placeholder:"OUT"`
}

func (c reportCmd) Run(e *env) error {
	g, err := readGame(c.File)
	if err != nil {
		return err
	}
	text, err := report.For(g, c.Output)
	if err != nil {
		return err
	}
	return e.write(c.Output, text, c.File)
}

type replayCmd struct {
	File string `arg:"" help:"A game file."`
	Turn *int   `help:"Stop at the end of this turn." placeholder:"N"`
	JSON bool   `help:"Print JSON."`
}

func (c replayCmd) Run(e *env) error {
	g, err := readGame(c.File)
	if err != nil {
		return err
	}
	var now game.Moment
	if c.Turn == nil {
		now = g.Replay()
	} else if now, err = g.ReplayTurn(*c.Turn); err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	state := replayJSON(g, now)
	if c.JSON {
		return e.printJSON(state)
	}

	fmt.Fprintf(e.out, "%s (%s), turn %d\n", g.Heading(), g.Title, state.Turn)
	for i, side := range now.State.Sides {
		var counters []string
		for _, c := range side.Counters {
			counters = append(counters, c.String())
		}
		fmt.Fprintf(e.out, "\n%s\n", strings.TrimSuffix(side.Name+": "+strings.Join(counters, ", "), ": "))
		for _, u := range state.Sides[i].Units {
			if u.Out {
				u.Name += " (out)"
			}
			fmt.Fprintf(e.out, "  %s\n", u.Name)
		}
	}
	if state.Result != nil {
		fmt.Fprintf(e.out, "\n%s\n", state.Result.Text)
	}
	e.warn(state.Warnings...)
	return nil
}

type stateJSON struct {
	System   string       `json:"system"`
	Turn     int          `json:"turn"`
	Warnings []string     `json:"warnings"`
	Sides    []sideJSON   `json:"sides"`
	Result   *game.Result `json:"result,omitempty"`
}

type sideJSON struct {
	Name     string         `json:"name"`
	Counters map[string]int `json:"counters"`
	Units    []pieceJSON    `json:"units"`
}

type pieceJSON struct {
	Name string `json:"name"`
	Out  bool   `json:"out"`
}

func replayJSON(g *game.Game, now game.Moment) stateJSON {
	out := stateJSON{System: g.System, Turn: now.State.Turn, Warnings: []string{}, Result: now.State.Result}
	for _, line := range now.Lines {
		for _, w := range line.Warnings {
			out.Warnings = append(out.Warnings, fmt.Sprintf("Turn %d: %s", line.Turn, w))
		}
	}
	for i, s := range now.State.Sides {
		side := sideJSON{Name: s.Name, Counters: map[string]int{}, Units: []pieceJSON{}}
		for _, c := range s.Counters {
			side.Counters[c.ID] = c.Value
		}
		for _, p := range now.State.Fielded(i) {
			side.Units = append(side.Units, pieceJSON{p.Name, p.Out})
		}
		out.Sides = append(out.Sides, side)
	}
	return out
}

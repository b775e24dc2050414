package cli

import (
	"fmt"
	"slices"
	"strings"

	"muster/roster/document"
	"muster/ui/printouts"
	"muster/ui/report"
)

type reportCmd struct {
	File       string   `arg:"" help:"A game file."`
	Output     string   `short:"o" required:"" help:"${reportOutput}" placeholder:"OUT"`
	Highlights *bool    `negatable:"every-roll" help:"${reportHighlights}"`
	Without    []string `help:"${reportWithout}" placeholder:"PART"`
	Paper      string   `default:"a4" help:"The size of paper of a PDF: a4 or letter."`
}

func (c reportCmd) Run(e *env) error {
	format, err := report.FormatOf(c.Output)
	if err != nil {
		return err
	}
	size, err := printouts.SizeNamed(c.Paper)
	if err != nil {
		return err
	}
	var parts []string
	for _, p := range report.Parts {
		parts = append(parts, p.ID)
	}
	without, err := among(parts, c.Without)
	if err != nil {
		return err
	}
	f, err := readKind(c.File, e.bundled().Systems, "", document.KindBattle)
	if err != nil {
		return err
	}
	g := f.Battle
	g.Narrative.Without = append(g.Narrative.Without, without...)
	if c.Highlights != nil {
		g.Narrative.Highlights = *c.Highlights
	}
	p := e.systemsFor(f, e.bundled().Systems).Get(g.System).Pack
	out, err := report.Report{Battle: g, Pack: p, Photos: f.Photo, Paper: size}.File(format, c.Output)
	if err != nil {
		return err
	}
	if err := e.write(c.Output, out, c.File); err != nil {
		return err
	}
	e.warn(out.Warnings...)
	return nil
}

// among returns the ids of the parts that were asked for.
func among(parts, asked []string) (ids []string, err error) {
	for _, name := range asked {
		id := strings.ToLower(strings.TrimSpace(name))
		ids = append(ids, id)
		if !slices.Contains(parts, id) {
			return nil, fmt.Errorf("there is no part %q; the parts are: %s", name, strings.Join(parts, ", "))
		}
	}
	return ids, nil
}

package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/roster"
	"muster/roster/document"
	"muster/rules"
	"muster/ui/paper"
)

type printFlags struct {
	Output string `short:"o" required:"" help:"The PDF to write." placeholder:"OUT.pdf"`
	Paper  string `default:"a4" help:"The size of paper: a4 or letter."`
}

type cardsCmd struct {
	Files []string   `arg:"" name:"file" help:"Warbands: Muster's own files, text, CSV, BattleScribe or New Recruit."`
	Flags printFlags `embed:""`
	Lists listFlags  `embed:""`
}

// Run goes on past a bad file, and prints the rest.
func (c cardsCmd) Run(e *env) error {
	systems := e.systems()
	system, err := c.Lists.id(systems)
	if err != nil {
		return err
	}
	var files []document.File
	var outcome error
	for _, path := range c.Files {
		f, err := readKind(path, systems, system, document.KindRoster)
		if err == nil && len(f.Roster.Units) == 0 {
			err = fmt.Errorf("%s: the warband has no units to print", path)
		}
		if err != nil {
			e.fail(err)
			outcome = errReported
			continue
		}
		files = append(files, f)
	}
	if len(files) == 0 {
		return outcome
	}
	return cmp.Or(c.Flags.print(e, systems, paper.Cards, files, c.Files...), outcome)
}

type terminalCmd struct {
	File  *string    `arg:"" optional:"" help:"A warband file or a game file. Without one, the default terminal."`
	Flags printFlags `embed:""`
}

func (c terminalCmd) Run(e *env) error {
	systems := e.systems()
	if c.File == nil {
		return c.Flags.print(e, systems, e.Terminal, nil)
	}
	f, err := readKind(*c.File, systems, e.Terminal.System, document.KindRoster, document.KindGame)
	if err != nil {
		return err
	}
	return c.Flags.print(e, systems, e.Terminal, []document.File{f}, *c.File)
}

// print takes warbands or a single game, and the files that they were read from.
func (f printFlags) print(e *env, systems rules.Systems, printout paper.Printout, docs []document.File, files ...string) error {
	size, err := paper.SizeNamed(f.Paper)
	if err != nil {
		return err
	}
	if len(docs) == 0 {
		return f.save(e, printout.LayBlank(systems, size), nil)
	}
	var bills []*roster.Bill
	var warnings []string
	name := strings.ToLower(printout.Name)
	for i, d := range docs {
		switch r := d.Roster; {
		case d.Game != nil:
			if doc := printout.LayGame(d.Game, size); len(doc.Pages) > 0 {
				return f.save(e, doc, nil, files...)
			}
			return fmt.Errorf("%s: no unit that is still in this game has a %s", files[i], name)
		case !printout.Suits(r.System):
			return fmt.Errorf("%s: a %s is for %s, and this warband is for %s", files[i], name, printout.System, r.System)
		case len(r.Units) == 0:
			return fmt.Errorf("%s: the warband has no units to print", files[i])
		}
		bill := roster.Cost(d.Roster, e.under(d.Document, systems).Get(d.Roster.System).Pack)
		bills, warnings = append(bills, bill), slices.Concat(warnings, bill.Warnings(), d.Warnings)
	}
	return f.save(e, printout.Lay(bills, size), warnings, files...)
}

func (f printFlags) save(e *env, doc *paper.Document, warnings []string, files ...string) error {
	pdf, err := doc.PDF()
	if err != nil {
		return err
	}
	if err := e.write(f.Output, pdf, files...); err != nil {
		return err
	}
	if w := doc.Warning(); w != "" {
		warnings = append(warnings, w)
	}
	e.warn(warnings...)
	return nil
}

package cli

import (
	"fmt"
	"strings"

	"muster/roster"
	"muster/roster/document"
	"muster/ui/paper"
)

type printFlags struct {
	Output string `short:"o" required:"" help:"The PDF to write." placeholder:"OUT.pdf"`
	Paper  string `default:"a4" help:"The size of paper: a4 or letter."`
}

type cardsCmd struct {
	Files []string   `arg:"" name:"file" help:"Warband files."`
	Flags printFlags `embed:""`
}

func (c cardsCmd) Run(e *env) error {
	docs := make([]document.Document, len(c.Files))
	for i, file := range c.Files {
		var err error
		if docs[i], err = readKind(file, document.KindRoster); err != nil {
			return err
		}
	}
	return c.Flags.print(e, paper.Cards, docs, c.Files...)
}

type terminalCmd struct {
	File  *string    `arg:"" optional:"" help:"A warband file or a game file. Without one, the default terminal."`
	Flags printFlags `embed:""`
}

func (c terminalCmd) Run(e *env) error {
	if c.File == nil {
		return c.Flags.print(e, e.Terminal, nil)
	}
	d, err := readKind(*c.File, document.KindRoster, document.KindGame)
	if err != nil {
		return err
	}
	return c.Flags.print(e, e.Terminal, []document.Document{d}, *c.File)
}

// print takes warbands or a single game, and the files that they were read from.
func (f printFlags) print(e *env, printout paper.Printout, docs []document.Document, files ...string) error {
	size, err := paper.SizeNamed(f.Paper)
	if err != nil {
		return err
	}
	systems := e.systems()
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
		bill := roster.Cost(d.Roster, e.under(d, systems).Get(d.Roster.System).Pack)
		bills, warnings = append(bills, bill), append(warnings, bill.Warnings()...)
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

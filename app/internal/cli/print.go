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

func (c cardsCmd) Run(e *env) error { return c.Flags.print(e, paper.Cards, c.Files...) }

type terminalCmd struct {
	File  *string    `arg:"" optional:"" help:"A warband file or a game file. Without one, the default terminal."`
	Flags printFlags `embed:""`
}

func (c terminalCmd) Run(e *env) error {
	if c.File == nil {
		return c.Flags.print(e, e.Terminal)
	}
	d, err := document.Read(*c.File)
	if err != nil {
		return err
	}
	if d.Game == nil {
		return c.Flags.print(e, e.Terminal, *c.File)
	}
	size, err := paper.SizeNamed(c.Flags.Paper)
	if err != nil {
		return err
	}
	doc := e.Terminal.LayGame(d.Game, size)
	if len(doc.Pages) == 0 {
		return fmt.Errorf("%s: no unit that is still in this game has a command terminal", *c.File)
	}
	return c.Flags.save(e, doc, nil, *c.File)
}

func (f printFlags) print(e *env, printout paper.Printout, files ...string) error {
	size, err := paper.SizeNamed(f.Paper)
	if err != nil {
		return err
	}
	var bills []*roster.Bill
	var warnings []string
	for _, file := range files {
		r, err := readRoster(file)
		switch {
		case err != nil:
			return err
		case !printout.Suits(r.System):
			return fmt.Errorf("%s: a %s is for %s, and this warband is for %s", file, strings.ToLower(printout.Name), printout.System, r.System)
		case len(r.Units) == 0:
			return fmt.Errorf("%s: the warband has no units to print", file)
		}
		bill := roster.Cost(r, e.Systems.Get(r.System).Pack)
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

package cli

import (
	"cmp"
	"errors"

	"muster/roster/document"
	"muster/ui/paper"
)

type nightCmd struct {
	Files   []string   `arg:"" name:"file" help:"A game, or the warbands that are to meet."`
	Flags   printFlags `embed:""`
	Cards   cardFlags  `embed:""`
	Lists   listFlags  `embed:""`
	Without []string   `help:"${nightWithout}" placeholder:"PART"`
	Ruling  []string   `help:"A ruling other than the default. A game has its own." placeholder:"name=value"`
}

func (c nightCmd) Run(e *env) error {
	systems := e.systems()
	system, err := c.Lists.id(systems)
	if err != nil {
		return err
	}
	files := make([]document.File, len(c.Files))
	for i, path := range c.Files {
		if files[i], err = readPrintable(path, systems, system); err != nil {
			return err
		}
	}
	o, err := e.newOrder(systems, files, c.Files)
	if err = cmp.Or(err, c.Cards.apply(&o)); err != nil {
		return err
	}
	if o.Game != nil && c.Ruling != nil {
		return errors.New("a game is printed under its own rulings; --ruling is for warbands")
	}
	if o.Without, err = among(paper.PartIDs(), c.Without); err != nil {
		return err
	}
	if o.Rulings, err = parsePairs(c.Ruling, o.System.Pack.Settle); err != nil {
		return err
	}
	return c.Flags.print(e, e.games().GameNight, o)
}

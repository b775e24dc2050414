package cli

import (
	"fmt"

	"muster/data"
	"muster/roster"
	"muster/roster/document"
	"muster/rules"
	"muster/rules/pack"
)

type importCmd struct {
	Files   []string  `arg:"" name:"file" help:"Muster's own files, lists and price lists in text or CSV, and BattleScribe and New Recruit rosters."`
	Lists   listFlags `embed:""`
	Replace bool      `help:"Let a pack take the place of the library's version of that game, which goes to the bin. Otherwise it is kept as a copy."`
}

func (c importCmd) Run(e *env) error {
	// All are read first, so that bad files alone never touch the library.
	var docs []document.Document
	var outcome error
	systems, err := e.storedSystems()
	if err != nil {
		return err
	}
	system, err := c.Lists.id(systems)
	if err != nil {
		return err
	}
	for _, file := range c.Files {
		more, warnings, err := unpack(file, systems, system)
		if docs = append(docs, more...); err != nil {
			e.fail(err)
			outcome = errReported
		}
		e.warn(warnings...)
	}
	if len(docs) == 0 {
		return outcome
	}
	return e.changeLibrary(func(library *data.Library) error {
		for _, d := range docs {
			if err := c.add(e, library, systems, d); err != nil {
				return err
			}
		}
		return outcome
	})
}

// unpack adds to the warnings about a file those about the warband in it.
func unpack(path string, systems rules.Systems, system string) (docs []document.Document, warnings []string, err error) {
	source, err := document.Open(path)
	if err != nil {
		return nil, nil, err
	}
	docs, warnings, err = source.Unpack(systems, system)
	if len(docs) == 1 && docs[0].Roster != nil {
		warnings = append(roster.Cost(docs[0].Roster, systems.Get(docs[0].Roster.System).Pack).Warnings(), warnings...)
	}
	return docs, warnings, err
}

func (c importCmd) add(e *env, library *data.Library, systems rules.Systems, d document.Document) (err error) {
	kept, added := d, true
	if c.Replace && d.Rules != nil {
		err = replace(library, systems.Get(d.Summary().System).Pack, d)
	} else {
		kept, added, err = library.Import(d)
	}
	if err != nil {
		return err
	}
	s, verb := kept.Summary(), "Imported"
	if !added {
		verb = "Already have"
	}
	fmt.Fprintf(e.out, "%s %s %s: %s\n", verb, s.Kind, s.ID, s.Name)
	if s.Kind == document.KindPack && s.ID != d.ID() {
		e.warn("You have another version of " + d.Summary().Name + ", so this is a game of its own. Use --replace to have it in place of yours.")
	}
	return nil
}

// replace stores rules, once the warbands remember what those lack of the pack that is in force.
func replace(library *data.Library, was *pack.Pack, d document.Document) error {
	list, err := library.List()
	if err != nil {
		return err
	}
	for _, s := range list {
		if s.Kind != document.KindRoster || s.System != was.ID {
			continue
		}
		stored, err := library.Get(s.ID)
		if err != nil {
			continue // it is no worse off
		}
		if kept := stored.Roster.Outlive(was, d.Rules.Pack); kept != stored.Roster {
			if err := library.Put(document.Document{Roster: kept}); err != nil {
				return err
			}
		}
	}
	return library.Replace(d)
}

package catalogue

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/rules/english"
)

// Survey is what a game's data offers, and what is wrong with it.
type Survey struct {
	System     string     `json:"system"`
	Revision   int        `json:"revision"`
	Warnings   []string   `json:"warnings"`
	Catalogues []Contents `json:"catalogues"`
}

// Contents is what one catalogue offers.
type Contents struct {
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Revision int      `json:"revision"`
	Library  bool     `json:"library"`
	Forces   []string `json:"forces"`
	Units    []string `json:"units"` // all that a force can take at its top level, hidden or not
}

// Survey looks through every file of the game. It parses those that Load has not.
func (g *Game) Survey() Survey {
	system := g.System()
	survey := Survey{System: system.Name, Revision: system.Revision, Warnings: []string{}, Catalogues: []Contents{}}
	playable := g.Playable()
	for _, s := range g.Sources {
		contents := Contents{
			ID: s.ID, Name: s.Name, Revision: s.Revision, Library: s.Library, Forces: []string{}, Units: []string{},
		}
		book, err := g.Book(s.ID)
		if err == nil {
			contents.Forces = append(contents.Forces, names(book.Top.ForceOptions())...)
			contents.Units = append(contents.Units, names(book.Top.Selections())...)
		}
		if err == nil && g.HasSystem() { // without that, nearly every link is lost
			survey.Warnings = append(survey.Warnings, book.warnings(g)...)
		} else if err != nil {
			survey.Warnings = append(survey.Warnings, english.FullStop(err.Error()))
		}
		if !s.IsSystem || slices.Contains(playable, s.Header) {
			survey.Catalogues = append(survey.Catalogues, contents)
		}
	}
	if !g.HasSystem() {
		const needsSystem = "%s needs its game system, the .gst file with the id %s, which is missing."
		survey.Warnings = append(survey.Warnings, fmt.Sprintf(needsSystem, g.Name(), g.ID))
	}
	return survey
}

// IDs returns the id of each of the game's files.
func (g *Game) IDs() (ids []string) {
	for _, s := range g.Sources {
		ids = append(ids, s.ID)
	}
	return ids
}

func names(options []*Option) (all []string) {
	for _, o := range options {
		if o.Name != "" { // authors use an entry with no name as a stub
			all = append(all, o.Name)
		}
	}
	return all
}

// warnings says what is wrong with the book's own file.
func (b *Book) warnings(g *Game) (warnings []string) {
	own := b.files[0]
	warn := func(text string) { warnings = append(warnings, own.Name+": "+text) }
	for _, link := range own.links {
		if !g.Has(link.target) {
			warn(fmt.Sprintf("it links to the catalogue %s, which is missing.", cmp.Or(link.name, link.target)))
		}
	}
	var lost []string
	for _, entry := range own.entries {
		name := cmp.Or(entry.Name, entry.ID)
		if b.targetOf(entry) == nil {
			lost = append(lost, name)
		}
		if refusal := b.links.refused[entry]; refusal != "" {
			warn(fmt.Sprintf("the link to %s %s, and is left out.", name, refusal))
		}
		if unknown := b.unknownIn(entry); len(unknown) > 0 {
			warn(fmt.Sprintf("%s uses %s, which Muster does not understand.", name, english.Listed(unknown)))
		}
	}
	for _, info := range own.infos {
		name := cmp.Or(info.Name, info.ID)
		if info.Target != "" && b.infos[info.Target] == nil {
			lost = append(lost, name)
		}
		if refusal := b.links.refusedInfos[info]; refusal != "" {
			warn(fmt.Sprintf("the link to %s %s, and is left out.", name, refusal))
		}
	}
	if len(lost) > 0 {
		warn(describeLost(lost))
	}
	return warnings
}

func describeLost(links []string) string {
	const mostNamed = 12
	count := english.Counted(len(links), "link")
	slices.Sort(links)
	links = slices.Compact(links)
	if len(links) > mostNamed {
		links = append(links[:mostNamed], fmt.Sprintf("%d more", len(links)-mostNamed))
	}
	return fmt.Sprintf("the target of %s is missing: %s.", count, strings.Join(links, ", "))
}

package catalogue

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Header is what a file says of itself.
type Header struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Revision int    `json:"revision"`
	IsSystem bool   `json:"system,omitempty"`  // it is the game system, and no catalogue
	Library  bool   `json:"library,omitempty"` // it is only there for other catalogues to link to
}

// file is a game system or a catalogue, once it is parsed.
type file struct {
	Header
	systemID string

	links        []catalogueLink
	costTypes    []*CostType
	publications []Publication
	categories   []*Entry
	top          Entry // holds the units, the forces and the rules at the top level

	entries []*Entry // all of them, links too, however deep
	infos   []*Info
}

type catalogueLink struct {
	name, target string
	importsUnits bool
}

// parser reads one file.
type parser struct {
	*scanner
	file *file
}

var errNoData = errors.New("it is neither a BattleScribe game system nor a catalogue")

func isRoot(e element) bool { return e.name == "gameSystem" || e.name == "catalogue" }

// parse reads a file in UTF-8. A mistake in one entry is noted in that entry, and fails nothing.
func parse(text []byte, pause func(read int64) error) (*file, error) {
	p := parser{scanner: newScanner(text), file: &file{}}
	p.pause = pause
	if err := p.header(p.root()); err != nil {
		return nil, err
	}
	for list := range p.children {
		isShared := strings.HasPrefix(list.name, "shared")
		for item := range p.children {
			p.topLevel(item, isShared)
		}
	}
	return p.file, p.err
}

func (p *parser) header(root element) error {
	const oldestVersion = 2
	version, isNumber := number(root.get("battleScribeVersion"))
	switch {
	case !isRoot(root):
		return errNoData
	case isNumber && version < oldestVersion:
		return errors.New("it is from BattleScribe 1; open it in the BattleScribe Data Editor, and save it again")
	case root.get("id") == "":
		return errors.New("it has no id")
	}
	f := p.file
	f.Header = Header{
		ID:       root.get("id"),
		Name:     cmp.Or(root.get("name"), root.get("id")),
		Revision: whole(root.get("revision")),
		IsSystem: root.name == "gameSystem",
		Library:  root.is("library"),
	}
	f.systemID = root.get("gameSystemId")
	if f.IsSystem {
		f.systemID = f.ID
	}
	if f.systemID == "" {
		return errors.New("it does not say which game system it is for")
	}
	return nil
}

func (p *parser) topLevel(item element, isShared bool) {
	f := p.file
	switch {
	case item.name == "catalogueLink":
		link := catalogueLink{item.get("name"), item.get("targetId"), item.is("importRootEntries")}
		f.links = append(f.links, link)
	case item.name == "costType":
		f.costTypes = append(f.costTypes, p.costType(item))
	case item.name == "publication":
		f.publications = append(f.publications, Publication{item.get("id"), item.get("name")})
	case item.name == "categoryEntry":
		f.categories = append(f.categories, p.entry(item))
	case isShared:
		p.part(&Entry{}, item) // it is offered nowhere, and is found by its id
	default:
		p.part(&f.top, item)
	}
}

func (p *parser) costType(e element) *CostType {
	limit, isNumber := number(e.get("defaultCostLimit"))
	if !isNumber {
		limit = -1
	}
	name := strings.Join(strings.Fields(e.get("name")), " ")
	var parts Entry
	p.parts(&parts)
	return &CostType{
		ID: e.get("id"), Name: cmp.Or(name, "points"), Limit: limit, Hidden: e.is("hidden"), Modifiers: parts.Modifiers,
	}
}

// maxNumber is the largest cost, bound or amount.
const maxNumber = 1e12

// number reads a number that is no larger than maxNumber.
func number(text string) (value float64, isNumber bool) {
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || !(math.Abs(value) <= maxNumber) {
		return 0, false
	}
	return value, true
}

// whole reads a whole number, and gives 0 for anything else.
func whole(text string) int {
	if text == "" {
		return 0
	}
	value, _ := number(text)
	return int(value)
}

// doubt notes something that is not understood.
func (e *Entry) doubt(format, value string) {
	e.Unknown = append(e.Unknown, fmt.Sprintf(format, value))
}

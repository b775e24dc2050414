package catalogue

import (
	"cmp"
	"fmt"
	"slices"
)

// Book is what a force of one catalogue can draw on: that catalogue, those that it links to, and the game system.
// It is safe for concurrent use.
type Book struct {
	Header
	CostTypes    []*CostType
	Publications []Publication
	// Top holds the units that a force can take, the kinds of force, and the rules that every force has.
	Top *Option
	// Limited has the categories with constraints of their own.
	Limited []*Option
	// Missing names the linked catalogues that the game lacks.
	Missing []string

	files      []*file // its own first, and the game system last
	entries    map[string]*Entry
	infos      map[string]*Info
	categories map[string]*Option
	links      *linkCheck
}

func newBook(g *Game, id string, load func(*Source) (*file, error)) (*Book, error) {
	if id == g.ID && !g.HasSystem() {
		return nil, errNoSystem
	}
	if !g.Has(id) {
		return nil, fmt.Errorf("%s has no catalogue with the id %q", g.Name(), id)
	}
	b := &Book{Header: g.source(id).Header}
	if err := b.loadFiles(g, load); err != nil {
		return nil, err
	}
	b.index()
	b.links = checkLinks(b)
	b.Top = &Option{Entry: b.topEntry(), book: b}
	b.listCategories()
	return b, nil
}

// loadFiles follows the links between catalogues. Two catalogues may link to each other.
func (b *Book) loadFiles(g *Game, load func(*Source) (*file, error)) error {
	system := g.source(g.ID)
	queue := []*Source{g.source(b.ID)}
	for i := 0; i < len(queue); i++ {
		f, err := load(queue[i])
		if err != nil {
			return err
		}
		b.files = append(b.files, f)
		for _, link := range f.links {
			linked, name := g.source(link.target), cmp.Or(link.name, link.target)
			switch {
			case linked == nil && !slices.Contains(b.Missing, name):
				b.Missing = append(b.Missing, name)
			case linked != nil && linked != system && !slices.Contains(queue, linked):
				queue = append(queue, linked)
			}
		}
		if i == len(queue)-1 && system != nil && !slices.Contains(queue, system) {
			queue = append(queue, system)
		}
	}
	return nil
}

// index notes everything by its id. Where two files use one id, the nearer has it.
func (b *Book) index() {
	b.entries, b.infos = map[string]*Entry{}, map[string]*Info{}
	for _, f := range slices.Backward(b.files) {
		for _, entry := range slices.Backward(f.entries) {
			if entry.Target == "" {
				b.entries[entry.ID] = entry
			}
		}
		for _, info := range slices.Backward(f.infos) {
			if info.Target == "" {
				b.infos[info.ID] = info
			}
		}
		for _, costType := range f.costTypes {
			if b.CostType(costType.ID) == nil {
				b.CostTypes = append(b.CostTypes, costType)
			}
		}
		b.Publications = append(b.Publications, f.publications...)
	}
}

// topEntry gathers the top levels of the catalogue, of those whose units it imports, and of the game system.
func (b *Book) topEntry() *Entry {
	own, last := b.files[0], b.files[len(b.files)-1]
	imported := []*file{own}
	for i := 0; i < len(imported); i++ {
		for _, link := range imported[i].links {
			at := slices.IndexFunc(b.files, func(f *file) bool { return f.ID == link.target })
			if link.importsUnits && at >= 0 && !slices.Contains(imported, b.files[at]) {
				imported = append(imported, b.files[at])
			}
		}
	}
	if last.IsSystem && !slices.Contains(imported, last) {
		imported = append(imported, last)
	}
	top := &Entry{}
	for _, f := range imported {
		for _, entry := range f.top.Entries {
			if f == own || !entry.Private {
				top.Entries = append(top.Entries, entry)
			}
		}
		top.Forces = append(top.Forces, f.top.Forces...)
		top.Infos = append(top.Infos, f.top.Infos...)
	}
	return top
}

func (b *Book) listCategories() {
	b.categories = map[string]*Option{}
	for _, f := range b.files {
		for _, entry := range f.entries {
			if entry.Kind != Category || b.entries[entry.ID] != entry {
				continue
			}
			category := b.option(entry, "", nil)
			b.categories[entry.ID] = category
			if len(entry.Constraints) > 0 {
				b.Limited = append(b.Limited, category)
			}
		}
	}
}

// Category returns the category with an id, or nil.
func (b *Book) Category(id string) *Option { return b.categories[id] }

// CostType returns the type of cost with an id, or nil.
func (b *Book) CostType(id string) *CostType {
	for _, costType := range b.CostTypes {
		if costType.ID == id {
			return costType
		}
	}
	return nil
}

// Linked returns what a link to an info leads to. It returns nil if that is missing, or if the link is refused.
func (b *Book) Linked(link *Info) *Info {
	if b.links.refusedInfos[link] != "" {
		return nil
	}
	return b.infos[link.Target]
}

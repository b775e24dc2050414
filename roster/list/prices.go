package list

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/rules"
	"muster/rules/pack"
)

// The groups that a price list has besides the pack's.
const groupStats, groupUnits = "Stats", "Units"

// PricesCSV writes all of a game's prices as a spreadsheet that ReadPrices reads back.
func PricesCSV(p *pack.Pack) []byte {
	rows := [][]string{{string(colGroup), string(colItem), "Price", string(colMark), string(colReminder), string(colID), string(colGame)}}
	add := func(group, name string, price pack.Amount, mark pack.Mark, reminder, id string) {
		rows = append(rows, []string{group, name, price.String(), string(mark), reminder, id, nameOfGame(p)})
	}
	for _, s := range p.Stats {
		if s.Each != 0 {
			add(groupStats, s.FullName()+" "+perPoint, s.Each, s.Mark, "", s.ID)
		}
		for _, n := range s.Values() {
			if len(s.Prices) > 0 {
				add(groupStats, s.FullName()+" "+s.ShowNumber(n), s.PriceOf(n), s.Mark, "", s.ID)
			}
		}
	}
	for item := range p.Items {
		if !item.Own {
			add(item.Group.Name, item.Name, item.Cost, item.Mark, item.Reminder, item.ID)
		}
	}
	for _, t := range p.Templates {
		add(groupUnits, t.Name, t.Cost, t.Mark, "", t.ID)
	}
	return writeSheet(rows)
}

const perPoint = "per point"

// isPriceList tells a price list from a warband: it has prices, and nothing that describes a unit.
func (s *sheet) isPriceList(v *vocabulary) bool {
	at := s.places()
	_, priced := at[colCost]
	_, items := at[colItem]
	_, grouped := at[colGroup]
	_, counted := at[colCount]
	described := slices.ContainsFunc(v.columns(s.header.cells), func(c column) bool {
		return c.heading == colStat && headingOf(c.title) == "" || c.heading == colGear && headingOf(c.title) != colItem
	})
	_, named := at[colName]
	return priced && !counted && !described && (items != named || grouped)
}

// places returns the first column under each heading.
func (s *sheet) places() map[heading]int {
	at := map[heading]int{}
	for i, title := range slices.Backward(s.header.cells) {
		at[headingOf(title)] = i
	}
	return at
}

// Prices is a price list that has been read.
type Prices struct {
	Before, After *pack.Pack
	Changes       []string // a sentence for each
	Warnings      []string

	known int // how many of its rows the game had already
}

// ErrNoPrices is for a text that is not a price list at all.
var ErrNoPrices = errors.New("this is not a price list, which is a table with columns for Item and Price")

// ReadPrices reads a price list for the game that it names, or else for the given one, or else for the first.
// What it lists is changed or added. What it leaves out stays as it is.
func ReadPrices(text string, systems rules.Systems, system string) (*Prices, error) {
	lines, err := split(text)
	if err != nil {
		return nil, err
	}
	s, err := findSheet(lines, systems)
	if s == nil {
		return nil, ErrNoPrices
	}
	named := namedGame(lines, s)
	p := cmp.Or(findGame(named.Text, systems), systems.Get(cmp.Or(system, systems[0].Pack.ID)).Pack)
	switch {
	case !s.isPriceList(newVocabulary(p)) || p.Missing():
		return nil, ErrNoPrices
	case err != nil:
		return nil, err
	case named.Text != "" && findGame(named.Text, systems) == nil && system == "":
		return nil, fmt.Errorf("these prices are for %s, which is not one of your games", named.Text)
	}
	r := priceReader{Prices: &Prices{Before: p}, sheet: s, at: s.places(), seen: map[string]pack.Amount{}}
	if systems.Get(p.ID).Original() != nil {
		r.prefix = pack.AddedPrefix
	}
	if r.After, err = p.Edit(r.apply); err != nil {
		return nil, err
	}
	if len(r.seen) == 0 {
		return nil, errors.New("the price list has no prices in it")
	}
	r.known = len(r.seen) - len(r.added)
	return r.Prices, nil
}

type priceReader struct {
	*Prices
	*vocabulary
	sheet  *sheet
	at     map[heading]int
	prefix string // of new ids
	group  string // of the row before, or from a heading
	seen   map[string]pack.Amount
	added  []addition
}

// addition waits until the end, since adding to a group moves the items that the vocabulary points at.
type addition struct {
	group string
	item  pack.Item
}

func (r *priceReader) apply(p *pack.Pack) error {
	const most = 20_000
	if len(r.sheet.rows) > most {
		return fmt.Errorf("a price list can have no more than %d rows", most)
	}
	r.vocabulary = newVocabulary(p)
	last := headingOf(r.sheet.header.cells[len(r.sheet.header.cells)-1])
	for _, written := range r.sheet.rows {
		this, err := r.sheet.fit(written, last == colReminder || last == colNotes)
		if err != nil {
			return err
		}
		if err := r.read(this); err != nil {
			return onLine(this.line, err)
		}
	}
	ids := map[string]bool{}
	newID := func(name string) string {
		id := r.prefix + pack.IDFor(name, func(id string) bool { return ids[r.prefix+id] || r.Before.Uses(r.prefix+id) })
		ids[id] = true
		return id
	}
	for _, a := range r.added {
		at := slices.IndexFunc(p.Groups, func(g pack.Group) bool {
			return slices.Contains(forms(american(fold(g.Name))), american(fold(a.group)))
		})
		if at < 0 {
			g := pack.Group{Entry: pack.Entry{ID: newID(a.group), Name: a.group}}
			if strings.Contains(fold(a.group), "weapon") {
				g.Use = pack.AsWeapon
			}
			at, p.Groups = len(p.Groups), append(p.Groups, g)
		}
		a.item.ID = newID(a.item.Name)
		p.Groups[at].Items = append(p.Groups[at].Items, a.item)
	}
	return nil
}

func (r *priceReader) cell(of row, under ...heading) (string, bool) {
	for _, h := range under {
		if at, ok := r.at[h]; ok {
			return of.cells[at], true
		}
	}
	return "", false
}

func (r *priceReader) read(this row) error {
	name, _ := r.cell(this, colItem, colName)
	written, _ := r.cell(this, colCost)
	id, _ := r.cell(this, colID)
	group, grouped := r.cell(this, colGroup)
	name, r.group = oneLine(name), cmp.Or(oneLine(group), r.group)
	switch {
	case name == "" && written == "", sumLine.MatchString(name) && id == "" && r.items.called(name) == nil:
		return nil
	case written == "" && !grouped && r.items.called(name) == nil:
		r.group = name // a heading
		return nil
	case name == "" && id == "":
		r.Warnings = append(r.Warnings, fmt.Sprintf("Line %d has a price and no name, and is left out.", this.line))
		return nil
	case written == "":
		r.Warnings = append(r.Warnings, fmt.Sprintf("Line %d: %s has no price, and is left out.", this.line, name))
		return nil
	case nothing.MatchString(written) || strings.EqualFold(written, "free"):
		written = "0"
	}
	price, unit, err := amountIn(written)
	if err != nil || unit != "" && fold(unit) != "" && r.money.called(unit) == nil {
		return fmt.Errorf("the price of %s: %w", name, cmp.Or(err, fmt.Errorf("%q is %w", written, errNoAmount)))
	}
	reminder, reminded := r.cell(this, colReminder)
	key := r.set(strings.ToLower(id), name, price, func(item *pack.Item) {
		if reminded && strings.TrimSpace(lineEnd.Replace(item.Reminder)) != reminder && (reminder != "" || id != "") {
			if item.Reminder = reminder; item.ID != "" {
				r.Changes = append(r.Changes, item.Name+" has another reminder.")
			}
		}
	})
	if old, twice := r.seen[key]; twice && old != price {
		return fmt.Errorf("%s is priced at both %s and %s", name, old, price)
	}
	r.seen[key] = price
	return nil
}

// set gives a price to whatever a row names, and returns a key that is the same for any row that names the same.
func (r *priceReader) set(id, name string, price pack.Amount, describe func(*pack.Item)) (key string) {
	reprice := func(name string, cost *pack.Amount, mark *pack.Mark, source *string) {
		if *cost != price {
			r.Changes = append(r.Changes, fmt.Sprintf("%s: %s, from %s.", name, price, *cost))
			*cost, *mark, *source = price, pack.House, ""
		}
	}
	if item := r.findItem(id, name); item != nil {
		reprice(item.Name, &item.Cost, &item.Mark, &item.Source)
		describe(item)
		return item.ID
	}
	if t := cmp.Or(r.Template(id), r.templateIn(name, false)); t != nil {
		reprice(t.Name, &t.Cost, &t.Mark, &t.Source)
		return t.ID
	}
	if bare, each := strings.CutSuffix(strings.ToLower(name), " "+perPoint); each {
		if s := r.findStat(id, bare); s != nil && len(s.Prices) == 0 {
			reprice(name, &s.Each, &s.Mark, &s.Source)
			return s.ID
		}
	}
	if at := strings.LastIndex(name, " "); at > 0 {
		if s := r.findStat(id, name[:at]); s != nil {
			if n, ok := s.Read(name[at:]); ok && s.Allows(n) {
				if cost := s.PriceOf(n); cost != price {
					reprice(name, &cost, &s.Mark, &s.Source)
					s.SetPrice(n, price)
				}
				return s.ID + " " + strconv.Itoa(n)
			}
		}
	}
	a := addition{cmp.Or(r.group, "Gear"), pack.Item{Entry: pack.Entry{Name: name}, Cost: price, Mark: pack.House}}
	key = "new " + fold(a.group) + " " + strings.ToLower(name)
	if _, twice := r.seen[key]; !twice {
		describe(&a.item)
		r.added, r.Changes = append(r.added, a), append(r.Changes, fmt.Sprintf("%s is new, in %s, at %s.", name, a.group, price))
		if near := r.nearest(name); near != nil {
			r.Warnings = append(r.Warnings, fmt.Sprintf("%s is added as a new item. The nearest that there was is %s.", name, near.Name))
		}
	}
	return key
}

// findItem goes by the id, unless the name is plainly another's, as in a row that was copied to make a new one.
func (r *priceReader) findItem(id, name string) *pack.Item {
	if item := r.Item(id); item != nil && (name == "" || oneLine(item.Name) == name) {
		return item
	} else if r.Stat(id) != nil || r.Template(id) != nil {
		return nil
	}
	found, groups := r.items.called(name), r.groups.called(r.group)
	if found == nil {
		return nil
	}
	return found[max(0, slices.IndexFunc(found, func(item *pack.Item) bool { return slices.Contains(groups, item.Group) }))]
}

func (r *priceReader) findStat(id, name string) *pack.Stat {
	if found := r.stats.called(name); r.Stat(id) == nil && found != nil {
		return found[0]
	}
	return r.Stat(id)
}

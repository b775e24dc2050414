package campaign

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/rules/english"
	"muster/rules/pack"
)

// Warband is a warband as the campaign has left it.
type Warband struct {
	ID     string // that of its roster in the library
	Player string
	Models []*Veteran // the dead too, in the order that they joined

	Treasury pack.Amount
	Ledger   []Line
	Stash    []Gear
	Holdings []Gear

	Played, Won, Drawn, Lost int
	Points, Kills            int

	pack     *pack.Pack
	banner   *roster.Roster // all that its roster has besides its units
	places   map[string]int // of its Models, by id
	lastGame *Game          // nil before its first
	entries  int            // since its last game
}

// Line is a line of a warband's ledger.
type Line struct {
	Game            *Game // that it follows; nil before the first
	Text            string
	Amount, Balance pack.Amount
}

// Gear is something that can be sold, with what was paid for it.
type Gear struct {
	ID, Name string
	Paid     pack.Amount
}

func indexOfGear(gear []Gear, id string) int {
	return slices.IndexFunc(gear, func(g Gear) bool { return g.ID == id })
}

// Veteran is a model of a warband. A squad, or a unit from a catalogue, counts as one.
type Veteran struct {
	ID   string
	Name string
	Unit *roster.Unit // its profile now; never changed in place
	Gear []Gear

	Experience, Spent, Advances int
	Gains                       []Gain
	Marks                       []string // its lasting injuries and honours
	GamesToMiss                 int
	Games, Kills                int
	Dead                        bool
	FellAt                      *Game // nil unless it died after a game

	group     string // the id of the unit that it is drawn with, while they are alike
	dismissed bool
	price     *pack.Amount // nil until it is asked for
}

// Gain is how far a campaign has changed a stat.
type Gain struct {
	Stat string // its name
	By   int
}

func (g Gain) String() string { return g.Stat + " " + battle.Signed(g.By) }

// Condition says whether a model can play.
type Condition string

// The conditions.
const (
	Ready      Condition = "ready"
	Recovering Condition = "recovering"
	Dead       Condition = "dead"
)

// Condition says whether the model can play.
func (v *Veteran) Condition() Condition {
	switch {
	case v.Dead:
		return Dead
	case v.GamesToMiss > 0:
		return Recovering
	}
	return Ready
}

// Notes returns the model's changed stats, its marks and any games that it must miss, each in a few words.
func (v *Veteran) Notes() (notes []string) {
	for _, gain := range v.Gains {
		notes = append(notes, gain.String())
	}
	notes = append(notes, v.Marks...)
	switch {
	case v.Dead || v.GamesToMiss == 0:
	case v.GamesToMiss == 1:
		notes = append(notes, "misses the next game")
	default:
		notes = append(notes, "misses the next "+english.Counted(v.GamesToMiss, "game"))
	}
	return notes
}

// Epitaph says where a dead model fell, and to whom.
func (w *Warband) Epitaph(v *Veteran) string {
	if v.FellAt == nil {
		return "lost before the first game"
	}
	part, _ := v.FellAt.Side(w.ID).Part(v.ID)
	switch {
	case part.By != "":
		return fmt.Sprintf("fell to %s at %s", part.By, v.FellAt.Name)
	case part.Out:
		return "fell at " + v.FellAt.Name
	}
	return "lost after " + v.FellAt.Name
}

// Name returns the warband's name.
func (w *Warband) Name() string { return w.banner.Title() }

// Colour returns the warband's colour, which may be zero.
func (w *Warband) Colour() pack.Colour { return w.banner.Colour }

// Model returns the model with an id, or nil.
func (w *Warband) Model(id string) *Veteran {
	at, known := w.places[id]
	if !known {
		return nil
	}
	return w.Models[at]
}

// Living returns the models that have neither died nor left.
func (w *Warband) Living() []*Veteran {
	return slices.DeleteFunc(slices.Clone(w.Models), func(v *Veteran) bool { return v.Dead || v.dismissed })
}

// Roll returns the living and the dead, without those who have left.
func (w *Warband) Roll() []*Veteran {
	return slices.DeleteFunc(slices.Clone(w.Models), func(v *Veteran) bool { return v.dismissed })
}

// Fallen returns the warband's roll of honour.
func (w *Warband) Fallen() []*Veteran {
	return slices.DeleteFunc(slices.Clone(w.Models), func(v *Veteran) bool { return !v.Dead })
}

// Rating returns the price of the living models as they are now. It has nothing to do with what was paid.
func (w *Warband) Rating() (rating pack.Amount) {
	for _, v := range w.Models {
		if !v.Dead && !v.dismissed {
			rating = rating.Plus(w.Price(v))
		}
	}
	return rating
}

// Price returns what a model would cost as it is now.
func (w *Warband) Price(v *Veteran) pack.Amount {
	if v.price == nil {
		v.price = new(w.Resolve(v.Unit).Units[0].Cost)
	}
	return *v.price
}

// Resolve returns the tree of a warband like this one that has just one unit.
func (w *Warband) Resolve(u *roster.Unit) *tree.Warband {
	alone := *w.banner
	alone.Units = []roster.Unit{*u}
	return tree.Resolve(&alone, w.pack)
}

// Currency returns what the warband's money is in. It is empty for a system with no prices.
func (w *Warband) Currency() string {
	if w.banner.Import != nil || w.pack.Missing() {
		return w.banner.SystemInfo.Currency
	}
	return w.pack.Money()
}

// Money writes an amount with the warband's currency.
func (w *Warband) Money(a pack.Amount) string {
	return strings.TrimSpace(strings.Replace(a.Grouped(), "-", "−", 1) + " " + w.Currency())
}

// SignedMoney writes an amount with its sign and its currency.
func SignedMoney(a pack.Amount, currency string) string {
	if a < 0 {
		return strings.TrimSpace("−" + (-a).Grouped() + " " + currency)
	}
	return strings.TrimSpace("+" + a.Grouped() + " " + currency)
}

// hire adds a model. If two copies of the campaign have each hired one under an id, the second gets another.
func (w *Warband) hire(e *Effect) {
	u := *e.Unit
	u.Service = &roster.Service{}
	v := &Veteran{ID: e.Model, Name: e.Name, Unit: &u, group: e.Key}
	for w.Model(v.ID) != nil {
		v.ID += "+"
	}
	w.places[v.ID] = len(w.Models)
	w.Models = append(w.Models, v)
}

// clone returns a copy that effects can be applied to without touching w.
func (w *Warband) clone() *Warband {
	c := *w
	c.places, c.Ledger = maps.Clone(w.places), slices.Clip(w.Ledger)
	copies := make([]Veteran, len(w.Models))
	c.Models = make([]*Veteran, len(w.Models))
	for i, v := range w.Models {
		copies[i] = *v
		c.Models[i] = &copies[i]
	}
	return &c
}

// with returns the warband as some effects would leave it.
func (w *Warband) with(effects []Effect) *Warband {
	c := w.clone()
	for i := range effects {
		c.apply(&effects[i])
	}
	return c
}

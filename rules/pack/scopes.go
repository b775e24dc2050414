package pack

import (
	"slices"
	"sync"

	"muster/rules/formula"
)

// The classes of what a formula can name. Unless a comment says otherwise, the Ref's ID is that of the entry.
const (
	OfRuling   formula.Class = "ruling"
	OfStat     formula.Class = "stat"      // with what items add or set
	OfStatText formula.Class = "stat text" // as a card has it, for a stat with labels
	OfItem     formula.Class = "item"      // how many there are or, for one with a value, that value
	OfOption   formula.Class = "option"    // the option that an item has been given, such as its facing
	OfGroup    formula.Class = "group"     // how many of its items there are
	OfTemplate formula.Class = "template"
	OfMember   formula.Class = "member" // whether a model is one or, of a squad, how many it has
	OfKeyword  formula.Class = "keyword"
	OfTally    formula.Class = "tally"
	OfFaction  formula.Class = "faction"
	OfCurrency formula.Class = "currency"
	OfSpending formula.Class = "spending" // what a model's items of a group cost
	OfFigure   formula.Class = "figure"   // of a weapon's profile, as a number; the ID is its name
	OfWording  formula.Class = "wording"  // such a figure, as a word

	OfParam       formula.Class = "parameter"
	OfStep        formula.Class = "step"
	OfCounter     formula.Class = "counter"
	OfUnitCounter formula.Class = "unit counter"
	OfStart       formula.Class = "start" // what a unit counter began at
	OfMarker      formula.Class = "marker"
	OfUses        formula.Class = "uses" // that an item has left

	BuiltIn formula.Class = "built in"
)

// The names that every pack has.
var (
	TheLimit      = builtIn("limit")  // the warband's or, if it has none, its total
	TheTotal      = builtIn("total")  // of the warband
	TheCost       = builtIn("cost")   // of a model or a unit
	TheSize       = builtIn("size")   // how many models a unit has; it is written "models"
	TheValue      = builtIn("value")  // of an item
	TheModels     = builtIn("models") // a group
	TheUnits      = builtIn("units")
	TheMembers    = builtIn("members")
	TheWeapons    = builtIn("weapons")
	TheWeapon     = builtIn("weapon")
	TheWeaponCost = builtIn("weapon cost") // of the first part of the weapon that an item is added to
	TheStatsCost  = builtIn("stats cost")
	TheModelsCost = builtIn("models cost")
	TheCount      = builtIn("count") // that a limit has come to
	TheMin        = builtIn("min")
	TheMax        = builtIn("max")
)

func builtIn(id string) formula.Ref { return formula.Ref{Class: BuiltIn, ID: id} }

// Scopes has the names that each kind of formula in a pack can use. Each is made when it is first needed.
//
// A model is worked out in this order: its stats and items, its derived stats, its keywords, the prices of its items,
// and then its own price. Each formula can name only what comes before it, so none can go round in a circle.
type Scopes struct {
	pack *Pack

	Game   func() *formula.Scope // charts, dice and rulings
	Bearer func() *formula.Scope // a model, without its costs
	Item   func() *formula.Scope // the price of an item
	Model  func() *formula.Scope // the price of a model
	Unit   func() *formula.Scope // the price of a whole unit
	Costed func() *formula.Scope // a model or a unit, with its costs
	Force  func() *formula.Scope // a warband

	Weapon func() *formula.Scope
	Piece  func() *formula.Scope // a model or a squad in a game
	Actor  func() *formula.Scope // a piece, with its own name
	Side   func() *formula.Scope

	Company      func() *formula.Scope // a warband in a campaign
	Veteran      func() *formula.Scope // one of its models
	TwistOfModel func() *formula.Scope
	TwistOfSide  func() *formula.Scope
}

// Scopes returns the names that the pack's formulas can use.
func (p *Pack) Scopes() *Scopes { return p.scopes }

func newScopes(p *Pack) *Scopes {
	s := &Scopes{pack: p}
	s.Game, s.Force, s.Weapon = sync.OnceValue(s.game), sync.OnceValue(s.force), sync.OnceValue(s.weapon)
	s.Item, s.Model, s.Unit = sync.OnceValue(s.item), sync.OnceValue(s.model), sync.OnceValue(s.unit)
	s.Costed = sync.OnceValue(s.costed)
	s.Bearer = sync.OnceValue(func() *formula.Scope { return s.profile(s.list(), len(p.Stats), len(p.Keywords)) })
	inPlay := sync.OnceValue(s.inPlay)
	s.Piece = func() *formula.Scope { return inPlay().piece }
	s.Side = func() *formula.Scope { return inPlay().side }
	s.Actor = sync.OnceValue(s.actor)
	inCampaign := sync.OnceValue(s.inCampaign)
	s.Company = func() *formula.Scope { return inCampaign().company }
	s.Veteran = func() *formula.Scope { return inCampaign().veteran }
	s.TwistOfModel = func() *formula.Scope { return inCampaign().twistOfModel }
	s.TwistOfSide = func() *formula.Scope { return inCampaign().twistOfSide }
	return s
}

func nameOf(e Entry, about string, kind formula.Kind, class formula.Class) formula.Name {
	return formula.Name{
		Text: e.Name, Also: []string{e.ID}, About: about, Kind: kind, Ref: formula.Ref{Class: class, ID: e.ID},
	}
}

// around returns an entry with words before and after both its name and its id, as in "Gear cost".
func around(before string, name formula.Name, after string) formula.Name {
	name.Text = before + name.Text + after
	name.Also = []string{before + name.Also[0] + after}
	return name
}

func given(ref formula.Ref, about string, kind formula.Kind) formula.Name {
	return formula.Name{Text: ref.ID, About: about, Kind: kind, Ref: ref}
}

func group(ref formula.Ref, about string, members *formula.Scope) formula.Name {
	return formula.Name{Text: ref.ID, About: about, Kind: formula.Group, Ref: ref, Scope: members}
}

func thing(ref formula.Ref, about string, names *formula.Scope) formula.Name {
	return formula.Name{Text: ref.ID, About: about, Kind: formula.Thing, Ref: ref, Scope: names}
}

func scopeOf(outer *formula.Scope, names ...formula.Name) *formula.Scope {
	scope := formula.NewScope(outer)
	for _, name := range names {
		scope.Add(name)
	}
	return scope
}

func (s *Scopes) game() *formula.Scope {
	scope := formula.NewScope(nil)
	for _, chart := range s.pack.Charts {
		name := nameOf(chart.Entry, "chart", formula.Chart, "chart")
		name.Chart = chart.lookup()
		scope.Add(name)
	}
	for _, die := range s.pack.Dice {
		name := nameOf(die.Entry, "die", formula.Die, "die")
		name.Die = die.Die()
		scope.Add(name)
	}
	for _, ruling := range s.pack.Rulings {
		name := nameOf(ruling.Entry, "ruling", formula.Word, OfRuling)
		for _, option := range ruling.Options {
			name.Words = append(name.Words, option.ID)
		}
		scope.Add(name)
	}
	return scope
}

// list is what a model can know of its warband and its unit before anything is priced.
func (s *Scopes) list() *formula.Scope {
	scope := scopeOf(s.Game(), size())
	for _, f := range s.pack.Factions {
		scope.Add(nameOf(f.Entry, "faction", formula.YesNo, OfFaction))
	}
	return scope
}

func size() formula.Name {
	name := given(TheSize, "in the unit", formula.Number)
	name.Text = "models"
	return name
}

// profile returns the names of a model, with only the first so many derived stats and keywords that have a condition.
func (s *Scopes) profile(outer *formula.Scope, stats, keywords int) *formula.Scope {
	p, scope := s.pack, formula.NewScope(outer)
	for i, stat := range p.Stats {
		if i < stats || !stat.Formula.IsSet() {
			addStat(scope, stat)
		}
	}
	s.addItems(scope, func(*Item) bool { return true })
	for _, g := range p.Groups {
		scope.Add(nameOf(g.Entry, "group of items", formula.Number, OfGroup))
	}
	var members []string
	for _, t := range p.Templates {
		scope.Add(nameOf(t.Entry, "kind of unit", formula.YesNo, OfTemplate))
		for _, m := range t.Members {
			if !slices.Contains(members, m.ID) {
				members = append(members, m.ID)
				scope.Add(nameOf(m.Entry, "member of a squad", formula.Number, OfMember))
			}
		}
	}
	for i, k := range p.Keywords {
		if i < keywords || !k.When.IsSet() {
			scope.Add(nameOf(k.Entry, "keyword", formula.YesNo, OfKeyword))
		}
	}
	for _, t := range p.Tallies {
		scope.Add(nameOf(t.Entry, "tally", formula.Number, OfTally))
	}
	return scope
}

func addStat(scope *formula.Scope, stat Stat) {
	entry := Entry{stat.ID, stat.FullName()}
	name := nameOf(entry, "stat", formula.Number, OfStat)
	name.Also = append(name.Also, stat.Aliases...)
	if stat.Kind == Text {
		name.Kind = formula.Word
	}
	scope.Add(name)
	if len(stat.Labels) > 0 {
		scope.Add(around("", nameOf(entry, "stat as it is written", formula.Word, OfStatText), " text"))
	}
}

func (s *Scopes) addItems(scope *formula.Scope, wanted func(*Item) bool) {
	for item := range s.pack.Items {
		if !wanted(item) {
			continue
		}
		scope.Add(nameOf(item.Entry, "item", formula.Number, OfItem))
		if len(item.Options) > 0 {
			option := around("", nameOf(item.Entry, "item's option", formula.Word, OfOption), " option")
			option.Words = item.Options
			scope.Add(option)
		}
	}
}

// Stat returns the names that the formula of a derived stat can use.
func (s *Scopes) Stat(id string) *formula.Scope {
	return s.profile(s.list(), indexOf(s.pack.Stats, id), 0)
}

// Keyword returns the names that the condition of a keyword can use.
func (s *Scopes) Keyword(id string) *formula.Scope {
	return s.profile(s.list(), len(s.pack.Stats), indexOf(s.pack.Keywords, id))
}

// weapon has the parts of a weapon, and the figures of its profile. A figure is a number if every weapon has it so.
func (s *Scopes) weapon() *formula.Scope {
	left := given(TheUsesLeft, "of the weapon", formula.Number)
	left.Settable = true
	scope := formula.NewScope(scopeOf(s.Game(), left, given(TheNumber, "of such weapons in the unit", formula.Number)))
	s.addItems(scope, func(item *Item) bool { return item.Group.InWeapon() })
	var figures Profile // the value is empty while all are numbers
	for item := range s.pack.Items {
		for _, f := range item.Profile {
			if _, isNumber := FigureValue(f.Value); isNumber {
				f.Value = figures.Get(f.Name)
			}
			if item.Group.InWeapon() {
				figures = figures.With(f)
			}
		}
	}
	for _, f := range figures {
		name := nameOf(Entry{f.Name, f.Name}, "figure", formula.Number, OfFigure)
		if f.Value != "" {
			name.Kind, name.Ref.Class = formula.Word, OfWording
		}
		scope.Add(name)
	}
	for _, g := range s.pack.Groups {
		if g.InWeapon() {
			scope.Add(nameOf(g.Entry, "group of items", formula.Number, OfGroup))
		}
	}
	return scope
}

// FigureValue reads a figure of a profile as a number, such as 3, 4+, 12" or 2.5. A blank or a dash is 0.
func FigureValue(text string) (formula.Value, bool) {
	if n, isWhole := Number(text); isWhole || SameWords(text, "") {
		return formula.Whole(n), true
	}
	amount, err := ReadAmount(text)
	return amount.Value(), err == nil
}

func (s *Scopes) item() *formula.Scope {
	return scopeOf(s.Bearer(),
		given(TheValue, "of the item", formula.Number),
		given(TheWeaponCost, "of the weapon that it is added to", formula.Number),
		thing(TheWeapon, "that it is part of", s.Weapon()))
}

func (s *Scopes) model() *formula.Scope {
	scope := scopeOf(s.Bearer(), given(TheStatsCost, "at their own prices", formula.Number))
	for _, g := range s.pack.Groups {
		scope.Add(around("", nameOf(g.Entry, "of the model's items", formula.Number, OfSpending), " cost"))
	}
	return scope
}

func (s *Scopes) unit() *formula.Scope {
	return scopeOf(s.Bearer(), given(TheModelsCost, "of the unit's models and options", formula.Number))
}

func (s *Scopes) costed() *formula.Scope {
	scope := scopeOf(s.Model(), given(TheCost, "of the model or the unit", formula.Number),
		given(TheLimit, "of the warband", formula.Number))
	s.addCurrencies(scope)
	return scope
}

func (s *Scopes) addCurrencies(scope *formula.Scope) {
	for _, c := range s.pack.Currencies {
		scope.Add(nameOf(c.Entry, "currency", formula.Number, OfCurrency))
	}
}

func (s *Scopes) force() *formula.Scope {
	scope := scopeOf(s.list(),
		given(TheLimit, "of the warband", formula.Number), given(TheTotal, "of the warband", formula.Number),
		group(TheModels, "of the warband", s.Costed()), group(TheUnits, "of the warband", s.Costed()))
	s.addCurrencies(scope)
	for _, t := range s.pack.Tallies {
		scope.Add(nameOf(t.Entry, "tally", formula.Number, OfTally))
	}
	return scope
}

// Bounds returns the names that a limit's min, max and when can use.
func (s *Scopes) Bounds(per Level) *formula.Scope {
	if per == PerUnit || per == PerModel {
		return s.Costed()
	}
	return s.Force()
}

// Warning returns the names that a limit's sentence can use.
func (s *Scopes) Warning(per Level) *formula.Scope {
	return scopeOf(s.Bounds(per), given(TheCount, "that the limit has come to", formula.Number),
		given(TheMin, "of the limit", formula.Number), given(TheMax, "of the limit", formula.Number))
}

// Check returns the names that a check's first step can use.
func (s *Scopes) Check(c *Check) *formula.Scope { return withParams(s.Game(), c.Params) }

// withParams adds parameters to a scope. They go by their ids alone, as their names are questions.
func withParams(outer *formula.Scope, params []Param) *formula.Scope {
	scope := formula.NewScope(outer)
	for _, p := range params {
		name := p.name()
		name.Text, name.Also, name.About = p.ID, nil, p.Name
		scope.Add(name)
	}
	return scope
}

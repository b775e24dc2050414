package rulebook

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"muster/rules/dice"
	"muster/rules/formula"
	"muster/rules/pack"
	"muster/ui/internal/shell"
)

// The figures of the sample that a pack does not give.
const (
	sampleModels = 5
	sampleLimit  = 100
	samplePaid   = 15
)

// sample gives every name a value, for the example under a formula. It is a model with the pack's default stats and
// no items, in a warband of several alike, at the start of a game. In a campaign, it has played one game and won.
type sample struct {
	pack   *pack.Pack
	item   *pack.Item // whose price is being worked out, if any
	params []pack.Param
	steps  map[string]formula.Value
}

func (s sample) worked(f pack.Formula) formula.Value {
	value, _ := f.Eval(s) // 0, if it cannot be worked out
	return value
}

func amountOf(value formula.Value) pack.Amount {
	thousandths, _ := value.Scaled(int(pack.Whole(1)))
	return pack.Amount(thousandths)
}

// Value implements formula.Env.
func (s sample) Value(ref formula.Ref) formula.Value {
	p := s.pack
	switch ref.Class {
	case pack.BuiltIn:
		return s.builtIn(ref)
	case pack.OfStat:
		return s.stat(p.Stat(ref.ID))
	case pack.OfStatText:
		return formula.WordOf(p.Stat(ref.ID).ShowNumber(s.stat(p.Stat(ref.ID)).Int()))
	case pack.OfOption:
		return formula.WordOf(p.Item(ref.ID).Options[0])
	case pack.OfRuling:
		return formula.WordOf(p.Ruling(ref.ID).Options[0].ID)
	case pack.OfKeyword:
		when := pack.Find(p.Keywords, ref.ID).When
		return formula.YesIf(when.IsSet() && when.Holds(s))
	case pack.OfCurrency:
		if base := pack.Find(p.Currencies, ref.ID).Base; base.IsSet() {
			return s.worked(base)
		}
	case pack.OfFigure:
		value, _ := pack.FigureValue(s.figure(ref.ID))
		return value
	case pack.OfWording:
		return formula.WordOf(s.figure(ref.ID))
	case pack.OfParam:
		if param := pack.Find(s.params, ref.ID); param != nil {
			value, _ := param.Read(cmp.Or(string(param.Sample), param.Proposal()))
			return value
		}
	case pack.OfStep:
		return s.steps[ref.ID]
	case pack.OfCounter:
		return formula.Whole(pack.Find(p.Counters, ref.ID).Start)
	case pack.OfUnitCounter, pack.OfStart:
		counter := pack.Find(p.UnitCounters, ref.ID)
		if counter.Stat != "" {
			return s.stat(p.Stat(counter.Stat))
		}
		return formula.Whole(counter.Start)
	}
	return formula.Value{}
}

func (s sample) stat(stat *pack.Stat) formula.Value {
	switch {
	case stat.Formula.IsSet():
		return s.worked(stat.Formula)
	case stat.Kind == pack.Text:
		return formula.WordOf(stat.Name)
	}
	return formula.Whole(stat.Default)
}

func (s sample) builtIn(ref formula.Ref) formula.Value {
	switch ref {
	case pack.TheLimit:
		return cmp.Or(s.pack.Limit, pack.Whole(sampleLimit)).Value()
	case pack.TheStatsCost:
		return s.statsCost().Value()
	case pack.TheCost:
		return s.cost().Value()
	case pack.ThePaid:
		return formula.Whole(samplePaid)
	case pack.TheTreasury:
		return s.pack.Campaign.Treasury.Value()
	case pack.TheWin, pack.ThePlayed:
		return formula.YesIf(true)
	case pack.TheTotal, pack.TheModelsCost, pack.TheRating, pack.TheEnemyRating:
		return s.cost().Times(sampleModels).Value()
	case pack.TheSize, pack.TheStartingModels, pack.TheCount:
		return formula.Whole(sampleModels)
	case pack.TheValue:
		if s.item != nil {
			return formula.Whole(max(1, s.item.MinValue))
		}
		return formula.Whole(1)
	case pack.TheTurn, pack.TheNumber, pack.TheUsesLeft, pack.TheMin, pack.TheMax, pack.TheGames:
		return formula.Whole(1)
	case pack.TheWeaponCost:
		return s.weapon().Cost.Value()
	case pack.TheWeapon:
		return formula.WordOf(s.weapon().Name)
	case pack.TheActor:
		return formula.WordOf("Scout")
	case pack.TheTarget:
		return formula.WordOf("Raider")
	case pack.TheSide:
		return formula.WordOf("The Reds")
	}
	return formula.Value{}
}

func (s sample) statsCost() (cost pack.Amount) {
	for _, stat := range s.pack.Stats {
		price, _ := stat.Price(stat.Initial())
		cost = cost.Plus(price)
	}
	return cost
}

func (s sample) cost() pack.Amount {
	if s.pack.ModelPrice.IsSet() {
		return amountOf(s.worked(s.pack.ModelPrice))
	}
	return s.statsCost()
}

// weapon returns the pack's first weapon, or a stand-in.
func (s sample) weapon() *pack.Item {
	for item := range s.pack.Items {
		if item.Group.Use == pack.AsWeapon {
			return item
		}
	}
	return &pack.Item{Entry: pack.Entry{Name: "weapon"}}
}

func (s sample) figure(name string) string { return s.weapon().Profile.Get(name) }

// Thing implements formula.Env.
func (s sample) Thing(formula.Ref) formula.Env { return s }

// Members implements formula.Env.
func (s sample) Members(ref formula.Ref) iter.Seq2[formula.Env, int] {
	count := sampleModels
	switch ref {
	case pack.TheLostModels, pack.TheLostUnits, pack.TheLostEnemies:
		count = 0
	case pack.TheWeapons:
		count = 1
	}
	return func(yield func(formula.Env, int) bool) { yield(s, count) }
}

// sampleTable rolls the same dice each time, takes every proposal, and notes the faces of each step.
type sampleTable struct {
	random dice.Source
	step   int
	faces  map[int][]int
}

func (t *sampleTable) Dice(step int, _ func(dice.Source) formula.Results) dice.Source {
	t.step = step
	return t
}

func (t *sampleTable) Roll(some ...dice.Die) []int {
	faces := t.random.Roll(some...)
	t.faces[t.step] = append(t.faces[t.step], faces...)
	return faces
}

func (*sampleTable) Rolled(int, formula.Account)   {}
func (*sampleTable) Ask(_ int, proposal bool) bool { return proposal }

const sampleSeed = 7

// rolled returns the sample with one roll of a check, and the example for each of its steps.
func (s sample) rolled(c *pack.Check) (with sample, examples []string) {
	table := &sampleTable{random: dice.NewRandom(sampleSeed), faces: map[int][]int{}}
	given := s
	given.params = c.Params
	values, results := c.Script.Play(given, table)
	s.steps = map[string]formula.Value{}
	for i, step := range c.Steps {
		s.steps[step.ID] = values[i]
		examples = append(examples, stepExample(c.Script.Outline(i), values[i], table.faces[i]))
		if err := results.Err(); err != nil {
			examples[i] = "The example cannot be worked out. " + shell.Sentence(err)
		}
	}
	return s, examples
}

func stepExample(outline formula.Outline, value formula.Value, faces []int) string {
	const mostShown = 20
	rolled := strings.Trim(fmt.Sprint(faces[:min(len(faces), mostShown)]), "[]")
	if len(faces) > mostShown {
		rolled += " …"
	}
	result := value.String()
	if outline.Kind == formula.YesNo {
		result = "no"
		if value.IsYes() {
			result = "yes"
		}
	}
	switch {
	case !outline.IsValue():
		return "Example: rolls " + cmp.Or(rolled, "no dice") + ", for later steps to read"
	case rolled != "":
		return "Example: rolls " + rolled + ", which gives " + result
	}
	return "Example: " + result
}

// sample returns the sample for the open entry: with its item, or with a roll of its check.
func (b *book) sample() sample {
	s := sample{pack: b.pack}
	kind, id, _ := strings.Cut(b.key, " ")
	var check *pack.Check
	switch kind {
	case "item":
		s.item = b.pack.Item(id)
	case checkKind:
		check = pack.Find(b.pack.Checks, id)
		s.params = check.Params
	case moveKind:
		move := pack.Find(b.pack.Moves, id)
		check, s.params = pack.Find(b.pack.Checks, move.Check), move.Asks
	}
	if check != nil {
		s, _ = s.rolled(check)
	}
	return s
}

// exampleOf works a text out for a sample. It is empty for one that needs no working, such as a plain number.
func exampleOf(text string, form formula.Form, want formula.Kind, scope *formula.Scope, s sample) string {
	switch form {
	case formula.AsSentence:
		sentence, err := formula.CompileSentence(text, scope)
		if err != nil || !strings.Contains(text, "{") {
			return ""
		}
		return "Example: " + sentence.Write(s)
	case formula.AsChange:
		return changeExample(text, scope, s)
	}
	f, err := formula.Compile(text, scope, formula.Options{Want: want})
	if err != nil {
		return ""
	}
	value, err := f.Eval(s)
	if err != nil {
		return "Example: " + f.Working(s) + " cannot be worked out, as " + err.Error()
	}
	if strings.ReplaceAll(text, ",", "") == f.Write(value) {
		return ""
	}
	if scope.Find(text) != nil && f.Working(s) == text+" ("+f.Write(value)+")" {
		return "Example: " + f.Write(value)
	}
	return "Example: " + f.Working(s) + " gives " + f.Write(value)
}

func changeExample(text string, scope *formula.Scope, s sample) string {
	change, err := formula.CompileChange(text, scope)
	if err != nil {
		return ""
	}
	amount, err := change.Amount.Roll(s, dice.NewRandom(sampleSeed))
	if err != nil {
		return "The example cannot be worked out, as " + err.Error()
	}
	subject := change.Name.Text
	for _, owner := range slices.Backward(change.Owners) {
		subject = owner.ID + "'s " + subject
	}
	verb := "becomes"
	switch change.Verb {
	case formula.Add:
		verb = "goes up by"
	case formula.Take:
		verb = "goes down by"
	}
	return fmt.Sprintf("Example: %s %s %s", subject, verb, change.Amount.Write(amount))
}

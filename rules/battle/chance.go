package battle

import (
	"cmp"
	"slices"
	"strings"

	"muster/rules/dice"
)

// tableCases is the limit on the work for a roll's odds at the table, where they follow each key that is typed.
const tableCases = 50_000

// Stake says whose luck a roll is. The zero Stake is no one's.
type Stake struct {
	Side   int
	Counts string // what the main facet adds to, such as "Hits"; a facet with labels adds 1 if it is above 0
	Bad    bool   // the less of that, the better for the side
}

// forecast is what is known of a roll before it is made.
type forecast struct {
	main  dice.Odds[Facet]
	sides []dice.Odds[Facet] // of which only the chance that they come to anything is told
	luck  *Luck
}

// Throw asks for the dice of a roll, and returns its outcome. The same function gives the roll's chances and its luck.
func Throw[T comparable](c *Call, key, label string, stake Stake, roll func(dice.Source) T, facets func(T) []Facet) T {
	outcome := roll(c.Dice(key, label))
	Rate(c, key, stake, roll, facets)
	return outcome
}

// Rate records the chances and the luck of a roll whose dice the rule has already asked for. It is for a rule that
// needs the faces themselves, and so cannot use Throw.
func Rate[T comparable](c *Call, key string, stake Stake, roll func(dice.Source) T, facets func(T) []Facet) {
	Reckon(c, key, stake.Counts != "", roll, facets)
	if source := c.sources[key]; c.forecasts[key] != nil && !source.Short() {
		stake.rate(c.forecasts[key], facets(roll(dice.NewTyped(dice.Values(source.Faces()))))[0])
	}
}

// Reckon records the chances of a roll whose dice the rule has asked for. The roll may go on to later dice.
// If it is someone's luck, RateOutcome must follow once all of those are in.
func Reckon[T comparable](c *Call, key string, isLuck bool, roll func(dice.Source) T, facets func(T) []Facet) {
	wanted := c.from.foresees || c.from.reckons && isLuck
	if c.sources[key] == nil || !wanted {
		return
	}
	odds, err := dice.Reckon(c.reckoner(), roll)
	if err == nil {
		spreads := Spreads(odds, facets)
		c.forecasts[key] = &forecast{main: spreads[0], sides: spreads[1:]}
	}
}

// RateOutcome records the luck of a roll that has been through Reckon, given its main facet.
func RateOutcome(c *Call, key string, stake Stake, got Facet) {
	if c.forecasts[key] != nil && !c.Waiting() {
		stake.rate(c.forecasts[key], got)
	}
}

func (s Stake) rate(f *forecast, got Facet) {
	if s.Counts != "" && f.main.Len() > 1 {
		f.luck = s.luckOf(got, f.main)
	}
}

// Foresee adds to a roll's chances those of a later outcome, such as a kill. The rule that it is given must begin by
// making that roll.
func Foresee[T comparable](c *Call, key string, rule func(dice.Source) T, facets func(T) []Facet) {
	if f := c.forecasts[key]; f != nil && c.from.foresees {
		if odds, err := dice.Reckon(c.reckoner(), rule); err == nil {
			f.sides = append(f.sides, Spreads(odds, facets)...)
		}
	}
}

func (c *Call) reckoner() *dice.Reckoner {
	if c.reckoned == nil {
		c.reckoned, c.forecasts = dice.NewReckoner(tableCases), map[string]*forecast{}
	}
	return c.reckoned
}

func (f *forecast) String() string {
	if f == nil {
		return "Too many dice to give the chances here"
	}
	lines := []string{inFull(f.main)}
	var brief []string
	for _, spread := range f.sides {
		if spread.First().isWord() {
			lines = append(lines, inFull(spread))
		} else {
			brief = append(brief, inBrief(spread))
		}
	}
	return strings.TrimSpace(strings.Join(append(lines, joined(brief)), "\n"))
}

func joined(parts []string) string {
	return strings.Join(without(parts, func(part string) bool { return part == "" }), " · ")
}

// laterRoll is a roll that the answer to a question bears on. Question.ShowChances explains its fields.
type laterRoll struct {
	dice, aim string
	omit      []string
}

// Forecast is Judge, with the chances of each roll and of each option that bears on one.
func (p Position) Forecast(m Move) Verdict {
	p.reckons, p.foresees = true, true
	v := p.Judge(m)
	for i, f := range v.Fields {
		if f.Kind == DiceField {
			v.Fields[i].Chances = f.forecast.String()
		} else if f.bearsOn.dice != "" {
			p.addOptionChances(m, f)
		}
	}
	return v
}

// addOptionChances fills in the Chances of each option of a field, by judging the move with that answer.
func (p Position) addOptionChances(m Move, field Field) {
	for i, o := range field.Options {
		if f := p.reach(m.With(field.Key, o.ID), field.bearsOn.dice); f != nil {
			field.Options[i].Chances = f.brief(field.bearsOn)
		}
	}
}

func (f *forecast) brief(roll laterRoll) string {
	var parts []string
	if roll.aim != "" && f.main.First().Label == "" {
		parts = append(parts, onAverage(f.main))
	} else if roll.aim != "" {
		parts = append(parts, percent(f.main.Of(Facet.happened))+" "+roll.aim)
	}
	for _, spread := range f.sides {
		if !slices.Contains(roll.omit, spread.First().Name) && !spread.First().isWord() {
			parts = append(parts, inBrief(spread))
		}
	}
	return cmp.Or(joined(parts), "No risk")
}

// reach plays a move as far as the roll with a key, and returns that roll's forecast, or nil if the move does not come
// to it. On the way it makes up any missing dice, and any missing choice of a unit.
func (p Position) reach(m Move, key string) *forecast {
	for {
		fields := p.Judge(m).Fields
		if at := slices.IndexFunc(fields, func(f Field) bool { return f.Kind == DiceField && f.Key == key }); at >= 0 {
			return fields[at].forecast
		}
		last := fields[len(fields)-1]
		switch {
		case slices.ContainsFunc(fields, Field.LacksFaces):
			m = Position{State: p.State, pack: p.pack, referee: p.referee}.RollFor(m, dice.NewRandom(0))
		case last.Value == "" && len(last.Options) > 0 && p.State.Piece(last.Options[0].ID) != nil &&
			m.Answers[last.Key] == "":
			m = m.With(last.Key, last.Options[0].ID)
		default:
			return nil
		}
	}
}

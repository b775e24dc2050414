package battle

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/rules/dice"
	"muster/rules/english"
)

// Luck is how a roll fell against its odds. It is stored with the roll, so it outlasts a change of rules.
type Luck struct {
	Side     int     `json:"side"`
	Result   string  `json:"result"`
	Counts   string  `json:"counts"`
	Got      int     `json:"got"`
	Expected float64 `json:"expected"`
	AsGood   float64 `json:"as_good"` // the chance of this result or a better one
	AsBad    float64 `json:"as_bad"`  // and of this or a worse one
}

func (s Stake) luckOf(got Facet, spread dice.Odds[Facet]) *Luck {
	l := &Luck{
		Side: s.Side, Result: got.Name + ": " + got.String(), Counts: s.Counts,
		AsGood: rounded(spread.Of(func(f Facet) bool { return f.Value >= got.Value }).Float()),
		AsBad:  rounded(spread.Of(func(f Facet) bool { return f.Value <= got.Value }).Float()),
	}
	if got.Label == "" {
		l.Got, l.Expected = got.Value, rounded(Mean(spread).Float())
	} else {
		l.Got, l.Expected = max(0, min(1, got.Value)), rounded(spread.Of(Facet.happened).Float())
	}
	if s.Bad {
		l.AsGood, l.AsBad = l.AsBad, l.AsGood
	}
	return l
}

// rounded keeps six figures, which is plenty for a file.
func rounded(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 6, 64), 64) // it was a number
	return x
}

// rank returns the share of outcomes that would have been worse, plus half the share of those that would have been the
// same.
func (l *Luck) rank() float64 { return (l.AsBad + 1 - l.AsGood) / 2 }

func (l *Luck) rarity() float64 { return min(l.AsGood, l.AsBad) }

func (l *Luck) odds() string {
	way, decimals := "good", 0
	if l.AsBad < l.AsGood {
		way = "bad"
	}
	if l.rarity() < 0.1 {
		decimals = 1
	}
	return fmt.Sprintf("The chance of a roll this %s is %s", way, dice.Percent(l.rarity(), decimals))
}

// LuckReport is each side's luck over a whole battle.
type LuckReport struct {
	Turns  []TurnLuck // those that have a roll
	Whole  []Run      // by side
	Rarest []RareRoll // the three least likely rolls, the very least first
}

// TurnLuck is the rolls of one turn.
type TurnLuck struct {
	Name  string
	Sides []Run
}

// Run adds up the luck of some of a side's rolls.
type Run struct {
	Rolls  int
	Counts []Count
	ranks  float64
}

// Count is what rolls of one kind came to, and what they would on average.
type Count struct {
	Name     string
	Got      int
	Expected float64
}

func (c Count) String() string {
	return fmt.Sprintf("%s: %d (%.1f expected)", c.Name, c.Got, c.Expected)
}

// RareRoll is one of the least likely rolls of a battle, with the line that it was made in.
type RareRoll struct {
	Roll
	Line Line
}

// Tell says whose roll it was, how it fell and how unlikely that is.
func (r RareRoll) Tell(s *State) string {
	var faces []string
	for _, face := range r.Faces {
		faces = append(faces, face.Text())
	}
	return fmt.Sprintf("%s: %s rolled %s (%s). %s.", r.Line.TurnName(), s.SideName(r.Luck.Side), english.Listed(faces),
		r.Luck.Result, r.Luck.odds())
}

// AboutLuck explains a Run's Score.
const AboutLuck = "Luck is where a side's rolls fell among all that they could have been, " +
	"from 0 for the worst to 100 for the best. Fair dice tend to 50."

func (r *Run) add(l *Luck) {
	r.Rolls, r.ranks = r.Rolls+1, r.ranks+l.rank()
	at := slices.IndexFunc(r.Counts, func(c Count) bool { return c.Name == l.Counts })
	if at < 0 {
		at, r.Counts = len(r.Counts), append(r.Counts, Count{Name: l.Counts})
	}
	r.Counts[at].Got += l.Got
	r.Counts[at].Expected += l.Expected
}

// Score is the mean rank of the rolls, from 0 to 100.
func (r Run) Score() int { return max(0, min(100, int(100*r.ranks/float64(max(1, r.Rolls))+0.5))) }

// Lines returns how lucky the rolls were, and then each of their counts.
func (r Run) Lines() []string {
	if r.Rolls == 0 {
		return []string{"No rolls"}
	}
	lines := []string{fmt.Sprintf("Luck %d, over %s", r.Score(), english.Counted(r.Rolls, "roll"))}
	for _, c := range r.Counts {
		lines = append(lines, c.String())
	}
	return lines
}

func (r Run) String() string { return strings.Join(r.Lines(), " · ") }

// Luck adds up the rolls that stand.
func (m Moment) Luck() (f LuckReport) {
	sides := len(m.State.Sides)
	f.Whole = make([]Run, sides)
	for _, line := range m.Lines {
		for _, roll := range line.Rolls {
			l := roll.Luck
			if l == nil || l.Side < 0 || l.Side >= sides {
				continue
			}
			name := line.TurnName()
			if line.Turn == 0 {
				name = "Set-up"
			}
			if len(f.Turns) == 0 || f.Turns[len(f.Turns)-1].Name != name {
				f.Turns = append(f.Turns, TurnLuck{Name: name, Sides: make([]Run, sides)})
			}
			f.Turns[len(f.Turns)-1].Sides[l.Side].add(l)
			f.Whole[l.Side].add(l)
			f.Rarest = append(f.Rarest, RareRoll{roll, line})
		}
	}
	slices.SortStableFunc(f.Rarest, func(a, b RareRoll) int { return cmp.Compare(a.Luck.rarity(), b.Luck.rarity()) })
	f.Rarest = f.Rarest[:min(3, len(f.Rarest))]
	return f
}

package roster

import (
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"muster/rules/game"
	"muster/rules/pack"
)

// Cards yields the warband's cards, and makes each only when it is asked for. Units that are
// identical share one, unless they are to be apart. Then so are a unit's models, if they are alike.
func (b *Bill) Cards(apart bool) iter.Seq[Card] {
	return func(yield func(Card) bool) {
		counts := b.gathered(apart)
		if b.Roster.Import != nil {
			b.importedCards(counts, yield)
			return
		}
		for i, count := range counts {
			if count > 0 && !deal(b.Card(i), count, apart, yield) {
				return
			}
		}
	}
}

// gathered returns how many models each unit's card is for: none, if an earlier unit's has them.
func (b *Bill) gathered(apart bool) []int {
	const mostUnlike = 20 // namesakes to compare with, so that the time stays in step with the size
	counts, namesakes := make([]int, len(b.Units)), map[string][]int{}
	for i, u := range b.Roster.Units {
		earlier := namesakes[u.Name]
		at := slices.IndexFunc(earlier, func(j int) bool {
			other := b.Roster.Units[j]
			other.ID, other.Count = u.ID, u.Count
			return !apart && reflect.DeepEqual(u, other)
		})
		if at >= 0 {
			counts[earlier[at]] += u.Count
		} else if counts[i] = u.Count; len(earlier) < mostUnlike {
			namesakes[u.Name] = append(earlier, i)
		}
	}
	return counts
}

func deal(c Card, count int, apart bool, yield func(Card) bool) bool {
	if c.Count = count; !apart || count == 1 {
		return yield(c)
	}
	for n := range count {
		one := c
		if one.Name, one.Count = c.Name+" "+strconv.Itoa(n+1), 1; !yield(one) {
			return false
		}
	}
	return true
}

// FieldedCards is Cards for a force whose warband has changed since, or that never had one.
// They have no prices, and blanks for the stats that are not known.
func FieldedCards(f game.Force, p *pack.Pack, apart bool) iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for _, squad := range f.Squads() {
			c := Card{Name: squad.Name, Photo: squad.Photo, Warband: f.Name, Colour: f.Colour}
			c.addItems(describe(squad.Items, p))
			gear := squad.GearIn(p)
			c.addStats(withBlanks(squad.Unit, gear, p), p)
			c.addTallies(squad.Unit, gear, p)
			for _, w := range squad.Weapons {
				c.addWeapon(w, WeaponBill{Parts: describe(w.Parts, p)})
			}
			if c.addBoxes(squad.Unit, p); !deal(c, squad.Count, apart, yield) {
				return
			}
		}
	}
}

// addTallies is for a model of a game. One of which only the name is known has none.
func (c *Card) addTallies(model game.Unit, gear game.Makings, p *pack.Pack) {
	if model.Origin == "" && model.Template == "" {
		return
	}
	for _, tally := range p.Tallies {
		value, assumed := gear.Given(tally.ID)
		c.Tallies = append(c.Tallies, pack.Figure{Name: tally.Name, Value: strconv.Itoa(value) + star(assumed)})
		c.Assumed = c.Assumed || assumed
	}
}

func describe(items []game.Item, p *pack.Pack) (lines []Line) {
	for _, item := range items {
		line := Line{Name: strings.TrimSpace(item.Name), Item: p.Item(item.ID)}
		if line.Item != nil {
			line.Reminder, line.Profile = line.Item.Reminder, line.Item.Profile
		}
		if item.Profile != nil { // as it was in the game, which a file of format 1 does not say
			line.Profile = item.Profile
		}
		lines = append(lines, line)
	}
	return lines
}

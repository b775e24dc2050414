package gargant

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/rules/battle"
	"muster/rules/english"
)

// One move assigns any number of dice. It asks for a die and its area, again and again, until no area is given.

const (
	keyComplete = "complete" // the move names all its dice, so its form need not offer another
	noMoreKrew  = "none"
)

// postingKeys returns the keys of the questions for the nth die of a move, from 1.
func postingKeys(n int) (die, to string) {
	if n == 1 {
		return "die", "to"
	}
	return fmt.Sprintf("die-%d", n), fmt.Sprintf("to-%d", n)
}

// Assign returns the move that sends a die to an area, and whether the rules allow that now.
func (m Machine) Assign(die int, to Area) (battle.Move, bool) {
	move := m.move(kindAssign).With("die", strconv.Itoa(die+1)).With("to", string(to))
	return move.With(keyComplete, "true"), m.objection(die, to) == ""
}

// JoinAssignments returns one move that does what a logged move did, and then what a move from Assign does.
// It reports false unless both assign Krew of the same Gargant.
func JoinAssignments(logged, next battle.Move) (battle.Move, bool) {
	if logged.Kind != kindAssign || next.Kind != kindAssign || logged.Actor != next.Actor {
		return battle.Move{}, false
	}
	joined := battle.Move{Kind: kindAssign, Actor: next.Actor}
	for n := 1; ; n++ {
		dieKey, toKey := postingKeys(n)
		to := logged.Answers[toKey]
		if to == "" || to == noMoreKrew {
			return joined.With(dieKey, next.Answers["die"]).With(toKey, next.Answers["to"]), true
		}
		joined = joined.With(dieKey, logged.Answers[dieKey]).With(toKey, to)
	}
}

func judgeAssign(a *gargantAct) {
	a.Require(len(a.m.Dice) > 0, "There are no Krew to assign. Roll them first.")
	var manned []Area
	faces := map[Area][]string{}
	for n := 1; !a.Waiting() && a.mayPost(n); n++ {
		die, to := a.askPosting(n)
		if to == "" {
			break
		}
		if objection := a.m.objection(die, to); objection != "" {
			a.Confirm()
			a.Warn("%s", objection)
		}
		a.Do(battle.Place(a.m.Piece, die, string(to)))
		if faces[to] == nil {
			manned = append(manned, to)
		}
		faces[to] = append(faces[to], fmt.Sprintf("a %d", a.m.Dice[die].Face))
	}
	if !a.Answered(keyComplete) && a.m.mayAssign() {
		a.Confirm() // so that the form stays open for the next die
	}
	var postings []string
	for _, area := range manned {
		postings = append(postings, fmt.Sprintf("%s to the %s", english.Listed(faces[area]), area))
	}
	a.Say("%s sends %s.", a.m.Name, strings.Join(postings, "; "))
}

// mayPost reports whether a move should ask for an nth die.
func (a *gargantAct) mayPost(n int) bool {
	_, toKey := postingKeys(n)
	return n == 1 || a.Answered(toKey) || a.m.mayAssign()
}

// askPosting asks for the nth die of a move, and where it goes. The area is "" if the move has no such die.
func (a *gargantAct) askPosting(n int) (die int, to Area) {
	dieKey, toKey := postingKeys(n)
	dieLabel := "Die"
	if n > 1 {
		dieLabel = "Next die"
	}
	settled := a.Answered(toKey) // its other options fold away, so that what is typed next goes to the next die
	dice := a.m.dieOptions(settled)
	die = slices.Index(dice, a.Choose(dieKey, dieLabel, dice...))
	folded := settled || a.Answered(keyComplete)
	a.Question(dieKey).Aside(folded)

	var places []battle.Option
	for _, area := range append(slices.Clip(areas), KrewArea) {
		o := area.option()
		o.Unusual, o.Aside = a.m.objection(die, area) != "", settled || area == KrewArea
		places = append(places, o)
	}
	if n > 1 {
		places = append(places, battle.Option{ID: noMoreKrew, Label: "No more", Unusual: true, Aside: true})
	}
	answer := a.Propose(toKey, "To", "", places...).ID
	a.Question(toKey).Aside(folded && (answer != "" || n > 1))
	a.Require(answer != "" || n > 1, "Choose an area.")
	if answer == "" || answer == noMoreKrew {
		return die, ""
	}
	a.Keep(dieKey, dice[die].ID)
	return die, Area(answer)
}

func (m Machine) dieOptions(aside bool) (options []battle.Option) {
	for die, held := range m.Dice {
		o := battle.Option{ID: strconv.Itoa(die + 1), Label: strconv.Itoa(held.Face), Aside: aside}
		if at := m.post(die); at != KrewArea {
			o.Unusual, o.Note, o.Aside = true, at.String(), true
		}
		options = append(options, o)
	}
	return options
}

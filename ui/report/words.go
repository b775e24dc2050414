package report

import (
	"fmt"
	"slices"
	"strings"

	"muster/rules/battle"
	"muster/rules/english"
	"muster/rules/twosides"
)

// opening says who meets whom.
func opening(g *battle.Battle) string {
	first, second := g.Sides[0], g.Sides[1]
	if len(first.Units) == 0 || len(second.Units) == 0 {
		return first.Name + " against " + second.Name + "."
	}
	ledBy := func(f battle.Force) string {
		leader := slices.IndexFunc(f.Units, func(u battle.Unit) bool { return u.Ranked })
		if leader >= 0 && len(f.Units) > 1 {
			return ", led by " + f.Units[leader].Name
		}
		return ""
	}
	return fmt.Sprintf("%s take the field with %s%s. %s meet them with %d%s.",
		first.Name, english.Counted(len(first.Units), "model"), ledBy(first), second.Name,
		len(second.Units), ledBy(second))
}

// closing gives the result on a line of its own, and then what it cost.
func closing(g *battle.Battle, now battle.Moment) string {
	s := now.State
	result := "The game is still being played."
	if s.Result != nil {
		result = s.Result.Text
	}
	if s.Turn == 0 || len(s.Pieces) == 0 {
		return result
	}
	var losses [2]int
	var best *battle.Piece
	kills, tied := map[*battle.Piece]int{}, false
	for _, fall := range g.Falls(now.Lines) {
		losses[fall.Piece.Side]++
		if fall.By == nil {
			continue
		}
		kills[fall.By]++
		if fall.By == best || kills[fall.By] > kills[best] {
			best, tied = fall.By, false
		} else if kills[fall.By] == kills[best] {
			tied = true
		}
	}
	var cost string
	heavier := slices.Index(losses[:], max(losses[0], losses[1]))
	switch {
	case losses[heavier] == 0:
		cost = "neither side has lost a model"
	case losses[0] == losses[1]:
		cost = "each side has lost " + english.Counted(losses[0], "model")
	default:
		lighter := twosides.Other(heavier)
		cost = fmt.Sprintf("%s have lost %s, and %s ", s.SideName(heavier), english.Counted(losses[heavier], "model"),
			s.SideName(lighter))
		if losses[lighter] == 0 {
			cost += "none"
		} else {
			cost += fmt.Sprint(losses[lighter])
		}
	}
	account := fmt.Sprintf("After %s, %s.", english.Counted(s.Turn, s.Term.String()), cost)
	if kills[best] > 1 && !tied {
		account += fmt.Sprintf(" %s has done the most harm, with %d kills.", best.Name, kills[best])
	}
	return result + "\n" + account
}

// joinSentences joins a simple sentence to the next one, if both are about the same unit.
func joinSentences(text, name string) string {
	first, second, again := strings.Cut(text, ". "+name+" ")
	deed, named := strings.CutPrefix(first, name+" ")
	next, _, _ := strings.Cut(second, ". ")
	if !again || !named || strings.ContainsAny(deed, ".,:;!?") || strings.Contains(next, ";") {
		return text
	} else if strings.Contains(next, ", and ") {
		return first + ", " + second
	}
	return first + ", and " + second
}

// deed is a simple sentence, split into who acts and what they do: "Yana" and "moves to the artefact".
type deed struct {
	who, what string
	side      int
}

// retell runs plain sentences together, so that they read as prose and not as a list.
func retell(deeds []deed) string {
	var merged []deed
	for len(deeds) > 0 {
		n := span(deeds, func(d deed) bool { return d.who == deeds[0].who })
		merged, deeds = append(merged, deed{deeds[0].who, inARow(deeds[:n]), deeds[0].side}), deeds[n:]
	}
	var sentences []string
	for len(merged) > 0 {
		first := merged[0]
		rest, moves := strings.CutPrefix(first.what+" ", "moves ")
		n := span(merged, func(d deed) bool { return d.what == first.what && d.side == first.side })
		if n == 1 || !moves || strings.ContainsAny(rest, ",:") || strings.Contains(" "+rest, " its ") {
			sentences, merged = append(sentences, first.who+" "+first.what+"."), merged[1:]
			continue
		}
		var names []string
		for _, d := range merged[:n] {
			names = append(names, d.who)
		}
		sentences, merged = append(sentences, strings.TrimSpace(english.Listed(names)+" move "+rest)+"."), merged[n:]
	}
	return strings.Join(sentences, " ")
}

// inARow tells what one unit does, one thing after another.
func inARow(deeds []deed) string {
	var steps []string
	for len(deeds) > 0 {
		verb, _, _ := strings.Cut(deeds[0].what, " ")
		n := span(deeds, func(d deed) bool { return d.what == deeds[0].what })
		step := deeds[0].what + times(n)
		if alike := span(deeds, func(d deed) bool { return strings.HasPrefix(d.what, verb+" a ") }); alike > n {
			objects := make([]string, alike)
			for i := range objects {
				objects[i] = strings.TrimPrefix(deeds[i].what, verb+" ")
			}
			step, n = verb+" "+english.Listed(objects), alike
		} else if before := len(steps) - 1; before >= 0 && strings.HasPrefix(step, steps[before]) &&
			steps[before] == strings.TrimSuffix(verb, ",") {
			step = steps[before] + " again" + strings.TrimPrefix(step, steps[before])
		}
		steps, deeds = append(steps, step), deeds[n:]
	}
	return strings.Join(steps, ", then ")
}

func times(n int) string {
	if few := []string{1: "", 2: " twice", 3: " three times"}; n < len(few) {
		return few[n]
	}
	return fmt.Sprintf(" %d times", n)
}

// span returns how many deeds in a row, from the first, pass a test.
func span(deeds []deed, test func(deed) bool) int {
	if n := slices.IndexFunc(deeds, func(d deed) bool { return !test(d) }); n >= 0 {
		return n
	}
	return len(deeds)
}

package report

import (
	"fmt"
	"slices"
	"strings"

	"muster/rules/battle"
	"muster/rules/english"
)

func hasModels(f battle.Force) bool { return len(f.Units) > 0 }

// players says who played, or is empty if no side names its player.
func players(g *battle.Battle) string {
	var names []string
	for _, side := range g.Sides {
		if side.Player != "" && !slices.Contains(names, side.Player) {
			names = append(names, side.Player)
		}
	}
	if names == nil {
		return ""
	}
	return "Played by " + english.Listed(names)
}

// opening says who meets whom.
func opening(g *battle.Battle) string {
	sentences := []string{meeting(g)}
	for _, camp := range g.Camps() {
		var members []string
		for _, side := range camp.Sides {
			members = append(members, g.Sides[side].Name)
		}
		if len(members) > 1 {
			sentences = append(sentences, english.Listed(members)+" fight together as "+english.FullStop(camp.Team))
		} else if g.Sides[camp.Sides[0]].Neutral {
			sentences = append(sentences, members[0]+" are on nobody's side.")
		}
	}
	return strings.Join(sentences, " ")
}

// meeting brings each side on, with its models if all have some.
func meeting(g *battle.Battle) string {
	first, others := g.Sides[0], g.Sides[1:]
	if slices.ContainsFunc(g.Sides, func(f battle.Force) bool { return !hasModels(f) }) {
		if len(others) == 1 {
			return first.NameAndPlayer() + " against " + others[0].NameAndPlayer() + "."
		}
		var names []string
		for _, f := range g.Sides {
			names = append(names, f.NameAndPlayer())
		}
		return english.Listed(names) + " take the field."
	}
	verb := "bring"
	if len(others) == 1 {
		verb = "meet them with"
	}
	sentences := []string{fmt.Sprintf("%s take the field with %s%s.",
		first.NameAndPlayer(), english.Counted(first.Models(), "model"), ledBy(first))}
	for _, f := range others {
		sentences = append(sentences, fmt.Sprintf("%s %s %d%s.", f.NameAndPlayer(), verb, f.Models(), ledBy(f)))
	}
	return strings.Join(sentences, " ")
}

func ledBy(f battle.Force) string {
	leader := slices.IndexFunc(f.Units, func(u battle.Unit) bool { return u.Ranked })
	if leader >= 0 && len(f.Units) > 1 {
		return ", led by " + f.Units[leader].Name
	}
	return ""
}

// toll says how many models each side has lost, the hardest hit first.
func toll(s *battle.State, losses []int) string {
	most := slices.Max(losses)
	switch {
	case most == 0 && len(losses) == 2:
		return "neither side has lost a model"
	case most == 0:
		return "no side has lost a model"
	case most == slices.Min(losses):
		return "each side has lost " + english.Counted(most, "model")
	}
	sides := make([]int, len(losses))
	for side := range sides {
		sides[side] = side
	}
	slices.SortStableFunc(sides, func(a, b int) int { return losses[b] - losses[a] })
	parts := []string{s.SideName(sides[0]) + " have lost " + english.Counted(most, "model")}
	for _, side := range sides[1:] {
		lost := "none"
		if losses[side] > 0 {
			lost = fmt.Sprint(losses[side])
		}
		parts = append(parts, s.SideName(side)+" "+lost)
	}
	last := len(parts) - 1
	return strings.Join(parts[:last], ", ") + ", and " + parts[last]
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
	losses := make([]int, len(s.Sides))
	for _, p := range s.Pieces {
		if !p.Out { // a squad that is out is counted whole, with the falls
			losses[p.Side] += p.Size() - p.ModelsLeft()
		}
	}
	var best *battle.Piece
	kills, tied := map[*battle.Piece]int{}, false
	for _, fall := range g.Falls(now.Lines) {
		losses[fall.Piece.Side] += fall.Piece.Size()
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
	account := fmt.Sprintf("After %s, %s.", english.Counted(s.Turn, s.Term.String()), toll(s, losses))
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

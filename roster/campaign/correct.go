package campaign

import (
	"fmt"
	"slices"
	"strings"

	"muster/rules/battle"
	"muster/rules/pack"
)

// Correct returns the change that gives one of the campaign's games another result, name or date.
// The steps after it are judged again with the dice that were rolled. All else stands.
func (s *State) Correct(revised *Game) Change {
	at := slices.IndexFunc(s.Games, func(p *Played) bool { return p.ID == revised.ID })
	played, next := s.Games[at], revised.Clone()
	for _, other := range s.Games {
		if other != played && other.meeting() == next.meeting() && !next.isKnownToDiffer(other.Game) {
			next.Besides = append(slices.Clip(next.Besides), other.ID)
		}
	}
	if sameResult(next.Sides, next.LogSaid) {
		next.LogSaid = nil
	}
	change := Change{Label: "the correction of " + played.Name}
	change.Facts = []Fact{s.claims.replacing(Fact{Slot: gameSlot(next.ID), Game: next})}
	if next.HasResultOf(played.Game) {
		return change
	}
	next.Revision = played.Revision + 1
	before := s.Campaign.ReplayAfter(s.Pack, at)
	for _, after := range played.Aftermaths {
		warband := after.Side.Warband
		if next.Side(warband) != nil {
			was, now := before.afterFighting(warband, played.Game), before.afterFighting(warband, next)
			change.Facts = append(change.Facts, s.judgeAgain(after.Entries, was, now)...)
		}
	}
	change.Facts = append(change.Facts, s.reopenForAdvances(change)...)
	return change
}

// reopenForAdvances returns the facts that open a warband's last aftermath again, if a change leaves it owed an
// advance that it was not owed before.
func (s *State) reopenForAdvances(change Change) (facts []Fact) {
	corrected := s.Campaign.With(change, battle.Stamp{ID: "trial"}).Replay(s.Pack)
	for _, w := range corrected.Warbands {
		if w.advancesOwed() > s.Warband(w.ID).advancesOwed() && w.lastGame != nil {
			last := corrected.Game(w.lastGame.ID).Aftermath(w.ID)
			facts = append(facts, s.claims.replacing(Fact{Slot: last.closingSlot()}))
		}
	}
	return facts
}

// advancesOwed counts the living models that have the experience for their next advance.
func (w *Warband) advancesOwed() (owed int) {
	for _, v := range w.Living() {
		needed, hasNext := w.NextAdvance(v)
		if hasNext && v.Experience >= needed {
			owed++
		}
	}
	return owed
}

// ByHand returns a copy of a game for the players to correct. It remembers what the battle's log said.
func (g *Game) ByHand() *Game {
	c := g.Clone()
	if g.Logged && g.LogSaid == nil {
		c.LogSaid = g.Sides
	}
	return c
}

// afterFighting returns a copy of a warband as it would come out of a game.
func (s *State) afterFighting(warband string, g *Game) *Warband {
	w := s.Warband(warband).clone()
	scratch := replayer{State: &State{}}
	scratch.score(w, g.Side(warband))
	scratch.fight(w, g, g.Side(warband))
	return w
}

// judgeAgain goes through a warband's entries under the old result and the new, and returns the facts that change.
func (s *State) judgeAgain(entries []Noted, was, now *Warband) (facts []Fact) {
	for _, e := range entries {
		revised := reconsider(e.Entry, was, now)
		was.applyAll(e.Effects)
		if revised != nil {
			now.applyAll(revised.Effects)
		}
		if revised != e.Entry {
			facts = append(facts, s.claims.replacing(Fact{Slot: e.Slot, Entry: revised}))
		}
	}
	return facts
}

// reconsider returns an entry as it is under a new result: the same one if it stands, and nil if it goes.
// One that its step would no longer give as it was, since the pack has been edited or it was overruled, stands.
func reconsider(e *Entry, was, now *Warband) *Entry {
	step := pack.Find(was.pack.Campaign.Steps, e.Step)
	if step == nil {
		return e
	}
	wasDue, isDue := slices.Contains(was.tasksOf(step), e.Task), slices.Contains(now.tasksOf(step), e.Task)
	revised := *e
	switch {
	case wasDue && !isDue && len(e.Answers) == 0:
		return nil
	case wasDue && !isDue:
		revised.Misfit = e.Advance == 0 // an advance that is not earned has a warning of its own
		return &revised
	case !isDue:
		return e
	}
	revised.Misfit = false
	before, after := was.judge(e.Task, e.Answers), now.judge(e.Task, e.Answers)
	if sameEach(before.Effects, e.Effects) && after.IsSettled() {
		revised.Text, revised.Effects, revised.Answers = after.Text, after.Effects, after.Answers
	}
	if sameJSON(&revised, e) {
		return e
	}
	return &revised
}

// Consequences says how a campaign would stand otherwise after a change, a line for each difference.
func Consequences(before, after *State) (lines []string) {
	for _, now := range after.Warbands {
		was := before.Warband(now.ID)
		if was == nil {
			lines = append(lines, now.Name()+" joins.")
			continue
		}
		lines = append(lines, differences(was, now)...)
	}
	if was, now := before.NextGame(), after.NextGame(); was != now && was != "" && now != "" {
		lines = append(lines, fmt.Sprintf("The next game is %s, and not %s.", now, was))
	}
	known := before.Notices()
	for _, notice := range after.Notices() {
		if !slices.Contains(known, notice) {
			lines = append(lines, notice)
		}
	}
	return lines
}

func differences(was, now *Warband) (lines []string) {
	var whole changes
	whole.note("points", fmt.Sprint(was.Points), fmt.Sprint(now.Points))
	whole.note("kills", fmt.Sprint(was.Kills), fmt.Sprint(now.Kills))
	whole.note("treasury", was.Treasury.Grouped(), now.Treasury.Grouped())
	whole.note("rating", was.Rating().Grouped(), now.Rating().Grouped())
	lines = whole.addTo(lines, now.Name())
	for _, v := range now.Models {
		old := was.Model(v.ID)
		if old == nil {
			continue
		}
		var own changes
		own.note("experience", fmt.Sprint(old.Experience), fmt.Sprint(v.Experience))
		own.note("state", string(old.Condition()), string(v.Condition()))
		own.note("record", noneIfEmpty(old.Notes()), noneIfEmpty(v.Notes()))
		lines = own.addTo(lines, v.Name+" of "+now.Name())
	}
	return lines
}

func noneIfEmpty(notes []string) string {
	if len(notes) == 0 {
		return "none"
	}
	return strings.Join(notes, " and ")
}

type changes []string

func (c *changes) note(what, was, now string) {
	if was != now {
		*c = append(*c, fmt.Sprintf("%s from %s to %s", what, was, now))
	}
}

func (c changes) addTo(lines []string, subject string) []string {
	if len(c) == 0 {
		return lines
	}
	return append(lines, subject+": "+strings.Join(c, ", ")+".")
}

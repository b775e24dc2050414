package campaign

import (
	"fmt"
	"slices"

	"muster/rules/dice"
	"muster/rules/pack"
)

// Aftermath is what one warband does after one game.
type Aftermath struct {
	Game    *Game
	Side    *Side
	Entries []Noted // so far

	state   *State
	warband *Warband // as those entries leave it; nil once it is closed
	pending []Fact   // the entries that are not yet in the campaign
}

// IsClosed reports whether the player has said that there is nothing more to do.
func (a *Aftermath) IsClosed() bool { return a.warband == nil }

// Due returns the first step that has anything left to do, with its tasks. It returns nil if no step has.
func (a *Aftermath) Due() (*pack.CampaignStep, []Task) {
	if a.IsClosed() {
		return nil, nil
	}
	taken := map[Task]bool{}
	for _, e := range a.Entries {
		taken[e.Task] = true
	}
	isDone := func(task Task) bool { return taken[task] || a.cameLater(task) }
	steps := a.warband.pack.Campaign.Steps
	for i := range steps {
		tasks := slices.DeleteFunc(a.warband.tasksOf(&steps[i]), isDone)
		if len(tasks) > 0 {
			return &steps[i], tasks
		}
	}
	return nil, nil
}

// cameLater reports whether a task is an advance that the model had after a later game, before a correction had it
// earned sooner.
func (a *Aftermath) cameLater(task Task) bool {
	return task.Advance > 0 && task.Advance <= a.state.Warband(a.Side.Warband).Model(task.Model).Advances
}

// tasksOf returns what a step calls for in the warband as it is.
func (w *Warband) tasksOf(step *pack.CampaignStep) (tasks []Task) {
	if step.Per == "" {
		if step.When.Holds(w.namesOf(nil)) {
			tasks = append(tasks, Task{Step: step.ID})
		}
		return tasks
	}
	for _, v := range w.Living() {
		task := Task{Step: step.ID, Model: v.ID}
		if step.Per == pack.EachAdvance {
			task.Advance = v.Advances + 1
			needed, hasNext := w.NextAdvance(v)
			if !hasNext || v.Experience < needed {
				continue
			}
		}
		if step.When.Holds(w.namesOf(v)) {
			tasks = append(tasks, task)
		}
	}
	return tasks
}

// NextAdvance returns the experience that earns a model its next advance, if it has one to come.
func (w *Warband) NextAdvance(v *Veteran) (experience int, hasNext bool) {
	levels := w.pack.Campaign.AdvanceAt
	if v.Advances >= len(levels) {
		return 0, false
	}
	return levels[v.Advances], true
}

// Judge says how far some answers take a task that is due.
func (a *Aftermath) Judge(task Task, answers []Answer) Verdict { return a.warband.judge(task, answers) }

// Roll is Judge with dice from a source for every roll that the answers lack. It stops at a choice.
func (a *Aftermath) Roll(task Task, answers []Answer, source dice.Source) Verdict {
	verdict := a.Judge(task, answers)
	var faces []int // of the roll in hand, which may turn out to need more
	for verdict.Wants != nil && len(verdict.Wants.Dice) > len(faces) {
		settled := slices.Clip(verdict.Answers)
		faces = append(faces, source.Roll(verdict.Wants.Dice[len(faces):]...)...)
		verdict = a.Judge(task, append(settled, Answer{Dice: faces}))
		if len(verdict.Answers) > len(settled) {
			faces = nil
		}
	}
	return verdict
}

// Skip returns the verdict by which the player overrules a task, so that nothing comes of it.
func (a *Aftermath) Skip(task Task) Verdict {
	verdict := Verdict{Task: task, Text: a.warband.sentence(a.warband.Model(task.Model), []string{passedOver}, true)}
	if task.Advance > 0 {
		verdict.Effects = []Effect{{Op: OpAdvance, Model: task.Model}}
	}
	return verdict
}

const passedOver = "passed over"

// Take returns the aftermath once a settled task is entered. Its Change has all that has been taken in this way.
func (a *Aftermath) Take(verdict Verdict) *Aftermath {
	task := verdict.Task
	entry := &Entry{
		Warband: a.warband.ID, After: a.Game.ID, Order: a.warband.entries,
		Task: task, Answers: verdict.Answers,
		Name: pack.Find(a.warband.pack.Campaign.Steps, task.Step).Name, Text: verdict.Text, Effects: verdict.Effects,
	}
	slot := stepSlots + fmt.Sprintf("%s/%s/%s/%s/%d", a.Game.ID, entry.Warband, task.Step, task.Model, task.Advance)
	next := *a
	next.warband = a.warband.with(entry.Effects)
	next.warband.entries++
	next.Entries = append(slices.Clip(a.Entries), Noted{entry, slot})
	next.pending = append(slices.Clip(a.pending), Fact{Slot: slot, Entry: entry})
	return &next
}

// TakeAutomatic returns the aftermath once it has taken each task that needs no answer, up to the first that does.
func (a *Aftermath) TakeAutomatic() *Aftermath {
	for {
		_, tasks := a.Due()
		if len(tasks) == 0 {
			return a
		}
		verdict := a.Judge(tasks[0], nil)
		if !verdict.IsSettled() {
			return a
		}
		a = a.Take(verdict)
	}
}

// Change returns the change that enters what has been taken. It has no facts if nothing has.
func (a *Aftermath) Change() Change {
	if len(a.pending) == 0 {
		return Change{}
	}
	return Change{Label: a.pending[0].Entry.Name, Facts: a.pending}
}

// Close returns the change that ends the aftermath, so that no later edit of the pack can give it more to do.
func (a *Aftermath) Close() Change {
	closing := Fact{Slot: a.closingSlot(), Closed: true}
	return Change{Label: "the end of the steps after " + a.Game.Name, Facts: append(slices.Clip(a.pending), closing)}
}

// Strike returns the change that takes an entry out. If it was a step, that is open again.
func (s *State) Strike(e Noted) Change {
	change := Change{Label: "the removal of an entry", Facts: []Fact{s.claims.replacing(Fact{Slot: e.Slot})}}
	if game := s.Game(e.After); game != nil && e.Step != "" {
		change.Facts = append(change.Facts, s.claims.replacing(Fact{Slot: game.Aftermath(e.Warband).closingSlot()}))
	}
	return change
}

// Keep returns the change that lets an entry stand, though the result of its game no longer calls for it.
func (s *State) Keep(e Noted) Change {
	kept := *e.Entry
	kept.Misfit = false
	return Change{Label: "keeping an entry", Facts: []Fact{s.claims.replacing(Fact{Slot: e.Slot, Entry: &kept})}}
}

// Unfinished returns a warband's first aftermath that has a step due or, failing that, its last if that is not closed.
func (s *State) Unfinished(warband string) (last *Aftermath) {
	for _, played := range s.Games {
		after := played.Aftermath(warband)
		if after == nil {
			continue
		}
		if step, _ := after.Due(); step != nil {
			return after
		}
		last = after
	}
	if last == nil || last.IsClosed() {
		return nil
	}
	return last
}

// OpenSteps returns a sentence for each warband that has a step still to take.
func (s *State) OpenSteps() (open []string) {
	for _, w := range s.Warbands {
		after := s.Unfinished(w.ID)
		if after == nil {
			continue
		}
		if step, _ := after.Due(); step != nil {
			open = append(open, fmt.Sprintf("%s: The step %s is open after %s.", w.Name(), step.Name, after.Game.Name))
		}
	}
	return open
}

// Notices returns all that the players should look at: the warnings, the conflicts and the open steps.
func (s *State) Notices() []string {
	notices := slices.Clone(s.Warnings)
	for _, conflict := range s.Conflicts {
		notices = append(notices, conflict.About)
	}
	return append(notices, s.OpenSteps()...)
}

package battles

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/data/workspace"
	"muster/rules/battle"
	"muster/ui/internal/widgets"
)

// followUps offers what the players may still say about the latest entry. It sits under that entry in the log.
type followUps struct {
	battle.FollowUps // none, unless the players are playing on
	table            *table
	of               *battle.Log // that they were worked out for
	view             *fyne.Container
}

func newFollowUps(t *table) *followUps { return &followUps{table: t, view: widgets.Flow()} }

func (f *followUps) show() {
	t := f.table
	switch {
	case t.task != playing:
		f.FollowUps, f.of = battle.FollowUps{}, nil
	case f.of == t.log:
		return
	default:
		f.FollowUps, f.of = t.log.FollowUps(), t.log
	}

	f.view.Objects = nil
	for _, r := range f.Reactions {
		chip := f.add(r.Label, "", func() { f.react(r, nil) })
		chip.Ink, chip.Faint = theme.ColorNameWarning, len(r.Enemies) == 0
	}
	for _, change := range f.Changes {
		if change.Answer == "" {
			f.add(change.Question+"…", "", func() { t.reopen(f.At, change.Move) })
		} else {
			f.add(change.Question, change.Answer, func() { t.amend(f.At, change.Move) }).Figure = true
		}
	}
}

// showOrHide hides the follow-ups while the players are entering another move, which has reactions of its own.
func (f *followUps) showOrHide() {
	widgets.SetVisible(f.view, len(f.view.Objects) > 0 && !f.table.moves.chosen())
}

func (f *followUps) add(label, note string, press func()) *widgets.Chip {
	chip := widgets.NewChip(label, note, press)
	chip.Small = true
	f.view.Objects = append(f.view.Objects, chip)
	return chip
}

// react has an enemy react to the latest entry. If that is nil, the form asks which.
func (f *followUps) react(r battle.ReactionOffer, enemy *battle.Piece) {
	if r.Kind != "" {
		f.table.moves.choose(r.By(enemy))
	} else {
		f.table.amend(f.At, r.By(enemy))
	}
}

// latestActor returns the piece that made the latest entry, or nil.
func (f *followUps) latestActor() *battle.Piece {
	if f.of == nil || f.At < 0 {
		return nil
	}
	return f.table.state().Piece(f.table.lines()[f.At].Move.Actor)
}

// amend puts a move in the place of the latest entry: at once if it is complete, and otherwise through its form.
func (t *table) amend(at int, move battle.Move) {
	t.moves.setAside()
	if t.log.After(at).Judge(move).Wanted != "" {
		t.reopen(at, move)
		return
	}
	if t.replaceLatest(at, move) {
		t.playOn(move)
		t.screen.shell.Status.Offer("The entry is changed.", "Undo", t.undo)
	}
}

// reopen opens the form of a move that will take the place of the latest entry.
func (t *table) reopen(at int, move battle.Move) {
	t.moves.setAside()
	t.goTo(amending, at)
	t.moves.begin(move)
}

// replaceLatest corrects an entry that only notes can follow, and reports whether it could.
func (t *table) replaceLatest(at int, move battle.Move) bool {
	revision, refusal := t.log.Correct(at, move, workspace.NewStamp())
	if refusal == nil {
		refusal = t.match.Revise(t.log, revision.Accepted)
	}
	return t.record(refusal)
}

// answering is what a chosen piece has to do with the enemy that has just acted: how it can react, and how that enemy
// can attack it next. A click on the piece could have meant either.
type answering struct {
	table *table
	view  *fyne.Container
}

func newAnswering(t *table) *answering {
	return &answering{table: t, view: widgets.Column(widgets.Near)}
}

func (a *answering) show(p *battle.Piece) {
	t := a.table
	a.view.Objects = nil
	enemy := t.followUps.latestActor()
	if enemy != nil {
		name := widgets.Squeeze(enemy.Name, 20)
		a.addRow("Reacts to "+name, t.reactionsOf(p))
		if t.mayAct(enemy) {
			var attacks []button
			for _, offer := range t.position.Attacks(enemy, p) {
				attacks = append(attacks, button{label: offer.Label, press: func() { t.moves.aim(offer.Move) }})
			}
			a.addRow("Is attacked by "+name, attacks)
		}
	}
	widgets.SetVisible(a.view, len(a.view.Objects) > 0)
}

func (a *answering) addRow(label string, buttons []button) {
	if len(buttons) == 0 {
		return
	}
	chips := container.NewHBox()
	for _, b := range buttons {
		chip := widgets.NewChip(b.label, "", b.press)
		if b.reacts {
			chip.Ink = theme.ColorNameWarning
		}
		chips.Objects = append(chips.Objects, chip)
	}
	row := widgets.Line(nil, widgets.Middle(widgets.Quiet(label).Clipped()), chips)
	a.view.Objects = append(a.view.Objects, widgets.Well(row))
}

package games

import (
	"cmp"
	"maps"
	"slices"

	"muster/data/workspace"
	"muster/rules/game"
)

// tableDraft is all that has been entered at a game's table, and not yet logged.
type tableDraft struct {
	After string // the id of the game's last event at the time
	Task  task
	Seen  int
	Move  game.Move   // the one being entered, if it has any answer
	Aside []game.Move // those that were left half done
	Note  string
}

func tableDraftName(id string) string { return "games.draft." + id }

func (t *table) lastEvent() string {
	if len(t.game().Events) == 0 {
		return ""
	}
	return t.game().Events[len(t.game().Events)-1].ID
}

func (t *table) keepDraft() {
	draft := &tableDraft{After: t.lastEvent(), Note: t.note.Text}
	if t.moves.begun() {
		draft.Move = t.moves.move
	}
	if t.task == correcting || t.task == inserting {
		draft.Task, draft.Seen = t.task, t.seen
	}
	draft.Aside = slices.SortedFunc(maps.Values(t.moves.drafts), func(a, b game.Move) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Actor, b.Actor))
	})
	if draft.Move.Kind == "" && draft.Note == "" && len(draft.Aside) == 0 {
		draft = nil
	}
	workspace.KeepForm(t.screen.desk.Workspace, tableDraftName(t.game().ID), draft)
}

// resumeDraft puts back what was being entered. If the game has gone on since, or Muster has just crashed,
// the move does not open by itself: its answers are there when it is next chosen.
func (t *table) resumeDraft() {
	d := t.screen.desk
	draft, found := workspace.KeptForm[tableDraft](d.Workspace, tableDraftName(t.game().ID))
	if !found {
		return
	}
	t.note.Put(draft.Note)
	for _, move := range draft.Aside {
		t.moves.drafts[draftKey(move)] = move
	}
	move := draft.Move
	switch {
	case move.Kind == "":
	case draft.After != t.lastEvent() || draft.Seen > len(t.lines()) || d.Afresh:
		t.moves.drafts[draftKey(move)] = move
	default:
		t.goTo(draft.Task, draft.Seen)
		t.actor = move.Actor
		t.moves.open(move)
		t.moves.before = []game.Move{{Kind: move.Kind, Actor: move.Actor}}
	}
}

const draftSetUp = "games.setup"

// setUpDraft is the names that have been typed for a game that is not yet started.
type setUpDraft struct {
	System       string
	Names, Units [2]string
}

func (u *setUp) keepDraft() {
	var typed setUpDraft
	for i, side := range u.sides {
		typed.Names[i], typed.Units[i] = side.name.Text, side.units.Text
	}
	var draft *setUpDraft
	if typed != (setUpDraft{}) {
		draft = &typed
		draft.System = u.system
	}
	workspace.KeepForm(u.screen.desk.Workspace, draftSetUp, draft)
}

func (u *setUp) resumeDraft() {
	draft, found := workspace.KeptForm[setUpDraft](u.screen.desk.Workspace, draftSetUp)
	if !found {
		return
	}
	if u.screen.desk.Systems().Has(draft.System) {
		u.system = draft.System
	}
	for i, side := range u.sides {
		side.name.Put(draft.Names[i])
		side.units.Put(draft.Units[i])
		side.typed = side.typed || draft.Names[i]+draft.Units[i] != ""
	}
}

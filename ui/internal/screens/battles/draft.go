package battles

import (
	"cmp"
	"maps"
	"slices"

	"muster/data/workspace"
	"muster/rules/battle"
)

// tableDraft is all that has been entered at a battle's table, and not yet logged.
type tableDraft struct {
	After string // the id of the battle's last event at the time
	Task  task
	Seen  int
	Move  battle.Move   // the one being entered, if it has any answer
	Aside []battle.Move // those that were left half done
	Note  string
}

func tableDraftName(id string) string { return "games.draft." + id }

func (t *table) lastEvent() string {
	if len(t.battle().Events) == 0 {
		return ""
	}
	return t.battle().Events[len(t.battle().Events)-1].ID
}

func (t *table) keepDraft() {
	draft := &tableDraft{After: t.lastEvent(), Note: t.note.Text}
	if t.moves.begun() {
		draft.Move = t.moves.move
	}
	if t.editing() {
		draft.Task, draft.Seen = t.task, t.seen
	}
	draft.Aside = slices.SortedFunc(maps.Values(t.moves.drafts), func(a, b battle.Move) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Actor, b.Actor))
	})
	if draft.Move.Kind == "" && draft.Note == "" && len(draft.Aside) == 0 {
		draft = nil
	}
	workspace.KeepForm(t.screen.shell.Workspace, tableDraftName(t.battle().ID), draft)
}

// resumeDraft puts back what was being entered. If the battle has gone on since, or Muster has just crashed,
// the move does not open by itself: its answers are there when it is next chosen.
func (t *table) resumeDraft() {
	sh := t.screen.shell
	draft, found := workspace.KeptForm[tableDraft](sh.Workspace, tableDraftName(t.battle().ID))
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
	case draft.After != t.lastEvent() || draft.Seen > len(t.lines()) || sh.Afresh:
		t.moves.drafts[draftKey(move)] = move
	default:
		t.goTo(draft.Task, draft.Seen)
		t.actor = move.Actor
		t.moves.open(move)
		t.moves.before = []battle.Move{{Kind: move.Kind, Actor: move.Actor}}
	}
}

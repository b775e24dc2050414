package warbands

import (
	"strings"

	"muster/data/workspace"
	"muster/roster"
)

const draftPaste = "warbands.paste"

// pasteDraft is a list that has been pasted or typed, and not yet added.
type pasteDraft struct {
	Text, Name, System string
	Into               string // the id of the warband that is to get the units, if one is
}

func (p *paste) keepDraft() {
	var draft *pasteDraft
	if strings.TrimSpace(p.text.Text) != "" {
		draft = &pasteDraft{Text: p.text.Text, Name: p.name, System: p.system}
	}
	if draft != nil && p.into != nil {
		draft.Into = p.into.ID
	}
	workspace.KeepForm(p.screen.shell.Workspace, draftPaste, draft)
}

// resumePaste shows the list that was left, if one was. If its warband has gone, it is to be a new one.
func (s *Screen) resumePaste() {
	draft, found := workspace.KeptForm[pasteDraft](s.shell.Workspace, draftPaste)
	if !found || s.shell.Afresh {
		return
	}
	var into *roster.Roster
	if doc, err := s.shell.Workspace.Get(draft.Into); err == nil {
		into = doc.Roster
	}
	page := newPaste(s, into, draft.Name)
	page.system = draft.System
	s.enterPaste(page, draft.Text)
}

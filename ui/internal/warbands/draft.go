package warbands

import (
	"strings"

	"muster/roster"
	"muster/ui/internal/desk"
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
	desk.KeepForm(p.screen.desk, draftPaste, draft)
}

// resumePaste shows the list that was left, if one was. If its warband has gone, it is to be a new one.
func (s *Screen) resumePaste() {
	draft, found := desk.KeptForm[pasteDraft](s.desk, draftPaste)
	if !found || s.desk.Afresh {
		return
	}
	var into *roster.Roster
	if doc, err := s.desk.Get(draft.Into); err == nil {
		into = doc.Roster
	}
	page := newPaste(s, into, draft.Name)
	page.system = draft.System
	s.enterPaste(page, draft.Text)
}

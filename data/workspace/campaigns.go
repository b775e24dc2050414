package workspace

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"reflect"

	"muster/roster"
	"muster/roster/campaign"
	"muster/roster/document"
	"muster/rules/battle"
)

// Campaign returns a stored campaign as it stands, under the player's rules for it.
func (w *Workspace) Campaign(id string) (*campaign.State, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.campaign(id)
}

func (w *Workspace) campaign(id string) (*campaign.State, error) {
	doc, err := w.get(id)
	if err != nil {
		return nil, err
	}
	if doc.Campaign == nil {
		return nil, fmt.Errorf("%s is no campaign", doc.Summary().Name)
	}
	return w.replay(doc.Campaign), nil
}

func (w *Workspace) replay(c *campaign.Campaign) *campaign.State {
	return c.Replay(w.inForce.systems.Get(c.System).Pack)
}

// IsCurrent reports whether a state is still that of its campaign, and of the rules.
func (w *Workspace) IsCurrent(s *campaign.State) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.isCurrent(s)
}

func (w *Workspace) isCurrent(s *campaign.State) bool {
	return w.open[s.Campaign.ID].Campaign == s.Campaign && !w.inForce.outdated(s.Pack)
}

// Advance stores a later version of a campaign, and brings its warbands in the library up to date.
// Whatever has been added to the campaign since the state before is kept too. It fails as Put does.
func (w *Workspace) Advance(before *campaign.State, next *campaign.Campaign) (after *campaign.State, err error) {
	err = w.edit(func() (err error) {
		if !w.isCurrent(before) {
			before, err = w.campaign(next.ID)
			if err != nil {
				return err
			}
			next, _ = before.Campaign.Merge(next)
		}
		after, err = w.putCampaign(before, next)
		return err
	})
	return after, err
}

func (w *Workspace) putCampaign(before *campaign.State, next *campaign.Campaign) (*campaign.State, error) {
	doc := document.Document{Campaign: next}
	if err := w.admit(doc); err != nil {
		return nil, err
	}
	after := w.replay(next)
	w.put(doc)
	w.followCampaign(before, after)
	return after, nil
}

// followCampaign gives the library's warbands what has changed between two states. Edits in the builder that are not
// yet paid for are carried over.
func (w *Workspace) followCampaign(before, after *campaign.State) {
	for _, warband := range after.Warbands {
		if after.SameRoster(before, warband.ID) {
			continue
		}
		held, _ := w.get(warband.ID) // one that is damaged is as good as none
		if isEnrolled(held.Roster, after) && before.Warband(warband.ID) != nil {
			w.put(document.Document{Roster: after.Carry(before, held.Roster)})
			w.noteReplaced(warband.ID)
		} else {
			w.enrol(after, warband)
		}
	}
	for _, warband := range before.Warbands {
		if after.Warband(warband.ID) == nil {
			w.discharge(before, warband.ID)
		}
	}
}

// enrol puts a campaign's warband in the library, unless that has it in another campaign.
// Any version that the library had goes to the bin.
func (w *Workspace) enrol(s *campaign.State, warband *campaign.Warband) {
	held, _ := w.get(warband.ID) // one that is damaged is as good as none
	if held.Roster == nil || !w.servesElsewhere(held.Roster, s.Campaign.ID) {
		w.replace(document.Document{Roster: s.Roster(warband)})
		w.noteReplaced(warband.ID)
	}
}

func isEnrolled(r *roster.Roster, s *campaign.State) bool {
	return r != nil && r.Campaign != nil && r.Campaign.ID == s.Campaign.ID
}

// ServesElsewhere reports whether a warband is in a campaign of the library other than the given one.
func (w *Workspace) ServesElsewhere(r *roster.Roster, campaignID string) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.servesElsewhere(r, campaignID)
}

func (w *Workspace) servesElsewhere(r *roster.Roster, campaignID string) bool {
	return r.Campaign != nil && r.Campaign.ID != campaignID && w.listing.has(r.Campaign.ID)
}

func (w *Workspace) discharge(s *campaign.State, warband string) {
	held, _ := w.get(warband) // one that is gone needs no discharge
	if isEnrolled(held.Roster, s) {
		w.put(document.Document{Roster: held.Roster.Discharged()})
		w.noteReplaced(warband)
	}
}

// Discharge frees the warbands of a campaign that has been deleted. They stay as it left them.
func (w *Workspace) Discharge(s *campaign.State) {
	w.mustEdit(func() {
		for _, warband := range s.Warbands {
			w.discharge(s, warband.ID)
		}
	})
}

// Enrol puts in the library each of a campaign's warbands that it lacks, or has as one of no campaign.
func (w *Workspace) Enrol(s *campaign.State) {
	for _, warband := range s.Warbands {
		if w.Enrolled(s, warband.ID) == nil {
			w.mustEdit(func() { w.enrol(s, warband) })
		}
	}
}

// Enrolled returns the library's roster of one of a campaign's warbands, or nil if it has none that follows it.
func (w *Workspace) Enrolled(s *campaign.State, warband string) *roster.Roster {
	held, _ := w.Get(warband) // one that is damaged is as good as none
	if !isEnrolled(held.Roster, s) {
		return nil
	}
	return held.Roster
}

// CampaignOf returns the id of the campaign whose models fight a battle, or "" if the library has none.
func (w *Workspace) CampaignOf(g *battle.Battle) string {
	for _, side := range g.Sides {
		if len(side.Units) == 0 || side.Units[0].Veteran == "" {
			continue
		}
		held, _ := w.Get(side.Roster) // one that is gone leads to no campaign
		if r := held.Roster; r != nil && r.Campaign != nil && w.Has(r.Campaign.ID) {
			return r.Campaign.ID
		}
	}
	return ""
}

// Battles yields those of some battles that can be opened, without keeping them in memory.
func (w *Workspace) Battles(ctx context.Context, ids []string) iter.Seq[*battle.Battle] {
	return func(yield func(*battle.Battle) bool) {
		for doc := range w.survey(ctx, ids) {
			if doc.Battle != nil && !yield(doc.Battle) {
				return
			}
		}
	}
}

// importCampaign is Import for a campaign, which is merged with any copy that the library has.
func (w *Workspace) importCampaign(doc document.Document) (Imported, error) {
	added := false
	for _, g := range doc.Games {
		isNew, err := w.importLinkedGame(document.Document{Battle: g}.Carrying(doc.Photo))
		if err != nil {
			return Imported{}, err
		}
		added = added || isNew
	}
	var imported Imported
	err := w.edit(func() error {
		for _, p := range doc.Photos {
			w.album.keep(p)
		}
		before, err := w.campaign(doc.ID())
		next, news := doc.Campaign, len(doc.Campaign.Events)
		switch {
		case errors.Is(err, document.ErrMissing):
			before = &campaign.State{}
		case err != nil:
			return err
		default:
			next, news = before.Campaign.Merge(next)
		}
		imported.Summary, imported.Added = document.Document{Campaign: next}.Summary(), added || news > 0
		if news > 0 {
			_, err = w.putCampaign(before, next)
			return err
		}
		return nil
	})
	if err != nil {
		return Imported{}, err
	}
	return imported, w.Flush()
}

// importLinkedGame takes whichever of two versions of a battle has gone on from the other. If neither has, the
// library's stays in the campaign, and the other is kept as a copy.
func (w *Workspace) importLinkedGame(theirs document.Document) (added bool, err error) {
	ours, _ := w.Get(theirs.ID()) // one that is damaged is replaced by the import
	switch {
	case ours.Battle == nil:
	case continues(theirs.Battle, ours.Battle) && len(theirs.Battle.Events) > len(ours.Battle.Events):
		w.mustEdit(func() {
			w.replace(theirs)
			w.noteReplaced(theirs.ID())
		})
		return true, nil
	case continues(ours.Battle, theirs.Battle) && !addsToReport(theirs.Battle, ours.Battle):
		return false, nil
	}
	imported, err := w.Import(theirs)
	return imported.Added, err
}

// addsToReport reports whether one version of a battle has passages of a report that another lacks.
func addsToReport(g, other *battle.Battle) bool {
	for id, passage := range g.Narrative.Passages {
		if !reflect.DeepEqual(passage, other.Narrative.Passages[id]) {
			return true
		}
	}
	return false
}

// mergeCampaignWithStored puts our unsaved events together with another program's, and queues that to be written.
func (w *Workspace) mergeCampaignWithStored(id string) bool {
	theirs, version, err := w.store.Read(id)
	if err != nil || theirs.Campaign == nil {
		return false
	}
	return w.inBackground(func() error {
		ours := w.open[id].Campaign
		if ours == nil {
			return errCannotMerge
		}
		merged, _ := theirs.Campaign.Merge(ours)
		w.takeMerged(document.Document{Campaign: merged}, version)
		return nil
	})
}

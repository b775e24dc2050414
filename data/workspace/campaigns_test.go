package workspace_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/data/workspace"
	"muster/roster/campaign"
	"muster/roster/document"
	"muster/rules/pack"
)

func (w *window) changeCampaign(t *testing.T, s *campaign.State, change campaign.Change) *campaign.State {
	after, err := w.Advance(s, s.Campaign.With(change, workspace.NewStamp()))
	require.NoError(t, err)
	require.NoError(t, w.Flush())
	return after
}

func TestEntriesOfTwoWindowsInOneCampaignAreBothKept(t *testing.T) {
	path := newLibrary(t)
	first := openWindow(t, path)
	c := campaign.New(workspace.NewStamp(), builtIn()[0].Pack.ID, campaign.Terms{Name: "The Long War"})
	require.NoError(t, first.Put(document.Document{Campaign: c}))
	ours, err := first.Campaign(c.ID)
	require.NoError(t, err)
	ours = first.changeCampaign(t, ours, ours.Join(warband("crew", "Crew").Roster, "", 0))
	require.NotNil(t, first.Enrolled(ours, "crew"))

	second := openWindow(t, path)
	theirs, err := second.Campaign(c.ID)
	require.NoError(t, err)
	second.changeCampaign(t, theirs, theirs.Warbands[0].Adjust(nil, campaign.Adjustment{Money: pack.Whole(5)}))
	first.changeCampaign(t, ours, ours.Warbands[0].Adjust(nil, campaign.Adjustment{Money: pack.Whole(20)}))

	merged, err := openWindow(t, path).Campaign(c.ID)
	require.NoError(t, err)
	assert.Equal(t, pack.Whole(25), merged.Warbands[0].Treasury)
	assert.Zero(t, first.clashes.Load())
}

func TestPuttingBackOneWarbandLeavesTheEditsOfAnother(t *testing.T) {
	w := openWindow(t, newLibrary(t))
	c := campaign.New(workspace.NewStamp(), builtIn()[0].Pack.ID, campaign.Terms{Name: "The Long War"})
	require.NoError(t, w.Put(document.Document{Campaign: c}))
	s, err := w.Campaign(c.ID)
	require.NoError(t, err)
	s = w.changeCampaign(t, s, s.Join(warband("crew", "Crew").Roster, "", 0))
	s = w.changeCampaign(t, s, s.Join(warband("mob", "Mob").Roster, "", 0))
	edited := w.Enrolled(s, "crew").Clone()
	edited.Name = "Old Crew"
	require.NoError(t, w.Put(document.Document{Roster: edited}))
	w.Discard("mob")

	w.Enrol(s)
	assert.Equal(t, "Mob", w.nameOf(t, "mob"))
	assert.Equal(t, "Old Crew", w.nameOf(t, "crew"))
}

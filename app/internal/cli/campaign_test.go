package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/data/workspace"
	"muster/roster/document"
	"muster/rules/battle"
	"muster/rules/pack"
)

func standingsOf(t *testing.T, line string) (out campaignJSON) {
	require.NoError(t, json.Unmarshal([]byte(succeed(t, line+" --json")), &out))
	return out
}

func TestTheExampleCampaignAfterItsFirstGame(t *testing.T) {
	inFolder(t)
	write(t, "road.muster", succeed(t, "example tallow-road"))
	out := standingsOf(t, "campaign road.muster --after 1")
	assert.Equal(t, 1, out.Games)
	assert.Empty(t, out.Warnings)
	watch := out.Standings[0]
	assert.Equal(t, []pack.Amount{pack.Whole(104), pack.Whole(107)}, []pack.Amount{watch.Treasury, watch.Rating})
	assert.Equal(t, veteranJSON{"Warden", 3, "ready"}, watch.Models[0])
	assert.Equal(t, []veteranJSON{{"Lamplighter 3", 0, "dead"}, {"Old Shot", 1, "recovering"}}, watch.Models[3:])

	assert.Equal(t, pack.Whole(76), standingsOf(t, "campaign road.muster --after 0").Standings[0].Treasury)
	assert.Contains(t, succeed(t, "campaign road.muster"), "fell to Clinker at The Crossroads")
	status, _, message := run("campaign road.muster --after 4")
	assert.Equal(t, 1, status)
	assert.Contains(t, message, "there is no game 4; the campaign has 3")
}

// addDrawnGame writes a campaign's file with one more game, some days after its first.
func addDrawnGame(t *testing.T, from, to string, days int) {
	d, err := document.Decode([]byte(read(t, from)))
	require.NoError(t, err)
	s := d.Campaign.Replay(d.Rules.Pack)
	g := s.BlankGame(battle.Stamp{ID: to, At: s.Games[0].Date.AddDate(0, 0, days)}, s.Warbands...)
	d.Campaign = d.Campaign.With(s.AddGame(g), workspace.NewStamp())
	write(t, to, string(d.Encode()))
}

func TestCopiesOfACampaignAreMergedInAnyOrder(t *testing.T) {
	inFolder(t)
	write(t, "road.muster", succeed(t, "example tallow-road"))
	addDrawnGame(t, "road.muster", "ours.muster", 30)
	addDrawnGame(t, "road.muster", "theirs.muster", 20)

	succeed(t, "--db a.db import ours.muster theirs.muster")
	succeed(t, "--db b.db import theirs.muster road.muster ours.muster")
	assert.Contains(t, succeed(t, "--db b.db import theirs.muster"), "Already have campaign tallow-road")
	succeed(t, "--db a.db export tallow-road -o a.muster")
	succeed(t, "--db b.db export tallow-road -o b.muster")
	assert.Equal(t, read(t, "a.muster"), read(t, "b.muster"))
	assert.Equal(t, 5, standingsOf(t, "campaign a.muster").Games)
	assert.Equal(t, 7, strings.Count(succeed(t, "--db b.db list"), "\n"), "with a pack, two warbands and three logs")
}

func TestABrokenCampaignIsRefusedWithItsCause(t *testing.T) {
	inFolder(t)
	road := succeed(t, "example tallow-road")
	for cause, change := range map[string][2]string{
		`"conjure" is no effect`: {`"op": "hire"`, `"op": "conjure"`},
		`belongs in "terms"`:     {`"slot": "terms"`, `"slot": "x"`},
		`and not "smashed"`:      {`"outcome": "won"`, `"outcome": "smashed"`},
		"from a newer Muster":    {`"format": 1`, `"format": 2`},
	} {
		write(t, "bad.muster", strings.Replace(road, change[0], change[1], 1))
		status, _, message := run("import bad.muster")
		assert.Equal(t, 1, status)
		assert.Contains(t, message, cause)
	}
}

package pack_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules/pack"
)

const marsh = `format = 2
id = "marsh"
name = "Marsh"
stats = [{ id = "leap", name = "Leap", min = 1, max = 6, default = 3 }]
counters = [{ id = "lilies", name = "Lilies" }]
groups = [{ id = "kit", name = "Kit", items = [{ id = "reed", name = "Reed", cost = 2 }] }]
limits = [{ id = "few", name = "Few", max = 5 }]
`

// marshCampaign has every key of a campaign.
const marshCampaign = `
[campaign]
treasury = 50.5
gear = ["kit"]
sells_for = "paid / 2"
lifts = ["few"]
win = 4
draw = 2
loss = 1
tie_breaks = ["wins", "rating"]
advance_at = [2, 5]

[[campaign.holdings]]
id = "pond"
name = "Pond"
cost = 10
max = 2
income = -1

[[campaign.purchases]]
id = "spring"
name = "Spring"
experience = 3
when = "Leap < 6"
do = ["add 1 to Leap"]

[[campaign.steps]]
id = "hurts"
name = "Hurts"
per = "model"
when = "out and not Flood"
do = ["add Pond to experience"]
table = "hurt"

[[campaign.tables]]
id = "hurt"
name = "Hurt"
dice = "d6"
rows = [
  { roll = "1-2", when = "Reed", result = "Limps", do = ["take 1 from Leap"], lasting = true },
  { roll = "1+", result = "Caught", then = "bargain" },
]

[[campaign.tables]]
id = "bargain"
name = "Bargain"
rows = [
  { result = "Pays", do = ["take 1 from stashed Reed"] },
]

[[campaign.scenarios]]
id = "flood"
name = "Flood"
when = "games > 1"
text = "The water rises."
models = [{ when = "lost", do = ["set Reed to 1"] }]
sides = [{ when = "drew", do = ["add Pond to Lilies"] }]
`

func marshWithCampaign(t *testing.T) *pack.Pack {
	p, err := pack.Parse([]byte(marsh + marshCampaign))
	require.NoError(t, err)
	return p
}

func mustEdit(t *testing.T, p *pack.Pack, change func(*pack.Pack)) *pack.Pack {
	edited, err := p.Edit(func(p *pack.Pack) error {
		change(p)
		return nil
	})
	require.NoError(t, err)
	return edited
}

func TestEveryKeyOfACampaignIsWrittenAndReadBack(t *testing.T) {
	written := marshWithCampaign(t).Encode()
	p, err := pack.Parse(written)
	require.NoError(t, err)
	assert.Equal(t, string(written), string(p.Encode()))

	c := p.Campaign
	assert.Equal(t, []string{"50.5", "paid / 2"}, []string{c.Treasury.String(), c.SellsFor.Text})
	assert.Equal(t, [][]string{{"kit"}, {"few"}}, [][]string{c.Gear, c.Lifts})
	assert.Equal(t, [][]int{{4, 2, 1}, {2, 5}}, [][]int{{c.Win, c.Draw, c.Loss}, c.AdvanceAt})
	assert.Equal(t, []pack.TieBreak{pack.ByWins, pack.ByRating}, c.TieBreaks)
	pond := pack.Holding{Entry: pack.Entry{ID: "pond", Name: "Pond"}, Cost: pack.Whole(10), Max: 2}
	pond.Income = pack.Whole(-1)
	assert.Equal(t, []pack.Holding{pond}, c.Holdings)

	spring, step, limps, flood := c.Purchases[0], c.Steps[0], c.Tables[0].Rows[0], c.Scenarios[0]
	assert.Equal(t, []any{3, "Leap < 6", "add 1 to Leap"},
		[]any{spring.Experience, spring.When.Text, spring.Do[0].Text})
	assert.Equal(t, []any{pack.EachModel, "out and not Flood", "add Pond to experience", "hurt"},
		[]any{step.Per, step.When.Text, step.Do[0].Text, step.Table})
	assert.Equal(t, []any{"1-2", "Reed", "Limps", "take 1 from Leap", true},
		[]any{limps.Roll.String(), limps.When.Text, limps.Result, limps.Do[0].Text, limps.Lasting})
	assert.Equal(t, "bargain", c.Tables[0].Rows[1].Then)
	assert.Equal(t, "d6", c.Tables[0].Dice.String())
	assert.True(t, c.Tables[1].IsChoice())
	assert.Equal(t, []string{"games > 1", "The water rises."}, []string{flood.When.Text, flood.Text})
	assert.Equal(t, []string{"lost", "set Reed to 1", "drew", "add Pond to Lilies"}, []string{
		flood.Models[0].When.Text, flood.Models[0].Do[0].Text, flood.Sides[0].When.Text, flood.Sides[0].Do[0].Text,
	})
}

func TestAPackWithNoCampaignIsWrittenWithoutOne(t *testing.T) {
	plain, err := pack.New("plain", "Plain")
	require.NoError(t, err)
	assert.Equal(t, "format = 1\nid = 'plain'\nname = 'Plain'\n", string(plain.Encode()))
	assert.NotContains(t, string(pack.Diff(plain, plain).Encode()), "campaign")

	with := mustEdit(t, plain, func(p *pack.Pack) {
		p.Campaign.Holdings = []pack.Holding{{Entry: pack.Entry{ID: "pond", Name: "Pond"}}}
	})
	assert.Equal(t, 2, with.Format)
	emptied := mustEdit(t, with, func(p *pack.Pack) { p.Campaign.Holdings = pack.Delete(p.Campaign.Holdings, "pond") })
	assert.Equal(t, string(plain.Encode()), string(emptied.Encode()))
	assert.Equal(t, string(pack.Diff(plain, plain).Encode()), string(pack.Diff(plain, emptied).Encode()))
}

func TestAMistakeInACampaignNamesItsLine(t *testing.T) {
	for _, mistake := range []struct{ right, wrong, cause string }{
		{`treasury = 50.5`, `treasury = -1`, "Campaign: its treasury cannot be below 0"},
		{`treasury = 50.5`, `tresury = 1`, "packs have no key"},
		{`gear = ["kit"]`, `gear = ["kits"]`, `"kits" is no group`},
		{`"paid / 2"`, `"Leap"`, `"Leap" is not known here`},
		{`lifts = ["few"]`, `lifts = ["many"]`, `"many" is no force rule`},
		{`win = 4`, `win = -4`, "win must be from 0"},
		{`draw = 2`, `draw = -2`, "draw must be from 0"},
		{`loss = 1`, `loss = "one"`, `"loss" takes a whole number`},
		{`"rating"]`, `"luck"]`, "tie_breaks is one of kills, wins"},
		{`"rating"]`, `"wins"]`, "tie_breaks has wins twice"},
		{`"rating"]`, `""]`, "one of its tie-breaks is empty"},
		{`[2, 5]`, `[5, 2]`, "above 0 and the one before"},
		{`cost = 10`, `cost = -10`, "Pond: its cost cannot be below 0"},
		{`max = 2`, `max = -2`, "Pond: max must be from 0"},
		{`experience = 3`, `experience = -3`, "Spring: experience must be from 0"},
		{`"Leap < 6"`, `"Lep < 6"`, `"Lep" is not known here`},
		{`"add 1 to Leap"`, `"add d3 to Leap"`, "only a step or a table can roll dice"},
		{`per = "model"`, `per = "frog"`, "per is one of model, advance"},
		{`"out and not Flood"`, `"out and"`, "Hurts: in “out and”"},
		{`"add Pond to experience"`, `"add 1 to kills"`, "Hurts: in “add 1 to kills”"},
		{`table = "hurt"`, `table = "hurl"`, `"hurl" is no campaign table`},
		{`dice = "d6"`, `dice = "6"`, "not a plain number"},
		{`roll = "1-2"`, `roll = "2-1"`, "the roll 2-1 runs backwards"},
		{`roll = "1-2", `, ``, "row 1 has no roll"},
		{`"Limps"`, `" "`, "row 1 has no result"},
		{`when = "Reed"`, `when = "Read"`, `"Read" is not known here`},
		{`"take 1 from Leap"`, `"take 1 from Lilies"`, `"Lilies" is not known here`},
		{`then = "bargain"`, `then = "haggle"`, `"haggle" is no campaign table`},
		{`{ result = "Pays"`, `{ roll = 1, result = "Pays"`, "the table has no dice"},
		{`"games > 1"`, `"Leap > 1"`, `"Leap" is not known here`},
		{`"set Reed to 1"`, `"set dead to yes"`, "Flood: in “set dead to yes”"},
		{`"add Pond to Lilies"`, `"add 1 to treasury"`, "Flood: in “add 1 to treasury”"},
	} {
		text := marsh + marshCampaign
		before, after, found := strings.Cut(text, mistake.right)
		require.True(t, found, mistake.right)
		_, err := pack.Parse([]byte(before + mistake.wrong + after))
		assert.ErrorContains(t, err, fmt.Sprintf("line %d: ", 1+strings.Count(before, "\n")), mistake.wrong)
		assert.ErrorContains(t, err, mistake.cause)
	}
}

func TestAMistakeInACampaignsRowsAsAWholeNamesTheirLine(t *testing.T) {
	const table = marsh + "[[campaign.tables]]\nid = 'luck'\nname = 'Luck'\ndice = 'd6'\n"
	_, err := pack.Parse([]byte(table + "rows = [{ roll = '1-4', result = 'Dry' }]"))
	assert.EqualError(t, err, "line 12: Luck: there is a gap: no row has 5")
	_, err = pack.Parse([]byte(table + "rows = []"))
	assert.EqualError(t, err, "line 12: Luck: it needs a row")
}

func TestAHouseCampaignIsHeldByChangesAndCounted(t *testing.T) {
	original, edited := pack.MustParse([]byte(marsh)), marshWithCampaign(t)
	changes, err := pack.ParseChanges(pack.Diff(original, edited).Encode())
	require.NoError(t, err)
	assert.Equal(t, 2, changes.Format)
	assert.Equal(t, 7, changes.Count(), "six entries, and the terms")
	applied, warnings, err := changes.Apply(original)
	require.NoError(t, err)
	assert.Empty(t, warnings)
	assert.Equal(t, string(edited.Encode()), string(applied.Encode()))

	changes.Added.Campaign.ClearTerms()
	assert.Equal(t, 6, changes.Count())
}

func TestAMistakeInAHouseCampaignNamesItsLine(t *testing.T) {
	const text = "format = 2\nchanges = 'marsh'\n[added.campaign]\nwin = 2\nlifts = ['many']\n"
	changes, err := pack.ParseChanges([]byte(text))
	require.NoError(t, err)
	_, _, err = changes.Apply(pack.MustParse([]byte(marsh)))
	assert.ErrorContains(t, err, `line 5: Campaign: "many" is no force rule`)
}

func TestRenamingRewritesACampaignsFormulas(t *testing.T) {
	p, err := marshWithCampaign(t).Edit(func(p *pack.Pack) error {
		return p.Rename(func() {
			p.Stat("leap").Name, p.Item("reed").Name, p.Counters[0].Name = "Hop", "Long Rush", "Pads"
			p.Campaign.Holdings[0].Name, p.Campaign.Scenarios[0].Name = "Mill Pool", "High Water"
		})
	})
	require.NoError(t, err)
	for _, rewritten := range []string{
		"Hop < 6", "add 1 to Hop", "out and not High Water", "add Mill Pool to experience", "when = 'Long Rush'",
		"take 1 from Hop", "take 1 from stashed Long Rush", "set Long Rush to 1", "add Mill Pool to Pads",
	} {
		assert.Contains(t, string(p.Encode()), rewritten)
	}
}

func TestWhatACampaignsFormulasNameCannotBeDeleted(t *testing.T) {
	for user, remove := range map[string]func(*pack.Pack){
		"the purchase Spring": func(p *pack.Pack) { p.DeleteStat("leap") },
		"the table Bargain":   func(p *pack.Pack) { p.DeleteItem("reed") },
		"the scenario Flood":  func(p *pack.Pack) { p.Campaign.Holdings = nil },
		"the step Hurts":      func(p *pack.Pack) { p.Campaign.Scenarios = nil },
	} {
		_, err := marshWithCampaign(t).Edit(func(p *pack.Pack) error { return p.Remove(func() { remove(p) }) })
		assert.ErrorContains(t, err, user)
	}
}

func TestDeletingTakesIdsOutOfACampaign(t *testing.T) {
	p := mustEdit(t, marshWithCampaign(t), func(p *pack.Pack) {
		p.DeleteLimit("few")
		p.DeleteCampaignTable("bargain")
	})
	assert.Empty(t, p.Campaign.Lifts)
	assert.Empty(t, p.Campaign.Tables[0].Rows[1].Then)

	p = mustEdit(t, p, func(p *pack.Pack) {
		p.DeleteCampaignTable("hurt")
		p.Campaign.Scenarios[0].Models = nil
		p.DeleteGroup("kit")
	})
	assert.Empty(t, p.Campaign.Steps[0].Table)
	assert.Empty(t, p.Campaign.Gear)
}

func TestTheManualsCampaignFitsTheManualsGame(t *testing.T) {
	manual, err := os.ReadFile("../../docs/packs.md")
	require.NoError(t, err)
	blocks := strings.Split(string(manual), "```")
	blockWith := func(line string) string {
		at := slices.IndexFunc(blocks, func(block string) bool { return strings.Contains(block, line) })
		return strings.TrimPrefix(blocks[at], "toml")
	}
	game := strings.Replace(blockWith(`id = "puddle-wars"`), "format = 1", "format = 2", 1)
	p, err := pack.Parse([]byte(game + blockWith("[campaign]\n")))
	require.NoError(t, err)
	assert.Len(t, p.Campaign.Steps, 2)
}

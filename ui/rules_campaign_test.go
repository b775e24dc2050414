package ui

import (
	"testing"

	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/document"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

const advanceAtLabel = "A model earns an advance when its experience reaches"

// declaredCampaign is what TestACampaignIsDeclaredInTheRulesScreen makes, as it would be written by hand.
const declaredCampaign = `
format = 2
id = "fen"
name = "Fen"
stats = [{ id = "leap", name = "Hop", min = 1, max = 6, default = 3 }]
counters = [{ id = "lilies", name = "Lilies" }]

[campaign]
treasury = 80
sells_for = "paid / 2"
win = 2
tie_breaks = ["rating", "wins"]
advance_at = [2, 5]
holdings = [{ id = "pond", name = "Mere", cost = 10, max = 2, income = -1 }]
purchases = [{ id = "spring", name = "Spring", experience = 3, when = "Hop < 6", do = ["add 1 to Hop"] }]
steps = [
  { id = "income", name = "Income", do = ["add d6 + Mere to treasury"] },
  { id = "hurts", name = "Hurts", per = "model", when = "out", table = "hurt" },
]

[[campaign.tables]]
id = "bargain"
name = "Bargain"
rows = [{ when = "treasury >= 5", result = "Pays" }]

[[campaign.tables]]
id = "hurt"
name = "Hurt"
dice = "2d6"
rows = [
  { roll = "2-4", result = "Limps", do = ["take 1 from Hop"], lasting = true },
  { roll = "5-12", result = "Caught", then = "bargain" },
]

[[campaign.scenarios]]
id = "flood"
name = "Flood"
when = "games > 1"
text = "The water rises."
models = [{ when = "lost", do = ["add 1 to Hop"] }]
sides = [{ when = "won", do = ["add 2 to Lilies"] }]
`

func TestACampaignIsDeclaredInTheRulesScreen(t *testing.T) {
	p := newPlayer(t)
	p.choose("Rules of your own…")
	p.types("Fen\n")
	p.adds("Stats", "Stat", "Leap")
	p.adds("Counters", "Side counter", "Lilies")

	p.tap("Campaign")
	p.fills("80", "First treasury")
	p.fills("pa\n / 2", "Gear sells for")
	p.sees("gives 7.5")
	p.fills("2, 1", advanceAtLabel)
	p.sees("1 is not above 2")
	p.fills("2, 5", advanceAtLabel)
	p.fills("2", "Win")
	p.tap("+ Rating")
	p.tap("+ Wins")

	p.adds("Campaign", "Holding", "Pond")
	p.types("10")
	p.fills("-1", "Income")
	p.fills("2", "At most")
	p.adds("Campaign", "Advance", "Spring")
	p.types("3")
	p.fills("Leap < 6", "A model can buy it if")
	p.fills("add 1 to le\n", "What it changes")

	p.adds("Campaign", "Table", "Bargain")
	p.tap("Chosen")
	p.fills("Pays", "Chosen")
	p.tap("+ Condition")
	p.types("treasury >= 5")

	p.adds("Campaign", "Table", "Hurt")
	p.types("2d6")
	p.retypes("2-4", "1-2")
	p.sees("no row has 5")
	p.retypes("Limps", "What happens")
	p.tap("+ Change")
	p.types("take 1 from Leap")
	p.tap("Stays on the card")
	p.tap("+ Row")
	p.retypes("Caught", "What happens", "What happens")
	p.tap("+ Next table", "+ Next table")
	p.types("barg\n")

	p.adds("Campaign", "Step", "each model")
	p.types("Hurts\n")
	p.types("out")
	p.tap("Then it goes to the table", "Hurt")
	p.adds("Campaign", "Step", "once")
	p.types("Income\n")
	p.fills("add 1 to Leap", "What it changes")
	p.sees(`"Leap" is not known here`)
	p.fills("add d6 + Pond to treasury", "What it changes")
	p.fromMenu(1, "Scenario")

	p.adds("Campaign", "Scenario", "Flood")
	p.types("games > 1")
	p.fills("The water rises.", "Text")
	p.tap("+ Rule for models")
	p.types("lost")
	p.fills("add 1 to Leap", "Then")
	p.tap("+ Rule for sides")
	p.types("won")
	p.fills("add 2 to Lilies", "For each side, if", "Then")

	p.opensEntry("Pond")
	p.tap(theme.DeleteIcon().Name())
	p.sees("It is named in the step Income")
	p.fills("Mere", "Name")
	p.tap("Stats")
	p.fills("Hop", "Name")

	assert.Equal(t, campaignText(pack.MustParse([]byte(declaredCampaign))), campaignText(p.restart().openPack()))
}

func campaignText(p *pack.Pack) string {
	return string((&pack.Changes{Added: pack.Additions{Campaign: p.Campaign}}).Encode())
}

// retypes types over the field that has the last of the labels as its placeholder.
func (p *player) retypes(text string, labels ...string) {
	p.t.Helper()
	p.find(labels...).(*widgets.Entry).Retype(p.Canvas())
	p.types(text)
}

// opensEntry goes down the open tab's list, to the entry whose form has a name.
func (p *player) opensEntry(name string) {
	p.t.Helper()
	list := firstOf[*widget.List](p)
	for i := range list.Length() {
		list.Select(i)
		for _, o := range p.objects() {
			if entry, is := o.(*widgets.Entry); is && entry.Text == name {
				return
			}
		}
	}
	require.FailNow(p.t, "no entry is called "+name)
}

func TestATablesRollsAreKeptWhileTheyLeaveAGap(t *testing.T) {
	p := newPlayer(t)
	p.copiesExample("Ash")
	p.tap("Campaign")
	p.opensEntry("A Leader's fate")
	p.retypes("1-2", "1-2")
	p = p.restart()
	p.tap("Campaign")
	p.opensEntry("A Leader's fate")
	p.sees("no row has 3")
	rows := func() []pack.CampaignRow { return pack.Find(p.openPack().Campaign.Tables, "leaders-fate").Rows }
	assert.Equal(t, "1-3", rows()[0].Roll.String())

	p.retypes("3+", "1-2", "1-2")
	assert.NotContains(t, p.reads(), "mistake")
	assert.Equal(t, []string{"1-2", "3+"}, []string{rows()[0].Roll.String(), rows()[1].Roll.String()})

	p.fromMenu(1, "What happens", "What happens")
	assert.Equal(t, "Captured", rows()[0].Result)
}

func TestDeletingAForceRuleThatACampaignLiftsTakesItOutOfTheTerms(t *testing.T) {
	p := newPlayer(t)
	p.copiesExample("Ash")
	p.tap("Force")
	p.opensEntry(pack.Find(p.openPack().Limits, "brutes").Name)
	p.tap(theme.DeleteIcon().Name())
	assert.Equal(t, []string{"leader-share", "notables"}, p.openPack().Campaign.Lifts)
}

func TestABuiltInGameTakesAHouseCampaignAndGivesItUp(t *testing.T) {
	p := newPlayer(t)
	p.opensItem("Rogue Planet", "carbine")
	id := p.openPack().ID
	p.tap("Campaign")
	p.fills("500", "First treasury")
	gear := p.openPack().Groups[1]
	p.tap("Gear sells for", gear.Name)
	p.adds("Campaign", "Step", "once")
	p.types("Pay\n")
	p.fills("add 10 * d6 to treasury", "What it changes")

	p = p.restart()
	assert.Equal(t, []string{gear.ID}, p.openPack().Campaign.Gear)
	assert.Equal(t, "my-pay", p.openPack().Campaign.Steps[0].ID)
	p.tap("Game")
	p.sees("You have made 2 changes")
	p.tap("Campaign")
	p.tap("Back to the original")
	assert.False(t, p.openPack().Campaign.HasTerms())
	assert.Len(t, p.openPack().Campaign.Steps, 1)

	p.tap("Game")
	p.tap("Back to the original")
	p.tap("Go back")
	assert.Empty(t, p.openPack().Campaign.Steps)
	assert.False(t, p.session.shell.Workspace.Has(document.PackID(id)))
}

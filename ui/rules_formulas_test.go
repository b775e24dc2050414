package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules/pack"
	"muster/ui/printouts"
)

const modelPriceLabel = "A model's price, before its items"

// openPack returns the rules that the Rules screen has open.
func (p *player) openPack() *pack.Pack {
	return p.session.shell.Systems().Get(p.session.rules().Current()).Pack
}

func (p *player) copiesExample(name string) {
	p.choose("Rules")
	p.tap("Start from an example")
	p.types(name + "\n\n")
}

func TestAGameWithFormulasIsBuiltInTheRulesScreen(t *testing.T) {
	p := newPlayer(t)
	p.choose("Rules of your own…")
	p.types("Hedge Witches\n")
	p.adds("Stats", "Stat", "Craft")
	p.adds("Stats", "Stat", "Vigour")
	p.tap("Game")
	p.fills("2 * cr\n + vi\n", modelPriceLabel)
	p.sees("Example: 2 × Craft (3) + Vigour (3) gives 9")

	p.adds("Price list", "Item", "Familiar")
	p.types("Craft + 1")
	p.sees("gives 4")
	p.adds("Force", "Rule", "one for each full")
	p.types("fam\n")
	p.sees("In the force, models with Familiar: at most limit ÷ 100, rounded down.")

	p.adds("Counters", "Model counter", "Vigour")
	p.adds("Rolls", "Check", "pool")
	p.types("Hex\n")
	p.sees("Successes, 2.00 on average")
	p.fills("count((pool)d6 > needs)", "in formulas", theme.MoreHorizontalIcon().Name())
	p.sees("Successes, 1.33 on average")

	p.adds("Play", "Move", "attack")
	p.types("Curse\n")
	p.fills("Craft + target's fa\n", "Dice")
	p.sees("take successes from target's Vigour")
	p.tap("Victory")
	p.fills("enemy m\n = 0", "A side wins if")

	p.tap("Stats")
	p.fills("Cunning", "Name")
	made := p.openPack()
	assert.Equal(t, "2 * Cunning + Vigour", made.ModelPrice.Text)
	assert.Equal(t, "Cunning + 1", made.Item("familiar").Price.Text)
	assert.Equal(t, "Cunning + target's Familiar", made.Moves[0].With["pool"].Text)
	assert.Equal(t, "enemy models = 0", made.Play.Wins.Text)
	assert.Equal(t, "Vigour = 0", made.Play.OutWhen.Text)

	p.tap("Price list")
	p.tap(theme.DeleteIcon().Name())
	p.sees("It is named in the force rule Familiar")
}

func TestAHalfTypedFormulaIsKeptAndUsedOnceItMakesSense(t *testing.T) {
	p := newPlayer(t)
	p.choose("Rules of your own…")
	p.types("Brew\n")
	p.fills("2 * Grit", modelPriceLabel)
	p.sees(`"Grit" is not known here`)
	p = p.restart()
	p.sees("2 * Grit", "is not known here")
	assert.False(t, p.openPack().ModelPrice.IsSet())

	p.adds("Stats", "Stat", "Grit")
	p.tap("Game")
	p.sees("gives 6")
	assert.Equal(t, "2 * Grit", p.openPack().ModelPrice.Text)
}

func TestStatsAreMovedAndDuplicatedInTheirGrid(t *testing.T) {
	p := newPlayer(t)
	p.copiesExample("Ash")
	p.tap("Stats")
	p.fromMenu(3, "Price per point")
	p.fromMenu(4, "Price per point")
	var names []string
	for _, s := range p.openPack().Stats {
		names = append(names, s.Name)
	}
	assert.Equal(t, []string{"Nerve", "Nerve copy", "Move", "Fight", "Wounds"}, names)
}

func TestWhatABuiltInGameCannotHoldIsRefusedAloud(t *testing.T) {
	p := newPlayer(t)
	p.opensItem("Rogue Planet", "carbine")
	p.tap("Tables", "Item")
	p.types("Pea Shooter\n")
	p.fromMenu(1, "Pea Shooter", "Group")
	p.sees("cannot hold that")
}

func TestEveryEntryOfTheExamplesOpensAndFits(t *testing.T) {
	for _, name := range []string{"Ash", "Powder", "Rust"} {
		p := newPlayer(t)
		p.copiesExample(name)
		before := p.openPack().Encode()
		for _, tab := range []string{"Stats", "Price list", "Units", "Force", "Counters", "Rolls", "Play", "Campaign"} {
			p.tap(tab)
			list := firstOf[*widget.List](p)
			for i := range list.Length() {
				list.Select(i)
				require.LessOrEqual(t, p.Content().MinSize().Width, smallest.Width, "%s: %s %d", name, tab, i)
				require.NotContains(t, p.reads(), "cannot be worked out")
			}
		}
		assert.Equal(t, before, p.openPack().Encode())
		job := printouts.Job{System: p.session.shell.Systems().Get(p.openPack().ID)}
		_, err := printouts.QuickReference.Lay(job).PDF()
		assert.NoError(t, err)
	}
}

func firstOf[T fyne.CanvasObject](p *player) (none T) {
	for _, o := range p.objects() {
		if found, is := o.(T); is {
			return found
		}
	}
	require.FailNow(p.t, "nothing of that type is in view")
	return none
}

// The screen refuses what a player's changes cannot hold, so they must hold all that it offers.
func TestChangesHoldWhatIsOfferedForABuiltInGame(t *testing.T) {
	for _, system := range systems() {
		original := system.Pack
		holds := func(what string, change func(*pack.Pack)) {
			edited, err := original.Edit(func(p *pack.Pack) error {
				change(p)
				return nil
			})
			require.NoError(t, err, what)
			assert.True(t, pack.Diff(original, edited).Holds(original, edited), "%s: %s", original.ID, what)
		}
		for _, g := range original.Groups {
			id := g.Items[0].ID
			holds("delete "+id, func(p *pack.Pack) { p.DeleteItem(id) })
			holds("add to "+g.ID, func(p *pack.Pack) {
				added := pack.Item{Entry: pack.Entry{ID: "my-x", Name: "X"}, Price: pack.Written("2 * models")}
				p.Group(g.ID).Items = append(p.Group(g.ID).Items, added)
			})
		}
		for _, s := range original.Stats {
			if s.Kind != pack.Text && len(s.Values()) < 40 {
				holds("price "+s.ID, func(p *pack.Pack) { p.Stat(s.ID).SetPrice(s.Min, 1) })
				holds("price per point "+s.ID, func(p *pack.Pack) { p.Stat(s.ID).Prices = nil })
			}
		}
	}
}

func TestChartsDiceSquadsAndPhasesAreMadeWithNoFile(t *testing.T) {
	p := newPlayer(t)
	p.choose("Rules of your own…")
	p.types("Brew\n")
	p.adds("Rolls", "Chart", "Margin")
	p.types("0: none\n3: hurt")
	p.sees("0 to 2: none · 3 or more: hurt")
	p.adds("Rolls", "Die", "Omen")
	p.types("blank\nSun, Moon")
	p.tap("Moon is drawn as", "star")
	p.adds("Rolls", "Die", "Fate")
	p.tap("Numbers")
	p.fills("8", "Sides")

	p.adds("Price list", "Item", "Pike")
	p.adds("Units", "Unit", "Levy")
	p.tap("+ Member")
	p.types("Serf\n4")
	p.fills("9", "At most")
	p.adds("Units", "Unit", "Guard")
	p.tap("+ Member", "More")
	p.tap("+ Loadout")
	p.types("\n")
	p.adds("Force", "Faction", "North")
	p.tap("+ Price")
	p.types("pike\n2")

	p.tap("Play")
	p.tap("Side by side")
	p.tap("+ Phase")
	p.types("March\n")
	made := p.openPack()
	assert.Equal(t, map[string]string{"Moon": "star"}, made.Dice[0].Signs)
	assert.Equal(t, 8, made.Dice[1].Sides)
	serf := pack.Member{Entry: pack.Entry{ID: "serf", Name: "Serf"}, Cost: pack.Whole(4), Min: 1, Max: 9}
	assert.Equal(t, []pack.Member{serf}, made.Templates[0].Members)
	assert.Equal(t, [][]string{{"pike"}}, made.Templates[1].Loadouts)
	assert.Equal(t, "2", made.Factions[0].Prices["pike"].Text)
	assert.Len(t, made.Play.Phases, 1)

	p.tap("By initiative")
	p.sees("That order drops the phase March.")
}

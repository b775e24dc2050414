package gargant

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules"
	"muster/rules/battle"
	"muster/rules/pack"
	"muster/rules/systems/gargant"
	"muster/ui/internal/page"
	"muster/ui/internal/page/pagetest"
	"muster/ui/printouts"
)

var (
	prices   = gargant.System().Pack
	terminal = Terminal(prices)
	sizes    = []printouts.Size{printouts.A4, printouts.Letter}
)

func TestTheDefaultTerminalIsOnePageWithAllThatAGameNeeds(t *testing.T) {
	for _, size := range sizes {
		pages := terminal.Lay(
			printouts.Job{Options: printouts.Options{Paper: size}, System: rules.System{Pack: prices}}).Pages
		require.Len(t, pages, 1)
		assert.Greater(t, pages[0].W, pages[0].H, "landscape")
		text := pagetest.Legible(t, pages, page.Margin)
		for _, want := range []string{
			"HEAD", "BODY", "ENGINE ROOM", "GUN DECKS", "LEFT ARM", "RIGHT ARM", "BELLY", "POWER FIELDS*",
			"BOILER PRESSURE*",
			"Direct 13–14* Devastating 15–16* Critical 17+*", "Direct 12–13* Devastating 14–15* Critical 16+*",
			"Structure* 1 2 +1 +1 +2 +3", "modifier* in the last hole lost", "destroys the Gargant",
			"8 7 6 5 4 3 2 1", "R O O Y G G G", "Pfft", "Inferno", "vent one hole", "50 mm", "385*",
		} {
			assert.Contains(t, text, pagetest.Squeeze(want))
		}
		assert.Equal(t, 8+7*3, strings.Count(text, "KREW*"))
	}
}

func TestTheTerminalFollowsItsGargantToEveryExtreme(t *testing.T) {
	story := strings.Repeat("Waaagh! ", 400) + "Fin"
	for name, value := range map[string]func(pack.Stat) int{
		"least":  least,
		"most":   most,
		"beyond": func(s pack.Stat) int { return s.Max * 10 },
	} {
		u := roster.NewUnit(prices, story)
		for _, s := range prices.Stats {
			u.SetStat(s.ID, strconv.Itoa(value(s)))
			if s.Kind == pack.Text {
				u.SetStat(s.ID, story)
			}
		}
		for i := range prices.Groups[0].Items {
			u.Add(&prices.Groups[0].Items[i])
		}
		own := &u.Weapons[len(u.Weapons)-1]
		own.Name, own.Slot = story, "Belly"
		for _, f := range prices.OwnWeapon().Profile {
			own.SetFigure(f.Name, story)
		}
		resolved := tree.Resolve(&roster.Roster{Units: []roster.Unit{u}}, prices)
		for _, size := range sizes {
			t.Run(name+size.Name, func(t *testing.T) {
				text := pagetest.Legible(t,
					terminal.Lay(on(size, printouts.ForWarbands(nil, resolved))).Pages, page.Margin)
				assert.NotContains(t, text, "KREW*", "edited figures are no longer assumed")
				assert.Equal(t, 6+7, strings.Count(text, "Fin"), "each long text is there to its end")
				assert.Equal(t, 3, strings.Count(text, "SPAREWEAPON"))
				assert.Contains(t, text, "MoriQuakeCannon")
				cards := pagetest.Legible(t,
					WeaponCards(prices).Lay(on(size, printouts.ForWarbands(nil, resolved))).Pages, page.Margin)
				assert.Equal(t, 6, strings.Count(cards, "Disabled:repairon"))
			})
		}
	}
}

func TestStructureWeakensOnlyUnderItsRuling(t *testing.T) {
	for name, test := range map[string]struct {
		rulings           pack.Rulings
		weakens, destroys bool
	}{
		"no game":     {nil, true, true},
		"flat":        {pack.Rulings{"structure": "flat"}, false, true},
		"an old game": {pack.Rulings{"boiler": "article"}, false, false},
	} {
		job := jobOf(mobOf(1, 1))
		job.Rulings = test.rulings
		text := pagetest.Legible(t, terminal.Lay(job).Pages, page.Margin)
		assert.Equal(t, test.weakens, strings.Contains(text, "+1+1+2+3"), name)
		assert.Equal(t, test.weakens, strings.Contains(text, "lastholelost"), name)
		assert.Equal(t, test.destroys, strings.Contains(text, "destroystheGargant"), name)
	}
}

func TestEachGargantGetsATerminal(t *testing.T) {
	u := roster.NewUnit(prices, "Mork")
	u.Count = 2
	pages := terminal.Lay(on(printouts.A4,
		printouts.ForWarbands(nil, tree.Resolve(&roster.Roster{Units: []roster.Unit{u}}, prices)))).Pages
	require.Len(t, pages, 2)
	assert.Equal(t, "Mork 2", pages[1].Runs()[0].Text)
}

func TestOnlyWhatIsStillAssumedHasAStar(t *testing.T) {
	u := roster.NewUnit(prices, "Mork")
	u.SetStat("power-fields", "3")
	u.SetStat("belly-repair", "4")
	text := pagetest.Legible(t,
		terminal.Lay(on(printouts.A4,
			printouts.ForWarbands(nil,
				tree.Resolve(&roster.Roster{Units: []roster.Unit{u}}, prices)))).Pages, page.Margin)
	assert.NotContains(t, text, "FIELDS*")
	assert.Contains(t, text, "Neverrepaired.321BOILERPRESSURE*")
	assert.Equal(t, 2, strings.Count(text, "repairon5+*"))
	assert.NotContains(t, text, "repairon4+*")
}

func TestPaperHasRoomForRealDiceAndMarkers(t *testing.T) {
	for _, size := range sizes {
		for _, stats := range []func(pack.Stat) int{usual, most} {
			m := unused(printouts.ForWarbands(nil, mob(stats)), prices)[0].kind.(*machine)
			m.Dice = slices.Repeat([]battle.Held{{Face: 1}}, m.Spaces(gargant.KrewArea))
			sheets(m.terminal(size), size, "")
			require.Len(t, m.dice, len(m.Dice))
			for _, die := range m.dice {
				assert.GreaterOrEqual(t, min(die.at.W, die.at.H), 12.5)
			}
			assert.GreaterOrEqual(t, 2*m.holeR, 5.3)
		}
	}
}

func on(size printouts.Size, j printouts.Job) printouts.Job {
	j.Paper = size
	return j
}

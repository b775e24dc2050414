package gargant

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/force"
	"muster/roster/tree"
	"muster/rules"
	"muster/rules/battle"
	"muster/rules/pack"
	"muster/rules/systems/gargant"
	"muster/ui/board"
	"muster/ui/internal/page"
	"muster/ui/internal/page/pagetest"
	"muster/ui/printouts"
)

var classes = []string{"warhound", "reaver", "warbringer", "warlord"}

func titanOf(class string) roster.Unit { return roster.FromTemplate(prices, prices.Template(class)) }

func warbandOf(units ...roster.Unit) *tree.Warband {
	return tree.Resolve(&roster.Roster{Units: units}, prices)
}

// extremeTitan returns a Warlord with each figure at a limit, and a text for its name and its Princeps.
func extremeTitan(value func(pack.Stat) int, text string) roster.Unit {
	u := titanOf("warlord")
	u.Name = text
	for _, s := range prices.Stats {
		if s.IsFor(prices.Template("warlord")) {
			u.SetStat(s.ID, strconv.Itoa(value(s)))
		}
	}
	u.SetStat("princeps", text)
	return u
}

func printed(p printouts.Printout, size printouts.Size, units ...roster.Unit) []*page.Page {
	return p.Lay(on(size, printouts.ForWarbands(nil, warbandOf(units...)))).Pages
}

func assertHas(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		assert.Contains(t, text, pagetest.Squeeze(want))
	}
}

func TestAReaversTerminalHasAllThatAGameNeeds(t *testing.T) {
	u := titanOf("reaver")
	u.Name = "Iron Vigil"
	u.SetStat("princeps", "The Elder")
	assertHas(t, pagetest.Legible(t, printed(terminal, printouts.A4, u), page.Margin),
		"Iron Vigil REAVER TITAN Princeps The Elder Command 4+", `Speed 6"/9"`, "Points 300",
		"VOID SHIELDS Save", "3+ 3+ 4+ 4+ X", "REACTOR HEAT*", "R O G G G G",
		"Direct 11–13 Devastating 14–16 Critical 17+ Structure 0 0 0 +1 +2 +3 1st critical: −2 to Command",
		"Direct 10–12 Devastating 13–14 Critical 15+ Structure 0 0 0 +1 +1 +2 +3",
		"3rd critical: It cannot move or turn",
		`Gatling Blaster Range 8" / 24" Accuracy +1 / – Dice 6 Strength 5 Disabled 10+ Ordnance Disabled: repair on 3+`,
		"Ordnance: roll armour dice of 1 again", "3 Servitor Clades", "4+ Vent", "5+* Raise", "6+* Relight",
		"A fourth level destroys the Titan", "50 mm")
}

func TestEveryClassIsOnePageWithEveryWeapon(t *testing.T) {
	for _, class := range classes {
		for i, mounted := range titanOf(class).Weapons {
			for _, item := range prices.Item(mounted.Parts[0].ID).Group.Items {
				u := titanOf(class)
				u.Weapons[i].Parts[0].ID = item.ID
				for _, size := range sizes {
					pages := printed(terminal, size, u)
					require.Len(t, pages, 1, "%s with %s on %s", class, item.ID, size.Name)
					assertHas(t, pagetest.Legible(t, pages, page.Margin), item.Name, item.Profile.Get("Traits"))
				}
			}
		}
	}
}

func TestATitansTerminalFollowsItToEveryExtreme(t *testing.T) {
	story := strings.Repeat("Onward! ", 400) + "Fin"
	beyond := func(s pack.Stat) int { return s.Max * 10 }
	for _, value := range []func(pack.Stat) int{least, most, beyond} {
		for _, size := range sizes {
			assert.Len(t, printed(terminal, size, extremeTitan(value, "Short")), 1)
			text := pagetest.Legible(t, printed(terminal, size, extremeTitan(value, story)), page.Margin)
			assert.Equal(t, 2, strings.Count(text, "Fin"), "each long text is there to its end")
			assert.NotContains(t, text, "HEAT*", "edited figures are no longer assumed")
		}
	}
}

func TestATitansWeaponsArePrintedAsCards(t *testing.T) {
	pages := printed(WeaponCards(prices), printouts.Letter, titanOf("warbringer"), titanOf("warhound"))
	text := pagetest.Legible(t, pages, page.Margin)
	assert.Equal(t, 5, strings.Count(text, "Disabled:repairon"))
	assertHas(t, text, "CARAPACE Warbringer Titan Mori Quake Cannon", "repair on 3+*")
	assert.NotContains(t, text, "KREW")
}

func TestPaperHasRoomForATitansMarkers(t *testing.T) {
	d := unused(printouts.ForWarbands(nil, warbandOf(titanOf("reaver"))), prices)[0]
	assert.GreaterOrEqual(t, min(2*d.holeR, d.box), 5.3)
}

func TestTooManyTitansAreRefused(t *testing.T) {
	u := titanOf("reaver")
	u.Count = 201
	assert.EqualError(t, terminal.Validate(printouts.ForWarbands(nil, warbandOf(u))),
		"at most 200 Gargants and Titans can be printed at once, and there are 201")
}

// titanIn has a Titan, as the first piece, face a Gargant in a phase of round 1.
func titanIn(t *testing.T, phase gargant.Phase, u roster.Unit) table {
	g := battle.New(battle.Stamp{}, prices, force.Of(warbandOf(u)), force.Of(mob(usual)))
	tb := table{battle.Open(g, prices, gargant.System().Referee), t, g}
	for range 3 {
		tb.play(tb.Here().Due().Offers[0].Move)
	}
	if phase != gargant.Strategy {
		tb.play(phase.Begin())
	}
	return tb
}

func (tb table) set(track string, hole int) {
	tb.play(battle.MoveMarker(tb.Now().State.Pieces[0], track, hole))
}

func (tb table) reads(t *testing.T) string {
	return pagetest.Legible(t, []*page.Page{tb.picture(1.1).Page}, 0)
}

// spot returns the first spot with a name.
func (tb table) spot(name string) board.Spot {
	spots := tb.picture(1.1).Spots
	at := slices.IndexFunc(spots, func(s board.Spot) bool { return s.Name == name })
	require.GreaterOrEqual(tb.t, at, 0, name)
	return spots[at]
}

func TestALiveTitanIsLegibleAtAnySizeAndShape(t *testing.T) {
	long := strings.Repeat("Onward ", 20)
	units := []roster.Unit{extremeTitan(least, long), extremeTitan(most, long)}
	for _, class := range classes {
		units = append(units, titanOf(class))
	}
	for i, u := range units {
		tb := titanIn(t, gargant.DamageControl, u)
		for _, track := range tb.Now().State.Pieces[0].Tracks {
			if track.ID != "void-shields" {
				tb.set(track.ID, track.Max)
			}
		}
		for _, aspect := range []float64{0.7, 1.1, 1.5, 2.5} {
			t.Run(fmt.Sprint(i, aspect), func(t *testing.T) {
				sheet := tb.picture(aspect).Page
				assert.InDelta(t, aspect, sheet.W/sheet.H, 0.001)
				assertHas(t, pagetest.Legible(t, []*page.Page{sheet}, 0), "+3 to armour rolls", "Every order fails")
			})
		}
	}
}

func TestEachPlateOfATitanIsUsedInItsPhase(t *testing.T) {
	tb := titanIn(t, gargant.Strategy, titanOf("reaver"))
	assert.Equal(t, "head", tb.spot("Give an order").Answer)
	tb.play(gargant.Movement.Begin())
	assert.Equal(t, "body", tb.spot("Push the reactor").Answer)
	assert.Equal(t, "legs", tb.spot("Move").Answer)
	tb.set("reactor", 5)
	tb.play(gargant.DamageControl.Begin())
	assertHas(t, tb.reads(t), "OVERLOAD")
	assert.Equal(t, "reactor-overload", tb.spot("Roll for overload").Move.Kind)
	assert.Equal(t, "damage-control", tb.spot("Roll for damage control").Move.Kind)
	tb.play(tb.spot("Go to the Combat phase").Move)
	assert.Equal(t, "carapace", tb.spot("Attack with the Apocalypse Missile Launcher").Answer)
}

func TestALiveTitanShowsWhyItsRollsAreChanged(t *testing.T) {
	tb := titanIn(t, gargant.Combat, titanOf("reaver"))
	for _, absent := range []string{"damagedHead", "FIRED", "armourrolls", "cannotattack"} {
		assert.NotContains(t, tb.reads(t), absent)
	}
	tb.play(tb.spot("Attack with the Gatling Blaster").Move)
	tb.set("head-critical", 2)
	tb.set("legs-damage", 5)
	tb.set("right-arm-disabled", 1)
	assertHas(t, tb.reads(t), "FIRED LEFT ARM", "+2 to armour rolls LEGS", "Disabled: it cannot attack",
		"To hit: −1 for the damaged Head", "An order needs 6+ on a D10. −2 for the damaged Head")

	asItStands := printouts.ForBattle(rules.Systems{gargant.System()}, tb.game)
	assertHas(t, pagetest.Legible(t, terminal.Lay(asItStands).Pages, page.Margin),
		"Reaver Titan Princeps", "Combat Round 1", "FIRED LEFT ARM", "+2 to armour rolls LEGS")
}

func TestADestroyedEngineSaysSoInPlaceOfThePhases(t *testing.T) {
	for _, tb := range []table{titanIn(t, gargant.Combat, titanOf("warhound")), inMovement(t, usual)} {
		entry := battle.Entry{Effects: []battle.Effect{battle.TakeOutAs(tb.Now().State.Pieces[0], "destroyed")}}
		tb.game.Events = append(tb.game.Events, battle.Event{Stamp: battle.Stamp{ID: "kill"}, Entry: &entry})
		tb.Log = battle.Open(tb.game, prices, gargant.System().Referee)
		assert.True(t, strings.HasSuffix(tb.reads(t), "DESTROYED"))
		assert.NotContains(t, tb.reads(t), "STRATEGY")
	}
}

func TestAnOverloadTableThatIsFilledInIsPrinted(t *testing.T) {
	filled, err := prices.Edit(func(p *pack.Pack) error {
		return pack.Find(p.Tables, gargant.OverloadTable).ReadRows("1-6 A *scare*\n7-10 A meltdown")
	})
	require.NoError(t, err)
	warband := tree.Resolve(&roster.Roster{Units: []roster.Unit{titanOf("reaver")}}, filled)
	pages := terminal.Lay(on(printouts.A4, printouts.ForWarbands(nil, warband))).Pages
	require.Len(t, pages, 1)
	assertHas(t, pagetest.Legible(t, pages, page.Margin), "1-6: A *scare* 7-10: A meltdown")
}

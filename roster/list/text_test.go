package list

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules"
	"muster/rules/pack"
	"muster/rules/systems/d12finity"
	"muster/rules/systems/gargant"
	"muster/rules/systems/rogueplanet"
	"muster/rules/systems/touchoffrost"
)

// awkward is a game whose names get in the way of a list's own words and marks.
var awkward = pack.MustParse([]byte(`format = 1
id = "awkward-x7"
name = "Awkward (2nd edition)"
currency = "gold pieces"
stats = [
  { id = "cost", name = "Cost", min = 0, max = 9, default = 1, each = 0.125 },
  { id = "reach", name = "Reach", unit = " cm", min = -3, max = 30, default = 5 },
  { id = "game", name = "Game", kind = "text" },
  { id = "rank", name = "Rank", min = 1, max = 3, default = 1, prices = [0, 2.5, 1250] },
]
groups = [
  { id = "arms", name = "Arms", use = "weapon", items = [
    { id = "board", name = "Sword and Board", cost = 3 }, { id = "long", name = "Sword, long", cost = 4 },
    { id = "sword", name = "Sword", cost = 2 }, { id = "swords", name = "Swords", cost = 3.5 },
    { id = "heavy", name = "Bow (heavy)", cost = 5 }] },
  { id = "odds", name = "Odds", items = [
    { id = "rank-2", name = "Rank 2", cost = -1 }, { id = "sum", name = "=1+1", cost = 1 },
    { id = "fear", name = "No Fear", cost = 1 },
    { id = "twin-a", name = "Twin", cost = 1 }, { id = "twin-b", name = "Twin", cost = 2 },
    { id = "star", name = "★" }] },
]
templates = [{ id = "guard", name = "Guard", cost = 10, stats = { reach = 7 }, items = ["sword", "fear"] }]`))

var games = rules.Systems{
	rogueplanet.System(), gargant.System(), d12finity.System(), touchoffrost.System(),
}.With(awkward)

func read(t *testing.T, text, system string) (*Draft, *tree.Warband) {
	t.Helper()
	d, err := Read(text, games, system)
	require.NoError(t, err, text)
	return d, tree.Resolve(d.Roster, d.Pack)
}

// brief writes each unit as "count name | stats | gear | cost".
func brief(b *tree.Warband) (units []string) {
	for i, u := range b.Units {
		model := b.Model(i)
		var stats []string
		for _, s := range model.Stats {
			if s.Section == "" && !s.Assumed {
				stats = append(stats, s.Text)
			}
		}
		units = append(units, fmt.Sprintf("%d %s | %s | %s | %s", u.Unit.Count, model.Name, strings.Join(stats, "/"),
			strings.Join(model.Gear(), ", "), u.Cost))
	}
	return units
}

func TestALineReadsTheSameHoweverItIsWritten(t *testing.T) {
	for _, line := range []string{
		"3x Raider 4/3/3 Medium/Small, Cutlass (Great + Blade), Parry",
		"• 3 x Raider, 4/3/3 medium/small, Cutlass (Great + Blade) and Parry - 2 Energy Points @ 57 Credits",
		"12. Raider x3 - CQ 4, RAT 3, DEF3 - Medium Armor, Cutlass [great, blades] & parries",
		"- 3 Raider: cq=4 rat=3 def=3; Armour: Medium; Weapons: Cutlass (Great Blade); Traits: Parry [171]",
		"[*][b]3× Raider[/b] (171 pts) 4 / 3 / 3, MEDIUM, Cutlass (Great+Blade), Parry (12).",
		"* **Raider** (x3) 4-3-3 Medium Small, Cutlass (a Great Blade) with Parry, 57cr each",
		"3x\u00a0Raider\t4(5)/3/3+\tMedium\tCutlass (Great + Blade)\tParry",
		"Mob\n\n3x Raider\n  4/3/3 Medium\n  - Cutlass (Great + Blade)\n  - Parry",
		"3x Raider, Medium, Small, 4/3/3, Cutlass (Great + Blade),\r\nParry",
		"Three Raiders 4 CQ, 3 RAT, 3 DEF, Medium 19 w/ Cutlass (Great + Blade), ~~Flamer~~, Parry 12, 57 ea.",
		"Mob\nRaiders (3) 4 3 3 Medium, Cutlass (Great + Blade), Parry\n[s]Brute 5/2/5[/s]",
		"Game night 12/03/2026\nRaider 4/3/3 Medium\nQty: 3\nCutlass (Great + Blade), Parry",
		"```\n> 3x Raider 4/3/3 Medium, Cutlass (Great + Blade), Parry\n```",
	} {
		d, b := read(t, line, "")
		got := strings.Replace(strings.Join(brief(b), "\n"), "Raiders", "Raider", 1)
		assert.Equal(t, "3 Raider | 4/3/3 | Medium, Small, Parry, Cutlass (Great, Blade) | 171", got, line)
		assert.Empty(t, append(warningsOf(d), b.Warnings()...), line)
	}
}

func TestLines(t *testing.T) {
	for line, want := range map[string]string{
		"Mo with Axe and Parry, 3/3/3, Parry": "1 Mo with Axe and Parry | 3/3/3 | Light, " +
			"Small, Parry, Axe | 32",
		"Doc, Medic 3/3/3": "1 Doc, Medic | 3/3/3 | Light, Small | 18",
		"Guard (Flamer) 3/3/3, Flamer": "1 Guard (Flamer) | 3/3/3 | Light, Small, " +
			"Flamer | 30",
		`"Big" Mo (Leader) the Bold CQ 4(5), RAT 4, DEF5, Power Fist`: `1 "Big" Mo the Bold | 4(5)/4/5 | Leader, ` +
			`Light, Small, Power Fist | 68`,
		"Leader: Mo 3/3/3":       "1 Mo | 3/3/3 | Leader, Light, Small | 18",
		"Mo 3/3/3 Medium/Medium": "1 Mo | 3/3/3 | Medium, Medium | 37",
		"Mo 3/3/3 Medium, Heavy": "1 Mo | 3/3/3 | Heavy, Medium | 52",
		"Mo 3/3/3 Rifle (Carbine + Armor-piercing rounds) with Axe": "1 Mo | 3/3/3 | Light, Small, Rifle (Carbine, " +
			"Armour Piercing), Axe | 38",
		"Mo 3/3/3 Machinegun, Axe, Incendiary": "1 Mo | 3/3/3 | Light, Small, " +
			"Machine Gun + Incendiary, Axe | 55",
		"Mo 3/3/3 Blaster (Scope), Flamer (FX Ranged), 2x Blade": "1 Mo | 3/3/3 | Light, Small, " +
			"Blaster + Scope, Flamer (FX Ranged), Blade, Blade | 47",
		"Mo 3/3/3 Maul (Blunt + Great), Shield": "1 Mo | 3/3/3(4) | Light, Small, Shield, " +
			"Maul (Blunt, Great) | 31",
		"Mo 3/3/3 Great Shield, Heavy Blaster": "1 Mo | 3/3/3 | Light, Small, Great Shield, " +
			"Heavy Blaster | 23",
		"Mo (Leader) 3/3/3 Psyker (Lift, Throw)": "1 Mo | 3/3/3 | Leader, Light, Small, Psyker, " +
			"Lift, Throw | 45",
		"Mo 3/3/3 Blaster (x2), two blades": "1 Mo | 3/3/3 | Light, Small, Blaster, " +
			"Blaster, Blade, Blade | 48",
		"Mo, Pilot - Blaster, Parry": "1 Mo, Pilot | 3/3/3 | Light, Small, Parry, " +
			"Blaster | 44",
	} {
		_, b := read(t, line, "")
		assert.Equal(t, []string{want}, brief(b), line)
	}
}

func TestAListReadsForAnyGame(t *testing.T) {
	for text, want := range map[string][2]string{
		"4 Fire Warriors": {
			"d12finity", `4 Fire Warriors | 6"/6/6/-1/7/6/6/6 | Pulse Carbine | 0`,
		},
		"Kais (Pathfinder), Shoot 8, railgun": {
			"d12finity", `1 Kais | 7"/8/6/0/6/7/6/7 | Mark Target, Scout, Railgun | 0`,
		},
		"2x Trooper with shotgun": {
			"touch-of-frost", "2 Trooper | d6/4+/d8 | Shotgun, Combat Knife | 0",
		},
		"Scar d8/5+/d10, claws {Die: d8}, agile": {
			"touch-of-frost", "1 Scar | d8/5+/d10 | Agile, Claws | 0",
		},
		"Stompa: BS 5+, Belly: Mori Quake Cannon": {
			"gargant", "1 Stompa | 5+ | Mori Quake Cannon | 405",
		},
		"Hal: Reach 9 cm, Sword and Board, No Fear, bow (heavy)": {
			"awkward-x7", "1 Hal | 1/9 cm/1 | No Fear, Sword and Board, Bow (heavy) | 9.125",
		},
	} {
		assert.Equal(t, want[0], Likeliest(text, games), text)
		_, b := read(t, text, want[0])
		assert.Equal(t, []string{want[1]}, brief(b), text)
	}
}

func TestWhereOneUnitEndsAndTheNextBegins(t *testing.T) {
	for text, want := range map[string][]string{
		"Sarge 4/4/4\n\nMedic\n3/3/3\nCarbine, Medic": {"Sarge", "Medic"},
		"4 Fire Warriors, 2 Pathfinders and a Stealth Suit": {
			"4 × Fire Warriors", "2 × Pathfinders", "Stealth Suit",
		},
		"Officer\n6 Troopers (2 with shotguns)":                  {"Officer", "6 × Troopers"},
		"Name,#,CQ\nBoss,1,4\nRaider,3,3\nRemaining,,":           {"Boss", "3 × Raider"},
		"#,Name,CQ,Cost\n1,Boss,4,\n2,3x Raider,3,\n,Limit,,250": {"Boss", "3 × Raider"},
		"|Name|Gear|Cost|\n|**Boss**|Axe||\n||Total:|20|":        {"Boss"},
	} {
		d, _ := read(t, text, Likeliest(text, games))
		var got []string
		for _, u := range tree.Resolve(d.Roster, d.Pack).Units {
			got = append(got, u.Counted())
		}
		assert.Equal(t, want, got, text)
	}
}

func TestTitles(t *testing.T) {
	for title, limit := range map[string]int{
		"Dust Dogs":                      0,
		"Dust Dogs (250 credits)":        250,
		"## Dust Dogs - 1,000 pts":       1000,
		"[b]Dust Dogs[/b] 18/250 cr":     250,
		"Warband: Dust Dogs\nLimit: 300": 300,
		"++ Dust Dogs [200] ++":          200,
		"Dust Dogs - One Unit, One Model, 1 Energy Pool @ 18 Credits": 0,
	} {
		d, _ := read(t, title+"\n\nTroops:\nMo 3/3/3\n-----\nTotal: 18 credits", "")
		assert.Equal(t, "Dust Dogs", d.Roster.Name, title)
		assert.Equal(t, pack.Whole(limit), d.Roster.Limit, title)
		assert.Len(t, d.Roster.Units, 1, title)
		assert.Empty(t, warningsOf(d), title)
	}
}

func TestWhatIsAmissIsPointedOut(t *testing.T) {
	for text, want := range map[string][]string{
		"Mob @ 42 credits\n• Mo 3/5/3+ FX Ranged and Shield @ 42 Credits": {
			"Mo: The list states 42 credits, and it adds up to 34.",
		},
		"Mob @ 20 credits\nMo 3/3/3": {
			"Line 1: The list states 20 credits, and it adds up to 18.",
		},
		"Mo 3/3/3 - 2 Energy": {
			"Mo: The list states 2 Energy, and it adds up to 1.",
		},
		"Mo CQ 4, Blade": {
			"Mo: Not every stat is given, so it has the usual RAT 3 and DEF 3.",
		},
		"Mo 3/3/3/4": {
			"Mo: Rogue Planet has 3 main stats, so the 4 after them is left out.",
		},
		"Mo 3/3/3\nPlayed on 25/12/2026": {
			`Line 2: "Played on 25/12/2026" is not read as a unit, and is left out.`,
		},
		"3x Mo 3/3/3\n  1 with Flamer": {
			`Mo: "1 with Flamer" is kept as a note, and is not costed. Models that differ need a line of their own.`,
		},
		"3x Mo 3/3/3, 3x Axe @ 60": {
			"Mo: The 3 × Axe is taken as one for each model.",
		},
		"5x Mo 3/3/3, 4x Axe": {
			"Mo: Each of its 5 models is given 4 × Axe. Models that differ need a line of their own.",
		},
		"Hi all, my first post\nMob\nMo 3/3/3": {
			`Line 1: "Hi all, my first post" is not read as a unit, and is left out.`,
		},
		"Game: Chess\nMo 3/3/3": {
			"Line 1: You have no game called Chess, so the list is read as Rogue Planet.",
		},
	} {
		d, _ := read(t, text, "")
		assert.Equal(t, want, warningsOf(d), text)
	}
}

func TestAnUnknownItemIsKeptUntilItsNearMatchIsAccepted(t *testing.T) {
	d, b := read(t, "Mo 3/3/3 Hevy, Gun (Carbin + Scope), Jetpack (red), Pary @ 82\nJo 3/3/3 Blastr w/ Scope, Pary", "")
	assert.Equal(t, pack.Whole(18+8+18+8), b.Total)
	assert.Contains(t, b.Warnings(), "Mo: Carbin is not in the price list, and has no price. The nearest is Carbine.")
	assert.Contains(t, b.Warnings(), "Mo: Jetpack (red) is not in the price list, and has no price.")
	assert.Len(t, warningsOf(d), 1)

	for _, u := range b.Units {
		for _, unknown := range u.NearMatches() {
			var err error
			d.Roster, err = roster.Apply(d.Roster, d.Pack, unknown.AcceptNear())
			require.NoError(t, err)
		}
	}
	assert.Equal(t, []string{
		"1 Mo | 3/3/3 | Heavy, Small, Parry, Jetpack (red), Gun (Carbine, Scope) | 82",
		"1 Jo | 3/3/3 | Light, Small, Parry, Blaster + Scope | 52",
	}, brief(tree.Resolve(d.Roster, d.Pack)))
	assert.Empty(t, warningsOf(d), "the stated cost is now right")
}

func TestBadListsAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                                        "there is no unit of Rogue Planet",
		"Shopping\n- milk\n- eggs":                "there is no unit",
		"Name;Count;CQ\n;;\n":                     "there is no unit",
		"Mob\n1000x Mo 3/3/3":                     "line 2: the count of Mo is 1000",
		strings.Repeat("Mo 3/3/3\n", 10_001):      "more than 10000 units",
		"Mo 3/3/3 " + strings.Repeat("(", 101):    "nested deeper than 100",
		"Mo 3/3/3 " + strings.Repeat("Axe,", 9e3): "line 1: it is longer than",
		strings.Repeat("\n", 100_001):             "no more than 100000 lines",
		"Name,CQ\nMo,four":                        `line 2: under CQ, "four" is no number`,
		"Name,Count\nMo,1.5":                      `line 2: under Count, "1.5" is no count`,
		"Name,Items,CQ\nMo,Axe, Parry,3":          "line 2: it has more cells than the header",
		"Name,Items\n\"Mo,Axe\nJo,Axe":            "line 2: a cell opens with a quote that is not closed",
		"Count;CQ;RAT;DEF;Items\n1;3;3;3;Axe":     "no column called Name",
		"Item,Price\nAxe,3":                       "this is a price list",
	} {
		_, err := Read(text, games, "")
		assert.ErrorContains(t, err, want)
	}
}

func TestQuotesMakeNoNumberOfAWord(t *testing.T) {
	d, b := read(t, `Mo, CQ: "5", RAT: "lots"`, "rogue-planet")
	assert.Equal(t, []string{"5", "3"}, []string{b.Units[0].Stats[0].Value, b.Units[0].Stats[1].Value})
	assert.NotEmpty(t, d.Doubts(b)[0])
}

func warningsOf(d *Draft) []string { return d.Warnings(tree.Resolve(d.Roster, d.Pack)) }

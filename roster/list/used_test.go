package list

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/pack"
)

func countedNames(d *Draft) (names []string) {
	for _, u := range tree.Resolve(d.Roster, d.Pack).Units {
		names = append(names, u.Counted())
	}
	return names
}

func TestACountIsReadWhereverItStands(t *testing.T) {
	for _, form := range []string{
		"%[1]d\t%[2]s\t3/4/3\tCarbine", "%[1]d | %[2]s | 3/4/3 | Carbine", "(%[1]d) %[2]s 3/4/3, Carbine",
		"- (%[1]d) %[2]s 3/4/3, Carbine", "%[2]s *%[1]d 3/4/3, Carbine", "%[2]s*%[1]d 3/4/3, Carbine",
		"%[3]d - %[1]d %[2]s 3/4/3, Carbine", "%[3]d pts: %[1]dx %[2]s 3/4/3, Carbine",
		"[%[3]d] %[1]d %[2]s 3/4/3, Carbine", "%[1]dx - %[2]s 3/4/3, Carbine", "%[1]dx%[2]s 3/4/3, Carbine",
		"%[3]d\t%[1]d\t%[2]s\t3/4/3\tCarbine", "%[1]dx\t%[2]s\t3/4/3\tCarbine",
		"%[1]dx %[2]s (Carbine) 3/4/3", "%[1]dx %[2]s with a Carbine, 3/4/3", "%[1]dx %[2]s - Carbine - 3/4/3",
	} {
		text := "Mob\n" + fmt.Sprintf(form, 5, "Wardens", 160) + "\n" + fmt.Sprintf(form, 3, "Rider", 96)
		d, b := read(t, text, "")
		assert.Equal(t, pack.Whole(256), b.Total, text)
		assert.Empty(t, warningsOf(d), text)
	}
}

func TestACountIsReadFromANamesCell(t *testing.T) {
	for _, name := range []string{
		"Wardens (x5)", "Wardens (5)", "(5) Wardens", "Wardens [5 models]", "5 Wardens", "Wardens *5", "Wardens x5",
	} {
		for _, text := range []string{"Name,Stats\n" + name + ",3/4/3", "Name,Count,Stats\n" + name + ",,3/4/3"} {
			d, _ := read(t, text, "")
			assert.Equal(t, []string{"5 × Wardens"}, countedNames(d), text)
			assert.Empty(t, warningsOf(d), text)
		}
	}
}

func TestNumberingIsToldFromCounts(t *testing.T) {
	for lines, want := range map[string]struct {
		units    string
		warnings int
	}{
		"1 Mo;2 Jo;3 Al":                 {"Mo;Jo;Al", 1},
		"1\tMo;2\tJonas;3\tAl":           {"Mo;Jonas;Al", 1},
		"1 - Mo;2 - Jo":                  {"Mo;Jo", 1},
		"(1) Mo;(2) Jo;(3) Al":           {"Mo;Jo;Al", 0},
		"1 Mo;2 4x Raiders":              {"Mo;4 × Raiders", 0},
		"1 Mo;2 Raiders;3 Gunners":       {"Mo;2 × Raiders;3 × Gunners", 0},
		"(1) Mo;(2) Raiders;(3) Gunners": {"Mo;2 × Raiders;3 × Gunners", 1},
		"1 Mo;1 Jo;2 Raider":             {"Mo;Jo;2 × Raider", 0},
		"1 Mo;2 Jo;4 Al":                 {"Mo;2 × Jo;4 × Al", 1},
	} {
		d, _ := read(t, "Mob\n"+strings.ReplaceAll(lines+";", ";", " 3/3/3\n"), "")
		assert.Equal(t, want.units, strings.Join(countedNames(d), ";"), lines)
		assert.Len(t, warningsOf(d), want.warnings, lines)
	}
}

func TestAnEditedRosterKeepsItsPricesAndCounts(t *testing.T) {
	const head = "Warband: Mob\nGame: Elsewhere (battlescribe)\n• 1x Boss @ 95 pts\n"
	for _, line := range []string{
		"• 3x Riders - 120 pts", "• 3x Riders (120 pts)", "• 3x Riders [120]", "• 3x Riders: 120 points",
		"• 3x Riders: Spear, 120pts", "3x Riders - 120", "• Riders x3 @ 120 pts", "- 3 Riders = 120",
	} {
		d, b := read(t, head+line, "")
		assert.Equal(t, pack.Whole(215), b.Total, line)
		assert.Equal(t, 3, d.Roster.Units[1].Selection.Models(), line)
		assert.Empty(t, warningsOf(d), line)
	}
	d, _ := read(t, head+"• 3x Riders for 120 or so", "")
	assert.Len(t, warningsOf(d), 1)
}

func TestANameInQuotesOrAsExportedIsOnlyAName(t *testing.T) {
	for _, name := range []string{"Guard with Flamer", "Guard (Axe)", "Heavy Gunner", "Guard 2", "Guard *5", "7 - Up"} {
		for _, text := range []string{
			"Mob\nGame: Rogue Planet\n\n• " + name + ": CQ 3, RAT 3, DEF 3 @ 18 credits",
			`"` + name + `" 3/3/3`,
			"Name,Stats\n" + `"""` + name + `""",3/3/3`,
			"Name,Count,Stats,Warband,Game\n" + name + ",1,3/3/3,Mob,Rogue Planet",
		} {
			d, b := read(t, text, "")
			assert.Equal(t, []string{"1 " + name + " | 3/3/3 | Light, Small | 18"}, brief(b), text)
			assert.Empty(t, warningsOf(d), text)
		}
	}
}

// Each list is a sound one, with a number or an item put in at any place and between any marks.
func TestANumberOrAnItemIsUsedOrPointedOut(t *testing.T) {
	lists := [][]string{
		{"Mob\nMo 4/4/4\n", "Fen", " Wardens", " 3/4/3", ", Spear", ""},
		{"Mob\nMo 4/4/4\n", "- ", "2x", " Warden", ": CQ 3", ", RAT 4", ", DEF 3", ", Spear", " @ 56", ""},
		{"Mob\n", "Warden", "\n  3/4/3", "\n  ", "Pike (Spear", ")", "\n", "\nMo 4/4/4"},
		{"Mob\nMo 4/4/4\n", "Warden", "\t3/4/3", "\tSpear", ""},
		{"Name;Stats;Items\nMo;4/4/4;\n", "Wardens", ";", "3/4/3", ";", "Spear", ""},
	}
	marks := []string{
		" %s ", " (%s) ", " [%s] ", ", %s, ", " - %s - ", "\t%s\t", " with %s ", ": %s ", " *%s ", " %s* ", " | %s | ",
		" + %s ", " / %s ", " = %s ", " and %s ", " {%s} ", " %s: ",
	}
	p := games[0].Pack
	random := rand.New(rand.NewPCG(7, 7))
	for range 2000 {
		parts := lists[random.IntN(len(lists))]
		at, mark := 1+random.IntN(len(parts)-1), marks[random.IntN(len(marks))]
		number := 7 + random.IntN(12) // not 6, the price of a Spear
		item := p.Item([]string{"carbine", "parry", "machine-gun", "heavy", "leader"}[random.IntN(5)])
		isNumber, extra := random.IntN(2) == 0, item.Name
		if isNumber {
			extra = strconv.Itoa(number)
		}
		before, put := strings.Join(parts[:at], ""), fmt.Sprintf(mark, extra)
		if strings.HasSuffix(before, "\n") {
			put = strings.TrimLeft(put, " \t")
		}
		text := before + put + strings.Join(parts[at:], "")
		d, err := Read(text, games, "")
		if err != nil {
			continue
		}
		b := tree.Resolve(d.Roster, p)
		isPointedOut := len(d.Warnings(b))+len(b.Warnings()) > 0
		isUsed := slices.ContainsFunc(d.Roster.Units, func(u roster.Unit) bool {
			if isNumber {
				return u.Count == number
			}
			// A weapon with its parts in brackets may be called anything.
			namesWeapon := func(w roster.Weapon) bool { return strings.Contains(w.Name, item.Name) }
			return slices.ContainsFunc(u.Weapons, namesWeapon) ||
				(&sketch{vocabulary: &vocabulary{Pack: p}, unit: u}).hasAny([]*pack.Item{item})
		})
		assert.True(t, isUsed || isPointedOut, "%q", text)
	}
}

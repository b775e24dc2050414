package list

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/statcard"
	"muster/roster/tree"
	"muster/rules/pack"
)

// nasty is what generated names and notes are made of: mostly what a reader could take for something else.
var nasty = strings.Split(
	`Mo|Žofia|Ωμέγα|Flamer|Shield|Leader|(Leader)|Pathfinder|Trooper|Guard|3x|x3|7|3/4/3|CQ 4|Will 2|and|with|no|@ 5|`+
		`5 credits|`+
		`Total|Game:|Note:|Name|Count|Cost|"|"Big"|'|\|,|;|:|(|)|[b]|**|_|{|}|+|-|=|#|•|1.|<b>|12"|Left arm:|`+
		`format = 1|`+
		`Sword|★`+"|\t|\u00a0|\n", "|")

type dealer struct {
	*rand.Rand
	pack *pack.Pack
}

func (d dealer) text() string {
	var words []string
	for range d.IntN(4) {
		words = append(words, nasty[d.IntN(len(nasty))])
	}
	return strings.Join(words, []string{" ", " ", ""}[d.IntN(3)])
}

func (d dealer) roster(units int) *roster.Roster {
	r := &roster.Roster{
		ID: "dealt", Name: d.text(), System: d.pack.ID, Limit: pack.Amount(d.IntN(2) * d.IntN(2_000_000)),
	}
	for range units {
		r.Units = append(r.Units, d.unit())
	}
	r.Remember(d.pack)
	return r
}

func (d dealer) unit() roster.Unit {
	p := d.pack
	u := roster.NewUnit(p, "")
	if len(p.Templates) > 0 && d.IntN(2) == 0 {
		u = roster.FromTemplate(p, &p.Templates[d.IntN(len(p.Templates))])
	}
	u.ID, u.Count, u.Notes = "", 1+d.IntN(2)*d.IntN(12), d.text()
	if d.IntN(4) > 0 {
		u.Name = d.text()
	}
	for _, s := range p.Stats {
		if values := s.Values(); d.IntN(3) == 0 && values == nil {
			u.SetStat(s.ID, oneLine(d.text()))
		} else if d.IntN(3) == 0 && values != nil {
			u.SetStat(s.ID, pack.Whole(values[d.IntN(len(values))]).String())
		}
	}
	items := slices.Collect(p.Items)
	for range d.IntN(6) {
		item := items[d.IntN(len(items))]
		if item.Group.InWeapon() && !item.Own && len(u.Weapons) > 0 && d.IntN(2) == 0 {
			u.AddPart(d.IntN(len(u.Weapons)), item)
		} else {
			u.Add(item)
		}
	}
	if len(u.Items) > 0 && d.IntN(6) == 0 {
		u.Items = u.Items[1:]
	}
	if d.IntN(8) == 0 {
		u.Items = append(u.Items, roster.Choice{
			ID: "gone", Name: oneLine("Old " + d.text()), Cost: new(pack.Whole(d.IntN(3))),
		})
	}
	for i := range u.Weapons {
		d.customise(&u.Weapons[i])
	}
	return u
}

func (d dealer) customise(w *roster.Weapon) {
	if d.IntN(2) == 0 {
		w.Name = d.text()
	}
	if mounts := w.Mounts(d.pack); mounts != nil && d.IntN(2) == 0 {
		w.Slot = mounts[d.IntN(len(mounts))]
	}
	if first := d.pack.Item(w.Parts[0].ID); first.Own || first.Profile != nil && d.IntN(4) == 0 {
		w.Parts[0].Cost = new(pack.Amount(d.IntN(90_000)))
		w.SetFigure(first.Profile[0].Name, d.text())
		w.SetFigure(d.text(), d.text())
	}
}

// essence is all that a player sees of a warband.
// It leaves out the order of a unit's items, and spaces at the ends of a text.
func essence(b *tree.Warband) string {
	cards := slices.Collect(statcard.Deck(b, false))
	for _, c := range cards {
		slices.SortFunc(c.Items, func(a, b statcard.Line) int { return strings.Compare(a.Name+a.Cost, b.Name+b.Cost) })
	}
	var templates []string
	for _, u := range b.Units {
		templates = append(templates, u.Template().ID)
	}
	text, _ := json.MarshalIndent(
		[]any{b.Pack.ID, b.Roster.Title(), b.Roster.Limit, b.Total, b.Tallies, templates, cards}, "", " ")
	return string(text)
}

func TestAnyWarbandSurvivesTextAndCSV(t *testing.T) {
	for seed := range uint64(400) {
		b := Dealt(seed)
		for _, text := range []string{Text(b), string(CSV(b))} {
			d, back := read(t, text, "")
			require.Equal(t, essence(b), essence(back), "seed %d:\n%s", seed, text)
			require.Empty(t, warningsOf(d), "seed %d:\n%s", seed, text)
		}
	}
}

func TestAnOrdinaryWarbandIsWrittenPlainly(t *testing.T) {
	const text = `Dust Dogs
Game: Rogue Planet
Limit: 250 credits

• "Big" Mo, Pilot: CQ 5, RAT 4, DEF 4, Leader, Medium armour, Small size, ` +
		`Cutlass (Great + Blade), Blaster, Parry @ 84 credits
    Note: Owes money.
• 3x Raider: CQ 3, RAT 3, DEF 3, Light armour, Small size, Carbine + Scope @ 108 credits

Total: 192 credits, Energy 5
`
	_, b := read(t, text, "")
	require.Equal(t, text, Text(b))
}

func fuzzSeeds(f *testing.F, write func(*tree.Warband) string) {
	for i, s := range games {
		f.Add(write(tree.Resolve(dealer{rand.New(rand.NewPCG(1, 1)), s.Pack}.roster(2), s.Pack)), uint8(i))
	}
}

// fuzzRead holds that whatever is read can be costed and written, and that what is written reads back at the same cost.
func fuzzRead(t *testing.T, text string, game uint8) {
	d, err := Read(text, games, games[int(game)%len(games)].Pack.ID)
	if err != nil || len(text) > maxMarks/2 { // a longer one may be written out past a limit
		return
	}
	b := tree.Resolve(d.Roster, d.Pack)
	require.Len(t, d.Doubts(b), len(d.Lines))
	for _, written := range []string{Text(b), string(CSV(b))} {
		back, again := read(t, written, "")
		require.Len(t, back.Roster.Units, len(b.Units), written)
		require.Equal(t, b.Total, again.Total, written)
	}
}

func FuzzText(f *testing.F) {
	fuzzSeeds(f, Text)
	f.Add(
		"Mob (250 cr)\n1. Mo (leader) - 5/4/4+ medium/small - Gun (carbin + scope), 2x axe @ 81\n  - Parry\nTotal: 80",
		uint8(0))
	f.Add("Game: Elsewhere (battlescribe)\n• 3x Mo: Axe @ 5 pts\n  Note: Hm.", uint8(0))
	f.Fuzz(fuzzRead)
}

func FuzzCSV(f *testing.F) {
	fuzzSeeds(f, func(b *tree.Warband) string { return string(CSV(b)) })
	f.Add("Mob;;\n\nName;Qty;CQ;Armour;Parry;Items\n\"Big\" Mo;2,0;4;light;x;Axe, Gun (Carbine)\n;;;;;Shield\nTotal;2",
		uint8(0))
	f.Fuzz(fuzzRead)
}

func FuzzPrices(f *testing.F) {
	f.Add(string(PricesCSV(awkward)))
	f.Add("Prices\nName;Cost\nAxe;2,5\nCQ 4;9 cr\nToys;\nJetpack;1 200")
	f.Fuzz(func(t *testing.T, text string) {
		if prices, err := ReadPrices(text, games, ""); err == nil {
			_, err = pack.Parse(prices.After.Encode())
			require.NoError(t, err)
		}
	})
}

package sqlite

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/document"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/rules/pack"
)

// travels exports a document to a file, imports that into another library, and sees that it has come whole.
func travels(t *testing.T, from, to *Library, id string) {
	t.Helper()
	sent, err := document.ForExport(id, from.Get, from.Photo)
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "file")
	require.NoError(t, document.Output{Content: sent.Encode()}.Write(path))
	file, err := document.Read(path, nil, "")
	require.NoError(t, err)
	require.NoError(t, to.Replace(file.Document))
	arrived, err := to.Get(id)
	require.NoError(t, err)
	require.Equal(t, document.Fingerprint(sent.Bare().Compact()), document.Fingerprint(arrived.Bare().Compact()))
	if sent.Battle != nil {
		require.Len(t, arrived.Battle.Events, len(sent.Battle.Events))
	}
}

func TestWhatCouldNotBeHadBackIsNotStored(t *testing.T) {
	l := open(t, tempPath(t))
	require.NoError(t, l.Put(warband("Band")))
	for want, edit := range map[string]func(*roster.Roster){
		"more than 10000 units":     func(r *roster.Roster) { r.Units = slices.Repeat(r.Units, roster.MaxUnits+1) },
		"more than 1000 stats":      func(r *roster.Roster) { r.Units[0].Items = make([]roster.Choice, 1001) },
		"larger than 64 MB":         func(r *roster.Roster) { r.Units[0].Notes = strings.Repeat("x", 64<<20) },
		"could not be read back":    func(r *roster.Roster) { r.Units[0].Template.Cost = new(pack.MaxAmount + 1) },
		"1,000,000,000,000 at most": func(r *roster.Roster) { r.Limit = pack.MaxAmount + 1 },
	} {
		d := warband("Beyond")
		edit(d.Roster)
		assert.ErrorContains(t, l.Put(d), want)
		assert.Equal(t, "Band", nameIn(t, l, "w"))
	}
}

func TestAGameGrowsToTheLimitAndThenStillTravels(t *testing.T) {
	l := open(t, tempPath(t))
	d := battleWith()
	// A die to a line makes the indented file many times the size of what is stored.
	dice := battle.Move{Dice: map[string][]int{"many": make([]int, 1_000_000)}}
	entry := &battle.Entry{Move: dice, Text: strings.Repeat("x", 8<<20)}
	for i := range 6 {
		d.Battle.Events = append(d.Battle.Events, battle.Event{Stamp: battle.Stamp{ID: fmt.Sprint(i)}, Entry: entry})
	}
	require.NoError(t, l.Put(d))
	d.Battle.Events = append(d.Battle.Events, battle.Event{Stamp: battle.Stamp{ID: "one too many"}, Entry: entry})
	require.ErrorContains(t, l.Put(d), "the game is larger than 64 MB")
	travels(t, l, open(t, tempPath(t)), "g")
}

func TestWhatAnOlderMusterStoredBeyondTheLimitsCanBeCutDown(t *testing.T) {
	l := open(t, tempPath(t))
	withItems := func(n int) document.Document {
		d := warband("Hoard")
		d.Roster.Units[0].Items = make([]roster.Choice, n)
		return d
	}
	require.NoError(t, l.Put(withItems(0)))
	_, err := l.db.Exec("UPDATE documents SET body = ?; UPDATE listing SET text_sum = NULL",
		string(withItems(1005).Compact()))
	require.NoError(t, err)

	require.NoError(t, l.Put(withItems(1004)))
	require.NoError(t, l.Discard("w"))
	_, _, err = l.Import(inBin(t, l)[0])
	require.NoError(t, err)
	require.NoError(t, l.Put(withItems(1000)))
	assert.Error(t, l.Put(withItems(1001)))
}

// author makes random packs and warbands, with figures of every size up to the limits and past them.
type author struct{ *rand.Rand }

func pick[T any](a author, from ...T) T { return from[a.IntN(len(from))] }

func (a author) amount() pack.Amount {
	size := pick(a, 1, pack.Whole(50), pack.Whole(20_000), pack.Whole(5_000_000), pack.MaxAmount/100, pack.MaxAmount)
	return pick(a, size, size, -size, pack.Amount(a.Int64N(int64(size))), size+1)
}

func (a author) text() string {
	return pick(a, "Osk", `"quoted" \ '''`, "two\nlines\t", "[[stats]] {", "Žofia \u2028 \x00") +
		fmt.Sprint(a.IntN(1000))
}

func (a author) editPack(p *pack.Pack) error {
	entry := pack.Entry{ID: fmt.Sprint("e", a.Int()), Name: a.text()}
	switch a.IntN(6) {
	case 0, 1:
		least := pick(a, -9999, 0, 20)
		stat := pack.Stat{Entry: entry, Min: least, Max: least + a.IntN(80), Default: least, Each: a.amount()}
		stat.Kind = pick(a, "", pack.Target)
		p.Stats = append(p.Stats, stat)
	case 2:
		item := pack.Item{Entry: pack.Entry{ID: entry.ID + "i", Name: a.text()}, Cost: a.amount(), Reminder: a.text()}
		p.Groups = append(p.Groups, pack.Group{Entry: entry, Use: pick(a, "", pack.AsWeapon), Items: []pack.Item{item}})
	case 3:
		p.Templates = append(p.Templates, pack.Template{Entry: entry, Cost: a.amount()})
	case 4:
		if len(p.Stats) > 0 {
			stat := &p.Stats[a.IntN(len(p.Stats))]
			stat.SetPrice(stat.Max, a.amount())
		}
	case 5:
		if len(p.Groups) > 0 {
			p.DeleteGroup(pick(a, p.Groups...).ID)
		}
	}
	return nil
}

func (a author) editWarband(r *roster.Roster, p *pack.Pack) {
	r.Units = append(r.Units, roster.NewUnit(p, a.text()))
	if len(p.Templates) > 0 {
		r.Units = append(r.Units, roster.FromTemplate(p, new(pick(a, p.Templates...))))
	}
	u := &r.Units[a.IntN(len(r.Units))]
	u.Count = pick(a, 1, 2, 3, 4, 5, roster.MaxCount, roster.MaxCount+1)
	for item := range p.Items {
		for range pick(a, 0, 0, 0, 1, 1, 1, 2, 600) {
			u.Add(item)
		}
	}
	if a.IntN(4) == 0 {
		r.Limit = a.amount()
	}
	r.Remember(p)
}

func TestWhateverIsStoredOpensAndTravels(t *testing.T) {
	taken, refused := 0, 0
	for seed := range uint64(12) {
		a := author{rand.New(rand.NewPCG(seed, 18))}
		l, elsewhere := open(t, tempPath(t)), open(t, tempPath(t))
		p, err := pack.New("random", "Random")
		require.NoError(t, err)
		r := roster.New(p, a.text())
		for range 15 {
			if edited, err := p.Edit(a.editPack); err == nil {
				p = edited
			}
			require.NoError(t, l.Put(document.Document{Rules: &document.Rules{Pack: p}}), "seed %d", seed)
			travels(t, l, elsewhere, document.PackID(p.ID))

			edited := r.Clone()
			a.editWarband(edited, p)
			foreseen := new(document.Validator).Validate(document.Document{Roster: edited})
			err := l.Put(document.Document{Roster: edited})
			require.Equal(t, foreseen == nil, err == nil,
				"seed %d: the window's check and the library's: %v", seed, err)
			if err != nil {
				refused++
				continue
			}
			r = edited
			taken++
			travels(t, l, elsewhere, r.ID)
			arrived, err := elsewhere.Get(r.ID)
			require.NoError(t, err)
			require.Equal(t, tree.Resolve(r, p).Total, tree.Resolve(arrived.Roster, p).Total, "seed %d", seed)
		}
	}
	assert.Greater(t, taken, 60)
	assert.Greater(t, refused, 10)
}

func TestAnEntryThatCouldNotBeReplayedIsNotStored(t *testing.T) {
	l := open(t, tempPath(t))
	require.NoError(t, l.Put(battleWith("a")))
	for want, spoil := range map[string]func(*battle.Event){
		"there is no side 2":   func(e *battle.Event) { e.Entry.Effects = []battle.Effect{battle.Add(2, "energy", 1)} },
		"not the latest entry": func(e *battle.Event) { e.Entry, e.Undo = nil, "z" },
	} {
		d := battleWith("a", "b")
		spoil(&d.Battle.Events[1])
		assert.ErrorContains(t, l.Put(d), want)
	}
}

package rulebook

import (
	"strings"

	"muster/rules/dice"
	"muster/rules/english"
	"muster/rules/pack"
	"muster/ui/internal/shell"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

var tablesTab = tab{
	name: "Tables",
	empty: "A roll table says what each result of some dice means: injuries, events, loot. In a game, " +
		"Roll on a table logs it.",
	entries: func(b *book) (entries []entry) {
		for _, t := range b.pack.Tables {
			e := entry{
				key: "table " + t.ID,
				row: widgets.RowData{
					Name: t.Name, Detail: english.Counted(len(t.Rows), "row"), Figure: t.Dice.String(),
				},
				fill: func(f *form) { readTable(f, t) },
			}
			if mine(b, func(p *pack.Pack) []pack.Table { return p.Tables }, t.ID) {
				e.fill = func(f *form) { writeTable(f, t.ID) }
				e.remove = func(p *pack.Pack) { p.Tables = pack.Delete(p.Tables, t.ID) }
			}
			if b.draftOf(t.ID) != "" && e.remove != nil {
				e.row.Detail, e.row.Icon = "Your latest rows have a mistake", style.Warning
			}
			entries = append(entries, e)
		}
		return entries
	},
	adds: func(b *book) []addition {
		return []addition{{"Table", "What is the table called?", func(p *pack.Pack, e pack.Entry) string {
			b.keepDraft(e.ID, "")
			p.Tables = append(p.Tables, pack.Table{
				Entry: e,
				Dice:  dice.Sum{Count: 1, Sides: 6},
				Rows:  []pack.Row{{Roll: pack.Span{From: 1, To: 6}, Result: "Nothing happens"}},
			})
			return "table " + e.ID
		}}}
	},
}

func readTable(f *form, t pack.Table) {
	rows := widgets.Column(widgets.Near, widgets.Heading(t.Dice.String()))
	for _, row := range t.Rows {
		roll := widgets.Wide(56, widgets.NewText(row.Roll.String()).Bold())
		rows.Add(widgets.Well(widgets.Line(roll, widgets.NewText(row.Result).Wrapped(), nil)))
	}
	f.add(rows)
}

// A table that is half typed has gaps, so it cannot be in the pack. It waits
// among the settings, as its dice on one line and then its rows.
func (b *book) draftOf(table string) string {
	return b.screen.shell.Workspace.Setting(draftKey(b.id, table))
}

func (b *book) keepDraft(table, text string) {
	b.screen.shell.Workspace.KeepDraft(draftKey(b.id, table), text)
}

func draftKey(system, table string) string { return "rules.draft." + system + "." + table }

func writeTable(f *form, id string) {
	e := edit(f, func(p *pack.Pack) *pack.Table { return pack.Find(p.Tables, id) })
	roll, rows := field("d6"), widgets.NewStory("1-2: A quiet night\n3-5: Rain\n6: An ambush", 12, func(string) {})
	fault := widgets.Warning("")
	read := func(p *pack.Pack) (err error) {
		t := e.in(p)
		t.Dice, err = dice.ParseSum(roll.Text)
		if err != nil {
			return err
		}
		return t.ReadRows(rows.Text)
	}
	tell := func(err error) {
		fault.SetOrHide("")
		if err != nil {
			fault.SetOrHide(shell.Sentence(err) +
				" What you have typed is kept, and games use the table as it was until this is mended.")
		}
	}
	typed := func(string) {
		err, draft := f.try(f.key+" rows", read), ""
		tell(err)
		if err != nil {
			draft = roll.Text + "\n" + rows.Text
		}
		f.keepDraft(id, draft)
		f.update()
	}
	roll.Typed, rows.Typed, f.first = typed, typed, roll
	roll.Put(e.now().Dice.String())
	rows.Put(e.now().Written())
	if dice, text, drafted := strings.Cut(f.draftOf(id), "\n"); drafted {
		roll.Put(dice)
		rows.Put(text)
		_, err := f.pack.Edit(read)
		tell(err)
	}
	f.add(
		widgets.Line(nil, e.text("Name", "", func(t *pack.Table) *string { return &t.Name }),
			widgets.Wide(narrow, captioned("Dice", roll))),
		captioned("Rows: one to a line, the roll and then its result", rows), fault)
}

package gargant

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/rules/english"
	"muster/rules/pack"
	"muster/rules/systems/gargant"
	"muster/ui/internal/page"
)

// This file has the plates of a Titan that are no part of its body: its orders, repairs and reactor overload.

func (t *titan) orders(width float64) plate {
	if t.terse {
		return t.liveOrders(width)
	}
	pl := plate{name: "Orders", aside: "In Strategy"}
	pl.rows = append(prose(width, "*An order* passes on a *D10* at or above Command."), breath)
	for pair := range slices.Chunk(gargant.OrderNames(), 2) {
		pl.rows = append(pl.rows, page.Row{Height: t.holeStep() + 1, Draw: func(p *page.Page, x, y float64) {
			for i, order := range pair {
				r, fill := page.Box(x+float64(i)*width/2, y+0.5, 2*t.holeR, 2*t.holeR), page.White
				if t.IsUnder(order) {
					fill = navy
				}
				hole(p, r, fill, page.Black, "")
				p.Text(r.Right()+1.2, r.Centre().Y+1, page.Bold(8, page.Black), order)
			}
		}})
	}
	return pl
}

func (t *titan) liveOrders(width float64) plate {
	offer := t.Use(gargant.Head)
	pl := plate{name: "Orders", under: func(r page.Rect) { t.spot(r, offer.Label, offer.Move) }}
	given := slices.DeleteFunc(gargant.OrderNames(), func(order string) bool { return !t.IsUnder(order) })
	present := page.Bold(9, navy).Span(cmp.Or(strings.Join(given, ", "), "No order"))
	pl.rows = append(page.Paragraph(width, present), breath)

	modifier := t.OrderModifier()
	if t.FailsOrders() {
		pl.rows = append(pl.rows, warning(width, "Every order fails, with its Head wrecked")...)
		return pl
	}
	needs := t.Figure("command") - modifier.Amount
	pl.rows = append(pl.rows, prose(width, fmt.Sprintf("An order needs *%d+* on a D10.", needs))...)
	if modifier.Amount != 0 {
		pl.rows = append(pl.rows, warning(width, modifier.String())...)
	}
	return pl
}

func (t *titan) damageControl(width float64) plate {
	offer := t.Use(gargant.Body)
	isOffered := t.Phase() == gargant.DamageControl && offer.Label != ""
	pl := plate{name: "Damage control"}
	if isOffered {
		pl.under = func(r page.Rect) { t.spot(r, offer.Label, offer.Move) }
	}
	clades := english.Counted(t.Figure("servitor-clades"), "Servitor Clade")
	if t.star("servitor-clades") != "" {
		clades += "∗"
	}
	needs := func(id string) string { return fmt.Sprintf("%d+%s", t.Figure(id), t.star(id)) }
	repairs := []result{
		{fmt.Sprintf("%d+", gargant.VentOn), "*Vent* the reactor by one hole.", "Vent the reactor"},
		{needs("raise-shields"), "*Raise* the shields by one hole.", "Raise shields"},
		{needs("relight-shields"), "*Relight* shields that have collapsed.", "Relight shields"},
		{needs("mend-critical"), "*Mend* one level of critical damage.", "Mend a critical"},
	}
	pl.rows = slices.Concat(prose(width, "*"+clades+":* a D6 each."), []page.Row{breath}, t.resultTable(repairs, width))
	if !t.terse {
		pl.rows = slices.Concat(pl.rows, []page.Row{breath}, prose(width, "*A weapon* takes the number on its plate."))
	}
	return pl
}

func (t *titan) overload(width float64) plate {
	roll, isDue := t.Overload()
	pl := t.duePlate("Overload", "In orange or red", roll, isDue)
	if t.terse {
		zones := []result{{roll: "D6", terse: "In orange"}, {roll: "D10", terse: "In red"}}
		pl.rows = slices.Concat(prose(width, "Roll before damage control."), []page.Row{breath},
			t.resultTable(zones, width), []page.Row{breath})
		return pl
	}
	if rows := t.overloadRows(width); rows != nil {
		pl.rows = append(prose(width, "In Damage Control: roll a *D6* in orange, a *D10* in red."), rows...)
		return pl
	}
	pl.rows = prose(width, "In Damage Control: roll a *D6* in orange, a *D10* in red, on your rulebook's table. "+
		"Copy it here, if you like.")
	line := page.Row{Height: 5.5, Draw: func(p *page.Page, x, y float64) {
		t.writeIn(p, page.Box(x, y, width, 5.5), "", "")
	}}
	pl.rows = append(pl.rows, slices.Repeat([]page.Row{line}, 5)...)
	return pl
}

// overloadRows returns a line for each row of the players' table, or nil while that is blank.
// A table that is too long for the plate goes among the notes.
func (t *titan) overloadRows(width float64) (rows []page.Row) {
	const mostRows = 7
	table := pack.Find(t.pack.Tables, gargant.OverloadTable)
	if table == nil || table.IsBlank() {
		return nil
	}
	if len(table.Rows) > mostRows {
		t.note(table.Name, table.Written())
		return prose(width, "The table is among the notes.")
	}
	style := page.Plain(7, page.Black)
	for _, row := range table.Rows {
		line := t.brief(table.Name, row.Roll.String()+": "+row.Result, style, width)
		rows = append(rows, page.Paragraph(width, style.Span(line))...)
	}
	return rows
}

package printouts

import (
	"fmt"
	"slices"
	"strings"

	"muster/rules/english"
	"muster/rules/pack"
	"muster/ui/internal/page"
)

// afterBattle is the reference at the end of a campaign sheet: the pack's steps, and its tables.
func (c campaignSheet) afterBattle() []page.Row {
	rules := &c.state.Pack.Campaign
	steps := [][]string{{"Step", "For", "What to do"}}
	for i, step := range rules.Steps {
		steps = append(steps, []string{
			fmt.Sprintf("%d. %s", i+1, step.Name), page.Joined(", ", takenBy(step.Per), condition(step.When)),
			english.Capitalised(consequences(rules, step.Do, step.Table)),
		})
	}
	half := c
	half.columns = 2
	var tables [][]page.Row
	for _, table := range rules.Tables {
		tables = append(tables, half.rulesTable(table.Name, resultsOf(rules, table)))
	}
	purchases := [][]string{{"Advance", "Experience"}}
	for _, p := range rules.Purchases {
		purchases = append(purchases, []string{p.Name, page.Joined(", ", fmt.Sprint(p.Experience), condition(p.When))})
	}
	tables = append(tables, half.rulesTable("Advances to buy", purchases))
	tables = slices.DeleteFunc(tables, func(rows []page.Row) bool { return rows == nil })
	return append(c.whole(c.rulesTable("After the battle", steps)), c.inPairs(tables...)...)
}

func takenBy(repeat pack.Repeat) string {
	switch repeat {
	case pack.EachModel:
		return "Each model"
	case pack.EachAdvance:
		return "Each advance earned"
	}
	return "The warband"
}

func condition(when pack.Formula) string {
	if !when.IsSet() {
		return ""
	}
	return "if " + when.Printed()
}

// consequences words some orders, and the table that follows them.
func consequences(rules *pack.Campaign, orders []pack.Order, tableID string) string {
	var parts []string
	for _, order := range orders {
		parts = append(parts, pack.Written(order.Text).Printed())
	}
	table := pack.Find(rules.Tables, tableID)
	switch {
	case table == nil:
	case table.IsChoice():
		parts = append(parts, "choose from “"+table.Name+"”")
	default:
		parts = append(parts, "roll on “"+table.Name+"”")
	}
	return strings.Join(parts, "; ")
}

func resultsOf(rules *pack.Campaign, table pack.CampaignTable) [][]string {
	rows := [][]string{{table.Dice.String(), "Result (the first that applies)"}}
	if table.IsChoice() {
		rows[0] = []string{"Choose", "Result"}
	}
	for _, row := range table.Rows {
		follows := consequences(rules, row.Do, row.Then)
		if table.IsChoice() {
			rows = append(rows, []string{row.Result, page.Joined(": ", condition(row.When), follows)})
			continue
		}
		result := page.Joined(", ", row.Result, condition(row.When))
		rows = append(rows, []string{row.Roll.String(), page.Joined(": ", result, follows)})
	}
	return rows
}

// rulesTable sets a table whose first row is its head. With no other rows, it returns nil.
func (c campaignSheet) rulesTable(heading string, rows [][]string) []page.Row {
	if len(rows) < 2 {
		return nil
	}
	cells := make([][][]page.Span, len(rows))
	for i, row := range rows {
		for column, text := range row {
			style := page.Style{Size: 8.5, Ink: page.Black, Bold: i == 0 || column == 0}
			cells[i] = append(cells[i], []page.Span{style.Span(text)})
		}
	}
	return c.headed(heading, campaignType, page.Table(c.width(), cells)...)
}

package rules

import (
	"fmt"

	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/pack"
)

type tableResult struct {
	Roll   int    `json:"roll"`
	Result string `json:"result"`
	row    battle.Facet
}

func (r tableResult) String() string { return fmt.Sprintf("%s (on a %d)", r.Result, r.Roll) }

func (r tableResult) Facets() []battle.Facet {
	return []battle.Facet{r.row, battle.Amount("Roll", r.Roll)}
}

func tableChecks(p *pack.Pack) (checks []Check) {
	for _, t := range p.Tables {
		if !t.Refereed {
			checks = append(checks, Check{
				Name: t.ID, Title: t.Name,
				Settings: Settings{
					Params: []Param{{Name: "mod", Label: "Modifier", Default: "0", Min: -999, Max: 999}},
				},
				Roll: func(args Args, _ pack.Rulings, source dice.Source) Outcome {
					total := t.Dice.Roll(source) + args.Int("mod")
					row := t.Row(total)
					return tableResult{total, row.Result, battle.RowFacet(row)}
				},
			})
		}
	}
	return checks
}

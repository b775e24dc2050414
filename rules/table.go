package rules

import (
	"fmt"

	"muster/rules/dice"
	"muster/rules/pack"
)

type tableResult struct {
	Roll   int    `json:"roll"`
	Result string `json:"result"`
}

func (r tableResult) String() string { return fmt.Sprintf("%s (on a %d)", r.Result, r.Roll) }

func tableChecks(p *pack.Pack) (checks []Check) {
	for _, t := range p.Tables {
		if !t.Refereed {
			checks = append(checks, Check{
				Name: t.ID, Params: []Param{{Name: "mod", Default: "0", Min: -999, Max: 999}},
				Roll: func(args Args, _ pack.Rulings, source dice.Source) Outcome {
					total, row := t.Roll(source, args.Int("mod"))
					return tableResult{total, row.Result}
				},
			})
		}
	}
	return checks
}

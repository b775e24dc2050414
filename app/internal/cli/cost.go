package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"muster/roster"
	"muster/roster/document"
	"muster/rules"
	"muster/rules/pack"
)

type costCmd struct {
	File   string `arg:"" help:"A warband file."`
	System string `help:"The game that the file must be for." placeholder:"ID"`
	Pack   string `help:"Take the prices from this pack file." placeholder:"FILE"`
	JSON   bool   `help:"Print JSON."`
}

func (c costCmd) Run(e *env) error {
	d, err := readKind(c.File, document.KindRoster)
	if err != nil {
		return err
	}
	r := d.Roster
	systems, err := c.prices(e, d)
	if err != nil {
		return err
	}
	if c.System != "" && !strings.EqualFold(c.System, r.System) {
		return fmt.Errorf("%s is for %s, and not for %s", c.File, r.System, c.System)
	}

	bill := roster.Cost(r, systems.Get(r.System).Pack)
	if c.JSON {
		return e.printJSON(costJSON(bill))
	}
	defer e.warn(bill.Warnings()...)
	return printBill(e, bill)
}

// prices returns the games, with the rules that the warband is to be costed under.
func (c costCmd) prices(e *env, d document.Document) (rules.Systems, error) {
	if c.Pack == "" {
		return e.under(d, e.systems()), nil
	}
	given, err := readKind(c.Pack, document.KindPack)
	if err != nil {
		return nil, err
	}
	if system := given.Summary().System; system != d.Roster.System {
		return nil, fmt.Errorf("%s is for %s, and the pack %s is for %s", c.File, d.Roster.System, c.Pack, system)
	}
	systems, warnings, err := given.Rules.Over(e.Systems)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.Pack, err)
	}
	e.warn(warnings...)
	return systems, nil
}

func printBill(e *env, b *roster.Bill) error {
	w := tabwriter.NewWriter(e.out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "%s (%s)\n", b.Roster.Title(), b.Pack.Name)
	for _, u := range b.Units {
		if !b.Priced() {
			fmt.Fprintf(w, "  %d × %s\n", u.Unit.Count, u.Unit.Title())
			continue
		}
		var terms []string
		for _, term := range u.Breakdown() {
			terms = append(terms, strings.ToLower(term.Name)+" "+term.Cost.String())
		}
		fmt.Fprintf(w, "  %d × %s\t%4s\t%s\n", u.Unit.Count, u.Unit.Title(), u.Total, strings.Join(terms, " + "))
	}
	fmt.Fprintf(w, "Total %s\n", b.Standing())
	for _, t := range b.Tallies {
		fmt.Fprintln(w, t)
	}
	return w.Flush()
}

type billJSON struct {
	Name     string                 `json:"name"`
	System   string                 `json:"system"`
	Total    pack.Amount            `json:"total"`
	Costs    map[string]pack.Amount `json:"costs"`
	Energy   *int                   `json:"energy,omitempty"`
	Units    []unitCostJSON         `json:"units"`
	Warnings []string               `json:"warnings"`
}

type unitCostJSON struct {
	Name  string      `json:"name"`
	Count int         `json:"count"`
	Cost  pack.Amount `json:"cost"`
}

func costJSON(b *roster.Bill) billJSON {
	out := billJSON{
		Name: b.Roster.Title(), System: b.Roster.System, Total: b.Total,
		Costs: map[string]pack.Amount{}, Units: []unitCostJSON{}, Warnings: b.Warnings(),
	}
	if b.Pack.Money() != "" {
		out.Costs[b.Pack.Money()] = b.Total
	}
	for _, t := range b.Tallies {
		if t.ID == "energy" {
			out.Energy = &t.Value
		}
	}
	for _, u := range b.Units {
		out.Units = append(out.Units, unitCostJSON{u.Unit.Title(), u.Unit.Count, u.Total})
	}
	return out
}

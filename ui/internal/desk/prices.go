package desk

import (
	"context"
	"errors"
	"slices"
	"strings"

	"muster/roster/document"
	"muster/roster/list"
)

// AskForPrices lets the player choose a price list for a game, and offers what it changes.
func (d *Desk) AskForPrices(system string) {
	d.askForFile(settingFolder, nil, func(path string) {
		var prices *list.Prices
		source, err := document.Open(path)
		if err == nil {
			prices, err = source.Prices(d.Systems(), system)
		}
		if err != nil {
			d.Fail("That cannot be imported", err)
			return
		}
		d.offerPrices(prices)
	})
}

func (d *Desk) offerPrices(prices *list.Prices) {
	p := prices.Before
	if prices.Changes == nil {
		d.Tell("No price changes", Abridged(append([]string{"The list has the prices that " + p.Name + " has already."}, prices.Warnings...), 8))
		return
	}
	impacts := d.Workspace.Impacts(context.Background(), p, prices.After)
	parts := []string{Abridged(prices.Changes, 8), Abridged(prices.Warnings, 4), Abridged(impacts, 4)}
	text := strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n")
	d.Confirm("Change the prices of "+p.Name+"?", text, "Change them", func() {
		err := d.Workspace.RulesFault(p.ID)
		if err == nil && d.Workspace.Outdated(p) {
			err = errors.New("the prices have changed since this list was read; import it again")
		}
		if err != nil {
			d.Fail("That cannot be imported", err)
			return
		}
		rules, _ := d.Workspace.RulesFor(prices.After)
		history := d.NewHistory()
		if history.Put(rules, "", "") {
			d.Status.Offer("Changed the prices of "+p.Name+".", "Undo", func() { history.Undo() })
		}
	})
}

package desk

import (
	"cmp"
	"errors"
	"fmt"

	"muster/roster/document"
	"muster/roster/list"
	"muster/rules/pack"
)

// AskForPrices lets the player choose a price list for a game, and offers what it changes.
func (d *Desk) AskForPrices(system string) {
	d.askForFile(func(path string) { d.ImportPrices(path, system) })
}

// ImportPrices offers what a price list changes. It is for the given game, unless it names another.
func (d *Desk) ImportPrices(path, system string) {
	source, err := document.Open(path)
	var prices *list.Prices
	if text, isList := source.List(d.Systems); isList {
		if prices, err = list.ReadPrices(text, d.Systems, system); err != nil {
			err = fmt.Errorf("%s: %w", path, err)
		}
	} else if err == nil {
		_, err = source.Read(d.Systems, system)
		err = cmp.Or(err, list.ErrNoPrices)
	}
	if err != nil {
		d.Fail("That cannot be imported", err)
		return
	}
	d.offerPrices(prices)
}

func (d *Desk) offerPrices(prices *list.Prices) {
	p := prices.Before
	if prices.Changes == nil {
		d.Tell("No price changes", Abridged(append([]string{"The list has the prices that " + p.Name + " has already."}, prices.Warnings...), 8))
		return
	}
	text := Abridged(prices.Changes, 8)
	for _, more := range [][]string{prices.Warnings, d.Impacts(p, prices.After)} {
		if more != nil {
			text += "\n\n" + Abridged(more, 4)
		}
	}
	d.Confirm("Change the prices of "+p.Name+"?", text, "Change them", func() {
		if d.Outdated(p) || d.Fault(p.ID) != nil {
			d.Fail("That cannot be imported", cmp.Or(d.Fault(p.ID), errors.New("the prices have changed since this list was read; import it again")))
			return
		}
		rules := &document.Rules{Pack: prices.After}
		if original := d.Systems.Get(p.ID).Original(); original != nil {
			rules = &document.Rules{Changes: pack.Diff(original, prices.After)}
		}
		history := d.NewHistory()
		history.Put(document.Document{Rules: rules}, "", "")
		d.Status.Offer("Changed the prices of "+p.Name+".", "Undo", func() { history.Undo() })
	})
}

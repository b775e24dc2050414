package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"muster/roster"
	"muster/rules/formula"
	"muster/rules/pack"
)

// This file has what a player can do to a warband at any time: sell, buy, and change things by hand.

// enter returns the change that adds an entry after the warband's last game.
func (w *Warband) enter(name, text string, effects []Effect) Change {
	entry := &Entry{Warband: w.ID, Order: w.entries, Name: name, Text: text, Effects: effects}
	if w.lastGame != nil {
		entry.After, entry.Date = w.lastGame.ID, w.lastGame.Date
	}
	return Change{Label: name, Facts: []Fact{{Slot: entrySlots + roster.NewID(), Entry: entry}}}
}

// saleNames answers for sells_for.
type saleNames struct {
	warbandNames
	paid pack.Amount
}

func (n saleNames) Value(ref formula.Ref) formula.Value {
	if ref == pack.ThePaid {
		return n.paid.Value()
	}
	return n.warbandNames.Value(ref)
}

// SellsFor returns what gear or a holding fetches. That follows from what was paid, and never from its price today.
func (w *Warband) SellsFor(gear Gear) pack.Amount {
	rule := w.pack.Campaign.SellsFor
	if !rule.IsSet() {
		return gear.Paid
	}
	price, _ := rule.Amount(saleNames{warbandNames{w}, gear.Paid}) // 0 if it cannot be worked out
	return price
}

// Sell returns the change that sells a model's gear or, if v is nil, the stash's.
func (w *Warband) Sell(v *Veteran, gear Gear) Change {
	effects := []Effect{gear.givenUpBy("")}
	what := "Sells " + gear.Name
	if v != nil {
		effects = []Effect{gear.givenUpBy(v.ID), {Op: OpRemoveItem, Model: v.ID, Key: gear.ID, Name: gear.Name}}
		what += " of " + v.Name
	}
	return w.deal(what, w.SellsFor(gear), effects...)
}

// deal returns the change of a sale or, for an amount below 0, of a purchase.
func (w *Warband) deal(what string, amount pack.Amount, effects ...Effect) Change {
	effects = append(effects, Effect{Op: OpMoney, Name: what, Money: amount})
	return w.enter("Trade", fmt.Sprintf("%s, for %s.", what, w.Money(max(amount, -amount))), effects)
}

// HoldingsForSale returns the pack's holdings that the warband may have more of.
func (w *Warband) HoldingsForSale() []pack.Holding {
	return slices.DeleteFunc(slices.Clone(w.pack.Campaign.Holdings), func(h pack.Holding) bool {
		return h.Max > 0 && countGear(w.Holdings, h.ID) >= h.Max
	})
}

// BuyHolding returns the change that buys a holding.
func (w *Warband) BuyHolding(h pack.Holding) Change {
	return w.deal("Buys "+h.Name, -h.Cost, Effect{Op: OpHolding, Key: h.ID, Name: h.Name, Amount: 1, Money: h.Cost})
}

// SellHolding returns the change that sells one of the warband's Holdings.
func (w *Warband) SellHolding(h Gear) Change {
	sold := Effect{Op: OpHolding, Key: h.ID, Name: h.Name, Amount: -1, Money: h.Paid}
	return w.deal("Sells "+h.Name, w.SellsFor(h), sold)
}

// Purchases returns the advances that a model can buy now.
func (w *Warband) Purchases(v *Veteran) []pack.Purchase {
	return slices.DeleteFunc(slices.Clone(w.pack.Campaign.Purchases), func(p pack.Purchase) bool {
		return v.Experience-v.Spent < p.Experience || !p.When.Holds(w.namesOf(v))
	})
}

// Buy returns the change by which a model spends experience on an advance.
func (w *Warband) Buy(v *Veteran, p pack.Purchase) (Change, error) {
	scratch := w.clone()
	gains, err := scratch.obey(p.Do, scratch.Model(v.ID), p.Name)
	if err != nil {
		return Change{}, err
	}
	effects := append([]Effect{{Op: OpSpend, Model: v.ID, Amount: p.Experience}}, gains...)
	return w.enter("Advance", w.sentence(v, w.clauses(effects), true), effects), nil
}

// Adjustment is a change that the player makes by hand. Any part of it may be left out.
type Adjustment struct {
	Note    string // such as "Chest wound", which stays on a model's card
	Money   pack.Amount
	Loot    string // the name of something for the stash
	Holding string // the name of something that the warband comes to own

	// These are for a model.
	Experience  int
	GamesToMiss int            // more, or fewer
	Stats       map[string]int // how far to move each, by its id
	Heals       []string       // marks to take off
	Dies        bool
	Returns     bool
}

// Adjust returns the change that makes an adjustment to a model or, if v is nil, to the warband.
// It has no facts if the adjustment is empty.
func (w *Warband) Adjust(v *Veteran, a Adjustment) Change {
	var effects []Effect
	if v != nil {
		effects = w.adjustModel(v, a)
	}
	if a.Money != 0 {
		effects = append(effects, Effect{Op: OpMoney, Name: cmp.Or(a.Note, "By hand"), Money: a.Money})
	}
	if a.Loot != "" {
		effects = append(effects, w.loot(a.Loot).receivedBy(""))
	}
	if a.Holding != "" {
		effects = append(effects, Effect{Op: OpHolding, Key: a.Holding, Name: a.Holding, Amount: 1})
	}
	clauses := w.clauses(effects)
	if a.Note != "" {
		clauses = slices.Insert(clauses, 0, a.Note)
	}
	if a.Dies {
		clauses = append(clauses, "dies")
	}
	if len(clauses) == 0 {
		return Change{}
	}
	return w.enter("By hand", w.sentence(v, clauses, true), effects)
}

// loot returns the pack's item of some name, so that a model can take it from the stash, or else just the name.
func (w *Warband) loot(name string) Gear {
	for item := range w.pack.Items {
		if pack.SameWords(item.Name, name) {
			return Gear{ID: item.ID, Name: item.Name}
		}
	}
	return Gear{ID: name, Name: name}
}

func (w *Warband) adjustModel(v *Veteran, a Adjustment) (effects []Effect) {
	add := func(wanted bool, e Effect) {
		if wanted {
			e.Model = v.ID
			effects = append(effects, e)
		}
	}
	add(a.Note != "", Effect{Op: OpMark, Name: a.Note})
	add(a.Experience != 0, Effect{Op: OpExperience, Amount: a.Experience})
	for i, stat := range w.pack.Stats {
		effects = append(effects, w.statEffects(v, &w.pack.Stats[i], formula.Add, a.Stats[stat.ID])...)
	}
	for _, mark := range a.Heals {
		add(true, Effect{Op: OpUnmark, Name: mark})
	}
	add(a.GamesToMiss != 0, Effect{Op: OpMiss, Amount: a.GamesToMiss})
	add(a.Dies, Effect{Op: OpDie})
	add(a.Returns, Effect{Op: OpRevive})
	return effects
}

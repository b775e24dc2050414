package campaign

import (
	"fmt"
	"strconv"

	"muster/rules/formula"
	"muster/rules/pack"
)

// This file turns a pack's orders, such as "add 1 to Fight", into effects.

// mostAtOnce limits how many of an item or a holding one order can give.
const mostAtOnce = 100

// effectsOf returns what an order does to a model, or to the warband if that is nil, once its amount is known.
// A change to the treasury is put in the ledger under the reason.
func (w *Warband) effectsOf(order *formula.Change, amount formula.Value, v *Veteran, reason string) []Effect {
	ref := order.Name.Ref
	now := w.namesOf(v).Value(ref)
	if ref == pack.TheTreasury {
		return w.pay(changeTo(order.Verb, money(now), money(amount)), reason)
	}
	by := changeTo(order.Verb, now.Int(), amount.Int())
	switch {
	case by == 0:
		return nil
	case ref.Class == pack.OfHolding:
		by = max(-now.Int(), min(by, mostAtOnce))
		return []Effect{{Op: OpHolding, Key: ref.ID, Name: order.Name.Text, Amount: by}}
	case ref.Class == pack.OfStashed:
		return w.stashEffects(w.pack.Item(ref.ID), by)
	case ref.Class == pack.OfItem:
		return w.itemEffects(v, w.pack.Item(ref.ID), now.Int(), now.Int()+by)
	case ref.Class == pack.OfStat:
		return w.statEffects(v, w.pack.Stat(ref.ID), order.Verb, by)
	case ref == pack.TheExperience:
		return []Effect{{Op: OpExperience, Model: v.ID, Amount: max(by, -v.Experience)}}
	case ref == pack.TheGamesToMiss:
		return []Effect{{Op: OpMiss, Model: v.ID, Amount: by}}
	case by > 0:
		return []Effect{{Op: OpDie, Model: v.ID}}
	}
	return []Effect{{Op: OpRevive, Model: v.ID}}
}

// changeTo returns what an order adds to a number.
func changeTo[N int | pack.Amount](verb formula.Verb, now, amount N) N {
	switch verb {
	case formula.Take:
		return -amount
	case formula.Set:
		return amount - now
	}
	return amount
}

func money(v formula.Value) pack.Amount {
	thousandths, _ := v.Scaled(int(pack.Whole(1))) // a sum that does not fit is far beyond what can be stored
	return max(-pack.MaxAmount, min(pack.MaxAmount, pack.Amount(thousandths)))
}

// pay returns the effect of a step on the treasury, which it never takes below 0.
func (w *Warband) pay(amount pack.Amount, reason string) []Effect {
	amount = max(amount, -max(0, w.Treasury))
	return []Effect{{Op: OpMoney, Name: reason, Money: amount}}
}

func (w *Warband) stashEffects(item *pack.Item, by int) (effects []Effect) {
	for range min(by, mostAtOnce) {
		effects = append(effects, Effect{Op: OpReceive, Key: item.ID, Name: item.Name})
	}
	for _, held := range w.Stash {
		if held.ID == item.ID && len(effects) < -by {
			effects = append(effects, held.givenUpBy(""))
		}
	}
	return effects
}

func (g Gear) givenUpBy(model string) Effect {
	return Effect{Op: OpGiveUp, Model: model, Key: g.ID, Name: g.Name, Money: g.Paid}
}

func (g Gear) receivedBy(model string) Effect {
	return Effect{Op: OpReceive, Model: model, Key: g.ID, Name: g.Name, Money: g.Paid}
}

// statEffects moves a stat within its range. For a die, to add 1 is to take the next size.
func (w *Warband) statEffects(v *Veteran, stat *pack.Stat, verb formula.Verb, by int) []Effect {
	if verb == formula.Set && stat.Kind == pack.Die {
		now, _ := v.raised(stat, 0, w.pack)
		wanted := strconv.Itoa(now + by)
		return []Effect{{Op: OpSetStat, Model: v.ID, Key: stat.ID, Name: stat.FullName(), Value: wanted}}
	}
	_, moved := v.raised(stat, by, w.pack)
	if moved == 0 {
		return nil
	}
	return []Effect{{Op: OpRaise, Model: v.ID, Key: stat.ID, Name: stat.FullName(), Amount: moved}}
}

// itemEffects takes a model from having so many of an item, or that value of it, to another number. It is all free.
func (w *Warband) itemEffects(v *Veteran, item *pack.Item, had, has int) (effects []Effect) {
	gain := Effect{Op: OpAddItem, Model: v.ID, Key: item.ID, Name: item.Name}
	losses, gains := min(had, had-has), min(has-had, mostAtOnce)
	if item.HasValue() {
		losses, gains = min(1, had), min(1, has)
		gain.Value = strconv.Itoa(max(item.MinValue, min(item.MaxValue, has)))
		gain.Name = fmt.Sprintf("%s (%s)", item.Name, gain.Value)
	}
	for range losses {
		effects = append(effects, v.loss(item)...)
	}
	if gains > 0 && had == 0 && item.Group.Max == 1 {
		for _, held := range v.Unit.Items {
			if other := w.pack.Item(held.ID); other != nil && other.Group == item.Group {
				effects = append(effects, v.loss(other)...)
			}
		}
	}
	for range gains {
		effects = append(effects, gain)
		if w.pack.Campaign.Sells(item) {
			effects = append(effects, Gear{ID: item.ID, Name: item.Name}.receivedBy(v.ID))
		}
	}
	return effects
}

// loss returns the effects that take an item from a model, with any note of what was paid for it.
func (v *Veteran) loss(item *pack.Item) []Effect {
	effects := []Effect{{Op: OpRemoveItem, Model: v.ID, Key: item.ID, Name: item.Name}}
	if at := indexOfGear(v.Gear, item.ID); at >= 0 {
		effects = append(effects, v.Gear[at].givenUpBy(v.ID))
	}
	return effects
}

// obey returns the effects of some orders that have no dice, and applies them.
func (w *Warband) obey(orders []pack.Order, v *Veteran, reason string) (effects []Effect, err error) {
	for _, order := range orders {
		amount, err := order.Amount.Eval(w.namesOf(v))
		if err != nil {
			return nil, unworkable(order, err)
		}
		effects = append(effects, w.applyAll(w.effectsOf(order.Change, amount, v, reason))...)
	}
	return effects, nil
}

func unworkable(order pack.Order, cause error) error {
	return fmt.Errorf("“%s” cannot be worked out, as %w", order.Text, cause)
}

func (w *Warband) applyAll(effects []Effect) []Effect {
	for i := range effects {
		w.apply(&effects[i])
	}
	return effects
}

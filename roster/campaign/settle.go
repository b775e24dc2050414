package campaign

import (
	"slices"
	"strings"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/pack"
)

// This file books what the builder has changed in a warband, and keeps that safe until it is booked.

// SettleUp returns the change that books what the builder has changed in a warband. The players may agree on
// another cost than the trade's. Until a warband has done anything, it begins afresh, and so gets its money back.
func (s *State) SettleUp(w *Warband, r *roster.Roster, cost pack.Amount) Change {
	if s.IsFresh(w) {
		return s.Join(r, w.Player, s.Funds(w))
	}
	trade := w.Trade(r)
	if cost != trade.Cost {
		trade.Effects = append(trade.Effects, Effect{Op: OpMoney, Name: "Price agreed", Money: trade.Cost - cost})
		trade.Lines = append(trade.Lines, "The price agreed is "+w.Money(cost))
	}
	return w.enter("Trade", strings.Join(trade.Lines, ". ")+".", trade.Effects)
}

// CostOfSettling returns what SettleUp would take from the treasury, at list prices.
func (s *State) CostOfSettling(w *Warband, r *roster.Roster) pack.Amount {
	if s.IsFresh(w) {
		return tree.Resolve(r, s.Pack).Total - (s.Funds(w) - w.Treasury)
	}
	return w.Trade(r).Cost
}

// IsFresh reports whether a warband has neither played nor had any entry.
func (s *State) IsFresh(w *Warband) bool { return w.Played == 0 && w.entries == 0 }

// Carry returns a warband's roster in this state, with whatever the builder has changed since an earlier one.
func (s *State) Carry(earlier *State, edited *roster.Roster) *roster.Roster {
	w, was := s.Warband(edited.ID), earlier.Warband(edited.ID)
	if was == nil {
		return s.Roster(w)
	}
	unsettled := was.Trade(edited).Effects
	if len(unsettled) == 0 || s.beginsAs(w, edited) || w.Trade(s.drawUp(was.with(unsettled))).IsEmpty() {
		return s.Roster(w) // there were no changes, or they are what has just been booked
	}
	carried := s.Roster(w.with(unsettled))
	for i := range carried.Units {
		forgetUnhired(&carried.Units[i], w)
	}
	return carried
}

// beginsAs reports whether a warband has done nothing but join as some roster.
func (s *State) beginsAs(w *Warband, r *roster.Roster) bool {
	return s.IsFresh(w) && sameJSON(s.joiningOf(w), s.Join(r, w.Player, s.Funds(w)).Facts[0].Joining)
}

// forgetUnhired makes the models that are not yet paid for no one's again.
func forgetUnhired(u *roster.Unit, w *Warband) {
	isUnhired := func(m roster.Serving) bool { return w.Model(m.ID) == nil }
	u.Service.Models = slices.DeleteFunc(u.Service.Models, isUnhired)
	if len(u.Service.Models) == 0 {
		u.Service = nil
	}
}

package campaign_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/campaign"
	"muster/roster/document"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/pack"
)

func oneOf[T any](random *rand.Rand, all []T) T { return all[random.IntN(len(all))] }

// doSomething makes at most one change, of any kind that a player can.
func (c *club) doSomething(random *rand.Rand) {
	w := oneOf(random, c.Warbands)
	living := w.Living()
	kind := random.IntN(9)
	switch {
	case kind <= 1:
		pairing := oneOf(random, c.Pairings())
		if len(living) > 0 {
			c.play(pairing[kind].ID, pairing[1-kind].ID, oneOf(random, living).Name, oneOf(random, living).Name)
		}
	case kind <= 4 && c.Unfinished(w.ID) != nil:
		c.rollTheRest(w.ID, dice.NewRandom(random.Uint64()))
	case kind == 5 && len(c.Games) > 0:
		revised := oneOf(random, c.Games).Clone()
		revised.Sides[0].Outcome, revised.Sides[1].Outcome = battle.Drawn, battle.Drawn
		c.do(c.Correct(revised))
	case kind == 6 && len(living) > 0:
		if v := oneOf(random, living); len(v.Gear) > 0 {
			c.do(w.Sell(v, oneOf(random, v.Gear)))
		}
	case len(living) > 0:
		c.settleUp(c.edit(w.ID, c.someEdit(random, w)))
	}
}

func (c *club) someEdit(random *rand.Rand, w *campaign.Warband) roster.Edit {
	unit := random.IntN(len(c.Roster(w).Units))
	return oneOf(random, []roster.Edit{
		roster.CopyUnit{Unit: unit},
		roster.RemoveUnit{Unit: unit},
		roster.EditUnit{Unit: unit, Edit: roster.AddItem{ID: oneOf(random, []string{"mail", "relic", "halberd"})}},
		roster.EditUnit{Unit: unit, Edit: roster.SetCount{Count: 2}},
		roster.EditUnit{Unit: unit, Edit: roster.SetStat{ID: "wounds", Value: "3"}},
		roster.EditUnit{Unit: unit, Edit: roster.RenameUnit{Name: "Taper"}},
	})
}

// picture writes down all that a player can see of a campaign.
func picture(s *campaign.State) string {
	var text strings.Builder
	fmt.Fprintln(&text, s.Notices(), s.NextGame())
	for _, st := range s.Standings() {
		fmt.Fprintln(&text, st.Rank, st.Points, st.Treasury, st.Rating(), st.Stash, st.Holdings, len(st.Ledger))
		text.Write(document.Document{Roster: s.Roster(st.Warband)}.Compact())
	}
	for _, g := range s.Games {
		fmt.Fprintln(&text, g.ID, g.Verdict())
	}
	return text.String()
}

func seeded(t *testing.T, test func(t *testing.T, c *club, random *rand.Rand)) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { test(t, newLeague(t, 3), rand.New(rand.NewPCG(seed, 0))) })
	}
}

func TestMoneyIsConserved(t *testing.T) {
	seeded(t, func(t *testing.T, c *club, random *rand.Rand) {
		for range 50 {
			c.doSomething(random)
		}
		for _, w := range c.Warbands {
			var balance pack.Amount
			for _, line := range w.Ledger {
				balance += line.Amount
				require.Equal(t, balance, line.Balance)
			}
			assert.Equal(t, w.Treasury, balance)

			r := c.Roster(w)
			assert.Equal(t, tree.Resolve(r, c.Pack).Total, w.Rating())
			assert.Empty(t, w.Trade(r).Lines, "its own roster costs nothing")
		}
	})
}

// paidFor returns the treasury, and what was paid for all the gear that the warband has or has buried.
func paidFor(w *campaign.Warband) pack.Amount {
	sum, gear := w.Treasury, slices.Clone(w.Stash)
	for _, v := range w.Models {
		gear = append(gear, v.Gear...)
	}
	for _, g := range gear {
		sum += g.Paid
	}
	return sum
}

func TestMovingAndBuyingGearNeitherMakesNorLosesMoney(t *testing.T) {
	seeded(t, func(t *testing.T, c *club, random *rand.Rand) {
		c.play("w0", "w1")
		worth := paidFor(c.Warband("w0"))
		for range 25 {
			units := c.Roster(c.Warband("w0")).Units
			at := random.IntN(len(units))
			var edit roster.UnitEdit = roster.AddItem{ID: oneOf(random, []string{"mail", "knife", "halberd"})}
			last := len(units[at].Items) - 1
			if random.IntN(2) == 0 && last >= 0 && c.Pack.Campaign.Sells(c.Pack.Item(units[at].Items[last].ID)) {
				edit = roster.RemoveItem{Item: last}
			}
			c.settleUp(c.edit("w0", roster.EditUnit{Unit: at, Edit: edit}))
			require.Equal(t, worth, paidFor(c.Warband("w0")))
		}
	})
}

func TestUndoRestoresAndRedoRepeats(t *testing.T) {
	seeded(t, func(t *testing.T, c *club, random *rand.Rand) {
		pictures := []string{picture(c.State)}
		for range 25 {
			events := len(c.Campaign.Events)
			c.doSomething(random)
			if len(c.Campaign.Events) > events {
				pictures = append(pictures, picture(c.State))
			}
		}
		for _, want := range slices.Backward(pictures[:len(pictures)-1]) {
			next, _ := c.Undo(c.stamp())
			c.become(next)
			require.Equal(t, want, picture(c.State))
		}
		for _, want := range pictures[1:] {
			next, _ := c.Redo(c.stamp())
			c.become(next)
			require.Equal(t, want, picture(c.State))
		}
		assert.False(t, c.CanRedo())
	})
}

func TestMergingGivesTheSameInEitherOrderAndAnyNumberOfTimes(t *testing.T) {
	seeded(t, func(t *testing.T, ours *club, random *rand.Rand) {
		theirs := ours.copy("theirs")
		for range 3 {
			for range 10 {
				ours.doSomething(random)
				theirs.doSomething(random)
			}
			sent := ours.copy("sent")
			ours.takeIn(theirs)
			theirs.takeIn(sent)
			require.Equal(t, picture(ours.State), picture(theirs.State))

			file := document.Document{Campaign: ours.Campaign}.Compact()
			require.Equal(t, string(file), string(document.Document{Campaign: theirs.Campaign}.Compact()))
			read, err := document.Decode(file)
			require.NoError(t, err)
			require.Equal(t, picture(ours.State), picture(read.Campaign.Replay(ours.Pack)))
			_, added := ours.Campaign.Merge(read.Campaign)
			require.Zero(t, added)
		}
	})
}

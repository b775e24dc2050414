package campaign_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/campaign"
	"muster/roster/list"
	"muster/rules"
	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/examplepacks"
	"muster/rules/pack"
)

// The ids of the example's warbands.
const (
	watch = "tallow-road-watch"
	kin   = "tallow-road-kin"
)

const watchList = `Wick Street Watch
Faction: Chandlers
Limit: 200

Warden: Move 5, Nerve 3+, Fight 3, Wounds 2, Leader, Halberd
3x Lamplighter: Move 6, Nerve 4+, Fight 1, Wounds 1, Knife, Lantern
Old Shot: Move 3, Nerve 5+, Fight 0, Wounds 1, Slow, Crossbow`

const kinList = `The Cinder Kin
Faction: Sootborn
Limit: 200

Mother Ash: Move 5, Nerve 3+, Fight 3, Wounds 2, Leader, Knife
Clinker: Move 4, Nerve 4+, Fight 4, Wounds 1, Brute
Ember: Move 6, Nerve 4+, Fight 2, Wounds 1, Knife, Crossbow`

func ashAndTallow() *pack.Pack {
	text, _ := examplepacks.Text("ash-and-tallow")
	return pack.MustParse(text)
}

// club is one copy of a campaign, and its players.
type club struct {
	testing.TB
	*campaign.State
	name   string // which its stamps begin with
	stamps int
	day    time.Time
}

func newClub(t testing.TB, p *pack.Pack) *club {
	c := &club{TB: t, name: "tallow-road-", day: time.Date(2026, 11, 7, 19, 0, 0, 0, time.UTC)}
	begun := battle.Stamp{ID: "tallow-road", At: c.day}
	c.State = campaign.New(begun, p.ID, campaign.UsualTerms(p, "Tallow Road")).Replay(p)
	return c
}

// newRivals returns a club in which the Watch and the Kin have yet to play.
func newRivals(t testing.TB) *club {
	c := newClub(t, ashAndTallow())
	c.join(watch, watchList)
	c.join(kin, kinList)
	return c
}

// copy returns the club's campaign on another machine.
func (c *club) copy(name string) *club {
	other := *c
	other.name = name
	return &other
}

func (c *club) stamp() battle.Stamp {
	c.stamps++
	return battle.Stamp{ID: fmt.Sprint(c.name, c.stamps), At: c.day.Add(time.Duration(c.stamps) * time.Second)}
}

func (c *club) become(next *campaign.Campaign) {
	require.NoError(c, next.ValidateSince(len(c.Campaign.Events)))
	c.State = next.Replay(c.Pack)
}

func (c *club) do(change campaign.Change) {
	if len(change.Facts) > 0 {
		c.become(c.Campaign.With(change, c.stamp()))
	}
}

func (c *club) takeIn(other *club) {
	merged, _ := c.Campaign.Merge(other.Campaign)
	c.become(merged)
}

func (c *club) read(id, text string) *roster.Roster {
	draft, err := list.Read(text, rules.Systems{rules.Declared(c.Pack)}, c.Pack.ID)
	require.NoError(c, err)
	r := draft.Roster
	r.ID = id
	for i := range r.Units {
		r.Units[i].ID = fmt.Sprint(id, i+1)
	}
	return r
}

func (c *club) join(id, text string) {
	r := c.read(id, text)
	c.do(c.Join(r, "", campaign.UsualFunds(r, c.Pack)))
}

func (c *club) model(warband, name string) *campaign.Veteran {
	for _, v := range c.Warband(warband).Models {
		if v.Name == name {
			return v
		}
	}
	require.FailNow(c, "no model "+name)
	return nil
}

// result returns a game of the next week that one warband wins, with the named models out.
func (c *club) result(winner, loser string, out ...string) *campaign.Game {
	c.day = c.day.AddDate(0, 0, 7)
	g := c.BlankGame(c.stamp(), c.Warband(winner), c.Warband(loser))
	g.Sides[0].Outcome, g.Sides[1].Outcome = battle.Won, battle.Lost
	for _, side := range g.Sides {
		for i, part := range side.Parts {
			side.Parts[i].Out = slices.Contains(out, c.Warband(side.Warband).Model(part.Model).Name)
		}
	}
	return g
}

func (c *club) play(winner, loser string, out ...string) *campaign.Game {
	g := c.result(winner, loser, out...)
	c.do(c.AddGame(g))
	return g
}

// answer takes a warband's steps, with one list of answers for each task that needs any.
func (c *club) answer(warband string, tasks ...[]campaign.Answer) {
	after := c.Unfinished(warband).TakeAutomatic()
	for _, answers := range tasks {
		_, due := after.Due()
		require.NotEmpty(c, due)
		verdict := after.Judge(due[0], answers)
		require.True(c, verdict.IsSettled(), "%s %v %v", verdict.Text, verdict.Wants, verdict.Fault)
		after = after.Take(verdict).TakeAutomatic()
	}
	c.do(after.Change())
}

// rollTheRest takes all of a warband's steps that are due, and the first option of any choice.
func (c *club) rollTheRest(warband string, source dice.Source) {
	after := c.Unfinished(warband)
	for _, due := after.Due(); len(due) > 0; _, due = after.Due() {
		verdict := after.Roll(due[0], nil, source)
		for !verdict.IsSettled() {
			require.NoError(c, verdict.Fault)
			choice := campaign.Answer{Row: verdict.Wants.Options[0].Row}
			verdict = after.Roll(due[0], append(verdict.Answers, choice), source)
		}
		after = after.Take(verdict)
	}
	c.do(after.Change())
}

func (c *club) finish(warband string) {
	after := c.Unfinished(warband)
	step, _ := after.Due()
	require.Nil(c, step)
	c.do(after.Close())
}

// rolls returns the answers of a task that has only dice, a number for each roll.
func rolls(totals ...int) (answers []campaign.Answer) {
	for _, total := range totals {
		answers = append(answers, campaign.Answer{Dice: []int{total}})
	}
	return answers
}

// edit makes some edits to a warband in the builder, and returns its roster.
func (c *club) edit(warband string, edits ...roster.Edit) *roster.Roster {
	r := c.Roster(c.Warband(warband))
	for _, edit := range edits {
		var err error
		r, err = roster.Apply(r, c.Pack, edit)
		require.NoError(c, err)
	}
	return r
}

func (c *club) settleUp(r *roster.Roster) {
	before, w := c.State, c.Warband(r.ID)
	c.do(c.SettleUp(w, r, w.Trade(r).Cost))
	require.Equal(c, c.Roster(c.Warband(r.ID)), c.Carry(before, r), "nothing is left to settle")
}

// fix gives the entries of a change slots that are the same on every run.
func (c *club) fix(change campaign.Change) campaign.Change {
	for i := range change.Facts {
		change.Facts[i].Slot = "entry/" + c.stamp().ID
	}
	return change
}

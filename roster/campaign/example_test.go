package campaign_test

import (
	"flag"
	"os"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/campaign"
	"muster/roster/document"
	"muster/rules"
	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/examplepacks"
	"muster/rules/pack"
)

var update = flag.Bool("update", false, "write the bundled example anew")

// table is a game of Ash and Tallow being played.
type table struct {
	*club
	log *battle.Log
}

// sit starts the campaign's next game, a week on.
func (c *club) sit() table {
	c.day = c.day.AddDate(0, 0, 7)
	sides := c.Pairings()[0]
	g, err := c.NewBattle(c.stamp(), c.NextScenario(sides[:]...), sides[:]...)
	require.NoError(c, err)
	t := table{c, battle.Open(g, c.Pack, rules.Declared(c.Pack).Referee)}
	t.round()
	return t
}

func (t table) make(m battle.Move) {
	require.NoError(t, t.log.Play(m, t.stamp()))
	lines := t.log.Now().Lines
	require.Empty(t, lines[len(lines)-1].Warnings, lines[len(lines)-1].Text)
}

func (t table) round() { t.make(battle.Move{Kind: battle.KindTurn}) }

func (t table) piece(name string) string {
	for _, p := range t.log.Now().State.Pieces {
		if p.Name == name {
			return p.ID
		}
	}
	require.FailNow(t, "no piece "+name)
	return ""
}

func (t table) activate(name string, faces ...int) {
	m := battle.Move{Kind: "do.activate", Actor: t.piece(name)}
	t.make(m.With("ask.tries", strconv.Itoa(len(faces))).WithDice("step.actions", faces...))
}

func (t table) move(name string) { t.make(battle.Move{Kind: "do.move", Actor: t.piece(name)}) }

func (t table) duel(name, target string, own, theirs int) {
	m := battle.Move{Kind: "do.duel", Actor: t.piece(name)}.With(battle.KeyTarget, t.piece(target))
	t.make(m.WithDice("step.a_first", own).WithDice("step.b_first", theirs))
}

func (t table) shoot(name, target string, face int) {
	m := battle.Move{Kind: "do.shoot", Actor: t.piece(name)}.With(battle.KeyTarget, t.piece(target))
	t.make(m.WithDice("step.first", face))
}

// leave ends the game if it has not ended itself, and adds it to the campaign.
func (t table) leave(winner int, story string) *battle.Battle {
	if t.log.Now().State.Result == nil {
		t.make(battle.End(winner))
	}
	require.Equal(t, winner, t.log.Now().State.Result.Winner)
	game := t.ReadBattle(t.log.Battle())
	game.Story = story
	t.do(t.AddGame(game))
	return t.log.Battle()
}

func (c *club) playTheCrossroads() *battle.Battle {
	t := c.sit()
	t.activate("Warden", 5, 3)
	t.move("Warden")
	t.move("Warden")
	t.activate("Old Shot", 5)
	t.shoot("Old Shot", "Ember", 2)
	t.activate("Lamplighter 3", 4, 1, 2)
	t.move("Lamplighter 3")
	t.activate("Ember", 6, 4)
	t.move("Ember")
	t.shoot("Ember", "Old Shot", 5)
	t.activate("Clinker", 5, 2, 1)
	t.move("Clinker")
	t.round()
	t.activate("Lamplighter 3", 6, 4)
	t.move("Lamplighter 3")
	t.duel("Lamplighter 3", "Ember", 6, 2)
	t.activate("Lamplighter 1", 1, 3)
	t.activate("Clinker", 4)
	t.duel("Clinker", "Lamplighter 3", 5, 3)
	t.activate("Mother Ash", 2, 1)
	t.round()
	t.activate("Warden", 4, 6)
	t.move("Warden")
	t.duel("Warden", "Clinker", 6, 2)
	g := t.leave(0, "")

	c.answer(watch, rolls(3), rolls(6), rolls(4), rolls(4))
	warden := c.model(watch, "Warden")
	c.do(c.fix(c.Warband(watch).Sell(warden, warden.Gear[0])))
	c.finish(watch)
	c.answer(kin, rolls(9), rolls(5), rolls(3))
	c.finish(kin)
	return g
}

func (c *club) playTheWaxVault() *battle.Battle {
	t := c.sit()
	t.activate("Warden", 6, 3)
	t.move("Warden")
	t.move("Warden")
	t.activate("Lamplighter 1", 2, 2)
	t.activate("Ember", 4, 5)
	t.shoot("Ember", "Warden", 6)
	t.shoot("Ember", "Lamplighter 2", 4)
	t.activate("Mother Ash", 3, 1, 2)
	t.move("Mother Ash")
	t.round()
	t.activate("Warden", 5, 1, 1)
	t.duel("Warden", "Mother Ash", 4, 2)
	t.activate("Mother Ash", 4, 4)
	t.duel("Mother Ash", "Warden", 6, 1)
	t.duel("Mother Ash", "Warden", 5, 1)
	g := t.leave(1, "")

	ransom := append(rolls(2, 5), campaign.Answer{Row: 1})
	c.answer(watch, ransom, rolls(10))
	c.rollTheRest(watch, dice.NewRandom(1))
	hire := c.edit(watch, roster.AddUnits{Units: c.read("new", "Link Boy: Move 7, Fight 1, Knife").Units})
	w := c.Warband(watch)
	c.do(c.fix(c.SettleUp(w, hire, w.Trade(hire).Cost)))
	c.finish(watch)
	c.rollTheRest(kin, dice.NewRandom(2))
	w = c.Warband(kin)
	c.do(c.fix(w.BuyHolding(w.HoldingsForSale()[0])))
	c.finish(kin)
	return g
}

func (c *club) playTheLastLamp() *battle.Battle {
	t := c.sit()
	t.activate("Old Shot", 6, 5)
	t.shoot("Old Shot", "Ember", 3)
	t.shoot("Old Shot", "Ember", 6)
	t.activate("Link Boy", 5, 2, 3)
	t.move("Link Boy")
	t.activate("Clinker", 6, 4)
	t.move("Clinker")
	t.duel("Clinker", "Link Boy", 3, 2)
	t.activate("Mother Ash", 1, 2)
	t.round()
	t.activate("Warden", 3, 5, 4)
	t.move("Warden")
	t.duel("Warden", "Clinker", 3, 3)
	t.duel("Warden", "Clinker", 6, 1)
	g := t.leave(0, "")

	c.rollTheRest(watch, dice.NewRandom(3))
	c.finish(watch)
	c.answer(kin, rolls(7), rolls(2))
	c.rollTheRest(kin, dice.NewRandom(4))
	c.finish(kin)
	return g
}

func TestTheWorkedExampleOfAshAndTallow(t *testing.T) {
	c := newRivals(t)
	assert.Equal(t, pack.Whole(76), c.Warband(watch).Treasury)
	assert.Equal(t, "The Crossroads", c.NextGame())
	c.playTheCrossroads()

	w := c.Warband(watch)
	assert.Equal(t, pack.Whole(104), w.Treasury)
	assert.Equal(t, pack.Whole(107), w.Rating())
	assert.Equal(t, 3, w.Points)
	assert.Equal(t, 3, c.model(watch, "Warden").Experience)
	assert.Equal(t, []string{"Fight +1"}, c.model(watch, "Warden").Notes())
	assert.Equal(t, campaign.Recovering, c.model(watch, "Old Shot").Condition())
	assert.Equal(t, "fell to Clinker at The Crossroads", w.Epitaph(w.Fallen()[0]))
	assert.Empty(t, c.Notices())

	next := c.sit().log.Battle()
	assert.Equal(t, "The Wax Vault", next.Name)
	units := next.Sides[0].Units
	require.Len(t, units, 3, "one is dead, and one is recovering")
	assert.Equal(t, `Move 5 · Nerve 3+ · Fight 4 · Wounds 2`, units[0].Profile())
	assert.Equal(t, []string{"Leader", "Warded (1)"}, units[0].Gear())
	assert.False(t, c.model(watch, "Warden").Unit.Has("warded"), "the ward is for that game alone")
}

func TestTheBundledExampleIsWhatItsGamesComeTo(t *testing.T) {
	c := newRivals(t)
	terms := c.Terms
	terms.Story = "The Tallow Road brings wax and lamp oil into the city, and whoever holds it keeps the lights on. " +
		"The Wick Street Watch has sworn to. The Cinder Kin would rather have the dark."
	c.do(c.SetTerms(terms))
	games := []*battle.Battle{c.playTheCrossroads(), c.playTheWaxVault(), c.playTheLastLamp()}
	assert.Empty(t, c.Notices())

	text := document.Document{Campaign: c.Campaign, Games: games}.Encode()
	if *update {
		require.NoError(t, os.WriteFile("../../rules/examplepacks/tallow-road.json", text, 0o600))
		return
	}
	assert.Equal(t, string(text), string(examplepacks.TallowRoad), "run the test with -update")
}

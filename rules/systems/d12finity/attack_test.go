package d12finity

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules/battle"
	"muster/rules/internal/battletest"
)

func TestTheRailgunsCriticalSevenBeatsAFourAndAThree(t *testing.T) {
	tb := begin(t)
	line := tb.Enter(tb.duel("Sniper", "Necron Warrior 1", "range", "18").WithDice("a", 7).WithDice("b", 4,
		3).WithDice("save.a", 5))
	assert.Equal(t, "Sniper fires the Railgun at Necron Warrior 1. Necron Warrior 1 returns fire. "+
		"Sniper scores 1 hit (needing 7), with a critical; Necron Warrior 1 scores 2 hits (needing 6). "+
		"The hits of Sniper land first. "+
		"Necron Warrior 1 fails 1 save (needing 4), and goes down. Its own hits are lost.", line.Text)
	assert.Equal(t, "Down", tb.marks("Necron Warrior 1"))
	assert.Equal(t, "Acted", tb.marks("Sniper"))
	assert.Empty(t, line.Warnings)
}

func TestANecronSavesOnSevenOrOnFourAgainstTheRailgun(t *testing.T) {
	for _, c := range []struct {
		shooter string
		hit     []int
		save    int
		want    string
	}{
		{"Fire Warrior 1", []int{1, 12}, 7, "Suppressed"}, {"Fire Warrior 1", []int{1, 12}, 8, "Down"},
		{"Sniper", []int{1}, 4, "Suppressed"}, {"Sniper", []int{1}, 5, "Down"},
	} {
		tb := begin(t)
		tb.Enter(tb.shot(c.shooter, "Necron Warrior 1").WithDice("a", c.hit...).WithDice("save.a", c.save))
		assert.Equal(t, c.want, tb.marks("Necron Warrior 1"), "%s, save of %d", c.shooter, c.save)
	}
}

func TestTheLoserShootsBackIfItIsStillStanding(t *testing.T) {
	tb := begin(t)
	tb.Enter(tb.duel("Fire Warrior 1", "Necron Warrior 1").WithDice("a", 5, 9).WithDice("b", 4, 12).WithDice("save.a",
		2).WithDice("save.b", 6))
	assert.Equal(t, "Suppressed", tb.marks("Necron Warrior 1"))
	assert.Equal(t, "Acted, Down", tb.marks("Fire Warrior 1"))
}

func TestEqualDice(t *testing.T) {
	for ruling, shooter := range map[string]string{"both": "Acted, Down", "active": "Acted"} {
		tb := begin(t, "ruling.tie", ruling)
		tb.Enter(tb.duel("Fire Warrior 1", "Necron Warrior 1").WithDice("a", 5, 9).WithDice("b", 5,
			12).WithDice("save.a", 12).WithDice("save.b", 12))
		assert.Equal(t, "Down", tb.marks("Necron Warrior 1"), ruling)
		assert.Equal(t, shooter, tb.marks("Fire Warrior 1"), ruling)
	}
}

func TestTargetNumbers(t *testing.T) {
	for _, c := range []struct {
		shooter      string
		answers      []string
		needs, shots string
	}{
		{"Fire Warrior 1", []string{"range", "6"}, "8", "2"},
		{"Fire Warrior 1", []string{"range", "12"}, "6", "2"},
		{"Fire Warrior 1", []string{"range", "18"}, "4", "1"},
		{"Fire Warrior 1", []string{"cover.a", "cover"}, "4", "2"},
		{"Fire Warrior 1", []string{"range", "999", "cover.a", "good"}, "1", "1"},
		{"Stealth Suit", []string{"range", "6"}, "5", "2"},
		{"Stealth Suit", []string{"range", "24"}, "7", "2"},
		{"Sniper", []string{"range", "6"}, "5", "1"},
		{"Sniper", []string{"range", "999"}, "5", "1"},
	} {
		tb := begin(t)
		shot := tb.shot(c.shooter, "Necron Warrior 1", c.answers...)
		assert.Equal(t, [2]string{c.needs, c.shots},
			[2]string{tb.Field(shot, "needs.a").Value, tb.Field(shot, "dice.a").Value}, "%s %v", c.shooter, c.answers)
	}
}

func TestAShotFromBehindHampersOnlyTheReply(t *testing.T) {
	tb := begin(t)
	duel := tb.duel("Fire Warrior 1", "Necron Warrior 1", "rear", "true", "cover.b", "cover").WithDice("a", 12, 12)
	assert.Equal(t, "6", tb.Field(duel, "needs.a").Value)
	assert.Equal(t, "Needs 2 or less: Shoot 6, −2 cover, −2 shot from behind", tb.Field(duel, "b").Working.Target())
}

func TestTheFullRulesChangeTwoGuns(t *testing.T) {
	tb := begin(t, "ruling.damage", "full")
	for shooter, damage := range map[string]string{"Fire Warrior 1": "-1", "Stealth Suit": "-3", "Sniper": "-5"} {
		assert.Equal(t, damage, tb.Field(tb.shot(shooter, "Necron Warrior 1"), "damage.a").Value)
	}
}

func TestSavesAndToughness(t *testing.T) {
	for _, c := range []struct {
		model string
		saves []int
		want  string
	}{
		{"Necron Warrior 1", []int{12, 7}, "Suppressed"}, // the critical stops both
		{"Necron Warrior 1", []int{6, 8}, "Down"},
		{"Stealth Suit", []int{6, 8}, "Wounded, Suppressed"},
		{"Stealth Suit", []int{8, 8}, "Down, Wounded"},
	} {
		tb := begin(t)
		tb.hit(c.model, c.saves...)
		assert.Equal(t, c.want, tb.marks(c.model), "%s %v", c.model, c.saves)
	}
	tb := begin(t)
	tb.hit("Stealth Suit", 8)
	tb.hit("Stealth Suit", 8)
	assert.Equal(t, "Wounded, Down", tb.marks("Stealth Suit"))
	tb.hit("Stealth Suit", 8)
	assert.Equal(t, dead, tb.Piece("Stealth Suit").Gone())
}

func TestMeleeUsesEachModelsOwnDamage(t *testing.T) {
	tb := begin(t)
	line := tb.Enter(tb.Act("Fire Warrior 1", "Melee", "target", tb.ID("Necron Warrior 1")).
		WithDice("a", 5).WithDice("b", 2).WithDice("save.a", 1).WithDice("save.b", 6))
	assert.Contains(t, line.Text,
		"Necron Warrior 1 saves (needing 8), and is suppressed. Fire Warrior 1 fails 1 save (needing 5), "+
			"and goes down.")
}

func TestAnExchangeWithoutDice(t *testing.T) {
	tb := begin(t)
	line := tb.Enter(tb.duel("Sniper", "Necron Warrior 1", "no-dice", "true", "hits.a", "1", "hits.b",
		"2", "first", firstB))
	assert.Contains(t, line.Text, "The hits of Necron Warrior 1 land first. Sniper goes down. Its own hits are lost.")
	assert.Empty(t, line.Rolls)
}

func TestMarksLastUntilTheirMakerNextActs(t *testing.T) {
	tb := begin(t)
	tb.Do("Pathfinder", "Mark Target", "seen", tb.ID("Necron Warrior 1")+" "+tb.ID("Necron Warrior 2"))
	tb.Do("Necron Warrior 1", "Do nothing")
	tb.Do("Sniper", "Mark Target", "seen", tb.ID("Necron Warrior 2"))
	assert.Equal(t, "7", tb.Field(tb.shot("Fire Warrior 1", "Necron Warrior 1"), "needs.a").Value)
	tb.finish()
	tb.Do("", "Next round")
	tb.Do("Pathfinder", "Move")
	assert.Equal(t, [2]string{"", "Marked"}, [2]string{tb.marks("Necron Warrior 1"), tb.marks("Necron Warrior 2")})
}

func TestStealthWarnsOfAShotFromBeyondSixInches(t *testing.T) {
	tb := begin(t)
	tb.Do("Stealth Suit", "Stealth")
	warnings := func(reach string) []string {
		return tb.Would(tb.shot("Necron Warrior 1", "Stealth Suit", "range", reach).WithDice("a", 12, 12)).Warnings
	}
	assert.Empty(t, warnings("6"))
	assert.Equal(t, []string{`Stealth Suit is in Stealth, and cannot be shot from beyond 6".`}, warnings("18"))
}

func TestANameAloneIsAskedForItsFigures(t *testing.T) {
	tb := table{
		battletest.Sit(t, system, "names", battle.TypedForce(system.Pack, "Rebels", "Žofia"),
			battle.TypedForce(system.Pack, "Tomb", "2x necron warriors")),
	}
	shot := tb.shot("Žofia", "Necron Warrior 2", "needs.a", "8", "dice.a", "2", "damage.a", "-3")
	assert.False(t, tb.Field(shot, "needs.a").Aside)
	assert.Contains(t, tb.Enter(shot.WithDice("a", 7, 9).WithDice("save.a", 7)).Text,
		"Necron Warrior 2 fails 1 save (needing 6), and goes down.")
}

func TestAShotStartsAtTheRangeThatWasLastGiven(t *testing.T) {
	tb := begin(t)
	shot := func(by, at string) battle.Move { return tb.Act(by, "Shoot", battle.KeyTarget, tb.ID(at)) }
	tb.Enter(shot("Fire Warrior 1", "Necron Warrior 1").With(keyRange, "6").WithDice("a", 12, 12))
	tb.Enter(shot("Fire Warrior 2", "Necron Warrior 2").With(keyRange, "999").WithDice("a", 12, 12))
	assert.Equal(t, "6", tb.Recall(shot("Necron Warrior 1", "Fire Warrior 1")).Answers[keyRange], "the same pair")
	assert.Equal(t, "999", tb.Recall(shot("Necron Warrior 1", "Fire Warrior 2")).Answers[keyRange], "the latest")
}

func TestAHeldShotIsOfferedAgainstAMove(t *testing.T) {
	tb := begin(t)
	tb.Do("Fire Warrior 1", "Hold its shot")
	tb.Do("Necron Warrior 1", "Move")
	reactions := tb.FollowUps().Reactions
	require.Len(t, reactions, 1)
	assert.Contains(t, tb.Enter(reactions[0].By(nil).WithDice("a", 12, 12)).Text,
		"With its held shot, Fire Warrior 1 fires the")
}

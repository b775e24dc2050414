package examplepacks

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/force"
	"muster/roster/list"
	"muster/roster/tree"
	"muster/rules"
	"muster/rules/battle"
	"muster/rules/internal/battletest"
	"muster/rules/pack"
)

var lists = map[string][]string{
	"ash-and-tallow": {
		"Watch\n\nWarden: Nerve 3+, Fight 3, Wounds 2, Leader, Halberd\nOld Shot: Nerve 5+, Crossbow\nLamplighter: " +
			"Stubborn",
		"Kin\n\nEmber: Wounds 2, Leader, Mail\nWisp: Warded (2)\nCinder: Fight 1",
	},
	"powder-line": {
		"Third\n\nColonel\nLine Company, 10 models, 2 with Blunderbuss, Banner\nField Gun, 3 models",
		"Fifth\n\nGrenadiers, 5 models\nField Gun, 3 models",
	},
	"rust-run": {
		"Salt\n\nBig Mother: Tons 55, Speed 3, Armour 4, Autocannon, Ram\nGnat: Tons 20, Speed 7, Armour 0, " +
			"Harpoon, Nitro",
		"Tar\n\nMule: Tons 24, Speed 5, Armour 1, Harpoon",
		"Lime\n\nSnail: Tons 40, Speed 1, Armour 2",
	},
}

func forcesOf(t *testing.T, system rules.System, id string) (forces []battle.Force) {
	for _, text := range lists[id] {
		draft, err := list.Read(text, rules.Systems{system}, system.Pack.ID)
		require.NoError(t, err)
		for i := range draft.Roster.Units {
			draft.Roster.Units[i].ID = strconv.Itoa(i)
		}
		forces = append(forces, force.Of(tree.Resolve(draft.Roster, system.Pack)))
	}
	return forces
}

// playing runs a test at the first turn of a game, and again with a copy of its pack under another id.
func playing(t *testing.T, id string, test func(t *testing.T, tb battletest.Table)) {
	for _, system := range systemsOf(t, id) {
		t.Run(system.Pack.ID, func(t *testing.T) {
			tb := battletest.Sit(t, system, "game", forcesOf(t, system, id)...)
			tb.Enter(tb.Here().Due().Offers[0].Move)
			test(t, tb)
		})
	}
}

func attack(tb battletest.Table, by, label, at string) battle.Move {
	return tb.Act(by, label, battle.KeyTarget, tb.ID(at))
}

func activate(tb battletest.Table, name string, faces ...int) battle.Line {
	tries := strconv.Itoa(len(faces))
	return tb.Enter(tb.Act(name, "Activate", "ask.tries", tries).WithDice("step.actions", faces...))
}

func duel(tb battletest.Table, by, at string, mine, theirs int) battle.Move {
	return attack(tb, by, "Duel", at).WithDice("step.a_first", mine).WithDice("step.b_first", theirs)
}

func TestATurnoverEndsTheGoOnceItsActionsAreTaken(t *testing.T) {
	playing(t, "ash-and-tallow", func(t *testing.T, tb battletest.Table) {
		assert.Equal(t, "Warden makes 3 tries, and wins 1 action. That is a turnover.",
			activate(tb, "Warden", 1, 2, 3).Text)
		assert.Equal(t, "Watch to act", tb.Awaits())
		assert.Equal(t, "Warden moves. The go of Watch ends.", tb.Do("Warden", "Move").Text)
		assert.Equal(t, "Kin to act", tb.Awaits())
		assert.Zero(t, tb.State().Count(0, "turnover"))

		for _, name := range []string{"Ember", "Wisp", "Cinder"} {
			assert.Empty(t, activate(tb, name, 1).Warnings)
		}
		assert.Equal(t, "Round 1 is over", tb.Awaits())
	})
}

func TestTheRefereeWarnsAndNeverBlocks(t *testing.T) {
	playing(t, "ash-and-tallow", func(t *testing.T, tb battletest.Table) {
		assert.Equal(t, []string{"Warden has no action left."}, tb.Do("Warden", "Move").Warnings)
		assert.Equal(t, []string{"The go of Watch was not over."}, activate(tb, "Ember", 6).Warnings)
		assert.Equal(t, "Kin to act", tb.Awaits())
	})
}

func TestADuelShowsItsSumsAndMailSavesALife(t *testing.T) {
	playing(t, "ash-and-tallow", func(t *testing.T, tb battletest.Table) {
		activate(tb, "Warden", 6, 6)
		line := tb.Enter(duel(tb, "Warden", "Ember", 6, 1))
		assert.Equal(t, "Warden duels with Ember. Ember is wounded.", line.Text)
		assert.Equal(t, &battle.Working{Added: true, Terms: []string{"+3 Fight", "+1 Halberd"}, Total: "10"},
			line.Rolls[0].Working)
		assert.Equal(t, "Duels won", line.Rolls[0].Luck.Counts)

		assert.Equal(t, "Warden duels with Cinder. Cinder is slain.", tb.Enter(duel(tb, "Warden", "Cinder", 4, 2)).Text)
		assert.Equal(t, "Warden", tb.Battle.Falls(tb.Now().Lines)[0].By.Name)
	})
}

func TestAStubbornModelChoosesAfterItHasSeenTheDice(t *testing.T) {
	playing(t, "ash-and-tallow", func(t *testing.T, tb battletest.Table) {
		activate(tb, "Lamplighter", 6, 6)
		tb.Enter(duel(tb, "Lamplighter", "Cinder", 1, 3))
		again := tb.FollowUps().Changes[0]
		assert.Equal(t, "The attacker rolls again", again.Question)
		revision, err := tb.Correct(2, again.Move.WithDice("step.a_score", 6), tb.Stamp())
		require.NoError(t, err)
		tb.Take(revision.Accepted)
		assert.Contains(t, tb.Now().Lines[2].Text,
			"Lamplighter is stubborn, and rolls again. Cinder is wounded. Cinder is out.")

		tb.Enter(duel(tb, "Lamplighter", "Wisp", 2, 3))
		assert.Empty(t, tb.FollowUps().Changes, "it is once a game")
	})
}

func TestWardsTurnTheFirstHitsAndHalfASideLoses(t *testing.T) {
	playing(t, "ash-and-tallow", func(t *testing.T, tb battletest.Table) {
		activate(tb, "Old Shot", 6, 6, 6)
		shot := attack(tb, "Old Shot", "Shoot", "Wisp").WithDice("step.first", 5)
		assert.Contains(t, tb.Enter(shot).Text, "A ward turns the bolt.")
		assert.Contains(t, tb.Enter(shot).Text, "A ward turns the bolt.")
		assert.Contains(t, tb.Enter(shot).Text, "Wisp is out.")
		assert.Equal(t, "Cinder is out. Victory for Watch.", tb.Do("Cinder", "Take out").Text)
	})
}

func TestAGameThatRunsItsRoundsIsDrawn(t *testing.T) {
	playing(t, "ash-and-tallow", func(t *testing.T, tb battletest.Table) {
		for tb.State().Result == nil {
			tb.Do("", "End the go")
			tb.Do("", "End the go")
			tb.Enter(tb.Here().Due().Offers[0].Move)
		}
		assert.Equal(t, 6, tb.State().Turn)
		assert.Equal(t, battle.Drawn, tb.State().Outcome(0))
	})
}

func TestASquadFiresEachKindOfWeaponAndItsTargetTestsMorale(t *testing.T) {
	playing(t, "powder-line", func(t *testing.T, tb battletest.Table) {
		volley := attack(tb, "Line Company", "Shoot", "Grenadiers").
			WithDice("step.fire", 6, 4, 1, 1, 2, 2, 3, 3).WithDice("step.wounds", 4).WithDice("step.saved", 5, 1).
			WithDice("w1.step.fire", 6, 1, 1, 1, 1, 1).WithDice("w1.step.saved", 2)
		line := tb.Enter(volley.With("lost.1", "0"))
		assert.Equal(t, "Line Company fires 8 shots of Musket at Grenadiers: 2 hits, 1 casualty. "+
			"Line Company fires 6 shots of Blunderbuss at Grenadiers: 1 hit, 1 casualty.", line.Text)
		assert.Equal(t, 3, tb.Piece("Grenadiers").ModelsLeft())
		assert.Equal(t, "Third: Shooting", tb.Awaits())

		tb.Do("", "Next phase")
		assert.Equal(t, "Grenadiers: Test morale", tb.Awaits())
		assert.Equal(t, "Grenadiers tests morale against Steady 8, and falls back. The go of Third ends.",
			tb.Enter(tb.Act("", "Test morale").WithDice("step.score", 3, 4)).Text, "its Sergeant was picked to fall")
		assert.True(t, tb.Offered("Grenadiers", "Shoot").Unusual)

		for range 2 {
			tb.Do("", "Next phase")
		}
		assert.Equal(t, "Turn 1 is over", tb.Awaits())
		assert.Empty(t, tb.Piece("Grenadiers").Marks)
	})
}

func TestAGunIsLostWithItsCrewAndWholeUnitsScore(t *testing.T) {
	playing(t, "powder-line", func(t *testing.T, tb battletest.Table) {
		line := tb.Enter(attack(tb, "Field Gun 1", "Shoot", "Field Gun 2").WithDice("step.fire", 6, 6, 1, 1))
		assert.Contains(t, line.Text, "2 casualties. Field Gun 2 is out.")
		for tb.State().Result == nil {
			if due := tb.Here().Due(); due.Open {
				tb.Enter(due.Offers[0].Move)
			} else {
				tb.Do("", "Next phase")
			}
		}
		assert.Equal(t, "The score is 70 for Third and 0 for Fifth. Victory for Third.",
			tb.Now().Lines[len(tb.Now().Lines)-1].Text)
	})
}

func drive(tb battletest.Table, name string, faces ...int) battle.Line {
	return tb.Enter(tb.Act(name, "Drive").WithDice("step.faces", faces...))
}

func TestRigsGoFromTheFastestAndADriverHitCostsAGo(t *testing.T) {
	playing(t, "rust-run", func(t *testing.T, tb battletest.Table) {
		assert.Equal(t, "Gnat to act", tb.Awaits())
		drive(tb, "Gnat", 2, 2, 6, 1, 1, 1, 4)
		shot := attack(tb, "Gnat", "Fire", "Mule").WithDice("step.force", 3).WithDice("step.location", 6)
		assert.Equal(t, "Gnat fires its Harpoon at Mule, for 3 damage. It hits the driver. Mule loses its go.",
			tb.Enter(shot).Text)
		assert.Equal(t, "Big Mother to act", tb.Awaits())
		assert.Contains(t, drive(tb, "Big Mother", 4, 1, 1).Text, "It wipes out.")
		assert.Empty(t, drive(tb, "Snail", 2).Warnings)
		assert.Equal(t, "Hull 5 · Distance 4 · Nitro 1 · Harpoon shots 2", tb.Piece("Gnat").Counts().String())
	})
}

func TestWheelsCostADieAmmunitionRunsOutAndDistanceWins(t *testing.T) {
	playing(t, "rust-run", func(t *testing.T, tb battletest.Table) {
		shot := attack(tb, "Mule", "Fire", "Gnat").WithDice("step.force", 1).WithDice("step.location", 4)
		tb.Enter(shot)
		assert.Len(t, tb.Field(tb.Act("Gnat", "Drive"), "step.faces").Faces, 6)
		assert.Len(t, tb.Field(tb.Act("Gnat", "Drive", "ask.burn", "true"), "step.faces").Faces, 8)

		miss := attack(tb, "Mule", "Fire", "Big Mother").WithDice("step.force", 1)
		tb.Enter(miss)
		tb.Enter(miss)
		assert.Contains(t, tb.Would(miss).Warnings, "Mule has no Harpoon left to use.")

		drive(tb, "Gnat", 6, 6, 6, 6, 6, 6)
		assert.True(t, strings.HasSuffix(drive(tb, "Gnat", 6, 6, 6, 6, 1, 1).Text, "Victory for Salt."))
	})
}

func TestEditingAPackChangesNothingThatIsLogged(t *testing.T) {
	playing(t, "rust-run", func(t *testing.T, tb battletest.Table) {
		drive(tb, "Gnat", 2, 2, 6, 1, 1, 1, 4)
		edited, err := load(t, "rust-run").Edit(func(p *pack.Pack) error {
			p.Moves, p.Checks = nil, nil
			return nil
		})
		require.NoError(t, err)
		assert.Equal(t, tb.Now(), battle.Open(tb.Battle, edited, rules.Declared(edited).Referee).Now())
	})
}

func TestAMatchUpGoesThroughTheMovesOwnOutcomes(t *testing.T) {
	system := systemsOf(t, "ash-and-tallow")[0]
	forces := forcesOf(t, system, "ash-and-tallow")
	duels, err := system.Duels(rules.Args{}, nil, forces[0].Units[:2], forces[1].Units)
	require.NoError(t, err)
	// Fight 4 against 1 wounds by a margin of 3, which is any roll that is not lower: 21 of 36.
	assert.InDelta(t, 21.0/36, duels[0][2].Out, 1e-9)
	assert.Zero(t, duels[0][0].Out, "Mail and two Wounds outlast any one duel")
	assert.Equal(t, "Shoot", duels[1][2].Weapon)
	assert.InDelta(t, 1.0/3, duels[1][2].Out, 1e-9)
}

func TestRandomGames(t *testing.T) {
	for _, id := range ids {
		system := systemsOf(t, id)[0]
		forces := forcesOf(t, system, id)
		battletest.Random{Games: 40, Longest: 80, Pairs: [][2]battle.Force{{forces[0], forces[1]}}}.Play(t, system)
	}
}

func TestCasualtiesAndUsesCanBeSetByHand(t *testing.T) {
	playing(t, "powder-line", func(t *testing.T, tb battletest.Table) {
		members := tb.Piece("Grenadiers").Members
		assert.Equal(t, "Grenadiers loses 3 models.",
			tb.Do("Grenadiers", "Casualties", "left."+members[1].Track, "1").Text)
		tb.Do("Grenadiers", "Casualties", "left."+members[0].Track, "0", "left."+members[1].Track, "0")
		assert.True(t, tb.Piece("Grenadiers").Out)
	})
	playing(t, "rust-run", func(t *testing.T, tb battletest.Table) {
		shots := tb.Piece("Mule").Weapons[0].Parts[0].Track
		assert.Equal(t, "Mule: Harpoon shots goes from 3 to 1.", tb.Do("Mule", "Uses left", "left."+shots, "1").Text)
	})
}

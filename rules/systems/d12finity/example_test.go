package d12finity

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/rules/battle"
	"muster/rules/internal/battletest"
	"muster/rules/systems/internal/exampletest"
)

// tombRaid plays a short game, with nothing but moves that the screen offers.
func tombRaid(t testing.TB) table {
	tb := begin(t)
	tb.Battle.Name = "Tomb raid"
	tb.Do("", "Note", "text",
		"A made-up game with the playtest's forces. The sniper's critical 7 in round 2 is the article's.")
	tb.Enter(tb.duel("Sniper", "Necron Warrior 1", "range", "24").WithDice("a", 10).WithDice("b",
		3).WithDice("save.b", 9))
	tb.Do("Necron Warrior 1", "Move")
	tb.Do("Necron Warrior 1", "Hold its shot")
	tb.Enter(tb.duel("Stealth Suit", "Necron Warrior 1", "range", "18").WithDice("a", 2, 9).WithDice("b", 5,
		11).WithDice("save.b", 10).WithDice("save.a", 3))
	tb.Enter(tb.shot("Stealth Suit", "Necron Warrior 2", "range", "18", "cover.a", "cover").WithDice("a", 4,
		1).WithDice("save.a", 11, 7))
	tb.roll("Necron Warrior 2", "Shrug off", 2)
	tb.Do("Necron Warrior 2", "Move")
	tb.Do("Pathfinder", "Move")
	tb.roll("Pathfinder", "Collect", 4)
	tb.Do("Necron Warrior 3", "Move")
	tb.Do("Fire Warrior 1", "Move")
	tb.roll("Fire Warrior 1", "Revive", 6)
	tb.Do("Sniper", "Reposition")
	tb.Do("Sniper", "Hold its shot")
	tb.Do("Fire Warrior 2", "Place evac")
	tb.Do("Fire Warrior 3", "Move")
	tb.Do("Fire Warrior 4", "Move")

	tb.Do("", "Next round")
	tb.Enter(tb.duel("Sniper", "Necron Warrior 3", "range", "18").WithDice("a", 7).WithDice("b", 4,
		3).WithDice("save.a", 8))
	tb.Enter(tb.duel("Necron Warrior 2", "Fire Warrior 4", "rear", "true").WithDice("a", 1, 5).WithDice("b", 6,
		8).WithDice("save.a", 2, 9))
	tb.Do("Fire Warrior 3", "Finish off")
	tb.Do("Necron Warrior 3", "Respawn")
	tb.Do("Necron Warrior 1", "Move")
	tb.roll("Pathfinder", "Evacuate", 3)
	tb.Do("Necron Warrior 3", "Move")
	tb.roll("Fire Warrior 1", "Revive", 11)
	tb.roll("Fire Warrior 2", "Collect", 9)
	tb.Do("Stealth Suit", "Move off the table")
	tb.Do("", "End the game", "winner", "1", "how", "The rest of the Tau pull out, with one objective")
	return tb
}

func TestTheExampleGameIsWhatItsMovesGive(t *testing.T) {
	tb := tombRaid(t)
	exampletest.IsBundled(t, "tomb-raid", tb.Battle)
	for _, line := range tb.Now().Lines {
		assert.Empty(t, line.Warnings, line.Text)
	}
}

func TestRandomGames(t *testing.T) {
	first, second := exampletest.Force(t, system, "tau"), exampletest.Force(t, system, "necrons")
	names := battle.TypedForce(system.Pack, "Rebels", "Žofia\n2x Pathfinder")
	battletest.Random{
		Games: 600, Longest: 50, Pairs: [][2]battle.Force{{first, second}, {second, names}},
		Holds: func(before, after *battle.State, e *battle.Entry) error {
			for _, p := range after.Pieces {
				was := before.Piece(p.ID)
				if e.Move.Kind == "marks" || was == nil || isDown(was) || !isDown(p) {
					continue
				}
				if p.Marks.Has(suppressed.ID) || p.Marks.Has(heldShot.ID) {
					return errors.New(p.Name + " went down, and is " + p.Marks.String())
				}
			}
			return nil
		},
	}.Play(t, system)
}

// Package rogueplanet is Rogue Planet with the Mantle of Time house rules: its
// prices, its rolls and its referee.
package rogueplanet

import (
	"embed"

	"muster/rules"
	"muster/rules/game"
	"muster/rules/pack"
)

var (
	//go:embed pack.toml
	packTOML []byte
	//go:embed examples
	examples embed.FS
)

// System returns the game.
func System() rules.System {
	return rules.System{Pack: pack.MustParse(packTOML), Referee: referee, Checks: checks, Examples: examples}
}

// The pack's counters.
const (
	actionPoints = "action_points"
	energy       = "energy"
	leaderEnergy = "leader_energy"
)

var referee = game.Referee{
	Due: due,
	Rules: []game.Rule{
		{Kind: kindSetUp, Label: "Set up", When: needsSetUp, Judge: judgeSetUp},
		{Kind: game.KindTurn, Label: "Next turn", When: game.InPlay, Judge: judgeTurn},
		action("move", "Move", judgeMove),
		action("shoot", "Shoot", shoot.judge),
		action("melee", "Melee", melee.judge),
		action("charge", "Charge", charge.judge),
		action("throw", "Throw", judgeThrow, "power-fist"),
		action("cast", "Cast", judgeCast, "sorcerer", "psyker"),
		action("camouflage", "Camouflage", judgeCamouflage, "camouflage"),
		action("objective", "Use objective", judgeObjective),
		action("check", "Skill check", judgeCheck),
		{Kind: "damage", Label: "Take damage", Scope: game.OnPiece, When: game.InPlay, Judge: judgeDamage},
	},
}

func due(s *game.State) string {
	switch {
	case needsSetUp(s, nil):
		return kindSetUp
	case s.Count(0, actionPoints)+s.Count(1, actionPoints) == 0:
		return game.KindTurn
	}
	return ""
}

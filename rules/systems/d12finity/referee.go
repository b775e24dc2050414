package d12finity

import "muster/rules/game"

// The pack's counters.
const (
	objectives = "objectives"
	evacTokens = "evac_tokens"
	passTokens = "pass_tokens"
)

// The pack's markers, and the one mark of a side.
var (
	activated  = game.Mark{ID: "activated", Name: "Acted"}
	suppressed = game.Mark{ID: "suppressed", Name: "Suppressed"}
	wounded    = game.Mark{ID: "wounded", Name: "Wounded"}
	downed     = game.Mark{ID: "downed", Name: "Down"}
	marked     = game.Mark{ID: "marked", Name: "Marked"}
	hidden     = game.Mark{ID: "hidden", Name: "In Stealth"}
	heldMove   = game.Mark{ID: "held-move", Name: "Holds a move"}
	heldShot   = game.Mark{ID: "held-shot", Name: "Holds a shot"}
	heldBurst  = game.Mark{ID: "held-burst", Name: "Holds a burst"}
	initiative = game.Mark{ID: "initiative", Name: "Started the round"}
)

// The fates of a model that is out.
const dead, evacuated = "dead", "escaped"

const kindSetUp = "set-up"

var referee = game.Referee{
	Due: due,
	Rules: []game.Rule{
		{Kind: kindSetUp, Label: "Set up", When: needsSetUp, Judge: judgeSetUp},
		{Kind: "pass", Label: "Pass", When: under("pass-tokens", "on"), Usual: mayPass, Judge: judgePass},
		{Kind: game.KindTurn, Label: "Next round", When: game.InPlay, Judge: judgeRound},

		byModel("move", "Move", judgeMove, nil, mayMove,
			game.Variant{Label: "off the table", Key: keyLeaves, Answer: "true"}),
		byModel("shoot", "Shoot", judgeShoot, mayShoot, hasShot,
			game.Variant{Label: "into return fire", Key: keyReply, Answer: returnsFire.ID}),
		byModel("hold", "Hold", judgeHold, nil, hasAction,
			game.Variant{Label: "its shot", Key: keyHolds, Answer: heldShot.ID, When: mayShoot},
			game.Variant{Label: "its move", Key: keyHolds, Answer: heldMove.ID}),
		byModel("melee", "Melee", judgeMelee, nil, hasAction),
		byModel("climb", "Climb", simply("climbs"), nil, hasAction),
		byModel("revive", "Revive", judgeRevive, anyDown(allies), mayRevive),
		byModel("finish", "Finish off", judgeFinish, anyDown(enemies), hasAction),
		byModel("objective", "Collect", judgeObjective, nil, hasAction),
		byModel("mark-target", "Mark Target", judgeMark, mayHave("mark-target"), hasAction),
		byModel("stealth", "Stealth", judgeStealth, mayHave("stealth"), hasAction),
		byModel("evac-token", "Place evac", judgeToken, nil, hasAction),
		byModel("evac", "Evacuate", judgeEvacuate, nil, mayEvacuate),
		byModel("act", "Other action", judgeOther, nil, hasAction),
		byModel("wait", "Do nothing", judgeWait, nil, hasAction),
		byModel("shift", "Reposition", judgeShift, nil, nil),
		byModel("shrug-off", "Shrug off", judgeShrug, mayShrug, nil),
		byModel("second-wind", "Second wind", judgeSecondWind, mayTrySecondWind, isUnopposed),
		{Kind: "regenerate", Label: "Regenerate", Scope: game.ByPiece, When: mayRegenerate, Usual: hasAction, Judge: judgeRegenerate},

		{Kind: "hits", Label: "Take hits", Scope: game.OnPiece, When: game.InPlay, Judge: judgeHits},
		{Kind: "respawn", Label: "Respawn", Scope: game.OnPiece, When: isDead, Usual: respawns, Judge: judgeRespawn},
	},
}

// byModel returns a move that is offered to a model on its feet.
func byModel(kind, label string, judge func(*game.Call), when, usual game.Test, variants ...game.Variant) game.Rule {
	return game.Rule{
		Kind: kind, Label: label, Scope: game.ByPiece, Usual: usual, Variants: variants,
		When: func(s *game.State, p *game.Piece) bool {
			return game.InPlay(s, p) && !isDown(p) && (when == nil || when(s, p))
		},
		Judge: func(c *game.Call) {
			if isDown(c.Actor) {
				c.Warn("%s is down.", c.Actor.Name)
			}
			judge(c)
		},
	}
}

func under(ruling, option string) game.Test {
	return func(s *game.State, p *game.Piece) bool { return game.InPlay(s, p) && s.Rulings[ruling] == option }
}

// described reports whether a model's traits and weapons are known, as those of just a name are not.
func described(p *game.Piece) bool { return p.Origin != "" || p.Template != "" }

func mayHave(trait string) game.Test {
	return func(_ *game.State, p *game.Piece) bool { return !described(p) || p.Has(trait) }
}

func isDown(p *game.Piece) bool { return p.Marks.Has(downed.ID) }

func allies(s *game.State, p *game.Piece) []*game.Piece  { return s.Standing(p.Side) }
func enemies(s *game.State, p *game.Piece) []*game.Piece { return s.StandingEnemies(p.Side) }

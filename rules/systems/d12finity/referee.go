package d12finity

import "muster/rules/battle"

// The pack's counters.
const (
	objectives = "objectives"
	evacTokens = "evac_tokens"
	passTokens = "pass_tokens"
)

// The pack's markers, and the one mark of a side.
var (
	activated  = battle.Mark{ID: "activated", Name: "Acted"}
	suppressed = battle.Mark{ID: "suppressed", Name: "Suppressed"}
	wounded    = battle.Mark{ID: "wounded", Name: "Wounded"}
	downed     = battle.Mark{ID: "downed", Name: "Down"}
	marked     = battle.Mark{ID: "marked", Name: "Marked"}
	hidden     = battle.Mark{ID: "hidden", Name: "In Stealth"}
	heldMove   = battle.Mark{ID: "held-move", Name: "Holds a move"}
	heldShot   = battle.Mark{ID: "held-shot", Name: "Holds a shot"}
	heldBurst  = battle.Mark{ID: "held-burst", Name: "Holds a burst"}
	initiative = battle.Mark{ID: "initiative", Name: "Started the round"}
)

// The fates of a model that is out.
const dead, evacuated = "dead", "escaped"

const kindSetUp = "set-up"

var referee = battle.Referee{
	Due: due,
	Rules: []battle.Rule{
		{Kind: kindSetUp, Label: "Set up", When: needsSetUp, Judge: judgeSetUp},
		{Kind: "pass", Label: "Pass", When: under("pass-tokens", "on"), Usual: mayPass, Judge: judgePass},
		{Kind: battle.KindTurn, Label: "Next round", When: battle.InPlay, Judge: judgeRound},

		byModel("move", "Move", judgeMove, nil, mayMove,
			battle.Variant{Label: "off the table", Key: keyLeaves, Answer: "true"}),
		byModel("shoot", "Shoot", judgeShoot, mayShoot, hasShot,
			battle.Variant{Label: "into return fire", Key: keyReply, Answer: returnsFire.ID}),
		byModel("hold", "Hold", judgeHold, nil, hasAction,
			battle.Variant{Label: "its shot", Key: keyHolds, Answer: heldShot.ID, When: mayShoot},
			battle.Variant{Label: "its move", Key: keyHolds, Answer: heldMove.ID}),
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
		{
			Kind:  "regenerate",
			Label: "Regenerate",
			Scope: battle.ByPiece,
			When:  mayRegenerate,
			Usual: hasAction,
			Judge: judgeRegenerate,
		},

		{Kind: "hits", Label: "Take hits", Scope: battle.OnPiece, When: battle.InPlay, Judge: judgeHits},
		{Kind: "respawn", Label: "Respawn", Scope: battle.OnPiece, When: isDead, Usual: respawns, Judge: judgeRespawn},
	},
}

// byModel returns a move that is offered to a model on its feet.
func byModel(
	kind, label string, judge func(*battle.Call), when, usual battle.Test, variants ...battle.Variant,
) battle.Rule {
	return battle.Rule{
		Kind: kind, Label: label, Scope: battle.ByPiece, Usual: usual, Variants: variants,
		When: func(s *battle.State, p *battle.Piece) bool {
			return battle.InPlay(s, p) && !isDown(p) && (when == nil || when(s, p))
		},
		Judge: func(c *battle.Call) {
			if isDown(c.Actor) {
				c.Warn("%s is down.", c.Actor.Name)
			}
			judge(c)
		},
	}
}

func under(ruling, option string) battle.Test {
	return func(s *battle.State, p *battle.Piece) bool { return battle.InPlay(s, p) && s.Rulings[ruling] == option }
}

// described reports whether a model's traits and weapons are known, as those of just a name are not.
func described(p *battle.Piece) bool { return p.Origin != "" || p.Template != "" }

func mayHave(trait string) battle.Test {
	return func(_ *battle.State, p *battle.Piece) bool { return !described(p) || p.Has(trait) }
}

func isDown(p *battle.Piece) bool { return p.Marks.Has(downed.ID) }

func allies(s *battle.State, p *battle.Piece) []*battle.Piece  { return s.Standing(p.Side) }
func enemies(s *battle.State, p *battle.Piece) []*battle.Piece { return s.StandingEnemies(p.Side) }

package pack

import "muster/rules/formula"

// The names that every pack has during a game.
var (
	TheTurn           = builtIn("turn")
	TheActor          = builtIn("actor")
	TheTarget         = builtIn("target")
	TheSide           = builtIn("side")
	TheOut            = builtIn("out")
	TheUsesLeft       = builtIn("uses left")
	TheNumber         = builtIn("number")
	TheStartingModels = builtIn("starting models")
	TheLostModels     = builtIn("lost models")
	TheLostUnits      = builtIn("lost units")
	TheEnemyModels    = builtIn("enemy models")
	TheEnemyUnits     = builtIn("enemy units")
	TheLostEnemies    = builtIn("lost enemy units")
)

// playScopes are made together, since a piece has a side and a side has pieces.
type playScopes struct{ piece, side *formula.Scope }

func settable(name formula.Name) formula.Name {
	name.Settable = true
	return name
}

func (s *Scopes) inPlay() playScopes {
	p := s.pack
	turn := given(TheTurn, "of the game", formula.Number)
	turn.Also = []string{p.Turn}
	table := scopeOf(s.Game(), turn)
	for _, c := range p.Counters {
		table.Add(settable(nameOf(c.Entry, "side's counter", formula.Number, OfCounter)))
	}
	side := scopeOf(table, given(TheStartingModels, "of the side", formula.Number))

	member := s.profile(s.Game(), len(p.Stats), len(p.Keywords))
	builtIns := scopeOf(table, settable(size()), settable(given(TheOut, "of the game", formula.YesNo)),
		given(TheCost, "of the unit", formula.Number), given(TheStartingModels, "of the unit", formula.Number),
		group(TheMembers, "of the unit", member), group(TheWeapons, "of the unit", s.Weapon()),
		thing(TheSide, "of the unit", side))
	piece := formula.NewScope(s.profile(builtIns, len(p.Stats), len(p.Keywords)))
	for _, c := range p.UnitCounters {
		piece.Add(settable(nameOf(c.Entry, "counter", formula.Number, OfUnitCounter)))
		piece.Add(around("starting ", nameOf(c.Entry, "counter at first", formula.Number, OfStart), ""))
	}
	for _, m := range p.Markers {
		piece.Add(settable(nameOf(m.Entry, "marker", formula.YesNo, OfMarker)))
	}
	for item := range p.Items {
		if item.Uses.IsSet() {
			piece.Add(settable(around("", nameOf(item.Entry, "item's uses", formula.Number, OfUses), " left")))
		}
	}

	for _, ref := range []formula.Ref{TheModels, TheUnits, TheLostModels, TheLostUnits} {
		side.Add(group(ref, "of the side", piece))
	}
	for _, ref := range []formula.Ref{TheEnemyModels, TheEnemyUnits, TheLostEnemies} {
		side.Add(group(ref, "of every enemy side", piece))
	}
	return playScopes{piece, side}
}

func (s *Scopes) actor() *formula.Scope {
	return scopeOf(s.Piece(), thing(TheActor, "that acts", s.Piece()))
}

// Go returns the names that go_ends can use.
func (s *Scopes) Go(order TurnOrder) *formula.Scope {
	if order == BySides {
		return s.Side()
	}
	return s.Piece()
}

// Move returns the names that a move can use once it has asked so many of its questions.
func (s *Scopes) Move(m *Move, asked int) *formula.Scope {
	scope := formula.NewScope(s.Actor())
	if m.Target != "" {
		scope.Add(thing(TheTarget, "of the move", s.Piece()))
	}
	if m.Weapon.IsSet() {
		scope.Add(thing(TheWeapon, "that it is made with", s.Weapon()))
	}
	return withParams(scope, m.Asks[:asked])
}

// Outcome returns the names that a move's sentence and its outcomes can use: the steps of its check too.
func (s *Scopes) Outcome(m *Move) *formula.Scope {
	scope, check := s.Move(m, len(m.Asks)), Find(s.pack.Checks, m.Check)
	if check == nil || check.Script == nil {
		return scope
	}
	every := make([]int, len(check.Steps))
	for i := range every {
		every[i] = i
	}
	return check.stepScope(scope, every)
}

package rogueplanet

import (
	"slices"

	"muster/rules/battle"
	"muster/rules/twosides"
)

func touchesArtefact(p *battle.Piece) bool { return p.Marks.Has(atArtefact.ID) }

// rivals returns the enemies of a piece that touch the artefact.
func rivals(s *battle.State, p *battle.Piece) []*battle.Piece {
	return slices.DeleteFunc(s.StandingEnemies(p.Side), func(foe *battle.Piece) bool { return !touchesArtefact(foe) })
}

func controlsArtefact(s *battle.State, p *battle.Piece) bool {
	return touchesArtefact(p) && len(rivals(s, p)) == 0
}

// judgeArtefact is the objective of The Mantle of Time. A unit that uses it is
// taken to touch it, as players need not log where every Move ends.
func judgeArtefact(a *action) {
	if contested := rivals(a.State, a.Actor); len(contested) > 0 {
		a.Warn("The artefact is contested by %s.", battle.Names(contested))
	}
	a.Do(battle.MarkPiece(a.Actor, atArtefact))
	enemy := twosides.Other(a.Actor.Side)
	name := a.State.SideName(enemy)
	result := a.check(a.Actor.Name+" uses the artefact", unmodified, noRogue)
	switch {
	case result.Band == total:
		a.banish(enemy)
	case result.Band == failure:
		a.Do(battle.Add(enemy, energy, 1))
		a.Say("%s gain 1 Energy.", name)
	case a.State.Count(enemy, energy) > 0:
		a.Do(battle.Add(enemy, energy, -1))
		a.Say("%s lose 1 Energy.", name)
	case a.State.Count(enemy, leaderEnergy) > 0:
		a.Do(battle.Add(enemy, leaderEnergy, -1))
		a.Say("%s lose 1 Energy from their leader's pool.", name)
	default:
		a.Say("%s have no Energy left to lose.", name)
	}
}

// banish has the enemy remove a unit: the leader last, and only once the leader's pool is empty.
func (a *action) banish(enemy int) {
	foes := a.foes()
	bar := func(p *battle.Piece) string {
		switch {
		case !isLeader(p):
			return ""
		case slices.ContainsFunc(foes, func(other *battle.Piece) bool { return !isLeader(other) }):
			return "goes last"
		case a.State.Count(enemy, leaderEnergy) > 0:
			return "has Energy"
		}
		return ""
	}
	var further []battle.Option
	if !slices.ContainsFunc(foes, func(p *battle.Piece) bool { return bar(p) == "" }) {
		further = []battle.Option{{ID: none.ID, Label: "No one"}}
	}
	gone, _ := a.Piece("removed", a.State.SideName(enemy)+" remove", foes, bar, further...)
	if gone == nil {
		a.Say("%s have no one that it can remove.", a.State.SideName(enemy))
		return
	}
	if bar(gone) != "" {
		a.Warn("The leader is removed last, and only once the leader's own pool is empty.")
	}
	a.Do(battle.Blame(gone, a.Actor.ID), battle.TakeOut(gone))
	a.Say("%s is removed from the battle.", gone.Name)
}

package campaign

import (
	"iter"
	"slices"

	"muster/rules/battle"
	"muster/rules/formula"
	"muster/rules/pack"
)

// This file gives their values to the names of pack.Scopes.Company and pack.Scopes.Veteran.

type warbandNames struct{ *Warband }

func (warbandNames) Thing(formula.Ref) formula.Env { return nil }

func (w warbandNames) Members(formula.Ref) iter.Seq2[formula.Env, int] {
	return func(yield func(formula.Env, int) bool) {
		for _, v := range w.Living() {
			if !yield(w.namesOf(v), 1) {
				return
			}
		}
	}
}

func (w warbandNames) Value(ref formula.Ref) formula.Value {
	switch ref.Class {
	case pack.OfFaction:
		return formula.YesIf(w.pack.Belongs(w.banner.Faction.ID, ref.ID))
	case pack.OfRuling:
		usual, _ := w.pack.Settle(nil) // only a choice can be wrong
		return formula.WordOf(usual[ref.ID])
	case pack.OfHolding:
		return formula.Whole(countGear(w.Holdings, ref.ID))
	case pack.OfStashed:
		return formula.Whole(countGear(w.Stash, ref.ID))
	case pack.OfScenario:
		return formula.YesIf(w.lastGame != nil && w.lastGame.Scenario == ref.ID)
	}
	return w.builtIn(ref)
}

func (w warbandNames) builtIn(ref formula.Ref) formula.Value {
	switch ref {
	case pack.TheWin:
		return formula.YesIf(w.lastSide().Outcome == battle.Won)
	case pack.TheDraw:
		return formula.YesIf(w.lastSide().Outcome == battle.Drawn)
	case pack.TheLoss:
		return formula.YesIf(w.lastSide().Outcome == battle.Lost)
	case pack.TheWarbandKills:
		return formula.Whole(w.lastSide().Kills)
	case pack.TheGames:
		return formula.Whole(w.Played)
	case pack.TheTreasury:
		return w.Treasury.Value()
	case pack.TheRating:
		return w.Rating().Value()
	case pack.TheEnemyRating:
		return w.enemyRating().Value()
	case pack.TheHoldingsIncome:
		return w.HoldingsIncome().Value()
	}
	return formula.Value{}
}

func countGear(gear []Gear, id string) (count int) {
	for _, g := range gear {
		if g.ID == id {
			count++
		}
	}
	return count
}

// lastSide returns how the warband's last game went. Before its first, that is the zero Side.
func (w *Warband) lastSide() *Side {
	if w.lastGame == nil {
		return &Side{}
	}
	return w.lastGame.Side(w.ID)
}

// enemyRating returns the highest rating that the warband faced in its last game.
func (w *Warband) enemyRating() (highest pack.Amount) {
	if w.lastGame == nil {
		return 0
	}
	for _, side := range w.lastGame.Sides {
		if side.Warband != w.ID {
			highest = max(highest, side.Rating)
		}
	}
	return highest
}

// HoldingsIncome returns what the warband's holdings bring in after a game, less their upkeep.
func (w *Warband) HoldingsIncome() (income pack.Amount) {
	for _, owned := range w.Holdings {
		if h := pack.Find(w.pack.Campaign.Holdings, owned.ID); h != nil {
			income = income.Plus(h.Income)
		}
	}
	return income
}

// namesOf returns the Env of a model or, for nil, of the warband.
func (w *Warband) namesOf(v *Veteran) formula.Env {
	if v == nil {
		return warbandNames{w}
	}
	return &veteranNames{warbandNames: warbandNames{w}, veteran: v}
}

type veteranNames struct {
	warbandNames
	veteran *Veteran
	profile formula.Env // nil until one of its names is asked for
}

var profileClasses = []formula.Class{
	pack.OfStat, pack.OfStatText, pack.OfItem, pack.OfOption, pack.OfGroup, pack.OfTemplate, pack.OfMember,
	pack.OfKeyword, pack.OfTally,
}

func (n *veteranNames) Value(ref formula.Ref) formula.Value {
	v := n.veteran
	if slices.Contains(profileClasses, ref.Class) {
		if n.profile == nil {
			n.profile = v.Unit.Worked(n.pack, n.banner.Faction.ID).Env()
		}
		return n.profile.Value(ref)
	}
	part, played := n.lastSide().Part(v.ID)
	switch ref {
	case pack.ThePlayed:
		return formula.YesIf(played)
	case pack.TheOut:
		return formula.YesIf(part.Out)
	case pack.TheKills:
		return formula.Whole(part.Kills)
	case pack.TheCost:
		return n.Price(v).Value()
	case pack.TheSeniority:
		return formula.YesIf(n.mostExperienced() == v)
	case pack.TheExperience:
		return formula.Whole(v.Experience)
	case pack.TheGamesToMiss:
		return formula.Whole(v.GamesToMiss)
	case pack.TheDeath:
		return formula.YesIf(v.Dead)
	}
	return n.warbandNames.Value(ref)
}

// mostExperienced returns the first of the living models that have the most experience, or nil.
func (w *Warband) mostExperienced() (senior *Veteran) {
	for _, v := range w.Living() {
		if senior == nil || v.Experience > senior.Experience {
			senior = v
		}
	}
	return senior
}

package declared

import (
	"iter"
	"slices"

	"muster/rules/battle"
	"muster/rules/formula"
	"muster/rules/pack"
)

// This file gives the names in a pack's formulas their values in a battle.

// game is a battle at one moment, under a pack.
type game struct {
	*battle.State
	pack *pack.Pack
}

// shared answers for the names that are the same all over the table.
func (g game) shared(ref formula.Ref) formula.Value {
	switch {
	case ref.Class == pack.OfRuling:
		return formula.WordOf(g.Rulings[ref.ID])
	case ref == pack.TheTurn:
		return formula.Whole(g.Turn)
	}
	return formula.Value{}
}

// sideEnv is one side.
type sideEnv struct {
	game
	side int
}

func (e sideEnv) Value(ref formula.Ref) formula.Value {
	switch {
	case ref.Class == pack.OfCounter:
		return formula.Whole(e.Count(e.side, ref.ID))
	case ref == pack.TheStartingModels:
		return formula.Whole(sumOver(e.Fielded(e.side), startingSize))
	}
	return e.shared(ref)
}

func (sideEnv) Thing(formula.Ref) formula.Env { return nil }

func (e sideEnv) Members(ref formula.Ref) iter.Seq2[formula.Env, int] {
	pieces, count := e.Fielded(e.side), size
	if slices.Contains([]formula.Ref{pack.TheEnemyModels, pack.TheEnemyUnits, pack.TheLostEnemies}, ref) {
		pieces = e.Enemies(e.side)
	}
	switch ref {
	case pack.TheUnits, pack.TheEnemyUnits:
		count = func(p *battle.Piece) int { return min(1, size(p)) }
	case pack.TheLostUnits, pack.TheLostEnemies:
		count = func(p *battle.Piece) int { return 1 - min(1, size(p)) }
	case pack.TheLostModels:
		count = func(p *battle.Piece) int { return startingSize(p) - size(p) }
	}
	return func(yield func(formula.Env, int) bool) {
		for _, p := range pieces {
			if !yield(pieceEnv{e.game, p}, count(p)) {
				return
			}
		}
	}
}

func sumOver[T any](list []T, figure func(T) int) (sum int) {
	for _, each := range list {
		sum += figure(each)
	}
	return sum
}

// size returns how many models a piece has left.
func size(p *battle.Piece) int {
	if p.Out {
		return 0
	}
	return p.ModelsLeft()
}

func startingSize(p *battle.Piece) int { return p.Size() }

// pieceEnv is a model or a squad in play.
type pieceEnv struct {
	game
	piece *battle.Piece
}

func (e pieceEnv) Value(ref formula.Ref) formula.Value {
	p := e.piece
	switch ref.Class {
	case pack.OfUnitCounter:
		return formula.Whole(p.Tracks.Get(ref.ID).Value)
	case pack.OfStart:
		return formula.Whole(p.Counters.Get(ref.ID).Value)
	case pack.OfMarker:
		return formula.YesIf(p.Marks.Has(ref.ID))
	case pack.OfUses:
		return formula.Whole(sumOver(e.useTracks(ref.ID), func(t battle.Track) int { return t.Value }))
	case pack.OfCounter:
		return formula.Whole(e.Count(p.Side, ref.ID))
	case pack.OfItem, pack.OfGroup, pack.OfMember, pack.OfTally:
		return e.withMembers(ref)
	case pack.OfKeyword:
		return formula.YesIf(e.withMembers(ref).IsYes())
	case pack.BuiltIn:
		return e.builtIn(ref)
	}
	return e.profile().Value(ref)
}

func (e pieceEnv) builtIn(ref formula.Ref) formula.Value {
	switch ref {
	case pack.TheSize:
		return formula.Whole(size(e.piece))
	case pack.TheStartingModels:
		return formula.Whole(startingSize(e.piece))
	case pack.TheOut:
		return formula.YesIf(e.piece.Out)
	case pack.TheCost:
		return e.piece.Cost.Value()
	case pack.TheActor:
		return formula.WordOf(e.piece.Name)
	case pack.TheSide:
		return formula.WordOf(e.SideName(e.piece.Side))
	}
	return e.shared(ref)
}

func (e pieceEnv) profile() modelEnv { return modelEnv{game: e.game, unit: &e.piece.Unit} }

// members yields each kind of member of a squad, with how many are left.
func (e pieceEnv) members(yield func(modelEnv, int) bool) {
	for i := range e.piece.Members {
		member := &e.piece.Members[i]
		if !yield(modelEnv{game: e.game, unit: &member.Unit, squad: &e.piece.Unit},
			e.piece.Tracks.Get(member.Track).Value) {
			return
		}
	}
}

// withMembers adds up a count over the piece itself and each of its members that is left.
func (e pieceEnv) withMembers(ref formula.Ref) formula.Value {
	sum := e.profile().Value(ref).Int()
	for member, left := range e.members {
		sum += left * member.Value(ref).Int()
	}
	return formula.Whole(sum)
}

// useTracks returns the counter of each of the piece's items with an id.
func (e pieceEnv) useTracks(item string) (tracks battle.Tracks) {
	gear := gearOf(&e.piece.Unit)
	for member := range e.members {
		gear = append(gear, gearOf(member.unit)...)
	}
	for _, each := range gear {
		if each.ID == item && each.Track != "" && tracks.Get(each.Track).ID == "" {
			tracks = append(tracks, e.piece.Tracks.Get(each.Track))
		}
	}
	return tracks
}

func (e pieceEnv) Thing(ref formula.Ref) formula.Env {
	if ref == pack.TheSide {
		return sideEnv{e.game, e.piece.Side}
	}
	return e
}

func (e pieceEnv) Members(ref formula.Ref) iter.Seq2[formula.Env, int] {
	return func(yield func(formula.Env, int) bool) {
		switch {
		case ref == pack.TheWeapons:
			for _, w := range e.weapons() {
				if !yield(w, w.number) {
					return
				}
			}
		case e.piece.Members == nil:
			yield(e.profile(), 1)
		default:
			e.members(func(member modelEnv, left int) bool { return yield(member, left) })
		}
	}
}

// weapons returns a model's own weapons, and then each kind that a squad's members have left.
func (e pieceEnv) weapons() (weapons []weaponEnv) {
	for _, w := range e.piece.Weapons {
		weapons = append(weapons, weaponEnv{owner: e, weapon: w, number: 1})
	}
	for member, left := range e.members {
		for _, w := range member.unit.Weapons {
			at := slices.IndexFunc(weapons, func(known weaponEnv) bool { return known.weapon.Name == w.Name })
			if at >= 0 {
				weapons[at].number += left
			} else if left > 0 {
				weapons = append(weapons, weaponEnv{owner: e, weapon: w, number: left})
			}
		}
	}
	return weapons
}

// modelEnv is the profile of one model, or of a squad as a whole.
type modelEnv struct {
	valuesOnly
	game
	unit  *battle.Unit
	squad *battle.Unit // set if the model is a member of one
}

func (e modelEnv) Value(ref formula.Ref) formula.Value {
	switch ref.Class {
	case pack.OfStat, pack.OfStatText:
		return e.stat(ref)
	case pack.OfTemplate:
		return formula.YesIf(e.squad == nil && e.unit.Template == ref.ID ||
			e.squad != nil && e.squad.Template == ref.ID)
	case pack.OfMember:
		return formula.YesIf(e.squad != nil && e.unit.Template == ref.ID)
	case pack.OfKeyword:
		return formula.YesIf(slices.Contains(e.unit.Keywords, ref.ID))
	case pack.OfTally:
		amount, _ := e.unit.GearIn(e.pack).Given(ref.ID)
		return formula.Whole(amount)
	case pack.OfItem, pack.OfGroup, pack.OfOption:
		return amongGear(gearOf(e.unit), ref)
	}
	return e.shared(ref)
}

// stat returns one of the model's stats. One that is not known, as that of a model that is only a name, is the default.
func (e modelEnv) stat(ref formula.Ref) formula.Value {
	declared := e.pack.Stat(ref.ID)
	stat, known := e.unit.Stat(ref.ID)
	if !known {
		stat.Value = declared.Default
	}
	switch {
	case declared.Kind == pack.Text:
		return formula.WordOf(stat.Text)
	case ref.Class == pack.OfStatText:
		return formula.WordOf(declared.ShowNumber(stat.Value))
	}
	return formula.Whole(stat.Value)
}

// gearOf returns a model's items and the parts of its weapons.
func gearOf(u *battle.Unit) []battle.Item {
	gear := slices.Clone(u.Items)
	for _, w := range u.Weapons {
		gear = append(gear, w.Parts...)
	}
	return gear
}

func amongGear(gear []battle.Item, ref formula.Ref) formula.Value {
	sum := 0
	for _, item := range gear {
		switch {
		case ref.Class == pack.OfOption && item.ID == ref.ID:
			return formula.WordOf(item.Option)
		case ref.Class == pack.OfItem && item.ID == ref.ID:
			sum += max(1, item.Value)
		case ref.Class == pack.OfGroup && item.Group == ref.ID:
			sum++
		}
	}
	return formula.Whole(sum)
}

// weaponEnv is a weapon, or all those of one kind in a squad.
type weaponEnv struct {
	valuesOnly
	owner  pieceEnv
	weapon battle.Weapon
	number int
}

func (e weaponEnv) Value(ref formula.Ref) formula.Value {
	switch {
	case ref.Class == pack.OfFigure:
		number, _ := pack.FigureValue(e.weapon.Profile.Get(ref.ID)) // 0 if the player has written words
		return number
	case ref.Class == pack.OfWording:
		return formula.WordOf(e.weapon.Profile.Get(ref.ID))
	case ref.Class == pack.OfItem, ref.Class == pack.OfGroup, ref.Class == pack.OfOption:
		return amongGear(e.weapon.Parts, ref)
	case ref == pack.TheNumber:
		return formula.Whole(e.number)
	case ref == pack.TheUsesLeft:
		return formula.Whole(e.uses().Value)
	}
	return e.owner.shared(ref)
}

// uses returns the counter of the weapon's uses. It has no ID if those are not counted.
func (e weaponEnv) uses() battle.Track {
	for _, part := range e.weapon.Parts {
		if part.Track != "" {
			return e.owner.piece.Tracks.Get(part.Track)
		}
	}
	return battle.Track{}
}

// moveEnv is a piece that is making a move.
type moveEnv struct {
	pieceEnv
	target  *battle.Piece // nil if the move has none
	weapon  *weaponEnv    // nil likewise
	answers Given
}

func (e moveEnv) Value(ref formula.Ref) formula.Value {
	switch {
	case ref.Class == pack.OfParam:
		return e.answers[ref.ID]
	case ref == pack.TheTarget && e.target != nil:
		return formula.WordOf(e.target.Name)
	case ref == pack.TheWeapon && e.weapon != nil:
		return formula.WordOf(e.weapon.weapon.Name)
	}
	return e.pieceEnv.Value(ref)
}

func (e moveEnv) Thing(ref formula.Ref) formula.Env {
	switch {
	case ref == pack.TheTarget && e.target != nil:
		return pieceEnv{e.game, e.target}
	case ref == pack.TheWeapon && e.weapon != nil:
		return *e.weapon
	case ref == pack.TheTarget, ref == pack.TheWeapon:
		return nil
	}
	return e.pieceEnv.Thing(ref)
}

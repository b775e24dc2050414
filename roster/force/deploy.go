package force

import (
	"cmp"
	"strconv"
	"strings"

	"muster/roster/tree"
	"muster/rules/battle"
	"muster/rules/pack"
)

// Deployment is what is left of a warband once some of its models stay at home.
type Deployment struct {
	battle.Force
	Total pack.Amount // what those who come cost
}

// Deploy is Of for a warband that leaves some models at home. Those are given by their ModelID.
// They add nothing to the force's cost or to its tallies.
func Deploy(b *tree.Warband, atHome map[string]bool) Deployment {
	d := Deployment{Force: battle.NewForce(b.Pack, b.Roster.Title()), Total: b.Total}
	for _, t := range b.Tallies {
		d.AddTally(t.ID, t.Value)
	}
	for i := range b.Units {
		d.addUnit(b, i, atHome)
	}
	d.Faction = b.Roster.Faction.ID
	d.Roster, d.Cost, d.Colour = b.Roster.ID, b.Price(d.Total), b.Roster.Colour
	return d
}

func (d *Deployment) addUnit(b *tree.Warband, unit int, atHome map[string]bool) {
	u, models := &b.Units[unit], b.UnitModels(unit)
	costs := b.ModelCosts(unit)
	var saved pack.Amount
	staying := 0
	for i, model := range models {
		id := ModelID(b, unit, i+1)
		serving, isVeteran := u.Unit.Service.Of(i)
		if atHome[id] {
			staying++
			saved = saved.Plus(costs[i])
			d.AtHome = append(d.AtHome, id)
			continue
		}
		model.Photo, model.Veteran = u.Unit.Photo, serving.ID
		if isVeteran && !u.Unit.Service.Whole && len(models) > 1 && strings.HasPrefix(serving.Name, model.Name) {
			model.Name = serving.Name // it keeps its number from game to game
		}
		if staying > 0 {
			model.Identity.Model = id // so that it keeps its number
		}
		d.Units = append(d.Units, model)
	}
	if staying > 0 && staying == len(models) {
		saved = u.Cost
	}
	d.Total -= saved
	for _, t := range u.Tallies {
		d.AddTally(t.ID, -t.Value*staying)
	}
}

// ModelID returns the battle.ModelID of a model of one of a warband's units. The models are numbered from 1.
// A unit from a file may have no id, and then goes by its place.
func ModelID(b *tree.Warband, unit, number int) string {
	return battle.ModelID(cmp.Or(b.Units[unit].ID, "#"+strconv.Itoa(unit+1)), number)
}

// Resting returns the ModelID of each model that a campaign has miss the warband's next game.
func Resting(b *tree.Warband) map[string]bool {
	resting := map[string]bool{}
	for unit := range b.Units {
		if !b.Units[unit].Unit.Service.IsResting() {
			continue
		}
		for i := range b.UnitModels(unit) {
			resting[ModelID(b, unit, i+1)] = true
		}
	}
	return resting
}

package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/rules/pack"
)

// Trade is what it takes to make a warband into a roster that its player has edited in the builder.
// Hiring and new gear are at list prices. Gear that a model gives up goes to another, or else to the stash.
type Trade struct {
	Lines   []string // what is done, in words
	Cost    pack.Amount
	Effects []Effect
}

// IsEmpty reports whether the roster is the warband already.
func (t Trade) IsEmpty() bool { return len(t.Effects) == 0 }

// trader works out a Trade.
type trader struct {
	Trade
	warband *Warband // under the roster's name and faction
	spare   []Gear   // what has been given up, and has found no new owner yet
	stash   []Gear
	kept    map[string]bool // the ids of the models that the roster has
}

// recruit is one model of the roster, with who it is in the campaign. That is nil for one to be hired.
type recruit struct {
	unit    *roster.Unit
	veteran *Veteran
	id      string
	name    string
	group   string
}

// Trade compares the warband with a roster.
func (w *Warband) Trade(r *roster.Roster) Trade {
	t := &trader{warband: w.clone(), stash: w.Stash, kept: map[string]bool{}}
	t.compareBanners(r)
	var recruits []recruit
	for i := range r.Units {
		recruits = append(recruits, t.recruitsOf(&r.Units[i], i)...)
	}
	for _, v := range t.warband.Living() {
		if !t.kept[v.ID] {
			t.dismiss(v)
		}
	}
	wanted := make([][]Gear, len(recruits))
	for i, model := range recruits {
		wanted[i] = t.takeOn(model)
	}
	for i, model := range recruits {
		for _, gear := range wanted[i] {
			t.supply(model, gear)
		}
	}
	for _, gear := range t.spare {
		t.do(gear.Name+" goes to the stash", gear.receivedBy(""))
	}
	return t.Trade
}

func (t *trader) do(line string, effects ...Effect) {
	if line != "" {
		t.Lines = append(t.Lines, line)
	}
	t.Effects = append(t.Effects, effects...)
}

func (t *trader) buy(what string, price pack.Amount) {
	if price == 0 {
		t.do(what)
		return
	}
	t.Cost = t.Cost.Plus(price)
	t.do(what+", for "+t.warband.Money(price), Effect{Op: OpMoney, Name: what, Money: -price})
}

func (t *trader) compareBanners(r *roster.Roster) {
	was, now := t.warband.banner, bannerOf(r)
	if t.warband.Played > 0 {
		now.Limit = was.Limit // which the roster no longer shows
	}
	isSame := was.Name == now.Name && was.Limit == now.Limit && was.Faction.ID == now.Faction.ID &&
		was.Colour == now.Colour && sameJSON(was.Import, now.Import)
	if !isSame {
		t.do("The warband's details change", Effect{Op: OpBanner, Banner: now})
		t.warband.banner = now
	}
}

// recruitsOf returns the models of a unit, which has a place in its roster.
func (t *trader) recruitsOf(u *roster.Unit, place int) (recruits []recruit) {
	one, count := *u, 1
	one.Service = nil
	if !countsAsOne(u) {
		one.Count, count = 1, u.Count
	}
	group := cmp.Or(u.ID, "#"+strconv.Itoa(place+1))
	for i := range count {
		model := recruit{unit: &one, group: group, name: u.Title()}
		serving, _ := u.Service.Of(i)
		if v := t.warband.Model(serving.ID); v != nil && !v.Dead && !v.dismissed && !t.kept[v.ID] {
			model.veteran, model.id, model.name, group = v, v.ID, nameAfter(v.Name, u.Title(), count, i), v.group
		} else {
			t.enlist(&model, count > 1)
		}
		t.kept[model.id] = true
		recruits = append(recruits, model)
	}
	return recruits
}

// nameAfter returns what a model is called once its unit has a title. It keeps its name unless that has changed.
func nameAfter(name, title string, models, place int) string {
	switch {
	case name == title || unnumbered(name) == title:
		return name
	case models > 1:
		return fmt.Sprint(title, " ", place+1)
	}
	return title
}

// enlist gives a new model the first id of its unit that is free, and that number if it is one of several.
func (t *trader) enlist(model *recruit, isNumbered bool) {
	number := 0
	for model.id == "" || t.kept[model.id] || t.warband.Model(model.id) != nil {
		number++
		model.id = battle.ModelID(model.group, number)
		if number == 1 && countsAsOne(model.unit) {
			model.id = model.group
		}
	}
	if isNumbered {
		model.name = fmt.Sprint(unnumbered(model.name), " ", number)
	}
}

func (t *trader) dismiss(v *Veteran) {
	t.do(v.Name+" leaves", Effect{Op: OpDismiss, Model: v.ID})
	for _, gear := range v.Gear {
		t.release(v, gear)
	}
}

func (t *trader) release(v *Veteran, gear Gear) {
	t.do("", gear.givenUpBy(v.ID))
	t.spare = append(t.spare, gear)
}

// takeOn hires or alters a model, and pays for all but its gear. It returns the gear that the model still needs.
func (t *trader) takeOn(model recruit) (wanted []Gear) {
	v := model.veteran
	if v == nil {
		gear, bare := t.warband.kit(model.unit)
		t.do("", Effect{Op: OpHire, Model: model.id, Key: model.group, Name: model.name, Unit: model.unit})
		t.buy("Hires "+model.name, bare)
		return gear
	}
	if model.name != v.Name {
		t.do(v.Name+" is now "+model.name, Effect{Op: OpRename, Model: v.ID, Name: model.name})
	}
	serving := *model.unit
	serving.Service = v.Unit.Service
	changes := t.warband.alterations(v, &serving)
	if len(changes) == 0 {
		return nil
	}
	t.do("", changes...)
	isFromCatalogue := serving.Selection != nil && v.Unit.Selection != nil
	if isFromCatalogue && sameSelections(*v.Unit.Selection, *serving.Selection) {
		t.do("The details of " + model.name + " change") // such as its price in a newer catalogue, which is not paid
		return nil
	}
	had, wasBare := t.warband.kit(v.Unit)
	has, bare := t.warband.kit(&serving)
	wanted, dropped := compareGear(had, has)
	if bare != wasBare || len(wanted)+len(dropped) == 0 {
		t.buy("Changes "+model.name, max(0, bare-wasBare))
	}
	held := v.Gear
	for _, gear := range dropped {
		if at := indexOfGear(held, gear.ID); at >= 0 {
			t.release(v, held[at])
			held = without(held, at)
		}
	}
	return wanted
}

// sameSelections compares what was chosen from a catalogue, whatever it then cost.
func sameSelections(a, b roster.Selection) bool {
	return a.Name == b.Name && a.Number == b.Number && slices.EqualFunc(a.Children, b.Children, sameSelections)
}

func compareGear(had, has []Gear) (gained, dropped []Gear) {
	for _, gear := range has {
		if at := indexOfGear(had, gear.ID); at >= 0 {
			had = without(had, at)
		} else {
			gained = append(gained, gear)
		}
	}
	return gained, had
}

// supply gives a model gear that another has given up, or that is in the stash, or else buys it.
func (t *trader) supply(model recruit, gear Gear) {
	if at := indexOfGear(t.spare, gear.ID); at >= 0 {
		t.do(gear.Name+" passes to "+model.name, t.spare[at].receivedBy(model.id))
		t.spare = without(t.spare, at)
		return
	}
	if at := indexOfGear(t.stash, gear.ID); at >= 0 {
		stashed := t.stash[at]
		t.do(model.name+" takes "+gear.Name+" from the stash", stashed.givenUpBy(""), stashed.receivedBy(model.id))
		t.stash = without(t.stash, at)
		return
	}
	t.do("", gear.receivedBy(model.id))
	t.buy("Buys "+gear.Name+" for "+model.name, gear.Paid)
}

// kit returns a unit's gear at its list prices, and the price of the rest. A unit that counts as one has no gear.
func (w *Warband) kit(u *roster.Unit) (gear []Gear, bare pack.Amount) {
	resolved := w.Resolve(u).Units[0]
	bare = resolved.Cost
	if countsAsOne(u) {
		return nil, bare
	}
	nodes := slices.Clone(resolved.Items)
	for _, weapon := range resolved.Weapons {
		nodes = append(nodes, weapon.Children...)
	}
	for _, n := range tree.Kept(nodes) {
		if n.Cost > 0 && w.pack.Campaign.Sells(n.Item) {
			gear = append(gear, Gear{ID: n.ID, Name: n.Name, Paid: n.Cost})
			bare -= n.Cost
		}
	}
	return gear, bare
}

// alterations returns the effects that give a model the profile of a unit.
func (w *Warband) alterations(v *Veteran, u *roster.Unit) (effects []Effect) {
	if !sameFittings(v.Unit, u, w.pack) {
		refit := *u
		refit.Stats, refit.Items, refit.Service = nil, nil, nil
		effects = append(effects, Effect{Op: OpRefit, Model: v.ID, Unit: &refit})
	}
	for i := range w.pack.Stats {
		stat := &w.pack.Stats[i]
		was, _ := v.Unit.Stat(stat, v.Unit.Kind(w.pack))
		now, _ := u.Stat(stat, u.Kind(w.pack))
		if was.Value != now.Value && !stat.Formula.IsSet() && u.Selection == nil {
			effects = append(effects,
				Effect{Op: OpSetStat, Model: v.ID, Key: stat.ID, Name: stat.FullName(), Value: now.Value})
		}
	}
	had := v.Unit.Items
	var gains []Effect
	for _, c := range u.Items {
		at := slices.IndexFunc(had, func(old roster.Choice) bool { return w.isSameItem(old, c) })
		if at >= 0 {
			had = without(had, at)
			continue
		}
		gains = append(gains,
			Effect{Op: OpAddItem, Model: v.ID, Key: c.ID, Name: c.Name, Value: c.Value, Money: c.LastCost()})
	}
	for _, c := range had {
		effects = append(effects, Effect{Op: OpRemoveItem, Model: v.ID, Key: c.ID, Name: c.Name, Value: c.Value})
	}
	return append(effects, gains...)
}

// isSameItem allows for a value that is left out, and so is the item's first.
func (w *Warband) isSameItem(a, b roster.Choice) bool {
	item := w.pack.Item(a.ID)
	if item == nil {
		return a.ID == b.ID && a.Value == b.Value
	}
	return a.ID == b.ID && item.Chosen(a.Value) == item.Chosen(b.Value)
}

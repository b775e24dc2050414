package campaign

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"muster/roster"
	"muster/rules/battle"
	"muster/rules/english"
	"muster/rules/pack"
)

// Entry is something that happened to a warband between games: a step, a trade, or a change made by hand.
type Entry struct {
	Warband string `json:"warband"`
	After   string `json:"after,omitempty"` // the id of the game that it follows; empty before the first
	Order   int    `json:"order,omitempty"` // among the warband's entries after that game
	// Date is that of the game, and keeps the entry in its place should the game be taken out. A step has none.
	Date time.Time `json:"date,omitzero"`

	Task             // which is zero unless the entry is a step of the pack's
	Answers []Answer `json:"answers,omitempty"`
	Misfit  bool     `json:"misfit,omitempty"` // a corrected result no longer calls for the step

	Name    string   `json:"name"` // such as "Injuries" or "Trade"
	Text    string   `json:"text"`
	Effects []Effect `json:"effects,omitempty"`
}

// Effect is one change to a warband. The set is closed, and is part of the file format.
type Effect struct {
	Op     Op             `json:"op"`
	Model  string         `json:"model,omitempty"` // its id; for gear, none is the stash
	Key    string         `json:"key,omitempty"`   // the id of a stat, an item or a holding
	Name   string         `json:"name,omitempty"`
	Value  string         `json:"value,omitempty"`
	Amount int            `json:"amount,omitempty"`
	Money  pack.Amount    `json:"money,omitempty"`
	Unit   *roster.Unit   `json:"unit,omitempty"`
	Banner *roster.Roster `json:"warband,omitempty"` // without its units
}

// Op says what an Effect does.
type Op string

// The effects on a warband.
const (
	OpMoney   Op = "money"   // adds Money to the treasury, for the reason in Name
	OpHolding Op = "holding" // adds an Amount of a holding, each paid for with Money
	OpBanner  Op = "warband" // sets its name, colour, faction and forces
	OpHire    Op = "hire"    // adds a model. Key is the unit that it is drawn with
	OpReceive Op = "receive" // notes that a model or the stash has gear, and the Money that was paid for it
	OpGiveUp  Op = "give-up" // takes such a note away
)

// The effects on a model.
const (
	OpExperience Op = "experience"
	OpSpend      Op = "spend"   // experience
	OpAdvance    Op = "advance" // counts the advance that an Amount of experience has earned
	OpRaise      Op = "raise"   // a stat, by an Amount of its values
	OpSetStat    Op = "set-stat"
	OpAddItem    Op = "add-item"
	OpRemoveItem Op = "remove-item"
	OpRefit      Op = "refit" // takes all but the stats and the items from a Unit
	OpRename     Op = "rename"
	OpMark       Op = "mark"
	OpUnmark     Op = "unmark"
	OpMiss       Op = "miss" // an Amount of games more
	OpDie        Op = "die"
	OpRevive     Op = "revive"
	OpDismiss    Op = "dismiss"
)

var ops = []Op{
	OpMoney, OpHolding, OpBanner, OpHire, OpReceive, OpGiveUp, OpExperience, OpSpend, OpAdvance, OpRaise, OpSetStat,
	OpAddItem, OpRemoveItem, OpRefit, OpRename, OpMark, OpUnmark, OpMiss, OpDie, OpRevive, OpDismiss,
}

// apply carries out an effect. It returns a warning if the effect no longer fits the warband.
func (w *Warband) apply(e *Effect) (warning string) {
	switch e.Op {
	case OpMoney:
		w.Treasury = w.Treasury.Plus(e.Money)
		w.Ledger = append(w.Ledger, Line{Game: w.lastGame, Text: e.Name, Amount: e.Money, Balance: w.Treasury})
	case OpHolding:
		return w.own(e)
	case OpBanner:
		w.banner = e.Banner
	case OpHire:
		w.hire(e)
	default:
		return w.applyToHolder(e)
	}
	return ""
}

func (w *Warband) applyToHolder(e *Effect) (warning string) {
	v := w.Model(e.Model)
	isOfStash := e.Model == "" && (e.Op == OpReceive || e.Op == OpGiveUp)
	switch {
	case isOfStash:
		return moveGear(&w.Stash, e, "The stash")
	case v == nil:
		return "An entry is for a model that the warband does not have."
	case e.Op == OpReceive || e.Op == OpGiveUp:
		return moveGear(&v.Gear, e, v.Name)
	case e.Op == OpDie:
		v.Dead, v.FellAt = true, w.lastGame
		return ""
	}
	return v.apply(e, w.pack)
}

func moveGear(held *[]Gear, e *Effect, holder string) (warning string) {
	gear := Gear{ID: e.Key, Name: e.Name, Paid: e.Money}
	if e.Op == OpReceive {
		*held = append(slices.Clip(*held), gear)
		return ""
	}
	at := slices.Index(*held, gear)
	if at < 0 {
		at = indexOfGear(*held, gear.ID)
	}
	if at < 0 {
		return fmt.Sprintf("%s gave up %s, and did not have it.", holder, e.Name)
	}
	*held = without(*held, at)
	return ""
}

func (w *Warband) own(e *Effect) (warning string) {
	for range e.Amount {
		moveGear(&w.Holdings, &Effect{Op: OpReceive, Key: e.Key, Name: e.Name, Money: e.Money}, w.Name())
	}
	for range -e.Amount {
		warning = moveGear(&w.Holdings, &Effect{Op: OpGiveUp, Key: e.Key, Name: e.Name, Money: e.Money}, w.Name())
	}
	return warning
}

// without returns a copy of a list that lacks one element. Lists are shared between a warband and its clones.
func without[T any](list []T, at int) []T { return slices.Delete(slices.Clone(list), at, at+1) }

func (v *Veteran) apply(e *Effect, p *pack.Pack) (warning string) {
	switch e.Op {
	case OpExperience:
		v.Experience = max(0, v.Experience+e.Amount)
	case OpSpend:
		v.Spent += e.Amount
		if v.Spent > v.Experience {
			return v.Name + " has spent more experience than it had."
		}
	case OpAdvance:
		v.Advances++
		if v.Experience < e.Amount {
			return fmt.Sprintf("%s had an advance for %d experience, with only %d.", v.Name, e.Amount, v.Experience)
		}
	case OpRename:
		v.Name = e.Name
	case OpMark:
		v.Marks = append(slices.Clip(v.Marks), e.Name)
	case OpUnmark:
		if at := slices.Index(v.Marks, e.Name); at >= 0 {
			v.Marks = without(v.Marks, at)
		}
	case OpMiss:
		v.GamesToMiss = max(0, v.GamesToMiss+e.Amount)
	case OpRevive:
		v.Dead, v.FellAt = false, nil
	case OpDismiss:
		v.dismissed = true
	default:
		v.alter(e, p)
	}
	return ""
}

// alter carries out an effect on the model's profile.
func (v *Veteran) alter(e *Effect, p *pack.Pack) {
	u := v.Unit.Copy()
	u.Selection = v.Unit.Selection // which is never changed in place
	switch e.Op {
	case OpRaise:
		if stat := p.Stat(e.Key); stat != nil {
			value, _ := v.raised(stat, e.Amount, p)
			u.SetStat(stat.ID, strconv.Itoa(value))
		}
		v.noteGain(e)
	case OpSetStat:
		u.SetStat(e.Key, e.Value)
	case OpAddItem:
		addItem(&u, e, p)
	case OpRemoveItem:
		removeItem(&u, e)
	case OpRefit:
		stats, items := u.Stats, u.Items
		u = *e.Unit
		u.Stats, u.Items, u.Service = stats, items, v.Unit.Service
	}
	v.Unit, v.price = &u, nil
}

// raised returns a stat's value once it has gone up so many of its values, and how far it could go.
func (v *Veteran) raised(stat *pack.Stat, by int, p *pack.Pack) (value, moved int) {
	chosen, _ := v.Unit.Stat(stat, v.Unit.Kind(p))
	value, _ = strconv.Atoi(chosen.Value) // a blank counts as 0
	direction := 1
	if by < 0 {
		direction = -1
	}
	for moved != by {
		next := stat.Raised(value, direction)
		if next == value || !stat.Allows(next) {
			break
		}
		value, moved = next, moved+direction
	}
	return value, moved
}

func (v *Veteran) noteGain(e *Effect) {
	v.Gains = slices.Clone(v.Gains)
	at := slices.IndexFunc(v.Gains, func(g Gain) bool { return g.Stat == e.Name })
	if at < 0 {
		v.Gains = append(v.Gains, Gain{Stat: e.Name, By: e.Amount})
		return
	}
	v.Gains[at].By += e.Amount
	if v.Gains[at].By == 0 {
		v.Gains = without(v.Gains, at)
	}
}

func addItem(u *roster.Unit, e *Effect, p *pack.Pack) {
	if item := p.Item(e.Key); item != nil && item.Group.InWeapon() {
		u.Fit(p, item)
		return
	}
	u.Items = append(u.Items, roster.Choice{ID: e.Key, Value: e.Value, Name: e.Name, Cost: new(e.Money)})
}

func removeItem(u *roster.Unit, e *Effect) {
	isNamed := func(c roster.Choice) bool { return c.ID == e.Key }
	at := slices.IndexFunc(u.Items, func(c roster.Choice) bool { return isNamed(c) && c.Value == e.Value })
	if at < 0 {
		at = slices.IndexFunc(u.Items, isNamed)
	}
	if at >= 0 {
		u.Items = without(u.Items, at)
		return
	}
	for weapon, w := range u.Weapons {
		if part := slices.IndexFunc(w.Parts, isNamed); part >= 0 {
			u.RemovePart(weapon, part)
			return
		}
	}
}

// words says what an effect does, as in "Fight +1". It is empty for one that goes without saying.
func (e *Effect) words(currency string) string {
	switch e.Op {
	case OpMoney:
		return SignedMoney(e.Money, currency)
	case OpExperience:
		return battle.Signed(e.Amount) + " experience"
	case OpSpend:
		return fmt.Sprintf("spends %d experience", e.Amount)
	case OpRaise, OpHolding:
		return e.Name + " " + battle.Signed(e.Amount)
	case OpSetStat:
		return e.Name + " " + e.Value
	case OpAddItem:
		return "gains " + e.Name
	case OpRemoveItem:
		return "loses " + e.Name
	case OpReceive:
		if e.Model == "" {
			return e.Name + " for the stash"
		}
	case OpGiveUp:
		if e.Model == "" {
			return e.Name + " from the stash"
		}
	case OpUnmark:
		return "is no longer " + e.Name
	case OpMiss:
		if e.Amount < 0 {
			return "recovers"
		}
		return "misses " + english.Counted(e.Amount, "game")
	case OpRevive:
		return "returns"
	}
	return ""
}

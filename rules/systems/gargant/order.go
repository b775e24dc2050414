package gargant

import (
	"fmt"
	"slices"

	"muster/rules/battle"
	"muster/rules/declared"
	"muster/rules/formula"
)

const markOrder = "order"

var (
	shutDown = battle.Mark{ID: "shut-down", Name: "Shut down"}

	fullStride = battle.Option{ID: "full-stride", Label: "Full Stride"}
	charge     = battle.Option{ID: "charge", Label: "Charge"}
	shutdown   = battle.Option{ID: "shutdown", Label: "Shutdown"}
	// What an order does is in the base rulebook, and so for the players.
	orders = []battle.Option{
		fullStride, charge, {ID: "first-fire", Label: "First Fire"}, {ID: "split-fire", Label: "Split Fire"},
		{ID: "emergency-repairs", Label: "Emergency Repairs"}, shutdown,
	}

	passed = battle.Option{ID: "passed", Label: "Passed"}
	failed = battle.Option{ID: "failed", Label: "Failed"}
)

func (e Engine) isShutDown() bool { return e.Marks.Has(shutDown.ID) }
func (e Engine) mayOrder() bool   { return e.Phase() == Strategy && !e.did(kindOrder) }

func judgeOrder(a *act) {
	a.perform(kindOrder, Strategy, "An order")
	order := a.Choose("order", "Order", orders...)
	a.Keep("order", order.ID)
	a.Question("order").ShowChances("order", "to pass")
	ok, how := a.commandCheck(order)
	if !ok {
		a.Say("%s fails its %s order%s.", a.e.Name, order.Label, how)
		return
	}
	a.Say("%s passes its %s order%s.", a.e.Name, order.Label, how)
	a.Do(battle.Unmark(a.e.Piece, markOrder))
	if order == shutdown {
		a.shutDown()
	} else {
		a.Do(battle.MarkPiece(a.e.Piece, battle.Mark{ID: markOrder, Name: order.Label}))
	}
}

// commandCheck reports whether an order is passed, and ends the sentence that says so.
func (a *act) commandCheck(order battle.Option) (ok bool, how string) {
	result := a.Choose("result", "Result", byDie, passed, failed)
	a.Question("result").Aside(true)
	if result != byDie {
		return result == passed, ""
	}
	if a.e.IsTitan() && (Titan{a.e}).FailsOrders() {
		return false, ", with its Head wrecked"
	}
	command := a.Number("command", "Command", a.e.Figure("command"), 1, 20)
	a.Question("command").Aside(true)
	reroll := !a.e.IsTitan() && slices.Contains([]battle.Option{fullStride, charge}, order)
	if reroll {
		reroll = a.Toggle("reroll", "Re-roll it if it fails", true)
		a.Question("reroll").Aside(true)
	}

	modifier := a.e.OrderModifier()
	source := a.Dice("order", "Dice")
	roll := a.check("order", declared.Given{
		"command": formula.Whole(command - modifier.Amount), "reroll": formula.YesIf(reroll),
	})
	rolled := roll.Make(source)
	ok = rolled.Yes("passed")
	battle.Rate(a.Call, "order", a.gains("Orders passed"), roll.Roll, roll.Facets)
	reasons := []string{fmt.Sprintf("Command %d+", command)}
	if modifier.Amount != 0 {
		reasons, how = append(reasons, modifier.String()), ", at "+modifier.String()
	}
	explainPasses(a.Question("order"), rolled.Int("needs"), reasons, rolled.String())
	if reroll {
		a.Question("order").Hint("A failure is rolled again.")
	}
	again := len(source.Faces()) > 1
	switch {
	case again && ok:
		how = " on the re-roll" + how
	case again:
		how = " twice" + how
	}
	return ok, how
}

// OrderModifier returns what the state of the engine's Head adds to its orders.
func (e Engine) OrderModifier() Modifier {
	if e.IsTitan() {
		return Modifier{Titan{e}.commandModifier(), "for the damaged Head"}
	}
	krew := len(Machine{e}.Krew(Head))
	if krew == 0 {
		return Modifier{orderModifier(krew), "with no Krew in the Head"}
	}
	return Modifier{orderModifier(krew), "from the Krew in the Head"}
}

// shutDown lasts until the players start the engine up, in a later round.
func (a *act) shutDown() {
	a.Do(battle.MarkPiece(a.e.Piece, shutDown))
	a.noteDone(kindRestart)
}

func judgeRestart(a *act) {
	a.noteDone(kindRestart)
	starts := battle.Option{ID: "starts", Label: "It starts up"}
	stays := battle.Option{ID: "stays", Label: "It stays shut down"}
	answer := a.Choose("start", "Shut down", starts, stays)
	a.Question("start").Hint("Settle this by the rulebook's Shutdown order.")
	if answer == stays {
		a.Say("%s stays shut down.", a.e.Name)
		return
	}
	a.Do(battle.Unmark(a.e.Piece, shutDown.ID))
	a.Say("%s starts up again.", a.e.Name)
}

// warnIfStopped warns, and asks for confirmation, if the engine is shut down, or if moving is set and it has halted.
func (a *act) warnIfStopped(moving bool) {
	if a.e.isShutDown() {
		a.Confirm()
		a.Warn("%s is shut down.", a.e.Name)
	} else if moving && a.e.halted() {
		a.Confirm()
		a.Warn("%s has halted, with its pressure at the bottom.", a.e.Name)
	}
}

func judgeMove(a *act) {
	a.warnIfStopped(true)
	a.Say("%s moves.", a.e.Name)
	if a.e.Marks.Has(quaked.ID) {
		a.Say("A Quake has halved its speed.")
	}
	if !a.e.IsTitan() {
		return
	}
	switch level := (Titan{a.e}).level(Legs); level {
	case 0:
	case criticalLevels:
		a.Confirm()
		a.Warn("%s cannot move or turn.", a.e.Name)
	default:
		a.Say("Its Legs are damaged: %s.", CriticalEffects(Legs)[level-1])
	}
}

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

func (m Machine) isShutDown() bool { return m.Marks.Has(shutDown.ID) }
func (m Machine) mayOrder() bool   { return m.Phase() == Strategy && !m.did(kindOrder) }

func judgeOrder(a *act) {
	a.perform(kindOrder, Strategy, "An order")
	order := a.Choose("order", "Order", orders...)
	a.Keep("order", order.ID)
	a.Question("order").ShowChances("order", "to pass")
	ok, how := a.commandCheck(order)
	if !ok {
		a.Say("%s fails its %s order%s.", a.m.Name, order.Label, how)
		return
	}
	a.Say("%s passes its %s order%s.", a.m.Name, order.Label, how)
	a.Do(battle.Unmark(a.m.Piece, markOrder))
	if order == shutdown {
		a.shutDown()
	} else {
		a.Do(battle.MarkPiece(a.m.Piece, battle.Mark{ID: markOrder, Name: order.Label}))
	}
}

// commandCheck reports whether an order is passed, and ends the sentence that says so.
func (a *act) commandCheck(order battle.Option) (ok bool, how string) {
	result := a.Choose("result", "Result", byDie, passed, failed)
	a.Question("result").Aside(true)
	if result != byDie {
		return result == passed, ""
	}
	command := a.Number("command", "Command", a.m.Figure("command"), 1, 20)
	a.Question("command").Aside(true)
	reroll := slices.Contains([]battle.Option{fullStride, charge}, order)
	if reroll {
		reroll = a.Toggle("reroll", "Re-roll it if it fails", true)
		a.Question("reroll").Aside(true)
	}

	krew := len(a.m.Krew(Head))
	source := a.Dice("order", "Dice")
	roll := a.check("order", declared.Given{
		"command": formula.Whole(command), "krew": formula.Whole(krew), "reroll": formula.YesIf(reroll),
	})
	rolled := roll.Make(source)
	ok = rolled.Yes("passed")
	battle.Rate(a.Call, "order", a.gains("Orders passed"), roll.Roll, roll.Facets)
	gives := a.m.Gives(Head)
	reasons := []string{fmt.Sprintf("Command %d+", command)}
	if gives.Worth != 0 {
		reasons = append(reasons, battle.Modifier(gives.Worth, fmt.Sprintf("for %d Krew in the Head", krew)))
	}
	explainPasses(a.Question("order"), rolled.Int("needs"), reasons, rolled.String())
	if reroll {
		a.Question("order").Hint("A failure is rolled again.")
	}
	how = [...]string{", at −1 with no Krew in the Head", "", ", at +1 from the Krew in the Head"}[gives.Worth+1]
	again := len(source.Faces()) > 1
	switch {
	case again && ok:
		how = " on the re-roll" + how
	case again:
		how = " twice" + how
	}
	return ok, how
}

// shutDown lasts until the players start the Gargant up, in a later round.
func (a *act) shutDown() {
	a.Do(battle.MarkPiece(a.m.Piece, shutDown))
	a.noteDone(kindRestart)
}

func judgeRestart(a *act) {
	a.noteDone(kindRestart)
	starts := battle.Option{ID: "starts", Label: "It starts up"}
	stays := battle.Option{ID: "stays", Label: "It stays shut down"}
	answer := a.Choose("start", "Shut down", starts, stays)
	a.Question("start").Hint("Settle this by the rulebook's Shutdown order.")
	if answer == stays {
		a.Say("%s stays shut down.", a.m.Name)
		return
	}
	a.Do(battle.Unmark(a.m.Piece, shutDown.ID))
	a.Say("%s starts up again.", a.m.Name)
}

// warnIfStopped warns, and asks for confirmation, if the Gargant is shut down, or if moving is set and it has halted.
func (a *act) warnIfStopped(moving bool) {
	if a.m.isShutDown() {
		a.Confirm()
		a.Warn("%s is shut down.", a.m.Name)
	} else if moving && a.m.halted() {
		a.Confirm()
		a.Warn("%s has halted, with its pressure at the bottom.", a.m.Name)
	}
}

func judgeMove(a *act) {
	a.warnIfStopped(true)
	a.Say("%s moves.", a.m.Name)
}

package gargant

import (
	"fmt"
	"slices"
	"strconv"

	"muster/rules/battle"
)

// chore is something that falls due for a Gargant in a phase. It is worked out
// from the terminal each time, so a marker moved by hand needs no special case.
type chore struct {
	kind, label string
	phase       Phase
	owed        func(Machine) bool
	missed      string // follows the Gargant's name
	optional    bool   // passing it by is worth a reminder, and breaks no rule
}

var chores = []chore{
	{kindKrew, "Roll the Krew", Strategy, once(kindKrew, Machine.hasKrewLeft), "has not rolled its Krew.", false},
	{kindRestart, "Start up", Strategy, once(kindRestart, Machine.isShutDown), "stays shut down.", true},
	{
		kindAssign, "Assign Krew", Movement, func(m Machine) bool { return !m.Rulings().LateKrew && m.hasIdleKrew() },
		"leaves Krew idle.", true,
	},
	{
		kindFailure, "Boiler failure", DamageControl,
		once(kindFailure, func(m Machine) bool { return m.failureZone() != "" }),
		"has not rolled for boiler failure.", false,
	},
	{
		kindAssign, "Assign Krew", DamageControl,
		func(m Machine) bool { return m.Rulings().LateKrew && m.hasIdleKrew() }, "leaves Krew idle.", true,
	},
	{kindRepair, "Repairs", DamageControl, Machine.hasRepairs, "leaves repairs unmade.", true},
	{kindSpread, "Fires spread", End, once(kindSpread, Machine.isBurning), "has not rolled for its fires.", false},
	{
		kindDrop, "Pressure drops", End, once(kindDrop, Machine.losesPressure),
		"has not rolled for the pressure in its empty Engine Room.", false,
	},
}

func choreOf(kind string) chore {
	return chores[slices.IndexFunc(chores, func(c chore) bool { return c.kind == kind })]
}

// choreRule offers a chore from its phase on, for as long as it is owed.
func choreRule(kind string, judge func(*act)) battle.Rule {
	c := choreOf(kind)
	r := deed(kind, c.label, judge, func(m Machine) bool { return !c.optional || m.Phase() == c.phase })
	r.When = gargantThat(func(m Machine) bool { return (m.Phase() >= c.phase || m.state.Summed) && c.owed(m) })
	return r
}

func once(kind string, applies func(Machine) bool) func(Machine) bool {
	return func(m Machine) bool { return !m.did(kind) && applies(m) }
}

func (m Machine) did(kind string) bool {
	return m.memoDone(kind).IsSet(m.state) && m.memoDone(kind).Get(m.state) == m.state.Turn
}

func (a *act) noteDone(kind string) { a.Do(a.m.memoDone(kind).Set(a.State.Turn)) }

// memoDone is the key of the latest round in which the Gargant made a kind of move.
func (m Machine) memoDone(kind string) battle.Key[int] { return battle.Key[int](m.ID).For(kind) }

// perform notes something that is done once a round, in a phase.
func (a *act) perform(kind string, p Phase, what string) {
	a.belongsIn(p, what)
	if a.m.did(kind) {
		a.Warn("%s is done once a round, and %s has had it.", what, a.m.Name)
	}
	a.noteDone(kind)
}

type debt struct {
	chore
	by Machine
}

func (m Machine) owes(p Phase) (debts []debt) {
	for _, c := range chores {
		if c.phase == p && c.owed(m) {
			debts = append(debts, debt{c, m})
		}
	}
	return debts
}

func owedIn(s *battle.State, phase Phase) (debts []debt) {
	for _, p := range gargants(s) {
		m, _ := Read(s, p)
		debts = append(debts, m.owes(phase)...)
	}
	return debts
}

// Busy reports whether anything is due from the Gargant in this phase.
func (m Machine) Busy() bool { return battle.InPlay(m.state, m.Piece) && len(m.owes(m.Phase())) > 0 }

func due(s *battle.State) battle.Due {
	if over, ok := battle.WipedOut(s); ok {
		return over
	}
	round := battle.Offer{Label: "Begin round " + strconv.Itoa(s.Turn+1), Move: battle.Move{Kind: battle.KindTurn}}
	switch {
	case needsSetUp(s, nil):
		return battle.Next("Ready to set up", "Set up", battle.Move{Kind: kindSetUp})
	case s.Turn == 0:
		return battle.Due{
			Side:   battle.NoSide,
			Title:  "Ready to begin",
			Advice: "Deploy, and roll for initiative.",
			Offers: []battle.Offer{round},
		}
	}

	phase := phaseOf(s)
	d := battle.Due{Side: battle.NoSide, Title: phase.String() + " phase"}
	debts := owedIn(s, phase)
	switch {
	case len(debts) == 0 && phase == End:
		d.Advice, d.Offers = "Nothing more is due.", []battle.Offer{round}
	case len(debts) == 0:
		d.Advice = advice(phase, rulingsOf(s.Rulings))
		d.Offers = []battle.Offer{{Label: "On to " + (phase + 1).String(), Move: battle.Move{Kind: kindPhase}}}
	default:
		first := debts[0]
		if len(gargants(s)) > 1 {
			first.label += ": " + first.by.Name
		}
		d.Offers = []battle.Offer{{Label: first.label, Move: first.by.move(first.kind)}}
		d.Open = first.kind != kindAssign
		if !d.Open {
			d.Advice = fmt.Sprintf("%s has %d Krew to assign. Click a free space for the next die, or drag any die.",
				first.by.Name, len(first.by.Krew(KrewArea)))
			d.Offers = append(d.Offers, battle.Offer{
				Label: "Leave them idle", Move: first.by.move(kindIdle), Unusual: true,
			})
		}
	}
	return d
}

func advice(p Phase, r Rulings) string {
	switch {
	case p == Strategy && r.LateKrew:
		return "Give each Gargant its order, if it is to have one."
	case p == Strategy:
		return "Drag any Krew to the Head, and then give each Gargant its order, if it is to have one."
	case p == Movement && r.LateKrew:
		return "Move each Gargant. Its Krew are assigned in the next phase."
	case p == Movement:
		return "Move each Gargant. Power to Locomotors or Stabilisers pushes the boiler."
	case p == Combat:
		return "Log each attack, and the hits that a Gargant takes."
	}
	return "No boiler failure or repair is due."
}

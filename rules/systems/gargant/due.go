package gargant

import (
	"fmt"
	"slices"
	"strconv"

	"muster/rules/battle"
)

// chore is something that falls due for an engine in a phase. It is worked out
// from the terminal each time, so a marker moved by hand needs no special case.
type chore struct {
	kind, label string
	phase       Phase
	owed        engineTest
	missed      string // follows the engine's name
	optional    bool   // passing it by is worth a reminder, and breaks no rule
}

var chores = []chore{
	{
		kindKrew, "Roll the Krew", Strategy, once(kindKrew, gargantThat(Machine.hasKrewLeft)),
		"has not rolled its Krew.", false,
	},
	{kindRestart, "Start up", Strategy, once(kindRestart, Engine.isShutDown), "stays shut down.", true},
	{
		kindFalter, "Wrecked Head", Strategy, once(kindFalter, titanThat(Titan.mayShutDown)),
		"has not rolled for its wrecked Head.", false,
	},
	{kindAssign, "Assign Krew", Movement, gargantThat(Machine.hasIdleKrewEarly), "leaves Krew idle.", true},
	{
		kindFailure, "Boiler failure", DamageControl, once(kindFailure, gargantThat(Machine.boilerFails)),
		"has not rolled for boiler failure.", false,
	},
	{
		kindOverload, "Reactor overload", DamageControl, once(kindOverload, titanThat(Titan.overloads)),
		"has not rolled for reactor overload.", false,
	},
	{kindAssign, "Assign Krew", DamageControl, gargantThat(Machine.hasIdleKrewLate), "leaves Krew idle.", true},
	{kindRepair, "Repairs", DamageControl, gargantThat(Machine.hasRepairs), "leaves repairs unmade.", true},
	{
		kindDamageControl, "Damage control", DamageControl, once(kindDamageControl, titanThat(Titan.needsRepairs)),
		"leaves repairs unmade.", true,
	},
	{
		kindSpread, "Fires spread", End, once(kindSpread, gargantThat(Machine.isBurning)),
		"has not rolled for its fires.", false,
	},
	{
		kindDrop, "Pressure drops", End, once(kindDrop, gargantThat(Machine.losesPressure)),
		"has not rolled for the pressure in its empty Engine Room.", false,
	},
	{
		kindLeak, "Reactor leak", End, once(kindLeak, titanThat(Titan.leaks)),
		"has not taken the heat of its leak.", false,
	},
}

func (m Machine) hasIdleKrewEarly() bool { return !m.Rulings().LateKrew && m.hasIdleKrew() }
func (m Machine) hasIdleKrewLate() bool  { return m.Rulings().LateKrew && m.hasIdleKrew() }

func choreOf(kind string) chore {
	return chores[slices.IndexFunc(chores, func(c chore) bool { return c.kind == kind })]
}

// choreRule offers a chore from its phase on, for as long as it is owed.
func choreRule(kind string, judge func(*battle.Call)) battle.Rule {
	c := choreOf(kind)
	isOwed := func(e Engine) bool { return (e.Phase() >= c.phase || e.state.Summed) && c.owed(e) }
	isUsual := func(e Engine) bool { return !c.optional || e.Phase() == c.phase }
	return deed(kind, c.label, isOwed, isUsual, judge)
}

func once(kind string, applies engineTest) engineTest {
	return func(e Engine) bool { return applies(e) && !e.did(kind) }
}

func (e Engine) did(kind string) bool {
	return e.memoDone(kind).IsSet(e.state) && e.memoDone(kind).Get(e.state) == e.state.Turn
}

func (a *act) noteDone(kind string) { a.Do(a.e.memoDone(kind).Set(a.State.Turn)) }

// memoDone is the key of the latest round in which the engine made a kind of move.
func (e Engine) memoDone(kind string) battle.Key[int] { return battle.Key[int](e.ID).For(kind) }

// perform notes something that is done once a round, in a phase.
func (a *act) perform(kind string, p Phase, what string) {
	a.belongsIn(p, what)
	if a.e.did(kind) {
		a.Warn("%s is done once a round, and %s has had it.", what, a.e.Name)
	}
	a.noteDone(kind)
}

type debt struct {
	chore
	by Engine
}

func (e Engine) owes(p Phase) (debts []debt) {
	for _, c := range chores {
		if c.phase == p && c.owed(e) {
			debts = append(debts, debt{c, e})
		}
	}
	return debts
}

func owedIn(s *battle.State, phase Phase) (debts []debt) {
	for _, p := range engines(s) {
		e, _ := ReadEngine(s, p)
		debts = append(debts, e.owes(phase)...)
	}
	return debts
}

// Busy reports whether anything is due from the engine in this phase.
func (e Engine) Busy() bool { return battle.InPlay(e.state, e.Piece) && len(e.owes(e.Phase())) > 0 }

func due(s *battle.State) battle.Due {
	if sequel, ok := dueSequel(s); ok {
		return sequel
	}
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
		if len(engines(s)) > 1 {
			first.label += ": " + first.by.Name
		}
		d.Offers = []battle.Offer{{Label: first.label, Move: first.by.move(first.kind)}}
		d.Open = first.kind != kindAssign
		if !d.Open {
			d.Advice = fmt.Sprintf("%s has %d Krew to assign. Click a free space for the next die, or drag any die.",
				first.by.Name, len(Machine{first.by}.Krew(KrewArea)))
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
		return "Give each engine its order, if it is to have one."
	case p == Strategy:
		return "Drag any Krew to the Head, and then give each engine its order, if it is to have one."
	case p == Movement && r.LateKrew:
		return "Move each engine. Krew are assigned in the next phase."
	case p == Movement:
		return "Move each engine. Power to Locomotors or Stabilisers pushes a boiler or a reactor."
	case p == Combat:
		return "Click a weapon to attack with it."
	}
	return "No failure, overload or repair is due."
}

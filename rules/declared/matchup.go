package declared

import (
	"slices"

	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/formula"
	"muster/rules/pack"
)

// Attack is one way for a unit to attack another, away from any table.
type Attack struct {
	Name string // of the weapon, or else of the move

	move  *pack.Move
	start *battle.State // with the attacker and then the target
	pack  *pack.Pack
	blows []blow
}

// blow is the part of an attack that is made with one weapon.
type blow struct {
	weapon  int // its place among those for the move, or -1
	answers Given
	roll    *Roll
}

// Roll implements dice.Stage.
func (b *blow) Roll(source dice.Source) formula.Results { return b.roll.Roll(source) }

// Harm is what an attack does.
type Harm struct {
	Damage int  // all that comes off the target's counters and models
	Out    bool // the target is taken out
	Back   bool // the attacker is hurt
}

// AttackMoves returns the moves that are made at an enemy with a check.
func AttackMoves(p *pack.Pack) (moves []*pack.Move) {
	for i, move := range p.Moves {
		if move.Target == pack.AtEnemy && move.Check != "" {
			moves = append(moves, &p.Moves[i])
		}
	}
	return moves
}

// Attacks returns each way that one unit can attack another. Answers has those to the moves' questions, by their ids.
func Attacks(p *pack.Pack, answers Given, rulings pack.Rulings, by, at battle.Unit) (attacks []*Attack) {
	mine, theirs := battle.NewForce(p, "Attacker"), battle.NewForce(p, "Target")
	mine.Units, theirs.Units = []battle.Unit{by}, []battle.Unit{at}
	duel := battle.New(battle.Stamp{}, p, mine, theirs)
	duel.Rulings = rulings
	start := duel.Replay().State
	attacker := pieceEnv{game{start, p}, start.Pieces[0]}

	for _, move := range AttackMoves(p) {
		if !has(attacker, move) {
			continue
		}
		begin := func(name string) *Attack {
			attacks = append(attacks, &Attack{Name: name, move: move, start: start, pack: p})
			return attacks[len(attacks)-1]
		}
		if !move.Weapon.IsSet() {
			begin(move.Name).add(-1, answers)
			continue
		}
		for i, w := range weaponsFor(attacker, move) {
			if i == 0 || !move.EachWeapon {
				begin(w.weapon.Name)
			}
			attacks[len(attacks)-1].add(i, answers)
		}
	}
	return attacks
}

func (a *Attack) envIn(s *battle.State, b *blow) moveEnv {
	env := moveEnv{pieceEnv: pieceEnv{game{s, a.pack}, s.Pieces[0]}, target: s.Pieces[1], answers: b.answers}
	if b.weapon >= 0 {
		weapon := weaponsFor(pieceEnv{game{a.start, a.pack}, a.start.Pieces[0]}, a.move)[b.weapon]
		weapon.owner = env.pieceEnv
		env.weapon = &weapon
	}
	return env
}

func (a *Attack) add(weapon int, answers Given) {
	b := blow{weapon: weapon, answers: Given{}}
	env := a.envIn(a.start, &b)
	for _, question := range a.move.Asks {
		answer, given := answers[question.ID]
		if !given || !question.When.Holds(env) {
			answer, _ = question.Read(question.Proposal())
		}
		b.answers[question.ID] = answer
	}
	check, given := *pack.Find(a.pack.Checks, a.move.Check), Given{}
	for _, p := range check.Params {
		if argument, has := a.move.With[p.ID]; has {
			given[p.ID], _ = argument.Eval(env) // 0 if it cannot be worked out
		} else if answer, has := b.answers[p.ID]; has {
			given[p.ID] = answer
		}
	}
	check.Script = check.Script.Keeping(stepsThatMatter(a.move))
	b.roll = new(NewRoll(&check, given, a.start.Rulings))
	a.blows = append(a.blows, b)
}

// stepsThatMatter returns the ids of the steps that a move's outcomes depend on.
func stepsThatMatter(move *pack.Move) (ids []string) {
	note := func(f *formula.Formula) {
		for ref := range f.Mentions {
			if ref.Class == pack.OfStep {
				ids = append(ids, ref.ID)
			}
		}
	}
	for _, outcome := range move.Outcomes {
		if outcome.When.IsSet() {
			note(outcome.When.Formula)
		}
		for _, order := range outcome.Do {
			note(order.Amount)
		}
	}
	return ids
}

// Roll makes the attack, through the referee's own outcomes.
func (a *Attack) Roll(source dice.Source) Harm {
	t := trial{Trial: a.start.Try(), source: source}
	for i := range a.blows {
		b := &a.blows[i]
		env := a.envIn(t.State, b)
		follow(t, a.move, env, resultEnv{env, b.roll.Read(dice.Play(source, b))})
	}
	g := game{t.State, a.pack}
	attacker, target := t.Pieces[0], t.Pieces[1]
	damage := g.damageTo(target)
	out := target.Out || hasChanged(target, a.start.Pieces[1]) && g.isDone(target)
	return Harm{Damage: damage, Out: out, Back: attacker.Out || g.damageTo(attacker) > 0}
}

// damageTo adds up what a piece has lost of its models and of the counters on its card. One that is out has lost all.
func (g game) damageTo(p *battle.Piece) (damage int) {
	onCard := slices.DeleteFunc(slices.Clone(g.pack.UnitCounters), func(c pack.UnitCounter) bool { return c.OffCard })
	for _, counter := range onCard {
		start, now := p.Counters.Get(counter.ID).Value, p.Tracks.Get(counter.ID).Value
		if p.Out {
			now = 0
		}
		damage += max(start-now, now-start)
	}
	if p.Members == nil && damage > 0 {
		return damage
	}
	return damage + startingSize(p) - size(p)
}

// trial is a table with no players, at which nothing is logged.
type trial struct {
	battle.Trial
	source dice.Source
}

func (trial) Say(string, ...any)                {}
func (trial) Warn(string, ...any)               {}
func (t trial) diceFor(pack.Order) dice.Source  { return t.source }
func (trial) alsoLost(*battle.Piece, []int) int { return -1 }

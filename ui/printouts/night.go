package printouts

import (
	"iter"
	"slices"

	"muster/rules/battle"
	"muster/rules/pack"
	"muster/ui/internal/page"
)

// Part is a part of a game-night pack. Its ID is permanent, as commands take it.
type Part struct {
	ID, Name string
	pages    func(*night) iter.Seq[*page.Page]
	has      func(*night) bool // nil if every system does
}

// night is a game-night pack being laid out.
type night struct {
	Job
	battle.Preparation
	pack *pack.Pack
	own  []Printout

	fielded      bool
	scenarioDone bool // on the page of the reference
}

const scenarioID = "scenario"

var parts = []Part{
	{"cards", "Cards", func(n *night) iter.Seq[*page.Page] { return cardSheets(n.Job) }, nil},
	{"rosters", "Roster sheets", (*night).rosterSheets, nil},
	{"terminals", "Terminals", (*night).terminals, func(n *night) bool { return len(n.own) > 0 }},
	{"reference", "Quick reference", (*night).reference, func(n *night) bool {
		return len(n.pack.Rulings)+len(n.topics(false)) > 0 || declaresRules(n.pack)
	}},
	{scenarioID, "Scenario", (*night).scenario, (*night).hasScenario},
	{"tokens", "Tokens", (*night).tokens, func(n *night) bool { return len(n.pack.AllTokens()) > 0 }},
	{"score", "Score sheet", (*night).scoreSheet, nil},
}

// PartIDs lists the parts that a game-night pack can have.
func PartIDs() (ids []string) {
	for _, p := range parts {
		ids = append(ids, p.ID)
	}
	return ids
}

// GameNight returns the printout of all that a battle needs.
// Each of the terminals is there for the sides that it suits.
func GameNight(terminals ...Printout) Printout {
	return Printout{
		Name: "Game-night pack", OfBattles: true, Carded: true,
		Parts:  func(j Job) []Part { return newNight(j, terminals).parts() },
		Limits: func(j Job) error { return newNight(j, terminals).validate() },
		Pages: func(j Job) iter.Seq[*page.Page] {
			return func(yield func(*page.Page) bool) {
				n := newNight(j, terminals)
				for _, part := range n.parts() {
					if slices.Contains(j.Without, part.ID) {
						continue
					}
					for sheet := range part.pages(n) {
						if !yield(sheet) {
							return
						}
					}
				}
			}
		},
	}
}

func newNight(j Job, terminals []Printout) *night {
	n := &night{Job: j, pack: j.System.Pack}
	n.Preparation = n.preparation(nil)
	n.Rulings, n.Sides = n.State.Rulings, slices.Clone(j.Sides)
	for i, side := range n.Sides {
		if side.Bill == nil { // the set-up may have told more of its units
			force := side.Force()
			force.Units = nil
			for _, p := range n.State.Fielded(i) {
				force.Units = append(force.Units, p.Unit)
			}
			n.Sides[i].force = &force
		}
	}
	n.own = slices.DeleteFunc(slices.Clone(terminals), func(p Printout) bool { return len(n.suiting(p)) == 0 })
	return n
}

// preparation sets the job's battle up, or else one between some sides.
func (n *night) preparation(sides []Side) battle.Preparation {
	g := n.Battle
	if g == nil {
		forces := []battle.Force{{}, battle.NewForce(n.pack, "Opponent")}
		for i, side := range sides[:min(battle.MostSides, len(sides))] {
			if i < len(forces) {
				forces[i] = side.Force()
			} else {
				forces = append(forces, side.Force())
			}
		}
		g = battle.New(battle.Stamp{}, n.pack, forces...)
		g.Rulings = n.Rulings
	}
	return battle.Prepare(g, n.pack, n.System.Referee)
}

// field puts the warbands' models on the table. That is slow for an army, so it waits for a part that counts them.
func (n *night) field() {
	if n.Battle == nil && !n.fielded {
		n.Preparation, n.fielded = n.preparation(n.Sides), true
	}
}

func (n *night) parts() []Part {
	return slices.DeleteFunc(slices.Clone(parts), func(p Part) bool { return p.has != nil && !p.has(n) })
}

func (n *night) suiting(p Printout) []Side {
	return slices.DeleteFunc(slices.Clone(n.Sides), func(s Side) bool { return !p.Suits(s.pack.ID) })
}

// terminals yields the pages of each system's own printout, such as a Gargant's terminal. They are blank even if the
// battle is under way.
func (n *night) terminals() iter.Seq[*page.Page] {
	return func(yield func(*page.Page) bool) {
		for _, own := range n.own {
			for sheet := range own.Pages(n.jobFor(own)) {
				if !yield(sheet) {
					return
				}
			}
		}
	}
}

// jobFor returns the job for a system's own printout: the sides that it suits, with no battle.
func (n *night) jobFor(own Printout) Job {
	j := n.Job
	j.Battle, j.Sides = nil, n.suiting(own)
	return j
}

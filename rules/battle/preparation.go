package battle

import (
	"slices"

	"muster/rules/pack"
)

// MemoScenario is where a referee that offers scenarios remembers the id of the chosen one's topic.
const MemoScenario Key[string] = "scenario"

// Preparation is a battle just before its first turn. Printouts use it to tell what the table needs,
// and what will be asked after each turn.
type Preparation struct {
	State *State
	// Lineup says who meets whom, with their players.
	Lineup string
	// SetUp says that the players have made the set-up. Otherwise State has the referee's proposals, and no scenario.
	SetUp bool
	// Summary is the questions of a turn's summary.
	Summary []Field
}

// Prepare returns a battle as it stood, or will stand, once it is set up. It does not change the battle.
func Prepare(g *Battle, p *pack.Pack, r Referee) Preparation {
	before := new(*g)
	before.Events = nil
	for _, line := range g.Replay().Lines {
		if line.Turn == 0 && !line.Struck && !line.does(opResult) {
			before.Events = append(before.Events, Event{Stamp: Stamp{ID: line.ID}, Entry: line.Entry})
		}
	}
	log, prepared := Open(before, p, r), Preparation{SetUp: true, Lineup: g.Lineup(Force.NameAndPlayer)}
	if due := log.Here().Due(); due.Open {
		v := log.Here().Judge(due.Offers[0].Move)
		if v.Wanted == "" && !v.Entry.OpensTurn() && !v.Entry.does(opResult) {
			prepared.SetUp = false
			log.append(Event{Entry: &v.Entry})
			delete(log.now.State.memo, string(MemoScenario))
		}
	}
	prepared.State = log.now.State
	prepared.Summary = slices.DeleteFunc(log.Here().Judge(Move{Kind: kindSummary}).Fields, func(f Field) bool {
		return f.Kind == ToggleField
	})
	return prepared
}

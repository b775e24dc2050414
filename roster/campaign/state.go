package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"muster/rules/battle"
	"muster/rules/pack"
)

// State is what a campaign's events add up to. It works some things out as they are asked for, and so is for one
// goroutine at a time.
type State struct {
	Campaign *Campaign
	Pack     *pack.Pack
	Terms

	Warbands  []*Warband // in the order that they joined
	Games     []*Played  // in order of date
	Warnings  []string   // of what no longer fits
	Conflicts []Conflict

	events   []*Event // those that stand
	claims   claims
	heldBack []*Game    // each looks like another game
	ladder   []*Warband // from the top
	byID     map[string]*Warband
}

// Played is a game in its place in the campaign.
type Played struct {
	*Game
	Aftermaths []*Aftermath // one for each of the campaign's warbands that played
}

// Aftermath returns what a warband did after the game, or nil if it did not play.
func (p *Played) Aftermath(warband string) *Aftermath {
	at := slices.IndexFunc(p.Aftermaths, func(a *Aftermath) bool { return a.Side.Warband == warband })
	if at < 0 {
		return nil
	}
	return p.Aftermaths[at]
}

// Noted is an entry, with the slot that names it.
type Noted struct {
	*Entry
	Slot string
}

// Replay returns the campaign as it stands.
func (c *Campaign) Replay(p *pack.Pack) *State { return c.replay(p, replayer{games: -1}) }

// ReplayAfter returns the campaign as it stood after so many games, and all that was done before the next.
func (c *Campaign) ReplayAfter(p *pack.Pack, games int) *State {
	return c.replay(p, replayer{games: games})
}

// Ratings returns the rating of each warband, by its id, before the first game and then after each.
func (s *State) Ratings() map[string][]pack.Amount {
	ratings := map[string][]pack.Amount{}
	s.Campaign.replay(s.Pack, replayer{games: len(s.Games), afterEach: func(then *State) {
		for _, w := range then.Warbands {
			ratings[w.ID] = append(ratings[w.ID], w.Rating())
		}
	}})
	return ratings
}

// Title returns the name of the campaign's system. Only its warbands know that of a game from a catalogue.
func (s *State) Title() string {
	if s.Pack.Missing() && len(s.Warbands) > 0 {
		return cmp.Or(s.Warbands[0].banner.SystemInfo.Name, s.Pack.Name)
	}
	return s.Pack.Name
}

// Warband returns the warband with an id, or nil.
func (s *State) Warband(id string) *Warband { return s.byID[id] }

// Game returns the game with an id, or nil.
func (s *State) Game(id string) *Played {
	at := slices.IndexFunc(s.Games, func(p *Played) bool { return p.ID == id })
	if at < 0 {
		return nil
	}
	return s.Games[at]
}

// Battles returns the ids of the battles that the campaign refers to, with any that are held back in a conflict.
func (s *State) Battles() (ids []string) {
	games := slices.Clone(s.heldBack)
	for _, played := range s.Games {
		games = append(games, played.Game)
	}
	for _, g := range games {
		if g.Logged {
			ids = append(ids, g.ID)
		}
	}
	return ids
}

// SetTerms returns the change that gives the campaign other terms.
func (s *State) SetTerms(terms Terms) Change {
	return Change{Label: "the terms", Facts: []Fact{s.claims.replacing(Fact{Slot: termsSlot, Terms: &terms})}}
}

// replayer goes through a campaign from its beginning.
type replayer struct {
	*State
	games     int          // how many to go through; below 0 for all
	afterEach func(*State) // if set, it is called before the first game and after each
	entries   map[stage][]Noted
}

// stage is the time between one of a warband's games and its next.
type stage struct{ game, warband string }

func (c *Campaign) replay(p *pack.Pack, r replayer) *State {
	r.State = &State{Campaign: c, Pack: p, events: c.standing(), byID: map[string]*Warband{}}
	r.claims = claimsOf(r.events)
	games := r.gather()
	for _, w := range r.Warbands {
		r.enter(w, r.entries[stage{"", w.ID}])
	}
	r.report()
	for i, g := range games {
		if i == r.games {
			break
		}
		r.play(g)
		r.report()
	}
	for _, w := range r.Warbands {
		if w.Treasury < 0 {
			r.warn(w, fmt.Sprintf("The treasury is %s short.", w.Money(-w.Treasury)))
		}
	}
	return r.State
}

func (r *replayer) report() {
	if r.afterEach != nil {
		r.afterEach(r.State)
	}
}

// gather enrols the warbands, sorts the entries into their stages, and returns the games in order.
func (r *replayer) gather() (games []*Game) {
	var entries []Noted
	for _, rivals := range r.claims.slots {
		if len(rivals) == 0 {
			continue
		}
		if len(rivals) > 1 {
			r.noteRivals(rivals)
		}
		f := rivals[0].Fact
		switch {
		case f.Terms != nil:
			r.Terms = *f.Terms
		case f.Joining != nil:
			r.enrol(f.Joining)
		case f.Game != nil:
			games = append(games, f.Game)
		case f.Entry != nil:
			entries = append(entries, Noted{f.Entry, f.Slot})
		}
	}
	slices.SortFunc(games, compareGames)
	games = r.withoutLookAlikes(games)
	r.sortEntries(entries, games)
	return games
}

func (r *replayer) enrol(j *Joining) {
	w := j.warband(r.Pack)
	r.byID[w.ID] = w
	r.Warbands = append(r.Warbands, w)
	r.ladder = append(r.ladder, w)
}

// sortEntries leaves out the steps of a game that is gone. Any other entry of such a game follows the one before.
func (r *replayer) sortEntries(entries []Noted, games []*Game) {
	r.entries = map[stage][]Noted{}
	for _, g := range games {
		for _, side := range g.Sides {
			r.entries[stage{g.ID, side.Warband}] = nil
		}
	}
	slices.SortStableFunc(entries, func(a, b Noted) int { return cmp.Compare(a.Order, b.Order) })
	var stranded []Noted
	for _, e := range entries {
		at := stage{e.After, e.Warband}
		sofar, isPlayed := r.entries[at]
		if isPlayed || e.After == "" {
			r.entries[at] = append(sofar, e)
		} else if e.Step == "" {
			stranded = append(stranded, e)
		}
	}
	slices.SortStableFunc(stranded, func(a, b Noted) int { return a.Date.Compare(b.Date) })
	for _, e := range stranded {
		at := stage{lastGameBy(e.Date, e.Warband, games), e.Warband}
		r.entries[at] = append(r.entries[at], e)
	}
}

// lastGameBy returns the id of a warband's last game up to a date, or "".
func lastGameBy(date time.Time, warband string, games []*Game) string {
	for _, g := range slices.Backward(games) {
		if !g.Date.After(date) && g.Side(warband) != nil {
			return g.ID
		}
	}
	return ""
}

func (r *replayer) play(g *Game) {
	played := &Played{Game: g}
	for i := range g.Sides {
		side := &g.Sides[i]
		w := r.Warband(side.Warband)
		if w == nil {
			continue
		}
		r.score(w, side)
		r.fight(w, g, side)
		after := &Aftermath{Game: g, Side: side, Entries: r.entries[stage{g.ID, w.ID}], state: r.State}
		r.enter(w, after.Entries)
		if len(r.claims.in(after.closingSlot())) == 0 {
			after.warband = w.clone()
		}
		played.Aftermaths = append(played.Aftermaths, after)
	}
	r.climb(g)
	r.Games = append(r.Games, played)
}

func (a *Aftermath) closingSlot() string {
	return "closed/" + a.Game.ID + "/" + a.Side.Warband + "/" + strconv.Itoa(a.Game.Revision)
}

func (r *replayer) score(w *Warband, side *Side) {
	w.Played++
	w.Kills += side.Kills
	switch side.Outcome {
	case battle.Won:
		w.Won++
		w.Points += r.Win
	case battle.Drawn:
		w.Drawn++
		w.Points += r.Draw
	case battle.Lost:
		w.Lost++
		w.Points += r.Loss
	}
}

// fight notes what each model did, and counts the game against those who have games to miss.
func (r *replayer) fight(w *Warband, g *Game, side *Side) {
	w.lastGame, w.entries = g, 0
	for _, part := range side.Parts {
		v := w.Model(part.Model)
		switch {
		case v == nil:
			r.warn(w, fmt.Sprintf("A model fought at %s that the warband did not have then.", g.Name))
			continue
		case v.Dead:
			r.warn(w, fmt.Sprintf("%s was dead, and fought at %s.", v.Name, g.Name))
		case v.GamesToMiss > 0:
			r.warn(w, fmt.Sprintf("%s should have missed %s, and fought.", v.Name, g.Name))
		}
		v.Games++
		v.Kills += part.Kills
	}
	for _, v := range w.Models {
		v.GamesToMiss = max(0, v.GamesToMiss-1)
	}
}

func (r *replayer) enter(w *Warband, entries []Noted) {
	for _, e := range entries {
		w.entries = max(w.entries, e.Order+1)
		if e.Misfit {
			r.warn(w, fmt.Sprintf("The result of %s no longer calls for “%s”", w.lastGame.Name, e.Text))
		}
		for i := range e.Effects {
			r.warn(w, w.apply(&e.Effects[i]))
		}
	}
}

func (r *replayer) warn(w *Warband, text string) {
	if text != "" {
		r.Warnings = append(r.Warnings, w.Name()+": "+text)
	}
}

package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/english"
	"muster/rules/pack"
)

// Joining is a warband as it enters the campaign.
type Joining struct {
	Warband *roster.Roster `json:"warband"` // without its units, which its Effects hire
	Player  string         `json:"player,omitempty"`
	Funds   pack.Amount    `json:"funds"`
	Effects []Effect       `json:"effects"`
}

func joiningSlot(warband string) string { return "warband/" + warband }

func (j *Joining) warband(p *pack.Pack) *Warband {
	w := &Warband{ID: j.Warband.ID, Player: j.Player, pack: p, banner: j.Warband, places: map[string]int{}}
	w.apply(&Effect{Op: OpMoney, Name: "Starting funds", Money: j.Funds})
	w.applyAll(j.Effects)
	return w
}

func (j *Joining) describe() string {
	var hired []string
	for _, e := range j.Effects {
		if e.Op == OpHire {
			hired = append(hired, e.Name)
		}
	}
	return fmt.Sprintf("%s, with funds of %s: %s", j.Warband.Title(), j.Funds.Grouped(), shortList(hired))
}

// UsualFunds returns what a warband starts with: what its pack says, or else its limit, or else just its price.
func UsualFunds(r *roster.Roster, p *pack.Pack) pack.Amount {
	return cmp.Or(p.Campaign.Treasury, r.Limit, tree.Resolve(r, p).Total)
}

// Join returns the change by which a warband enters the campaign, and pays for its models out of its funds.
// For a warband that is in it already, that takes the place of its first beginning.
func (s *State) Join(r *roster.Roster, player string, funds pack.Amount) Change {
	joining := &Joining{Warband: bannerOf(r), Player: player, Funds: funds}
	joining.Effects = joining.warband(s.Pack).Trade(r.Discharged()).Effects
	fact := Fact{Slot: joiningSlot(r.ID), Joining: joining}
	return Change{Label: "the entry of " + r.Title(), Facts: []Fact{s.claims.replacing(fact)}}
}

// bannerOf returns all that a roster has besides its units and its campaign.
func bannerOf(r *roster.Roster) *roster.Roster {
	banner := *r
	banner.Units, banner.Campaign = []roster.Unit{}, nil
	return &banner
}

func (s *State) joiningOf(w *Warband) *Joining { return s.claims.in(joiningSlot(w.ID))[0].Joining }

// Funds returns what a warband started with.
func (s *State) Funds(w *Warband) pack.Amount { return s.joiningOf(w).Funds }

// Restate returns the change that gives a warband another player, or other starting funds.
func (s *State) Restate(w *Warband, player string, funds pack.Amount) Change {
	joining := *s.joiningOf(w)
	joining.Player, joining.Funds = player, funds
	fact := Fact{Slot: joiningSlot(w.ID), Joining: &joining}
	return Change{Label: "the details of " + w.Name(), Facts: []Fact{s.claims.replacing(fact)}}
}

// Withdraw returns the change that takes a warband out. Its games still count for the warbands that it met.
func (s *State) Withdraw(w *Warband) Change {
	fact := s.claims.replacing(Fact{Slot: joiningSlot(w.ID)})
	return Change{Label: "the withdrawal of " + w.Name(), Facts: []Fact{fact}}
}

// HasWithdrawn reports whether a warband has been in the campaign, and has left. Its games and entries are still there.
func (s *State) HasWithdrawn(warband string) bool {
	_, hasJoined := s.claims.bySlot[joiningSlot(warband)]
	return hasJoined && s.Warband(warband) == nil
}

// EntriesOf returns a warband's entries from before its first game.
func (s *State) EntriesOf(w *Warband) (entries []Noted) {
	for _, rivals := range s.claims.slots {
		if len(rivals) == 0 {
			continue
		}
		if e := rivals[0].Entry; e != nil && e.Warband == w.ID && e.After == "" {
			entries = append(entries, Noted{e, rivals[0].Slot})
		}
	}
	slices.SortStableFunc(entries, func(a, b Noted) int { return cmp.Compare(a.Order, b.Order) })
	return entries
}

// shortList names the first few of some things, and counts the rest.
func shortList(names []string) string {
	const shown = 6
	if len(names) > shown+1 {
		names = append(slices.Clone(names[:shown]), fmt.Sprint(len(names)-shown, " more"))
	}
	return english.Listed(names)
}

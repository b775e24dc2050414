package roster

// Enrolment ties a warband to the campaign that keeps it up to date.
type Enrolment struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Seasoned says that it has played, so that the force rules which the pack then lifts no longer apply.
	Seasoned bool `json:"seasoned,omitempty"`
}

// Service is what a campaign says of the models of a unit. It is never changed in place.
type Service struct {
	Models  []Serving `json:"models"`            // one for each model, or one for a unit that counts as a whole
	Whole   bool      `json:"whole,omitempty"`   // the unit counts as one model, as a squad does
	Record  string    `json:"record,omitempty"`  // their experience and their injuries, in words
	Resting bool      `json:"resting,omitempty"` // they miss the next game
}

// Serving is a model as its campaign knows it.
type Serving struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Of returns who the unit's piece at an index is. One that was added since the campaign last looked is no one yet.
func (s *Service) Of(piece int) (_ Serving, known bool) {
	if s != nil && s.Whole {
		piece = 0
	}
	if s == nil || piece >= len(s.Models) {
		return Serving{}, false
	}
	return s.Models[piece], true
}

// IsResting reports whether the models miss the next game. A unit that is in no campaign does not.
func (s *Service) IsResting() bool { return s != nil && s.Resting }

// Remarks returns what a card says under the unit's rules: its record in a campaign, and then its notes.
func (u *Unit) Remarks() string {
	if u.Service == nil || u.Service.Record == "" {
		return u.Notes
	}
	return u.Service.Record + "\n" + u.Notes
}

// Discharged returns a copy of the warband that belongs to no campaign.
func (r *Roster) Discharged() *Roster {
	c := r.cloneEditable()
	c.Campaign = nil
	for i := range c.Units {
		c.Units[i].Service = nil
	}
	return c
}

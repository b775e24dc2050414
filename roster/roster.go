// Package roster is a warband as it is stored, and the edits that change it.
// It holds choices and no totals: package tree resolves it into prices and issues.
package roster

import (
	"crypto/rand"
	"strings"

	"muster/rules/pack"
)

// Roster is a warband. It stores choices and never totals: tree.Resolve works those out.
type Roster struct {
	ID         string      `json:"id"`
	Name       string      `json:"name"`
	System     string      `json:"system"`
	SystemInfo SystemInfo  `json:"game,omitzero"`
	Limit      pack.Amount `json:"limit,omitempty"`  // 0 for none
	Faction    Choice      `json:"faction,omitzero"` // new in format 2
	Colour     pack.Colour `json:"colour,omitzero"`
	Import     *Import     `json:"import,omitempty"`   // set if it came from another builder
	Campaign   *Enrolment  `json:"campaign,omitempty"` // new in format 2
	Units      []Unit      `json:"units"`
}

// SystemInfo is what a warband remembers of its system, for a machine that has no pack for it.
type SystemInfo struct {
	Name     string `json:"name"`
	Currency string `json:"currency,omitempty"`
}

// Unit is Count identical models, or a squad of that many which has Members.
type Unit struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Count    int    `json:"count"`
	Notes    string `json:"notes,omitempty"`
	Photo    string `json:"photo,omitempty"`   // the id of its photo
	Template Choice `json:"template,omitzero"` // the template that it was made from
	// a stat that is left out has its template's value, or else the pack's default
	Stats   []Choice `json:"stats,omitempty"`
	Items   []Choice `json:"items,omitempty"`
	Weapons []Weapon `json:"weapons,omitempty"`

	// These are new in format 2.
	// Members has a squad's sets of alike models. The Template of each is a member of the squad's template.
	Members []Unit `json:"members,omitempty"`
	// The adjustments are what price formulas last added to the sum of the parts: for each model, and for the unit.
	ModelAdjustment pack.Amount `json:"model_adjustment,omitempty"`
	UnitAdjustment  pack.Amount `json:"unit_adjustment,omitempty"`
	Service         *Service    `json:"service,omitempty"` // set while its warband is in a campaign

	// A unit of an imported roster has these, and no choices.
	Force     int        `json:"force,omitempty"` // its place among the Forces
	Selection *Selection `json:"selection,omitempty"`
}

// Choice is an item, a template or the value of a stat, by its id in the pack.
type Choice struct {
	ID    string `json:"id"`
	Value string `json:"value,omitempty"` // of a stat or, in format 2, an item's value or option
	// Follows says that the value is the template's, and changes when that does.
	Follows bool `json:"follows,omitempty"`
	// Near is for a name in a list that the pack did not know: the id of the item that it most resembles.
	Near string `json:"near,omitempty"`

	// The rest is what the pack said when the player last edited the warband. It
	// counts only once the pack no longer has that id, and otherwise tells whether
	// the price has changed. Only the Cost of an own weapon is the player's.
	Name     string       `json:"name,omitempty"`
	Cost     *pack.Amount `json:"cost,omitempty"`
	Text     string       `json:"text,omitempty"` // a stat as it is written, if that is not just its value
	Reminder string       `json:"reminder,omitempty"`
	Profile  pack.Profile `json:"profile,omitempty"`
	Gives    []pack.Bonus `json:"gives,omitempty"`
	Once     bool         `json:"once,omitempty"`     // the unit pays for it, and not each model; new in format 2
	Replaced bool         `json:"replaced,omitempty"` // another item has taken its place; new in format 2
}

// NewID returns a permanent id for a warband, a unit, a battle or an event.
func NewID() string { return strings.ToLower(rand.Text()[:12]) }

// New returns an empty warband.
func New(p *pack.Pack, name string) *Roster {
	return &Roster{ID: NewID(), Name: name, System: p.ID, Units: []Unit{}}
}

// Title returns the warband's name, or a stand-in while it has none.
func (r *Roster) Title() string { return NameOr(r.Name, "Unnamed warband") }

// Title returns the unit's name, or a stand-in while it has none.
func (u *Unit) Title() string { return NameOr(u.Name, "Unnamed unit") }

// NameOr returns a name with its spaces tidied, or the stand-in if the name is blank.
func NameOr(name, standIn string) string {
	name = strings.Join(strings.Fields(name), " ")
	if name != "" {
		return name
	}
	return standIn
}

// Photos returns the ids of the units' photos.
func (r *Roster) Photos() (ids []string) {
	for i := range r.Units {
		if id := r.Units[i].Photo; id != "" {
			ids = append(ids, id)
		}
	}
	return ids
}

// gear returns the unit's items and the parts of all its weapons.
func (u *Unit) gear() []Choice {
	size := len(u.Items)
	for _, w := range u.Weapons {
		size += len(w.Parts)
	}
	all := append(make([]Choice, 0, size), u.Items...)
	for _, w := range u.Weapons {
		all = append(all, w.Parts...)
	}
	return all
}

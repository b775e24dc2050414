package engine_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/battlescribe"
	"muster/roster/catalogue"
	"muster/roster/catalogue/engine"
	"muster/rules/pack"
)

// step is an action or an expectation of a conformance case.
type step struct {
	ID              string
	Action          string
	ForceEntryID    string `yaml:"forceEntryId"`
	EntryID         string `yaml:"entryId"`
	CatalogueID     string `yaml:"catalogueId"`
	ForceID         string `yaml:"forceId"`
	SelectionID     string `yaml:"selectionId"`
	CostTypeID      string `yaml:"costTypeId"`
	CategoryEntryID string `yaml:"categoryEntryId"`
	Count           int
	Value           pack.Amount
	CustomName      *string `yaml:"customName"`
	CustomNotes     *string `yaml:"customNotes"`
	Content         string
	SkipEngines     []string       `yaml:"skipEngines"`
	Expected        *expectedState `yaml:"expectedState"`
}

// run is a case under way.
type run struct {
	t         *testing.T
	army      *engine.Army
	catalogue string
	outputs   map[string]*engine.Node // by what a later step calls them, such as add-patrol.forceId
}

func newRun(t *testing.T, c conformanceCase) *run {
	game, firstCatalogue := gameOf(t, c)
	empty, err := engine.New(game, c.ID)
	require.NoError(t, err)
	army, err := engine.Open(empty, game)
	require.NoError(t, err)
	return &run{t: t, army: army, catalogue: firstCatalogue, outputs: map[string]*engine.Node{}}
}

// act carries out an action. It then stores the warband and opens it again, as the window does at every click.
func (r *run) act(s step) {
	switch s.Action {
	case "dump":
	case "loadRoster":
		r.load([]byte(s.Content))
	case "reload":
		text, _, err := battlescribe.WriteXML(r.army.Roster(), r.army.Game)
		require.NoError(r.t, err)
		r.load(text)
	default:
		made, err := r.army.Do(r.editOf(s))
		require.NoError(r.t, err)
		_, err = r.army.Do(engine.SplitAll{}) // the cases see each model as a .ros file has it
		require.NoError(r.t, err)
		r.noteOutputs(s.ID, made)
		r.reopen(r.stored())
	}
}

func (r *run) editOf(s step) engine.Edit {
	switch s.Action {
	case "addForce":
		return engine.AddForce{To: engine.Whole, Catalogue: cmp.Or(s.CatalogueID, r.catalogue), Entry: s.ForceEntryID}
	case "addChildForce":
		parent := r.node(s.ForceID)
		from := cmp.Or(s.CatalogueID, parent.Book.ID)
		return engine.AddForce{To: parent.Place(), Catalogue: from, Entry: s.ForceEntryID}
	case "removeForce":
		return engine.Remove{At: r.node(s.ForceID).Place()}
	case "duplicateForce":
		return engine.Copy{Of: r.node(s.ForceID).Place()}
	case "selectEntry":
		force := r.node(s.ForceID)
		return engine.Add{To: force.Place(), Entry: r.pathOf(force.Book.Top, s.EntryID)}
	case "selectChildEntry":
		parent := r.node(s.SelectionID)
		return engine.Add{To: parent.Place(), Entry: r.pathOf(parent.Option, s.EntryID)}
	case "deselectSelection":
		n := r.node(s.SelectionID)
		return engine.SetNumber{Of: n.Place(), Number: n.Each() - 1}
	case "setSelectionCount":
		return engine.SetNumber{Of: r.node(s.SelectionID).Place(), Number: s.Count}
	case "duplicateSelection":
		return engine.Copy{Of: r.node(s.SelectionID).Place()}
	case "setCostLimit":
		return engine.SetLimit{CostType: s.CostTypeID, Limit: s.Value}
	case "setCustomization":
		return r.customisation(s)
	}
	require.FailNow(r.t, "the runner does not know the action "+strconv.Quote(s.Action))
	return nil
}

// customisation keeps the name or the notes that the step does not give.
func (r *run) customisation(s step) engine.Customise {
	n := r.node(cmp.Or(s.SelectionID, s.ForceID))
	edit := engine.Customise{At: n.Place(), Name: n.CustomName, Notes: n.Notes}
	if s.CategoryEntryID != "" {
		note := noteOn(n, s.CategoryEntryID)
		edit.Role, edit.Name, edit.Notes = s.CategoryEntryID, note.Name, note.Notes
	}
	edit.Name, edit.Notes = *cmp.Or(s.CustomName, &edit.Name), *cmp.Or(s.CustomNotes, &edit.Notes)
	return edit
}

func noteOn(force *engine.Node, role string) roster.RoleNote {
	for _, note := range force.RoleNotes {
		if note.Entry == role {
			return note
		}
	}
	return roster.RoleNote{}
}

// pathOf finds an option by its whole path, or else by the id of its link or its entry.
func (r *run) pathOf(parent *catalogue.Option, id string) string {
	if parent.Find(id) != nil {
		return id
	}
	at := slices.IndexFunc(parent.Selections(), func(o *catalogue.Option) bool { return o.Is(id) })
	require.GreaterOrEqual(r.t, at, 0, "nothing here has the id %s", id)
	return parent.Selections()[at].Path
}

var outputReference = regexp.MustCompile(`^\$\{\{\s*steps\.(.+?)\s*\}\}$`)

func (r *run) node(reference string) *engine.Node {
	match := outputReference.FindStringSubmatch(reference)
	require.NotNil(r.t, match, "%q names no step", reference)
	require.NotNil(r.t, r.outputs[match[1]], "no step gave %s", match[1])
	return r.outputs[match[1]]
}

func (r *run) noteOutputs(stepID string, made *engine.Node) {
	if made.Kind == catalogue.Force {
		r.outputs[stepID+".forceId"] = made
	} else {
		r.outputs[stepID+".selectionId"] = made
	}
	for within := range made.All {
		if within == made || within.IsLost() {
			continue
		}
		for _, id := range within.Option.IDs {
			key := stepID + ".selections." + id
			r.outputs[key] = cmp.Or(r.outputs[key], within)
		}
	}
}

// stored returns the warband after it has been through JSON.
func (r *run) stored() *roster.Roster {
	text, err := json.Marshal(r.army.Roster())
	require.NoError(r.t, err)
	var stored roster.Roster
	require.NoError(r.t, json.Unmarshal(text, &stored))
	require.NoError(r.t, stored.Validate())
	return &stored
}

func (r *run) load(text []byte) {
	loaded, _, err := battlescribe.ReadXML(text)
	if !errors.Is(err, battlescribe.ErrNoUnits) {
		require.NoError(r.t, err)
	}
	r.reopen(loaded)
}

// reopen takes up a stored warband. What earlier steps made is then whatever is in its place.
func (r *run) reopen(stored *roster.Roster) {
	army, err := engine.Open(stored, r.army.Game)
	require.NoError(r.t, err)
	for name, was := range r.outputs {
		r.outputs[name] = nil
		if was != nil && r.army.At(was.Place()) == was {
			r.outputs[name] = army.At(was.Place())
		}
	}
	r.army = army
}

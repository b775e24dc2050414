package battlescribe

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"fmt"
	"strconv"

	"muster/roster"
	"muster/roster/catalogue"
	"muster/roster/catalogue/engine"
	"muster/rules/pack"
)

// WriteXML writes a warband as a .ros file, with the ids that its game's data gives it.
// It warns of each choice that the data lacks, since other builders drop those.
func WriteXML(r *roster.Roster, game *catalogue.Game) (text []byte, warnings []string, err error) {
	army, err := engine.Open(r, game)
	if err != nil {
		return nil, nil, err
	}
	if _, err := army.Do(engine.SplitAll{}); err != nil {
		return nil, nil, err
	}
	w := writer{army: army, warbandID: r.ID}
	text, err = xml.MarshalIndent(w.roster(r), "", "  ")
	return append([]byte(xml.Header), text...), w.warnings, err
}

// Zip makes a .rosz file of a .ros file.
func Zip(text []byte) ([]byte, error) {
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	member, err := archive.Create("roster.ros")
	if err != nil {
		return nil, err
	}
	if _, err := member.Write(text); err != nil {
		return nil, err
	}
	err = archive.Close()
	return zipped.Bytes(), err
}

type writer struct {
	army      *engine.Army
	warbandID string
	lastID    int
	warnings  []string
}

// newID returns an id that nothing else in the file has. The same warband always gets the same ones.
func (w *writer) newID() string {
	w.lastID++
	return w.warbandID + "-" + strconv.Itoa(w.lastID)
}

func (w *writer) roster(r *roster.Roster) rosterXML {
	system := w.army.Game.System()
	out := rosterXML{
		ID: w.newID(), Name: r.Title(), Version: "2.03", Notes: r.Import.Notes,
		SystemID: system.ID, SystemName: system.Name, SystemRevision: system.Revision,
	}
	for _, costType := range w.army.CostTypes() {
		if w.army.IsShown(costType) {
			out.Costs = append(out.Costs, costOf(costType, w.army.Root.Total(costType)))
		}
		if limit, isSet := w.army.Limit(costType); isSet {
			out.Limits = append(out.Limits, costOf(costType, limit))
		}
	}
	out.Forces = w.forces(w.army.Root)
	return out
}

func costOf(costType *catalogue.CostType, amount pack.Amount) costXML {
	return costXML{Name: costType.Name, TypeID: costType.ID, Value: amount.String()}
}

func (w *writer) forces(parent *engine.Node) (forces []forceXML) {
	for _, n := range parent.Forces {
		force := forceXML{chosenXML: w.chosen(n), Forces: w.forces(n)}
		if n.Book != nil {
			force.CatalogueID, force.CatalogueName, force.CatalogueRevision = n.Book.ID, n.Book.Name, n.Book.Revision
			for _, p := range n.Book.Publications {
				force.Publications = append(force.Publications, publicationXML(p))
			}
		}
		force.Categories = w.roles(n)
		forces = append(forces, force)
	}
	return forces
}

// roles lists a force's categories. BattleScribe starts them with one for the units that have none.
func (w *writer) roles(force *engine.Node) []categoryXML {
	roles := []categoryXML{{ID: w.newID(), Name: "Uncategorised", Entry: "(No Category)"}}
	if !force.IsLost() {
		for _, role := range force.Option.Roles() {
			roles = append(roles, categoryXML{ID: w.newID(), Name: role.Name, Entry: role.ID})
		}
	}
	for i := range roles {
		for _, note := range force.RoleNotes {
			if note.Entry == roles[i].Entry {
				roles[i].CustomName, roles[i].Notes = note.Name, note.Notes
			}
		}
	}
	return roles
}

// chosen writes what a force and a selection have in common.
func (w *writer) chosen(n *engine.Node) chosenXML {
	out := chosenXML{
		ID: w.newID(), Name: n.Name(), Entry: n.EntryID(), CustomName: n.CustomName, Notes: n.Notes,
		referenceXML: referenceXML(n.Reference()),
	}
	if n.IsLost() && !n.Parent.IsLost() {
		w.warnings = append(w.warnings, fmt.Sprintf("%s is not in the data, so other builders may drop it.", n.Name()))
	}
	for _, info := range n.Infos() {
		out.addInfo(info)
	}
	for _, child := range n.Children {
		out.Selections = append(out.Selections, w.selection(child))
	}
	for _, costType := range w.army.CostTypes() {
		if cost := n.Cost(costType); cost != 0 && w.army.IsShown(costType) {
			out.Costs = append(out.Costs, costOf(costType, cost))
		}
	}
	return out
}

func (w *writer) selection(n *engine.Node) selectionXML {
	out := selectionXML{chosenXML: w.chosen(n), Number: n.Number, Type: n.Type()}
	if !n.IsLost() && n.Option.Group != nil {
		out.Group = n.Option.Group.Path
	}
	for _, category := range n.Categories() {
		written := categoryXML{ID: w.newID(), Name: category.Name, Entry: category.ID, Primary: category == n.Role()}
		for _, info := range n.CategoryInfos(category) {
			written.addInfo(info)
		}
		out.Categories = append(out.Categories, written)
	}
	return out
}

func (out *textXML) addInfo(info *catalogue.Info) {
	named := infoXML{ID: info.ID, Name: info.Name, referenceXML: referenceXML(info.Reference)}
	if info.Kind == catalogue.Rule {
		out.Rules = append(out.Rules, ruleXML{infoXML: named, Description: info.Description})
		return
	}
	profile := profileXML{infoXML: named, TypeID: info.TypeID, TypeName: info.TypeName}
	for _, c := range info.Characteristics {
		profile.Characteristics = append(profile.Characteristics, characteristicXML(c))
	}
	out.Profiles = append(out.Profiles, profile)
}

package battle

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
)

// Identity says which model a unit is, whatever it is called and wherever it stands in its force.
// It follows from what every battle file holds, so it is not stored.
type Identity struct {
	// Model is the model's permanent id. A warband's model has the same one in every battle: see ModelID.
	// Any other has its piece's id, which means nothing outside its battle.
	Model string
	// Squad is shared by the models of one unit of a warband, and is that unit's id.
	// Models from no warband share one if they are alike and entered the battle together.
	Squad string

	unnumbered string // the name that the model entered the battle with, less any number at its end
}

// ModelID returns the permanent id of a model of a warband's unit. The unit's models are numbered from 1.
// Renaming or moving the unit keeps the ids, and a copy of the unit has new ones.
func ModelID(unitID string, number int) string { return unitID + "/" + strconv.Itoa(number) }

// Identify gives each model of the battle's forces its Identity.
// New does so for a new battle. Whatever reads a battle from a file must do so once.
func (g *Battle) Identify() {
	for _, force := range g.Sides {
		identify(force.Units, force.AtHome)
	}
}

// numberInUnit returns the number that ends a ModelID, or 0 for a model that has none.
func (id Identity) numberInUnit() int {
	number, _ := strconv.Atoi(id.Model[strings.LastIndex(id.Model, "/")+1:]) // 0 if it is no number
	return number
}

func identify(units []Unit, atHome []string) {
	absent := map[string]bool{}
	for _, id := range atHome {
		absent[id] = true
	}
	modelsSoFar := map[string]int{} // by the id of the warband's unit
	squads := map[string]string{}   // of models from no warband, by what they have in common
	for i := range units {
		u := &units[i]
		u.Identity.unnumbered, _ = splitNumber(u.Name)
		if u.Origin != "" {
			modelsSoFar[u.Origin]++
			for absent[ModelID(u.Origin, modelsSoFar[u.Origin])] {
				modelsSoFar[u.Origin]++
			}
			u.Identity.Model = ModelID(u.Origin, modelsSoFar[u.Origin])
			u.Identity.Squad = u.Origin
			continue
		}
		kind := u.kind()
		squads[kind] = cmp.Or(squads[kind], u.ID)
		u.Identity.Model = u.ID
		u.Identity.Squad = squads[kind]
	}
}

// identified returns a model that joins a battle under way, with its Identity.
// Its id is that of the entry that brings it in, a dot and a number.
func identified(u Unit) Unit {
	entry := u.ID[:strings.LastIndex(u.ID, ".")+1]
	u.Identity = Identity{Model: u.ID, Squad: cmp.Or(entry+u.Template, u.ID)}
	u.Identity.unnumbered, _ = splitNumber(u.Name)
	return u
}

// Unnumbered returns the name that the model entered its battle with, without the number that tells it from others.
// For a model that is in no battle, it returns the name.
func (u Unit) Unnumbered() string { return cmp.Or(u.Identity.unnumbered, u.Name) }

var numberedName = regexp.MustCompile(`^(.*) (\d{1,6})$`)

// splitNumber splits "Skink 11" into "Skink" and 11. A name with no number is returned whole, with 0.
func splitNumber(name string) (string, int) {
	match := numberedName.FindStringSubmatch(name)
	if match == nil {
		return name, 0
	}
	number, _ := strconv.Atoi(match[2]) // the pattern allows only digits
	return match[1], number
}

package document

import (
	"encoding/json"
	"strings"

	"muster/roster"
)

// warbandContent is a warband as the content of a document.
type warbandContent struct{ warband *roster.Roster }

type warbandFile struct {
	head
	*roster.Roster
	*carried
}

func warbandIn(d Document) (content, bool) { return warbandContent{d.Roster}, d.Roster != nil }

func (c warbandContent) id() string         { return c.warband.ID }
func (c warbandContent) system() string     { return c.warband.System }
func (c warbandContent) photoIDs() []string { return c.warband.Photos() }
func (c warbandContent) bare() Document     { return Document{Roster: c.warband} }
func (c warbandContent) validate() error    { return c.warband.Validate() }

func (c warbandContent) summary() Summary {
	r := c.warband
	words := []string{r.Title()}
	if r.Import != nil {
		words = append(words, r.SystemInfo.Name)
	}
	for _, u := range r.Units {
		words = append(words, u.Name)
	}
	return Summary{ID: r.ID, Kind: KindRoster, Name: r.Title(), System: r.System, Words: searchable(words...)}
}

func (c warbandContent) renamed(id, name string, carrying Document) Document {
	copied := c.warband.Discharged() // a campaign knows its warbands by their ids
	copied.ID, copied.Name = id, name
	carrying.Roster = copied
	return carrying
}

func (c warbandContent) encode(carrying Document, indent string) []byte {
	return encodeJSON(warbandFile{head{KindRoster, c.warband.Format()}, c.warband, carriedBy(carrying)}, indent)
}

func (warbandContent) readBack(text []byte) error { return json.Unmarshal(text, &roster.Roster{}) }

func decodeWarband(text []byte, extras *carried) (Document, error) {
	warband := &roster.Roster{}
	if err := decodeStrictly(text, KindRoster, &warbandFile{Roster: warband, carried: extras}); err != nil {
		return Document{}, err
	}
	foldIDs(warband)
	warband.Recount()
	return Document{Roster: warband}, nil
}

// foldIDs puts ids that were typed by hand as packs have them, in lower case.
func foldIDs(r *roster.Roster) {
	r.System, r.Faction.ID = foldID(r.System), foldID(r.Faction.ID)
	foldUnits(r.Units)
}

func foldID(id string) string { return strings.ToLower(strings.TrimSpace(id)) }

func foldUnits(units []roster.Unit) {
	for i, u := range units {
		units[i].Template.ID = foldID(u.Template.ID)
		lists := [][]roster.Choice{u.Stats, u.Items}
		for _, w := range u.Weapons {
			lists = append(lists, w.Parts)
		}
		for _, choices := range lists {
			for i := range choices {
				choices[i].ID = foldID(choices[i].ID)
			}
		}
		foldUnits(u.Members)
	}
}

package battlescribe

import (
	"encoding/json"
	"strings"

	"muster/roster/catalogue"
)

// node is a roster, a force, a category or a selection, which share most of their fields.
// New Recruit's JSON is BattleScribe's XML with a list for each wrapping element.
type node struct {
	Name        value `xml:"name,attr" json:"name"`
	CustomName  value `xml:"customName,attr" json:"customName"`
	CustomNotes value `xml:"customNotes" json:"customNotes"`
	Type        value `xml:"type,attr" json:"type"`
	Number      value `xml:"number,attr" json:"number"`
	Primary     value `xml:"primary,attr" json:"primary"`
	SystemName  value `xml:"gameSystemName,attr" json:"gameSystemName"`
	Catalogue   value `xml:"catalogueName,attr" json:"catalogueName"`
	Entry       value `xml:"entryId,attr" json:"entryId"`
	SystemID    value `xml:"gameSystemId,attr" json:"gameSystemId"`
	CatalogueID value `xml:"catalogueId,attr" json:"catalogueId"`

	Costs      []field   `xml:"costs>cost" json:"costs"`
	Limits     []field   `xml:"costLimits>costLimit" json:"costLimits"`
	Profiles   []profile `xml:"profiles>profile" json:"profiles"`
	Rules      []rule    `xml:"rules>rule" json:"rules"`
	Categories []node    `xml:"categories>category" json:"categories"`
	Forces     []node    `xml:"forces>force" json:"forces"`
	Selections []node    `xml:"selections>selection" json:"selections"`

	// Version 1.15 has these. It keeps a force's selections under its categories.
	Points      value `xml:"points,attr" json:"-"`
	PointsLimit value `xml:"pointsLimit,attr" json:"-"`
	ForceType   value `xml:"forceTypeName,attr" json:"-"`
	OldNotes    value `xml:"customNotes,attr" json:"-"`
}

type profile struct {
	Name            value   `xml:"name,attr" json:"name"`
	Kind            value   `xml:"typeName,attr" json:"typeName"`
	Hidden          value   `xml:"hidden,attr" json:"hidden"`
	KindIn201       value   `xml:"profileTypeName,attr" json:"-"`
	KindIn115       value   `xml:"type,attr" json:"-"`
	Characteristics []field `xml:"characteristics>characteristic" json:"characteristics"`
}

type rule struct {
	Name        value `xml:"name,attr" json:"name"`
	Hidden      value `xml:"hidden,attr" json:"hidden"`
	Description value `xml:"description" json:"description"`
}

// field is a cost or a characteristic.
type field struct {
	Name  value `xml:"name,attr" json:"name"`
	Value value `xml:"value,attr" json:"value"`
	Text  value `xml:",chardata" json:"$text"`
}

// value is text. New Recruit writes it as a number or a boolean wherever it looks like one.
type value string

func (v *value) UnmarshalJSON(raw []byte) error {
	switch raw[0] {
	case '"', 'n', '[':
		return json.Unmarshal(raw, (*string)(v))
	case '{':
		var element field
		err := json.Unmarshal(raw, &element)
		*v = element.Text
		return err
	}
	*v = value(raw)
	return nil
}

// line returns a name, which is never marked up.
func (v value) line() string { return strings.Join(strings.Fields(string(v)), " ") }

// isTrue reads a boolean, which XML may also write as 1.
func (v value) isTrue() bool { return catalogue.IsTrue(v.line()) }

// notes returns what a player has written.
func (v value) notes() string { return strings.TrimSpace(strings.ReplaceAll(string(v), "\r\n", "\n")) }

// plain returns a catalogue's text without its markup.
func (v value) plain() string { return catalogue.Plain(string(v)) }

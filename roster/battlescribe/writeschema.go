package battlescribe

import "encoding/xml"

// These types are version 2.03 of the roster's schema, as Muster writes it.
type (
	rosterXML struct {
		XMLName        xml.Name   `xml:"http://www.battlescribe.net/schema/rosterSchema roster"`
		ID             string     `xml:"id,attr"`
		Name           string     `xml:"name,attr"`
		Version        string     `xml:"battleScribeVersion,attr"`
		SystemID       string     `xml:"gameSystemId,attr"`
		SystemName     string     `xml:"gameSystemName,attr"`
		SystemRevision int        `xml:"gameSystemRevision,attr"`
		Notes          string     `xml:"customNotes,omitempty"`
		Costs          []costXML  `xml:"costs>cost"`
		Limits         []costXML  `xml:"costLimits>costLimit"`
		Forces         []forceXML `xml:"forces>force"`
	}

	chosenXML struct {
		ID         string `xml:"id,attr"`
		Name       string `xml:"name,attr"`
		Entry      string `xml:"entryId,attr"`
		CustomName string `xml:"customName,attr,omitempty"`
		referenceXML
		Notes string `xml:"customNotes,omitempty"`
		textXML
		Selections []selectionXML `xml:"selections>selection"`
		Costs      []costXML      `xml:"costs>cost"`
	}

	forceXML struct {
		chosenXML
		CatalogueID       string           `xml:"catalogueId,attr"`
		CatalogueName     string           `xml:"catalogueName,attr"`
		CatalogueRevision int              `xml:"catalogueRevision,attr"`
		Publications      []publicationXML `xml:"publications>publication"`
		Categories        []categoryXML    `xml:"categories>category"`
		Forces            []forceXML       `xml:"forces>force"`
	}

	selectionXML struct {
		chosenXML
		Group      string        `xml:"entryGroupId,attr,omitempty"`
		Number     int           `xml:"number,attr"`
		Type       string        `xml:"type,attr"`
		Categories []categoryXML `xml:"categories>category"`
	}

	categoryXML struct {
		ID         string `xml:"id,attr"`
		Name       string `xml:"name,attr"`
		Entry      string `xml:"entryId,attr"`
		CustomName string `xml:"customName,attr,omitempty"`
		Primary    bool   `xml:"primary,attr"`
		Notes      string `xml:"customNotes,omitempty"`
		textXML
	}

	textXML struct {
		Rules    []ruleXML    `xml:"rules>rule"`
		Profiles []profileXML `xml:"profiles>profile"`
	}

	costXML struct {
		Name   string `xml:"name,attr"`
		TypeID string `xml:"typeId,attr"`
		Value  string `xml:"value,attr"`
	}

	publicationXML struct {
		ID   string `xml:"id,attr"`
		Name string `xml:"name,attr"`
	}

	referenceXML struct {
		Publication string `xml:"publicationId,attr,omitempty"`
		Page        string `xml:"page,attr,omitempty"`
	}

	infoXML struct {
		ID     string `xml:"id,attr"`
		Name   string `xml:"name,attr"`
		Hidden bool   `xml:"hidden,attr"`
		referenceXML
	}

	ruleXML struct {
		infoXML
		Description string `xml:"description"`
	}

	profileXML struct {
		infoXML
		TypeID          string              `xml:"typeId,attr"`
		TypeName        string              `xml:"typeName,attr"`
		Characteristics []characteristicXML `xml:"characteristics>characteristic"`
	}

	characteristicXML struct {
		TypeID string `xml:"typeId,attr"`
		Name   string `xml:"name,attr"`
		Value  string `xml:",chardata"`
	}
)

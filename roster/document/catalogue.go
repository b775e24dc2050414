package document

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"muster/roster"
	"muster/roster/battlescribe"
	"muster/roster/catalogue"
	"muster/rules/pack"
)

const cataloguePrefix = "catalogue:"

// CatalogueID returns the id that the library keeps a game's catalogue data under.
func CatalogueID(gameID string) string { return cataloguePrefix + gameID }

// GameID returns the id of the game whose catalogue data a summary is of.
func (s Summary) GameID() string { return strings.TrimPrefix(s.ID, cataloguePrefix) }

// catalogueContent is a game's catalogue data as the content of a document.
type catalogueContent struct{ game *catalogue.Game }

type catalogueFile struct {
	head
	*catalogue.Game
}

func catalogueIn(d Document) (content, bool) {
	return catalogueContent{d.Catalogue}, d.Catalogue != nil
}

func (c catalogueContent) id() string       { return CatalogueID(c.game.ID) }
func (catalogueContent) system() string     { return pack.Imported }
func (catalogueContent) photoIDs() []string { return nil }
func (c catalogueContent) bare() Document   { return Document{Catalogue: c.game} }
func (c catalogueContent) validate() error  { return c.game.Validate() }

func (c catalogueContent) summary() Summary {
	name := c.game.Name()
	return Summary{ID: c.id(), Kind: KindCatalogue, Name: name, System: c.system(), Words: searchable(name)}
}

// renamed keeps the name, which is the game system's.
func (c catalogueContent) renamed(id, _ string, _ Document) Document {
	return Document{Catalogue: &catalogue.Game{ID: id, Sources: c.game.Sources}}
}

func (c catalogueContent) encode(_ Document, indent string) []byte {
	return encodeJSON(catalogueFile{head{KindCatalogue, 1}, c.game}, indent)
}

func (catalogueContent) readBack(text []byte) error { return json.Unmarshal(text, &catalogue.Game{}) }

func decodeCatalogue(text []byte, _ *carried) (Document, error) {
	game := &catalogue.Game{}
	if err := decodeStrictly(text, KindCatalogue, &catalogueFile{Game: game}); err != nil {
		return Document{}, err
	}
	return Document{Catalogue: game}, game.Validate()
}

// ForOtherBuilders writes a warband as a .ros or a .rosz file, as the extension says. The game is its data, or nil.
func ForOtherBuilders(r *roster.Roster, game *catalogue.Game, ext string) (out Output, err error) {
	switch {
	case r.Import == nil:
		return out, fmt.Errorf("only a warband that is built from a catalogue can be written as %s", ext)
	case game == nil:
		const needsData = "%s needs the ids in the data for %s; import that game's .gst and .cat files first"
		return out, fmt.Errorf(needsData, ext, cmp.Or(r.SystemInfo.Name, "its game"))
	}
	out.Content, out.Warnings, err = battlescribe.WriteXML(r, game)
	if err == nil && ext == ".rosz" {
		out.Content, err = battlescribe.Zip(out.Content)
	}
	return out, err
}

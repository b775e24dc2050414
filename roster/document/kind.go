package document

import "slices"

// Kind says what a document holds.
type Kind string

// The kinds.
const (
	KindRoster    Kind = "roster"
	KindBattle    Kind = "game"
	KindCampaign  Kind = "campaign"
	KindPack      Kind = "pack"
	KindCatalogue Kind = "catalogue"
)

// kinds is the one list of the kinds of document. A new kind needs a row here, a field in Document, and a content.
// Rules come last, since a document of any other kind may carry them too.
var kinds = []kindRow{
	{kind: KindRoster, noun: "warband", ext: ".muster", latestFormat: 2, in: warbandIn, decodeJSON: decodeWarband},
	{kind: KindBattle, noun: "game", ext: ".muster", latestFormat: 2, in: battleIn, decodeJSON: decodeBattle},
	{kind: KindCampaign, noun: "campaign", ext: ".muster", latestFormat: 1, in: campaignIn, decodeJSON: decodeCampaign},
	{
		kind: KindCatalogue, noun: "catalogue", ext: ".muster", latestFormat: 1, in: catalogueIn,
		decodeJSON: decodeCatalogue,
	},
	{kind: KindPack, noun: "pack", ext: ".toml", in: rulesIn},
}

// kindRow is what the rest of this package needs to know of a kind.
type kindRow struct {
	kind Kind
	noun string // what players call one
	ext  string
	// in returns a document's content of this kind, if it has any.
	in func(Document) (_ content, found bool)

	// These two are only for a kind whose files are JSON.
	latestFormat int // the highest version that can be read
	decodeJSON   func(text []byte, extras *carried) (Document, error)
}

// content is what a document is of: a warband, a battle, a campaign, catalogue data, or rules by themselves.
type content interface {
	id() string
	system() string
	summary() Summary
	photoIDs() []string
	// renamed returns a copy under another id and name.
	renamed(id, name string, carrying Document) Document
	// bare returns a document of the content alone, without the parts that the library keeps in other tables.
	bare() Document
	// validate holds the content to the limits on what it has in it.
	validate() error
	// encode writes the content's file, with what another document carries, in the lowest format that holds it.
	encode(carrying Document, indent string) []byte
	// readBack reports why the text that the bare content was just encoded as cannot be decoded, if it cannot.
	readBack(text []byte) error
}

// Kinds returns every kind, in the order in which to tell a player of them.
func Kinds() (all []Kind) {
	for _, row := range kinds {
		all = append(all, row.kind)
	}
	return all
}

// Noun returns what players call a document of the kind.
func (k Kind) Noun() string {
	row, known := k.row()
	if !known {
		return string(k)
	}
	return row.noun
}

// IsRules reports whether the library holds one document of the kind for each game, and never a copy.
func (k Kind) IsRules() bool { return k == KindPack || k == KindCatalogue }

// Ext returns the extension for a file of the kind.
func (k Kind) Ext() string {
	row, _ := k.row()
	return row.ext
}

func (k Kind) row() (_ kindRow, known bool) {
	at := slices.IndexFunc(kinds, func(row kindRow) bool { return row.kind == k })
	if at < 0 {
		return kindRow{}, false
	}
	return kinds[at], true
}

// Kind returns what the document holds, or "" for the zero Document.
func (d Document) Kind() Kind {
	for _, row := range kinds {
		if _, found := row.in(d); found {
			return row.kind
		}
	}
	return ""
}

// content must not be called on the zero Document.
func (d Document) content() content {
	for _, row := range kinds {
		if held, found := row.in(d); found {
			return held
		}
	}
	panic("the document holds nothing")
}

package document

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode/utf8"

	"muster/roster"
	"muster/rules/game"
)

// The latest version of each format. A file is written in the lowest that holds it.
const rosterFormat, gameFormat = 1, 2

// head opens every file, so that its content alone says what it is.
type head struct {
	Muster Kind `json:"muster"`
	Format int  `json:"format"`
}

type rosterFile struct {
	head
	*roster.Roster
	carried
}

type gameFile struct {
	head
	*game.Game
	carried
}

// carried is what travels with a warband or a game.
type carried struct {
	Lines  []string          `json:"pack,omitempty"` // the TOML of its rules
	Photos map[string][]byte `json:"photos,omitempty"`
}

// Encode writes the document in Muster's own format. It is indented, unless that would make too large a file.
func (d Document) Encode() []byte {
	text := d.encode("  ")
	if len(text) > maxFileMB<<20 {
		return d.Compact()
	}
	return text
}

// Compact is Encode for text that no one will read.
func (d Document) Compact() []byte { return d.encode("") }

func (d Document) encode(indent string) []byte {
	luggage := carried{Photos: map[string][]byte{}}
	for _, p := range d.Photos {
		luggage.Photos[p.ID] = p.JPEG
	}
	if d.Rules != nil {
		luggage.Lines = strings.Split(string(d.Rules.encode()), "\n")
	}
	var file any
	switch {
	case d.Game != nil:
		file = gameFile{head{KindGame, d.Game.Format()}, d.Game, luggage}
	case d.Roster != nil:
		file = rosterFile{head{KindRoster, rosterFormat}, d.Roster, luggage}
	default:
		return d.Rules.encode()
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", indent)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(file); err != nil {
		panic(err) // these types hold nothing that JSON cannot
	}
	return text.Bytes()
}

// Ext returns the extension for the document's file.
func (d Document) Ext() string {
	if d.Game == nil && d.Roster == nil {
		return ".toml"
	}
	return ".muster"
}

var errForeign = errors.New("this is no kind of file that Muster reads: those are its own, lists as text or CSV, and BattleScribe and New Recruit rosters")

// Decode reads a document in Muster's own format.
func Decode(text []byte) (Document, error) {
	switch trimmed := bytes.TrimSpace(text); {
	case len(trimmed) == 0:
		return Document{}, errors.New("the file is empty")
	case trimmed[0] == '{':
		return decodeJSON(text)
	case !packLike.Match(text):
		return Document{}, errForeign
	}
	if err := checkEncoding(text); err != nil {
		return Document{}, err
	}
	rules, err := decodeRules(text)
	return Document{Rules: rules}, err
}

// ReadBack reports why the text that a bare document was just encoded as cannot be decoded, if it cannot.
// It is quicker than Decode, as it need not find out what the text is.
func (d Document) ReadBack(text []byte) error {
	switch {
	case d.Game != nil:
		return json.Unmarshal(text, &game.Game{})
	case d.Roster != nil:
		return json.Unmarshal(text, &roster.Roster{})
	case d.Rules.Fault != nil:
		return nil //nolint:nilerr // such rules are known to have a mistake, and are kept as they are
	}
	_, err := decodeRules(text)
	return err
}

// checkEncoding refuses bytes that JSON would put U+FFFD for, which would spoil a name unnoticed.
func checkEncoding(text []byte) error {
	if utf8.Valid(text) {
		return nil
	}
	number := 0
	for line := range bytes.Lines(text) {
		if number++; !utf8.Valid(line) {
			break
		}
	}
	return fmt.Errorf(`line %d is not UTF-8; save the file with that encoding (in Excel, as "CSV UTF-8")`, number)
}

func decodeJSON(text []byte) (Document, error) {
	var h head
	if err := json.NewDecoder(bytes.NewReader(text)).Decode(&h); err != nil {
		if _, mistyped := errors.AsType[*json.UnmarshalTypeError](err); mistyped && h.Muster == "" {
			return Document{}, errForeign
		}
		return Document{}, explain(err, text)
	}
	if err := checkEncoding(text); err != nil {
		return Document{}, err
	}

	var d Document
	var file any
	var luggage *carried
	switch h.Muster = Kind(strings.ToLower(string(h.Muster))); {
	case h.Muster == KindRoster && h.Format > rosterFormat, h.Muster != "" && h.Format > gameFormat:
		return Document{}, fmt.Errorf("the file is in format %d, from a newer Muster; update Muster to open it", h.Format)
	case h.Muster != "" && h.Format < 1:
		return Document{}, errors.New(`the file has no "format"`)
	case h.Muster == KindRoster:
		d.Roster = &roster.Roster{}
		f := &rosterFile{Roster: d.Roster}
		file, luggage = f, &f.carried
	case h.Muster == KindGame:
		d.Game = &game.Game{}
		f := &gameFile{Game: d.Game}
		file, luggage = f, &f.carried
	default:
		return Document{}, errForeign
	}

	// A key that is passed over would be something that the player loses.
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(file); err != nil {
		return Document{}, explain(err, text)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return Document{}, fmt.Errorf("line %d: there is more after the end of the %s", lineAt(text, decoder.InputOffset()), h.Muster)
	}
	if d.Roster != nil {
		foldIDs(d.Roster)
		d.Roster.Recount()
	}
	return luggage.addTo(d)
}

func (c *carried) addTo(d Document) (_ Document, err error) {
	if d.Photos, err = decodePhotos(c.Photos); err != nil {
		return Document{}, err
	}
	if len(c.Lines) == 0 {
		return d, nil
	}
	rules, err := decodeRules([]byte(strings.Join(c.Lines, "\n")))
	if err != nil {
		return Document{}, fmt.Errorf(`in its "pack", %w`, err)
	}
	d.Rules = rules
	return d, nil
}

// foldIDs puts ids that were typed by hand as packs have them, in lower case.
func foldIDs(r *roster.Roster) {
	fold := func(id string) string { return strings.ToLower(strings.TrimSpace(id)) }
	r.System = fold(r.System)
	for i, u := range r.Units {
		r.Units[i].Template.ID = fold(u.Template.ID)
		lists := [][]roster.Choice{u.Stats, u.Items}
		for _, w := range u.Weapons {
			lists = append(lists, w.Parts)
		}
		for _, choices := range lists {
			for i := range choices {
				choices[i].ID = fold(choices[i].ID)
			}
		}
	}
}

func explain(err error, text []byte) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the file is cut short")
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d is not valid JSON: %w", lineAt(text, syntax.Offset), err)
	}
	if kind, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		key := kind.Field[strings.LastIndex(kind.Field, ".")+1:]
		return fmt.Errorf("line %d: %q cannot be a JSON %s", lineAt(text, kind.Offset), key, kind.Value)
	}
	if date, ok := errors.AsType[*time.ParseError](err); ok {
		return fmt.Errorf("the time %q must be written like 2026-12-25T19:00:00Z", date.Value)
	}
	return errors.New(strings.TrimPrefix(err.Error(), "json: "))
}

func lineAt(text []byte, offset int64) int {
	return 1 + bytes.Count(text[:min(int(offset), len(text))], []byte("\n"))
}

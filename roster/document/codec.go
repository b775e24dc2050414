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

const format = 1

// head opens every file, so that its content alone says what it is.
type head struct {
	Muster Kind `json:"muster"`
	Format int  `json:"format"`
}

type rosterFile struct {
	head
	*roster.Roster
}

type gameFile struct {
	head
	*game.Game
}

// Encode writes the document in Muster's own format.
func (d Document) Encode() []byte {
	var file any = rosterFile{head{KindRoster, format}, d.Roster}
	if d.Game != nil {
		file = gameFile{head{KindGame, format}, d.Game}
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(file); err != nil {
		panic(err) // these types hold nothing that JSON cannot
	}
	return text.Bytes()
}

var errForeign = errors.New(`not a Muster warband or game file, which is JSON that begins {"muster": …`)

// Decode reads a document in Muster's own format.
func Decode(text []byte) (Document, error) {
	switch trimmed := bytes.TrimSpace(text); {
	case len(trimmed) == 0:
		return Document{}, errors.New("the file is empty")
	case trimmed[0] != '{':
		return Document{}, errForeign
	}
	var h head
	if err := json.NewDecoder(bytes.NewReader(text)).Decode(&h); err != nil {
		if _, mistyped := errors.AsType[*json.UnmarshalTypeError](err); mistyped && h.Muster == "" {
			return Document{}, errForeign
		}
		return Document{}, explain(err, text)
	}
	// JSON would put U+FFFD for such bytes, and a name would be spoilt unnoticed.
	for i, line := range bytes.Split(text, []byte("\n")) {
		if !utf8.Valid(line) {
			return Document{}, fmt.Errorf("line %d is not UTF-8; save the file with that encoding", i+1)
		}
	}

	var d Document
	var file any
	switch h.Muster = Kind(strings.ToLower(string(h.Muster))); {
	case h.Muster != "" && h.Format > format:
		return Document{}, fmt.Errorf("the file is in format %d, from a newer Muster; update Muster to open it", h.Format)
	case h.Muster != "" && h.Format < 1:
		return Document{}, errors.New(`the file has no "format"`)
	case h.Muster == KindRoster:
		d.Roster = &roster.Roster{}
		file = &rosterFile{Roster: d.Roster}
	case h.Muster == KindGame:
		d.Game = &game.Game{}
		file = &gameFile{Game: d.Game}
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
	}
	return d, nil
}

// foldIDs puts ids that were typed by hand as packs have them, in lower case.
func foldIDs(r *roster.Roster) {
	fold := func(id string) string { return strings.ToLower(strings.TrimSpace(id)) }
	r.System = fold(r.System)
	for _, u := range r.Units {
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

// check holds a document from outside the program to the limits.
func (d Document) check() error {
	var err error
	if d.Game != nil {
		err = d.Game.Check()
	} else {
		err = d.Roster.Check()
	}
	if err != nil {
		return err
	}
	if s := d.Summary(); s.ID == "" || s.System == "" {
		return fmt.Errorf(`the %s must have an "id" and a "system"`, s.Kind)
	}
	return nil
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

// Package battlescribe reads and writes the rosters of BattleScribe and New Recruit.
package battlescribe

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"muster/roster"
)

const maxSelections = 200_000

var (
	errCatalogue = errors.New("this is a BattleScribe catalogue (.cat or .gst), which lists what can be chosen, " +
		"and not a roster; import it, and then build a warband from it")
	errJSONCatalogue = errors.New("this is a catalogue in New Recruit's JSON; Muster reads the .cat and .gst files")

	// ErrNoUnits comes with a roster that is sound, and has nothing to field or to pay for.
	ErrNoUnits = errors.New("the roster has no units")
)

// ReadXML reads a roster in UTF-8, whatever its declaration says. The roster has no ids yet.
func ReadXML(text []byte) (_ *roster.Roster, warnings []string, err error) {
	if bytes.Count(text, []byte("<selection")) > maxSelections {
		return nil, nil, fmt.Errorf("the roster has more than %d selections", maxSelections)
	}
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	start, err := nextElement(decoder)
	if err != nil {
		return nil, nil, explain(err)
	}
	switch strings.ToLower(start.Name.Local) {
	case "roster":
	case "catalogue", "gamesystem":
		return nil, nil, errCatalogue
	case "html":
		return nil, nil, errors.New(
			"this is a web page, and not a roster; bring the .ros, .rosz or .json, or paste the list as text")
	default:
		return nil, nil, fmt.Errorf("this XML holds a <%s>, and not a BattleScribe <roster>", start.Name.Local)
	}
	var root node
	if err := decoder.DecodeElement(&root, &start); err != nil {
		return nil, nil, explain(err)
	}
	if _, err := nextElement(decoder); !errors.Is(err, io.EOF) {
		line, _ := decoder.InputPos()
		return nil, nil, fmt.Errorf("line %d: there is more after the end of the roster", line)
	}
	return convert(&root)
}

func nextElement(decoder *xml.Decoder) (xml.StartElement, error) {
	for {
		token, err := decoder.Token()
		if start, ok := token.(xml.StartElement); ok || err != nil {
			return start, err
		}
	}
}

func explain(err error) error {
	syntax, ok := errors.AsType[*xml.SyntaxError](err)
	switch {
	case errors.Is(err, io.EOF) || ok && strings.HasPrefix(syntax.Msg, "unexpected EOF"):
		return errors.New("the file is cut short")
	case ok:
		return fmt.Errorf("line %d is not valid XML: %s", syntax.Line, syntax.Msg)
	}
	return err
}

// ReadJSON is ReadXML for New Recruit's JSON.
func ReadJSON(text []byte) (_ *roster.Roster, warnings []string, err error) {
	var file struct {
		Roster                *node
		Catalogue, GameSystem *struct{}
	}
	err = json.Unmarshal(text, &file)
	switch {
	case err != nil && file.Roster != nil:
		return nil, nil, err
	case file.Roster == nil && (file.Catalogue != nil || file.GameSystem != nil):
		return nil, nil, errJSONCatalogue
	case file.Roster == nil:
		return nil, nil, errors.New("this JSON is neither a Muster file nor a New Recruit roster")
	}
	return convert(file.Roster)
}

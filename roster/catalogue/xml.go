package catalogue

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
)

// maxNesting is how deep a file's elements can go. The deepest real ones go to about 30.
const maxNesting = 200

// scanner walks an XML file from the top down. It keeps its first error, and yields nothing after that.
// It reads raw tokens, since xml.Unmarshal takes several times as long over a large catalogue.
type scanner struct {
	decoder *xml.Decoder
	open    []string // the names of the elements that it is in
	tokens  int
	// pause, if set, is called every so often with the number of bytes that are read. An error from it ends the scan.
	pause func(read int64) error
	err   error
}

// element is the start of an XML element.
type element struct {
	name       string
	attributes []xml.Attr
}

func newScanner(text []byte) *scanner {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is UTF-8 by now
	return &scanner{decoder: decoder}
}

func (s *scanner) next() xml.Token {
	const tokensPerPause = 1 << 14
	s.tokens++
	if s.pause != nil && s.tokens%tokensPerPause == 0 {
		s.err = s.pause(s.decoder.InputOffset())
	}
	token, err := s.decoder.RawToken()
	if err != nil {
		s.err = explainXML(err)
	}
	switch token := token.(type) {
	case xml.StartElement:
		s.open = append(s.open, token.Name.Local)
		if len(s.open) > maxNesting {
			s.err = fmt.Errorf("it is nested deeper than %d", maxNesting)
		}
	case xml.EndElement:
		s.close(token.Name.Local)
	}
	return token
}

func (s *scanner) close(name string) {
	last := len(s.open) - 1
	if last < 0 || s.open[last] != name {
		line, _ := s.decoder.InputPos()
		s.err = fmt.Errorf("line %d is not valid XML: </%s> closes nothing", line, name)
		return
	}
	s.open = s.open[:last]
}

func explainXML(err error) error {
	syntax, isSyntax := errors.AsType[*xml.SyntaxError](err)
	switch {
	case errors.Is(err, io.EOF) || isSyntax && strings.HasPrefix(syntax.Msg, "unexpected EOF"):
		return errors.New("it is cut short")
	case isSyntax:
		return fmt.Errorf("line %d is not valid XML: %s", syntax.Line, syntax.Msg)
	}
	return err
}

// root reads as far as the first element.
func (s *scanner) root() element {
	for first := range s.children {
		return first
	}
	return element{}
}

// children yields the elements in the one that was last opened. It passes over whatever of each is left unread.
func (s *scanner) children(yield func(element) bool) {
	depth := len(s.open)
	for s.err == nil && len(s.open) >= depth {
		start, isStart := s.next().(xml.StartElement)
		isChild := isStart && s.err == nil && len(s.open) == depth+1
		if isChild && !yield(element{start.Name.Local, start.Attr}) {
			return
		}
	}
}

// text reads the rest of the element that was last opened, and returns its text.
func (s *scanner) text() string {
	var text strings.Builder
	depth := len(s.open)
	for s.err == nil && len(s.open) >= depth {
		if data, isText := s.next().(xml.CharData); isText {
			text.Write(data)
		}
	}
	return strings.TrimSpace(text.String())
}

// lookUp returns the value of an attribute, and whether the element has it.
func (e element) lookUp(attribute string) (string, bool) {
	for i := range e.attributes {
		if e.attributes[i].Name.Local == attribute {
			return e.attributes[i].Value, true
		}
	}
	return "", false
}

// get returns the value of an attribute, without any space around it.
func (e element) get(attribute string) string {
	value, _ := e.lookUp(attribute)
	return strings.TrimSpace(value)
}

// is reports whether an attribute is true.
func (e element) is(attribute string) bool { return IsTrue(e.get(attribute)) }

// isUnlessDenied is is for an attribute that is true where it is left out.
func (e element) isUnlessDenied(attribute string) bool {
	return e.get(attribute) == "" || e.is(attribute)
}

// IsTrue reads a boolean, which XML may also write as 1.
func IsTrue(value string) bool { return strings.EqualFold(value, "true") || value == "1" }

package document

import (
	"bytes"
	"fmt"
)

const (
	maxNesting = 100
	maxParts   = 2_000_000 // elements, or objects and arrays
)

var errTooDeep = fmt.Errorf("the file is nested deeper than %d", maxNesting)

// nesting follows how deep a file is. A list that only holds the things of the next level, as <selections> or a
// JSON array does, is no level of its own. These scans come before any parser because they are far quicker than one.
type nesting struct {
	lists        []bool
	depth, parts int
}

func (n *nesting) open(list bool) error {
	list = list && len(n.lists) > 0 && !n.lists[len(n.lists)-1]
	n.lists = append(n.lists, list)
	if !list {
		n.depth++
	}
	if n.depth > maxNesting {
		return errTooDeep
	}
	n.parts++
	return nil
}

// end comes last, so that a file which is both too deep and too long is named as too deep.
func (n *nesting) end() error {
	if n.parts > maxParts {
		return fmt.Errorf("the file has more than %d parts", maxParts)
	}
	return nil
}

func (n *nesting) close() {
	if last := len(n.lists) - 1; last >= 0 {
		if !n.lists[last] {
			n.depth--
		}
		n.lists = n.lists[:last]
	}
}

// limitJSONNesting is for JSON, and for TOML, which has comments and a second kind of quote as well.
func limitJSONNesting(text []byte) error {
	_, err := countBrackets(text)
	return err
}

// countBrackets is checkBrackets, and also returns how many objects and arrays there are.
func countBrackets(text []byte) (parts int, err error) {
	var n nesting
	for i := 0; i < len(text); i++ {
		c := text[i]
		switch c {
		case '{', '[':
			if err := n.open(c == '['); err != nil {
				return 0, err
			}
		case '}', ']':
			n.close()
		case '#':
			i = skip(text, i, "\n")
		case '"', '\'':
			i = endOfString(text, i)
		}
	}
	return n.parts, n.end()
}

func endOfString(text []byte, start int) int {
	quote := text[start : start+1]
	if start+3 <= len(text) && text[start+1] == quote[0] && text[start+2] == quote[0] {
		quote = text[start : start+3]
	}
	for i := start + len(quote); i < len(text); i++ {
		if text[i] == '\\' && quote[0] == '"' {
			i++
		} else if text[i] == quote[0] && bytes.HasPrefix(text[i:], quote) {
			return i + len(quote) - 1
		}
	}
	return len(text)
}

// skip returns the place of the last byte of the next end, or else the end of the text.
func skip(text []byte, from int, end string) int {
	if at := bytes.Index(text[from:], []byte(end)); at >= 0 {
		return from + at + len(end) - 1
	}
	return len(text)
}

// limitXMLNesting is checkBrackets for XML.
func limitXMLNesting(text []byte) error {
	var n nesting
	for i := skip(text, 0, "<"); i < len(text)-1; i = skip(text, min(i+1, len(text)), "<") {
		tag := text[i+1:]
		switch {
		case tag[0] == '/':
			n.close()
		case bytes.HasPrefix(tag, []byte("!--")):
			i = skip(text, i, "-->")
		case bytes.HasPrefix(tag, []byte("![CDATA[")):
			i = skip(text, i, "]]>")
		case tag[0] != '!' && tag[0] != '?':
			i = endOfTag(text, i)
			if text[i-1] == '/' {
				n.parts++
				continue
			}
			if err := n.open(text[i-1] == 's'); err != nil { // a plural without attributes
				return err
			}
		}
	}
	return n.end()
}

func endOfTag(text []byte, i int) int {
	for ; i < len(text) && text[i] != '>'; i++ {
		if c := text[i]; c == '"' || c == '\'' {
			i = min(skip(text, i+1, string(c)), len(text)-1)
		}
	}
	return i
}

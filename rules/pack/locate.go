package pack

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// located puts the TOML library's error in a player's words, with its line.
func located(err error, text []byte) error {
	if strict, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := strict.Errors[0]
		line, _ := first.Position()
		return fmt.Errorf("line %d: packs have no key %q", line, strings.Join(first.Key(), "."))
	}
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := syntax.Position()
		cause := strings.TrimPrefix(syntax.Error(), "toml: ")
		if before, _, namesGoTypes := strings.Cut(cause, " into "); namesGoTypes {
			cause = fmt.Sprintf("%s here, in %q", before, strings.Join(syntax.Key(), "."))
		} else if strings.HasSuffix(cause, " is already defined") {
			cause += "; is a heading such as [[groups.items]] missing above it?"
		} else if lines := bytes.Split(text, []byte("\n")); line <= len(lines) {
			cause = cmp.Or(slip(lines[line-1]), cause)
		}
		return fmt.Errorf("line %d: %s", line, cause)
	}
	return err
}

// slips are common mistakes of typing and of word processors, which are looked for in a line that TOML refuses.
var slips = []struct {
	line  *regexp.Regexp
	cause string
}{
	{regexp.MustCompile(`=\s*[“”‘’„]`), `it has curly quotes; use straight ones, as in name = "Sword"`},
	{regexp.MustCompile(`^[^"']*\x{a0}`), "it has a no-break space, as text from a web page may; type a plain one"},
	{regexp.MustCompile(`^[^=]*=\s*\d+,\d+\s*$`), "write the number with a point, as in 7.5"},
	{regexp.MustCompile(`^[^="#]*=\s*(?:"[^"]*|[^"]*")\s*$`), "a quote is missing"},
	{regexp.MustCompile(`^[^="#]*=\s*\pL[^"]*$`), `words go in quotes, as in name = "Sword"`},
}

func slip(line []byte) string {
	for _, s := range slips {
		if s.line.Match(line) {
			return s.cause
		}
	}
	return ""
}

// key is a key of a TOML text. Its path is like "groups.0.items.2.cost.", with the place in each list.
type key struct {
	path, value string
	offset      int
	kind        unstable.Kind  // of its value; a heading is a Table
	raw         unstable.Range // where a single value is written
}

// lineOf returns the line of the key at a path, or of the nearest thing that encloses it.
func lineOf(text []byte, path string) int {
	keys := keysOf(text)
	for ; path != ""; path = path[:strings.LastIndex(path[:len(path)-1], ".")+1] {
		if i := slices.IndexFunc(keys, func(k key) bool { return strings.HasPrefix(k.path, path) }); i >= 0 {
			return keys[i].line(text)
		}
	}
	return 1
}

// lineOfID returns the line of the last entry with an id.
func lineOfID(text []byte, id string) int {
	for _, k := range slices.Backward(keysOf(text)) {
		if k.value == id && strings.HasSuffix(k.path, ".id.") {
			return k.line(text)
		}
	}
	return 1
}

func (k key) line(text []byte) int { return 1 + bytes.Count(text[:k.offset], []byte("\n")) }

// keysOf lists the keys and headings of a text that is valid TOML, in order.
func keysOf(text []byte) (keys []key) {
	var parser unstable.Parser
	parser.Reset(text)
	table, lengths := "", map[string]int{}
	for parser.NextExpression() {
		e := parser.Expression()
		if e.Kind == unstable.KeyValue {
			keys = appendKeys(keys, table, e)
			continue
		}
		table = ""
		for part := e.Key(); part.Next(); {
			table += strings.ToLower(string(part.Node().Data)) + "."
			if part.IsLast() && e.Kind == unstable.ArrayTable {
				lengths[table]++
			}
			if n := lengths[table]; n > 0 {
				table += strconv.Itoa(n-1) + "."
			}
			if part.IsLast() {
				keys = append(keys, key{path: table, offset: int(part.Node().Raw.Offset), kind: unstable.Table})
			}
		}
	}
	return keys
}

func appendKeys(keys []key, path string, node *unstable.Node) []key {
	switch node.Kind {
	case unstable.KeyValue:
		value := node.Value()
		k := key{path: path, value: string(value.Data), kind: value.Kind, raw: value.Raw}
		for part := node.Key(); part.Next(); {
			k.path, k.offset = k.path+strings.ToLower(string(part.Node().Data))+".", int(part.Node().Raw.Offset)
		}
		return appendKeys(append(keys, k), k.path, node.Value())
	case unstable.InlineTable:
		for child := node.Children(); child.Next(); {
			keys = appendKeys(keys, path, child.Node())
		}
	case unstable.Array:
		for i, child := 0, node.Children(); child.Next(); i++ {
			entry, place := child.Node(), path+strconv.Itoa(i)+"."
			if isSingle(entry.Kind) {
				keys = append(keys, key{place, string(entry.Data), int(entry.Raw.Offset), entry.Kind, entry.Raw})
			}
			keys = appendKeys(keys, place, entry)
		}
	}
	return keys
}

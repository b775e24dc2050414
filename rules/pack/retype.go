package pack

import (
	"bytes"
	"encoding"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// retyped returns a TOML text with each value as its key takes it, where that leaves no doubt: value = 3 becomes
// value = "3", and min = "1" becomes min = 1. Every line keeps its number.
// It fails on the first value that is of another type altogether, and says what its key takes.
func retyped(text []byte, root reflect.Type) ([]byte, error) {
	var out bytes.Buffer
	copied := 0
	for _, k := range keysOf(text) {
		wanted := typeAt(root, k.path)
		if wanted == nil || fits(k.kind, wanted) {
			continue
		}
		written := string(text[k.raw.Offset:][:k.raw.Length])
		value, ok := rewritten(k, written, wanted)
		if !ok {
			const cause = "line %d: %q takes %s, and not %s"
			return nil, fmt.Errorf(cause, k.line(text), k.name(), describeType(wanted), describeValue(k, written))
		}
		out.Write(text[copied:k.raw.Offset])
		out.WriteString(value)
		copied = int(k.raw.Offset + k.raw.Length)
	}
	out.Write(text[copied:])
	return out.Bytes(), nil
}

// name returns the last part of the key's path that is no place in a list.
func (k key) name() string {
	path := strings.TrimRight(k.path, ".0123456789")
	return path[strings.LastIndex(path, ".")+1:]
}

// typeAt returns the type that the value at a path is decoded into, or nil if there is none.
func typeAt(t reflect.Type, path string) reflect.Type {
	for part := range strings.SplitSeq(strings.TrimSuffix(path, "."), ".") {
		switch t.Kind() {
		case reflect.Struct:
			t = fieldType(t, part)
		case reflect.Slice, reflect.Map:
			t = t.Elem()
		default:
			return nil
		}
		if t == nil {
			return nil
		}
		if t.Kind() == reflect.Pointer {
			t = t.Elem()
		}
	}
	return t
}

func fieldType(t reflect.Type, key string) reflect.Type {
	for _, field := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		if name == key {
			return field.Type
		}
	}
	return nil
}

// readsItself reports whether a type, such as a price or a roll, takes a single value of any kind.
func readsItself(t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

func isSingle(kind unstable.Kind) bool {
	return kind != unstable.Array && kind != unstable.InlineTable && kind != unstable.Table
}

func fits(kind unstable.Kind, t reflect.Type) bool {
	if readsItself(t) {
		return isSingle(kind)
	}
	switch t.Kind() {
	case reflect.String:
		return kind == unstable.String
	case reflect.Int:
		return kind == unstable.Integer
	case reflect.Bool:
		return kind == unstable.Bool
	case reflect.Slice:
		return kind == unstable.Array
	}
	return kind == unstable.InlineTable || kind == unstable.Table
}

var wholeNumber = regexp.MustCompile(`^\s*([+-]?\d{1,9})(?:\.0*)?\s*$`)

// rewritten returns a value as TOML of the wanted type, if it can mean only one thing as that.
func rewritten(k key, written string, wanted reflect.Type) (value string, ok bool) {
	if !isSingle(k.kind) || strings.Contains(written, "\n") {
		return "", false
	}
	switch wanted.Kind() {
	case reflect.String:
		return strconv.Quote(written), true
	case reflect.Int:
		match := wholeNumber.FindStringSubmatch(k.value)
		if match != nil {
			number, _ := strconv.Atoi(match[1]) // the pattern has vouched for it
			return strconv.Itoa(number), true
		}
	case reflect.Bool:
		word := strings.ToLower(k.value)
		return word, word == "true" || word == "false"
	case reflect.Slice:
		// One id may stand for a list of one. "a, b" would be a list of one too, which was not meant.
		single := k.kind == unstable.String && !strings.Contains(k.value, ",")
		return "[" + written + "]", single && (wanted.Elem().Kind() == reflect.String || readsItself(wanted.Elem()))
	}
	return "", false
}

func describeType(t reflect.Type) string {
	switch {
	case readsItself(t):
		return "a single value, such as 3"
	case t.Kind() == reflect.String:
		return `words in quotes, such as "Sword"`
	case t.Kind() == reflect.Int:
		return "a whole number, such as 3"
	case t.Kind() == reflect.Bool:
		return "true or false"
	case t.Kind() != reflect.Slice:
		return "keys in braces, { }"
	case t.Elem().Kind() == reflect.String:
		return `a list, such as ["rope", "hook"]`
	case t.Elem().Kind() == reflect.Struct:
		return "a list of entries, as [{ }, { }] or each under a heading in double brackets"
	}
	return "a list in square brackets, [ ]"
}

func describeValue(k key, written string) string {
	switch k.kind {
	case unstable.Array:
		return "a list"
	case unstable.InlineTable:
		return "keys in braces"
	case unstable.Table:
		return "a heading in single brackets"
	}
	const longest = 40
	return fmt.Sprintf("%.*s", longest, written)
}

package list

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	end tokenKind = iota // what is past the last token
	word
	mark    // punctuation that parts one thing from the next
	quoted  // its text is without the quotes
	figures // in braces
)

type token struct {
	kind      tokenKind
	afterWord bool // whether the token before it is a word
	text      string
	key       string // what it is looked up by
	source    string // as written, with the space before it
}

// tokens is a stretch of a line.
type tokens []token

func tokenise(line string) tokens {
	const usualSize = 4 // bytes of a token
	all := make(tokens, 0, 1+len(line)/usualSize)
	for {
		rest := strings.TrimLeftFunc(line, isGap)
		if rest == "" {
			return all
		}
		t, size := firstToken(rest)
		size += len(line) - len(rest)
		t.source, line = line[:size], line[size:]
		t.afterWord = len(all) > 0 && all[len(all)-1].kind == word
		all = append(all, t)
	}
}

// isMark reports whether a character is punctuation that makes a token of its own.
func isMark(r rune) bool {
	switch r {
	case ',', ';', '(', ')', '[', ']', '+', '/', ':', '|', '@', '=', '&', '•', '·', '—', '\t', '\n':
		return true
	}
	return false
}

// isSpace is unicode.IsSpace, made quick for the letters that most of a list is.
func isSpace(r rune) bool { return (r <= ' ' || r >= utf8.RuneSelf) && unicode.IsSpace(r) }

func isGap(r rune) bool { return isSpace(r) && !isMark(r) }

func endsWord(r rune) bool { return isSpace(r) || r == '{' || isMark(r) }

func firstToken(text string) (_ token, size int) {
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case isMark(first):
		return markToken(text[:size]), size
	case (first == 'w' || first == 'W') && strings.HasPrefix(text[1:], "/"):
		return token{kind: word, text: "with", key: "with"}, len("w/")
	case first == '{':
		_, braced := bracesAt(text)
		if braced > 0 {
			return token{kind: figures, text: text[:braced]}, braced
		}
	case first == '"':
		if literal, err := strconv.QuotedPrefix(text); err == nil {
			inner, _ := strconv.Unquote(literal) // it has just been checked
			return token{kind: quoted, text: inner}, len(literal)
		}
	}
	at := strings.IndexFunc(text[size:], endsWord)
	if at >= 0 {
		size += at
	} else {
		size = len(text)
	}
	// The + of 4+ is the number's, unless it joins that to a word.
	if after, ok := strings.CutPrefix(text[size:], "+"); ok && isDigit(text[size-1]) {
		if next, _ := utf8.DecodeRuneInString(after); !unicode.IsLetter(next) {
			size++
		}
	}
	if (first == '-' || first == '–') && strings.Trim(text[:size], "-–") == "" {
		return markToken("—"), size
	}
	return token{kind: word, text: text[:size], key: fold(text[:size])}, size
}

// markToken has one mark stand for all those that mean the same.
func markToken(text string) token {
	switch text {
	case "[":
		text = "("
	case "]":
		text = ")"
	case ";", "•", "·", "\n":
		text = ","
	case "—", "|", "\t":
		text = "-"
	case "&":
		return token{kind: word, text: "and", key: "and"}
	}
	return token{kind: mark, text: text, key: text}
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// leadingDigits counts the digits that a text begins with.
func leadingDigits(text string) (n int) {
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return n
}

func hasDigit(text string) bool {
	for i := range len(text) {
		if isDigit(text[i]) {
			return true
		}
	}
	return false
}

// pastTheEnd is what at gives outside a stretch. It is never changed.
var pastTheEnd = token{kind: end}

func (t tokens) at(i int) *token {
	if i < 0 || i >= len(t) {
		return &pastTheEnd
	}
	return &t[i]
}

// is reports whether the token is one of some marks or folded words.
func (t *token) is(keys ...string) bool { return slices.Contains(keys, t.key) }

// parts reports whether the token stands between one thing and the next.
func (t *token) parts() bool {
	return t.kind == end || t.kind == mark || t.kind == figures || t.is("and", "with", "plus")
}

// String returns the stretch as it was written.
func (t tokens) String() string {
	if len(t) == 1 && t[0].kind == word {
		return strings.TrimSpace(t[0].source)
	}
	size := 0
	for i := range t {
		size += len(t[i].source)
	}
	var text strings.Builder
	text.Grow(size)
	for i := range t {
		text.WriteString(t[i].source)
	}
	return oneLine(text.String())
}

// name is String, but takes off the quotes around the whole of it.
func (t tokens) name() string {
	if len(t) == 1 && t[0].kind == quoted {
		return t[0].text
	}
	return t.String()
}

// upTo returns the stretch before the first of some marks or words.
func (t tokens) upTo(keys ...string) tokens {
	for i := range t {
		if t[i].is(keys...) {
			return t[:i]
		}
	}
	return t
}

// trimmedLeft returns the stretch without marks left hanging at its start.
func (t tokens) trimmedLeft() tokens {
	for t.at(0).is(",", "-", ":") {
		t = t[1:]
	}
	return t
}

// trimmed returns the stretch without marks left hanging at its ends.
func (t tokens) trimmed() tokens {
	t = t.trimmedLeft()
	for t.at(len(t)-1).is(",", "-", ":", "(", "/", "=", "@") {
		t = t[:len(t)-1]
	}
	return t
}

// bracket returns what is in the bracket that the stretch opens with, and how long that is with its ends.
func (t tokens) bracket() (inside tokens, size int) {
	if !t.at(0).is("(") {
		return nil, 0
	}
	depth := 0
	for i, one := range t {
		if one.is("(") {
			depth++
		} else if one.is(")") {
			depth--
			if depth == 0 {
				return t[1:i], i + 1
			}
		}
	}
	return t[1:], len(t)
}

// oneLine makes each run of white space a single space, and leaves none at the ends.
func oneLine(text string) string {
	text = strings.TrimSpace(text)
	isOtherSpace := func(r rune) bool { return r != ' ' && isSpace(r) }
	if !strings.Contains(text, "  ") && !strings.ContainsFunc(text, isOtherSpace) {
		return text
	}
	return strings.Join(strings.Fields(text), " ")
}

// unquoted takes the quotes off a text that is wholly in them.
func unquoted(text string) string {
	text = strings.TrimSpace(text)
	if inner, err := strconv.Unquote(text); err == nil && text[0] == '"' {
		return inner
	}
	return text
}

// quote writes a text so that nothing in it is taken for anything else, even markup.
func quote(text string) string {
	return markup.ReplaceAllStringFunc(strconv.Quote(text), unmark.Replace)
}

var unmark = strings.NewReplacer("*", `\x2a`, "_", `\x5f`, "~", `\x7e`, "[", `\x5b`)

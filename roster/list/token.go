package list

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind int

const (
	end tokenKind = iota // what is past the last token
	word
	mark    // punctuation that parts one thing from the next
	quoted  // its text is without the quotes
	figures // in braces
)

type token struct {
	kind   tokenKind
	text   string
	key    string // what it is looked up by
	source string // as written, with the space before it
}

// tokens is a stretch of a line.
type tokens []token

const (
	marks      = ",;()[]+/:|@=&•·—\t\n"
	quotedText = `"(?:[^"\\\n]|\\.)*"`
	figure     = `\s*(` + quotedText + `|[^:;{}"\s][^:;{}]*):\s*(` + quotedText + `|[^;{}"\s][^;{}]*?|)\s*`
)

var (
	bracedFigures = regexp.MustCompile(`^\{(?:` + figure + `;)*` + figure + `\}`)
	oneFigure     = regexp.MustCompile(figure + `[;}]`)
)

func tokenise(line string) (all tokens) {
	for {
		rest := strings.TrimLeftFunc(line, func(r rune) bool { return unicode.IsSpace(r) && !strings.ContainsRune(marks, r) })
		if rest == "" {
			return all
		}
		t, size := firstToken(rest)
		size += len(line) - len(rest)
		t.source, line = line[:size], line[size:]
		all = append(all, t)
	}
}

func firstToken(text string) (_ token, size int) {
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case strings.ContainsRune(marks, first):
		return markToken(first), size
	case (first == 'w' || first == 'W') && strings.HasPrefix(text[1:], "/"):
		return token{kind: word, text: "with", key: "with"}, len("w/")
	case first == '{':
		if braced := bracedFigures.FindString(text); braced != "" {
			return token{kind: figures, text: braced}, len(braced)
		}
	case first == '"':
		if literal, err := strconv.QuotedPrefix(text); err == nil {
			inner, _ := strconv.Unquote(literal) // it has just been checked
			return token{kind: quoted, text: inner}, len(literal)
		}
	}
	if at := strings.IndexFunc(text[size:], func(r rune) bool { return unicode.IsSpace(r) || r == '{' || strings.ContainsRune(marks, r) }); at >= 0 {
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
	if strings.Trim(text[:size], "-–") == "" {
		return markToken('—'), size
	}
	return token{kind: word, text: text[:size], key: fold(text[:size])}, size
}

// markToken has one mark stand for all those that mean the same.
func markToken(r rune) token {
	text := string(r)
	switch r {
	case '[':
		text = "("
	case ']':
		text = ")"
	case ';', '•', '·', '\n':
		text = ","
	case '—', '|', '\t':
		text = "-"
	case '&':
		return token{kind: word, text: "and", key: "and"}
	}
	return token{kind: mark, text: text, key: text}
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func (t tokens) at(i int) token {
	if i < 0 || i >= len(t) {
		return token{}
	}
	return t[i]
}

// is reports whether the token is one of some marks or folded words.
func (t token) is(keys ...string) bool { return slices.Contains(keys, t.key) }

// parts reports whether the token stands between one thing and the next.
func (t token) parts() bool {
	return t.kind == end || t.kind == mark || t.kind == figures || t.is("and", "with", "plus")
}

// String returns the stretch as it was written.
func (t tokens) String() string {
	var text strings.Builder
	for _, one := range t {
		text.WriteString(one.source)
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

// trimmed returns the stretch without marks left hanging at its ends.
func (t tokens) trimmed() tokens {
	for t.at(0).is(",", "-", ":") {
		t = t[1:]
	}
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
			if depth--; depth == 0 {
				return t[1:i], i + 1
			}
		}
	}
	return t[1:], len(t)
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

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

var markup = regexp.MustCompile(`(?i)\*{2,}|_{2,}|~~|\[/?(?:\*|b|i|u|s|list|li|ul|ol|quote|code|center|size|color|font|spoiler)(?:=[^\]]*)?\]`)

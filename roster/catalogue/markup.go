package catalogue

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	blankLines = regexp.MustCompile(`\n\s*\n`)
	stars      = regexp.MustCompile(`\*{2,}`)
	carets     = regexp.MustCompile(`\^{2,}`)
	figureEnd  = regexp.MustCompile(`\d[+"”'%]?$`)
)

// Plain returns a catalogue's text without blank lines or New Recruit's markup.
// Its keywords, as ^^Hero^^, go into capitals. Footnote marks, as in 5**, are kept.
func Plain(marked string) string {
	marked = strings.TrimSpace(marked)
	if !strings.ContainsAny(marked, "\n*^") {
		return marked
	}
	var text strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(marked, "\r\n", "\n")) {
		text.WriteString(stripPairs(line, stars, func(bold string) string { return bold }))
	}
	return blankLines.ReplaceAllString(stripPairs(text.String(), carets, strings.ToUpper), "\n")
}

// stripPairs removes the runs of a mark that open and close a phrase, and restyles the phrase.
func stripPairs(text string, mark *regexp.Regexp, restyle func(string) string) string {
	var out strings.Builder
	written := 0
	runs := mark.FindAllStringIndex(text, -1)
	for i := 0; i+1 < len(runs); i++ {
		opening, closing := runs[i], runs[i+1]
		phrase := text[opening[1]:closing[0]]
		if !opens(text[:opening[0]], phrase) || !closes(phrase, text[closing[1]:]) {
			continue
		}
		// What one run has more than the other is a footnote mark, as in **Fly***.
		width := min(opening[1]-opening[0], closing[1]-closing[0])
		out.WriteString(text[written : opening[1]-width])
		out.WriteString(restyle(phrase))
		written = closing[0] + width
		i++
	}
	return out.String() + text[written:]
}

// opens reports whether a mark starts the phrase that follows it. A footnote mark ends what comes before it.
func opens(before, phrase string) bool {
	if strings.HasPrefix(phrase, "^^") {
		return true
	}
	first, _ := utf8.DecodeRuneInString(phrase)
	if unicode.IsSpace(first) || strings.ContainsRune(",.;:/)]", first) {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(before)
	if unicode.IsLetter(last) {
		return unicode.IsLetter(first)
	}
	const longestEnd = len(`5”`)
	return !figureEnd.MatchString(before[max(0, len(before)-longestEnd):])
}

// closes reports whether a mark ends the phrase before it, and does not start the next.
func closes(phrase, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(phrase)
	next, _ := utf8.DecodeRuneInString(after)
	startsWord := unicode.IsLetter(next) || unicode.IsDigit(next) || next == '^'
	return !unicode.IsSpace(last) || !startsWord
}

// Plain is the function Plain, and remembers its answers. A warband's text is asked for again at every edit.
func (g *Game) Plain(marked string) string {
	const shortest = 40
	if len(marked) < shortest {
		return Plain(marked)
	}
	plain, known := g.plain.Load(marked)
	if !known {
		plain, _ = g.plain.LoadOrStore(marked, Plain(marked))
	}
	return plain.(string)
}

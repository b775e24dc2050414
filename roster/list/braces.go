package list

import (
	"regexp"
	"strings"

	"muster/rules/pack"
)

const (
	quotedText = `"(?:[^"\\\n]|\\.)*"`
	figure     = `\s*(` + quotedText + `|[^:;{}"\s][^:;{}]*):\s*(` + quotedText + `|[^;{}"\s][^;{}]*?|)\s*`
)

var (
	bracedFigures = regexp.MustCompile(`^\{(?:` + figure + `;)*` + figure + `\}`)
	oneFigure     = regexp.MustCompile(figure + `[;}]`)
)

// bracesAt reads the {Cost: 40; Dice: 3} that a text opens with. Names and values keep any quotes.
// The text must begin with a brace. The size is 0 if what follows that is not figures.
func bracesAt(text string) (written []pack.Figure, size int) {
	stop := 1 + strings.IndexAny(text[1:], `{}"`)
	if text[stop] == '"' {
		return quotedBracesAt(text)
	}
	if text[stop] != '}' {
		return nil, 0
	}
	for one := range strings.SplitSeq(text[1:stop], ";") {
		name, value, ok := strings.Cut(one, ":")
		name = strings.TrimSpace(name)
		if !ok || name == "" {
			return nil, 0
		}
		written = append(written, pack.Figure{Name: name, Value: strings.TrimSpace(value)})
	}
	return written, stop + 1
}

// quotedBracesAt is the slower bracesAt for figures with quotes, in which any mark may stand.
func quotedBracesAt(text string) (written []pack.Figure, size int) {
	braced := bracedFigures.FindString(text)
	if braced == "" {
		return nil, 0
	}
	for _, match := range oneFigure.FindAllStringSubmatch(braced[1:], -1) {
		written = append(written, pack.Figure{Name: strings.TrimSpace(match[1]), Value: match[2]})
	}
	return written, len(braced)
}

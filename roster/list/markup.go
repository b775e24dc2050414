package list

import (
	"regexp"
	"strings"
)

const markupPattern = `(?i)\*{2,}|_{2,}|~~|` +
	`\[/?(?:\*|b|i|u|s|list|li|ul|ol|quote|code|center|size|color|font|spoiler)(?:=[^\]]*)?\]`

var (
	markup        = regexp.MustCompile(markupPattern)
	openingMarkup = regexp.MustCompile(`^(?:` + markupPattern + `)`)
	struck        = regexp.MustCompile(`(?i)~~[^~\s][^~]*~~|\[s\].*?\[/s\]`)
)

// withoutMarkup takes Markdown and BBCode out of a text. It tries the pattern only where markup can begin.
func withoutMarkup(text string) string {
	const longest = 200 // bytes of one tag
	var plain strings.Builder
	for {
		at := strings.IndexAny(text, "*_~[")
		if at < 0 {
			break
		}
		plain.WriteString(text[:at])
		text = text[at:]
		size := len(openingMarkup.FindString(text[:min(len(text), longest)]))
		switch size {
		case longest: // a rule of stars or underscores
			size = len(text) - len(strings.TrimLeft(text, text[:1]))
		case 0:
			plain.WriteByte(text[0])
			size = 1
		}
		text = text[size:]
	}
	if plain.Len() == 0 {
		return text
	}
	return plain.String() + text
}

// withoutStruck takes out of a text whatever is struck through.
func withoutStruck(text string) string {
	if !strings.Contains(text, "~~") && !strings.Contains(text, "[/s]") && !strings.Contains(text, "[/S]") {
		return text
	}
	return struck.ReplaceAllString(text, "")
}

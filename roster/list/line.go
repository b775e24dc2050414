package list

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	bullet      = regexp.MustCompile(`^(?:(?:[•·◦▪▫‣●○■□►➤→]|\[\*\]|\[li\])\s*|(?:[-–—*]+|\+)\s+|[-–]\b|(?:\d{1,4}[.):]|\(\d{1,4}\)|#\d{1,4}|[a-z][.)])(?:\s+|$))+`)
	struck      = regexp.MustCompile(`(?i)~~[^~\s][^~]*~~|\[s\].*?\[/s\]`)
	chatter     = regexp.MustCompile(`^(?:\S+ ){5,}\S*(?:[.!?…:]|:\))$|^(?:\S+ ){2,}\S+[.!?] (?:\S+ ){3}|^(?i:hi|hey|hello),? `)
	headingLine = regexp.MustCompile(`^(?:#+ +(.*?)[# ]*|[=~]+ *(.*?)[=~ ]*|\++ *(.*?)(?: \+|\+\+)[+ ]*)$`)
	keyLine     = regexp.MustCompile(`(?i)^(game|system|warband|army|title|limit|(?:points?|credits?) limit|budget|notes?)\s*:\s*(.*)$`)
	sumLine     = regexp.MustCompile(`(?i)^(?:grand |warband )?totals?(?: cost)?\b`)
)

// textLine is a line without its indent, its bullet and its markup.
type textLine struct {
	number   int
	written  string
	text     string
	indent   int
	bulleted bool
	heading  bool
	struck   bool // whether any of it was struck through
}

func cleaned(number int, written string) textLine {
	text := strings.Map(func(r rune) rune {
		if r == '\u200b' || r == '\ufeff' {
			return -1
		} else if r != '\t' && unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, written)
	l := textLine{number: number, written: oneLine(text), text: strings.TrimLeft(text, " \t>")}
	l.indent = len(text) - len(l.text)
	if l.struck = struck.MatchString(l.text); l.struck {
		l.text = struck.ReplaceAllString(l.text, "")
	}
	if match := headingLine.FindStringSubmatch(l.text); match != nil {
		l.text, l.heading = match[1]+match[2]+match[3], true
	}
	l.unbullet()
	l.text = strings.TrimSpace(markup.ReplaceAllString(l.text, ""))
	l.unbullet()
	if strings.HasPrefix(l.text, "```") || !l.bulleted && fold(l.text) == "" {
		l.text = "" // a fence or a rule
	}
	return l
}

func (l *textLine) unbullet() {
	if lead := bullet.FindString(l.text); lead != "" && !l.bulleted {
		l.text, l.bulleted = l.text[len(lead):], true
	}
}

// key splits a line such as "Game: Gargants".
func (l textLine) key() (key, value string) {
	match := keyLine.FindStringSubmatch(l.text)
	if match == nil {
		return "", ""
	}
	switch key = strings.ToLower(match[1]); {
	case strings.HasPrefix(key, "note") && (!l.bulleted || l.indent > 0):
		return "note", unquoted(match[2])
	case l.bulleted:
		return "", ""
	case key == "game" || key == "system":
		return "game", match[2]
	case key == "warband" || key == "army" || key == "title":
		return "warband", match[2]
	}
	return "limit", match[2]
}

func namedGame(lines []string, s *sheet) Line {
	if s != nil {
		if named := s.game(); named.Text != "" {
			return named
		}
		lines = s.preamble
	}
	for i, line := range lines {
		if key, value := cleaned(i+1, line[:min(len(line), maxLine)]).key(); key == "game" {
			return Line{Number: i + 1, Text: value}
		}
	}
	return Line{}
}

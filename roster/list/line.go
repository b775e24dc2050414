package list

import (
	"regexp"
	"strconv"
	"strings"
)

// keyWords are what a line such as "Game: Gargants" may begin with.
const keyWords = `game|system|warband|army|title|limit|(?:points?|credits?) limit|budget|notes?`

var (
	bullet = regexp.MustCompile(
		`^(?:(?:[•·◦▪▫‣●○■□►➤→]|\[\*\]|\[li\])\s*|(?:[-–—*]+|\+)\s+|[-–]\b|(?:\d{1,4}[.):]|\(\d{1,4}\)|#\d{1,4}|` +
			`[a-z][.)])(?:\s+|$))+`)
	chatter = regexp.MustCompile(
		`^(?:\S+ ){5,}\S*(?:[.!?…:]|:\))$|^(?:\S+ ){2,}\S+[.!?] (?:\S+ ){3}|^(?i:hi|hey|hello),? `)
	headingLine = regexp.MustCompile(`^(?:#+ +(.*?)[# ]*|[=~]+ *(.*?)[=~ ]*|\++ *(.*?)(?: \+|\+\+)[+ ]*)$`)
	keyLine     = regexp.MustCompile(`(?i)^(` + keyWords + `)\s*:\s*`)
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

	bulletNumber int // the number of a bullet such as (5) or 5:, which may be a count
}

func cleaned(number int, written string) textLine {
	text := strings.Map(func(r rune) rune {
		if r == '\u200b' || r == '\ufeff' {
			return -1
		} else if r != '\t' && isSpace(r) {
			return ' '
		}
		return r
	}, written)
	l := textLine{number: number, written: oneLine(text), text: strings.TrimLeft(text, " \t>")}
	l.indent = len(text) - len(l.text)
	kept := withoutStruck(l.text)
	l.text, l.struck = kept, len(kept) < len(l.text)
	l.unhead()
	l.unbullet()
	l.text = strings.TrimSpace(withoutMarkup(l.text))
	l.unbullet()
	if strings.HasPrefix(l.text, "```") || !l.bulleted && !strings.ContainsFunc(l.text, isLetterOrDigit) {
		l.text = "" // a fence or a rule
	}
	return l
}

func (l *textLine) unhead() {
	if l.text == "" || !strings.ContainsAny(l.text[:1], "#=~+") {
		return
	}
	match := headingLine.FindStringSubmatch(l.text)
	if match != nil {
		l.text, l.heading = match[1]+match[2]+match[3], true
	}
}

func (l *textLine) unbullet() {
	startsWord := l.text != "" && 'A' <= l.text[0] && l.text[0] <= 'Z'
	if l.bulleted || startsWord {
		return
	}
	lead := bullet.FindString(l.text)
	l.text, l.bulleted = l.text[len(lead):], lead != ""
	if strings.ContainsAny(lead, "(:") {
		digits := lead[:strings.LastIndexAny(lead, "):")]
		digits = digits[len(strings.TrimRight(digits, "0123456789")):]
		l.bulletNumber, _ = strconv.Atoi(digits) // and 0 for a bullet with no digits
	}
}

// isAsExported reports whether a line has the form in which Muster writes a unit.
func (l textLine) isAsExported(priced bool) bool {
	return strings.HasPrefix(l.written, "• ") && l.bulletNumber == 0 && (!priced || strings.Contains(l.text, " @ "))
}

// key splits a line such as "Game: Gargants".
func (l textLine) key() (key, value string) {
	if !strings.Contains(l.text, ":") {
		return "", ""
	}
	match := keyLine.FindStringSubmatch(l.text)
	if match == nil {
		return "", ""
	}
	value = l.text[len(match[0]):]
	key = strings.ToLower(match[1])
	switch {
	case strings.HasPrefix(key, "note") && (!l.bulleted || l.indent > 0):
		return "note", unquoted(value)
	case l.bulleted:
		return "", ""
	case key == "game" || key == "system":
		return "game", value
	case key == "warband" || key == "army" || key == "title":
		return "warband", value
	}
	return "limit", value
}

func namedSystem(lines []string, s *sheet) Line {
	if s != nil {
		if named := s.systemLine(); named.Text != "" {
			return named
		}
		lines = s.preamble
	}
	for i, line := range lines {
		head, _, hasKey := strings.Cut(line, ":")
		head = strings.ToLower(head)
		if !hasKey || !strings.Contains(head, "game") && !strings.Contains(head, "system") {
			continue // which spares most lines from being cleaned twice
		}
		key, value := cleaned(i+1, line[:min(len(line), maxLine)]).key()
		if key == "game" {
			return Line{Number: i + 1, Text: value}
		}
	}
	return Line{}
}

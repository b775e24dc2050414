package list

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	bullet      = regexp.MustCompile(`^(?:(?:[•·◦▪▫‣●○■□►➤→]|\[\*\]|\[li\])\s*|(?:[-–—*]+|\+)\s+|[-–]\b|(?:\d{1,4}[.):]|\(\d{1,4}\)|#\d{1,4}|[a-z][.)])(?:\s+|$))+`)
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

// block is a line that may be a unit, and those after it that say more of it.
type block struct {
	textLine
	*sketch
	tokens tokens
	sure   bool // that it is a unit
	open   bool // whether it breaks off, as a line that was wrapped does
}

// textReader goes through a list a line at a time.
type textReader struct {
	*Draft
	*vocabulary
	block  *block
	titled bool
}

func (d *Draft) readText(lines []string, v *vocabulary) error {
	r := textReader{Draft: d, vocabulary: v}
	for i, line := range lines {
		if err := r.read(cleaned(i+1, line)); err != nil {
			return err
		}
	}
	return r.close()
}

func (r *textReader) read(l textLine) error {
	key, value := l.key()
	switch b := r.block; {
	case l.text == "":
		return nil
	case key == "note" && b != nil && (b.sure || r.titled):
		b.notes, b.sure = append(b.notes, value), true
		return nil
	case key == "note" && r.Roster.Import != nil && len(r.Roster.Units) > 0:
		u := &r.Roster.Units[len(r.Roster.Units)-1]
		u.Notes = strings.TrimPrefix(u.Notes+"\n"+value, "\n")
		return nil
	case r.Roster.Import != nil && l.bulleted:
		return r.readFixed(l)
	}
	t, err := words(l.text)
	if err != nil {
		return onLine(l.number, err)
	}
	if key != "" || !l.bulleted && sumLine.MatchString(l.text) && !r.hasStats(t) {
		err := r.close()
		r.readKey(l, key, value, t)
		return err
	}
	s := r.readLine(t)
	if b := r.block; b != nil && r.continues(b, l, t, s) {
		b.describe(t)
		b.written, b.sure, b.open = b.written+"\n"+l.written, true, breaksOff(t)
		return nil
	}
	err = r.close()
	r.block = &block{textLine: l, sketch: s, tokens: t, sure: r.isUnit(l, s), open: breaksOff(t)}
	return err
}

func breaksOff(t tokens) bool { return t.at(len(t)-1).is(",", "+", "and", "with", "@", "-") }

func (v *vocabulary) hasStats(t tokens) bool {
	for i := range t {
		if _, n := v.statsAt(t[i:]); n > 0 {
			return true
		}
	}
	return false
}

// continues reports whether a line says more of the unit before it. The sketch is the line as a unit of its own.
func (r *textReader) continues(b *block, l textLine, t tokens, s *sketch) bool {
	_, _, label := r.labelAt(t)
	_, stats := r.statsAt(t)
	_, claim := r.claimAt(t)
	deeper, level := l.indent > b.indent, l.indent <= b.indent && l.bulleted && b.bulleted
	switch {
	case l.heading || label == len(t) && !deeper || s.literal && !deeper:
		return false
	case stats > 0 || label > 0:
		return !level || len(b.settings) == 0 && len(r.main) > 0
	case len(s.settings) > 0 || s.template != nil || r.templateIn(s.unit.Name, false) != nil || level:
		return false
	case !b.sure:
		return r.opensKnown(t) && (r.titled || s.known == 0 && deeper)
	}
	return deeper || b.open && !l.bulleted || claim > 0 || r.opensKnown(t)
}

// isUnit tells a unit from a title, a heading or a remark.
func (r *textReader) isUnit(l textLine, s *sketch) bool {
	const longestName = 8 // words; more is a sentence
	first := !r.titled && len(r.Roster.Units) == 0
	switch brief := len(strings.Fields(s.unit.Name)) <= longestName; {
	case len(s.settings) > 0 || s.template != nil || l.bulleted:
		return true
	case l.heading || strings.HasSuffix(l.text, ":"):
		return false
	case r.templateIn(s.unit.Name, false) != nil:
		return true
	case first:
		return s.known > 0
	default:
		return brief && (s.known > 0 || s.unit.Count > 1 || r.templateIn(s.unit.Name, true) != nil || r.known && len(r.main)+len(r.Groups) == 0)
	}
}

func (r *textReader) close() error {
	b := r.block
	r.block = nil
	switch {
	case b == nil:
	case b.sure:
		r.titled = true
		return r.add(b.number, b.written, b.sketch)
	case !r.titled:
		r.readTitle(b.textLine, b.tokens)
	case b.heading || strings.HasSuffix(b.text, ":") || b.text == strings.ToUpper(b.text) && b.claims == nil:
		r.skip(b.number, b.written, "A heading")
	default:
		r.leaveOut(b.number, b.written)
	}
	return nil
}

func (r *textReader) readKey(l textLine, key, value string, t tokens) {
	switch rest := tokenise(value); key {
	case "game":
		if l.number != r.gameLine {
			r.leaveOut(l.number, l.written)
		}
	case "warband":
		r.readTitle(l, rest)
	case "limit":
		if limit, n, _ := r.amountAt(rest); n > 0 && limit >= 0 {
			r.Roster.Limit = limit
			r.skip(l.number, l.written, "The limit")
		} else {
			r.leaveOut(l.number, l.written)
		}
	case "note":
		r.leaveOut(l.number, l.written)
	default:
		r.Lines = append(r.Lines, Line{Number: l.number, Text: l.written, Unit: -1, Role: "The total", claims: r.readSums(t, 0)})
	}
}

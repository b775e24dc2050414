package sqlite

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"muster/roster/document"
)

// A summary is stored as one text: for each of its fields a length, a colon and the field.
// So hundreds come out of SQLite as one value. With a call into C for each
// field, a large library would take as long to list as the window takes to open.

var errBadSummary = fmt.Errorf("%w: its list cannot be read", ErrDamaged)

func fields(s *document.Summary) []*string {
	return []*string{&s.ID, (*string)(&s.Kind), &s.Name, &s.System, &s.Words}
}

// gameFields follow those, for a game.
func gameFields(p *document.Played, date *string) []*string {
	return []*string{date, &p.Title, &p.Sides, &p.Progress, &p.Warbands[0], &p.Warbands[1], (*string)(&p.Outcomes[0]), (*string)(&p.Outcomes[1])}
}

func encodeSummary(s document.Summary) string {
	all := fields(&s)
	if s.Played != nil {
		all = append(all, gameFields(s.Played, new(s.Played.Date.Format(time.RFC3339)))...)
	}
	var text strings.Builder
	for _, field := range all {
		fmt.Fprintf(&text, "%d:%s", len(*field), *field)
	}
	return text.String()
}

// decodeSummary reads the first summary in a text, and returns the rest.
func decodeSummary(text string, s *document.Summary) (rest string, err error) {
	if text, err = decodeFields(text, fields(s)); err != nil || s.Kind != document.KindGame {
		return text, err
	}
	var date string
	s.Played = new(document.Played)
	text, err = decodeFields(text, gameFields(s.Played, &date))
	if err != nil {
		return "", err
	}
	s.Played.Date, err = time.Parse(time.RFC3339, date)
	if err != nil {
		return "", errBadSummary
	}
	return text, nil
}

// bestSummary returns the stored summary if that is true, or else one made anew, or else what little is known.
func (r record) bestSummary() (s document.Summary) {
	if _, err := decodeSummary(r.summary, &s); err == nil && r.listedTruly() {
		return s
	}
	if d, err := r.decode(); err == nil {
		return d.Summary()
	}
	s = r.about
	if s.Kind == document.KindGame {
		s.Played = &document.Played{}
	}
	return s
}

func decodeFields(text string, fields []*string) (rest string, err error) {
	for _, field := range fields {
		length, rest, _ := strings.Cut(text, ":")
		n, err := strconv.Atoi(length)
		if err != nil || n < 0 || n > len(rest) {
			return "", errBadSummary
		}
		*field, text = rest[:n], rest[n:]
	}
	return text, nil
}

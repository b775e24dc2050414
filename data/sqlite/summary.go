package sqlite

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"muster/roster/document"
	"muster/rules/battle"
)

// A summary is stored as one text: for each of its fields a length, a colon and the field.
// So hundreds come out of SQLite as one value. With a call into C for each
// field, a large library would take as long to list as the window takes to open.

var errBadSummary = fmt.Errorf("%w: its list cannot be read", ErrDamaged)

func encodeSummary(s document.Summary) string {
	fields := []string{s.ID, string(s.Kind), s.Name, s.System, s.Words}
	if played := s.Played; played != nil {
		fields = append(fields, played.Date.Format(time.RFC3339), played.Title, played.Sides, played.Progress)
		fields = append(fields, played.Warbands[0], played.Warbands[1])
		fields = append(fields, string(played.Outcomes[0]), string(played.Outcomes[1]))
	}
	var text strings.Builder
	for _, field := range fields {
		fmt.Fprintf(&text, "%d:%s", len(field), field)
	}
	return text.String()
}

// decodeSummary reads the first summary in a text, and returns the rest.
func decodeSummary(text string, s *document.Summary) (rest string, err error) {
	fields := fieldReader{rest: text}
	s.ID = fields.next()
	s.Kind = document.Kind(fields.next())
	s.Name = fields.next()
	s.System = fields.next()
	s.Words = fields.next()
	if s.Kind == document.KindBattle {
		s.Played = decodePlayed(&fields)
	}
	return fields.rest, fields.err
}

func decodePlayed(fields *fieldReader) *document.Played {
	played := &document.Played{}
	played.Date = fields.nextTime()
	played.Title = fields.next()
	played.Sides = fields.next()
	played.Progress = fields.next()
	played.Warbands = [2]string{fields.next(), fields.next()}
	played.Outcomes = [2]battle.Outcome{battle.Outcome(fields.next()), battle.Outcome(fields.next())}
	return played
}

// fieldReader takes the fields of a text in turn. After one that is malformed, err is set and the rest are empty.
type fieldReader struct {
	rest string
	err  error
}

func (r *fieldReader) next() string {
	digits, after, _ := strings.Cut(r.rest, ":")
	length, err := strconv.Atoi(digits)
	if err != nil || length < 0 || length > len(after) {
		r.rest, r.err = "", errBadSummary
		return ""
	}
	r.rest = after[length:]
	return after[:length]
}

func (r *fieldReader) nextTime() time.Time {
	moment, err := time.Parse(time.RFC3339, r.next())
	if err != nil {
		r.rest, r.err = "", errBadSummary
	}
	return moment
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
	if s.Kind == document.KindBattle {
		s.Played = &document.Played{}
	}
	return s
}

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

// A battle that has more than two sides has one more field, before its date: this, and how many.
// Version 1 knew only two sides, so its summaries read as they are.
const sidesPrefix = "sides "

var errBadSummary = fmt.Errorf("%w: its list cannot be read", ErrDamaged)

func encodeSummary(s document.Summary) string {
	fields := []string{s.ID, string(s.Kind), s.Name, s.System, s.Words}
	if played := s.Played; played != nil {
		if len(played.Warbands) != 2 {
			fields = append(fields, sidesPrefix+strconv.Itoa(len(played.Warbands)))
		}
		fields = append(fields, played.Date.Format(time.RFC3339), played.Title, played.Sides, played.Progress)
		fields = append(fields, played.Warbands...)
		for _, outcome := range played.Outcomes {
			fields = append(fields, string(outcome))
		}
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
	sides := fields.nextSideCount()
	played.Date = fields.nextTime()
	played.Title = fields.next()
	played.Sides = fields.next()
	played.Progress = fields.next()
	played.Warbands = make([]string, sides)
	for side := range sides {
		played.Warbands[side] = fields.next()
	}
	played.Outcomes = make([]battle.Outcome, sides)
	for side := range sides {
		played.Outcomes[side] = battle.Outcome(fields.next())
	}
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

// nextSideCount takes the field that counts a battle's sides, if that is next. Without it there are two.
func (r *fieldReader) nextSideCount() int {
	ahead := *r
	digits, counted := strings.CutPrefix(ahead.next(), sidesPrefix)
	if !counted {
		return 2
	}
	*r = ahead
	sides, err := strconv.Atoi(digits)
	if err != nil || sides < 0 || sides > battle.MostSides+1 {
		r.rest, r.err = "", errBadSummary
		return 0
	}
	return sides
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

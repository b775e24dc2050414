package shell

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"
)

// DateLayout is how a date is put in a field, for TypedDate to read again.
const DateLayout = "2 January 2006"

var (
	// dateNoise is what people write between and around the parts of a date.
	dateNoise = regexp.MustCompile(
		`(?i)(\d)(?:st|nd|rd|th)\b|\b(?:of|the|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)\b|[,./-]`)
	september = regexp.MustCompile(`(?i)\bsept\b`)

	dateLayouts = []string{
		"2006 1 2", "2 1 2006", "1 2 2006", "2 1 06", "1 2 06",
		"2 January 2006", "2 Jan 2006", "January 2 2006", "Jan 2 2006", "2 January 06", "2 Jan 06",
		"2006 January 2", "2006 Jan 2",
	}
)

// TypedDate reads a date as people type it. It returns noon of that day, which
// is the same day wherever the battle file is opened.
func TypedDate(typed string) (time.Time, error) {
	text := september.ReplaceAllString(typed, "Sep")
	text = dateNoise.ReplaceAllString(text, "$1 ")
	text = strings.Join(strings.Fields(text), " ")
	var found time.Time
	for _, layout := range dateLayouts {
		date, err := time.Parse(layout, text)
		if err != nil {
			continue
		}
		if !found.IsZero() && !found.Equal(date) {
			return time.Time{}, fmt.Errorf("that could be %s or %s: write the month as a word",
				found.Format("2 January"), date.Format("2 January"))
		}
		found = date
	}
	if found.IsZero() {
		return found, errors.New("write a day, a month and a year, such as 14 March 2026")
	}
	return found.Add(12 * time.Hour), nil
}

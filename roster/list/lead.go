package list

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/rules/pack"
)

// leadStyle is how a number is set before a name.
type leadStyle int

const (
	noLead        leadStyle = iota
	bareLead                // 5 Wardens
	bracketedLead           // (5) Wardens, or 5: Wardens
	cellLead                // 5, a tab, and Wardens
	dashedLead              // 160 - Wardens
	gearLead                // (2) Blades, on a line of gear
)

// leadRole is what such a number means. One line seldom shows that, so all the lines of a style decide it together.
type leadRole int

const (
	asCount leadRole = iota
	asNumbering
	asCost
)

// lead is the number that a line opens with.
type lead struct {
	style  leadStyle
	number int
	rest   tokens
}

// leadReading is what the numbers of one style are taken for, and a warning if they could be something else.
type leadReading struct {
	role  leadRole
	doubt string
}

// leadOf returns a line's lead. A number that belongs to stats, a price or gear is none.
func (v *vocabulary) leadOf(l textLine, t tokens) lead {
	found := lead{bracketedLead, l.bulletNumber, t}
	if l.bulletNumber == 0 {
		if t.at(0).kind != word || !isDigit(t[0].text[0]) || !bareCount.MatchString(t[0].text) {
			return lead{}
		}
		found.number, _ = strconv.Atoi(t[0].text) // they are digits
		found.style, found.rest = styleAfterNumber(t.at(1)), t[1:].trimmedLeft()
		_, marked := countAt(t, false)
		_, models := modelsAt(t)
		_, stats := v.statsAt(t)
		_, claim := v.claimAt(t)
		isPartOfMore := models+stats+claim+someAt(t) > 0 || v.isKnownAt(t) || spacedGroups(t) > 0 && t[1].text[0] == '0'
		if isPartOfMore || marked > 0 {
			return lead{}
		}
	}
	switch {
	case found.style == noLead || found.rest.at(0).parts():
		return lead{}
	case !v.opensKnown(found.rest) || v.hasStats(found.rest[1:]):
		return found
	case found.style == bracketedLead:
		return lead{gearLead, found.number, found.rest}
	}
	return lead{}
}

func styleAfterNumber(next *token) leadStyle {
	switch {
	case next.kind == word || next.kind == quoted:
		return bareLead
	case next.is(",") || next.is("-") && strings.ContainsAny(next.source, "\t|"):
		return cellLead
	case next.is("-"):
		return dashedLead
	}
	return noLead
}

// leadSample is what one line shows about its lead.
type leadSample struct {
	number   int
	several  bool // whether its name is one for several models
	counted  bool // whether it has a count besides the lead
	afterGap bool // whether a line without such a lead, which may be a heading, has come since the last
}

// readLeads decides, from the first lines that have one, what the leads of a list are.
func (v *vocabulary) readLeads(lines []string) map[leadStyle]leadReading {
	const enough = 500 // lines to judge by
	samples := map[leadStyle][]leadSample{}
	tried, previous, isFirst := 0, noLead, true
	for _, line := range lines {
		if tried == enough {
			break
		}
		if strings.TrimSpace(line) == "" {
			continue
		}
		var found lead
		if mayHaveLead(line) {
			tried++
			l := cleaned(0, line)
			t, _ := words(l.text) // a line that is too long is refused when it is read
			found = v.leadOf(l, t)
			isTitle := isFirst && found.number != 1
			if (isTitle || chatter.MatchString(l.text)) && v.readLine(found.rest).known == 0 {
				found = lead{}
			}
		}
		if found.style != noLead {
			samples[found.style] = append(samples[found.style], v.sampleOf(found, previous != found.style))
		}
		previous, isFirst = found.style, false
	}
	readings := map[leadStyle]leadReading{}
	for style, these := range samples {
		readings[style] = judgeLeads(style, these, v.Money() != "")
	}
	return readings
}

// mayHaveLead is a quick test that a line has a digit before any letter, or opens with markup.
func mayHaveLead(line string) bool {
	first := strings.IndexFunc(line, isLetterOrDigit)
	if first < 0 || len(line) > maxLine {
		return false
	}
	digits := leadingDigits(line[first:])
	isMarkedCount := strings.HasPrefix(line[first+digits:], "x")
	return digits > 0 && !isMarkedCount || strings.Contains(line[:first], "[")
}

// readAfter reads the rest of a line, which may have its count in a cell of its own.
func (v *vocabulary) readAfter(first lead) *sketch {
	second := v.leadOf(textLine{}, first.rest)
	if second.style != cellLead && second.style != dashedLead {
		return v.readLine(first.rest)
	}
	s := v.readLine(second.rest)
	s.setCount(second.number)
	return s
}

func (v *vocabulary) sampleOf(found lead, afterGap bool) leadSample {
	s := v.readAfter(found)
	several := plural(tokenise(s.unit.Name)) || plural(s.name.upTo("(", ",", "-", "with"))
	return leadSample{number: found.number, several: several, counted: s.counted, afterGap: afterGap}
}

// judgeLeads returns what the leads of one style are, and says so where a player could have meant something else.
func judgeLeads(style leadStyle, samples []leadSample, priced bool) leadReading {
	const advice = " Write a count as 3x, and numbering as 3. with its point."
	var counted, large bool
	var plurals, singulars int // among the names whose number is over 1
	for _, s := range samples {
		counted = counted || s.counted
		large = large || s.number > mostInSquad && !s.several
		if s.number > 1 && s.several {
			plurals++
		} else if s.number > 1 {
			singulars++
		}
	}
	allPlural := plurals > 0 && singulars == 0
	inOrder := isNumbering(samples)
	setApart := style == cellLead || style == dashedLead
	switch {
	case inOrder && counted:
		return leadReading{role: asNumbering}
	case inOrder && !allPlural && (style == bracketedLead || style == gearLead):
		return leadReading{role: asNumbering}
	case inOrder && singulars > 0:
		return leadReading{asNumbering, "The numbers before the names are taken as numbering, not as counts." + advice}
	case setApart && (counted || priced && large), style == bracketedLead && priced && large:
		return leadReading{role: asCost}
	case style == dashedLead && priced && singulars > 0:
		return leadReading{role: asCost}
	case style == dashedLead, inOrder && allPlural && style != bareLead, singulars > 0 && isNearlyNumbering(samples):
		return leadReading{asCount, "The numbers before the names are taken as counts." + advice}
	}
	return leadReading{role: asCount}
}

// isNumbering reports whether the numbers run 1, 2, 3. They may start again after a heading.
func isNumbering(samples []leadSample) bool {
	last := 0
	for _, s := range samples {
		if s.number != last+1 && (s.number != 1 || !s.afterGap) {
			return false
		}
		last = s.number
	}
	return true
}

// isNearlyNumbering reports whether most numbers are one more than the last, as they are when a line has been deleted.
func isNearlyNumbering(samples []leadSample) bool {
	steps := 0
	for i := 1; i < len(samples); i++ {
		switch samples[i].number - samples[i-1].number {
		case 0:
			return false
		case 1:
			steps++
		}
	}
	return len(samples) > 2 && 2*steps >= len(samples)-1
}

// readLed reads a line that starts with a number, and uses that number as a cost, a count or mere numbering, as
// readLeads decided. Only the first line of each style gets a warning about that decision.
func (r *textReader) readLed(found lead) *sketch {
	reading := r.leads[found.style]
	s := r.readAfter(found)
	switch reading.role {
	case asCost:
		s.claim(claim{amount: pack.Whole(found.number)})
	case asCount:
		s.setCount(found.number)
	}
	if reading.doubt != "" {
		s.warnings = append(s.warnings, reading.doubt)
		r.leads[found.style] = leadReading{role: reading.role}
	}
	return s
}

// withCount returns the rest of a line of gear, with its lead as a count if it is one.
func (r *textReader) withCount(found lead) tokens {
	if r.leads[found.style].role == asNumbering || found.number == 1 {
		return found.rest
	}
	return slices.Concat(tokenise(fmt.Sprintf("%dx", found.number)), found.rest)
}

package document

import (
	"regexp"
	"slices"
	"strings"
)

var (
	unsafeInName = regexp.MustCompile(`[\x00-\x1f<>:"/\\|?*]+`)
	deviceName   = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)
)

// FileName turns a player's text into a name that any system takes as one file.
func FileName(text string) string {
	const longest = 60 // characters, of up to four bytes each
	name := []rune(strings.Join(strings.Fields(unsafeInName.ReplaceAllString(text, " ")), " "))
	safe := strings.Trim(string(name[:min(len(name), longest)]), ". ")
	if safe == "" || deviceName.MatchString(safe) {
		return strings.TrimSpace("Muster " + safe)
	}
	return safe
}

// IsOwnFile reports whether a name ends as those of the files that Encode is for do.
func IsOwnFile(name string) bool {
	return slices.ContainsFunc(kinds, func(row kindRow) bool { return strings.HasSuffix(name, row.ext) })
}

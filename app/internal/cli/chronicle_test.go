package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAChronicleInEveryFormat(t *testing.T) {
	inFolder(t)
	write(t, "road", succeed(t, "example tallow-road"))
	for _, name := range []string{"road.html", "road.md", "road.bbcode"} {
		succeed(t, "report road -o "+name)
		for _, part := range []string{
			"After 3 games", "Standings", "Ratings", "Game 1: The Crossroads", "Taken out by",
		} {
			assert.Contains(t, read(t, name), part, name)
		}
	}
	succeed(t, "report road -o road.pdf")
	assert.True(t, strings.HasPrefix(read(t, "road.pdf"), "%PDF"))

	status, _, stderr := run("report road -o road.md --highlights")
	assert.NotZero(t, status)
	assert.Contains(t, stderr, "this file is a campaign")
}

func TestCampaignSheets(t *testing.T) {
	inFolder(t)
	write(t, "road", succeed(t, "example tallow-road"))
	succeed(t, "campaign road --sheets sheets.pdf --paper letter --after 1")
	assert.True(t, strings.HasPrefix(read(t, "sheets.pdf"), "%PDF"))

	status, _, stderr := run("campaign road --sheets sheets.html")
	assert.NotZero(t, status)
	assert.Contains(t, stderr, "must end in .pdf")
}

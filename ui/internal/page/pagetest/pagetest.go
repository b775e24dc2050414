// Package pagetest checks what every printed page must get right.
package pagetest

import (
	"bytes"
	"html"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"muster/ui/internal/page"
)

// Legible fails the test if text is too small, within margin of an edge, or
// printed over other text. It returns the text of the pages, with no spaces.
func Legible(t *testing.T, pages []*page.Page, margin float64) string {
	t.Helper()
	const slack = 0.01
	var text strings.Builder
	for _, p := range pages {
		runs := p.Runs()
		for i, run := range runs {
			r := run.Rect
			require.GreaterOrEqual(t, run.Style.Size, page.Smallest, run.Text)
			require.False(t, r.X < margin || r.Y < margin || r.Right() > p.W-margin+slack || r.Bottom() > p.H-margin,
				"%q is off the page", run.Text)
			for _, other := range runs[:i] {
				o := other.Rect.Inset(slack)
				if r.X < o.Right() && o.X < r.Right() && r.Y < o.Bottom() && o.Y < r.Bottom() {
					require.Failf(t, "overprinted", "%q is over %q", run.Text, other.Text)
				}
			}
			text.WriteString(Squeeze(run.Text))
		}
	}
	return text.String()
}

// Squeeze takes the spaces out of a text, so that wrapping makes no difference.
func Squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

// Word is a word of a PDF, and where another program finds it.
type Word struct {
	Text string
	Page int
	page.Rect
}

var pageOrWord = regexp.MustCompile(`<page |<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</word>`)

// Words reads a PDF back with pdftotext. It skips the test if that is not installed.
func Words(t *testing.T, pdf []byte) (words []Word) {
	t.Helper()
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("reading the PDF back needs pdftotext")
	}
	var complaints strings.Builder
	read := exec.Command("pdftotext", "-bbox", "-", "-")
	read.Stdin, read.Stderr = bytes.NewReader(pdf), &complaints
	out, err := read.Output()
	require.NoError(t, err)
	require.Empty(t, complaints.String())
	number := -1
	for _, match := range pageOrWord.FindAllStringSubmatch(string(out), -1) {
		if match[1] == "" {
			number++
			continue
		}
		var mm [4]float64
		for i := range mm {
			points, err := strconv.ParseFloat(match[i+1], 64)
			require.NoError(t, err)
			mm[i] = points * 25.4 / 72
		}
		words = append(words, Word{
			html.UnescapeString(match[5]), number, page.Box(mm[0], mm[1], mm[2]-mm[0], mm[3]-mm[1]),
		})
	}
	return words
}

// Text is Words, with a space between each and the next.
func Text(t *testing.T, pdf []byte) string {
	t.Helper()
	var text []string
	for _, w := range Words(t, pdf) {
		text = append(text, w.Text)
	}
	return strings.Join(text, " ")
}

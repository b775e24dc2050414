// Package pagetest checks what every printed page must get right.
package pagetest

import (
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
			require.False(t, r.X < margin || r.Y < margin || r.Right() > p.W-margin+slack || r.Bottom() > p.H-margin, "%q is off the page", run.Text)
			for _, other := range runs[:i] {
				if o := other.Rect.Inset(slack); r.X < o.Right() && o.X < r.Right() && r.Y < o.Bottom() && o.Y < r.Bottom() {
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

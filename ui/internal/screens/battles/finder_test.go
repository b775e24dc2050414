package battles

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWhatAQueryFinds(t *testing.T) {
	var targets []target
	names := []string{"Old Deckhand", "Deckhand 2", "Deckhand 12", "Žofia", "7th Son", "−3 Eldar", "X'lea", "X’lan"}
	for _, name := range names {
		targets = append(targets, target{name: name})
	}
	for query, want := range map[string][]string{
		"DECK": {"Deckhand 2", "Deckhand 12", "Old Deckhand"},
		"d2":   {"Deckhand 2"},
		"zof":  {"Žofia"},
		"7th":  {"7th Son"},
		"-3":   {"−3 Eldar"},
		"xl":   {"X'lea", "X’lan"},
		"x'le": {"X'lea"},
		"hand": nil,
	} {
		var found []string
		for _, match := range matching(targets, query) {
			found = append(found, match.name)
		}
		assert.Equal(t, want, found, query)
	}
}

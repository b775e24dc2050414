package widgets

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestRightToLeftPhrasesAreMarkedOffFromTheSpacesAroundThem(t *testing.T) {
	for _, marked := range []string{
		"Žofia shoots…",
		"|خالد| shoots.",
		"|صلاح الدين| 2 hits |דָּוִד|.",
		"3 |דוד|\n|דוד| moves",
	} {
		text := strings.ReplaceAll(marked, "|", "")
		assert.Equal(t, marked, strings.ReplaceAll(forDrawing(text), leftToRightMark, "|"))
		assert.Equal(t, text, NewText(text).String())
	}
}

package document

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAPlayersTextMakesASafeFileName(t *testing.T) {
	for text, want := range map[string]string{
		"Tylo's Warband":         "Tylo's Warband",
		"../../etc/passwd":       "etc passwd",
		`a<b>:c"d\e|f?g*` + "\n": "a b c d e f g",
		"NUL":                    "Muster NUL",
		"...":                    "Muster",
		strings.Repeat("Ж", 300): strings.Repeat("Ж", 60),
	} {
		assert.Equal(t, want, FileName(text))
	}
}

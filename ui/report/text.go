package report

import (
	"bytes"
	"fmt"
	"strings"
)

// blocks is what the formats of plain text share.
type blocks struct {
	bytes.Buffer
	pictures *folder
}

func (b *blocks) block(format string, args ...any) { fmt.Fprintf(b, format+"\n\n", args...) }

func (b *blocks) finish() ([]byte, error) { //nolint:unparam // as any writer has it
	return bytes.TrimSuffix(b.Bytes(), []byte("\n")), nil
}

// markup is how a format of plain text marks a sentence up. Bold and italic each have a %s for their text.
type markup struct {
	escape       func(string) string
	bold, italic string
}

func (m markup) sentences(all ...sentence) string {
	var parts []string
	for _, s := range all {
		if s.lead != "" {
			parts = append(parts, fmt.Sprintf(m.bold, m.escape(oneLine(s.lead))))
		}
		parts = append(parts, m.escape(s.text))
		if s.details() != "" {
			parts = append(parts, fmt.Sprintf(m.italic, "("+m.escape(oneLine(s.details()))+")"))
		}
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

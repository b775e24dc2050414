// Package report tells a game as a battle report. It does not use Fyne.
package report

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"muster/rules/game"
)

// For returns the report in the format that a file name's extension asks for.
func For(g *game.Game, filename string) ([]byte, error) {
	switch ext := strings.ToLower(filepath.Ext(filename)); ext {
	case ".md", ".markdown":
		return markdown(g), nil
	default:
		return nil, fmt.Errorf("%s: a report's name must end in .md, for Markdown", filename)
	}
}

// diceOf writes an entry's rolls, such as "Dice: 3, 6, Rogue Die 3".
func diceOf(e *game.Entry) string {
	var rolls []string
	for _, roll := range e.Rolls {
		var faces []string
		for _, f := range roll.Faces {
			faces = append(faces, strings.TrimSpace(f.Name+" "+strconv.Itoa(f.Value)))
		}
		rolls = append(rolls, roll.Label+": "+strings.Join(faces, ", "))
	}
	return strings.Join(rolls, "; ")
}

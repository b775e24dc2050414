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

// toldAfterwards reports whether a game ended with no turn logged, so that only its story and result are known.
func toldAfterwards(s *game.State) bool { return s.Turn == 0 && s.Result != nil }

// detailsOf writes a line's rolls and what it left, such as "Dice: 3, 6, Rogue Die 3; Reds: Energy now 3".
func detailsOf(line game.Line) string {
	var details []string
	for _, roll := range line.Rolls {
		var faces []string
		for _, f := range roll.Faces {
			faces = append(faces, strings.TrimSpace(f.Name+" "+strconv.Itoa(f.Value)))
		}
		details = append(details, roll.Label+": "+strings.Join(faces, ", "))
	}
	if line.Leaves != "" {
		details = append(details, line.Leaves)
	}
	return strings.Join(details, "; ")
}

// paragraphs returns the lines that stand. Plain ones that have a unit do the same thing again are run together.
func paragraphs(lines []game.Line) (told []game.Line) {
	plain := func(l game.Line) bool { return l.Move.Actor != "" && detailsOf(l)+l.Note == "" && len(l.Warnings) == 0 }
	for _, line := range lines {
		switch last := len(told) - 1; {
		case line.Struck:
		case last >= 0 && plain(line) && plain(told[last]) && line.Move.Kind == told[last].Move.Kind && line.Move.Actor == told[last].Move.Actor:
			told[last].Entry = new(*told[last].Entry)
			told[last].Text += " " + line.Text
		default:
			told = append(told, line)
		}
	}
	return told
}

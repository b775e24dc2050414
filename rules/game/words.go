package game

import "strings"

// Names lists pieces as a sentence does.
func Names(pieces []*Piece) string {
	names := make([]string, len(pieces))
	for i, p := range pieces {
		names[i] = p.Name
	}
	return listed(names)
}

func listed(things []string) string {
	last := len(things) - 1
	if last < 1 {
		return strings.Join(things, "")
	}
	return strings.Join(things[:last], ", ") + " and " + things[last]
}

func fullStop(text string) string {
	if strings.TrimRight(text, ".!?…") != text {
		return text
	}
	return text + "."
}

package workspace

import (
	"slices"
	"strings"

	"muster/rules/battle"
)

const (
	settingPlayers = "games.players"
	playersOffered = 15
)

// Players returns the names of those who have played lately, the latest first.
func (w *Workspace) Players() []string {
	return strings.FieldsFunc(w.Setting(settingPlayers), func(r rune) bool { return r == '\n' })
}

// RememberPlayers puts the players of a battle first among the Players.
func (w *Workspace) RememberPlayers(g *battle.Battle) {
	names := w.Players()
	for _, side := range slices.Backward(g.Sides) {
		if side.Player != "" {
			names = slices.DeleteFunc(names, func(name string) bool { return strings.EqualFold(name, side.Player) })
			names = slices.Insert(names, 0, side.Player)
		}
	}
	w.SetSetting(settingPlayers, strings.Join(names[:min(len(names), playersOffered)], "\n"))
}

package document

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"muster/rules/game"
)

// gameContent is a game as the content of a document.
type gameContent struct{ game *game.Game }

type gameFile struct {
	head
	*game.Game
	*carried
}

func gameIn(d Document) (content, bool) { return gameContent{d.Game}, d.Game != nil }

func (c gameContent) id() string         { return c.game.ID }
func (c gameContent) system() string     { return c.game.System }
func (c gameContent) photoIDs() []string { return c.game.Photos() }

func (c gameContent) validate() error { return cmp.Or(checkTwoSides(c.game), c.game.Check()) }

// checkTwoSides refuses a game that the rules allow, but that files and screens do not.
func checkTwoSides(g *game.Game) error {
	if len(g.Sides) != 2 {
		return fmt.Errorf("a game has two sides, and this one has %d", len(g.Sides))
	}
	return nil
}

func (c gameContent) bare() Document {
	copied := *c.game
	copied.Events = nil
	return Document{Game: &copied}
}

func (c gameContent) renamed(id, name string, carrying Document) Document {
	copied := *c.game
	copied.ID, copied.Name = id, name
	carrying.Game = &copied
	return carrying
}

func (c gameContent) encode(carrying Document, indent string) []byte {
	return encodeJSON(gameFile{head{KindGame, c.game.Format()}, c.game, carriedBy(carrying)}, indent)
}

func (gameContent) readBack(text []byte) error { return json.Unmarshal(text, &game.Game{}) }

func decodeGame(text []byte, extras *carried) (Document, error) {
	g := &game.Game{}
	if err := decodeStrictly(text, KindGame, &gameFile{Game: g, carried: extras}); err != nil {
		return Document{}, err
	}
	g.Identify()
	return Document{Game: g}, nil
}

func (c gameContent) summary() Summary {
	g := c.game
	now := g.Glance()
	played := &Played{Date: g.Date, Title: g.Title, Sides: g.Sides[0].Name + " v " + g.Sides[1].Name, Progress: now.Progress()}
	words := []string{g.Name, g.Date.Format("2 January 2006")}
	for i, side := range g.Sides {
		played.Warbands[i], played.Outcomes[i] = side.Roster, now.Outcome(i)
		words = append(words, side.Name)
		for _, u := range side.Units {
			words = append(words, strings.TrimRight(u.Name, " 0123456789"))
		}
	}
	return Summary{ID: g.ID, Kind: KindGame, Name: g.Heading(), System: g.System, Words: searchable(words...), Played: played}
}

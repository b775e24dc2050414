package document

import (
	"encoding/json"
	"strings"

	"muster/rules/battle"
)

// battleContent is a battle as the content of a document.
type battleContent struct{ battle *battle.Battle }

type battleFile struct {
	head
	*battle.Battle
	*carried
}

func battleIn(d Document) (content, bool) { return battleContent{d.Battle}, d.Battle != nil }

func (c battleContent) id() string         { return c.battle.ID }
func (c battleContent) system() string     { return c.battle.System }
func (c battleContent) photoIDs() []string { return c.battle.Photos() }

func (c battleContent) validate() error { return c.battle.Validate() }

func (c battleContent) bare() Document {
	copied := *c.battle
	copied.Events = nil
	return Document{Battle: &copied}
}

func (c battleContent) renamed(id, name string, carrying Document) Document {
	copied := *c.battle
	copied.ID, copied.Name = id, name
	carrying.Battle = &copied
	return carrying
}

func (c battleContent) encode(carrying Document, indent string) []byte {
	return encodeJSON(battleFile{head{KindBattle, c.battle.Format()}, c.battle, carriedBy(carrying)}, indent)
}

func (battleContent) readBack(text []byte) error { return json.Unmarshal(text, &battle.Battle{}) }

func decodeBattle(text []byte, extras *carried) (Document, error) {
	g := &battle.Battle{}
	if err := decodeStrictly(text, KindBattle, &battleFile{Battle: g, carried: extras}); err != nil {
		return Document{}, err
	}
	g.Identify()
	return Document{Battle: g}, nil
}

func (c battleContent) summary() Summary {
	g := c.battle
	now := g.Glance()
	played := &Played{
		Date: g.Date, Title: g.Title, Sides: g.Lineup(battle.Force.NameAndPlayer), Progress: now.Progress(),
	}
	words := []string{g.Name, g.Date.Format("2 January 2006")}
	if g.Scenario != nil {
		words = append(words, g.Scenario.Name)
	}
	for i, side := range g.Sides {
		warband := side.Roster
		if side.Neutral {
			warband = ""
		}
		played.Warbands = append(played.Warbands, warband)
		played.Outcomes = append(played.Outcomes, now.Outcome(i))
		words = append(words, side.NameAndPlayer())
		if side.Team != "" {
			words = append(words, side.Team)
		}
		for _, u := range side.Units {
			words = append(words, strings.TrimRight(u.Name, " 0123456789"))
		}
	}
	return Summary{
		ID: g.ID, Kind: KindBattle, Name: g.Heading(), System: g.System, Words: searchable(words...), Played: played,
	}
}

package document

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"muster/roster/campaign"
	"muster/roster/photo"
	"muster/rules/battle"
	"muster/rules/pack"
)

// campaignContent is a campaign as the content of a document, with any games that it carries.
type campaignContent struct {
	campaign *campaign.Campaign
	games    []*battle.Battle
}

type campaignFile struct {
	head
	*campaign.Campaign
	Games []*battle.Battle `json:"games,omitempty"`
	*carried
}

func campaignIn(d Document) (content, bool) {
	return campaignContent{d.Campaign, d.Games}, d.Campaign != nil
}

func (c campaignContent) id() string     { return c.campaign.ID }
func (c campaignContent) system() string { return c.campaign.System }

// photoIDs has those of the models, and then those of the games from the latest back, as far as a file has room.
func (c campaignContent) photoIDs() []string {
	ids := c.campaign.Photos()
	for _, g := range slices.Backward(c.games) {
		for _, id := range g.Photos() {
			if len(ids) < photo.Most && !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

func (c campaignContent) validate() error {
	for i, g := range c.games {
		if err := (Document{Battle: g}).validate(); err != nil {
			return fmt.Errorf("in its game %d, %w", i+1, err)
		}
	}
	return c.campaign.Validate()
}

func (c campaignContent) bare() Document {
	return Document{Campaign: &campaign.Campaign{ID: c.campaign.ID, System: c.campaign.System}}
}

// renamed keeps the name, which is among the events.
func (c campaignContent) renamed(id, _ string, carrying Document) Document {
	copied := *c.campaign
	copied.ID = id
	carrying.Campaign = &copied
	return carrying
}

func (c campaignContent) encode(carrying Document, indent string) []byte {
	return encodeJSON(campaignFile{head{KindCampaign, 1}, c.campaign.Sorted(), c.games, carriedBy(carrying)}, indent)
}

func (campaignContent) readBack(text []byte) error { return json.Unmarshal(text, &campaign.Campaign{}) }

func (c campaignContent) summary() Summary {
	name := c.campaign.Name()
	return Summary{ID: c.id(), Kind: KindCampaign, Name: name, System: c.system(), Words: searchable(name)}
}

func decodeCampaign(text []byte, extras *carried) (Document, error) {
	file := campaignFile{Campaign: &campaign.Campaign{}, carried: extras}
	if err := decodeStrictly(text, KindCampaign, &file); err != nil {
		return Document{}, err
	}
	file.System = foldID(file.System)
	file.Games = slices.DeleteFunc(file.Games, func(g *battle.Battle) bool { return g == nil })
	for _, g := range file.Games {
		g.Identify()
	}
	return Document{Campaign: file.Campaign, Games: file.Games}, nil
}

// withGames returns a campaign's document with the logs of its games, from the latest back, as far as a file has room.
// A game without its log keeps its result.
func (d Document) withGames(get func(id string) (Document, error)) (Document, error) {
	sofar, err := size{}.plus(Document{Campaign: d.Campaign}.Compact())
	if err != nil {
		return d, err
	}
	ids := d.Campaign.Replay(pack.StandIn(d.System(), "", "")).Battles()
	for _, id := range slices.Backward(ids) {
		game, err := get(id)
		if err != nil && !errors.Is(err, ErrMissing) {
			return d, err
		}
		if game.Battle == nil {
			continue
		}
		sofar, err = sofar.plus(game.Compact())
		if err != nil || sofar.refusal(KindCampaign) != nil {
			break
		}
		d.Games = append(d.Games, game.Battle)
	}
	slices.Reverse(d.Games)
	return d, nil
}

// passedCampaign is the last campaign that a Validator passed.
type passedCampaign struct {
	events []campaign.Event
	size   size // of the events
}

// validateCampaign returns the size of the campaign's events.
func (c *Validator) validateCampaign(next *campaign.Campaign) (_ size, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := c.campaign
	last := len(now.events) - 1
	if 0 <= last && last < len(next.Events) && next.Events[last].ID == now.events[last].ID {
		err = next.ValidateSince(len(now.events))
	} else {
		now, err = passedCampaign{}, next.Validate()
	}
	if err != nil {
		return size{}, err
	}
	now.size, err = plusEvents(now.size, next.Events[len(now.events):])
	if err == nil {
		c.campaign = passedCampaign{next.Events, now.size}
	}
	return now.size, err
}

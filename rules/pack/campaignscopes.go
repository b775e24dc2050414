package pack

import (
	"slices"

	"muster/rules/formula"
)

// The classes of what only a campaign's formulas can name.
const (
	OfHolding  formula.Class = "holding"  // how many the warband owns
	OfScenario formula.Class = "scenario" // whether it was the warband's last game
	OfStashed  formula.Class = "stashed"  // how many of an item are in the stash
)

// The names that every pack has in a campaign. Those that tell of a game tell of the warband's last.
var (
	TheWin            = builtIn("won")
	TheDraw           = builtIn("drew")
	TheLoss           = builtIn("lost")
	TheGames          = builtIn("games")
	TheTreasury       = builtIn("treasury")
	TheRating         = builtIn("rating")
	TheEnemyRating    = builtIn("enemy rating")
	TheHoldingsIncome = builtIn("holdings income")
	TheWarbandKills   = builtIn("warband kills")
	TheKills          = builtIn("kills")
	ThePlayed         = builtIn("played")
	TheExperience     = builtIn("experience")
	TheDeath          = builtIn("dead")
	TheGamesToMiss    = builtIn("games to miss")
	TheSeniority      = builtIn("most experienced")
	ThePaid           = builtIn("paid")
)

// campaignScopes are made together, since a model knows its warband and a warband its models.
type campaignScopes struct{ company, veteran, twistOfModel, twistOfSide *formula.Scope }

func (s *Scopes) inCampaign() campaignScopes {
	// In a twist nothing that lasts can be changed, so its names are made a second time.
	fixed := func(name formula.Name) formula.Name { return name }
	company, companyInTwist := s.company(settable), s.company(fixed)
	scopes := campaignScopes{
		company:      company,
		veteran:      s.veteran(company, settable),
		twistOfModel: s.veteran(companyInTwist, fixed),
		twistOfSide:  formula.NewScope(companyInTwist),
	}
	company.Add(group(TheModels, "of the warband that are alive", scopes.veteran))
	companyInTwist.Add(group(TheModels, "of the warband that are alive", scopes.twistOfModel))
	for _, c := range s.pack.Counters {
		scopes.twistOfSide.Add(settable(nameOf(c.Entry, "side's counter", formula.Number, OfCounter)))
	}
	return scopes
}

// company returns the names of a warband. Those of what it owns go through lasting.
func (s *Scopes) company(lasting func(formula.Name) formula.Name) *formula.Scope {
	p := s.pack
	scope := scopeOf(s.Game(),
		given(TheWin, "its last game", formula.YesNo),
		given(TheDraw, "its last game", formula.YesNo),
		given(TheLoss, "its last game", formula.YesNo),
		given(TheGames, "that the warband has played", formula.Number),
		given(TheRating, "of the warband", formula.Number),
		given(TheEnemyRating, "in its last game", formula.Number),
		given(TheWarbandKills, "in its last game", formula.Number),
		given(TheHoldingsIncome, "less their upkeep", formula.Number),
		lasting(given(TheTreasury, "of the warband", formula.Number)))
	for _, f := range p.Factions {
		scope.Add(nameOf(f.Entry, "faction", formula.YesNo, OfFaction))
	}
	for _, h := range p.Campaign.Holdings {
		scope.Add(lasting(nameOf(h.Entry, "holding", formula.Number, OfHolding)))
	}
	for _, scenario := range p.Campaign.Scenarios {
		scope.Add(nameOf(scenario.Entry, "scenario of its last game", formula.YesNo, OfScenario))
	}
	for item := range p.Items {
		scope.Add(lasting(around("stashed ", nameOf(item.Entry, "item in the stash", formula.Number, OfStashed), "")))
	}
	return scope
}

// veteran returns the names of a model. Its stats and items can always be changed, and its record through lasting.
func (s *Scopes) veteran(company *formula.Scope, lasting func(formula.Name) formula.Name) *formula.Scope {
	p := s.pack
	record := scopeOf(company,
		given(ThePlayed, "in the last game", formula.YesNo),
		given(TheOut, "of the last game", formula.YesNo),
		given(TheKills, "in the last game", formula.Number),
		given(TheCost, "of the model", formula.Number),
		given(TheSeniority, "of the living", formula.YesNo),
		lasting(given(TheExperience, "that the model has gained", formula.Number)),
		lasting(given(TheGamesToMiss, "while it recovers", formula.Number)),
		lasting(given(TheDeath, "or lost for good", formula.YesNo)))
	scope := formula.NewScope(s.profile(record, len(p.Stats), len(p.Keywords)))
	for _, stat := range p.Stats {
		if stat.Kind != Text && !stat.Formula.IsSet() {
			scope.Add(settable(nameOf(Entry{stat.ID, stat.FullName()}, "stat", formula.Number, OfStat)))
		}
	}
	for item := range p.Items {
		scope.Add(settable(nameOf(item.Entry, "item", formula.Number, OfItem)))
	}
	return scope
}

// Sale returns the names that sells_for can use.
func (s *Scopes) Sale() *formula.Scope {
	return scopeOf(s.Game(), given(ThePaid, "for what is sold", formula.Number))
}

// ForStep returns the names that a step of a campaign can use.
func (s *Scopes) ForStep(per Repeat) func() *formula.Scope {
	if per == "" {
		return s.Company
	}
	return s.Veteran
}

// ForTable returns the names that the rows of a campaign's table can use.
// Those are a model's, unless a step of the whole warband can lead to the table.
func (s *Scopes) ForTable(id string) func() *formula.Scope {
	c := &s.pack.Campaign
	var reached []string
	for _, step := range c.Steps {
		if step.Per == "" {
			reached = append(reached, step.Table)
		}
	}
	for i := 0; i < len(reached); i++ {
		table := Find(c.Tables, reached[i])
		if table == nil {
			continue
		}
		for _, row := range table.Rows {
			if !slices.Contains(reached, row.Then) {
				reached = append(reached, row.Then)
			}
		}
	}
	if slices.Contains(reached, id) {
		return s.Company
	}
	return s.Veteran
}

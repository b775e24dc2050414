package battle

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// Limits on a scenario, far above any real one. The lengths are in characters.
const (
	maxScenarioName = 200
	maxScenarioText = 50_000 // with its objectives
	maxObjectives   = 200
)

// Scenario is one that the players have written. No referee reads it.
type Scenario struct {
	Name       string   `json:"name"`
	Text       string   `json:"text,omitempty"`
	Objectives []string `json:"objectives,omitempty"`
}

// Validate reports why a scenario cannot be kept, if it cannot.
func (s Scenario) Validate() error {
	switch {
	case strings.TrimSpace(s.Name) == "":
		return errors.New("a scenario needs a name")
	case utf8.RuneCountInString(s.Name) > maxScenarioName:
		return fmt.Errorf("a scenario's name has at most %d characters", maxScenarioName)
	case len(s.Objectives) > maxObjectives:
		return fmt.Errorf("a scenario has at most %d objectives", maxObjectives)
	case utf8.RuneCountInString(s.Text+strings.Join(s.Objectives, "")) > maxScenarioText:
		return fmt.Errorf("a scenario's text and objectives have at most %d characters", maxScenarioText)
	}
	return nil
}

package workspace

import (
	"fmt"
	"slices"
	"strings"

	"muster/rules/battle"
)

const settingScenarios = "games.scenarios"

// Scenarios returns those that the player has written, in the order of their names.
func (w *Workspace) Scenarios() []battle.Scenario {
	w.rereadSetting(settingScenarios) // another window may have added one
	scenarios, _ := KeptForm[[]battle.Scenario](w, settingScenarios)
	return scenarios
}

// KeepScenario stores a scenario in place of the one that was called oldName. For a new one, oldName is empty.
// Battles have copies of their own, which do not change.
func (w *Workspace) KeepScenario(scenario battle.Scenario, oldName string) error {
	if err := scenario.Validate(); err != nil {
		return err
	}
	scenarios := slices.DeleteFunc(w.Scenarios(), named(oldName))
	if slices.ContainsFunc(scenarios, named(scenario.Name)) {
		return fmt.Errorf("you have a scenario called %s already", scenario.Name)
	}
	scenarios = append(scenarios, scenario)
	slices.SortFunc(scenarios, func(a, b battle.Scenario) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	KeepForm(w, settingScenarios, &scenarios)
	return nil
}

// DeleteScenario removes the scenario that has a name.
func (w *Workspace) DeleteScenario(name string) {
	scenarios := slices.DeleteFunc(w.Scenarios(), named(name))
	KeepForm(w, settingScenarios, &scenarios)
}

func named(name string) func(battle.Scenario) bool {
	return func(s battle.Scenario) bool { return strings.EqualFold(s.Name, name) }
}

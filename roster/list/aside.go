package list

import (
	"slices"
	"strconv"

	"muster/rules/pack"
)

// statAside is a number in brackets that stands a space away from a stat. It may be what gear makes of the stat,
// or else the unit's cost.
type statAside struct {
	setting
	number int
}

// noteAside records such a number at the end of some stats.
func (s *sketch) noteAside(last setting, stats tokens) {
	closing := len(stats) - 1
	if stats[closing].text != ")" || stats.at(closing-2).source != " (" || last.stat == nil {
		return
	}
	number, ok := readStat(last.stat, stats[closing-1].text)
	if ok && len(s.asides) < mostPointedOut {
		s.asides = append(s.asides, statAside{last, number})
	}
}

// warnOfAsides checks each bracketed number after a stat. If it is not the stat plus the gear's bonus, it is recorded
// as the cost that the list states for the unit.
func (s *sketch) warnOfAsides() {
	for _, aside := range s.asides {
		value, _ := strconv.Atoi(aside.value) // a blank has nothing to raise
		if aside.stat.Raised(value, s.bonusTo(aside.stat)) != aside.number {
			s.claims = append(s.claims, claim{amount: pack.Whole(aside.number), replaced: len(s.claims) > 0})
		}
	}
}

func (s *sketch) bonusTo(stat *pack.Stat) int {
	gear := slices.Clone(s.unit.Items)
	for _, w := range s.unit.Weapons {
		gear = append(gear, w.Parts...)
	}
	total := pack.BonusTotal{To: stat.ID}
	for _, c := range gear {
		if item := s.Item(c.ID); item != nil {
			total.Add(item.Gives)
		}
	}
	return total.Amount
}

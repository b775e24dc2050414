package roster

import "slices"

// Recount settles how many models each imported unit has, once the whole roster is known.
// That corrects the counts that Muster stored while it went by the selections' types alone.
// It leaves any other wrong count for Validate to refuse, as someone has typed that in and expects it to matter.
func (r *Roster) Recount() {
	if r.Import == nil {
		return
	}
	onlyTypes := len(r.Import.CostKinds) == 0 && !slices.ContainsFunc(r.Units, hasAnyStats)
	for i := range r.Units {
		u := &r.Units[i]
		s := u.Selection
		if s == nil {
			continue
		}
		models := s.Models()
		isOurs := u.Count == max(1, models) || u.Count == max(1, formerCount(s))
		// A unit with neither stats nor a cost is a setting, unless the whole roster has none.
		if onlyTypes && s.Type == "unit" && models == 0 {
			s.Type = "model"
			models = s.Models()
		}
		if isOurs {
			u.Count = max(1, models)
		}
	}
}

func hasAnyStats(u Unit) bool {
	if u.Selection == nil {
		return false
	}
	for _, s := range u.Selection.All {
		if s.hasStats() {
			return true
		}
	}
	return false
}

// formerCount returns the count that earlier versions of Muster stored for a selection. It must never change.
func formerCount(s *Selection) int {
	if count, found := countByType(s); found {
		return count
	}
	return countByStats(s)
}

func countByType(s *Selection) (count int, found bool) {
	for i := range s.Children {
		beneath, foundBeneath := countByType(&s.Children[i])
		count += beneath
		found = found || foundBeneath
	}
	if s.Type == "model" || s.Type == "unit" && !found {
		return count + s.Number, true
	}
	return count, found
}

func countByStats(s *Selection) (count int) {
	if slices.ContainsFunc(s.Profiles, Profile.IsStats) {
		return s.Number
	}
	for i := range s.Children {
		count += countByStats(&s.Children[i])
	}
	return count
}

package workspace

import (
	"context"
	"slices"

	"muster/roster/document"
	"muster/roster/results"
)

// Career is a warband's wins, draws and losses. It never changes: a new one takes its place when any battle does.
type Career struct {
	results.Record
	warband string
	battles []string // their ids
}

// Career returns a warband's results over all its battles, or nil if it has not played.
func (w *Workspace) Career(warband string) *Career {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.careers == nil {
		w.careers = careersOf(w.listing.byKind[document.KindBattle])
	}
	return w.careers[warband]
}

func careersOf(battles []*document.Summary) map[string]*Career {
	careers := make(map[string]*Career, len(battles))
	for _, listed := range battles {
		for side, warband := range listed.Played.Warbands {
			metItself := slices.Contains(listed.Played.Warbands[:side], warband)
			if warband == "" || metItself {
				continue
			}
			career := careers[warband]
			if career == nil {
				career = &Career{warband: warband}
				careers[warband] = career
			}
			career.Add(listed.Played.Outcomes[side])
			career.battles = append(career.battles, listed.ID)
		}
	}
	return careers
}

// Services reads what each unit did in the battles of a career. A battle that cannot be opened is passed over.
func (w *Workspace) Services(ctx context.Context, career *Career) results.Services {
	services := results.Services{}
	for doc := range w.survey(ctx, career.battles) {
		services.Add(doc.Battle, career.warband)
	}
	return services
}

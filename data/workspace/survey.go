package workspace

import (
	"context"
	"iter"

	"muster/roster"
	"muster/roster/document"
	"muster/roster/impact"
	"muster/rules/pack"
)

// Warbands returns those of a system that can be opened.
func (w *Workspace) Warbands(system string) []*roster.Roster {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.warbands(system)
}

func (w *Workspace) warbands(system string) (warbands []*roster.Roster) {
	for _, id := range w.warbandIDs(system) {
		if doc, err := w.get(id); err == nil {
			warbands = append(warbands, doc.Roster)
		}
	}
	return warbands
}

func (w *Workspace) warbandIDs(system string) (ids []string) {
	for _, listed := range w.listing.byKind[document.KindRoster] {
		if listed.System == system {
			ids = append(ids, listed.ID)
		}
	}
	return ids
}

// Impacts says what going from one version of a pack to another does to each warband that it touches.
// It costs every warband of the system twice, and stops early if the context is cancelled.
func (w *Workspace) Impacts(ctx context.Context, before, after *pack.Pack) (lines []string) {
	if before == after {
		return nil
	}
	w.mu.Lock()
	ids := w.warbandIDs(after.ID)
	w.mu.Unlock()
	for doc := range w.survey(ctx, ids) {
		if impact := impact.Describe(doc.Roster, before, after); impact != "" {
			lines = append(lines, doc.Roster.Title()+": "+impact+".")
		}
	}
	return lines
}

// survey yields documents without keeping them in memory, and passes over any that cannot be read.
// It must be used without the lock, so that edits go on meanwhile.
func (w *Workspace) survey(ctx context.Context, ids []string) iter.Seq[document.Document] {
	return func(yield func(document.Document) bool) {
		for _, id := range ids {
			if ctx.Err() != nil {
				return
			}
			doc, err := w.peek(id)
			if err == nil && !yield(doc) {
				return
			}
		}
	}
}

// peek must be called without the lock.
func (w *Workspace) peek(id string) (document.Document, error) {
	w.mu.Lock()
	doc, opened := w.open[id]
	w.mu.Unlock()
	if opened {
		return doc, nil
	}
	doc, _, err := w.store.Read(id)
	return doc, err
}

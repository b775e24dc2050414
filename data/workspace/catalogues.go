package workspace

import (
	"context"

	"muster/roster"
	"muster/roster/catalogue"
	"muster/roster/catalogue/engine"
	"muster/roster/document"
	"muster/roster/impact"
	"muster/roster/tree"
	"muster/rules/pack"
)

// GameOf returns the library's catalogue data for a warband. It returns nil if there is none with a game system.
func (w *Workspace) GameOf(r *roster.Roster) *catalogue.Game {
	if r.Import == nil {
		return nil
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, listed := range w.listing.byKind[document.KindCatalogue] {
		if !engine.IsFor(r, listed.GameID(), listed.Name) {
			continue
		}
		doc, err := w.get(listed.ID)
		if err == nil && doc.Catalogue.HasSystem() {
			return doc.Catalogue
		}
	}
	return nil
}

// BooksOf is GameOf, and also returns the ids of the books that Resolve will need. Parsing those takes a while.
func (w *Workspace) BooksOf(r *roster.Roster) (_ *catalogue.Game, ids []string) {
	game := w.GameOf(r)
	if game == nil {
		return nil, nil
	}
	return game, engine.Needs(r, game)
}

// CatalogueUpdate is what taking some catalogue data into the library would do.
type CatalogueUpdate struct {
	catalogue.Update
	Was     *catalogue.Game // nil if the game is new to the library
	Impacts []string        // a sentence for each warband that it changes
}

// Imported says what becomes of the data if the update is taken.
func (u CatalogueUpdate) Imported() Imported {
	return Imported{Summary: document.Document{Catalogue: u.Game}.Summary(), Added: len(u.Changes) > 0}
}

// PreviewCatalogue works out what some files would do to the library's data for their game, and to its warbands.
// A file of an earlier revision than the library's is passed over, unless evenOlder is set.
func (w *Workspace) PreviewCatalogue(ctx context.Context, files *catalogue.Game, evenOlder bool) CatalogueUpdate {
	held, _ := w.Get(document.CatalogueID(files.ID)) // data that is damaged is as good as none
	update := CatalogueUpdate{Update: held.Catalogue.With(files, evenOlder), Was: held.Catalogue}
	if len(update.Changes) == 0 || !update.Game.HasSystem() {
		return update
	}
	w.mu.Lock()
	ids := w.warbandIDs(pack.Imported)
	w.mu.Unlock()
	for doc := range w.survey(ctx, ids) {
		r := doc.Roster
		if !engine.IsFor(r, update.Game.ID, update.Game.Name()) {
			continue
		}
		if effect := impact.Between(w.Resolve(r), tree.ResolveFrom(r, update.Game)); effect != "" {
			update.Impacts = append(update.Impacts, r.Title()+": "+effect+".")
		}
	}
	return update
}

// TakeCatalogue puts an update in force. The data that it replaces goes to the bin. It fails as Put does.
func (w *Workspace) TakeCatalogue(update CatalogueUpdate) error {
	doc := document.Document{Catalogue: update.Game}
	return w.edit(func() error {
		if err := w.admit(doc); err != nil {
			return err
		}
		w.replace(doc)
		return nil
	})
}

// importCatalogue is Import for catalogue data, which joins what the library has of its game.
func (w *Workspace) importCatalogue(files *catalogue.Game) (Imported, error) {
	update := w.PreviewCatalogue(context.Background(), files, false)
	imported := update.Imported()
	if !imported.Added {
		return imported, nil
	}
	if err := w.TakeCatalogue(update); err != nil {
		return Imported{}, err
	}
	return imported, w.Flush()
}

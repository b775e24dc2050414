package shell

import (
	"context"
	"fmt"
	"slices"

	"muster/data/workspace"
	"muster/roster"
	"muster/roster/catalogue"
	"muster/roster/document"
)

// AskToImportFolder lets the player choose a folder of catalogue data, and imports it.
func (sh *Shell) AskToImportFolder() {
	sh.ChooseFolder(sh.folder(settingFolder), func(path string) { sh.ImportFiles(path) })
}

// importCatalogues reads catalogue data, and offers what it holds of each game.
func (sh *Shell) importCatalogues(paths []string) {
	sh.WithProgress("Reading the catalogues", func(ctx context.Context, progress catalogue.Progress) func() {
		games, warnings, err := catalogue.Read(ctx, paths, progress)
		var updates []workspace.CatalogueUpdate
		for _, game := range games {
			updates = append(updates, sh.Workspace.PreviewCatalogue(ctx, game, false))
		}
		return func() {
			if err != nil {
				sh.Fail("That cannot be imported", err)
			}
			for _, update := range updates {
				sh.offerCatalogue(update)
				warnings = append(warnings, update.Older...)
			}
			if warnings != nil {
				sh.Tell("About this import", Abridged(warnings, 8))
			}
		}
	})
}

// offerCatalogue takes data that replaces nothing and touches no warband. For any other, it asks first.
func (sh *Shell) offerCatalogue(update workspace.CatalogueUpdate) {
	name := update.Game.Name()
	switch {
	case len(update.Changes) == 0:
		sh.Status.Say("You have that data for " + name + " already.")
	case !update.Replaces && update.Impacts == nil:
		sh.takeCatalogue(update)
	default:
		text := Abridged(update.Changes, 5) + "\n\nNo warband of yours is affected."
		if update.Impacts != nil {
			text = Abridged(update.Changes, 5) + "\n\nIf you take it:\n" + Abridged(update.Impacts, 8)
		}
		sh.recommend("Take this data for "+name+"?", text, choice{"Take it", func() { sh.takeCatalogue(update) }})
	}
}

func (sh *Shell) takeCatalogue(update workspace.CatalogueUpdate) {
	if !sh.Made(sh.Workspace.TakeCatalogue(update)) {
		return
	}
	id := document.CatalogueID(update.Game.ID)
	sh.ShowCatalogue(id)
	news := fmt.Sprintf("Added the data for %s.", update.Game.Name())
	if update.Was == nil {
		sh.Status.Say(news)
		return
	}
	sh.Status.Offer(news, "Undo", func() { sh.Workspace.Replace(document.Document{Catalogue: update.Was}) })
}

// WithBooks calls use once some of a game's catalogues are parsed. If that takes work, the player sees its progress.
func (sh *Shell) WithBooks(game *catalogue.Game, ids []string, use func()) {
	if game.IsLoaded(ids) {
		use()
		return
	}
	ids = slices.Clone(ids)
	sh.WithProgress("Opening "+game.Name(), func(ctx context.Context, progress catalogue.Progress) func() {
		_ = game.Load(ctx, ids, progress) // whatever asks for a book that cannot be read is told why
		return use
	})
}

// WhenReady calls use once the catalogues that a warband needs, if any, are parsed.
func (sh *Shell) WhenReady(r *roster.Roster, use func()) {
	game, ids := sh.Workspace.BooksOf(r)
	if game == nil {
		use()
		return
	}
	sh.WithBooks(game, ids, use)
}

package warbands

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/roster"
	"muster/roster/catalogue"
	"muster/roster/catalogue/engine"
	"muster/roster/document"
	"muster/roster/tree"
	"muster/rules/english"
	"muster/ui/internal/shell"
	"muster/ui/internal/widgets"
)

// CreateFrom opens a new warband for a game of catalogues.
// It asks from which, unless one is given or there is only one.
func (s *Screen) CreateFrom(game *catalogue.Game, catalogueID string) {
	s.withBook(game, catalogueID, func(book *catalogue.Book) {
		empty, err := engine.New(game, "New warband")
		if err != nil {
			s.shell.Fail("That cannot be opened", err)
			return
		}
		// A limit of 0 is how some data asks the player for one, and would only warn of the first unit.
		empty.Import.Limits = slices.DeleteFunc(empty.Import.Limits, func(p roster.Price) bool {
			return p.Kind == empty.SystemInfo.Currency
		})
		w := tree.ResolveFrom(empty, game)
		s.pickForce(w.Army.Root, book, func(edit engine.Edit) {
			started, _, err := w.Change(edit)
			if err != nil {
				s.shell.Fail("That cannot be started", err)
				return
			}
			s.start(started.Roster)
		})
	})
}

// picksOfGames offers a new warband for each game whose catalogues are in the library.
func (s *Screen) picksOfGames() (picks []widgets.Pick) {
	for _, listed := range s.shell.Workspace.List(document.KindCatalogue) {
		create := func(doc document.Document) { s.CreateFrom(doc.Catalogue, "") }
		picks = append(picks, widgets.Pick{
			Name: listed.Name, Detail: "From BattleScribe data", Chosen: func() { s.shell.With(listed.ID, create) },
		})
	}
	return picks
}

// withBook calls use with one of a game's catalogues, once that is parsed. For the id "", it asks which.
func (s *Screen) withBook(game *catalogue.Game, id string, use func(*catalogue.Book)) {
	playable := game.Playable()
	if id == "" && len(playable) > 1 {
		var picks []widgets.Pick
		for _, each := range playable {
			picks = append(picks, widgets.Pick{
				Name: each.Name, Detail: fmt.Sprint("Revision ", each.Revision),
				Chosen: func() { s.withBook(game, each.ID, use) },
			})
		}
		widgets.ShowPicker(s.shell.Window.Canvas(), "From which catalogue?", picks)
		return
	}
	if id == "" && len(playable) == 1 {
		id = playable[0].ID
	}
	id = cmp.Or(id, game.ID)
	s.shell.WithBooks(game, []string{id, game.ID}, func() {
		book, err := game.Book(id)
		if err != nil {
			s.shell.Fail("That cannot be opened", err)
			return
		}
		use(book)
	})
}

// pickForce asks which kind of force to add to an army or to a force, unless there is only one.
func (s *Screen) pickForce(parent *engine.Node, book *catalogue.Book, add func(engine.Edit)) {
	var picks []widgets.Pick
	for _, offer := range parent.ForceOffers(book) {
		edit := engine.AddForce{To: parent.Place(), Catalogue: book.ID, Entry: offer.Option.Path}
		picks = append(picks, widgets.Pick{
			Name: offer.Name, Detail: rolesOf(offer.Option), Chosen: func() { add(edit) },
		})
	}
	switch len(picks) {
	case 0:
		s.shell.Tell("There is no force to add", book.Name+" offers no kind of force here, as the warband stands.")
	case 1:
		picks[0].Chosen()
	default:
		widgets.ShowPicker(s.shell.Window.Canvas(), "Which kind of force?", picks)
	}
}

func rolesOf(force *catalogue.Option) string {
	var names []string
	for _, role := range force.Roles() {
		if !role.Hidden {
			names = append(names, role.Name)
		}
	}
	return strings.Join(names, ", ")
}

// addForce adds a force to the army, from any catalogue, or to a force, from that force's own.
func (b *builder) addForce(parent *engine.Node) {
	id := ""
	if parent.Kind == catalogue.Force {
		id = parent.Book.ID
	}
	b.addForceFrom(parent, id)
}

func (b *builder) addForceFrom(parent *engine.Node, catalogueID string) {
	b.screen.withBook(b.resolved.Game(), catalogueID, func(book *catalogue.Book) {
		b.screen.pickForce(parent, book, func(edit engine.Edit) { b.changeEntries(edit) })
	})
}

// forcesLabel names the warband's one force, or counts them.
func forcesLabel(army *engine.Army) string {
	forces := army.Forces()
	if len(forces) == 1 {
		return widgets.Shorten(forces[0].Title(), 28)
	}
	return english.Counted(len(forces), "force")
}

func (b *builder) forcesMenu() *fyne.Menu {
	army := b.resolved.Army
	menu := fyne.NewMenu("", fyne.NewMenuItem("Add a force…", func() { b.addForce(army.Root) }))
	for _, force := range army.Forces() {
		item := fyne.NewMenuItem(widgets.Shorten(force.Title(), 50), nil)
		item.ChildMenu = b.forceMenu(force)
		menu.Items = append(menu.Items, item)
	}
	var limits []*fyne.MenuItem
	for _, costType := range army.CostTypes() {
		if army.IsShown(costType) && costType.Name != b.resolved.Pack.Money() {
			limits = append(limits, fyne.NewMenuItem("Limit on "+costType.Name+"…", func() { b.askForLimit(costType) }))
		}
	}
	if limits != nil {
		menu.Items = append(append(menu.Items, fyne.NewMenuItemSeparator()), limits...)
	}
	return menu
}

func (b *builder) forceMenu(force *engine.Node) *fyne.Menu {
	sh, place := b.screen.shell, force.Place()
	menu := fyne.NewMenu("")
	add := func(label string, do func()) { menu.Items = append(menu.Items, fyne.NewMenuItem(label, do)) }
	if force.Book != nil {
		add("Add a unit…", func() { b.addEntryTo(force) })
	}
	if !force.IsLost() && len(force.Option.ForceOptions()) > 0 {
		add("Add a force within it…", func() { b.addForce(force) })
		add("Add one from another catalogue…", func() { b.addForceFrom(force, "") })
	}
	add("Rename…", func() {
		sh.AskFor("Rename the force", "Rename", force.Title(), func(name string) error {
			b.changeEntries(engine.Customise{At: place, Name: strings.TrimSpace(name), Notes: force.Notes})
			return nil
		})
	})
	add("Duplicate", func() { b.changeEntries(engine.Copy{Of: place}) })
	add("Remove", func() {
		if b.changeEntries(engine.Remove{At: place}) {
			sh.Status.Offer("Removed "+force.Title()+".", "Undo", b.screen.Undo)
		}
	})
	return menu
}

func (b *builder) askForLimit(costType *catalogue.CostType) {
	old := ""
	if limit, isSet := b.resolved.Army.Limit(costType); isSet {
		old = limit.Grouped()
	}
	b.screen.shell.AskFor("Limit on "+costType.Name, "Set", old, func(text string) error {
		limit, err := shell.TypedAmount(text)
		if err != nil || limit < 0 {
			return errors.New("the limit is a number such as 12, or empty for none")
		}
		if strings.TrimSpace(text) == "" {
			limit = -1
		}
		b.changeEntries(engine.SetLimit{CostType: costType.ID, Limit: limit})
		return nil
	})
}

// roleCounts writes how many a force has of each role that it limits, as in "HQ 1 of 1 to 2".
func roleCounts(force *engine.Node) string {
	var counts []string
	for _, role := range force.RoleCounts() {
		if rangeOf(role) != "" && (role.Most != 0 || role.Count > 0) {
			counts = append(counts, fmt.Sprint(role.Name, " ", role.Count, " of ", rangeOf(role)))
		}
	}
	return strings.Join(counts, " · ")
}

// forceInView returns the force of the chosen unit, or else the first. It is nil if there is none.
func (b *builder) forceInView() *engine.Node {
	if b.at >= 0 {
		return b.node().Parent
	}
	if forces := b.resolved.Army.Root.Forces; len(forces) > 0 {
		return forces[0]
	}
	return nil
}

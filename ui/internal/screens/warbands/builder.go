package warbands

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster"
	"muster/roster/catalogue/engine"
	"muster/roster/document"
	"muster/roster/statcard"
	"muster/roster/tree"
	"muster/rules/pack"
	"muster/ui/internal/page"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
	"muster/ui/printouts"
)

// builder is one warband being built: its units, the chosen unit, and its card.
type builder struct {
	screen      *Screen
	resolved    *tree.Warband
	at          int    // the chosen unit; -1 while there is none
	run         string // the field that is being typed in, while its edit is shown
	detailLines int    // under each name in the list of units

	view                   *fyne.Container
	header                 *header
	units                  *widget.List
	copy, up, down, remove *widget.Button
	form                   *unitForm
	card                   *widgets.Preview
	receipt                *receipt
	portrait               *portrait
	record                 *record
	fontWarning            *widgets.Text
	detail, empty          fyne.CanvasObject
}

func newBuilder(s *Screen, resolved *tree.Warband) *builder {
	noun := "Card"
	if _, own := printouts.Own(s.printouts, resolved.Pack.ID); own {
		noun = "Page"
	}
	b := &builder{
		screen:      s,
		detailLines: 1,
		resolved:    resolved,
		receipt:     newReceipt(),
		card:        widgets.NewPreview(noun),
		fontWarning: widgets.Warning(""),
	}
	b.at = slices.IndexFunc(resolved.Units, func(u tree.Unit) bool { return !u.Option })
	b.portrait, b.record = newPortrait(b), newRecord(b)
	b.header, b.form = newHeader(b), newUnitForm(b)
	b.units = widgets.NewList(widgets.Rows{
		Detailed:    true,
		DetailLines: func() int { return b.detailLines },
		Length:      func() int { return len(b.resolved.Units) },
		Row:         b.row,
		Tapped: func(i int) {
			b.at = i
			b.show(true)
		},
	})
	b.copy = widgets.Subtle("Duplicate", theme.ContentCopyIcon(), b.copyUnit)
	b.up = widgets.Subtle("", theme.MoveUpIcon(), func() { b.move(-1) })
	b.down = widgets.Subtle("", theme.MoveDownIcon(), func() { b.move(1) })
	b.remove = widgets.Subtle("", theme.DeleteIcon(), b.deleteUnit)

	paste := func() { s.showPaste(b.resolved.Roster, "", s.clipboardList(b.resolved.Pack.ID)) }
	addButton := widget.NewButtonWithIcon("Add a unit", theme.ContentAddIcon(), b.addUnit)
	pasteButton := widget.NewButton("Paste", paste)
	pasteButton.Hidden = resolved.Offers.Entries
	adding := widgets.Line(nil, addButton, pasteButton)
	tools := widgets.Column(widgets.Near, widgets.Line(b.copy, nil, container.NewHBox(b.up, b.down, b.remove)), adding)
	portraitLine := widgets.Line(b.portrait.view, widgets.Middle(b.record.ofUnit), nil)
	underCard := widgets.Column(widgets.Near, b.fontWarning, portraitLine, b.receipt.view)
	cardSide := widgets.Under(nil, b.card.View, underCard)
	b.detail = widgets.Across([]float32{1.8, 1}, widgets.Panel(b.form.view), cardSide)
	b.empty = widgets.Panel(widgets.Empty(style.Banner, "No units yet", "Add a unit, then choose its stats and gear.",
		widgets.Primary("Add the first unit", theme.ContentAddIcon(), b.addUnit)))
	if !resolved.Offers.NewUnits {
		adding.Hidden, b.copy.Hidden = true, true
		b.empty = widgets.Panel(widgets.Empty(style.Banner, "No units left",
			"Undo brings them back, and so does importing the roster again."))
	}
	b.view = widgets.Under(b.header.view,
		widgets.Line(widgets.Wide(unitListWidth, widgets.Panel(widgets.Under(nil, b.units, tools))),
			widgets.Line(widgets.Gap(2), container.NewStack(b.detail, b.empty), nil), nil), nil)
	return b
}

// load shows a version of the warband, with the given unit chosen if it has it.
func (b *builder) load(resolved *tree.Warband, unit string) {
	b.resolved = resolved
	if i := slices.IndexFunc(resolved.Roster.Units, func(u roster.Unit) bool { return u.ID == unit }); i >= 0 {
		b.at = i
	}
	b.show(true)
	b.record.follow()
}

// unitID returns the id of the chosen unit, or "".
func (b *builder) unitID() string {
	if b.at < 0 {
		return ""
	}
	return b.resolved.Units[b.at].Unit.ID
}

// change applies an edit, stores the result and shows it. An edit that is being typed names its field as run:
// such edits are undone together, and the field is not redrawn.
func (b *builder) change(run string, edit roster.Edit) {
	b.changeAndChoose(run, edit, b.at)
}

// changeAndChoose is change for an edit after which the unit at another position is the chosen one.
// It returns false if the edit is refused.
func (b *builder) changeAndChoose(run string, edit roster.Edit, at int) bool {
	r, err := roster.Apply(b.resolved.Roster, b.resolved.Pack, edit)
	if err != nil {
		b.screen.shell.Fail("That cannot be changed", err)
		return false
	}
	return b.take(b.screen.shell.Workspace.Resolve(r), run, at)
}

// take stores a changed warband and shows it, with the unit at a position chosen. It returns false if that is refused.
func (b *builder) take(changed *tree.Warband, run string, at int) bool {
	before, chosen, place := b.resolved, b.at, b.unitID()
	b.resolved, b.at = changed, min(at, len(changed.Units)-1)
	if !b.screen.history.Put(document.Document{Roster: changed.Roster}, place, run) {
		b.resolved, b.at = before, chosen
		b.show(true)
		return false
	}
	b.run = run
	b.show(run == "")
	b.run = ""
	return true
}

// changeUnit is change for the chosen unit.
func (b *builder) changeUnit(run string, edit roster.UnitEdit) {
	if b.at >= 0 {
		b.change(run, roster.EditUnit{Unit: b.at, Edit: edit})
	}
}

func (b *builder) show(afresh bool) {
	defer widgets.Relayout(b.view)
	count := len(b.resolved.Units)
	b.at = min(max(b.at, 0), count-1)
	b.header.show(afresh)
	b.fitRows()
	b.units.Refresh()
	widgets.SetVisible(b.detail, count > 0)
	widgets.SetVisible(b.empty, count == 0)
	widgets.SetEnabled(b.copy, count > 0)
	widgets.SetEnabled(b.remove, count > 0)
	widgets.SetEnabled(b.up, b.canMove(-1))
	widgets.SetEnabled(b.down, b.canMove(1))
	if count == 0 {
		return
	}
	b.units.ScrollTo(b.at)
	b.form.show(afresh)
	b.receipt.show(b.resolved, b.at)
	b.portrait.show()
	b.record.showUnit()
	card := printouts.Document{Pages: b.sheets()}
	for _, c := range statcard.WithMembers(b.resolved, b.at) {
		card.Pages = append(card.Pages, printouts.Faces(c, printouts.Poker, b.screen.shell.Workspace.Photo)...)
	}
	b.card.Put(card.Pages)
	b.fontWarning.SetOrHide(card.Warning())
}

// sheets lays out the system's own sheet for one model of the chosen unit, if it has one.
func (b *builder) sheets() []*page.Page {
	sheet, own := printouts.Own(b.screen.printouts, b.resolved.Pack.ID)
	if !own {
		return nil
	}
	model := *b.resolved.Units[b.at].Unit
	if !model.IsSquad() {
		model.Count = 1
	}
	return sheet.Lay(
		printouts.ForWarbands(nil, tree.Resolve(&roster.Roster{Units: []roster.Unit{model}}, b.resolved.Pack))).Pages
}

// addUnit offers the pack's templates, if it has any.
func (b *builder) addUnit() {
	if b.resolved.Offers.Entries {
		b.addEntry()
		return
	}
	p := b.resolved.Pack
	add := func(u roster.Unit) {
		b.addAndName(roster.AddUnits{Units: []roster.Unit{u}}, len(b.resolved.Units))
	}
	fresh := func() { add(roster.NewUnit(p, cmp.Or(p.PlainUnit, "New unit"))) }
	if len(p.Templates) == 0 {
		fresh()
		return
	}
	var picks []widgets.Pick
	for _, t := range b.resolved.Templates() {
		pick := b.pickOfTemplate(t)
		pick.Chosen = func() { add(roster.FromTemplate(p, t)) }
		picks = append(picks, pick)
	}
	switch {
	case p.PlainUnit != "":
		picks = slices.Insert(picks, 0, b.pickOfPlainUnit(fresh))
	case !p.OnlyTemplates():
		own := widgets.Pick{Name: "A unit of your own", Detail: "You choose its stats and its gear", Chosen: fresh}
		picks = append(picks, withOutlook(own, b.resolved.OutlookOfNew(roster.NewUnit(p, ""))))
	}
	widgets.ShowPicker(b.screen.shell.Window.Canvas(), "Add a unit", picks)
}

// pickOfPlainUnit offers a unit without a template, in a game that has a name for one.
func (b *builder) pickOfPlainUnit(chosen func()) widgets.Pick {
	p := b.resolved.Pack
	unit := roster.NewUnit(p, p.PlainUnit)
	sample := tree.Resolve(&roster.Roster{Units: []roster.Unit{unit}}, p)
	pick := widgets.Pick{Name: p.PlainUnit, Detail: "You choose its stats and its gear", Chosen: chosen}
	if sample.Priced() {
		pick.Price = sample.Total.Grouped() + tree.Star(sample.Units[0].Any(hasAssumedCost))
	}
	return withOutlook(pick, b.resolved.OutlookOfNew(unit))
}

func hasAssumedCost(n *tree.Node) bool { return n.Assumed && n.Cost != 0 }

// pickOfTemplate offers a new unit, at its price in this warband, with what it would count towards or break.
func (b *builder) pickOfTemplate(t *pack.Template) widgets.Pick {
	p := b.resolved.Pack
	sample := tree.Sample(p, t)
	model := sample.Model(0)
	pick := widgets.Pick{
		Name:   model.Sized(),
		Detail: cmp.Or(model.Profile(), "Its stats are blank, for you to fill in"),
		Words:  strings.Join(model.Gear(), " "),
	}
	price := sample.Total
	if b.resolved.HasRules() {
		outlook := b.resolved.OutlookOfNew(roster.FromTemplate(p, t))
		price, pick = outlook.Price, withOutlook(pick, outlook)
	}
	if sample.Priced() {
		pick.Price = price.Grouped()
	}
	return pick
}

// withOutlook puts what a choice would count towards, or the rules that it would break, before its other details.
func withOutlook(pick widgets.Pick, outlook tree.Outlook) widgets.Pick {
	pick.Warns = len(outlook.Breaks) > 0
	if pick.Warns {
		pick.Detail = outlook.String()
	} else {
		pick.Detail = page.Joined(" · ", outlook.String(), pick.Detail)
	}
	return pick
}

// addAndName makes an edit that adds a unit at a position, chooses that unit, and lets the player type its name.
func (b *builder) addAndName(add roster.Edit, at int) {
	if b.changeAndChoose("", add, at) {
		b.form.name.Retype(b.screen.shell.Window.Canvas())
	}
}

func (b *builder) copyUnit() {
	if b.resolved.Offers.Entries {
		b.changeEntries(engine.Copy{Of: b.node().Place()})
		return
	}
	b.addAndName(roster.CopyUnit{Unit: b.at}, b.at+1)
}

func (b *builder) move(by int) {
	b.changeAndChoose("", roster.MoveUnit{From: b.at, To: b.at + by}, b.at+by)
}

func (b *builder) deleteUnit() {
	name := b.resolved.Units[b.at].Unit.Title()
	if b.resolved.Offers.Entries {
		b.changeEntries(engine.Remove{At: b.node().Place()})
	} else {
		b.change("", roster.RemoveUnit{Unit: b.at})
	}
	b.screen.shell.Status.Offer("Deleted "+name+".", "Undo", b.screen.Undo)
}

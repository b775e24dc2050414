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
	"muster/roster/document"
	"muster/rules/game"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
	"muster/ui/internal/page"
	"muster/ui/paper"
)

// builder is one warband being built: its units, the chosen unit, and its card.
type builder struct {
	screen *Screen
	bill   *roster.Bill
	at     int // the chosen unit; -1 while there is none

	view                   *fyne.Container
	header                 *header
	units                  *widget.List
	copy, up, down, remove *widget.Button
	form                   *unitForm
	card                   *kit.Preview
	receipt                *receipt
	portrait               *portrait
	record                 *record
	fontWarning            *kit.Text
	detail, empty          fyne.CanvasObject
}

func newBuilder(s *Screen, bill *roster.Bill) *builder {
	noun := "Card"
	if _, own := paper.Own(s.printouts, bill.Pack.ID); own {
		noun = "Page"
	}
	b := &builder{screen: s, bill: bill, receipt: newReceipt(), card: kit.NewPreview(noun), fontWarning: kit.Warning("")}
	b.at = slices.IndexFunc(bill.Units, func(u roster.UnitBill) bool { return !u.Unit.Option() })
	b.portrait, b.record = newPortrait(b), newRecord(b)
	b.header, b.form = newHeader(b), newUnitForm(b)
	b.units = kit.NewList(kit.Rows{Detailed: true, Length: func() int { return len(b.bill.Units) }, Row: b.row, Tapped: func(i int) {
		b.at = i
		b.show(true)
	}})
	b.copy = kit.Subtle("Duplicate", theme.ContentCopyIcon(), func() {
		b.addAndName(func(r *roster.Roster) {
			r.DuplicateUnit(b.at)
			b.at++
		})
	})
	b.up = kit.Subtle("", theme.MoveUpIcon(), func() { b.move(-1) })
	b.down = kit.Subtle("", theme.MoveDownIcon(), func() { b.move(1) })
	b.remove = kit.Subtle("", theme.DeleteIcon(), b.deleteUnit)

	paste := func() { s.showPaste(b.bill.Roster, "", s.clipboardList(b.bill.Pack.ID)) }
	adding := kit.Line(nil, widget.NewButtonWithIcon("Add a unit", theme.ContentAddIcon(), b.addUnit), widget.NewButton("Paste", paste))
	tools := kit.Column(kit.Near, kit.Line(b.copy, nil, container.NewHBox(b.up, b.down, b.remove)), adding)
	b.detail = kit.Across([]float32{1.8, 1}, kit.Panel(b.form.view), kit.Under(nil, b.card.View, kit.Column(kit.Near, b.fontWarning, kit.Line(b.portrait.view, kit.Middle(b.record.ofUnit), nil), b.receipt.view)))
	b.empty = kit.Panel(kit.Empty(look.Banner, "No units yet", "Add a unit, then choose its stats and gear.",
		kit.Primary("Add the first unit", theme.ContentAddIcon(), b.addUnit)))
	if bill.Roster.Import != nil {
		adding.Hidden, b.copy.Hidden = true, true
		b.empty = kit.Panel(kit.Empty(look.Banner, "No units left", "Undo brings them back, and so does importing the roster again."))
	}
	b.view = kit.Under(b.header.view,
		kit.Line(kit.Wide(232, kit.Panel(kit.Under(nil, b.units, tools))), kit.Line(kit.Gap(2), container.NewStack(b.detail, b.empty), nil), nil), nil)
	return b
}

// load shows a version of the warband, with the given unit chosen if it has it.
func (b *builder) load(bill *roster.Bill, unit string) {
	b.bill = bill
	if i := slices.IndexFunc(bill.Roster.Units, func(u roster.Unit) bool { return u.ID == unit }); i >= 0 {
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
	return b.bill.Units[b.at].Unit.ID
}

// change makes an edit. One that is typed names its run: the letters are undone
// together, and the field being typed in is left as it is. It returns false if the edit is refused.
func (b *builder) change(run string, edit func(*roster.Roster)) bool {
	before, chosen, place := b.bill, b.at, b.unitID()
	r := before.Roster.Clone()
	edit(r)
	r.Remember(before.Pack)
	b.bill = b.screen.desk.Workspace.Cost(r)
	if !b.screen.history.Put(document.Document{Roster: r}, place, run) {
		b.bill, b.at = before, chosen
		b.show(true)
		return false
	}
	b.show(run == "")
	return true
}

func (b *builder) changeUnit(run string, edit func(*roster.Unit)) {
	if b.at >= 0 {
		b.change(run, func(r *roster.Roster) {
			r.Units[b.at].PinSlots(b.bill.Pack)
			edit(&r.Units[b.at])
		})
	}
}

func (b *builder) show(afresh bool) {
	defer kit.Relayout(b.view)
	count := len(b.bill.Units)
	b.at = min(max(b.at, 0), count-1)
	b.header.show(afresh)
	b.units.Refresh()
	kit.Reveal(b.detail, count > 0)
	kit.Reveal(b.empty, count == 0)
	kit.Allow(b.copy, count > 0)
	kit.Allow(b.remove, count > 0)
	kit.Allow(b.up, b.at > 0)
	kit.Allow(b.down, b.at < count-1)
	if count == 0 {
		return
	}
	b.units.ScrollTo(b.at)
	b.form.show(afresh)
	b.receipt.show(b.bill, b.at)
	b.portrait.show()
	b.record.showUnit()
	card := paper.Document{Pages: b.sheets()}
	for _, c := range b.bill.UnitCards(b.at) {
		card.Pages = append(card.Pages, paper.Faces(c, paper.Poker, b.screen.desk.Workspace.Photo)...)
	}
	b.card.Put(card.Pages)
	b.fontWarning.Tell(card.Warning())
}

// sheets lays out the game's own sheet for one model of the chosen unit, if it has one.
func (b *builder) sheets() []*page.Page {
	sheet, own := paper.Own(b.screen.printouts, b.bill.Pack.ID)
	if !own {
		return nil
	}
	model := *b.bill.Units[b.at].Unit
	model.Count = 1
	return sheet.Lay(paper.ForWarbands(nil, roster.Cost(&roster.Roster{Units: []roster.Unit{model}}, b.bill.Pack))).Pages
}

func (b *builder) row(i int) kit.RowData {
	u := &b.bill.Units[i]
	var stats []string
	for _, s := range b.bill.Model(i).Stats {
		if s.Section == "" {
			stats = append(stats, s.Text)
		}
	}
	row := kit.RowData{Name: u.Unit.Title(), Detail: strings.Join(stats, " / "), Marked: i == b.at}
	if b.bill.Priced() {
		row.Figure = u.Total.Grouped()
	}
	if u.Unit.Option() {
		row.Ink, row.Detail = look.Muted, cmp.Or(u.Unit.Selection.Options(), "An option of the army")
		if u.Total == 0 {
			row.Figure = ""
		}
	} else if u.Unit.Selection != nil {
		row.Detail = b.bill.Roster.Import.Forces[u.Unit.Force].Name
		if categories := u.Unit.Selection.Categories; categories != nil {
			row.Detail = categories[0]
		}
	}
	if u.Unit.Count > 1 {
		row.Detail = strings.TrimSuffix(game.Counted(u.Unit.Count, "model")+" · "+row.Detail, " · ")
	}
	if len(u.Warnings()) > 0 {
		row.Icon = look.Warning
	} else if u.Ranked() {
		row.Icon = look.Star
	}
	return row
}

// addUnit offers the pack's templates, if it has any.
func (b *builder) addUnit() {
	p := b.bill.Pack
	add := func(u roster.Unit) {
		b.addAndName(func(r *roster.Roster) {
			r.Units = append(r.Units, u)
			b.at = len(r.Units) - 1
		})
	}
	fresh := func() { add(roster.NewUnit(p, "New unit")) }
	if len(p.Templates) == 0 {
		fresh()
		return
	}
	var picks []kit.Pick
	for i := range p.Templates {
		t := &p.Templates[i]
		sample := roster.Sample(p, t)
		model := sample.Model(0)
		pick := kit.Pick{
			Name: t.Name, Detail: cmp.Or(model.Profile(), "Its stats are blank, for you to fill in"), Words: strings.Join(model.Gear(), " "),
			Chosen: func() { add(roster.FromTemplate(p, t)) },
		}
		if sample.Priced() {
			pick.Price = sample.Total.Grouped()
		}
		picks = append(picks, pick)
	}
	picks = append(picks, kit.Pick{Name: "A unit of your own", Detail: "You choose its stats and its gear", Chosen: fresh})
	kit.ShowPicker(b.screen.desk.Window.Canvas(), "Add a unit", picks)
}

// addAndName makes an edit that adds and chooses a unit, and then lets the player type its name.
func (b *builder) addAndName(add func(*roster.Roster)) {
	if b.change("", add) {
		b.form.name.Retype(b.screen.desk.Window.Canvas())
	}
}

func (b *builder) move(by int) {
	b.change("", func(r *roster.Roster) {
		r.MoveUnit(b.at, b.at+by)
		b.at += by
	})
}

func (b *builder) deleteUnit() {
	name := b.bill.Units[b.at].Unit.Title()
	b.change("", func(r *roster.Roster) { r.Units = slices.Delete(r.Units, b.at, b.at+1) })
	b.screen.desk.Status.Offer("Deleted "+name+".", "Undo", b.screen.Undo)
}

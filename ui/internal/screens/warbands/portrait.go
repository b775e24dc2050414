package warbands

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/roster"
	"muster/roster/document"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// portrait gives the chosen unit a photo, rotates it, or takes it away.
type portrait struct {
	builder     *builder
	view        *fyne.Container
	add, change *widget.Button
}

func newPortrait(b *builder) *portrait {
	choose := func() { b.screen.shell.AskForPhoto(func(path string) { b.photograph(b.at, path) }) }
	p := &portrait{builder: b, add: widgets.Subtle("Photo…", style.Camera, choose)}
	p.change = widgets.WithMenu(widgets.Subtle("Photo", style.Camera, nil), func() *fyne.Menu {
		return fyne.NewMenu("", fyne.NewMenuItem("Choose another…", choose),
			fyne.NewMenuItem("Rotate", p.rotate),
			fyne.NewMenuItem("Remove", func() { b.changeUnit("", roster.SetPhoto{}) }))
	})
	p.view = container.NewStack(p.add, p.change)
	return p
}

func (p *portrait) rotate() {
	b := p.builder
	id, ok := b.screen.shell.RotatePhoto(b.resolved.Units[b.at].Unit.Photo, b.resolved.Roster.Photos())
	if ok {
		b.changeUnit("", roster.SetPhoto{Photo: id})
	}
}

func (p *portrait) show() {
	has := p.builder.resolved.Units[p.builder.at].Unit.Photo != ""
	widgets.SetVisible(p.add, !has)
	widgets.SetVisible(p.change, has)
}

const oneAtATime = "A unit has one photo. Drop them one at a time, each on its unit."

// DropPhotos takes pictures that were let go at a point of the window, and reports whether there is a unit to take one.
// That is the unit whose row is there, or else the chosen one.
func (s *Screen) DropPhotos(point fyne.Position, paths []string) bool {
	b := s.builder
	if b == nil || b.at < 0 {
		return false
	}
	row := widgets.RowAt(b.units, point)
	switch {
	case len(paths) > 1:
		s.shell.Status.Say(oneAtATime)
	case row >= 0:
		b.photograph(row, paths[0])
	default:
		b.photograph(b.at, paths[0])
	}
	return true
}

// AskWherePhotosGo is DropPhotos with no point. It lets the player choose the unit, with the chosen one first.
func (s *Screen) AskWherePhotosGo(paths []string) bool {
	b := s.builder
	if b == nil || b.at < 0 {
		return false
	}
	if len(paths) > 1 {
		s.shell.Status.Say(oneAtATime)
		return true
	}
	var picks []widgets.Pick
	for i, u := range b.resolved.Roster.Units {
		pick := widgets.Pick{Name: u.Title(), Detail: "Has no photo yet", Chosen: func() { b.photograph(i, paths[0]) }}
		if u.Photo != "" {
			pick.Detail = "In place of the photo that it has"
		}
		if i == b.at {
			picks = slices.Insert(picks, 0, pick)
		} else {
			picks = append(picks, pick)
		}
	}
	widgets.ShowPicker(s.shell.Window.Canvas(), "Whose photo is this?", picks)
	return true
}

// photograph reads the picture at path and makes it the portrait of the unit at position at. It finds the unit again by
// id, since the warband may change while the file is read.
func (b *builder) photograph(at int, path string) {
	s, unit := b.screen, b.resolved.Units[at].Unit.ID
	s.shell.ReadPhotos(b.resolved.Roster.ID, []string{path}, func(doc document.Document, ids []string) {
		r := doc.Roster.Clone()
		if i := slices.IndexFunc(r.Units, func(u roster.Unit) bool { return u.ID == unit }); i >= 0 {
			r.Units[i].Photo = ids[0]
			s.history.Put(document.Document{Roster: r}, unit, "")
			if s.Current() == r.ID {
				s.open(r.ID, unit)
			}
		}
	})
}

package ui

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/require"

	"muster/data/sqlite/sqlitetest"
	"muster/roster"
	"muster/roster/document"
	"muster/rules/battle"
	"muster/ui/internal/widgets"
)

// BenchmarkInALargeLibrary times what must not grow with it.
func BenchmarkInALargeLibrary(b *testing.B) {
	for _, size := range sqlitetest.Sizes {
		path := sqlitetest.Library(b, systems(), size)
		b.Run(fmt.Sprint("edit/", size), func(b *testing.B) { editAHundredUnits(b, sitDown(b, path)) })
		b.Run(fmt.Sprint("addWeapon/", size), func(b *testing.B) { offerWeapons(b, sitDown(b, path)) })
		for screen, query := range map[string]string{"Warbands": "recon", "Games": "tomb"} {
			b.Run(fmt.Sprint("search", screen, "/", size), func(b *testing.B) {
				search(b, sitDown(b, path), screen, query)
			})
		}
	}
}

// offerWeapons times opening the list of weapons. It also reports the one reading of the library that comes before.
func offerWeapons(b *testing.B, p *player) {
	began := time.Now()
	p.session.shell.Workspace.NamedWeapons(b.Context(), "rogue-planet")
	reading := time.Since(began)
	p.choose("Warbands")
	p.choose("Search")
	p.types("tylo\n")
	for b.Loop() {
		p.tap("Add a weapon")
		p.presses(fyne.KeyEscape)
	}
	b.ReportMetric(reading.Seconds()*1000, "reading-ms")
}

func editAHundredUnits(b *testing.B, p *player) {
	p.choose("Warbands")
	p.choose("Search")
	p.types("tylo\n")
	p.session.shell.With(p.session.warbands().Current(), func(d document.Document) {
		r := d.Roster.Duplicate()
		for len(r.Units) < 100 {
			unit := r.Units[0]
			unit.ID = roster.NewID()
			r.Units = slices.Insert(r.Units, 1, unit)
		}
		p.session.shell.Put(document.Document{Roster: r})
		p.session.warbands().Open(r.ID)
	})
	chips := []fyne.Tappable{p.find("RAT", "2").(fyne.Tappable), p.find("RAT", "3").(fyne.Tappable)}
	for i := 0; b.Loop(); i++ {
		chips[i%2].Tapped(nil)
	}
}

// search times a keystroke. A name and a digit are typed, which fill the window with rows in a library of either size.
// Before each such query the list is refreshed, so that every row has to be made again.
func search(b *testing.B, p *player, screen, query string) {
	p.choose(screen)
	p.choose("Search")
	field, keys := p.find("Search").(*widgets.Entry), ""
	var took []time.Duration
	for n := 1; b.Loop(); keys = keys[1:] {
		if keys == "" {
			b.StopTimer()
			field.SetText("")
			p.session.current.Refresh()
			keys, n = fmt.Sprint(query, " ", n%10), n+1
			b.StartTimer()
		}
		began := time.Now()
		p.types(keys[:1])
		took = append(took, time.Since(began))
	}
	slices.Sort(took)
	b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
}

// inALongGame opens the example battle with its turns played over and over, to so many entries.
func inALongGame(b *testing.B, entries int) *player {
	p := inTheExample(b, func(all []battle.Event) []battle.Event {
		const turnOne, turnThree = 2, 20
		events := all[:turnOne:turnOne]
		for i := 0; len(events) < entries; i++ {
			e := all[turnOne+i%(turnThree-turnOne)]
			e.ID = fmt.Sprint(i)
			events = append(events, e)
		}
		return events
	})
	p.types("next \n")
	return p
}

// BenchmarkLogEntry times one entry, and takes it back off the clock so that the game keeps its length.
func BenchmarkLogEntry(b *testing.B) {
	for name, keys := range map[string]string{"move": "yana move\n", "attack": "yana shoot cannon 45"} {
		last := len(keys) - 1 // the key that logs it
		for _, entries := range []int{20, 2000} {
			b.Run(fmt.Sprint(name, "/", entries), func(b *testing.B) {
				p := inALongGame(b, entries)
				for b.Loop() {
					b.StopTimer()
					p.types(keys[:last])
					b.StartTimer()
					p.types(keys[last:])
					b.StopTimer()
					p.choose("Undo")
					p.presses(fyne.KeyEscape)
					p.presses(fyne.KeyEscape)
					b.StartTimer()
				}
				p.choose("Redo")
				require.Contains(b, p.latest().Text, "Yana Yaya")
			})
		}
	}
}

func BenchmarkStepThroughTheLog(b *testing.B) {
	p := inALongGame(b, 2000)
	p.presses(fyne.KeyPageUp)
	for i := 0; b.Loop(); i++ {
		p.presses([]fyne.KeyName{fyne.KeyPageUp, fyne.KeyPageDown}[i/100%2])
	}
}

func BenchmarkMoveAMarkerOnATerminal(b *testing.B) {
	p := withTwoGargants(b)
	live := p.terminal()
	holes := []fyne.Position{p.spot("Set Boiler Pressure to 2"), p.spot("Set Boiler Pressure to 3")}
	for i := 0; b.Loop(); i++ {
		live.Tapped(&fyne.PointEvent{Position: holes[i%2]})
	}
	p.sees("Boiler Pressure is set to 2")
}

func BenchmarkEditAGargant(b *testing.B) {
	p := withTheMobOpen(b)
	steps := []fyne.Tappable{
		p.find("Command*", theme.ContentAddIcon().Name()).(fyne.Tappable),
		p.find("Command*", theme.ContentRemoveIcon().Name()).(fyne.Tappable),
	}
	for i := 0; b.Loop(); i++ {
		steps[i%2].Tapped(nil)
	}
	p.sees("Command\nreset")
}

package ui

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/rules/game"
)

func BenchmarkEditInAHundredUnits(b *testing.B) {
	p := withTyloOpen(b)
	for range 96 {
		p.tap("Duplicate")
	}
	chips := []fyne.Tappable{p.find("RAT", "2").(fyne.Tappable), p.find("RAT", "3").(fyne.Tappable)}
	for i := 0; b.Loop(); i++ {
		chips[i%2].Tapped(nil)
	}
}

// inALongGame opens the example battle with its turns played over and over, to so many entries.
func inALongGame(b *testing.B, entries int) *player {
	p := inTheExample(b, func(all []game.Event) []game.Event {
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
	for name, keys := range map[string]string{"move": "yana move", "attack": "yana shoot cannon 45"} {
		for _, entries := range []int{20, 2000} {
			b.Run(fmt.Sprint(name, "/", entries), func(b *testing.B) {
				p := inALongGame(b, entries)
				for b.Loop() {
					b.StopTimer()
					p.types(keys)
					b.StartTimer()
					p.types("\n")
					b.StopTimer()
					p.choose("Undo")
					b.StartTimer()
				}
				p.sees("Took back: Yana Yaya")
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
		p.find("Command*", theme.ContentAddIcon().Name()).(fyne.Tappable), p.find("Command*", theme.ContentRemoveIcon().Name()).(fyne.Tappable),
	}
	for i := 0; b.Loop(); i++ {
		steps[i%2].Tapped(nil)
	}
	p.sees("Command\nreset")
}

package ui

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"muster/roster/document"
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

func BenchmarkLogEntry(b *testing.B) {
	for _, entries := range []int{20, 2000} {
		b.Run(fmt.Sprint(entries), func(b *testing.B) {
			p := inTurnOne(b)
			p.desk.With(p.games.Current(), func(d document.Document) {
				g := new(*d.Game)
				for len(g.Events) < entries {
					e := g.Events[0]
					e.ID = fmt.Sprint(len(g.Events))
					g.Events = append(g.Events, e)
				}
				p.desk.Put(document.Document{Game: g})
			})
			p = p.restart()
			p.focus("Add a note, then Enter")
			for b.Loop() {
				p.types("x\n")
			}
		})
	}
}

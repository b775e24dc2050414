package campaigns

import "fyne.io/fyne/v2"

func (p *page) chronicleMenu() *fyne.Menu { return fyne.NewMenu("") }
func (p *page) printSheets(string)        {}

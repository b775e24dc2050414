package warbands

import (
	"cmp"

	"fyne.io/fyne/v2"

	"muster/roster"
	"muster/rules/pack"
	"muster/ui/internal/page"
	"muster/ui/internal/style"
)

var paints = [][2]string{
	{"Black", ""}, {"Crimson", "#9b1c2e"}, {"Rust", "#b5431c"}, {"Yellow", "#e8b923"}, {"Bone", "#e3d9bd"},
	{"Olive", "#66722f"},
	{"Green", "#1f6b3a"}, {"Teal", "#1f6a80"}, {"Blue", "#24479b"}, {"Purple", "#612d86"}, {"Brown", "#654321"},
	{"Steel", "#5b6670"},
}

func swatch(c pack.Colour) fyne.Resource {
	return style.Swatch(cmp.Or(c, pack.Colour(page.Black)).String())
}

// colourMenu offers colours for the warband's cards, sheet and tokens.
func (b *builder) colourMenu() *fyne.Menu {
	paint := func(text string) error {
		colour, err := pack.ParseColour(text)
		if err == nil {
			b.change("", roster.SetColour{Colour: colour})
		}
		return err
	}
	menu := fyne.NewMenu("")
	for _, p := range paints {
		colour, _ := pack.ParseColour(p[1]) // they are all right
		menu.Items = append(menu.Items, fyne.NewMenuItemWithIcon(p[0], swatch(colour), func() { _ = paint(p[1]) }))
	}
	menu.Items = append(menu.Items, fyne.NewMenuItemSeparator(), fyne.NewMenuItem("Another…", func() {
		b.screen.shell.AskFor("A colour, such as #1f6a80", "Use it", b.resolved.Roster.Colour.String(), paint)
	}))
	return menu
}

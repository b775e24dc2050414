// Package style is Muster's theme and icons.
package style

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Colours of Muster's own, beside Fyne's.
const (
	Panel  fyne.ThemeColorName = "muster.panel"
	Muted  fyne.ThemeColorName = "muster.muted"
	Rail   fyne.ThemeColorName = "muster.rail"
	OnRail fyne.ThemeColorName = "muster.onRail"
	Second fyne.ThemeColorName = "muster.second" // the second side of a battle
)

// The colours of the later sides of a battle.
const (
	third   fyne.ThemeColorName = "muster.third"
	fourth  fyne.ThemeColorName = "muster.fourth"
	fifth   fyne.ThemeColorName = "muster.fifth"
	sixth   fyne.ThemeColorName = "muster.sixth"
	seventh fyne.ThemeColorName = "muster.seventh"
)

var sideColours = []fyne.ThemeColorName{theme.ColorNamePrimary, Second, third, fourth, fifth, sixth, seventh}

// Side returns the colour of a side in a battle. Each of seven sides has its own.
func Side(side int) fyne.ThemeColorName { return sideColours[side%len(sideColours)] }

// Mode is the player's choice between light and dark.
type Mode string

// The modes.
const (
	System Mode = ""
	Light  Mode = "light"
	Dark   Mode = "dark"
)

// Theme returns the theme in a mode.
func Theme(mode Mode) fyne.Theme { return musterTheme{theme.DefaultTheme(), mode} }

type musterTheme struct {
	fyne.Theme
	mode Mode
}

// palette holds each colour for light and for dark, as 0xRRGGBBAA.
var palette = map[fyne.ThemeColorName][2]uint32{
	Panel:  {0xfffdf9ff, 0x2a2724ff},
	Muted:  {0x6b655cff, 0xaba397ff},
	Rail:   {0x26231fff, 0x141210ff},
	OnRail: {0xe9e1d2ff, 0xe9e1d2ff},
	Second: {0x1f6a80ff, 0x62b6ccff},

	third:   {0x4a7018ff, 0x9cc95cff},
	fourth:  {0x7442a8ff, 0xbf9cf0ff},
	fifth:   {0x856400ff, 0xe3c84fff},
	sixth:   {0xb02a72ff, 0xf28cc0ff},
	seventh: {0x4d5566ff, 0xb4bccbff},

	theme.ColorNameBackground:          {0xefeae0ff, 0x1d1b19ff},
	theme.ColorNameForeground:          {0x24211eff, 0xefe9deff},
	theme.ColorNamePrimary:             {0xb5431cff, 0xec8253ff},
	theme.ColorNameForegroundOnPrimary: {0xffffffff, 0x1d1b19ff},
	theme.ColorNameHyperlink:           {0xb5431cff, 0xec8253ff},
	theme.ColorNameButton:              {0xe4ddcfff, 0x3d3934ff},
	theme.ColorNameDisabledButton:      {0xece7dcff, 0x2f2c28ff},
	theme.ColorNameDisabled:            {0xa69f92ff, 0x746d64ff},
	theme.ColorNameInputBackground:     {0xffffffff, 0x211f1cff},
	theme.ColorNameInputBorder:         {0x9a9283ff, 0x968d80ff},
	theme.ColorNamePlaceHolder:         {0x8a8377ff, 0x8d857aff},
	theme.ColorNameSeparator:           {0xe0d9cbff, 0x3a3631ff},
	theme.ColorNameSelection:           {0xb5431c2b, 0xec82533a},
	theme.ColorNameFocus:               {0xb5431c40, 0xec825350},
	theme.ColorNameMenuBackground:      {0xfffdf9ff, 0x322e2aff},
	theme.ColorNameOverlayBackground:   {0xfffdf9ff, 0x2e2b27ff},
	theme.ColorNameScrollBar:           {0x6b655c90, 0xaba39790},
	theme.ColorNameScrollBarBackground: {0x6b655c18, 0xaba39718},
	theme.ColorNameShadow:              {0x24211e30, 0x00000060},
	theme.ColorNameWarning:             {0x935a00ff, 0xf0b845ff},
	theme.ColorNameError:               {0xb3261eff, 0xff8a7eff},
	theme.ColorNameSuccess:             {0x3f7030ff, 0x8dc373ff},
}

func (t musterTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch t.mode {
	case Light:
		variant = theme.VariantLight
	case Dark:
		variant = theme.VariantDark
	}
	pair, ok := palette[name]
	if !ok {
		return t.Theme.Color(name, variant)
	}
	c := pair[0]
	if variant == theme.VariantDark {
		c = pair[1]
	}
	return color.NRGBA{uint8(c >> 24), uint8(c >> 16), uint8(c >> 8), uint8(c)}
}

// Sizes of text for reading from afar.
const (
	SizeLarge fyne.ThemeSizeName = "muster.large"
	SizeHuge  fyne.ThemeSizeName = "muster.huge"
)

var sizes = map[fyne.ThemeSizeName]float32{
	SizeLarge: 19,
	SizeHuge:  34,

	theme.SizeNameText:            13,
	theme.SizeNameCaptionText:     11,
	theme.SizeNameSubHeadingText:  16,
	theme.SizeNameHeadingText:     22,
	theme.SizeNameInnerPadding:    7,
	theme.SizeNameLineSpacing:     2,
	theme.SizeNameInlineIcon:      18,
	theme.SizeNameScrollBar:       10,
	theme.SizeNameModalBlurRadius: 0,
}

func (t musterTheme) Size(name fyne.ThemeSizeName) float32 {
	if size, ok := sizes[name]; ok {
		return size
	}
	return t.Theme.Size(name)
}

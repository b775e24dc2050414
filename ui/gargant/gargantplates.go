package gargant

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"muster/rules/battle"
	"muster/rules/systems/gargant"
	"muster/ui/internal/page"
)

// hullArea is an area with structure.
type hullArea struct {
	gargant.Area
	location string
	rule     string
	trim     func(*page.Page, page.Rect)
}

var (
	head       = hullArea{gargant.Head, "1", "*No Krew:* −1 to orders. *Three or more:* +1 to orders.", face}
	trunk      = hullArea{gargant.Body, "2", "*Krew here* only make repairs and fight fires.", stripes}
	engineRoom = hullArea{
		gargant.EngineRoom, "3", "*No Krew:* no Power to Stabilisers or Locomotors; End: pressure −D3.", stripes,
	}
)

// krewRule returns an area's rule for its Krew. On screen it returns what the present Krew give it instead.
func (m *machine) krewRule(a gargant.Area, width float64, rule string) []page.Row {
	if !m.terse {
		return prose(width, rule)
	}
	gives := m.Gives(a)
	style := page.Bold(7.5, [...]color.RGBA{page.Rust, page.Black, green}[gives.Worth+1])
	menders := ""
	if gives.Menders > 0 {
		menders = fmt.Sprintf("%d can repair", gives.Menders)
	}
	return []page.Row{{Height: 3.2, Draw: func(p *page.Page, x, y float64) {
		p.Text(x+0.4, y+2.4, style, gives.Text)
		p.TextRight(x+width-0.4, y+2.4, plain, menders)
	}}}
}

func (m *machine) hull(a hullArea, width float64) plate {
	pl := m.area(a.Area, a.location, a.trim)
	pl.rows = slices.Concat(
		[]page.Row{m.bands(a.Area, width), breath},
		m.structure(a.Area, width), []page.Row{breath},
		m.spaces(a.Area, width), []page.Row{breath, m.critical(a.Area, width), breath},
		m.krewRule(a.Area, width, a.rule),
	)
	return pl
}

// structure lays out a track that counts the points that are lost. Its last holes may add to armour rolls.
func (m *machine) structure(a gargant.Area, width float64) []page.Row {
	damage := m.Damage(a)
	return m.structureHoles(damage.Max, m.star(a.Stat("structure")), width, func(p *page.Page, holes []page.Rect) {
		for i, r := range holes {
			label, fill := m.weakening(a, i+1, strconv.Itoa(i+1))
			if i < damage.Value {
				hole(p, r, page.Rust, page.White, label)
			} else {
				hole(p, r, fill, page.Black, label)
			}
		}
		m.tallySpots(damage, holes)
	})
}

func (m *machine) weaponRows(a gargant.Area, w gargant.Weapon, width float64) []page.Row {
	return slices.Concat(
		m.weaponFigures(a, w, m.printed(a.Stat("repair")), width),
		m.spaces(a, width), []page.Row{breath},
		m.krewRule(a, width, "*No Krew:* −1 to hit. *Three or more:* gains Maximal Fire."),
	)
}

func (m *machine) critical(a gargant.Area, width float64) page.Row {
	const labelW = 10
	track, step, written := m.Critical(a), m.box+m.between, m.printed(a.Stat("effects"))
	lineX := labelW + 1 + float64(track.Max)*step
	effects := m.brief(a.String()+", critical effects", written, plain, width-lineX)
	return page.Row{Height: m.box + 0.2, Draw: func(p *page.Page, x, y float64) {
		p.Text(x, y+m.box/2+1, strong, "Critical"+m.star(a.Stat("boxes")))
		m.boxes(p, track, page.Pt(x+labelW, y+0.1))
		m.writeIn(p, page.Box(x+lineX, y, width-lineX, m.box), effects, written)
	}}
}

func (m *machine) gunDecks(width float64) plate {
	written := m.printed(gargant.GunDecks.Stat("guns"))
	guns := m.brief("Guns", written, plain, width-7)
	line := page.Row{Height: 6, Draw: func(p *page.Page, x, y float64) {
		if !m.terse || guns != "" {
			p.Text(x, y+4.6, strong, "Guns")
			m.writeIn(p, page.Box(x+7, y+1.5, width-7, 4.2), guns, written)
		}
	}}
	pl := m.area(gargant.GunDecks, "6", barrels)
	pl.rows = slices.Concat(m.spaces(gargant.GunDecks, width), []page.Row{breath, line, breath})
	if m.terse {
		pl.rows = append(append(pl.rows, prose(width, "Damage and fires here cost Krew spaces.")...), breath)
	}
	pl.rows = append(pl.rows, m.krewRule(gargant.GunDecks, width, "*Krew here* fire the secondary guns.\n"+
		"*Damage here,* by the Body's bands∗, goes to the Krew area: cross off a space a point.\n"+
		"*No fire* can start here: it does 1 Krew damage instead.")...)
	return pl
}

func (m *machine) krew(width float64) plate {
	pl := plate{name: "Krew", aside: "A d6 a space, each round", rows: m.spaces(gargant.KrewArea, width)}
	pl.under = func(r page.Rect) { m.areaSpot(gargant.KrewArea, r) }
	switch {
	case m.terse:
		pl.aside = fmt.Sprintf("%d to assign", len(m.Krew(gargant.KrewArea)))
		if m.Dice == nil {
			pl.aside = "Not rolled"
		} else if m.Phase() > gargant.DamageControl {
			pl.aside = fmt.Sprintf("%d idle", len(m.Krew(gargant.KrewArea)))
		}
		pl.rows = slices.Concat([]page.Row{breath}, pl.rows, []page.Row{breath})
	case m.inPlay && slices.ContainsFunc(m.Dice, func(die battle.Held) bool { return die.Spent }):
		pl.rows = slices.Concat(pl.rows, []page.Row{breath},
			prose(width, "*A grey die* has had its repair this round."))
	case len(pl.rows) < 3:
		pl.rows = slices.Concat(pl.rows, []page.Row{breath},
			prose(width,
				"*A d6 for each undamaged space.* A die keeps its face, and stays where it is assigned until the "+
					"round ends."))
	}
	return pl
}

var failures = []result{
	{"1–2", "*Pfft.* The Gargant shuts down.", "*Pfft:* shuts down"},
	{"3–5", "*Leak.* 1 hit.", "*Leak:* 1 hit"},
	{"6–8", "*Explosion.* D3 hits, and a fire by the location die.", "*Explosion:* D3 hits, a fire"},
	{"9–10", "*Inferno.* D3 hits, and D3 fires in one area, by location.", "*Inferno:* D3 hits, D3 fires"},
}

func (m *machine) boilerFailure(width float64) plate {
	when, dice := "In Damage Control: roll a ", "*D6* in orange, a *D10* in red."
	hits := "These hits are *Strength 9,* on the Body, and ignore the Power Fields."
	if m.Rulings().AlwaysD10 {
		dice = "*D10* in orange or red."
	}
	if m.terse {
		when, hits = "A ", "*Strength 9,* on the Body."
	}
	roll, isDue := m.BoilerFailure()
	pl := m.duePlate("Boiler failure", "In orange or red", roll, isDue)
	pl.rows = slices.Concat(
		prose(width, when+dice), []page.Row{breath},
		m.resultTable(failures, width), []page.Row{breath},
		prose(width, hits),
	)
	return pl
}

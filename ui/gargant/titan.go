package gargant

import (
	"fmt"
	"image/color"

	"muster/rules/pack"
	"muster/rules/systems/gargant"
	"muster/ui/board"
	"muster/ui/internal/page"
)

// titan is the Titan's part of a drawing.
type titan struct {
	gargant.Titan
	*drawing
	pack *pack.Pack
}

func newTitan(d *drawing, p *pack.Pack) *titan {
	d.look, d.commander, d.class = imperial, "Princeps", "Titan"
	if class := p.Template(d.engine.Template); class != nil {
		d.class = class.Name
	}
	if d.class == d.engine.Name {
		d.class = ""
	}
	// With no Krew to find room for, its holes can be larger, and on paper its boxes take a marker too.
	if d.terse {
		d.holeR, d.edgeW = 2, 11.4
		d.look.middle = 0.41 // for the critical effects
	} else {
		d.holeR, d.box = 3.4, 5.5
	}
	return &titan{Titan: gargant.Titan{Engine: d.engine}, drawing: d, pack: p}
}

func (t *titan) plates(side, middle float64) [3][3]plate {
	return [3][3]plate{
		{t.carapace(side), t.hull(gargant.Head, "1", middle), t.orders(side)},
		{t.mount(gargant.LeftArm, side), t.hull(gargant.Body, "2", middle), t.mount(gargant.RightArm, side)},
		{t.damageControl(side), t.hull(gargant.Legs, "3", middle), t.overload(side)},
	}
}

func (t *titan) controls() (spots []board.Spot, help string) {
	return nil, "Click a plate to use it in its phase. Click any hole or box to move its marker by hand."
}

func (t *titan) gauges() (left, right gauge) { return t.voidShields(), t.reactor() }

func (t *titan) voidShields() gauge {
	saves := t.ShieldSaves()
	return gauge{
		name: [2]string{"VOID", "SHIELDS" + t.star("shields-3", "shields-4")}, track: t.Shields(),
		top: "*Save* on the marker's hole. Start at the top.", foot: "Down one for each failure. At X they *collapse.*",
		hole: func(left int) (string, color.RGBA) {
			if left == 0 {
				return "X", page.White
			}
			save := fmt.Sprintf("%d+", saves[max(0, len(saves)-left)])
			if left > t.Shields().Value {
				return save, page.White
			}
			return save, paleBlue
		},
	}
}

func (t *titan) reactor() gauge {
	g := heatGauge(t.Reactor())
	g.name = [2]string{"REACTOR", "HEAT" + t.star("reactor-red", "reactor-orange", "reactor-yellow", "reactor-green")}
	g.top = "*Red* and *Orange* overload."
	return g
}

func (t *titan) summary() []column {
	return []column{
		{gargant.Strategy, 0.13, "After initiative, give each Titan its *order,* if it is to have one.\n" +
			"At *Head level 3,* roll a D6∗: on a 1 it shuts down.\n*Structure markers* start in the first hole∗."},
		{gargant.Movement, 0.16, "Move up to its Speed, and turn up to its Manoeuvre. For the second figure of " +
			"either, *push the reactor:* go up by the reactor die. For the *Cog,* see your rulebook."},
		{gargant.DamageControl, 0.14, "In orange or red, roll for *reactor overload.*\n" +
			"Then roll a D6 for each *Servitor Clade.* Each die makes one repair."},
		{gargant.Combat, 0.33, "*To hit:* roll the Dice against Ballistic Skill, or Weapon Skill within 2\"∗, with " +
			"Accuracy. An aimed shot is at −2. A 1 misses and a 6 hits∗.\n" +
			"*Shields* save all the hits together. If they collapse, the rest of that attack is lost.\n" +
			"*With no shields,* roll one location. Each hit is D6 + Strength + the marker's hole, and a 1 does " +
			"nothing∗. Direct moves the marker 1, devastating 2, and critical 2 with a level. " +
			"A hit on a track at its end is a level. *A fourth level destroys the Titan.*"},
		{gargant.End, 0.1, "A Body with critical damage *heats the reactor.*"},
		{0, 0.14, "*Reactor:* 1 blank, 2–4 one hole, 5 two holes, 6 Cog.\n" +
			"*Location∗:* 1 Head, 2 Body, 3 Legs, 4–5 a weapon of the player's choice, 6 special."},
	}
}

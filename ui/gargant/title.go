package gargant

import (
	"strings"

	"muster/rules/pack"
	"muster/ui/internal/page"
)

const cellGap = 0.8

func (d *drawing) profile() []pack.Figure {
	figures := []pack.Figure{
		{Name: "Command", Value: d.printed("command")},
		{Name: "Ballistic Skill", Value: d.printed("ballistic-skill")},
		{Name: "Weapon Skill", Value: d.printed("weapon-skill")},
		{Name: "Speed", Value: d.pair("speed", "pushed-speed")},
		{Name: "Manoeuvre", Value: d.pair("manoeuvre", "pushed-manoeuvre")},
		{Name: "Scale", Value: d.printed("scale")},
	}
	if d.terse {
		figures[1].Name, figures[2].Name = "BS", "WS"
		return figures
	}
	return append(figures, d.corner)
}

// pair writes a stat beside what it becomes when the boiler or the reactor is pushed.
func (d *drawing) pair(normal, pushed string) string {
	a, _ := d.engine.Stat(normal)
	b, _ := d.engine.Stat(pushed)
	if a.Assumed && b.Assumed {
		return a.Text + "/" + b.Starred()
	}
	return a.Starred() + "/" + b.Starred()
}

func (d *drawing) title(width float64) page.Row {
	height, cellW, size, nameplate := 12.0, 18.0, 14.0, d.nameplate
	if d.terse {
		height, cellW, size, nameplate = 9, 12.6, 10, d.smallNameplate
	}
	figures := d.profile()
	plateW := width - float64(len(figures))*(cellW+cellGap)
	names := nameplate(plateW, height)

	return page.Row{Height: height, Draw: func(p *page.Page, x, y float64) {
		d.look.nameplate(p, page.Box(x, y, plateW, height), page.Box(x+2.5, y+1.5, badgeW(height), height-3))
		names(p, x, y)
		for i, f := range figures {
			cell := page.Box(x+plateW+cellGap+float64(i)*(cellW+cellGap), y, cellW, height).Inset(edge / 2)
			d.look.cell(p, cell)
			p.TextAt(page.Pt(cell.Centre().X, y+height*0.24), faint, f.Name)
			fitted := page.Bold(size, page.Black).Fitted(f.Value, cellW-1.6)
			p.TextAt(page.Pt(cell.Centre().X, y+height*0.65), fitted, f.Value)
		}
	}}
}

func badgeW(height float64) float64 { return (height - 3) * 4 / 3 }

// condition returns the engine's order or state, and the style that fits it into half the nameplate.
func (d *drawing) condition(plateW float64) (string, page.Style) {
	style := page.Bold(8, d.look.alert)
	return d.brief("Condition", strings.ToUpper(strings.Join(d.engine.Condition(), " · ")), style, plateW/2), style
}

func (d *drawing) commanderName() string { return d.printed(strings.ToLower(d.commander)) }

func (d *drawing) nameplate(width, height float64) func(p *page.Page, x, y float64) {
	const commanderW = 44.0
	condition, conditionStyle := d.condition(width / 2)
	nameX := badgeW(height) + 5
	nameW := width - nameX - commanderW - 6 - conditionStyle.Width(condition)
	nameStyle := page.Bold(20, d.look.lettering).Fitted(d.engine.Name, nameW)
	baseline := (height + nameStyle.CapHeight()) / 2
	if d.class != "" {
		nameStyle.Size, baseline = min(16, nameStyle.Size), 6.5
	}
	classStyle := page.Bold(7.5, d.look.lettering)
	commanderStyle := page.Bold(10, page.Black).Fitted(d.commanderName(), commanderW-3)
	name := d.brief("Name", d.engine.Name, nameStyle, nameW)
	class := d.brief("Class", strings.ToUpper(d.class), classStyle, nameW)
	commander := d.brief(d.commander, d.commanderName(), commanderStyle, commanderW-3)
	return func(p *page.Page, x, y float64) {
		p.Text(x+nameX, y+baseline, nameStyle, name)
		p.Text(x+nameX, y+10, classStyle, class)
		box := page.Box(x+width-commanderW-2, y+1.5, commanderW, height-3)
		p.TextRight(box.X-2, y+(height+conditionStyle.CapHeight())/2, conditionStyle, condition)
		p.Shape(page.White, page.Faint, 0.15, box.Cut(d.look.corner/2))
		p.Text(box.X+1.5, box.Y+2.7, faint, d.commander)
		p.Text(box.X+1.5, box.Bottom()-1.6, commanderStyle, commander)
	}
}

func (d *drawing) smallNameplate(width, height float64) func(p *page.Page, x, y float64) {
	condition, conditionStyle := d.condition(width * 1.4)
	nameStyle, detailStyle := page.Bold(12, d.look.lettering), page.Plain(7, d.look.lettering)
	nameX := badgeW(height) + 4.2
	nameW := width - nameX - 2.5
	name := d.brief("", d.engine.Name, nameStyle, nameW)

	detail := d.class
	if d.commanderName() != "" {
		detail = page.Joined(" · ", detail, d.commander+": "+d.commanderName())
	}
	room := nameW - conditionStyle.Width(condition) - 1.5
	if room > 12 {
		detail = d.brief("", detail, detailStyle, room)
	} else {
		detail = ""
	}
	baseline := (height + nameStyle.CapHeight()) / 2
	if detail+condition != "" {
		baseline = 4.4
	}
	return func(p *page.Page, x, y float64) {
		p.Text(x+nameX, y+baseline, nameStyle, name)
		p.Text(x+nameX, y+7.5, detailStyle, detail)
		p.TextRight(x+width-2.5, y+7.5, conditionStyle, condition)
	}
}

package gargant

import (
	"strings"

	"muster/rules/pack"
	"muster/ui/internal/page"
)

const cellGap = 0.8

func (m *machine) profile() []pack.Figure {
	figures := []pack.Figure{
		{Name: "Command", Value: m.printed("command")},
		{Name: "Ballistic Skill", Value: m.printed("ballistic-skill")},
		{Name: "Weapon Skill", Value: m.printed("weapon-skill")},
		{Name: "Speed", Value: m.pair("speed", "pushed-speed")},
		{Name: "Manoeuvre", Value: m.pair("manoeuvre", "pushed-manoeuvre")},
		{Name: "Scale", Value: m.printed("scale")},
	}
	if m.terse {
		figures[1].Name, figures[2].Name = "BS", "WS"
		return figures
	}
	return append(figures, m.corner)
}

// pair writes a stat beside what it becomes when the boiler is pushed.
func (m *machine) pair(normal, pushed string) string {
	a, _ := m.Stat(normal)
	b, _ := m.Stat(pushed)
	if a.Assumed && b.Assumed {
		return a.Text + "/" + b.Starred()
	}
	return a.Starred() + "/" + b.Starred()
}

func (m *machine) title(width float64) page.Row {
	height, cellW, size, nameplate := 12.0, 18.0, 14.0, m.nameplate
	if m.terse {
		height, cellW, size, nameplate = 9, 12.6, 10, m.smallNameplate
	}
	figures := m.profile()
	plateW := width - float64(len(figures))*(cellW+cellGap)
	names := nameplate(plateW, height)

	return page.Row{Height: height, Draw: func(p *page.Page, x, y float64) {
		p.Fill(page.Black, page.Box(x, y, plateW, height).Cut(chamfer))
		chequers(p, page.Box(x+2.5, y+1.5, chequersW(height), height-3), 3, page.White)
		names(p, x, y)
		for i, f := range figures {
			cell := page.Box(x+plateW+cellGap+float64(i)*(cellW+cellGap), y, cellW, height).Inset(edge / 2)
			p.Shape(page.Tint, page.Black, edge, cell.Cut(1.2))
			p.TextAt(page.Pt(cell.Centre().X, y+height*0.24), faint, f.Name)
			fitted := page.Bold(size, page.Black).Fitted(f.Value, cellW-1.6)
			p.TextAt(page.Pt(cell.Centre().X, y+height*0.65), fitted, f.Value)
		}
	}}
}

func chequersW(height float64) float64 { return (height - 3) * 4 / 3 }

// condition returns the Gargant's order or state, and the style that fits it into half the nameplate.
func (m *machine) condition(plateW float64) (string, page.Style) {
	style := page.Bold(8, yellow)
	return m.brief("Condition", strings.ToUpper(strings.Join(m.Condition(), " · ")), style, plateW/2), style
}

func (m *machine) nameplate(width, height float64) func(p *page.Page, x, y float64) {
	const kaptinW = 44.0
	condition, conditionStyle := m.condition(width / 2)
	nameX := chequersW(height) + 5
	nameW := width - nameX - kaptinW - 6 - conditionStyle.Width(condition)
	nameStyle := page.Bold(20, page.White).Fitted(m.Name, nameW)
	kaptinStyle := page.Bold(10, page.Black).Fitted(m.printed("kaptin"), kaptinW-3)
	name := m.brief("Name", m.Name, nameStyle, nameW)
	kaptin := m.brief("Kaptin", m.printed("kaptin"), kaptinStyle, kaptinW-3)
	return func(p *page.Page, x, y float64) {
		p.Text(x+nameX, y+(height+nameStyle.CapHeight())/2, nameStyle, name)
		box := page.Box(x+width-kaptinW-2, y+1.5, kaptinW, height-3)
		p.TextRight(box.X-2, y+(height+conditionStyle.CapHeight())/2, conditionStyle, condition)
		p.Fill(page.White, box.Cut(1))
		p.Text(box.X+1.5, box.Y+2.7, faint, "Kaptin")
		p.Text(box.X+1.5, box.Bottom()-1.6, kaptinStyle, kaptin)
	}
}

func (m *machine) smallNameplate(width, height float64) func(p *page.Page, x, y float64) {
	condition, conditionStyle := m.condition(width * 1.4)
	nameX, nameStyle, kaptinStyle := chequersW(height)+4.2, page.Bold(12, page.White), page.Plain(7, page.White)
	nameW := width - nameX - 2.5
	name, kaptin, baseline := m.brief("", m.Name, nameStyle, nameW), "", (height+nameStyle.CapHeight())/2
	if room := nameW - conditionStyle.Width(condition) - 1.5; m.printed("kaptin") != "" && room > 12 {
		kaptin = m.brief("", "Kaptin: "+m.printed("kaptin"), kaptinStyle, room)
	}
	if kaptin+condition != "" {
		baseline = 4.4
	}
	return func(p *page.Page, x, y float64) {
		p.Text(x+nameX, y+baseline, nameStyle, name)
		p.Text(x+nameX, y+7.7, kaptinStyle, kaptin)
		p.TextRight(x+width-2.5, y+7.7, conditionStyle, condition)
	}
}

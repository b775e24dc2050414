package chart

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/rules/battle"
	"muster/rules/dice"
	"muster/ui/internal/page"
)

// Series is the odds of a roll, and what to call it beside another.
type Series struct {
	Name string
	Odds dice.Odds[battle.Facet]
}

// Bars shows the odds of one roll, or of two side by side.
type Bars struct {
	Heading
	series []Series
	means  []float64 // of each series; nil unless the results are numbers
	bars   []bar
}

// bar is one result. Where a series lacks it, its chance there is 0.
type bar struct {
	battle.Facet
	exact           [2]dice.Fraction
	chance, atLeast [2]float64
}

// NewBars works out all the figures, so that drawing is quick.
func NewBars(h Heading, series ...Series) *Bars {
	b, places := &Bars{Heading: h, series: series}, map[battle.Facet]int{}
	for i, s := range series {
		atLeast, n := s.Odds.AtLeast(), 0
		for facet, chance := range s.Odds.All() {
			if _, seen := places[facet]; !seen {
				places[facet], b.bars = len(b.bars), append(b.bars, bar{Facet: facet})
			}
			bar := &b.bars[places[facet]]
			bar.exact[i], bar.chance[i], bar.atLeast[i] = chance, chance.Float(), atLeast[n].Float()
			n++
		}
		if s.Odds.First().Label == "" {
			b.means = append(b.means, battle.Mean(s.Odds).Float())
		}
	}
	slices.SortStableFunc(b.bars, func(a, b bar) int { return a.Value - b.Value })
	for at := len(b.bars) - 2; at >= 0; at-- {
		for i := range series {
			b.bars[at].atLeast[i] = max(b.bars[at].atLeast[i], b.bars[at+1].atLeast[i])
		}
	}
	return b
}

// Rows returns every figure, for a spreadsheet. A fraction is written with "of", or it would be taken for a date.
func (b *Bars) Rows() [][]string {
	rows, mean := [][]string{{b.bars[0].Name}}, []string{"Mean"}
	for i, s := range b.series {
		for _, heading := range []string{"Chance", "At least", "Exactly"} {
			if len(b.series) > 1 {
				heading += " (" + s.Name + ")"
			}
			rows[0] = append(rows[0], heading)
		}
		if b.means != nil {
			mean = append(mean, decimal(b.means[i]), "", "")
		}
	}
	for _, bar := range b.bars {
		row := []string{bar.String()}
		for i := range b.series {
			exact := strings.Replace(bar.exact[i].String(), "/", " of ", 1)
			row = append(row, decimal(bar.chance[i]), decimal(bar.atLeast[i]), exact)
		}
		rows = append(rows, row)
	}
	if b.means != nil {
		rows = append(rows, mean)
	}
	return rows
}

// decimal writes a figure for a spreadsheet.
func decimal(x float64) string { return strconv.FormatFloat(x, 'g', 12, 64) }

func (b *Bars) tell(bar bar) string {
	parts := make([]string, len(b.series))
	for i, s := range b.series {
		if len(b.series) > 1 {
			parts[i] = s.Name + ": "
		}
		parts[i] += dice.Percent(bar.chance[i], 3)
		if exact := bar.exact[i].Brief(); exact != "" && bar.chance[i] > 0 {
			parts[i] += " (" + exact + ")"
		}
		if !bar.Unordered {
			parts[i] += ", at least " + dice.Percent(bar.atLeast[i], 3)
		}
	}
	return minus(bar.String()) + " — " + strings.Join(parts, "; ")
}

func minus(number string) string {
	if rest, negative := strings.CutPrefix(number, "-"); negative {
		return "−" + rest
	}
	return number
}

const legendLine = 22.0

// legend names each series and gives its mean, and returns the rest of the box.
func (b *Bars) legend(d *Drawing, box page.Rect) page.Rect {
	for i := range b.legendLines() {
		x, y, mean := box.X, box.Y+legendLine/2-4, ""
		if b.means != nil {
			mean = "Mean " + minus(strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%.2f", b.means[i]), "0"), "."))
		}
		if len(b.series) > 1 {
			name := plain(14, d.inks.Text).Cut(b.series[i].Name, box.W-150)
			d.Fill(d.inks.Series[i], page.Box(x, y-6, 12, 12).Outline())
			d.left(x+18, y, plain(14, d.inks.Text), name)
			x += 32 + plain(14, d.inks.Text).Width(name)
		}
		d.left(x, y, bold(14, d.inks.Text), mean)
		box.Y, box.H = box.Y+legendLine, box.H-legendLine
	}
	return box
}

func (b *Bars) legendLines() int {
	if len(b.series) == 1 {
		return len(b.means)
	}
	return len(b.series)
}

// Draw implements Chart. A few results each get a row of figures; many numbers make a curve.
func (b *Bars) Draw(width, height float64, inks Inks) *Drawing {
	const mostRows, headings, least, most = 26, 24.0, 17.0, 44.0
	width = max(width, 480)
	legend := legendLine * float64(b.legendLines())
	room := b.room(width, height, inks) - legend
	if len(b.bars) > mostRows && b.means != nil {
		d, box := b.begin(width, legend+max(240, min(room, width*0.7)), inks)
		b.curve(d, b.legend(d, box))
		return d
	}
	pitch := float64(int(max(least, min(most, (room-headings)/float64(len(b.bars))))))
	d, box := b.begin(width, legend+headings+pitch*float64(len(b.bars)), inks)
	box = b.legend(d, box)
	b.table(d, page.Box(box.X, box.Y, box.W, headings), pitch)
	return d
}

// figures is a column of a table of bars.
type figures struct {
	heading string
	width   float64
	style   page.Style
	of      func(bar) string
}

func (b *Bars) columns(inks Inks) (columns []figures) {
	for i := range b.series {
		ink := inks.Text
		if len(b.series) > 1 {
			ink = inks.Series[i]
		}
		columns = append(columns, figures{"Chance", 72, bold(14, ink), func(b bar) string {
			return dice.Percent(b.chance[i], 1)
		}})
		if !b.bars[0].Unordered {
			columns = append(columns, figures{"At least", 62, plain(14, ink), func(b bar) string {
				return dice.Percent(b.atLeast[i], 1)
			}})
		}
	}
	if len(b.series) == 1 {
		exact := figures{"Exactly", 70, plain(14, inks.Quiet), func(b bar) string { return b.exact[0].Brief() }}
		for _, bar := range b.bars {
			exact.width = max(exact.width, exact.style.Width(exact.of(bar))+22)
		}
		if exact.width < 190 && exact.of(b.bars[0]) != "" {
			columns = append(columns, exact)
		}
	}
	return columns
}

func (b *Bars) table(d *Drawing, head page.Rect, pitch float64) {
	name, small := bold(14, d.inks.Text), bold(12, d.inks.Quiet)
	labels, tallest := 30.0, 0.0
	for _, bar := range b.bars {
		labels = min(head.W/3, max(labels, name.Width(bar.String())))
		tallest = max(tallest, bar.chance[0], bar.chance[1])
	}
	d.left(head.X, head.Centre().Y, small, b.bars[0].Name)
	end := head.Right()
	for _, column := range slices.Backward(b.columns(d.inks)) {
		d.right(end, head.Centre().Y, small, column.heading)
		for n, bar := range b.bars {
			d.right(end, head.Bottom()+pitch*(float64(n)+0.5), column.style, column.of(bar))
		}
		end -= column.width
	}
	from, thick := head.X+labels+12, float64(int(min(22, pitch*0.7)/float64(len(b.series))))
	for n, bar := range b.bars {
		row := page.Box(head.X, head.Bottom()+pitch*float64(n), head.W, pitch)
		d.rule(row.X, row.Right(), row.Y)
		d.left(row.X, row.Centre().Y, name, name.Cut(cmp.Or(bar.Label, minus(bar.String())), labels+4))
		for i := range b.series {
			top := float64(int(row.Centre().Y+1-thick*float64(len(b.series))/2)) + thick*float64(i)
			if bar.chance[i] > 0 {
				d.Fill(d.inks.Series[i], page.Box(from, top, max(1, (end-from)*bar.chance[i]/tallest), thick).Outline())
			}
		}
		d.spots = append(d.spots, spot{row, func() string { return b.tell(bar) }})
	}
}

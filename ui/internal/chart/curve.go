package chart

import (
	"math"
	"slices"
	"strconv"

	"muster/ui/internal/page"
)

// likely returns the bars without the far tails, which would be too low to see.
func (b *Bars) likely() []bar {
	const tail = 0.0002
	first := slices.IndexFunc(b.bars, func(bar bar) bool {
		return slices.ContainsFunc(bar.atLeast[:len(b.series)], func(chance float64) bool { return chance < 1-tail })
	})
	last := slices.IndexFunc(b.bars, func(bar bar) bool { return max(bar.atLeast[0], bar.atLeast[1]) < tail })
	if last < 0 {
		last = len(b.bars)
	}
	return b.bars[max(0, first-1):last]
}

// curve draws upright bars for the chance of each number, under a line for the chance of at least that.
func (b *Bars) curve(d *Drawing, box page.Rect) {
	small, bars, tallest := plain(12, d.inks.Quiet), b.likely(), 0.0
	for _, bar := range bars {
		tallest = max(tallest, bar.chance[0], bar.chance[1])
	}
	const lines = 4
	step := roundUp(tallest/lines, 1, 1.25, 1.5, 2, 2.5, 3, 4, 5, 7.5)
	plot := page.Box(box.X+46, box.Y+28, box.W-46-40, box.H-28-24)
	d.left(box.X, box.Y+8, bold(12, d.inks.Quiet), "Chance (bars)")
	d.right(box.Right(), box.Y+8, bold(12, d.inks.Quiet), "At least (line)")
	for i := range lines + 1 {
		y := plot.Bottom() - plot.H*float64(i)/lines
		d.rule(plot.X, plot.Right(), y)
		d.right(plot.X-6, y, small, strconv.FormatFloat(100*step*float64(i), 'g', 4, 64)+"%")
		d.left(plot.Right()+6, y, small, strconv.Itoa(100*i/lines)+"%")
	}

	low, high := bars[0].Value, bars[len(bars)-1].Value
	wide := plot.W / float64(high-low+1)
	xOf := func(value int) float64 { return plot.X + wide*float64(value-low) }
	every := int(math.Ceil(roundUp(max(1, 60/wide), 1, 2, 5)))
	for value := int(math.Ceil(float64(low)/float64(every))) * every; value <= high; value += every {
		d.TextAt(page.Pt(xOf(value)+wide/2, plot.Bottom()+14), small, minus(strconv.Itoa(value)))
	}

	// Where results are closer than a pixel, one stands for its neighbours.
	var shown []bar
	for _, bar := range bars {
		if len(shown) == 0 || xOf(bar.Value) >= xOf(shown[len(shown)-1].Value)+0.999 {
			shown = append(shown, bar)
			d.spots = append(d.spots, spot{
				page.Box(xOf(bar.Value), plot.Y, max(2, wide), plot.H), func() string { return b.tell(bar) },
			})
		}
	}
	for _, bar := range shown {
		b.upright(d, bar, page.Box(xOf(bar.Value), plot.Y, wide, plot.H), step*lines)
	}
	for i := range b.series {
		var points []page.Point
		for _, bar := range shown {
			points = append(points, page.Pt(xOf(bar.Value)+wide/2, plot.Bottom()-plot.H*bar.atLeast[i]))
		}
		d.Line(d.inks.Series[i], 2, points...)
	}
}

// upright draws a result's bars in a column. Those of two series overlap, the shorter in front.
func (b *Bars) upright(d *Drawing, bar bar, column page.Rect, top float64) {
	left, right := math.Floor(column.X), math.Ceil(column.Right())+1
	if column.W >= 4 {
		right = math.Floor(column.Right()) - 1
	}
	first, second := page.Blend(d.inks.Paper, d.inks.Series[0], 0.5), page.Blend(d.inks.Paper, d.inks.Series[1], 0.5)
	taller, shorter := first, page.Blend(first, second, 0.5)
	if bar.chance[1] > bar.chance[0] {
		taller = second
	}
	rise := func(chance float64) []page.Point {
		return page.Box(left, column.Bottom()-column.H*chance/top, right-left, column.H*chance/top).Outline()
	}
	d.Fill(taller, rise(max(bar.chance[0], bar.chance[1])))
	if both := min(bar.chance[0], bar.chance[1]); both > 0 {
		d.Fill(shorter, rise(both))
	}
}

// roundUp returns the least number at or above x that is one of the round numbers times a power of ten.
func roundUp(x float64, round ...float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(x))))
	for _, by := range round {
		if x <= by*power {
			return by * power
		}
	}
	return 10 * power
}

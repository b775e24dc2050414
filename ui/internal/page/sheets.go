package page

import (
	"fmt"
	"strings"
)

// Paginate sets rows on as many sheets as they need, within an area that is divided into columns.
func Paginate(size Size, area Rect, columns int, rows []Row) (sheets []*Page) {
	for column := 0; len(rows) > 0; column = (column + 1) % columns {
		if column == 0 {
			sheets = append(sheets, &Page{W: size.W, H: size.H})
		}
		var fit []Row
		fit, rows = Split(rows, area.H+0.01)
		sheets[len(sheets)-1].Rows(area.X+float64(column)*(ColumnWidth(area.W, columns)+gutter), area.Y, fit)
	}
	return sheets
}

// Sheets is Paginate with a line of small print under the area of each sheet, and its number if there are several.
func Sheets(size Size, area Rect, columns int, rows []Row, foot string) []*Page {
	sheets := Paginate(size, area, columns, rows)
	small := Plain(7, Grey)
	foot = small.Cut(strings.Join(strings.Fields(foot), " "), area.W-15)
	for i, sheet := range sheets {
		sheet.Text(area.X, area.Bottom()+4.5, small, foot)
		if len(sheets) > 1 {
			sheet.TextRight(area.Right(), area.Bottom()+4.5, small, fmt.Sprintf("%d of %d", i+1, len(sheets)))
		}
	}
	return sheets
}

const gutter = 7.0

// ColumnWidth returns the width of one of the columns that Sheets divides a width into.
func ColumnWidth(width float64, columns int) float64 { return (width+gutter)/float64(columns) - gutter }

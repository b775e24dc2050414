package widgets

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/ui/internal/style"
)

// Pick is one thing that a picker offers.
type Pick struct {
	Name    string
	Detail  string
	Price   string
	Heading string // the picks of one heading follow each other, and are listed under it until something is typed
	Words   string // more text to find it by
	Warns   bool   // to choose it would break a rule
	Chosen  func()
}

// Matches reports whether every word of a query is in the text, in any case.
func Matches(query, text string) bool {
	text = strings.ToLower(text)
	for word := range strings.FieldsSeq(strings.ToLower(query)) {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}

// search returns the picks that match, best first: by the start of the name,
// then by the rest of it, then by anything else.
func search(picks []Pick, query string) []Pick {
	var ranks [3][]Pick
	start := strings.ToLower(strings.TrimSpace(query))
	for _, p := range picks {
		switch {
		case strings.HasPrefix(strings.ToLower(p.Name), start):
			ranks[0] = append(ranks[0], p)
		case Matches(query, p.Name):
			ranks[1] = append(ranks[1], p)
		case Matches(query, p.Name+" "+p.Words):
			ranks[2] = append(ranks[2], p)
		}
	}
	return slices.Concat(ranks[:]...)
}

// withHeadings puts a row before the picks of each heading. Such a row cannot be chosen.
func withHeadings(picks []Pick) (rows []Pick) {
	heading := ""
	for _, pick := range picks {
		if pick.Heading != heading {
			heading = pick.Heading
			rows = append(rows, Pick{Name: strings.ToUpper(cmp.Or(heading, "Other"))})
		}
		rows = append(rows, pick)
	}
	return rows
}

func (p Pick) isHeading() bool { return p.Chosen == nil }

// nextPick returns the first row that can be chosen, from one row onwards in a direction. Failing that, it stays put.
func nextPick(rows []Pick, from, step, stay int) int {
	for i := from; i >= 0 && i < len(rows); i += step {
		if !rows[i].isHeading() {
			return i
		}
	}
	return stay
}

// headingFitter returns a function that makes a list's headings lower than its other rows, wherever they now are.
func headingFitter(list *widget.List, rows func() []Pick) func() {
	const headingHeight = 24
	usual, lowered := list.CreateItem().MinSize().Height, map[int]bool{}
	return func() {
		for i, row := range rows() {
			switch {
			case row.isHeading() && !lowered[i]:
				list.SetItemHeight(i, headingHeight)
			case !row.isHeading() && lowered[i]:
				list.SetItemHeight(i, usual)
			}
			lowered[i] = row.isHeading()
		}
	}
}

// ShowPicker lets the player choose from a list by typing or by pointing.
func ShowPicker(c fyne.Canvas, title string, picks []Pick) {
	var popup *widget.PopUp
	var query *Entry
	// A click on a blank part takes the focus away. The keys then reach the canvas, which must hand them back.
	usualKeys, usualRunes := c.OnTypedKey(), c.OnTypedRune()
	hide := func() {
		popup.Hide()
		c.SetOnTypedKey(usualKeys)
		c.SetOnTypedRune(usualRunes)
	}
	c.SetOnTypedKey(func(e *fyne.KeyEvent) {
		c.Focus(query)
		query.TypedKey(e)
	})
	c.SetOnTypedRune(func(r rune) {
		c.Focus(query)
		query.TypedRune(r)
	})

	shown := withHeadings(picks)
	cursor := nextPick(shown, 0, 1, 0)
	choose := func(i int) {
		if !shown[i].isHeading() {
			hide()
			shown[i].Chosen()
		}
	}
	list := NewList(Rows{
		Detailed: true,
		Tapped:   choose,
		Length:   func() int { return len(shown) },
		Row: func(i int) RowData {
			pick := shown[i]
			row := RowData{Name: pick.Name, Detail: pick.Detail, Figure: pick.Price, Highlighted: i == cursor}
			if pick.isHeading() {
				row.Heading, row.Ink = true, theme.ColorNamePrimary
			}
			if pick.Warns {
				row.Icon = style.Warning
			}
			return row
		},
	})
	fitRows := headingFitter(list, func() []Pick { return shown })
	fitRows()
	nothing := Quiet("Nothing matches.").Centred()
	point := func(i int) {
		cursor = i
		SetVisible(nothing, len(shown) == 0)
		list.Refresh()
		list.ScrollTo(cursor)
	}

	query = NewEntry("Type to search", func(text string) {
		shown = search(picks, text)
		if strings.TrimSpace(text) == "" {
			shown = withHeadings(picks)
		}
		fitRows()
		point(nextPick(shown, 0, 1, 0))
	})
	query.OnKey = func(e *fyne.KeyEvent) bool {
		switch {
		case e.Name == fyne.KeyDown:
			point(nextPick(shown, cursor+1, 1, cursor))
		case e.Name == fyne.KeyUp:
			point(nextPick(shown, cursor-1, -1, cursor))
		case e.Name == fyne.KeyEscape:
			hide()
		case IsEnter(e) && len(shown) > 0:
			choose(cursor)
		default:
			return false
		}
		return true
	}

	cancel := newIconButton(theme.CancelIcon(), hide)
	cancel.Importance = widget.LowImportance
	top := Line(nil, Middle(Subtitle(title).Clipped()), cancel)
	popup = widget.NewModalPopUp(
		Pad(Far, Far, Under(Column(Near, top, query), container.NewStack(list, Middle(nothing)), nil)), c)
	popup.Resize(fyne.NewSize(560, min(560, 110+48*float32(max(2, len(shown))))))
	popup.Show()
	SetVisible(nothing, len(picks) == 0)
	c.Focus(query)
}

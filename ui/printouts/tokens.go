package printouts

import (
	"cmp"
	"image/color"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"muster/rules/battle"
	"muster/rules/pack"
	"muster/ui/internal/page"
)

const tokenSide, smallSide = 20.0, 5.0

// token is one game token to cut out. The first side's tokens are drawn solid, so the sides can be told apart without
// colour.
type token struct {
	pack.Token
	ink   color.RGBA
	solid bool
}

func (n *night) tokens() iter.Seq[*page.Page] {
	const most = 45
	n.field()
	s, kinds := n.newSheet(n.pack.Name, "Tokens: glue to card, and cut along the grey lines"), n.pack.AllTokens()
	var rows []page.Row
	for i, side := range n.State.Sides {
		ink := page.SideInk(i)
		if i < len(n.Sides) {
			ink = page.Deep(cmp.Or(color.RGBA(n.Sides[i].colour()), ink))
		}
		var own []token
		for _, counter := range side.InUse() {
			if kind := pack.Find(kinds, counter.ID); kind != nil {
				own = append(own,
					slices.Repeat([]token{{*kind, ink, i == 0}}, max(kind.Count, min(counter.Value, most)))...)
			}
		}
		rows = append(rows, s.headed(side.Name, 9, s.tokenRows(own, tokenSide)...)...)
	}

	var shared []token
	var small []page.Row
	for _, kind := range kinds {
		these := slices.Repeat([]token{{kind, page.Black, false}}, kind.Count)
		switch {
		case pack.Find(n.pack.Counters, kind.ID) != nil || !n.mayNeed(kind):
		case kind.Small:
			these = slices.Repeat([]token{{kind, page.Rust, false}}, kind.Count)
			small = append(small, s.headed(kind.Name+", 5 mm", 9, s.tokenRows(these, smallSide)...)...)
		default:
			shared = append(shared, these...)
		}
	}
	forAll := "For either side"
	if len(n.State.Sides) > 2 {
		forAll = "For any side"
	}
	return slices.Values(
		s.pages(slices.Concat(rows, s.headed(forAll, 9, s.tokenRows(shared, tokenSide)...), small)))
}

// mayNeed reports whether a kind of token is worth printing. It is not if its marker needs an item that no model has. A
// model with no known stats may have any item.
func (n *night) mayNeed(kind pack.Token) bool {
	marker := pack.Find(n.pack.Markers, kind.ID)
	return marker == nil || marker.Needs == "" || slices.ContainsFunc(n.State.Pieces, func(p *battle.Piece) bool {
		return p.Has(marker.Needs) || len(p.Stats) == 0
	})
}

func (s sheet) tokenRows(tokens []token, side float64) (rows []page.Row) {
	for line := range slices.Chunk(tokens, int(s.width()/side)) {
		rows = append(rows, page.Row{Height: side, Draw: func(p *page.Page, x, y float64) {
			for i, t := range line {
				t.draw(p, page.Box(x+0.2+float64(i)*side, y, side, side))
			}
		}})
	}
	return rows
}

func (t token) draw(p *page.Page, cell page.Rect) {
	p.Shape(page.White, page.Faint, hairline, cell.Outline())
	if cell.W < tokenSide {
		t.sign(p, cell.Centre(), cell.W*0.4, t.ink)
		return
	}
	ground, ink := page.White, t.ink
	if t.solid {
		ground, ink = t.ink, page.White
	}
	face := cell.Inset(1.3)
	p.Shape(ground, t.ink, 0.6, face.Cut(2.5))
	name := page.Bold(7.5, ink).Fitted(t.Name, face.W-2)
	lines := []string{t.Name}
	if at := strings.LastIndex(t.Name, " "); at > 0 && !name.Fits(t.Name, face.W-2) {
		lines = []string{t.Name[:at], t.Name[at+1:]}
	}
	top := face.Bottom() - 1 - float64(len(lines))*name.LineHeight()
	t.sign(p, page.Pt(face.Centre().X, (face.Y+top)/2+0.4), (top-face.Y)/2-2, ink)
	for i, line := range lines {
		p.TextAt(page.Pt(face.Centre().X, top+(float64(i)+0.3)*name.LineHeight()), name, name.Cut(line, face.W-2))
	}
}

func (t token) sign(p *page.Page, centre page.Point, radius float64, ink color.RGBA) {
	if t.Sign != "" {
		p.Sign(t.Sign, centre, radius, ink)
	} else {
		initial, _ := utf8.DecodeRuneInString(strings.TrimSpace(t.Name))
		p.TextAt(centre, page.Bold(max(page.Smallest, radius*6), ink), strings.ToUpper(string(initial)))
	}
}

package page

import "image/color"

// signs are outlines around the origin, reaching about 1 from it.
var signs = map[string][]Point{
	"arrow": {{0, -1}, {0.9, 0}, {0.35, 0}, {0.35, 1}, {-0.35, 1}, {-0.35, 0}, {-0.9, 0}},
	"bolt":  {{0.35, -1}, {0.12, -0.2}, {0.7, -0.2}, {-0.35, 1}, {-0.12, 0.2}, {-0.7, 0.2}},
	"cross": {
		{-0.6, -0.9}, {0, -0.3}, {0.6, -0.9}, {0.9, -0.6}, {0.3, 0}, {0.9, 0.6}, {0.6, 0.9}, {0, 0.3}, {-0.6, 0.9},
		{-0.9, 0.6}, {-0.3, 0}, {-0.9, -0.6},
	},
	"flag": {{-0.7, -1}, {0.9, -1}, {0.5, -0.45}, {0.9, 0.1}, {-0.45, 0.1}, {-0.45, 1}, {-0.7, 1}},
	"flame": {
		{0.05, -1}, {0.35, -0.35}, {0.55, -0.55}, {0.7, 0.2}, {0.5, 0.7}, {0, 0.9}, {-0.5, 0.7}, {-0.7, 0.2},
		{-0.5, -0.35}, {-0.25, -0.1},
	},
	"shield": {{0, -1}, {0.8, -0.7}, {0.8, 0.1}, {0.5, 0.65}, {0, 1}, {-0.5, 0.65}, {-0.8, 0.1}, {-0.8, -0.7}},
	"star": {
		{0, -1}, {0.26, -0.3}, {1, -0.26}, {0.42, 0.2}, {0.62, 0.92}, {0, 0.52}, {-0.62, 0.92}, {-0.42, 0.2},
		{-1, -0.26}, {-0.26, -0.3},
	},
	"triangle": {{0, -0.95}, {1, 0.8}, {-1, 0.8}},
}

// SignOutline returns the outline of a sign around the origin, reaching about 1 from it. A round sign has none.
func SignOutline(name string) []Point { return signs[name] }

// Sign draws one of the pictures that a pack can name.
func (p *Page) Sign(name string, centre Point, radius float64, ink color.RGBA) {
	switch name {
	case "disc":
		p.Fill(ink, Circle(centre, radius*0.8))
	case "target":
		ring := Circle(centre, radius*0.85)
		p.Line(ink, radius/4.5, append(ring, ring[0])...)
		p.Fill(ink, Circle(centre, radius*0.35))
	default:
		var outline []Point
		for _, d := range signs[name] {
			outline = append(outline, Point{centre.X + d.X*radius, centre.Y + d.Y*radius})
		}
		p.Fill(ink, outline)
	}
}

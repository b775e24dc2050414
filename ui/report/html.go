package report

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html"
	"strings"

	"muster/ui/internal/chart"
	"muster/ui/printouts"
)

//go:embed report.css
var stylesheet string

// htmlWriter makes one file that asks for no other, and runs no script.
type htmlWriter struct {
	bytes.Buffer
	pictures *folder
}

func newHTML(_ printouts.Size, pictures *folder) writer { return &htmlWriter{pictures: pictures} }

// put writes markup with each of the texts escaped. That is right between tags, and within a quoted attribute.
func (w *htmlWriter) put(format string, texts ...string) {
	args := make([]any, len(texts))
	for i, text := range texts {
		args[i] = html.EscapeString(text)
	}
	fmt.Fprintf(w, format, args...)
}

// lines writes a text that keeps its line breaks. They are tags, so that they outlast a blog that drops the stylesheet.
func (w *htmlWriter) lines(before, text, after string) {
	w.WriteString(before + strings.ReplaceAll(html.EscapeString(text), "\n", "<br>\n") + after)
}

func (w *htmlWriter) title(name, byline string) {
	w.put(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%s</title>
`, name)
	w.WriteString("<style>\n" + stylesheet + "</style>\n</head>\n<body>\n<article class=\"muster\">\n")
	w.put("<header>\n<h1>%s</h1>\n<p>%s</p>\n</header>\n", name, byline)
}

func (w *htmlWriter) heading(level int, text string) {
	w.put(fmt.Sprintf("<h%d>%%s</h%[1]d>\n", level), text)
}

func (w *htmlWriter) lede(text string) { w.lines(`<p class="lede">`, text, "</p>\n") }
func (w *htmlWriter) note(text string) { w.lines("<blockquote>", text, "</blockquote>\n") }
func (w *htmlWriter) warning(text string) {
	w.lines(`<p class="warning"><strong>Referee:</strong> `, text, "</p>\n")
}
func (w *htmlWriter) verdict(text string) { w.lines(`<p class="verdict">`, text, "</p>\n") }
func (w *htmlWriter) credit(text string)  { w.lines("<footer>", text, "</footer>\n") }

func (w *htmlWriter) prose(all []sentence) {
	w.WriteString("<p>")
	for _, s := range all {
		w.sentence(s)
	}
	w.WriteString("</p>\n")
}

func (w *htmlWriter) sentence(s sentence) {
	if s.lead != "" {
		w.put("<strong>%s</strong> ", s.lead)
	}
	w.lines("", s.text, " ")
	for _, roll := range s.rolls {
		w.put(`<small class="roll" title="%s">%s`, roll.Label, s.label(roll))
		for _, f := range roll.Faces {
			if f.Called() != "" {
				w.put(` %s&nbsp;<kbd class="named">%s</kbd>`, f.Name, f.Text())
			} else {
				w.put(" <kbd>%s</kbd>", f.Text())
			}
		}
		w.WriteString("</small> ")
	}
	if s.leaves != "" {
		w.put("<small>(%s)</small> ", s.leaves)
	}
}

func (w *htmlWriter) list(items []sentence) {
	w.WriteString("<ul>\n")
	for _, item := range items {
		w.WriteString("<li>")
		w.sentence(item)
		w.WriteString("</li>\n")
	}
	w.WriteString("</ul>\n")
}

func (w *htmlWriter) table(rows [][]string) {
	w.WriteString("<div class=\"table\"><table>\n")
	for i, row := range rows {
		w.WriteString("<tr>")
		for _, cell := range row {
			if i == 0 {
				w.lines("<th>", cell, "</th>")
			} else {
				w.lines("<td>", cell, "</td>")
			}
		}
		w.WriteString("</tr>\n")
	}
	w.WriteString("</table></div>\n")
}

func (w *htmlWriter) image(kind string, content []byte, width, height int, alt string) {
	w.put(`<img src="data:image/%s;base64,%s" width="%s" height="%s" alt="%s">`,
		kind, base64.StdEncoding.EncodeToString(content), fmt.Sprint(width), fmt.Sprint(height), oneLine(alt))
}

func (w *htmlWriter) photos(all []figure, portraits bool) {
	class := "photos"
	if portraits {
		class = "portraits"
	}
	w.put("<div class=\"%s\">\n", class)
	for _, f := range all {
		w.WriteString("<figure>")
		w.image("jpeg", f.JPEG, f.W, f.H, f.caption)
		if f.caption != "" {
			w.lines("<figcaption>", f.caption, "</figcaption>")
		}
		w.WriteString("</figure>\n")
	}
	w.WriteString("</div>\n")
}

func (w *htmlWriter) charts(all []chart.Trend) {
	w.WriteString("<div class=\"charts\">\n")
	for _, c := range all {
		w.image("png", w.pictures.draw(c, 3*chartW), chartW, chartH, c.String())
	}
	w.WriteString("</div>\n")
}

func (w *htmlWriter) finish() ([]byte, error) {
	w.WriteString("</article>\n</body>\n</html>\n")
	return w.Bytes(), nil
}

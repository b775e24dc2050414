package report

import (
	"regexp"
	"strings"

	"muster/ui/internal/chart"
	"muster/ui/printouts"
)

type markdownWriter struct{ blocks }

func newMarkdown(_ printouts.Size, pictures *folder) writer {
	return &markdownWriter{blocks{pictures: pictures}}
}

var asMarkdown = markup{func(text string) string { return broken(text, "") }, "**%s**", "*%s*"}

func (w *markdownWriter) title(name, byline string) {
	w.heading(1, name)
	w.block("*%s*", inline(byline))
}

func (w *markdownWriter) heading(level int, text string) {
	w.block("%s %s", strings.Repeat("#", level), inline(text))
}

func (w *markdownWriter) lede(text string)     { w.block("%s", broken(text, "")) }
func (w *markdownWriter) prose(all []sentence) { w.block("%s", asMarkdown.sentences(all...)) }
func (w *markdownWriter) note(text string)     { w.block("%s", broken(text, "> ")) }
func (w *markdownWriter) warning(text string)  { w.block("**Referee:** %s", inline(text)) }
func (w *markdownWriter) verdict(text string)  { w.block("**%s**", inline(text)) }
func (w *markdownWriter) credit(text string)   { w.block("---\n\n%s", inline(text)) }

func (w *markdownWriter) list(items []sentence) {
	for _, item := range items {
		item.text = oneLine(item.text)
		w.WriteString("- " + asMarkdown.sentences(item) + "\n")
	}
	w.WriteString("\n")
}

func (w *markdownWriter) table(rows [][]string) {
	for i, row := range rows {
		for _, cell := range row {
			w.WriteString("| " + inline(strings.ReplaceAll(cell, "\n", " · ")) + " ")
		}
		w.WriteString("|\n")
		if i == 0 {
			w.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	w.WriteString("\n")
}

func (w *markdownWriter) photos(all []figure, _ bool) {
	for _, f := range all {
		caption := inline(f.caption)
		if w.pictures.name == "" {
			w.block("*%s*", strings.TrimSuffix("Photo: "+caption, ": "))
			continue
		}
		w.block("![%s](%s)", caption, w.pictures.link(w.pictures.add(f.JPEG, ".jpg")))
		if caption != "" {
			w.block("*%s*", caption)
		}
	}
}

func (w *markdownWriter) charts(all []chart.Trend) {
	for _, c := range all {
		if w.pictures.name == "" {
			w.block("%s", inline(c.String()))
		} else {
			file := w.pictures.add(w.pictures.draw(c, 3*chartW/2), ".png")
			w.block("![%s](%s)", inline(c.String()), w.pictures.link(file))
		}
	}
}

var (
	special = regexp.MustCompile("[\\\\`*_\\[\\]<>|~#&${}]|^[-+=:]")
	listed  = regexp.MustCompile(`^(\d+)([.)])`)
)

// inline makes a player's text one line that Markdown shows just as it is.
func inline(text string) string {
	return listed.ReplaceAllString(special.ReplaceAllString(oneLine(text), `\$0`), `$1\$2`)
}

// broken is inline for a text that keeps its line breaks. Each line begins with a prefix.
func broken(text, prefix string) string {
	var lines []string
	for line := range strings.Lines(strings.TrimSpace(text)) {
		line = inline(line)
		if line == "" {
			lines = append(lines, strings.TrimSpace(prefix))
		} else {
			lines = append(lines, prefix+line+"  ")
		}
	}
	return strings.TrimRight(strings.Join(lines, "\n"), " ")
}

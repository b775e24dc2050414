package report

import (
	"regexp"
	"strings"

	"muster/ui/internal/chart"
	"muster/ui/internal/page"
	"muster/ui/printouts"
)

// bbcodeWriter keeps to the tags that every forum has. Those do not include tables or sizes of type.
type bbcodeWriter struct{ blocks }

func newBBCode(_ printouts.Size, pictures *folder) writer {
	return &bbcodeWriter{blocks{pictures: pictures}}
}

var asBBCode = markup{escapeBBCode, "[b]%s[/b]", "[i]%s[/i]"}

var tagOrSmiley = regexp.MustCompile(`\[|[:;8B][-']?[()|]|[:;][-']?[DPpOo]\b`)

// escapeBBCode puts a zero-width space into whatever a forum would take for a tag or a smiley.
// BBCode has no escape that all forums know.
func escapeBBCode(text string) string {
	return tagOrSmiley.ReplaceAllStringFunc(strings.ReplaceAll(text, "\r", ""), func(found string) string {
		return found[:1] + "\u200b" + found[1:]
	})
}

func (w *bbcodeWriter) title(name, byline string) {
	w.block("[b][u]%s[/u][/b]\n[i]%s[/i]", escapeBBCode(name), escapeBBCode(oneLine(byline)))
}

func (w *bbcodeWriter) heading(level int, text string) {
	text = escapeBBCode(oneLine(text))
	if level == 2 {
		w.block("[b][color=#b5431c]%s[/color][/b]", text)
	} else {
		w.block("[b]%s[/b]", text)
	}
}

func (w *bbcodeWriter) lede(text string)     { w.block("%s", escapeBBCode(text)) }
func (w *bbcodeWriter) prose(all []sentence) { w.block("%s", asBBCode.sentences(all...)) }
func (w *bbcodeWriter) note(text string)     { w.block("[quote]%s[/quote]", escapeBBCode(text)) }
func (w *bbcodeWriter) warning(text string)  { w.block("[i]Referee: %s[/i]", escapeBBCode(text)) }
func (w *bbcodeWriter) verdict(text string)  { w.block("[b]%s[/b]", escapeBBCode(text)) }
func (w *bbcodeWriter) credit(text string)   { w.block("[i]%s[/i]", escapeBBCode(text)) }

func (w *bbcodeWriter) list(items []sentence) {
	w.WriteString("[list]\n")
	for _, item := range items {
		w.WriteString("[*]" + asBBCode.sentences(item) + "\n")
	}
	w.block("[/list]")
}

// table makes a list, in which each cell has the heading of its column.
func (w *bbcodeWriter) table(rows [][]string) {
	var items []sentence
	for _, row := range rows[1:] {
		item := sentence{lead: row[0]}
		if strings.Trim(row[0], "0123456789") == "" {
			item.lead = rows[0][0] + " " + row[0]
		}
		var cells []string
		for i, cell := range row[1:] {
			if cell != "" && cell != "–" {
				cells = append(cells, rows[0][i+1]+": "+strings.ReplaceAll(cell, "\n", ", "))
			}
		}
		item.text = strings.TrimSuffix("– "+strings.Join(cells, "; "), "– ")
		items = append(items, item)
	}
	w.list(items)
}

// photos says which file goes where, since a forum has to be sent its pictures.
func (w *bbcodeWriter) photos(all []figure, _ bool) {
	for _, f := range all {
		label := "Photo"
		if w.pictures.name != "" {
			number, _, _ := strings.Cut(w.pictures.add(f.JPEG, ".jpg"), "-")
			label += " " + number
		}
		w.block("[i]%s[/i]", page.Joined(": ", label, escapeBBCode(f.caption)))
	}
}

func (w *bbcodeWriter) charts(all []chart.Trend) {
	var items []sentence
	for _, c := range all {
		items = append(items, sentence{text: c.String()})
	}
	w.list(items)
}

// Package report tells the story of a battle, or of a campaign. It does not use Fyne.
//
// The telling is the same in every format: it is handed to a writer a block at a time, as plain text.
package report

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"muster/roster/document"
	"muster/roster/photo"
	"muster/rules/battle"
	"muster/rules/pack"
	"muster/ui/internal/chart"
	"muster/ui/internal/page"
	"muster/ui/printouts"
)

// Report is a battle, and what it takes to tell it.
type Report struct {
	Battle *battle.Battle
	Pack   *pack.Pack // names the rulings
	Photos photo.Album
	Paper  printouts.Size // of a PDF; A4 if it is not set
}

// Format is a kind of file that a report can be.
type Format struct {
	Name string
	Ext  []string // the usual one first
	open func(printouts.Size, *folder) writer
}

// The formats.
var (
	HTML     = Format{"Web page", []string{".html", ".htm"}, newHTML}
	PDF      = Format{"PDF", []string{".pdf"}, newPDF}
	Markdown = Format{"Markdown", []string{".md", ".markdown"}, newMarkdown}
	BBCode   = Format{"BBCode", []string{".bbcode", ".bb", ".txt"}, newBBCode}
	Formats  = []Format{HTML, PDF, Markdown, BBCode}
)

// FormatOf returns the format that a file name's extension asks for.
func FormatOf(path string) (Format, error) {
	for _, f := range Formats {
		if slices.Contains(f.Ext, strings.ToLower(filepath.Ext(path))) {
			return f, nil
		}
	}
	return Format{}, fmt.Errorf("%s: a report's name must end in .html, .pdf, .md or .bbcode", path)
}

// File returns the report for a file of the given name, which also names any folder of pictures.
// With no name the text has to stand alone, as on the clipboard, and captions stand for those pictures.
func (r Report) File(f Format, path string) (document.Output, error) {
	return f.file(path, r.Paper, r.tell)
}

// file returns what a teller writes, in this format.
func (f Format) file(path string, paper printouts.Size, tell func(writer) []string) (document.Output, error) {
	pictures := newFolder(path)
	w := f.open(paper, pictures)
	warnings := tell(w)
	content, err := w.finish()
	if pictures.err != nil {
		err = pictures.err
	}
	if lacking := pictures.drawn.Warning(); lacking != "" {
		warnings = append(warnings, lacking)
	}
	return document.Output{
		Content: content, Warnings: warnings,
		Folder: pictures.name, Pictures: pictures.files, Supersedes: superseded(f),
	}, err
}

// Pages returns the report as its PDF has it.
func (r Report) Pages() []*page.Page {
	w := newPDF(r.Paper, newFolder("")).(*pdfWriter)
	r.tell(w)
	return w.pages()
}

// writer sets a report in one format. No text that it is given is markup, and any may have line breaks.
type writer interface {
	title(name, byline string)
	heading(level int, text string) // 2 or 3
	lede(text string)
	prose([]sentence)
	note(text string)    // the players', at the table
	warning(text string) // the referee's
	verdict(text string)
	list([]sentence)
	table(rows [][]string) // the first is the head
	photos(all []figure, portraits bool)
	charts([]chart.Trend)
	credit(text string)
	finish() ([]byte, error)
}

// sentence is some prose, with the dice that it tells of.
type sentence struct {
	lead   string // in bold, before the text
	text   string
	rolls  []battle.Roll
	leaves string
}

// details writes the rolls and what they left, such as "Dice: 3, 6, Rogue Die 3; Reds: Energy now 3".
func (s sentence) details() string {
	var details []string
	for _, roll := range s.rolls {
		var faces []string
		for _, f := range roll.Faces {
			faces = append(faces, strings.TrimSpace(f.Called()+" "+f.Text()))
		}
		details = append(details, roll.Label+": "+strings.Join(faces, ", "))
	}
	return page.Joined("; ", append(details, s.leaves)...)
}

// label returns what is written before a roll whose dice are drawn.
func (s sentence) label(roll battle.Roll) string {
	if len(s.rolls) == 1 {
		return ""
	}
	return roll.Label
}

type figure struct {
	*photo.Photo
	caption string
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

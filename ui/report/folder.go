package report

import (
	"fmt"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"

	"muster/roster/document"
	"muster/ui/internal/chart"
	"muster/ui/internal/page"
)

const chartW, chartH = 330, 220

// folder gathers the pictures that go beside a report.
type folder struct {
	name   string // empty if there can be none
	files  map[string][]byte
	drawn  page.Document // all that has been set in Muster's own font
	photos int           // how many of the files are
	err    error
}

func newFolder(path string) *folder {
	f := &folder{files: map[string][]byte{}}
	if path != "" {
		f.name = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) + "-pictures"
	}
	return f
}

// add returns the name of the picture's file. Photos are numbered among themselves, so that each has the same name in
// a format with charts and in one without.
func (f *folder) add(content []byte, ext string) string {
	number := len(f.files) + 1
	if ext == ".jpg" {
		f.photos++
		number = f.photos
	}
	name := fmt.Sprintf("%02d-%s%s", number, document.Fingerprint(content), ext)
	f.files[name] = content
	return name
}

// These are the names that add gives. Any other file in the folder is the player's.
var (
	photoName   = regexp.MustCompile(`^\d{2,}-[0-9a-f]{12}\.jpg$`)
	pictureName = regexp.MustCompile(`^\d{2,}-[0-9a-f]{12}\.(jpg|png)$`)
)

// superseded returns a test for the old pictures that saving a report in some format replaces, or nil if the format has
// no pictures. Reports of one name share a folder. Their photos have the same names.
func superseded(format Format) func(name string) bool {
	switch format.Name {
	case Markdown.Name:
		return pictureName.MatchString
	case BBCode.Name: // which has no charts, so any that are there belong to the Markdown
		return photoName.MatchString
	}
	return nil
}

func (f *folder) link(name string) string {
	return strings.ReplaceAll(url.QueryEscape(f.name), "+", "%20") + "/" + name
}

// draw returns a chart as a PNG, so many pixels wide.
func (f *folder) draw(c chart.Trend, width int) []byte {
	d := c.Draw(chartW, chartH, chart.OnWhite)
	f.drawn.Pages = append(f.drawn.Pages, &d.Page)
	content, err := d.PNG(width)
	if err != nil {
		f.err = err
	}
	return content
}

package report

import (
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"muster/roster/document"
	"muster/ui/internal/chart"
	"muster/ui/internal/page"
)

const chartW, chartH = 330, 220

// folder gathers the pictures that go beside a report.
type folder struct {
	name  string // empty if there can be none
	files map[string][]byte
	drawn page.Document // all that has been set in Muster's own font
	err   error
}

func newFolder(path string) *folder {
	f := &folder{files: map[string][]byte{}}
	if path != "" {
		f.name = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) + "-pictures"
	}
	return f
}

// add returns the name of the picture's file. Those sort in the order of the report.
func (f *folder) add(content []byte, ext string) string {
	name := fmt.Sprintf("%02d-%s%s", len(f.files)+1, document.Fingerprint(content), ext)
	f.files[name] = content
	return name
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

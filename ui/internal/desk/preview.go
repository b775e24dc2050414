package desk

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"muster/roster"
	"muster/roster/document"
)

// previewPrefix begins the name of a window's folder of previews, which goes when the window does.
const previewPrefix = "preview-"

func cacheFolder() string { return filepath.Join(xdg.CacheHome, "muster") }

// OpenInViewer shows a file in the system's viewer, without asking for a name.
func (d *Desk) OpenInViewer(f File) {
	if d.previews == "" {
		d.previews = filepath.Join(cacheFolder(), previewPrefix+roster.NewID())
	}
	if err := os.MkdirAll(d.previews, 0o700); err != nil {
		d.Fail("That cannot be opened", err)
		return
	}
	path := filepath.Join(d.previews, document.FileName(f.Name)+f.Ext)
	d.write(f, path, func() { d.view(path) })
}

func (d *Desk) view(path string) {
	if err := d.ViewFile(path); err != nil {
		d.Fail("No viewer was found", fmt.Errorf("open the file yourself. It is at %s", path))
		return
	}
	d.Status.Say("If no viewer opens, the file is " + path)
}

func (d *Desk) removePreviews() {
	if d.previews != "" {
		_ = os.RemoveAll(d.previews) // what a viewer still has locked is left for SweepPreviews
	}
}

// SweepPreviews removes the previews that other windows have left: the folders that none has used for a day,
// and the loose files of version 1.
func SweepPreviews() {
	entries, _ := os.ReadDir(cacheFolder()) // there may be no such folder
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil {
			continue
		}
		extension := filepath.Ext(entry.Name())
		abandoned := strings.HasPrefix(entry.Name(), previewPrefix) && time.Since(info.ModTime()) > 24*time.Hour
		loose := !entry.IsDir() && (extension == ".pdf" || extension == ".html")
		if abandoned || loose {
			_ = os.RemoveAll(filepath.Join(cacheFolder(), entry.Name())) // the next start tries again
		}
	}
}

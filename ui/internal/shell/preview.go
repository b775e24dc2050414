package shell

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
func (sh *Shell) OpenInViewer(f File) {
	if sh.previews == "" {
		sh.previews = filepath.Join(cacheFolder(), previewPrefix+roster.NewID())
	}
	if err := os.MkdirAll(sh.previews, 0o700); err != nil {
		sh.Fail("That cannot be opened", err)
		return
	}
	path := filepath.Join(sh.previews, document.FileName(f.Name)+f.Ext)
	sh.write(f, path, func() { sh.view(path) })
}

func (sh *Shell) view(path string) {
	if err := sh.ViewFile(path); err != nil {
		sh.Fail("No viewer was found", fmt.Errorf("open the file yourself. It is at %s", path))
		return
	}
	sh.Status.Say("If no viewer opens, the file is " + path)
}

func (sh *Shell) removePreviews() {
	if sh.previews != "" {
		_ = os.RemoveAll(sh.previews) // what a viewer still has locked is left for SweepPreviews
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

package sqlite

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"muster/roster/disk"
	"muster/roster/document"
)

// The second folder is noted outside the library, so that it outlasts damage and a restore.
func (b Backups) secondNote() string { return filepath.Join(b.Folder(), "second-folder.txt") }

// Second returns the folder that has another copy of each backup, or "".
func (b Backups) Second() string {
	const longestPath = 32 << 10
	note, _ := disk.Head(b.secondNote(), longestPath) // as a rule there is none
	return strings.TrimSpace(string(note))
}

// SetSecond has backups copied to a folder of their own within the given one, or for "" to none.
func (b Backups) SetSecond(parent string) error {
	folder := ""
	if parent != "" {
		// Libraries that share a disk must not thin each other's backups.
		host, _ := os.Hostname()
		library, _ := filepath.Abs(b.name)
		parent, _ = filepath.Abs(parent)
		folder = filepath.Join(parent, "Muster backups "+document.Fingerprint([]byte(host + library))[:4])
		if err := b.makeFolder(folder); err != nil {
			return err
		}
	}
	if err := b.makeFolder(b.Folder()); err != nil {
		return err
	}
	return disk.Target{Path: b.secondNote(), Mode: b.fileMode()}.Write([]byte(folder + "\n"))
}

// mirror sees to it that the second folder, if there is one, has a backup too.
//
// Only SetSecond makes that folder. It is how Muster knows the right disk from a bare mount point, or from another
// disk that has taken its name.
func (b Backups) mirror(backup string) error {
	folder := b.Second()
	if folder == "" {
		return nil
	}
	const lacking = "the second folder lacks the latest backup"
	if _, err := os.Stat(folder); err != nil {
		return fmt.Errorf("%s: %s is not there. Plug in its disk, or choose the folder again", lacking, folder)
	}
	path := filepath.Join(folder, filepath.Base(backup))
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	err := b.copyTarget(path).Fill(func(f *os.File) error {
		if err := copyInto(f, backup); err != nil {
			return err
		}
		return verify(f.Name())
	})
	if err != nil {
		return fmt.Errorf("%s: %w", lacking, err)
	}
	return nil
}

func copyInto(to io.Writer, path string) error {
	source, err := disk.Open(path)
	if err != nil {
		return err
	}
	defer source.Close()
	_, err = io.Copy(to, source)
	return err
}

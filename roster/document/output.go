package document

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"muster/roster/disk"
)

// Output is the content of a file, and the pictures that it needs beside it.
type Output struct {
	Content  []byte
	Folder   string            // of the pictures, in that of the file
	Pictures map[string][]byte // by names that follow from their content, so that none replaces another
	// Supersedes, if set, tells by its name a picture that an earlier version of the file may have put in the Folder.
	Supersedes func(name string) bool
	Warnings   []string
}

// Write puts the pictures and then the file in place, each whole or not at all, and never over a spared file.
// It then removes the pictures of earlier versions that the file no longer has.
func (o Output) Write(path string, spared ...string) error {
	file := disk.Target{Path: path, Spared: spared}
	if err := file.Validate(); err != nil {
		return err
	}
	folder := filepath.Join(filepath.Dir(path), o.Folder)
	if err := o.writePictures(folder, spared); err != nil {
		return err
	}
	if err := file.Write(o.Content); err != nil {
		return err
	}
	return o.removeOldPictures(folder)
}

func (o Output) writePictures(folder string, spared []string) error {
	if len(o.Pictures) == 0 {
		return nil
	}
	err := os.Mkdir(folder, 0o777)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot write in %s: %w", filepath.Dir(folder), disk.ErrNoFolder)
	} else if err != nil && !errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("cannot make the folder %s: %w", folder, disk.Cause(err))
	}
	for name, content := range o.Pictures {
		picture := disk.Target{Path: filepath.Join(folder, name), Spared: spared}
		if err := picture.Write(content); err != nil {
			return err
		}
	}
	return nil
}

func (o Output) removeOldPictures(folder string) error {
	entries, _ := os.ReadDir(folder) // as a rule there is no such folder
	if o.Supersedes == nil || o.Folder == "" || len(entries) == 0 {
		return nil
	}
	left := len(entries)
	for _, entry := range entries {
		_, current := o.Pictures[entry.Name()]
		if current || !o.Supersedes(entry.Name()) {
			continue
		}
		path := filepath.Join(folder, entry.Name())
		if err := os.Remove(path); err != nil {
			return fmt.Errorf("the file is written, but its old picture %s cannot be removed: %w",
				path, disk.Cause(err))
		}
		left--
	}
	if left == 0 {
		_ = os.Remove(folder) // an empty folder does no harm
	}
	return nil
}

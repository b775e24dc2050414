package disk

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const (
	// TempPrefix begins the name of a file that is still being written.
	TempPrefix = ".muster-"
	// DatabaseHeader begins every SQLite file, and so every library and backup.
	DatabaseHeader = "SQLite format 3\x00"
)

// ErrNoFolder refuses a file whose folder is not there.
var ErrNoFolder = errors.New("there is no such folder")

// Target is a file to be written.
type Target struct {
	Path string
	// Spared are files that must not be written over, and folders whose files must not be.
	Spared []string
	// Mode has the most permissions that the file may be given. Zero leaves them to the system.
	Mode fs.FileMode
	// Database says that the new file is one, and so may take the place of another.
	Database bool
}

// Write puts the content in place, whole or not at all.
func (t Target) Write(content []byte) error {
	return t.Fill(func(f *os.File) error {
		_, err := f.Write(content)
		return err
	})
}

// Fill has an empty file filled, and puts it in place whole or not at all.
func (t Target) Fill(fill func(*os.File) error) error {
	if err := t.Validate(); err != nil {
		return err
	}
	return t.blame(replace(Resolve(t.Path), t.permissions(), fill))
}

// Validate says why the file may not be written, if it may not.
func (t Target) Validate() error { return t.blame(t.objection()) }

func (t Target) blame(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", t.Path, Cause(err))
}

func (t Target) objection() error {
	old, err := os.Stat(t.Path)
	exists := err == nil
	switch {
	case exists && !old.Mode().IsRegular():
		return errors.New("that is a folder or a device, and not a file")
	case Held(t.Path) || t.isSpared():
		return errors.New("that would overwrite the library or an input; choose another name")
	case !exists:
		return nil
	case t.inSparedFolder() || !t.Database && partOfDatabase(Resolve(t.Path)):
		return errors.New("that would overwrite a backup or a library; choose another name")
	case old.Mode()&0o200 == 0:
		return errors.New("the file is read-only")
	}
	return nil
}

func (t Target) isSpared() bool {
	for _, spared := range t.Spared {
		if Same(t.Path, spared) {
			return true
		}
	}
	return false
}

func (t Target) inSparedFolder() bool {
	path := Resolve(t.Path)
	for _, spared := range t.Spared {
		if strings.HasPrefix(path, Resolve(spared)+string(filepath.Separator)) {
			return true
		}
	}
	return false
}

// partOfDatabase reports whether a file is an SQLite database, or the WAL of one.
func partOfDatabase(path string) bool {
	header, _ := Head(strings.TrimSuffix(path, "-wal"), int64(len(DatabaseHeader))) // what cannot be read is none
	return string(header) == DatabaseHeader
}

// permissions keeps those of the file that is replaced, as far as Mode allows.
func (t Target) permissions() fs.FileMode {
	old, err := os.Stat(t.Path)
	if err != nil {
		return cmp.Or(t.Mode, 0o666)
	}
	return old.Mode().Perm() & cmp.Or(t.Mode, fs.ModePerm)
}

func replace(path string, mode fs.FileMode, fill func(*os.File) error) error {
	temp := filepath.Join(filepath.Dir(path), TempPrefix+rand.Text())
	f, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if errors.Is(err, fs.ErrNotExist) {
		return ErrNoFolder
	} else if err != nil {
		return err
	}
	defer os.Remove(temp)
	if err := cmp.Or(fill(f), f.Sync(), f.Close()); err != nil {
		return err
	}
	if err := os.Rename(temp, path); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = cmp.Or(folder.Sync(), folder.Close()) // the name outlasts a power cut, on systems that can do this
	}
	return nil
}

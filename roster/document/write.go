package document

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"muster/roster"
)

// TempPrefix begins the name of a file that is still being written.
const TempPrefix = ".muster-"

// WriteFile has an empty file filled, and puts it at path whole or not at all.
// It refuses to write over any of the spared files.
func WriteFile(path string, fill func(*os.File) error, spared ...string) error {
	if err := replace(resolve(path), fill, spared); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cause(err))
	}
	return nil
}

func writeFile(path string, content []byte, spared ...string) error {
	return WriteFile(path, func(f *os.File) error {
		_, err := f.Write(content)
		return err
	}, spared...)
}

// Output is the content of a file, and the pictures that it needs beside it.
type Output struct {
	Content  []byte
	Folder   string            // of the pictures, in that of the file
	Pictures map[string][]byte // by names that follow from their content, so that none replaces another
	Warnings []string
}

// Write puts the pictures and then the file in place, each whole or not at all, and never over a spared file.
func (o Output) Write(path string, spared ...string) error {
	if len(o.Pictures) == 0 {
		return writeFile(path, o.Content, spared...)
	}
	if _, err := permit(resolve(path), spared); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	folder := filepath.Join(filepath.Dir(path), o.Folder)
	if err := os.Mkdir(folder, 0o777); errors.Is(err, os.ErrNotExist) {
		return fmt.Errorf("cannot write %s: %w", path, errNoFolder)
	} else if err != nil && !errors.Is(err, os.ErrExist) {
		return fmt.Errorf("cannot make the folder %s: %w", folder, cause(err))
	}
	for name, content := range o.Pictures {
		if err := writeFile(filepath.Join(folder, name), content, spared...); err != nil {
			return err
		}
	}
	return writeFile(path, o.Content, spared...)
}

var errNoFolder = errors.New("there is no such folder")

// permit says why a file may not be written, or else with what mode.
func permit(path string, spared []string) (os.FileMode, error) {
	old, err := os.Stat(path)
	exists := err == nil
	for _, other := range spared {
		info, err := os.Stat(other)
		if resolve(other) == path || exists && err == nil && os.SameFile(old, info) {
			return 0, errors.New("that would overwrite the library or an input; choose another name")
		}
	}
	mode := os.FileMode(0o666)
	if exists {
		switch mode = old.Mode(); {
		case !mode.IsRegular():
			return 0, errors.New("that is a folder or a device, and not a file")
		case mode&0o200 == 0:
			return 0, errors.New("the file is read-only")
		}
	}
	return mode.Perm(), nil
}

func replace(path string, fill func(*os.File) error, spared []string) error {
	mode, err := permit(path, spared)
	if err != nil {
		return err
	}
	temp := filepath.Join(filepath.Dir(path), TempPrefix+roster.NewID())
	f, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if errors.Is(err, os.ErrNotExist) {
		return errNoFolder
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

// resolve returns the real place of a file that need not exist yet.
func resolve(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		path = abs
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		return filepath.Join(dir, filepath.Base(path))
	}
	return path
}

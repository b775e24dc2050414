package document

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"muster/roster"
)

// WriteFile puts content at path whole or not at all. It refuses to write over
// any of the spared files.
func WriteFile(path string, content []byte, spared ...string) error {
	if err := replace(resolve(path), content, spared); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cause(err))
	}
	return nil
}

func replace(path string, content []byte, spared []string) error {
	old, err := os.Stat(path)
	exists := err == nil
	for _, other := range spared {
		info, err := os.Stat(other)
		if resolve(other) == path || exists && err == nil && os.SameFile(old, info) {
			return errors.New("that would overwrite the library or an input; choose another name")
		}
	}
	mode := os.FileMode(0o666)
	if exists {
		switch mode = old.Mode(); {
		case !mode.IsRegular():
			return errors.New("that is a folder or a device, and not a file")
		case mode&0o200 == 0:
			return errors.New("the file is read-only")
		}
	}

	temp := filepath.Join(filepath.Dir(path), ".muster-"+roster.NewID())
	f, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode.Perm())
	if errors.Is(err, os.ErrNotExist) {
		return errors.New("there is no such folder")
	} else if err != nil {
		return err
	}
	defer os.Remove(temp)
	_, err = f.Write(content)
	if err := errors.Join(err, f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(temp, path)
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

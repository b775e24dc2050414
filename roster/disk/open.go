// Package disk is the one way in which Muster opens and writes a player's files.
//
// It keeps them apart from the library. When a process closes any handle on a file, POSIX drops all its locks on
// that file, SQLite's among them. Another program would then take the library for unused, and delete its WAL.
// So a library is announced with Hold, and the linter forbids os.Open and its kin outside this package.
package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// ErrHeld refuses a file that is part of an open library.
var ErrHeld = errors.New("this is the library itself")

// held belongs to the whole process, as the locks do. A path is in it once for each Hold.
var held struct {
	sync.Mutex
	paths []string
}

// Hold keeps some files, which need not exist yet, from being opened or replaced until release is called.
func Hold(paths ...string) (release func()) {
	held.Lock()
	defer held.Unlock()
	held.paths = append(held.paths, paths...)
	return sync.OnceFunc(func() {
		held.Lock()
		defer held.Unlock()
		for _, path := range paths {
			at := slices.Index(held.paths, path)
			held.paths = slices.Delete(held.paths, at, at+1)
		}
	})
}

// Held reports whether a path leads to a file that is held, by whatever name or link.
func Held(path string) bool {
	held.Lock()
	defer held.Unlock()
	return slices.ContainsFunc(held.paths, func(other string) bool { return Same(path, other) })
}

// Open opens a file for reading, unless it is held.
func Open(path string) (*os.File, error) {
	if Held(path) {
		return nil, ErrHeld
	}
	return os.Open(path)
}

// Head returns the start of a file, up to so many bytes.
func Head(path string, size int64) ([]byte, error) {
	f, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, size))
}

// Same reports whether two paths lead to one file, or would once it was made.
func Same(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	if errFirst != nil && errSecond != nil {
		return Resolve(a) == Resolve(b)
	}
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

// Resolve returns the absolute path of a file, with every link followed. The file need not exist yet.
func Resolve(path string) string {
	const mostLinks = 40 // which ends a loop of them
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	for range mostLinks {
		folder, name := filepath.Split(path)
		if target, err := filepath.EvalSymlinks(folder); err == nil {
			folder = target
		}
		path = filepath.Join(folder, name)
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(folder, target)
		}
		path = filepath.Clean(target)
	}
	return path
}

// Cause drops the system call and the path from an error. The player needs neither, and the path may be that of a
// temporary file.
func Cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}

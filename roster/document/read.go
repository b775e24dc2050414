package document

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"muster/roster/disk"
)

var errTooLarge = fmt.Errorf("the file is larger than %d MB", maxFileMB)

// readText returns what a file holds, unpacked and without a byte order mark.
func readText(path string) ([]byte, error) {
	f, err := disk.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	raw, err := readWithin(f, info.Size())
	if err == nil && bytes.HasPrefix(raw, []byte("PK")) && bytes.IndexByte(raw, 0) >= 0 {
		raw, err = unzip(raw)
	}
	if err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	return text, err
}

// readWithin refuses by the size that is expected, and again by what there is: a pipe has no size.
func readWithin(r io.Reader, size int64) ([]byte, error) {
	if size > maxFileMB<<20 || size < 0 {
		return nil, errTooLarge
	}
	raw := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if n, err := raw.ReadFrom(io.LimitReader(r, maxFileMB<<20)); err != nil || n < maxFileMB<<20 {
		return raw.Bytes(), err
	}
	if n, _ := r.Read(make([]byte, 1)); n > 0 {
		return nil, errTooLarge
	}
	return raw.Bytes(), nil
}

// unzip returns the one file in an archive, whatever its name.
// Package zip reads no more than the size that is declared.
func unzip(raw []byte) ([]byte, error) {
	archive, err := zip.NewReader(bytes.NewReader(raw), int64(len(raw)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // no name becomes a path
		return nil, errors.New("the zip archive is damaged or cut short")
	}
	files := slices.DeleteFunc(archive.File, func(f *zip.File) bool {
		return f.FileInfo().IsDir() || strings.HasPrefix(f.Name, "__MACOSX/") || path.Base(f.Name) == ".DS_Store"
	})
	switch {
	case slices.ContainsFunc(files,
		func(f *zip.File) bool { return f.Name == "[Content_Types].xml" || f.Name == "mimetype" }):
		return nil, errors.New("this is an office document; save a sheet as CSV, or copy the list and paste it")
	case len(files) != 1:
		return nil, fmt.Errorf("the zip archive holds %d files, and a roster is one", len(files))
	}
	entry, err := files[0].Open()
	if err == nil {
		defer entry.Close()
		raw, err = readWithin(entry, int64(files[0].UncompressedSize64))
	}
	if errors.Is(err, errTooLarge) {
		return nil, fmt.Errorf("%w once unpacked", err)
	} else if err != nil {
		return nil, fmt.Errorf("the zip archive is damaged: %w", err)
	}
	return raw, nil
}

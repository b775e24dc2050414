package document

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxFileMB = 64

// Read reads a warband, a game or a pack from a file. Its content says which.
func Read(path string) (Document, error) {
	var d Document
	text, err := readText(path)
	if err == nil {
		d, err = Decode(text)
	}
	if err == nil {
		err = d.check()
	}
	if err != nil {
		return Document{}, fmt.Errorf("%s: %w", path, cause(err))
	}
	return d, nil
}

func readText(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	raw, err := io.ReadAll(io.LimitReader(f, maxFileMB<<20+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > maxFileMB<<20 {
		return nil, fmt.Errorf("the file is larger than %d MB", maxFileMB)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	return text, err
}

// cause drops the system call and the path from an error: the player needs
// neither, and the path may be that of a temporary file.
func cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}

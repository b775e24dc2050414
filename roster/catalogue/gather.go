package catalogue

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"muster/roster/disk"
)

// Limits on data. The largest real file is under 10 MB, and the largest game about 50 MB in 50 files.
const (
	maxFileMB   = 64
	maxTotalMB  = 256
	maxFiles    = 2_000
	maxVisits   = 50_000 // files of any kind in a folder
	maxArchives = 3      // one inside another, as a .catz in a .bsr in a zip
)

var (
	errFileTooLarge = fmt.Errorf("it is larger than %d MB", maxFileMB)
	errTooLarge     = fmt.Errorf("the data is larger than %d MB once unpacked", maxTotalMB)
	errTooMany      = fmt.Errorf("the data has more than %d files", maxFiles)
	errTooWide      = fmt.Errorf("the folder has more than %d files; choose the one that holds the data", maxVisits)
)

// Extensions are those of the files that hold data.
var Extensions = []string{".gst", ".cat", ".gstz", ".catz", ".bsr"}

// hasDataName reports whether a file in a folder or an archive is to be read.
func hasDataName(name string) bool {
	name = filepath.ToSlash(name)
	isLitter := strings.HasPrefix(path.Base(name), ".") || strings.Contains(name, "__MACOSX/")
	return !isLitter && slices.Contains(Extensions, strings.ToLower(path.Ext(name)))
}

// IsAt reports whether a path is for Read: a folder, an archive with data in it, or a file of data by any name.
func IsAt(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() { // a look at a pipe would use it up
		return err == nil && info.IsDir()
	}
	f, err := disk.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	archive, _ := zip.NewReader(f, info.Size())
	if archive == nil {
		return startsAsData(f)
	}
	if slices.ContainsFunc(archive.File, func(f *zip.File) bool { return hasDataName(f.Name) }) {
		return true
	}
	return len(archive.File) == 1 && memberStartsAsData(archive.File[0])
}

func memberStartsAsData(member *zip.File) bool {
	content, err := member.Open()
	if err != nil {
		return false
	}
	defer content.Close()
	return startsAsData(content)
}

func startsAsData(r io.Reader) bool {
	const enough = 64 << 10
	head, _ := io.ReadAll(io.LimitReader(r, enough)) // what could be read is enough to go by
	head = inUTF8(head)
	return bytes.HasPrefix(bytes.TrimSpace(head), []byte("<")) && isRoot(newScanner(head).root())
}

// inUTF8 returns text without a byte order mark, and decoded as that mark says.
func inUTF8(raw []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), raw) // the parser names what is wrong
	return text
}

// rawFile is a file that has been unpacked, and not yet parsed.
type rawFile struct {
	name string
	text []byte
}

// gatherer collects files from folders and archives. A file that cannot be read is noted, and costs no other.
type gatherer struct {
	meter
	files    []rawFile
	unpacked int64
	faults   []error
}

// addPath adds a file, an archive or a folder. It fails only at a limit on the whole, or when it is cancelled.
func (g *gatherer) addPath(root string) error {
	folder, err := filepath.EvalSymlinks(root)
	if info, _ := os.Stat(root); err != nil || info == nil || !info.IsDir() {
		return g.addFromDisk(root)
	}
	visits := 0
	return filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		visits++
		switch {
		case err != nil:
			g.fail(path, err)
		case visits > maxVisits:
			return errTooWide
		case entry.IsDir() && path != folder && strings.HasPrefix(entry.Name(), "."):
			return filepath.SkipDir
		case !entry.IsDir() && hasDataName(path):
			return g.addFromDisk(path)
		}
		return g.ctx.Err()
	})
}

func (g *gatherer) fail(name string, err error) {
	g.faults = append(g.faults, fmt.Errorf("%s: %w", name, disk.Cause(err)))
}

func (g *gatherer) addFromDisk(path string) error {
	f, err := disk.Open(path)
	if err != nil {
		g.fail(path, err)
		return nil
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		g.fail(path, err)
		return nil
	}
	if archive, _ := zip.NewReader(f, info.Size()); archive != nil { // no name in it becomes a path
		return g.addArchive(path, archive, 1)
	}
	return g.add(path, f, info.Size(), 0)
}

// add reads a file of a declared size, which is inside some number of archives.
func (g *gatherer) add(name string, content io.Reader, size int64, archives int) error {
	switch {
	case size < 0 || size > maxFileMB<<20:
		g.fail(name, errFileTooLarge)
		return nil
	case g.unpacked+size > maxTotalMB<<20:
		return errTooLarge
	case len(g.files)+len(g.faults) >= maxFiles:
		return errTooMany
	}
	g.unpacked += size
	buffer := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := buffer.ReadFrom(io.LimitReader(content, maxFileMB<<20)); err != nil {
		g.fail(name, err)
		return nil
	}
	raw := buffer.Bytes()
	if !bytes.HasPrefix(raw, []byte("PK")) {
		g.files = append(g.files, rawFile{name, inUTF8(raw)})
		return g.ctx.Err()
	}
	archive, _ := zip.NewReader(bytes.NewReader(raw), int64(len(raw)))
	if archive == nil {
		g.fail(name, errors.New("the zip archive is damaged or cut short"))
		return nil
	}
	return g.addArchive(name, archive, archives+1)
}

func (g *gatherer) addArchive(name string, archive *zip.Reader, archives int) error {
	if archives > maxArchives {
		g.fail(name, fmt.Errorf("it is an archive within %d others", maxArchives))
		return nil
	}
	members := archive.File
	if len(members) > 1 {
		members = slices.DeleteFunc(members, func(f *zip.File) bool { return !hasDataName(f.Name) })
	}
	var declared uint64
	for _, member := range members {
		declared += min(member.UncompressedSize64, maxTotalMB<<20+1)
	}
	if declared > maxTotalMB<<20 {
		return errTooLarge
	}
	for _, member := range members {
		if err := g.addMember(name+": "+member.Name, member, archives); err != nil {
			return err
		}
	}
	return nil
}

// addMember relies on package zip, which reads no more than the size that is declared.
func (g *gatherer) addMember(name string, member *zip.File, archives int) error {
	content, err := member.Open()
	if err != nil {
		g.fail(name, err)
		return nil
	}
	defer content.Close()
	return g.add(name, content, int64(member.UncompressedSize64), archives)
}

package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"muster/app/bundled"
)

// Window opens the app's window on a library, imports some files, and returns when it is closed.
type Window func(library string, games func() bundled.Set, files []string) error

// ErrNoWindow is how a Window says that there can be none.
var ErrNoWindow = errors.New("the window cannot be opened")

type windowCmd struct{}

func (windowCmd) Run(e *env) error {
	err := e.window(e.library, e.bundled, nil)
	if errors.Is(err, ErrNoWindow) {
		return fmt.Errorf("%w; the commands work without it (see muster --help)", err)
	}
	return err
}

type openCmd struct {
	Files []string `arg:"" name:"file" help:"Any that muster import takes."`
}

// looksLikeFiles reports whether the arguments look like files to open, and not like a mistyped command.
func (c openCmd) looksLikeFiles() bool {
	_, err := os.Stat(c.Files[0])
	return err == nil || strings.ContainsAny(c.Files[0], `./\`)
}

func (c openCmd) Run(e *env) error {
	if _, err := os.Stat(c.Files[0]); len(c.Files) == 1 && errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: there is no such file", c.Files[0])
	}
	err := e.window(e.library, e.bundled, c.Files)
	if !errors.Is(err, ErrNoWindow) {
		return err
	}
	e.warn(err.Error())
	return importCmd{Files: c.Files}.Run(e)
}

package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"muster/app/internal/catalogue"
)

// Window opens the app's window on a library, imports some files, and returns when it is closed.
type Window func(library string, c catalogue.Catalogue, files []string) error

// ErrNoWindow is how a Window says that there can be none.
var ErrNoWindow = errors.New("the window cannot be opened")

type windowCmd struct {
	Files []string `arg:"" optional:""`
}

// Validate is called by the parser. It tells a mistyped command from a file.
func (c windowCmd) Validate() error {
	for _, file := range c.Files {
		if _, err := os.Stat(file); errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("there is no command or file %q", file)
		}
	}
	return nil
}

func (c windowCmd) Run(e *env) error {
	err := e.window(e.library, e.Catalogue, c.Files)
	if !errors.Is(err, ErrNoWindow) {
		return err
	} else if c.Files == nil {
		return fmt.Errorf("%w; the commands work without it (see muster --help)", err)
	}
	e.warn(err.Error())
	return importCmd{Files: c.Files}.Run(e)
}

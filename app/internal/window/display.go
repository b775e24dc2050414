//go:build !ci

package window

import (
	"errors"
	"io"
	"log"
	"os"
	"runtime"

	"github.com/go-gl/glfw/v3.4/glfw"
)

var errNoDisplay = errors.New("there is no display")

// checkDisplay tries the display first, since Fyne would panic without one.
func checkDisplay() (err error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return nil
	}
	if os.Getenv("WAYLAND_DISPLAY") == "" {
		if os.Getenv("DISPLAY") == "" {
			return errNoDisplay
		}
		glfw.InitHint(glfw.PlatformHint, int(glfw.PlatformX11)) // else Wayland is tried, and complains
	}
	// The binding only logs some failures of Init, and then panics on the next call.
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() {
		if recover() != nil {
			err = errNoDisplay
		}
	}()
	if glfw.Init() != nil {
		return errNoDisplay
	}
	defer glfw.Terminate()
	glfw.GetMonitors()
	return nil
}

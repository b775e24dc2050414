//go:build !ci

package window

import (
	"bytes"
	"errors"
	"log"
	"os"
	"runtime"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

var (
	errNoDisplay = errors.New("there is no display")
	errNoOpenGL  = errors.New("the display has no OpenGL; install a driver for the graphics card")
)

func findDisplay() error {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("WAYLAND_DISPLAY") != "" {
		return nil
	}
	if os.Getenv("DISPLAY") == "" {
		return errNoDisplay
	}
	glfw.InitHint(glfw.PlatformHint, int(glfw.PlatformX11)) // else Wayland is tried, and complains
	return nil
}

func (d display) NewWindow(title string) (w fyne.Window, err error) {
	err = attempt(errNoDisplay, func() {
		w = d.app.NewWindow(title)
		glfw.GetMonitors()
	})
	return w, err
}

func (display) Show(w fyne.Window) error { return attempt(errNoOpenGL, w.Show) }

// PlacesDrops is true only on X11, where the pointer is followed while files are dragged over the window.
// On Windows, macOS and Wayland, Fyne gives the position that it had before the drag began.
func (display) PlacesDrops() bool { return glfw.GetPlatform() == glfw.PlatformX11 }

// attempt runs one of Fyne's start-up steps, and returns failure if the step logs an error or panics. Fyne itself
// returns no error.
func attempt(failure error, try func()) (err error) {
	var logged bytes.Buffer
	defer log.SetOutput(log.Writer())
	log.SetOutput(&logged)
	defer func() {
		if recover() != nil || bytes.Contains(logged.Bytes(), []byte("window creation error")) {
			err = noWindow(failure)
		}
	}()
	try()
	return nil
}

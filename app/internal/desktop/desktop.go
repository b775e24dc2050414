// Package desktop holds what the window must do differently on Windows. It needs neither Fyne nor cgo.
package desktop

import "os"

// detach redirects to the null device each stream that is a console. A stream that goes to a file or a pipe is left
// alone. It closes the old stream, so that code which still holds it gets an error, and cannot write to a file of the
// player's that has since been given the same handle.
func detach(isConsole func(*os.File) bool, streams ...**os.File) {
	for _, stream := range streams {
		if !isConsole(*stream) {
			continue
		}
		_ = (*stream).Close()                                 // nothing is waiting to be written
		nothing, err := os.OpenFile(os.DevNull, os.O_RDWR, 0) //nolint:forbidigo // it is no file of the player's
		if err == nil {
			*stream = nothing
		}
	}
}

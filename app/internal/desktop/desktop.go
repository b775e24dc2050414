// Package desktop holds what the window must do differently on Windows. It needs neither Fyne nor cgo.
package desktop

import "os"

// detach points at nothing each of some streams that is a console. One that is sent to a file or a pipe stays.
//
// It closes the old stream, so that whoever still holds that gets an error. Otherwise they would write to its handle
// after the system had given the same number to a file of the player's.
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

//go:build !windows

package desktop

import "net/url"

// LeaveConsole does nothing, as only Windows makes a console for a double click.
func LeaveConsole() {}

// ViewFile shows a file in the system's viewer, through a function that opens URLs.
func ViewFile(path string, open func(*url.URL) error) error {
	return open(&url.URL{Scheme: "file", Path: path})
}

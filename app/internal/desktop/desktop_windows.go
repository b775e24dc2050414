package desktop

import (
	"log"
	"net/url"
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// LeaveConsole closes the console that Windows made for a double click, and leaves that of a shell.
// Muster is a console program, since a shell would neither wait for any other nor show its output.
func LeaveConsole() {
	kernel := windows.NewLazySystemDLL("kernel32.dll")
	var first uint32
	attached, _, _ := kernel.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&first)), 1)
	if attached != 1 {
		return
	}
	detach(isConsole, &os.Stdin, &os.Stdout, &os.Stderr)
	log.SetOutput(os.Stderr)
	// The runtime and C libraries ask Windows for the handles, and not package os.
	_ = windows.SetStdHandle(windows.STD_INPUT_HANDLE, windows.Handle(os.Stdin.Fd()))
	_ = windows.SetStdHandle(windows.STD_OUTPUT_HANDLE, windows.Handle(os.Stdout.Fd()))
	_ = windows.SetStdHandle(windows.STD_ERROR_HANDLE, windows.Handle(os.Stderr.Fd()))
	_, _, _ = kernel.NewProc("FreeConsole").Call() // at worst it stays open
}

func isConsole(f *os.File) bool {
	var mode uint32
	return windows.GetConsoleMode(windows.Handle(f.Fd()), &mode) == nil
}

// ViewFile shows a file in the system's viewer. It hands Windows the path itself, and never a URL:
// Windows does not read the percent escapes of an accent as UTF-8.
func ViewFile(path string, _ func(*url.URL) error) error {
	wide, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	return windows.ShellExecute(0, nil, wide, nil, nil, windows.SW_SHOWNORMAL)
}

package window

import (
	"syscall"
	"unsafe"
)

// leaveConsole closes the console that Windows made for a double click, and leaves that of a shell.
// Muster is a console program, since a shell would neither wait for any other nor show its output.
func leaveConsole() {
	kernel := syscall.NewLazyDLL("kernel32.dll")
	var first uint32
	if attached, _, _ := kernel.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&first)), 1); attached == 1 {
		_, _, _ = kernel.NewProc("FreeConsole").Call() // at worst it stays open
	}
}

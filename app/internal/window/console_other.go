//go:build !windows

package window

func leaveConsole() {}

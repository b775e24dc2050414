//go:build xvfb

package main

import (
	"bufio"
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const patience = 60 * time.Second

// screen is an X server of the test's own, and a home folder for the programs on it.
type screen struct {
	tb     testing.TB
	home   string
	env    []string
	pixels *os.File // as xwd writes them
}

func newScreen(tb testing.TB) *screen {
	s, frames := &screen{tb: tb, home: tb.TempDir()}, tb.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp",
		"-noreset", "-fbdir", frames)
	out, err := server.StdoutPipe()
	require.NoError(tb, err)
	require.NoError(tb, server.Start())
	tb.Cleanup(func() { stop(server) })
	display, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(tb, err)
	s.env = []string{
		"DISPLAY=:" + strings.TrimSpace(display), "HOME=" + s.home, "PATH=" + os.Getenv("PATH"), "LANG=en_GB.UTF-8",
	}
	s.pixels, err = os.Open(filepath.Join(frames, "Xvfb_screen0"))
	require.NoError(tb, err)
	tb.Cleanup(func() { s.pixels.Close() })
	return s
}

func build(tb testing.TB, folder string) string {
	program := filepath.Join(tb.TempDir(), "program")
	out, err := exec.Command("go", "build", "-o", program, folder).CombinedOutput()
	require.NoError(tb, err, "%s", out)
	return program
}

func (s *screen) command(program string, args ...string) *exec.Cmd {
	c := exec.Command(program, args...)
	c.Env, c.Dir = s.env, s.home
	return c
}

// open starts a program, and returns once its window is there.
func (s *screen) open(c *exec.Cmd, there func() bool) *exec.Cmd {
	require.NoError(s.tb, c.Start())
	s.tb.Cleanup(func() { stop(c) })
	s.await("a window", there)
	return c
}

// drawn reports whether there is any window.
func (s *screen) drawn() bool { return s.pixel(1000, 690) != 0 }

// hasContent reports whether there is one with more than a background in it, by the foot of Muster's rail.
func (s *screen) hasContent() bool {
	return s.drawn() && s.pixel(20, 690) != 0 && s.pixel(20, 690) != s.pixel(1000, 690)
}

func stop(c *exec.Cmd) {
	if c.ProcessState == nil && c.Process.Signal(syscall.SIGTERM) == nil {
		_ = c.Wait() // it says that it was terminated
	}
}

func (s *screen) await(what string, there func() bool) {
	s.tb.Helper()
	for deadline := time.Now().Add(patience); !there(); time.Sleep(time.Millisecond) {
		require.True(s.tb, time.Now().Before(deadline), "still waiting for %s", what)
	}
}

// pixel returns a colour as 0xRRGGBB.
func (s *screen) pixel(x, y int) uint32 {
	word := func(order binary.ByteOrder, at uint32) uint32 {
		var b [4]byte
		_, err := s.pixels.ReadAt(b[:], int64(at))
		require.NoError(s.tb, err)
		return order.Uint32(b[:])
	}
	header, bytesPerLine, colours := word(binary.BigEndian, 0), word(binary.BigEndian, 48), word(binary.BigEndian, 76)
	return word(binary.NativeEndian, header+12*colours+uint32(y)*bytesPerLine+uint32(x)*4) & 0xffffff
}

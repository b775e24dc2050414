//go:build xvfb

package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"muster/app/bundled"
	"muster/data/sqlite/sqlitetest"
)

// contender is a program whose start is measured.
type contender struct {
	name string
	line []string
	bare bool // its first frame is all that it draws

	frame, whole, memory []float64 // ms, ms, MB
}

func (c *contender) run(s *screen, idle time.Duration) {
	began := time.Now()
	program := s.open(s.command(c.line[0], c.line[1:]...), s.drawn)
	c.frame = append(c.frame, time.Since(began).Seconds()*1000)
	s.await("its content", func() bool { return c.bare || s.hasContent() })
	c.whole = append(c.whole, time.Since(began).Seconds()*1000)
	if idle > 0 {
		time.Sleep(idle)
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", program.Process.Pid))
		require.NoError(s.tb, err)
		kb, err := strconv.Atoi(string(regexp.MustCompile(`VmRSS:\s*(\d+)`).FindSubmatch(status)[1]))
		require.NoError(s.tb, err)
		c.memory = append(c.memory, float64(kb)/1024)
	}
	stop(program)
	s.await("the window to go", func() bool { return !s.drawn() })
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func (c *contender) against(empty *contender) string {
	figure := func(mine, its []float64) string {
		return fmt.Sprintf("%3.0f (%.2f)", median(mine), median(mine)/median(its))
	}
	return fmt.Sprintf("%6s: first frame %s ms, with content %s ms, idle %s MB",
		c.name, figure(c.frame, empty.frame), figure(c.whole, empty.frame), figure(c.memory, empty.memory))
}

// BenchmarkStart starts each program in turn, so that all meet the same machine.
func BenchmarkStart(b *testing.B) {
	s, muster := newScreen(b), build(b, ".")
	all := []*contender{
		{name: "empty", line: []string{build(b, "./testdata/empty")}, bare: true},
		{name: "button", line: []string{build(b, "./testdata/button")}},
	}
	for _, size := range sqlitetest.Sizes {
		all = append(all, &contender{
			name: strconv.Itoa(size),
			line: []string{muster, "--db", sqlitetest.Library(b, bundled.Load().Systems, size)},
		})
	}
	for _, c := range all {
		c.run(s, 0) // which fills the caches of fonts and shaders, and makes the day's backup
		for range 3 {
			c.run(s, 10*time.Second)
		}
		c.frame, c.whole = nil, nil
	}
	for b.Loop() {
		for _, c := range all {
			c.run(s, 0)
		}
	}
	for _, c := range all {
		b.Log(c.against(all[0]))
	}
	b.ReportMetric(0, "ns/op")
}

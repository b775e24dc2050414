package pagetest

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
)

// GrowsInStep fails the test if a job of ten times the size allocates far more than ten times the bytes.
// What prepare does is not counted: only the job that it returns.
func GrowsInStep(t *testing.T, size int, prepare func(size int) (job func())) {
	t.Helper()
	const mostGrowth = 20
	small := Allocated(prepare(size))
	large := Allocated(prepare(10 * size))
	assert.Less(t, large, mostGrowth*small, "bytes allocated at sizes %d and %d", size, 10*size)
}

// Allocated returns how many bytes a job allocates.
func Allocated(job func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	job()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

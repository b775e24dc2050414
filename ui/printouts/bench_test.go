package printouts

import (
	"runtime"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
)

// BenchmarkCards goes from a warband to its PDF. Its memory is all that the process has had from the system.
func BenchmarkCards(b *testing.B) {
	for _, n := range []int{200, 2000} {
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			r := troopers(n)
			for b.Loop() {
				_, err := Cards.Lay(jobOf(r, Options{})).PDF()
				require.NoError(b, err)
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
		})
	}
}

// BenchmarkFirstPage goes from a warband to the pixels of its preview.
func BenchmarkFirstPage(b *testing.B) {
	for name, printout := range map[string]Printout{"cards": Cards, "night": GameNight()} {
		for _, n := range []int{200, 2000} {
			b.Run(name+"/"+strconv.Itoa(n), func(b *testing.B) {
				r := troopers(n)
				for b.Loop() {
					j := jobOf(r, Options{})
					if printout.Parts != nil {
						printout.Parts(j)
					}
					for sheet := range printout.Sheets(j) {
						sheet.Image(800)
						break
					}
				}
			})
		}
	}
}

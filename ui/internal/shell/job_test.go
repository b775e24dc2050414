package shell

import (
	"context"
	"testing"

	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
)

func TestOnlyTheLatestWorkIsShown(t *testing.T) {
	test.NewTempApp(t)
	var waiting []func()
	var done, shown []string
	j := &Job{loop: &Loop{}, background: func(work func()) { waiting = append(waiting, work) }}
	for _, name := range []string{"first", "second", "third"} {
		j.Start(func(ctx context.Context) func() {
			if ctx.Err() == nil {
				done = append(done, name)
			}
			return func() { shown = append(shown, name) }
		})
	}
	for len(waiting) > 0 {
		work := waiting[0]
		waiting = waiting[1:]
		work()
	}
	assert.Equal(t, []string{"third"}, done)
	assert.Equal(t, []string{"third"}, shown)
}

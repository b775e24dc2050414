package shell

import "context"

// Job runs a screen's slow work off the UI thread, one task at a time. Starting a task cancels the one before.
type Job struct {
	background func(func())
	loop       *Loop
	cancel     context.CancelFunc // of the piece under way, or nil
	next       func(context.Context) func()
}

// NewJob returns a Job with nothing to do.
func (sh *Shell) NewJob() *Job { return &Job{background: sh.background, loop: &sh.Loop} }

// Start runs work in the background, and cancels any earlier work that is unfinished. The function that work returns is
// called on the UI thread, unless the work was cancelled.
func (j *Job) Start(work func(context.Context) (show func())) {
	if j.cancel != nil {
		j.cancel()
		j.next = work
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel, j.next = cancel, nil
	j.background(func() {
		show := work(ctx)
		j.loop.Do(func() {
			cancel()
			j.cancel = nil
			if j.next != nil {
				j.Start(j.next)
			} else {
				show()
			}
		})
	})
}

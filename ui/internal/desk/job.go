package desk

import "context"

// Job does a screen's long work off the UI thread, one piece at a time. Only the latest piece is wanted.
type Job struct {
	background func(func())
	loop       *Loop
	cancel     context.CancelFunc // of the piece under way, or nil
	next       func(context.Context) func()
}

// NewJob returns a Job with nothing to do.
func (d *Desk) NewJob() *Job { return &Job{background: d.background, loop: &d.Loop} }

// Start has work done, in place of any that is not finished. What it returns is called on the UI thread.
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
			if j.cancel = nil; j.next != nil {
				j.Start(j.next)
			} else {
				show()
			}
		})
	})
}
